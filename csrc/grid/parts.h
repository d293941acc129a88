/* Divides a length into parts of bounded size. Blocks and lots are both cut this way. */
#ifndef CL_GRID_PARTS_H
#define CL_GRID_PARTS_H

#include "grid/grid.h"

static inline int64_t cl_lesser(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t cl_greater(int64_t a, int64_t b) { return a > b ? a : b; }

/* A whole number from `low` to `high`, chosen by the top bits of `random`. */
static inline int32_t cl_pick(int64_t low, int64_t high, uint32_t random) {
    return (int32_t)(low + (((high - low + 1) * random) >> 32));
}

/* How many parts to make of `length`, chosen by 16 random bits. All can be within `size` if any count allows
 * that. Otherwise it is the most parts that are none too small, and at least one unless `length` is 0. */
static inline int32_t cl_count_parts(int32_t length, cl_size_range size, uint16_t random) {
    /* Aiming near the middle of the range leaves room for the parts to differ. */
    double aim = size.least + (size.most - size.least) * ((96 + (random >> 9)) * 0x1p-8);
    int64_t count = (int32_t)(length / aim + (random & 511) * 0x1p-9);
    count += count * size.most < length;
    count -= (count * size.least > length) & (count > 1);
    return (int32_t)count;
}

/* The length of the first `taken` of `count` parts, such that they and the rest can all be within `size`.
 * Where that cannot be, the parts share the length evenly. */
static inline int32_t cl_take_parts(int32_t length, int64_t count, int64_t taken, cl_size_range size,
                                    uint32_t random) {
    int64_t low = cl_greater(taken * size.least, length - (count - taken) * size.most);
    int64_t high = cl_lesser(taken * size.most, length - (count - taken) * size.least);
    if (taken == 1 && low <= high) return cl_pick(low, high, random);
    int32_t even = (int32_t)((double)(length * taken) / (double)(int32_t)count);
    if (low > high) return even;
    /* Far from an even share, one side would be left with only its smallest parts or only its largest. */
    int32_t slack = size.most - size.least;
    return cl_pick(cl_greater(low, even - slack), cl_lesser(high, even + slack), random);
}

#endif
