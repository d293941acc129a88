/* Four floats at a time. */
#ifndef CL_STREETS_QUAD_H
#define CL_STREETS_QUAD_H

#include "geometry/point.h"

typedef float cl_quad __attribute__((vector_size(16)));

typedef struct {
    cl_quad x, z;
} cl_point_quad;

static const cl_quad CL_QUAD_STEPS = {0, 1, 2, 3};

static inline cl_quad cl_quad_of(double value) {
    float narrow = (float)value;
    return (cl_quad){narrow, narrow, narrow, narrow};
}
static inline cl_quad cl_quad_choose(cl_four mask, cl_quad a, cl_quad b) {
    return (cl_quad)((mask & (cl_four)a) | (~mask & (cl_four)b));
}
#ifdef __wasm_simd128__
static inline cl_quad cl_quad_min(cl_quad a, cl_quad b) { return __builtin_wasm_pmin_f32x4(a, b); }
static inline cl_quad cl_quad_max(cl_quad a, cl_quad b) { return __builtin_wasm_pmax_f32x4(a, b); }
#else
static inline cl_quad cl_quad_min(cl_quad a, cl_quad b) { return cl_quad_choose(b < a, b, a); }
static inline cl_quad cl_quad_max(cl_quad a, cl_quad b) { return cl_quad_choose(a < b, b, a); }
#endif
static inline cl_quad cl_quad_clamp(cl_quad a, double low, double high) {
    return cl_quad_min(cl_quad_max(a, cl_quad_of(low)), cl_quad_of(high));
}
static inline cl_quad cl_quad_abs(cl_quad a) { return (cl_quad)((cl_four)a & INT32_MAX); }
static inline cl_quad cl_quad_sqrt(cl_quad a) {
    return (cl_quad){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
}
static inline float cl_quad_sum(cl_quad a) { return (a[0] + a[2]) + (a[1] + a[3]); }
static inline int32_t cl_int_quad_sum(cl_four a) { return a[0] + a[1] + a[2] + a[3]; }

/* The least of the four, in every lane. */
static inline cl_quad cl_quad_least(cl_quad a) {
    a = cl_quad_min(a, (cl_quad){a[2], a[3], a[0], a[1]});
    return cl_quad_min(a, (cl_quad){a[1], a[0], a[3], a[2]});
}

/* The squared distances from points to segments that start at the origin. */
static inline cl_quad cl_quad_gaps(cl_point_quad p, cl_point_quad span, cl_quad inverse_squared_length) {
    cl_quad t = cl_quad_clamp((p.x * span.x + p.z * span.z) * inverse_squared_length, 0, 1);
    cl_quad x = p.x - t * span.x, z = p.z - t * span.z;
    return x * x + z * z;
}

#endif
