/* The noded rings are cut into chains that run from node to node. Winding numbers are carried round each
 * node and along each chain, and the chains between covered and uncovered ground are linked up. */
#include "geometry/union.h"

#include "base/sort.h"
#include "geometry/point_table.h"

/* Chain `c` has the ends 2c, which leaves a node, and 2c + 1, which arrives at one. */
typedef struct {
    cl_point outward;
    /* The winding numbers on either side, less the node's own. Ends that coincide count as one. */
    int32_t clockwise, counter_clockwise;
    uint32_t place; /* in `ends_at.members` */
} chain_end;

typedef struct {
    cl_arena *arena;
    const cl_rings *original;
    const double *rank;
    cl_noding noding;
    const uint32_t *next;
    cl_point_table nodes;
    uint32_t chain_count, *chain_starts, *end_nodes;
    chain_end *ends;
    cl_groups ends_at; /* by node, counter-clockwise from west */
    int32_t *windings; /* just south of west of each node */
    bool *kept;
} graph;

static bool leaves(uint32_t end) { return end % 2 == 0; }

/* A node on each ring's first point from the west gives every connected part a node with open ground to
 * its west. */
static uint32_t mark_nodes(cl_noding *noding) {
    const cl_point *points = noding->rings.path.points;
    uint32_t count = 0;
    for (uint32_t ring = 0, i = 0; ring < noding->rings.ends.count; ring++) {
        uint32_t first = i;
        for (; i < noding->rings.ends.items[ring]; i++) {
            count += noding->shared[i];
            if (points[i].x < points[first].x) first = i;
        }
        count += !noding->shared[first];
        noding->shared[first] = true;
    }
    return count;
}

static void cut_chains(graph *self) {
    cl_path path = self->noding.rings.path;
    uint32_t count = self->chain_count = mark_nodes(&self->noding);
    const bool *is_node = self->noding.shared;
    self->nodes = cl_point_table_for(self->arena, count);
    self->chain_starts = CL_NEW(self->arena, uint32_t, count);
    self->end_nodes = CL_NEW(self->arena, uint32_t, 2 * count);
    self->ends = CL_NEW(self->arena, chain_end, 2 * count);
    for (uint32_t i = 0, chain = 0, ring_chain = 0; i < path.count; i++) {
        if (is_node[i]) {
            uint32_t last = i;
            while (!is_node[self->next[last]]) last = self->next[last];
            self->chain_starts[chain] = i;
            self->end_nodes[2 * chain] = cl_point_number(&self->nodes, path.points[i]);
            self->ends[2 * chain].outward = cl_sub(path.points[self->next[i]], path.points[i]);
            self->ends[2 * chain + 1].outward = cl_sub(path.points[last], path.points[self->next[last]]);
            chain++;
        }
        if (self->next[i] == i + 1) continue;
        for (uint32_t c = ring_chain; c < chain; c++)
            self->end_nodes[2 * c + 1] = self->end_nodes[2 * (c + 1 < chain ? c + 1 : ring_chain)];
        ring_chain = chain;
    }
}

static void order_ends(graph *self) {
    self->ends_at = cl_group_by(self->arena, self->end_nodes, 2 * self->chain_count, self->nodes.count);
    chain_end *ends = self->ends;
    uint32_t *members = self->ends_at.members;
    for (uint32_t node = 0; node < self->nodes.count; node++) {
        uint32_t first = self->ends_at.starts[node], stop = self->ends_at.starts[node + 1];
        CL_SORT(uint32_t, members + first, stop - first,
                cl_direction_precedes(ends[a].outward, ends[b].outward));
        int32_t winding = 0;
        for (uint32_t i = first, same = first; i < stop;) {
            int32_t before = winding;
            do winding += leaves(members[same++]) ? -1 : 1;
            while (same < stop &&
                   !cl_direction_precedes(ends[members[i]].outward, ends[members[same]].outward));
            for (; i < same; i++)
                ends[members[i]] = (chain_end){ends[members[i]].outward, before, winding, i};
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

static double chain_rank(const graph *self, uint32_t chain) {
    return self->rank[self->original->path.tags[self->noding.rings.path.tags[self->chain_starts[chain]]]];
}

static void keep_borders(graph *self) {
    self->kept = CL_NEW_ZEROED(self->arena, bool, self->chain_count);
    for (uint32_t node = 0; node < self->nodes.count; node++)
        for (uint32_t i = self->ends_at.starts[node], best = CL_NONE; i < self->ends_at.starts[node + 1];
             i++) {
            uint32_t end = self->ends_at.members[i], chain = end / 2;
            chain_end own = self->ends[end];
            if (!leaves(end) || self->windings[node] + own.counter_clockwise > 0 ||
                self->windings[node] + own.clockwise <= 0)
                continue;
            if (best != CL_NONE && !cl_direction_precedes(self->ends[2 * best].outward, own.outward)) {
                double lead = chain_rank(self, chain) - chain_rank(self, best);
                if (lead < 0 || (lead == 0 && chain > best)) continue;
                self->kept[best] = false;
            }
            self->kept[best = chain] = true;
        }
}

/* The border that leaves a node next clockwise from the one that arrives. */
static uint32_t following(const graph *self, uint32_t chain) {
    uint32_t node = self->end_nodes[2 * chain + 1], at = self->ends[2 * chain + 1].place;
    for (;;) {
        at = (at > self->ends_at.starts[node] ? at : self->ends_at.starts[node + 1]) - 1;
        uint32_t end = self->ends_at.members[at];
        if (leaves(end) && self->kept[end / 2]) return end / 2;
    }
}

static cl_rings link_borders(const graph *self) {
    cl_path path = self->noding.rings.path;
    cl_rings out = {0};
    cl_path_grow(self->arena, &out.path, path.count);
    bool *linked = CL_NEW_ZEROED(self->arena, bool, self->chain_count);
    for (uint32_t first = 0; first < self->chain_count; first++) {
        if (!self->kept[first] || linked[first]) continue;
        for (uint32_t chain = first; !linked[chain]; chain = following(self, chain)) {
            linked[chain] = true;
            uint32_t i = self->chain_starts[chain];
            do cl_path_push(self->arena, &out.path, path.points[i], path.tags[i]);
            while (!self->noding.shared[i = self->next[i]]);
        }
        cl_rings_close(self->arena, &out);
    }
    return out;
}

cl_rings cl_unite(cl_arena *arena, const cl_rings *rings, const double *rank) {
    graph self = {arena, rings, rank, .noding = cl_node_rings(arena, rings)};
    self.next = cl_rings_next(arena, &self.noding.rings);
    cut_chains(&self);
    order_ends(&self);
    spread_windings(&self);
    keep_borders(&self);
    return link_borders(&self);
}
