#include "plat/yards.h"

#include "geometry/area_map.h"
#include "geometry/ring.h"
#include "geometry/weld.h"
#include "plat/tolerances.h"

/* Ground that is on average narrower than this is a hairline, not a yard. */
static const double HAIRLINE = 1;

cl_polygons cl_no_polygons(cl_arena *arena) {
    cl_polygons polygons = {0};
    CL_PUSH(arena, polygons.ring_starts, 0);
    CL_PUSH(arena, polygons.starts, 0);
    return polygons;
}

static bool is_in_line(cl_point a, cl_point b, cl_point c) {
    double cross = cl_turn(a, b, c);
    return cross * cross <= CL_LATTICE_WOBBLE * CL_LATTICE_WOBBLE * cl_distance_squared(a, c) &&
           cl_dot(cl_sub(b, a), cl_sub(c, b)) > 0;
}

void cl_append_straightened(cl_arena *arena, cl_points *out, const cl_point *points, uint32_t count,
                            bool closed) {
    CL_RESERVE(arena, *out, count);
    cl_point *kept = out->items + out->count;
    uint32_t kept_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        bool is_end = !closed && (i == 0 || i + 1 == count);
        cl_point before = kept_count ? kept[kept_count - 1] : points[count - 1];
        cl_point after = i + 1 == count && kept_count ? kept[0] : points[cl_after(i, count)];
        if (is_end || !is_in_line(before, points[i], after)) kept[kept_count++] = points[i];
    }
    out->count += kept_count;
}

static void add_ring(cl_arena *arena, cl_polygons *yards, cl_path ring) {
    cl_append_straightened(arena, &yards->points, ring.points, ring.count, true);
    CL_PUSH(arena, yards->ring_starts, yards->points.count);
}

uint32_t cl_add_yards(cl_call *call, cl_polygons *yards, const cl_rings *remainder) {
    cl_arena *scratch = &call->scratch;
    cl_rings rings = cl_weld(scratch, remainder, 2 * CL_LATTICE_WOBBLE);
    uint32_t count = rings.ends.count, added = 0;
    double *areas = CL_NEW(scratch, double, count);
    for (uint32_t i = 0; i < count; i++) {
        cl_path ring = cl_ring_at(&rings, i);
        areas[i] = cl_ring_area(ring.points, ring.count);
        if (2 * fabs(areas[i]) < HAIRLINE * cl_ring_length(ring.points, ring.count)) areas[i] = 0;
    }
    cl_groups parts = cl_group_by(scratch, cl_nest_rings(scratch, &rings, areas), count, count);
    for (uint32_t shell = 0; shell < count; shell++) {
        if (areas[shell] <= 0) continue;
        add_ring(&call->result, yards, cl_ring_at(&rings, shell));
        for (uint32_t i = parts.starts[shell]; i < parts.starts[shell + 1]; i++)
            if (parts.members[i] != shell)
                add_ring(&call->result, yards, cl_ring_at(&rings, parts.members[i]));
        CL_PUSH(&call->result, yards->starts, yards->ring_starts.count - 1);
        added++;
    }
    return added;
}
