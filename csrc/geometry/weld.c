#include "geometry/weld.h"

#include "base/sort.h"
#include "geometry/box_index.h"

/* A vertex that lies on another edge. */
typedef struct {
    uint32_t edge, vertex;
    double along;
} stop;

/* A part of an edge, in the list of those that leave one vertex. */
typedef struct {
    uint32_t to, tag, sibling;
} link;

typedef struct {
    cl_arena *arena;
    cl_path path;
    const uint32_t *next;
    double tolerance_squared;
    uint32_t *vertices; /* sets of points that count as one */
    CL_ARRAY(stop) stops;
    CL_ARRAY(link) links;
    uint32_t *first_links;
} welder;

static inline void test_vertex(welder *self, uint32_t edge, uint32_t vertex) {
    cl_point from = self->path.points[edge], along = cl_sub(self->path.points[self->next[edge]], from);
    cl_point offset = cl_sub(self->path.points[vertex], from);
    double side = cl_cross(along, offset), ahead = cl_dot(along, offset), squared = cl_dot(along, along);
    if (side * side > self->tolerance_squared * squared) return;
    if (cl_dot(offset, offset) <= self->tolerance_squared) cl_join_sets(self->vertices, edge, vertex);
    else if (ahead > 0 && ahead < squared && cl_distance_squared(offset, along) > self->tolerance_squared)
        CL_PUSH(self->arena, self->stops, (stop){edge, vertex, ahead});
}

static void test_pairs(void *context, const cl_pair *pairs, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        test_vertex(context, pairs[i].a, pairs[i].b);
        test_vertex(context, pairs[i].b, pairs[i].a);
    }
}

/* Each set of points moves to its westmost, so that the result does not depend on the rings' order. */
static void place_vertices(welder *self) {
    cl_point *points = CL_NEW(self->arena, cl_point, self->path.count);
    for (uint32_t i = 0; i < self->path.count; i++) {
        uint32_t vertex = cl_set_of(self->vertices, i);
        if (vertex == i || cl_point_precedes(self->path.points[i], points[vertex]))
            points[vertex] = self->path.points[i];
    }
    self->path.points = points;
}

static void add_or_cancel(welder *self, uint32_t from, uint32_t to, uint32_t tag) {
    if (from == to) return;
    link *links = self->links.items;
    for (uint32_t *at = &self->first_links[to]; *at != CL_NONE; at = &links[*at].sibling)
        if (links[*at].to == from) {
            *at = links[*at].sibling;
            return;
        }
    links[self->links.count] = (link){to, tag, self->first_links[from]};
    self->first_links[from] = self->links.count++;
}

static void link_edges(welder *self) {
    CL_SORT(stop, self->stops.items, self->stops.count,
            a.edge != b.edge     ? a.edge < b.edge
            : a.along != b.along ? a.along < b.along
                                 : a.vertex < b.vertex);
    CL_RESERVE(self->arena, self->links, self->path.count + self->stops.count);
    self->first_links = CL_NEW(self->arena, uint32_t, self->path.count);
    for (uint32_t i = 0; i < self->path.count; i++) self->first_links[i] = CL_NONE;
    for (uint32_t edge = 0, i = 0; edge < self->path.count; edge++) {
        uint32_t from = cl_set_of(self->vertices, edge);
        for (; i < self->stops.count && self->stops.items[i].edge == edge; i++) {
            uint32_t to = cl_set_of(self->vertices, self->stops.items[i].vertex);
            add_or_cancel(self, from, to, self->path.tags[edge]);
            from = to;
        }
        add_or_cancel(self, from, cl_set_of(self->vertices, self->next[edge]), self->path.tags[edge]);
    }
}

/* Removes and returns the link that turns furthest left at `vertex`, arriving from `previous`. */
static link take_link(welder *self, uint32_t previous, uint32_t vertex) {
    link *links = self->links.items;
    uint32_t *best = &self->first_links[vertex];
    const cl_point *points = self->path.points;
    for (uint32_t *at = &links[*best].sibling; *at != CL_NONE && previous != CL_NONE;
         at = &links[*at].sibling) {
        cl_point here = points[vertex];
        if (cl_is_further_left(cl_sub(here, points[previous]), cl_sub(points[links[*at].to], here),
                               cl_sub(points[links[*best].to], here)))
            best = at;
    }
    link taken = links[*best];
    *best = taken.sibling;
    return taken;
}

/* As many links leave each vertex as reach it, so every walk comes back to a vertex of its own. */
static cl_rings trace(welder *self) {
    cl_rings out = {0};
    cl_path_grow(self->arena, &out.path, self->links.count);
    uint32_t *walked = CL_NEW(self->arena, uint32_t, self->path.count),
             *tags = CL_NEW(self->arena, uint32_t, self->path.count);
    bool *on_walk = CL_NEW_ZEROED(self->arena, bool, self->path.count);
    for (uint32_t first = 0; first < self->path.count; first++)
        for (uint32_t vertex = first, previous = CL_NONE, depth = 0; self->first_links[vertex] != CL_NONE;) {
            link taken = take_link(self, previous, vertex);
            on_walk[vertex] = true;
            tags[depth] = taken.tag;
            walked[depth++] = previous = vertex;
            vertex = taken.to;
            if (!on_walk[vertex]) continue;
            uint32_t end = depth;
            do on_walk[walked[--depth]] = false;
            while (walked[depth] != vertex);
            for (uint32_t i = depth; i < end; i++)
                cl_path_push(self->arena, &out.path, self->path.points[walked[i]], tags[i]);
            cl_rings_close(self->arena, &out);
        }
    return out;
}

cl_rings cl_weld(cl_arena *arena, const cl_rings *rings, double tolerance) {
    uint32_t count = rings->path.count;
    welder self = {arena, rings->path, cl_rings_next(arena, rings), tolerance * tolerance,
                   .vertices = cl_sets(arena, count)};
    cl_box_index index = cl_index_boxes(arena, cl_edge_boxes(arena, rings, self.next, tolerance), count);
    cl_visit_box_pairs(&index, test_pairs, &self);
    place_vertices(&self);
    link_edges(&self);
    return trace(&self);
}
