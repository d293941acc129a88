#include "geometry/noding.h"

#include "base/sort.h"
#include "geometry/crowding.h"

static const double HALF_CELL = 0.5 / CL_LATTICE_STEPS;

typedef struct {
    cl_arena *arena;
    const cl_point *points;
    const uint32_t *next;
    bool *shared;
    cl_points crossings;
    cl_points stops;       /* hot cells that edges pass through */
    cl_indices stop_edges; /* and the edge of each */
    cl_budget pair_budget, stop_budget;
} noder;

static inline double cell_slack(cl_point along) { return (fabs(along.x) + fabs(along.z)) * HALF_CELL; }

/* Leads an edge through a cell if it meets it, and tells whether it does. A cell includes its south and
 * west sides. An edge's last point is left to the edge that starts there. */
static bool pass_through(noder *self, uint32_t edge, cl_point cell) {
    cl_point from = self->points[edge], to = self->points[self->next[edge]], along = cl_sub(to, from);
    double side = cl_cross(along, cl_sub(cell, from));
    if (!(fabs(side) < cell_slack(along) || side == (along.x - along.z) * HALF_CELL)) return false;
    if (cl_same(cell, to) || !cl_boxes_meet(cl_box_of(from, to), (cl_box){cell, cell})) return false;
    if (cl_same(cell, from)) return self->shared[edge] = true;
    cl_spend(&self->stop_budget, 1);
    CL_PUSH(self->arena, self->stops, cell);
    CL_PUSH(self->arena, self->stop_edges, edge);
    return true;
}

/* The lattice coordinate nearest to `part / whole` of `span`, with halves rounded up. */
static double exact_share(double span, int64_t part, int64_t whole) {
    int64_t numerator = 2 * (int64_t)(span * CL_LATTICE_STEPS) * part + whole;
    int64_t steps = numerator / (2 * whole) - (numerator % (2 * whole) < 0);
    return (double)steps / CL_LATTICE_STEPS;
}

static void add_crossing(noder *self, cl_point from, cl_point along, double from_side, double to_side) {
    const double to_whole = CL_LATTICE_STEPS * CL_LATTICE_STEPS;
    int64_t part = (int64_t)(fabs(from_side) * to_whole), whole = part + (int64_t)(fabs(to_side) * to_whole);
    cl_spend(&self->stop_budget, 1);
    CL_PUSH(self->arena, self->crossings,
            cl_add(from, (cl_point){exact_share(along.x, part, whole), exact_share(along.z, part, whole)}));
}

static void test_pairs(void *context, const cl_pair *pairs, uint32_t count) {
    noder *self = context;
    const cl_point *points = self->points;
    cl_spend(&self->pair_budget, count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t a = pairs[i].a, b = pairs[i].b, a_next = self->next[a], b_next = self->next[b];
        cl_point a_along = cl_sub(points[a_next], points[a]), b_along = cl_sub(points[b_next], points[b]);
        cl_point apart = cl_sub(points[b], points[a]);
        double skew = cl_cross(a_along, b_along);
        double b_from = cl_cross(a_along, apart), b_to = b_from + skew;
        double a_from = cl_cross(apart, b_along), a_to = a_from - skew;
        if ((fabs(b_from) <= cell_slack(a_along)) & (b != a_next) && pass_through(self, a, points[b]))
            self->shared[b] = true;
        if ((fabs(a_from) <= cell_slack(b_along)) & (a != b_next) && pass_through(self, b, points[a]))
            self->shared[a] = true;
        if ((b_from * b_to < 0) & (a_from * a_to < 0)) add_crossing(self, points[a], a_along, a_from, a_to);
    }
}

static void rebuild(noder *self, const cl_rings *rings, cl_noding *out) {
    cl_groups stops = cl_group_by(self->arena, self->stop_edges.items, self->stops.count, rings->path.count);
    cl_path *path = &out->rings.path;
    cl_path_grow(self->arena, path, rings->path.count + self->stops.count);
    out->shared = CL_NEW(self->arena, bool, path->capacity);
    const cl_point *cells = self->stops.items;
    for (uint32_t edge = 0; edge < rings->path.count; edge++) {
        cl_point from = self->points[edge], along = cl_sub(self->points[self->next[edge]], from);
        out->shared[path->count] = self->shared[edge];
        cl_path_push(self->arena, path, from, edge);
        uint32_t *own = stops.members + stops.starts[edge],
                 count = stops.starts[edge + 1] - stops.starts[edge];
        CL_SORT(uint32_t, own, count, cl_dot(cl_sub(cells[a], cells[b]), along) < 0);
        for (uint32_t i = 0; i < count; i++) {
            if (cl_same(cells[own[i]], path->points[path->count - 1])) continue;
            out->shared[path->count] = true;
            cl_path_push(self->arena, path, cells[own[i]], edge);
        }
        if (self->next[edge] != edge + 1) cl_rings_close(self->arena, &out->rings);
    }
}

cl_noding cl_node_rings(cl_arena *arena, const cl_rings *rings) {
    uint32_t count = rings->path.count;
    cl_noding out = {.next = cl_rings_next(arena, rings)};
    out.index = cl_index_boxes(arena, cl_edge_boxes(arena, rings, out.next, 0), count);
    noder self = {arena,
                  rings->path.points,
                  out.next,
                  CL_NEW_ZEROED(arena, bool, count),
                  .pair_budget = cl_budget_for(count, 40, 100000000),
                  .stop_budget = cl_budget_for(count, 3, 500000)};
    for (uint32_t i = 0; i < count; i++)
        cl_allow_crossings(&self.stop_budget, cl_distance(self.points[i], self.points[out.next[i]]));
    cl_visit_box_pairs(&out.index, test_pairs, &self);

    cl_indices near = {0};
    for (uint32_t i = 0; i < self.crossings.count; i++) {
        cl_point cell = self.crossings.items[i];
        cl_find_boxes(&out.index, (cl_box){cell, cell}, arena, &near);
        cl_spend(&self.pair_budget, near.count);
        for (uint32_t k = 0; k < near.count; k++) pass_through(&self, near.items[k], cell);
    }
    rebuild(&self, rings, &out);
    return out;
}
