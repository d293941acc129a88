#include "geometry/crossing.h"

#include "geometry/box_index.h"

/* Pairs of edges whose boxes meet: this many for each edge, and this many besides. */
static const double NEIGHBOURS = 20, MORE_NEIGHBOURS = 2e7;

cl_gap cl_gap_between(cl_point a, cl_point b, cl_point c, cl_point d) {
    double before = cl_turn(c, d, a), after = cl_turn(c, d, b);
    /* The boxes keep rounding from making two separate pieces of one line cross. */
    if (before * after < 0 && cl_turn(a, b, c) * cl_turn(a, b, d) < 0 &&
        cl_boxes_meet(cl_box_of(a, b), cl_box_of(c, d)))
        return (cl_gap){0, cl_lerp(a, b, before / (before - after))};
    cl_point ends[] = {a, b, c, d};
    cl_gap gap = {INFINITY, a};
    for (int i = 0; i < 4; i++) {
        double squared = cl_segment_distance_squared(ends[i], i < 2 ? c : a, i < 2 ? d : b);
        if (squared < gap.distance) gap = (cl_gap){squared, ends[i]};
    }
    return (cl_gap){sqrt(gap.distance), gap.at};
}

bool cl_passes_near(const cl_area *areas, uint32_t count, cl_point from, cl_point to, double distance) {
    cl_box box = cl_box_grown(cl_box_of(from, to), distance);
    for (const cl_area *area = areas; area < areas + count; area++) {
        if (!cl_boxes_meet(box, area->box)) continue;
        for (const cl_ring *ring = area->rings; ring < area->rings + area->ring_count; ring++)
            for (uint32_t i = 0, before = ring->count - 1; i < ring->count; before = i++)
                if (cl_boxes_meet(box, cl_box_of(ring->points[before], ring->points[i])) &&
                    cl_gap_between(from, to, ring->points[before], ring->points[i]).distance <= distance)
                    return true;
    }
    return false;
}

const cl_column *cl_self_crossing(cl_call *call, const cl_areas *areas) {
    const cl_point *points = areas->items->rings->points;
    uint32_t count = areas->items->rings->count;
    cl_box *boxes = CL_NEW(&call->scratch, cl_box, count);
    for (uint32_t i = 0; i < count; i++) boxes[i] = cl_box_of(points[i], points[(i + 1) % count]);
    cl_box_index index = cl_index_boxes(&call->scratch, boxes, count);

    cl_points position = {0};
    cl_indices near = {0};
    double allowed = NEIGHBOURS * count + MORE_NEIGHBOURS;
    for (uint32_t i = 0; i < count && !position.count; i++) {
        cl_find_boxes(&index, boxes[i], &call->scratch, &near);
        if ((allowed -= near.count) < 0)
            cl_fail("boundary zigzags too densely: thousands of its edges run side by side; simplify it");
        for (uint32_t k = 0; k < near.count && !position.count; k++) {
            uint32_t j = near.items[k], after = (j + 1) % count;
            if (j < i + 2 || after == i) continue;
            cl_gap gap = cl_gap_between(points[i], points[i + 1], points[j], points[after]);
            if (gap.distance == 0) CL_PUSH(&call->result, position, gap.at);
        }
    }
    cl_column table[] = {CL_COLUMN("position", CL_F64, position)};
    return CL_TABLE(call, table);
}
