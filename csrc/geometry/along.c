#include "geometry/along.h"

/* A span that has some length, and the distance along the road at which it starts. */
typedef struct {
    double start;
    uint32_t span;
} milestone;

static const milestone *last_before(const milestone *first, uint32_t count, double distance) {
    while (count > 1) {
        uint32_t half = count / 2;
        if (first[half].start <= distance) first += half;
        count -= half;
    }
    return first;
}

const cl_column *cl_points_along(cl_call *call, const cl_roads *roads, const double *distances,
                                 uint32_t count, double offset) {
    cl_spline spline = roads->items[0].spline;
    milestone *milestones = CL_NEW_ZEROED(&call->scratch, milestone, spline.count);
    uint32_t milestone_count = 0;
    double length = 0;
    for (uint32_t i = 0; i + 1 < spline.count; i++) {
        double span_length = cl_spline_span(spline, i).length;
        if (span_length > 0) milestones[milestone_count++] = (milestone){length, i};
        length += span_length;
    }
    cl_pose *poses = CL_NEW(&call->result, cl_pose, count);
    for (uint32_t i = 0; i < count; i++) {
        const milestone *passed = last_before(milestones, milestone_count, distances[i]);
        cl_span span = cl_spline_span(spline, passed->span);
        poses[i] = cl_span_pose(&span, cl_clamp(distances[i] - passed->start, 0, span.length));
        poses[i].point = cl_advance(poses[i].point, cl_left(poses[i].heading), offset);
    }
    cl_column table[] = {{"poses", CL_F64, poses, 4 * count}};
    return CL_TABLE(call, table);
}
