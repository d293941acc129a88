/* Divides a length into parts of bounded size. Blocks and lots are both cut this way. */
#ifndef CL_GRID_PARTS_H
#define CL_GRID_PARTS_H

#include "grid/grid.h"

static inline int32_t cl_lesser(int32_t a, int32_t b) { return a < b ? a : b; }
static inline int32_t cl_greater(int32_t a, int32_t b) { return a > b ? a : b; }

/* A whole number from `low` to `high`, chosen by the top bits of `random`. */
static inline int32_t cl_pick(int32_t low, int32_t high, uint32_t random) {
    return low + (int32_t)((uint64_t)(uint32_t)(high - low + 1) * random >> 32);
}

/* Sizes are aimed at in steps of this fraction of a cell, the finest that keeps 2^24 cells within 32 bits. */
enum { CL_AIM_STEPS = 128 };

/* A size to aim for, chosen by the low 6 bits of `random`. Near the middle of the range, parts can differ. */
static inline uint32_t cl_aim(cl_size_range size, uint32_t random) {
    return size.least * CL_AIM_STEPS + (size.most - size.least) * (3 * CL_AIM_STEPS / 8 + (random & 63));
}

/* How many parts to make of `length`, rounded by the low 6 bits of `random`. All can be within `size` if any
 * count allows that. Otherwise it is the most that are none too small, and at least one unless `length` is 0.
 */
static inline int32_t cl_count_parts(int32_t length, cl_size_range size, uint32_t aim, uint32_t random) {
    int32_t count = ((uint32_t)length * CL_AIM_STEPS + (aim * (random & 63) >> 6)) / aim;
    count += count * size.most < length;
    count -= (count * size.least > length) & (count > 1);
    return count;
}

/* The length of the first `taken` of `count` parts, such that they and the rest can all be within `size`.
 * Where that cannot be, the parts share the length evenly. `taken` is from 1 to `count` - 1. */
static inline int32_t cl_take_parts(int32_t length, int32_t count, int32_t taken, cl_size_range size,
                                    uint32_t random) {
    int32_t low = cl_greater(taken * size.least, length - (count - taken) * size.most);
    int32_t high = cl_lesser(taken * size.most, length - (count - taken) * size.least);
    if (taken == 1 && low <= high) return cl_pick(low, high, random);
    int32_t even = (int32_t)((uint64_t)length * taken / count);
    if (low > high) return even;
    /* Far from an even share, one side would be left with only its smallest parts or only its largest. */
    int32_t slack = size.most - size.least;
    return cl_pick(cl_greater(low, even - slack), cl_lesser(high, even + slack), random);
}

#endif
