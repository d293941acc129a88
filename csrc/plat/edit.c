#include "plat/edit.h"

#include "geometry/noding.h"
#include "plat/columns.h"
#include "plat/shakes.h"

/* A change of kerb reaches no lot more than this many cells away. */
enum { CELLS_OF_INFLUENCE = 2 };

cl_kept_borders *cl_instance_borders(cl_call *call) {
    (void)call;
    static cl_kept_borders kept;
    return &kept;
}

const cl_column *cl_boxes_of_edit(cl_call *call, const cl_box *edited) {
    /* An edit changes its own corridor and the caps that it covers, and bends the edges that those cross. */
    double step = 4 * CL_TOUCH_DISTANCE + CL_LONGEST_EDGE;
    cl_edit_boxes *boxes = CL_NEW(&call->result, cl_edit_boxes, 1);
    *boxes = (cl_edit_boxes){cl_box_grown(*edited, step), cl_box_grown(*edited, 2 * step)};
    const cl_column table[] = {{"boxes", CL_F64, boxes, sizeof *boxes / sizeof(double)}};
    return CL_TABLE(call, table);
}

/* A ridge, then a wedge or a through lot, then the rows on either side of the next anchor. */
static double reach_of_influence(const cl_site *site) {
    double reach = 0;
    for (uint32_t i = 0; i < site->rule_count; i++)
        reach = cl_max(reach, 6 * site->rules[i].depth + 3 * site->rules[i].period);
    return reach + CL_LONGEST_EDGE;
}

static cl_id id_of_face(const cl_face *face) { return face->is_block ? cl_block_id(face) : (cl_id){{0}}; }

static uint64_t fingerprint_of(const cl_kerb *kerb, cl_point next, uint64_t labels) {
    const double numbers[] = {
        kerb->point.x,    kerb->point.z,     next.x,    next.z,           kerb->from_station,
        kerb->to_station, kerb->depth_limit, kerb->key, kerb->importance, kerb->corner};
    /* Summed, so that the hashes need not wait for each other. */
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) labels += cl_hash_double(i, numbers[i]);
    return labels;
}

static void keep_face(cl_kept_borders *kept, const cl_kerbs *all, const cl_face *face,
                      const cl_borders *borders) {
    cl_id id = id_of_face(face);
    uint64_t face_hash = cl_hash_point(0, cl_id_key(id)), labels = face_hash;
    double frontage = -1;
    for (uint32_t r = 0, start = 0; r < face->ring_count; start = face->ring_ends[r++]) {
        const cl_kerb *kerbs = face->kerbs + start;
        cl_kept_ring *ring = cl_keep_ring(kept, face->ring_ends[r] - start);
        ring->face = id;
        ring->is_shell = face->is_block && r == 0;
        for (uint32_t i = 0; i < ring->count; i++) {
            if (kerbs[i].frontage != frontage) {
                frontage = kerbs[i].frontage;
                labels = frontage < 0
                             ? face_hash
                             : cl_hash_point(
                                   face_hash,
                                   cl_id_key(cl_frontage_id(
                                       &all->frontages.items[face->first_frontage + (uint32_t)frontage])));
            }
            cl_border_edge edge = borders->edges[all->sources[&kerbs[i] - all->faces.items->kerbs]];
            ring->edges[i] =
                (cl_kept_edge){kerbs[i].point, edge,
                               fingerprint_of(&kerbs[i], kerbs[cl_after(i, ring->count)].point, labels)};
            ring->box = cl_box_with(ring->box, kerbs[i].point);
        }
    }
}

/* A pinhole has no lots, but a later edit may open it. */
static void keep_pinhole(cl_kept_borders *kept, cl_path path, const cl_borders *borders) {
    cl_kept_ring *ring = cl_keep_ring(kept, path.count);
    ring->face = cl_id_of('x', cl_hash_point(0, path.points[0]));
    ring->is_shell = true;
    for (uint32_t i = 0; i < path.count; i++) {
        ring->edges[i] = (cl_kept_edge){path.points[i], borders->edges[path.tags[i]], 0};
        ring->box = cl_box_with(ring->box, path.points[i]);
    }
}

/* Where the border differs between before and after. */
typedef struct {
    cl_box rezoned; /* every edge here counts as changed */
    cl_cells cells;
    cl_point_table faces;
    cl_ids face_ids;
} difference;

static uint32_t count_edges(const cl_kept_borders *kept, cl_indices rings) {
    uint32_t count = 0;
    for (uint32_t r = 0; r < rings.count; r++) count += kept->rings.items[rings.items[r]].count;
    return count;
}

/* Adds the edges of `rings` that `others` lacks. */
static void add_difference(cl_call *call, const cl_kept_borders *kept, cl_indices rings, cl_indices others,
                           difference *out) {
    cl_point_table known = cl_point_table_for(&call->scratch, count_edges(kept, others));
    for (uint32_t r = 0; r < others.count; r++) {
        const cl_kept_ring *ring = &kept->rings.items[others.items[r]];
        for (uint32_t i = 0; i < ring->count; i++)
            cl_point_number(&known, cl_hash_key(ring->edges[i].fingerprint));
    }
    for (uint32_t r = 0; r < rings.count; r++) {
        const cl_kept_ring *ring = &kept->rings.items[rings.items[r]];
        bool differs = false;
        for (uint32_t i = 0; i < ring->count; i++) {
            cl_point at = ring->edges[i].point;
            if (cl_has_point(&known, cl_hash_key(ring->edges[i].fingerprint)) &&
                !cl_boxes_meet(out->rezoned, (cl_box){at, at}))
                continue;
            cl_point_number(&out->cells.table, cl_cell_of(&out->cells, at));
            differs = true;
        }
        if (differs && cl_point_number(&out->faces, cl_id_key(ring->face)) == out->face_ids.count)
            CL_PUSH(&call->result, out->face_ids, ring->face);
    }
}

/* The faces that an edit touches, as they become. */
typedef struct {
    cl_kerbs kerbs;
    cl_indices old, added; /* rings, both still kept */
    difference changed;
    cl_cells stale, worked; /* where lots may have changed, and what those lots depend on */
} revision;

static revision revise(cl_call *call, cl_kept_borders *kept, const cl_borders *fresh, cl_box box,
                       cl_box sight, difference blank) {
    cl_arena *scratch = &call->scratch;
    revision self = {.old = cl_rings_of_faces_in(scratch, kept, box, sight)};
    cl_borders borders = cl_splice_borders(scratch, kept, self.old, fresh, box);
    self.kerbs = cl_gather_faces(call, &borders);
    uint32_t first_new = kept->rings.count;
    for (uint32_t i = 0; i < self.kerbs.faces.count; i++)
        keep_face(kept, &self.kerbs, &self.kerbs.faces.items[i], &borders);
    for (uint32_t i = 0; i < self.kerbs.pinholes.count; i++)
        keep_pinhole(kept, cl_ring_at(&borders.rings, self.kerbs.pinholes.items[i]), &borders);
    for (uint32_t i = first_new; i < kept->rings.count; i++) CL_PUSH(scratch, self.added, i);

    uint32_t edges = count_edges(kept, self.old) + count_edges(kept, self.added);
    self.changed = (difference){blank.rezoned,
                                {blank.cells.size, cl_point_table_for(scratch, edges)},
                                .faces = cl_point_table_for(scratch, self.old.count + self.added.count)};
    add_difference(call, kept, self.old, self.added, &self.changed);
    add_difference(call, kept, self.added, self.old, &self.changed);
    self.stale = cl_cells_grown(&call->result, &self.changed.cells, CELLS_OF_INFLUENCE);
    self.worked = cl_cells_grown(scratch, &self.stale, CELLS_OF_INFLUENCE);
    return self;
}

/* Far rings of the open land are left out, unless the change turns out to reach them. */
static revision revise_within_sight(cl_call *call, cl_kept_borders *kept, const cl_borders *fresh, cl_box box,
                                    difference blank) {
    for (cl_box sight = cl_box_grown(box, (2 * CELLS_OF_INFLUENCE + 1) * blank.cells.size);;) {
        revision attempt = revise(call, kept, fresh, box, sight, blank);
        cl_box wider = sight;
        for (uint32_t i = 0; i < attempt.worked.table.count; i++) {
            cl_point corner = cl_scale(attempt.worked.table.points[i], blank.cells.size);
            wider = cl_box_with(cl_box_with(wider, corner),
                                cl_add(corner, (cl_point){blank.cells.size, blank.cells.size}));
        }
        bool saw_enough = true;
        for (uint32_t i = 0; i < kept->rings.count - attempt.added.count; i++) {
            const cl_kept_ring *ring = &kept->rings.items[i];
            saw_enough &=
                ring->face.text[0] || cl_boxes_meet(ring->box, sight) || !cl_boxes_meet(ring->box, wider);
        }
        cl_drop_rings(kept, saw_enough ? attempt.old : attempt.added);
        if (saw_enough) return attempt;
        sight = wider;
    }
}

const cl_column *cl_edit(cl_call *call, cl_kept_borders *kept, const cl_roads *roads, const double *keys,
                         cl_site *site, const cl_edit_boxes *boxes, bool rezoned) {
    cl_arena *scratch = &call->scratch;
    cl_centrelines lines = cl_trace_centrelines(scratch, roads, keys);
    cl_refuse_shaky_roads(scratch, lines);
    cl_junctions junctions = cl_find_junctions(scratch, lines);
    cl_borders fresh = cl_find_borders(scratch, lines, &junctions, boxes->needed);
    difference blank = {rezoned ? cl_box_grown(boxes->changed, CL_ZONE_INSET) : CL_EMPTY_BOX,
                        .cells.size = cl_max(kept->influence, reach_of_influence(site)) / CELLS_OF_INFLUENCE};
    kept->influence = reach_of_influence(site);
    revision *revised = CL_NEW(&call->result, revision, 1);
    *revised = revise_within_sight(call, kept, &fresh, boxes->changed, blank);
    const cl_kerbs kerbs = revised->kerbs;

    cl_lots lots = cl_no_lots(call, kerbs.frontages.count, 0);
    lots.window = &revised->worked;
    cl_ids block_ids = {0}, frontage_ids = {0};
    for (uint32_t i = 0; i < kerbs.faces.count; i++) {
        const cl_face *face = &kerbs.faces.items[i];
        CL_PUSH(&call->result, block_ids, id_of_face(face));
        if (cl_has_point(&revised->changed.faces, cl_id_key(CL_LAST(block_ids))))
            cl_add_lots(call, site, face, face->is_block ? i : CL_NONE, &lots);
    }
    for (uint32_t i = 0; i < kerbs.frontages.count; i++)
        CL_PUSH(&call->result, frontage_ids, cl_frontage_id(&kerbs.frontages.items[i]));

    const cl_column own[] = {CL_COLUMN("blockIds", CL_U8, block_ids),
                             CL_COLUMN("frontageIds", CL_U8, frontage_ids),
                             CL_COLUMN("faceIds", CL_U8, revised->changed.face_ids),
                             {"cells", CL_F64, revised->stale.table.points, 2 * revised->stale.table.count},
                             {"cellSize", CL_F64, &revised->stale.size, 1}};
    cl_columns out = {0};
    for (size_t i = 0; i < sizeof own / sizeof *own; i++) CL_PUSH(&call->result, out, own[i]);
    cl_add_lot_columns(call, &out, &lots);
    return cl_table(call, out.items, out.count);
}
