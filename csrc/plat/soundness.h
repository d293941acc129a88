/* Whether a ring is counter-clockwise, and keeps clear of itself by more than a hair. */
#ifndef CL_SOUNDNESS_H
#define CL_SOUNDNESS_H

#include "geometry/rings.h"
#include "plat/tolerances.h"

typedef struct {
    double area;
    bool is_star; /* it can be seen whole from its middle, as nearly every lot can, and so is sound */
} cl_shape;

static inline cl_shape cl_shape_of(const cl_point *ring, uint32_t count) {
    const cl_point *end = ring + count;
    cl_point sum = {0, 0};
    for (const cl_point *p = ring + 1; p < end; p++) sum = cl_add(sum, cl_sub(*p, *ring));
    cl_point middle = cl_advance(*ring, sum, 1.0 / (int32_t)count), from = cl_sub(end[-1], middle);
    double twice_area = 0, least_turn = INFINITY;
    cl_two widest = {0};
    uint32_t laps = 0, was_below = cl_two_bits((cl_two_flags)cl_lanes_of(from));
    for (const cl_point *p = ring; p < end; p++) {
        cl_point to = cl_sub(*p, middle);
        double turn = cl_cross(from, to);
        uint32_t is_below = cl_two_bits((cl_two_flags)cl_lanes_of(to));
        twice_area += turn;
        least_turn = cl_min(least_turn, turn);
        widest = cl_two_max(widest, cl_two_abs(cl_lanes_of(to)));
        laps += (was_below & ~is_below) >> 1;
        was_below = is_below;
        from = to;
    }
    return (cl_shape){twice_area / 2, (least_turn > CL_HAIR * (widest[0] + widest[1])) & (laps == 1)};
}

/* The slow check, for a ring that is no star. */
bool cl_keeps_clear_of_itself(cl_arena *scratch, const cl_point *ring, uint32_t count);

/* `shape` is the ring's own, and `least_area` is positive. */
static inline bool cl_is_sound(cl_arena *scratch, const cl_point *ring, uint32_t count, cl_shape shape,
                               double least_area) {
    return shape.area >= least_area && (shape.is_star || cl_keeps_clear_of_itself(scratch, ring, count));
}

#endif
