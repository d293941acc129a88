/* Vectors of two doubles, or four integers or floats. Their operators come from the compiler; here is what
 * those lack. A comparison gives flags: -1 in each lane where it holds, and else 0. */
#ifndef CL_LANES_H
#define CL_LANES_H

#include <stdint.h>

typedef double cl_two __attribute__((vector_size(16), aligned(8), may_alias));
typedef int64_t cl_two_flags __attribute__((vector_size(16)));
typedef int32_t cl_four __attribute__((vector_size(16), aligned(4), may_alias));
typedef float cl_four_floats __attribute__((vector_size(16), aligned(4), may_alias));

static inline cl_two cl_both(double value) { return (cl_two){value, value}; }
static inline cl_two cl_swapped(cl_two a) { return (cl_two){a[1], a[0]}; }
static inline cl_four cl_four_rotated(cl_four a) { return (cl_four){a[1], a[2], a[3], a[0]}; }
static inline cl_two cl_two_abs(cl_two a) { return (cl_two)((cl_two_flags)a & INT64_MAX); }
static inline cl_two cl_two_choose(cl_two_flags flags, cl_two yes, cl_two no) {
    return (cl_two)((flags & (cl_two_flags)yes) | (~flags & (cl_two_flags)no));
}

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

/* Where `a` is NaN, these two give `b`. */
static inline cl_two cl_two_min(cl_two a, cl_two b) { return (cl_two)wasm_f64x2_pmin((v128_t)b, (v128_t)a); }
static inline cl_two cl_two_max(cl_two a, cl_two b) { return (cl_two)wasm_f64x2_pmax((v128_t)b, (v128_t)a); }

/* The top bit of each lane, the first lowest. */
static inline uint32_t cl_two_bits(cl_two_flags flags) { return wasm_i64x2_bitmask((v128_t)flags); }
static inline uint32_t cl_four_bits(cl_four flags) { return wasm_i32x4_bitmask((v128_t)flags); }

/* The first two lanes of each, or the last two, in turns. */
static inline cl_four cl_zip_low(cl_four a, cl_four b) {
    return (cl_four)wasm_i32x4_shuffle(a, b, 0, 4, 1, 5);
}
static inline cl_four cl_zip_high(cl_four a, cl_four b) {
    return (cl_four)wasm_i32x4_shuffle(a, b, 2, 6, 3, 7);
}

/* The lanes whose bits are set, moved to the front in order. */
static inline cl_four cl_four_kept(cl_four values, uint32_t bits) {
    enum { A = 0x03020100, B = 0x07060504, C = 0x0b0a0908, D = 0x0f0e0d0c };
    static const cl_four BYTES[] = {{0},    {A},       {B},       {A, B},      {C},    {A, C},
                                    {B, C}, {A, B, C}, {D},       {A, D},      {B, D}, {A, B, D},
                                    {C, D}, {A, C, D}, {B, C, D}, {A, B, C, D}};
    return (cl_four)wasm_i8x16_swizzle((v128_t)values, (v128_t)BYTES[bits]);
}
#else
static inline cl_two cl_two_min(cl_two a, cl_two b) { return cl_two_choose(a < b, a, b); }
static inline cl_two cl_two_max(cl_two a, cl_two b) { return cl_two_choose(a > b, a, b); }
static inline uint32_t cl_two_bits(cl_two_flags flags) { return (flags[0] < 0) | (flags[1] < 0) << 1; }
static inline uint32_t cl_four_bits(cl_four flags) {
    return (flags[0] < 0) | (flags[1] < 0) << 1 | (flags[2] < 0) << 2 | (flags[3] < 0) << 3;
}
static inline cl_four cl_zip_low(cl_four a, cl_four b) { return (cl_four){a[0], b[0], a[1], b[1]}; }
static inline cl_four cl_zip_high(cl_four a, cl_four b) { return (cl_four){a[2], b[2], a[3], b[3]}; }
static inline cl_four cl_four_kept(cl_four values, uint32_t bits) {
    cl_four kept = {0};
    for (int lane = 0, count = 0; lane < 4; lane++)
        if (bits >> lane & 1) kept[count++] = values[lane];
    return kept;
}
#endif

#endif
