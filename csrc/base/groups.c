#include "base/groups.h"

cl_groups cl_group_by(cl_arena *arena, const uint32_t *keys, uint32_t count, uint32_t group_count) {
    cl_groups groups = {CL_NEW_ZEROED(arena, uint32_t, group_count + 2), CL_NEW(arena, uint32_t, count)};
    for (uint32_t i = 0; i < count; i++)
        if (keys[i] != CL_NONE) groups.starts[keys[i] + 2]++;
    for (uint32_t g = 0; g < group_count; g++) groups.starts[g + 2] += groups.starts[g + 1];
    for (uint32_t i = 0; i < count; i++)
        if (keys[i] != CL_NONE) groups.members[groups.starts[keys[i] + 1]++] = i;
    return groups;
}

uint32_t *cl_sets(cl_arena *arena, uint32_t count) {
    uint32_t *sets = CL_NEW(arena, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) sets[i] = i;
    return sets;
}
