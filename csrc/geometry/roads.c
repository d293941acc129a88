#include "geometry/roads.h"

const cl_roads *cl_roads_from(cl_call *call, const cl_point *points, const double *bulges,
                              const cl_road_record *records, uint32_t count) {
    cl_road *items = CL_NEW(&call->result, cl_road, count);
    for (uint32_t i = 0, start = 0; i < count; i++) {
        cl_road_record record = records[i];
        uint32_t end = (uint32_t)record.points_end;
        items[i] = (cl_road){{points + start, bulges + start, end - start},
                             record.width,
                             (cl_road_class)record.kind,
                             (int32_t)record.level};
        start = end;
    }
    cl_roads *roads = CL_NEW(&call->result, cl_roads, 1);
    *roads = (cl_roads){items, count};
    return roads;
}
