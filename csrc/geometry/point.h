/* Points and boxes on the ground plane, in centimetres: x east, z north. Left turns are positive. */
#ifndef CL_POINT_H
#define CL_POINT_H

#include "base/array.h"

#include <math.h>

#define CL_PI 3.14159265358979323846

typedef struct {
    double x, z;
} cl_point;
typedef CL_ARRAY(cl_point) cl_points;

/* In wasm, fmin and fmax are library calls and a comparison becomes a branch, which geometry mispredicts.
 * The SIMD forms are one instruction, and give the same bits as the comparisons. */
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
static inline double cl_min(double a, double b) {
    return wasm_f64x2_extract_lane(wasm_f64x2_pmin(wasm_f64x2_splat(b), wasm_f64x2_splat(a)), 0);
}
static inline double cl_max(double a, double b) {
    return wasm_f64x2_extract_lane(wasm_f64x2_pmax(wasm_f64x2_splat(b), wasm_f64x2_splat(a)), 0);
}
#else
static inline double cl_min(double a, double b) { return a < b ? a : b; }
static inline double cl_max(double a, double b) { return a > b ? a : b; }
#endif
static inline double cl_clamp(double value, double low, double high) {
    return cl_min(cl_max(value, low), high);
}

static inline cl_point cl_add(cl_point a, cl_point b) { return (cl_point){a.x + b.x, a.z + b.z}; }
static inline cl_point cl_sub(cl_point a, cl_point b) { return (cl_point){a.x - b.x, a.z - b.z}; }
static inline cl_point cl_scale(cl_point a, double k) { return (cl_point){a.x * k, a.z * k}; }
/* From `a`, `k` times `step`. */
static inline cl_point cl_advance(cl_point a, cl_point step, double k) {
    return cl_add(a, cl_scale(step, k));
}
static inline cl_point cl_lerp(cl_point a, cl_point b, double t) { return cl_advance(a, cl_sub(b, a), t); }
static inline cl_point cl_left(cl_point a) { return (cl_point){-a.z, a.x}; }
/* Turns `a` by the angle whose cosine and sine are `by`. */
static inline cl_point cl_rotate(cl_point a, cl_point by) {
    return (cl_point){a.x * by.x - a.z * by.z, a.x * by.z + a.z * by.x};
}
static inline double cl_dot(cl_point a, cl_point b) { return a.x * b.x + a.z * b.z; }
static inline double cl_cross(cl_point a, cl_point b) { return a.x * b.z - a.z * b.x; }
static inline double cl_length(cl_point a) { return sqrt(cl_dot(a, a)); }
static inline double cl_distance(cl_point a, cl_point b) { return cl_length(cl_sub(a, b)); }
static inline double cl_distance_squared(cl_point a, cl_point b) {
    return cl_dot(cl_sub(a, b), cl_sub(a, b));
}
static inline bool cl_same(cl_point a, cl_point b) { return a.x == b.x && a.z == b.z; }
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

static inline cl_box cl_box_with(cl_box box, cl_point p) {
    return (cl_box){{cl_min(box.low.x, p.x), cl_min(box.low.z, p.z)},
                    {cl_max(box.high.x, p.x), cl_max(box.high.z, p.z)}};
}
static inline cl_box cl_box_of(cl_point a, cl_point b) { return cl_box_with((cl_box){a, a}, b); }
static inline cl_box cl_box_grown(cl_box box, double margin) {
    return (cl_box){{box.low.x - margin, box.low.z - margin}, {box.high.x + margin, box.high.z + margin}};
}
static inline bool cl_boxes_meet(cl_box a, cl_box b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.z <= b.high.z && b.low.z <= a.high.z;
}

#endif
