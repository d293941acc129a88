/* The noded rings are cut into chains that run from node to node. Winding numbers are carried round each
 * node and along each chain, and the chains between covered and uncovered ground are linked up. */
#include "geometry/union.h"

#include "base/sort.h"
#include "geometry/point_table.h"

/* Chain `c` has the ends 2c, which leaves a node, and 2c + 1, which arrives at one. */
typedef struct {
    double bearing; /* of its way out of the node */
    /* The winding numbers on either side, less the node's own. Ends that coincide count as one. */
    int32_t clockwise, counter_clockwise;
} chain_end;

typedef struct {
    cl_arena *arena;
    const cl_rings *original;
    const double *rank;
    cl_noding noding; /* each chain starts at one of its joints */
    cl_point_table nodes;
    uint32_t *end_nodes;
    chain_end *ends;
    cl_groups ends_at; /* by node, counter-clockwise from west */
    int32_t *windings; /* just south of west of each node */
    bool *kept;
} graph;

static bool leaves(uint32_t end) { return end % 2 == 0; }

static uint32_t end_of_chain(const cl_noding *noding, uint32_t chain) {
    return chain + 1 < noding->joints.count ? noding->joints.items[chain + 1] : noding->rings.path.count;
}

/* A node on each ring's westmost point gives every connected part one with open ground to its west. */
static void cut_chains(graph *self) {
    const cl_noding *noding = &self->noding;
    const cl_point *points = noding->rings.path.points;
    uint32_t count = noding->joints.count,
             *end_nodes = self->end_nodes = CL_NEW(self->arena, uint32_t, 2 * count);
    chain_end *ends = self->ends = CL_NEW(self->arena, chain_end, 2 * count);
    self->nodes = cl_point_table_for(self->arena, count);
    for (uint32_t chain = 0; chain < count; chain++)
        end_nodes[2 * chain] = cl_point_number(&self->nodes, points[noding->joints.items[chain]]);
    for (uint32_t chain = 0, ring = 0, ring_chain = 0; chain < count; chain++) {
        uint32_t first = noding->joints.items[chain], last = end_of_chain(noding, chain) - 1;
        bool closes = last + 1 == noding->rings.ends.items[ring];
        uint32_t next = closes ? ring_chain : chain + 1;
        cl_point goal = points[noding->joints.items[next]];
        end_nodes[2 * chain + 1] = end_nodes[2 * next];
        ends[2 * chain].bearing = cl_bearing(cl_sub(first < last ? points[first + 1] : goal, points[first]));
        ends[2 * chain + 1].bearing = cl_bearing(cl_sub(points[last], goal));
        ring += closes;
        ring_chain = closes ? chain + 1 : ring_chain;
    }
}

static void order_ends(graph *self) {
    self->ends_at =
        cl_group_by(self->arena, self->end_nodes, 2 * self->noding.joints.count, self->nodes.count);
    chain_end *ends = self->ends;
    for (uint32_t node = 0; node < self->nodes.count; node++) {
        uint32_t *members = self->ends_at.members + self->ends_at.starts[node],
                 count = self->ends_at.starts[node + 1] - self->ends_at.starts[node];
        CL_SORT(uint32_t, members, count, ends[a].bearing < ends[b].bearing);
        int32_t winding = 0;
        for (uint32_t i = 0, same = 0; i < count;) {
            int32_t before = winding;
            do winding += leaves(members[same++]) ? -1 : 1;
            while (same < count && ends[members[i]].bearing == ends[members[same]].bearing);
            for (; i < same; i++) ends[members[i]] = (chain_end){ends[members[i]].bearing, before, winding};
        }
    }
}

/* Snapping sweeps no edge over a point that it does not touch, so the original edges give the answer. */
static int32_t winding_west_of(graph *self, cl_point p, cl_indices *near) {
    cl_find_boxes(&self->noding.index, (cl_box){{-INFINITY, p.z}, p}, self->arena, near);
    int32_t winding = 0;
    for (uint32_t i = 0; i < near->count; i++) {
        cl_point from = self->original->path.points[near->items[i]],
                 to = self->original->path.points[self->noding.next[near->items[i]]];
        if ((from.z > p.z) == (to.z > p.z)) continue;
        double side = cl_turn(from, to, p);
        winding += to.z > from.z ? side < 0 : -(side > 0);
    }
    return winding;
}

static void spread_windings(graph *self) {
    uint32_t count = self->nodes.count, *queue = CL_NEW(self->arena, uint32_t, count);
    bool *seen = CL_NEW_ZEROED(self->arena, bool, count);
    int32_t *windings = self->windings = CL_NEW_ZEROED(self->arena, int32_t, count);
    cl_indices near = {0};
    for (uint32_t seed = 0; seed < count; seed++) {
        if (seen[seed]) continue;
        uint32_t queued = 1, westmost = queue[0] = seed;
        seen[seed] = true;
        for (uint32_t done = 0; done < queued; done++) {
            uint32_t node = queue[done];
            if (self->nodes.points[node].x < self->nodes.points[westmost].x) westmost = node;
            for (uint32_t i = self->ends_at.starts[node]; i < self->ends_at.starts[node + 1]; i++) {
                uint32_t end = self->ends_at.members[i], other = self->end_nodes[end ^ 1];
                if (seen[other]) continue;
                seen[other] = true;
                windings[other] =
                    windings[node] + self->ends[end].clockwise - self->ends[end ^ 1].counter_clockwise;
                queue[queued++] = other;
            }
        }
        int32_t shift = winding_west_of(self, self->nodes.points[westmost], &near) - windings[westmost];
        for (uint32_t i = 0; i < queued; i++) windings[queue[i]] += shift;
    }
}

/* Of two chains that coincide. */
static bool outranks(const graph *self, uint32_t a, uint32_t b) {
    const uint32_t *sources = self->noding.rings.path.tags, *tags = self->original->path.tags;
    uint32_t a_edge = sources[self->noding.joints.items[a]], b_edge = sources[self->noding.joints.items[b]];
    double lead = self->rank[tags[a_edge]] - self->rank[tags[b_edge]];
    return lead != 0 ? lead > 0 : a_edge < b_edge;
}

static void keep_borders(graph *self) {
    self->kept = CL_NEW(self->arena, bool, self->noding.joints.count);
    for (uint32_t chain = 0; chain < self->noding.joints.count; chain++) {
        int32_t winding = self->windings[self->end_nodes[2 * chain]];
        chain_end own = self->ends[2 * chain];
        self->kept[chain] = (winding + own.counter_clockwise <= 0) & (winding + own.clockwise > 0);
    }
}

static bool starts_border(const graph *self, uint32_t end) { return leaves(end) & self->kept[end / 2]; }

/* The border that leaves a node next clockwise from the one that arrives. The copies that it outranks are
 * no longer kept. */
static uint32_t following(graph *self, uint32_t chain) {
    uint32_t node = self->end_nodes[2 * chain + 1];
    const uint32_t *members = self->ends_at.members + self->ends_at.starts[node];
    uint32_t count = self->ends_at.starts[node + 1] - self->ends_at.starts[node], at = 0;
    while (members[at] != 2 * chain + 1) at++;
    do at = cl_before(at, count);
    while (!starts_border(self, members[at]));
    uint32_t best = members[at] / 2;
    for (; at && self->ends[members[at - 1]].bearing == self->ends[2 * best].bearing; at--) {
        if (!starts_border(self, members[at - 1])) continue;
        uint32_t copy = members[at - 1] / 2;
        bool wins = outranks(self, copy, best);
        self->kept[wins ? best : copy] = false;
        best = wins ? copy : best;
    }
    return best;
}

static cl_rings link_borders(graph *self) {
    const cl_noding *noding = &self->noding;
    cl_path path = noding->rings.path;
    cl_rings out = {0};
    cl_path_grow(self->arena, &out.path, path.count);
    bool *linked = CL_NEW_ZEROED(self->arena, bool, noding->joints.count);
    for (uint32_t seed = 0; seed < noding->joints.count; seed++) {
        if (!self->kept[seed] || linked[seed]) continue;
        for (uint32_t chain = following(self, seed); !linked[chain]; chain = following(self, chain)) {
            linked[chain] = true;
            for (uint32_t i = noding->joints.items[chain], end = end_of_chain(noding, chain); i < end; i++)
                cl_path_put(&out.path, path.points[i], path.tags[i]);
        }
        cl_rings_close(self->arena, &out);
    }
    return out;
}

cl_rings cl_unite(cl_arena *arena, const cl_rings *rings, const double *rank) {
    graph self = {arena, rings, rank, .noding = cl_node_rings(arena, rings)};
    cut_chains(&self);
    order_ends(&self);
    spread_windings(&self);
    keep_borders(&self);
    return link_borders(&self);
}
