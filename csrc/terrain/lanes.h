/* Four heights at a time, for the loops that a compiler may not vectorise by itself. */
#ifndef CL_TERRAIN_LANES_H
#define CL_TERRAIN_LANES_H

#include "geometry/point.h"

static inline cl_four cl_four_outside(const float *heights, float low, float high) {
    cl_four_floats four = *(const cl_four_floats *)heights;
    return (four < low) | (four >= high);
}

enum { CL_HEIGHT_RUN = 16 };

/* The index of the first height from `from` on that is outside [low, high), or else `count`. */
static inline uint32_t cl_first_outside(const float *heights, uint32_t from, uint32_t count, float low,
                                        float high) {
    typedef uint64_t halves __attribute__((vector_size(16)));
    for (; from + CL_HEIGHT_RUN <= count; from += CL_HEIGHT_RUN) {
        cl_four outside = {0};
        for (uint32_t i = 0; i < CL_HEIGHT_RUN; i += 4)
            outside |= cl_four_outside(heights + from + i, low, high);
        if (((halves)outside)[0] | ((halves)outside)[1]) break;
    }
    while (from < count && heights[from] >= low && heights[from] < high) from++;
    return from;
}

typedef struct {
    float low, high;
} cl_height_range;

/* Of at least one height, none of them NaN. */
static inline cl_height_range cl_range_of(const float *heights, uint32_t count) {
    cl_height_range range = {heights[0], heights[0]};
    for (uint32_t i = 0; i < count;) {
        i = cl_first_outside(heights, i, count, range.low, nextafterf(range.high, INFINITY));
        for (uint32_t end = i + CL_HEIGHT_RUN; i < end && i < count; i++) {
            range.low = heights[i] < range.low ? heights[i] : range.low;
            range.high = heights[i] > range.high ? heights[i] : range.high;
        }
    }
    return range;
}

#endif
