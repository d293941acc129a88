#include "base/array.h"

#include <string.h>

void *cl_moved(cl_arena *arena, const void *items, uint32_t count, uint32_t capacity, size_t size) {
    void *moved = cl_alloc(arena, capacity, size);
    if (count) memcpy(moved, items, count * size);
    return moved;
}

void *cl_grow(cl_arena *arena, const void *items, uint32_t count, uint32_t *capacity, uint32_t more,
              size_t size) {
    uint64_t wanted = (uint64_t)count + more, doubled = 2 * (uint64_t)*capacity + 16;
    if (wanted < doubled) wanted = doubled;
    if (wanted > UINT32_MAX) cl_fail("out of memory");
    void *moved = cl_moved(arena, items, count, (uint32_t)wanted, size);
    *capacity = (uint32_t)wanted;
    return moved;
}
