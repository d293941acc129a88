#include "geometry/along.h"

const cl_column *cl_point_along(cl_call *call, const cl_roads *roads, double distance, double offset) {
    cl_spline spline = roads->items[0].spline;
    cl_span span = cl_spline_span(spline, 0);
    for (uint32_t i = 1; i + 1 < spline.count && (span.length == 0 || distance >= span.length); i++) {
        cl_span next = cl_spline_span(spline, i);
        if (next.length == 0) continue;
        distance -= span.length;
        span = next;
    }
    cl_pose *pose = CL_NEW(&call->result, cl_pose, 1);
    *pose = cl_span_pose(&span, cl_clamp(distance, 0, span.length));
    pose->point = cl_advance(pose->point, cl_left(pose->heading), offset);
    cl_column table[] = {{"pose", CL_F64, pose, 4}};
    return CL_TABLE(call, table);
}
