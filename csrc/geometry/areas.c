#include "geometry/areas.h"

#include "geometry/ring.h"

static cl_ring tidy_ring(cl_point *points, uint32_t count, bool is_hole) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++)
        if (!kept || !cl_same(points[i], points[kept - 1])) points[kept++] = points[i];
    if (kept > 1 && cl_same(points[0], points[kept - 1])) kept--;
    if ((cl_ring_area(points, kept) < 0) != is_hole) cl_ring_reverse(points, kept);
    return (cl_ring){points, kept};
}

const cl_areas *cl_areas_from(cl_call *call, cl_point *points, const uint32_t *ring_ends,
                              const uint32_t *area_ends, uint32_t count) {
    cl_area *items = CL_NEW(&call->result, cl_area, count);
    cl_ring *rings = CL_NEW(&call->result, cl_ring, count ? area_ends[count - 1] : 0);
    for (uint32_t i = 0, ring = 0, start = 0; i < count; i++) {
        uint32_t first = ring;
        for (; ring < area_ends[i]; start = ring_ends[ring++])
            rings[ring] = tidy_ring(points + start, ring_ends[ring] - start, ring > first);
        items[i] =
            (cl_area){rings + first, ring - first, cl_ring_box(rings[first].points, rings[first].count)};
    }
    cl_areas *areas = CL_NEW(&call->result, cl_areas, 1);
    *areas = (cl_areas){items, count};
    return areas;
}

bool cl_area_contains(const cl_area *area, cl_point p) {
    if (!cl_boxes_meet(area->box, (cl_box){p, p})) return false;
    for (uint32_t i = 0; i < area->ring_count; i++)
        if (cl_ring_contains(area->rings[i].points, area->rings[i].count, p) != (i == 0)) return false;
    return true;
}
