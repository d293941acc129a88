#include "plat/kept.h"

#include "geometry/ring.h"

#include <stdlib.h>
#include <string.h>

cl_point cl_id_key(cl_id id) {
    uint32_t words[3];
    memcpy(words, id.text, sizeof words);
    return (cl_point){words[0] * 0x1p16 + (words[2] >> 16), words[1] * 0x1p16 + (words[2] & 0xffff)};
}

static cl_box edge_box(const cl_kept_ring *ring, uint32_t i) {
    return cl_box_of(ring->edges[i].point, ring->edges[cl_after(i, ring->count)].point);
}

static bool has_edge_in(const cl_kept_ring *ring, cl_box box) {
    for (uint32_t i = 0; i < ring->count; i++)
        if (cl_boxes_meet(edge_box(ring, i), box)) return true;
    return false;
}

static bool surrounds(const cl_kept_ring *ring, cl_point p) {
    bool inside = false;
    for (uint32_t i = 0; i < ring->count; i++)
        inside ^= cl_passes_east_of(ring->edges[i].point, ring->edges[cl_after(i, ring->count)].point, p);
    return inside;
}

static cl_id face_around(const cl_kept_borders *kept, cl_indices candidates, cl_point p) {
    const cl_kept_ring *innermost = NULL;
    for (uint32_t i = 0; i < candidates.count; i++) {
        const cl_kept_ring *ring = &kept->rings.items[candidates.items[i]];
        if (ring->is_shell && (!innermost || ring->box.low.x > innermost->box.low.x) && surrounds(ring, p))
            innermost = ring;
    }
    return innermost ? innermost->face : (cl_id){{0}};
}

cl_indices cl_rings_of_faces_in(cl_arena *arena, const cl_kept_borders *kept, cl_box box, cl_box sight) {
    cl_indices near = {0}, holes = {0}, found = {0};
    for (uint32_t i = 0; i < kept->rings.count; i++) {
        const cl_kept_ring *ring = &kept->rings.items[i];
        if (cl_boxes_meet(ring->box, box)) CL_PUSH(arena, near, i);
        else if (!ring->is_shell && (ring->face.text[0] || cl_boxes_meet(ring->box, sight)))
            CL_PUSH(arena, holes, i);
    }
    cl_point_table faces = cl_point_table_for(arena, near.count + 1);
    for (uint32_t i = 0; i < near.count; i++)
        if (has_edge_in(&kept->rings.items[near.items[i]], box))
            cl_point_number(&faces, cl_id_key(kept->rings.items[near.items[i]].face));
    if (!faces.count) cl_point_number(&faces, cl_id_key(face_around(kept, near, box.low)));

    /* A shell's box holds those of its holes, so only holes can belong and yet be far from the box. */
    for (uint32_t n = 0, h = 0; n < near.count || h < holes.count;) {
        uint32_t ring = h == holes.count || (n < near.count && near.items[n] < holes.items[h])
                            ? near.items[n++]
                            : holes.items[h++];
        if (cl_has_point(&faces, cl_id_key(kept->rings.items[ring].face))) CL_PUSH(arena, found, ring);
    }
    return found;
}

typedef struct {
    cl_points from, to;
    CL_ARRAY(cl_border_edge) edges;
} loose_edges;

static void add_loose(cl_arena *arena, loose_edges *loose, cl_point from, cl_point to, cl_border_edge edge) {
    CL_PUSH(arena, loose->from, from);
    CL_PUSH(arena, loose->to, to);
    CL_PUSH(arena, loose->edges, edge);
}

/* Where rings touch, each keeps to its own land by turning furthest left. */
static uint32_t following(const loose_edges *loose, cl_groups leaving, uint32_t vertex, uint32_t edge) {
    cl_point at = loose->to.items[edge], heading = cl_sub(at, loose->from.items[edge]);
    uint32_t best = CL_NONE;
    for (uint32_t i = leaving.starts[vertex]; i < leaving.starts[vertex + 1]; i++) {
        uint32_t next = leaving.members[i];
        if (best == CL_NONE ||
            cl_is_further_left(heading, cl_sub(loose->to.items[next], at), cl_sub(loose->to.items[best], at)))
            best = next;
    }
    return best;
}

static cl_rings link_up(cl_arena *arena, const loose_edges *loose) {
    uint32_t count = loose->edges.count, *starts = CL_NEW(arena, uint32_t, count);
    cl_point_table vertices = cl_point_table_for(arena, count + 1);
    for (uint32_t i = 0; i < count; i++) starts[i] = cl_point_number(&vertices, loose->from.items[i]);
    cl_groups leaving = cl_group_by(arena, starts, count, count + 1);
    bool *linked = CL_NEW_ZEROED(arena, bool, count);
    cl_rings rings = {0};
    cl_path_grow(arena, &rings.path, count);
    for (uint32_t first = 0; first < count; first++) {
        for (uint32_t edge = first; !linked[edge];) {
            linked[edge] = true;
            cl_path_push(arena, &rings.path, loose->from.items[edge], edge);
            bool runs_on = edge + 1 < count && cl_same(loose->to.items[edge], loose->from.items[edge + 1]);
            edge = following(loose, leaving,
                             runs_on ? starts[edge + 1] : cl_point_number(&vertices, loose->to.items[edge]),
                             edge);
            if (edge == CL_NONE) cl_fail("an edit's kerbs do not meet those around it");
        }
        cl_rings_close(arena, &rings);
    }
    return rings;
}

cl_borders cl_splice_borders(cl_arena *arena, const cl_kept_borders *kept, cl_indices rings,
                             const cl_borders *fresh, cl_box box) {
    loose_edges loose = {0};
    uint32_t most = fresh->rings.path.count;
    for (uint32_t r = 0; r < rings.count; r++) most += kept->rings.items[rings.items[r]].count;
    CL_RESERVE(arena, loose.from, most);
    CL_RESERVE(arena, loose.to, most);
    CL_RESERVE(arena, loose.edges, most);
    for (uint32_t r = 0; r < rings.count; r++) {
        const cl_kept_ring *ring = &kept->rings.items[rings.items[r]];
        for (uint32_t i = 0; i < ring->count; i++)
            if (!cl_boxes_meet(edge_box(ring, i), box))
                add_loose(arena, &loose, ring->edges[i].point, ring->edges[cl_after(i, ring->count)].point,
                          ring->edges[i].edge);
    }
    for (uint32_t r = 0; r < fresh->rings.ends.count; r++) {
        cl_path ring = cl_ring_at(&fresh->rings, r);
        for (uint32_t i = 0; i < ring.count; i++) {
            cl_point from = ring.points[i], to = ring.points[cl_after(i, ring.count)];
            if (cl_boxes_meet(cl_box_of(from, to), box))
                add_loose(arena, &loose, from, to, fresh->edges[ring.tags[i]]);
        }
    }
    return (cl_borders){link_up(arena, &loose), loose.edges.items};
}

cl_kept_ring *cl_keep_ring(cl_kept_borders *kept, uint32_t count) {
    CL_PUSH(&kept->arena, kept->rings, (cl_kept_ring){.box = CL_EMPTY_BOX, .count = count});
    CL_LAST(kept->rings).edges = cl_alloc_alone(count * sizeof(cl_kept_edge));
    return &CL_LAST(kept->rings);
}

void cl_drop_rings(cl_kept_borders *kept, cl_indices rings) {
    for (uint32_t i = rings.count; i-- > 0;) {
        free(kept->rings.items[rings.items[i]].edges);
        kept->rings.items[rings.items[i]] = kept->rings.items[--kept->rings.count];
    }
}

void cl_forget_borders(cl_kept_borders *kept) {
    for (uint32_t i = 0; i < kept->rings.count; i++) free(kept->rings.items[i].edges);
    cl_release(&kept->arena);
    *kept = (cl_kept_borders){0};
}
