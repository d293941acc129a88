#include "plat/soundness.h"

static inline bool edges_keep_clear(cl_point a, cl_point b, cl_point c, cl_point d, bool adjacent) {
    const double least = CL_HAIR * CL_HAIR / 4;
    if (!cl_boxes_meet(cl_box_grown(cl_box_of(a, b), CL_HAIR), cl_box_of(c, d))) return true;
    if (cl_segment_distance_squared(a, c, d) < least || cl_segment_distance_squared(d, a, b) < least)
        return false;
    if (adjacent) return true;
    return cl_segment_distance_squared(b, c, d) >= least && cl_segment_distance_squared(c, a, b) >= least &&
           (cl_turn(a, b, c) * cl_turn(a, b, d) >= 0 || cl_turn(c, d, a) * cl_turn(c, d, b) >= 0);
}

bool cl_keeps_clear_of_itself(const cl_point *ring, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        uint32_t next = cl_after(i, count);
        if (!edges_keep_clear(ring[i], ring[next], ring[next], ring[cl_after(next, count)], true))
            return false;
        for (uint32_t k = i + 2; k < count - (i == 0); k++)
            if (!edges_keep_clear(ring[i], ring[next], ring[k], ring[cl_after(k, count)], false))
                return false;
    }
    return true;
}

double cl_sound_area(cl_path ring) {
    if (ring.count < 3) return 0;
    cl_shape shape = cl_shape_of(ring.points, ring.count);
    return shape.is_star || (shape.area > 0 && cl_keeps_clear_of_itself(ring.points, ring.count)) ? shape.area
                                                                                                  : 0;
}
