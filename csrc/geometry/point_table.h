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

/* The slot that has the point, or the empty one where it would go. */
static inline uint32_t *cl_point_slot(const cl_point_table *table, cl_point p) {
    cl_two_flags bits = (cl_two_flags)(cl_lanes_of(p) + 0.0);
    /* Whole numbers differ only in their high bits, which the shifts bring down. */
    uint64_t x = bits[0], z = bits[1],
             mixed = (x ^ x >> 29) * 0xbf58476d1ce4e5b9u + (z ^ z >> 29) * 0x94d049bb133111ebu;
    uint32_t slot = (uint32_t)(mixed >> 32) & table->mask;
    while (table->slots[slot] && !cl_same(table->points[table->slots[slot] - 1], p))
        slot = (slot + 1) & table->mask;
    return &table->slots[slot];
}

static inline bool cl_has_point(const cl_point_table *table, cl_point p) {
    return *cl_point_slot(table, p) != 0;
}

static inline uint32_t cl_point_number(cl_point_table *table, cl_point p) {
    uint32_t *slot = cl_point_slot(table, p);
    if (!*slot) {
        table->points[table->count] = p;
        *slot = ++table->count;
    }
    return *slot - 1;
}

/* Lets a table number hashes too. */
static inline cl_point cl_hash_key(uint64_t hash) {
    return (cl_point){(uint32_t)hash, (uint32_t)(hash >> 32)};
}

#endif
