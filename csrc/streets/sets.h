/* Disjoint sets of the numbers below a count. */
#ifndef CL_SETS_H
#define CL_SETS_H

#include "base/arena.h"

static inline uint32_t *cl_new_sets(cl_arena *arena, uint32_t count) {
    uint32_t *parents = CL_NEW(arena, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) parents[i] = i;
    return parents;
}

/* The member that stands for the set of `item`. To merge two sets, make one such the parent of the other. */
static inline uint32_t cl_set_of(uint32_t *parents, uint32_t item) {
    while (parents[item] != item) item = parents[item] = parents[parents[item]];
    return item;
}

#endif
