/* Points and boxes on the ground plane, in centimetres: x east, z north. Left turns are positive. */
#ifndef CL_POINT_H
#define CL_POINT_H

#include "base/array.h"
#include "base/lanes.h"

#include <math.h>

#define CL_PI 3.14159265358979323846

typedef struct {
    double x, z;
} cl_point;
typedef CL_ARRAY(cl_point) cl_points;

/* In wasm, fmin and fmax are library calls and a comparison becomes a branch, which geometry mispredicts.
 * The SIMD forms are one instruction, and give the same bits as the comparisons. */
static inline double cl_min(double a, double b) { return cl_two_min(cl_both(a), cl_both(b))[0]; }
static inline double cl_max(double a, double b) { return cl_two_max(cl_both(a), cl_both(b))[0]; }
static inline double cl_clamp(double value, double low, double high) {
    return cl_min(cl_max(value, low), high);
}

/* Points are worked as vectors, since that halves the registers that they take. */
typedef union {
    cl_point point;
    cl_two lanes;
} cl_point_view;
static inline cl_two cl_lanes_of(cl_point p) { return (cl_point_view){.point = p}.lanes; }
static inline cl_point cl_point_of(cl_two lanes) { return (cl_point_view){.lanes = lanes}.point; }

static inline cl_point cl_add(cl_point a, cl_point b) { return cl_point_of(cl_lanes_of(a) + cl_lanes_of(b)); }
static inline cl_point cl_sub(cl_point a, cl_point b) { return cl_point_of(cl_lanes_of(a) - cl_lanes_of(b)); }
static inline cl_point cl_scale(cl_point a, double k) { return cl_point_of(cl_lanes_of(a) * k); }
/* From `a`, `k` times `step`. */
static inline cl_point cl_advance(cl_point a, cl_point step, double k) {
    return cl_add(a, cl_scale(step, k));
}
static inline cl_point cl_lerp(cl_point a, cl_point b, double t) { return cl_advance(a, cl_sub(b, a), t); }
static inline cl_point cl_left(cl_point a) {
    return cl_point_of(cl_swapped(cl_lanes_of(a)) * (cl_two){-1, 1});
}
/* Turns `a` by the angle whose cosine and sine are `by`. */
static inline cl_point cl_rotate(cl_point a, cl_point by) {
    return cl_advance(cl_scale(by, a.x), cl_left(by), a.z);
}
static inline double cl_dot(cl_point a, cl_point b) {
    cl_two terms = cl_lanes_of(a) * cl_lanes_of(b);
    return terms[0] + terms[1];
}
static inline double cl_cross(cl_point a, cl_point b) {
    cl_two terms = cl_lanes_of(a) * cl_swapped(cl_lanes_of(b));
    return terms[0] - terms[1];
}
static inline double cl_length(cl_point a) { return sqrt(cl_dot(a, a)); }
static inline double cl_distance(cl_point a, cl_point b) { return cl_length(cl_sub(a, b)); }
static inline double cl_distance_squared(cl_point a, cl_point b) {
    return cl_dot(cl_sub(a, b), cl_sub(a, b));
}
static inline bool cl_same(cl_point a, cl_point b) {
    return cl_two_bits(cl_lanes_of(a) == cl_lanes_of(b)) == 3;
}
static inline cl_point cl_unit(cl_point a) { return cl_scale(a, 1 / cl_length(a)); }
/* Twice the area of the triangle: positive where `c` is left of the line from `a` to `b`. */
static inline double cl_turn(cl_point a, cl_point b, cl_point c) {
    return cl_cross(cl_sub(b, a), cl_sub(c, a));
}

/* How far from `a` to `b`, 0 to 1, the point of that segment nearest to `p` is. */
static inline double cl_project(cl_point p, cl_point a, cl_point b) {
    cl_point span = cl_sub(b, a);
    double squared = cl_dot(span, span);
    return squared > 0 ? cl_clamp(cl_dot(cl_sub(p, a), span) / squared, 0, 1) : 0;
}

static inline double cl_segment_distance_squared(cl_point p, cl_point a, cl_point b) {
    return cl_distance_squared(p, cl_lerp(a, b, cl_project(p, a, b)));
}

typedef struct {
    cl_point low, high;
} cl_box;
#define CL_EMPTY_BOX ((cl_box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})
#define CL_EVERYWHERE ((cl_box){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}})

/* On each axis. */
static inline cl_point cl_lowest(cl_point a, cl_point b) {
    return cl_point_of(cl_two_min(cl_lanes_of(a), cl_lanes_of(b)));
}
static inline cl_point cl_highest(cl_point a, cl_point b) {
    return cl_point_of(cl_two_max(cl_lanes_of(a), cl_lanes_of(b)));
}

static inline cl_box cl_box_with(cl_box box, cl_point p) {
    return (cl_box){cl_lowest(box.low, p), cl_highest(box.high, p)};
}
static inline cl_box cl_box_of(cl_point a, cl_point b) { return cl_box_with((cl_box){a, a}, b); }
static inline cl_box cl_box_grown(cl_box box, double margin) {
    return (cl_box){cl_point_of(cl_lanes_of(box.low) - margin), cl_point_of(cl_lanes_of(box.high) + margin)};
}
static inline bool cl_boxes_meet(cl_box a, cl_box b) {
    return cl_two_bits((cl_lanes_of(a.low) <= cl_lanes_of(b.high)) &
                       (cl_lanes_of(b.low) <= cl_lanes_of(a.high))) == 3;
}

#endif
