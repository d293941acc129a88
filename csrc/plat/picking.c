#include "plat/picking.h"

#include "base/sort.h"
#include "geometry/area_map.h"
#include "geometry/ring.h"
#include "plat/tolerances.h"

/* Outlines this close, in centimetres, are one line. */
static const double TOUCHING = 2 * CL_LATTICE_WOBBLE;

static cl_ring ring_of(const cl_point *points, const uint32_t *ends, uint32_t index) {
    uint32_t start = index ? ends[index - 1] : 0;
    return (cl_ring){points + start, ends[index] - start};
}

static bool is_on_outline(cl_ring ring, cl_point p) {
    for (uint32_t i = 0; i < ring.count; i++)
        if (cl_segment_distance_squared(p, ring.points[i], ring.points[cl_after(i, ring.count)]) <=
            TOUCHING * TOUCHING)
            return true;
    return false;
}

int32_t cl_polygon_at(cl_call *call, const cl_point *points, const uint32_t *ends, uint32_t count, double x,
                      double z) {
    (void)call;
    int32_t touched = -1;
    for (uint32_t i = 0; i < count; i++) {
        cl_ring ring = ring_of(points, ends, i);
        if (cl_ring_contains(ring.points, ring.count, (cl_point){x, z})) return (int32_t)i;
        if (touched < 0 && is_on_outline(ring, (cl_point){x, z})) touched = (int32_t)i;
    }
    return touched;
}

/* The segment is cut where the ring crosses its line, and the middle of each part is tried. */
static bool passes_inside(cl_arena *arena, cl_ring ring, cl_point from, cl_point to, cl_doubles *cuts) {
    cuts->count = 0;
    for (uint32_t i = 0; i < ring.count; i++) {
        cl_point a = ring.points[i], b = ring.points[cl_after(i, ring.count)];
        double a_side = cl_turn(from, to, a), b_side = cl_turn(from, to, b);
        if ((a_side > 0) != (b_side > 0))
            CL_PUSH(arena, *cuts, cl_project(cl_lerp(a, b, a_side / (a_side - b_side)), from, to));
    }
    CL_SORT(double, cuts->items, cuts->count, a < b);
    for (uint32_t i = 0; i + 1 < cuts->count; i += 2) {
        cl_point middle = cl_lerp(from, to, (cuts->items[i] + cuts->items[i + 1]) / 2);
        if (cl_ring_contains(ring.points, ring.count, middle) && !is_on_outline(ring, middle)) return true;
    }
    return false;
}

static cl_point point_inside(cl_ring ring) {
    cl_point from = ring.points[0], to = from;
    for (uint32_t i = 0; i < ring.count; i++) {
        cl_point a = ring.points[i], b = ring.points[cl_after(i, ring.count)];
        if (cl_distance_squared(a, b) <= cl_distance_squared(from, to)) continue;
        from = a;
        to = b;
    }
    return cl_same(from, to)
               ? from
               : cl_advance(cl_lerp(from, to, 0.5), cl_left(cl_unit(cl_sub(to, from))), 2 * TOUCHING);
}

const cl_column *cl_polygons_in(cl_call *call, const cl_point *points, const uint32_t *ends, uint32_t count,
                                const cl_areas *areas) {
    cl_arena *arena = &call->result;
    cl_rings rings = {0};
    cl_add_area_rings(arena, &rings, areas->items, 0);
    cl_area_map map = cl_map_areas(arena, rings, 1);
    cl_indices found = {0};
    cl_doubles cuts = {0};
    for (uint32_t i = 0; i < count; i++) {
        cl_ring ring = ring_of(points, ends, i);
        bool meets = cl_areas_at(&map, point_inside(ring)).count;
        cl_indices near =
            meets ? (cl_indices){0} : cl_area_edges_near(&map, cl_ring_box(ring.points, ring.count));
        for (uint32_t k = 0; k < near.count && !meets; k++)
            meets = passes_inside(arena, ring, rings.path.points[near.items[k]],
                                  rings.path.points[map.next[near.items[k]]], &cuts);
        if (meets) CL_PUSH(arena, found, i);
    }
    const cl_column table[] = {CL_COLUMN("found", CL_U32, found)};
    return CL_TABLE(call, table);
}
