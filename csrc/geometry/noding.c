#include "geometry/noding.h"

#include "base/sort.h"
#include "geometry/crowding.h"

static const double HALF_CELL = 0.5 / CL_LATTICE_STEPS;

typedef struct {
    cl_point from, along;
} edge;

/* A hot cell that an edge passes through. */
typedef struct {
    cl_point cell;
    uint32_t sibling;
} stop;

typedef struct {
    cl_arena *arena;
    const edge *edges;
    bool *shared; /* whether another edge passes through each one's start */
    cl_points crossings;
    CL_ARRAY(stop) stops;
    uint32_t *first_stops;
    cl_budget pair_budget, stop_budget;
} noder;

/* Leads an edge through a cell if it meets it, and tells whether it does. A cell includes its south and
 * west sides. An edge's last point is left to the edge that starts there. */
static inline bool pass_through(noder *self, uint32_t number, cl_point cell) {
    cl_point along = self->edges[number].along, offset = cl_sub(cell, self->edges[number].from);
    double side = cl_cross(along, offset);
    if (!(fabs(side) < (fabs(along.x) + fabs(along.z)) * HALF_CELL ||
          side == (along.x - along.z) * HALF_CELL))
        return false;
    const cl_point start = {0, 0};
    if (cl_same(offset, along) || !cl_boxes_meet(cl_box_of(start, along), (cl_box){offset, offset}))
        return false;
    if (cl_same(offset, start)) return self->shared[number] = true;
    cl_spend(&self->stop_budget, 1);
    CL_PUSH(self->arena, self->stops, (stop){cell, self->first_stops[number]});
    self->first_stops[number] = self->stops.count - 1;
    return true;
}

/* The lattice coordinate nearest to `part / whole` of `span`, with halves rounded up. */
static double exact_share(double span, int64_t part, int64_t whole) {
    int64_t numerator = 2 * (int64_t)(span * CL_LATTICE_STEPS) * part + whole;
    int64_t steps = numerator / (2 * whole) - (numerator % (2 * whole) < 0);
    return (double)steps / CL_LATTICE_STEPS;
}

static void add_crossing(noder *self, const edge *a, const edge *b) {
    double from_side = cl_cross(cl_sub(b->from, a->from), b->along),
           to_side = from_side - cl_cross(a->along, b->along);
    const double to_whole = CL_LATTICE_STEPS * CL_LATTICE_STEPS;
    int64_t part = (int64_t)(fabs(from_side) * to_whole), whole = part + (int64_t)(fabs(to_side) * to_whole);
    cl_spend(&self->stop_budget, 1);
    CL_PUSH(self->arena, self->crossings,
            cl_add(a->from,
                   (cl_point){exact_share(a->along.x, part, whole), exact_share(a->along.z, part, whole)}));
}

/* Bits 0 and 1: whether `b` may start on `a`, and `a` on `b`. Bits 2 and 3: both set where they cross. */
static inline uint32_t contacts_of(edge a, edge b) {
    cl_point apart = cl_sub(b.from, a.from);
    cl_two xs = {a.along.x, b.along.x}, zs = {a.along.z, b.along.z};
    cl_two from_sides = xs * apart.z - zs * apart.x, to_sides = from_sides + cl_cross(a.along, b.along);
    cl_two ahead = (xs * apart.x + zs * apart.z) * (cl_two){1, -1};
    cl_two_flags touch = (cl_two_abs(from_sides) <= (cl_two_abs(xs) + cl_two_abs(zs)) * HALF_CELL) &
                         (ahead >= 0) & (ahead < xs * xs + zs * zs);
    return cl_two_bits(touch) | cl_two_bits(from_sides * to_sides < 0) << 2;
}

static void test_pairs(void *context, const cl_pair *pairs, uint32_t count) {
    noder *self = context;
    const edge *edges = self->edges;
    cl_spend(&self->pair_budget, count);
    for (const cl_pair *pair = pairs; pair < pairs + count; pair++) {
        uint32_t contacts = contacts_of(edges[pair->a], edges[pair->b]);
        if (!(contacts & 3) && contacts != 12) continue;
        if (contacts & 1 && pass_through(self, pair->a, edges[pair->b].from)) self->shared[pair->b] = true;
        if (contacts & 2 && pass_through(self, pair->b, edges[pair->a].from)) self->shared[pair->a] = true;
        if (contacts >= 12) add_crossing(self, &edges[pair->a], &edges[pair->b]);
    }
}

static void add_stops(const noder *self, uint32_t number, cl_noding *out) {
    cl_path *path = &out->rings.path;
    cl_point *cells = path->points + path->count, along = self->edges[number].along;
    uint32_t count = 0;
    for (uint32_t i = self->first_stops[number]; i != CL_NONE; i = self->stops.items[i].sibling)
        cells[count++] = self->stops.items[i].cell;
    CL_SORT(cl_point, cells, count, cl_dot(cl_sub(a, b), along) < 0);
    for (uint32_t i = 0; i < count; i++) {
        if (cl_same(cells[i], path->points[path->count - 1])) continue;
        out->joints.items[out->joints.count++] = path->count;
        cl_path_put(path, cells[i], number);
    }
}

static void add_ring(const noder *self, uint32_t first, uint32_t end, cl_noding *out) {
    uint32_t number = first;
    for (uint32_t i = first; i < end; i++)
        if (self->edges[i].from.x < self->edges[number].from.x) number = i;
    self->shared[number] = true;
    cl_path *path = &out->rings.path;
    for (uint32_t left = end - first; left; left--, number = number + 1 < end ? number + 1 : first) {
        out->joints.items[out->joints.count] = path->count;
        out->joints.count += self->shared[number];
        cl_path_put(path, self->edges[number].from, number);
        if (self->first_stops[number] != CL_NONE) add_stops(self, number, out);
    }
    CL_PUSH(self->arena, out->rings.ends, path->count);
}

cl_noding cl_node_rings(cl_arena *arena, const cl_rings *rings) {
    uint32_t count = rings->path.count;
    const cl_point *points = rings->path.points;
    cl_noding out = {.next = cl_rings_next(arena, rings)};
    out.index = cl_index_boxes(arena, cl_edge_boxes(arena, rings, out.next, 0), count);
    edge *edges = CL_NEW(arena, edge, count);
    noder self = {arena,
                  edges,
                  CL_NEW_ZEROED(arena, bool, count),
                  .first_stops = CL_NEW(arena, uint32_t, count),
                  .pair_budget = cl_budget_for(count, 40, 100000000),
                  .stop_budget = cl_budget_for(count, 3, 500000)};
    cl_two extent = {0};
    for (uint32_t i = 0; i < count; i++) {
        edges[i] = (edge){points[i], cl_sub(points[out.next[i]], points[i])};
        extent += cl_two_abs(cl_lanes_of(edges[i].along));
        self.first_stops[i] = CL_NONE;
    }
    cl_allow_crossings(&self.stop_budget, extent[0] + extent[1]);
    CL_RESERVE(arena, self.stops, count);
    cl_visit_box_pairs(&out.index, test_pairs, &self);

    cl_indices near = {0};
    for (uint32_t i = 0; i < self.crossings.count; i++) {
        cl_point cell = self.crossings.items[i];
        cl_find_boxes(&out.index, (cl_box){cell, cell}, arena, &near);
        cl_spend(&self.pair_budget, near.count);
        for (uint32_t k = 0; k < near.count; k++) pass_through(&self, near.items[k], cell);
    }
    cl_path_grow(arena, &out.rings.path, count + self.stops.count);
    CL_RESERVE(arena, out.joints, count + self.stops.count);
    for (uint32_t ring = 0; ring < rings->ends.count; ring++)
        add_ring(&self, cl_ring_start(rings, ring), rings->ends.items[ring], &out);
    return out;
}
