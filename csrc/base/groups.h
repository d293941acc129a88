/* Two ways to gather numbered items: by a known key, and by joining them pair by pair. */
#ifndef CL_GROUPS_H
#define CL_GROUPS_H

#include "base/array.h"

#define CL_NONE UINT32_MAX

/* The items of group `g` are members[starts[g]] up to members[starts[g + 1]], in rising order. */
typedef struct {
    uint32_t *starts, *members;
} cl_groups;

/* `keys` gives each of `count` items a group below `group_count`, or CL_NONE to leave it out. */
cl_groups cl_group_by(cl_arena *arena, const uint32_t *keys, uint32_t count, uint32_t group_count);

/* Disjoint sets, each item alone at first. A set is known by its lowest item. */
uint32_t *cl_sets(cl_arena *arena, uint32_t count);

static inline uint32_t cl_set_of(uint32_t *sets, uint32_t item) {
    while (sets[item] != item) item = sets[item] = sets[sets[item]];
    return item;
}

static inline void cl_join_sets(uint32_t *sets, uint32_t a, uint32_t b) {
    a = cl_set_of(sets, a);
    b = cl_set_of(sets, b);
    sets[a > b ? a : b] = a > b ? b : a;
}

#endif
