/* Numbers distinct points in the order in which they are first seen. */
#ifndef CL_POINT_TABLE_H
#define CL_POINT_TABLE_H

#include "base/hash.h"
#include "geometry/point.h"

typedef struct {
    cl_point *points;
    uint32_t count, mask;
    uint32_t *slots; /* a point's number plus one, or 0 */
} cl_point_table;

static inline uint64_t cl_hash_point(uint64_t hash, cl_point p) {
    return cl_hash_double(cl_hash_double(hash, p.x), p.z);
}

static inline cl_point_table cl_point_table_for(cl_arena *arena, uint32_t most) {
    uint32_t size = 16;
    while (size / 2 < most) size *= 2;
    return (cl_point_table){CL_NEW(arena, cl_point, most), 0, size - 1, CL_NEW_ZEROED(arena, uint32_t, size)};
}

static inline uint32_t cl_point_number(cl_point_table *table, cl_point p) {
    uint32_t slot = (uint32_t)cl_hash_point(0, p) & table->mask;
    for (; table->slots[slot]; slot = (slot + 1) & table->mask)
        if (cl_same(table->points[table->slots[slot] - 1], p)) return table->slots[slot] - 1;
    table->points[table->count] = p;
    table->slots[slot] = ++table->count;
    return table->count - 1;
}

#endif
