#include "plat/kerbs.h"

#include "base/sort.h"
#include "geometry/area_map.h"
#include "geometry/ring.h"

/* Enclosed land that is on average narrower than this is a gap between chords, and counts as road. */
static const double PINHOLE_WIDTH = 5;

/* The cosines of the least turns that make a corner: 8° between two roads, and 35° along one. */
static const double JUNCTION_COSINE = 0.990, BEND_COSINE = 0.819;

/* A corner must still be one when seen from this far along each side. */
static const double CORNER_SIGHT = 150;

typedef struct {
    cl_arena *arena;
    cl_rings rings;
    const cl_border_edge *edges;
    cl_kerbs out;
    cl_kerb *kerbs;
    uint32_t kerb_count;
} layer;

static cl_point point_in_sight(cl_path ring, uint32_t from, bool ahead) {
    uint32_t at = from;
    for (int steps = 0; steps < 16; steps++) {
        at = ahead ? cl_after(at, ring.count) : cl_before(at, ring.count);
        if (cl_distance_squared(ring.points[at], ring.points[from]) >= CORNER_SIGHT * CORNER_SIGHT) break;
    }
    return ring.points[at];
}

static bool turns_left_past(cl_point a, cl_point b, cl_point c, double cosine) {
    cl_point in = cl_sub(b, a), out = cl_sub(c, b);
    double ahead = cl_dot(in, out);
    return cl_cross(in, out) > 0 && ahead * fabs(ahead) < cosine * cosine * cl_dot(in, in) * cl_dot(out, out);
}

static bool is_corner(const layer *self, cl_path ring, uint32_t at) {
    uint32_t before = cl_before(at, ring.count);
    double cosine =
        self->edges[ring.tags[before]].key == self->edges[ring.tags[at]].key ? BEND_COSINE : JUNCTION_COSINE;
    return turns_left_past(ring.points[before], ring.points[at], ring.points[cl_after(at, ring.count)],
                           cosine) &&
           turns_left_past(point_in_sight(ring, at, false), ring.points[at], point_in_sight(ring, at, true),
                           cosine);
}

static bool starts_frontage(const layer *self, cl_path ring, uint32_t at, bool corner) {
    const cl_border_edge *own = &self->edges[ring.tags[at]],
                         *before = &self->edges[ring.tags[cl_before(at, ring.count)]];
    return corner || own->key != before->key || own->right != before->right;
}

static uint32_t westmost(cl_path ring) {
    uint32_t best = 0;
    for (uint32_t i = 1; i < ring.count; i++) {
        bool tied = cl_same(ring.points[i], ring.points[best]);
        if (cl_point_precedes(ring.points[tied ? cl_after(i, ring.count) : i],
                              ring.points[tied ? cl_after(best, ring.count) : best]))
            best = i;
    }
    return best;
}

/* A ring starts with a frontage edge, so that none wraps round its end. */
static void add_ring(layer *self, cl_face *face, cl_path ring, uint32_t at) {
    for (uint32_t i = 0; i < ring.count && !starts_frontage(self, ring, at, is_corner(self, ring, at)); i++)
        at = cl_after(at, ring.count);
    cl_frontage *frontage = NULL;
    for (uint32_t i = 0; i < ring.count; i++, at = cl_after(at, ring.count)) {
        cl_point end = ring.points[cl_after(at, ring.count)];
        const cl_border_edge *edge = &self->edges[ring.tags[at]];
        cl_kerb *kerb = &self->kerbs[self->kerb_count];
        *kerb = (cl_kerb){ring.points[at],
                          edge->from_station,
                          edge->to_station,
                          edge->depth_limit,
                          edge->key,
                          edge->importance,
                          -1,
                          is_corner(self, ring, at)};
        self->out.sources[self->kerb_count++] = ring.tags[at];
        if (kerb->importance < 0) continue;
        if (!frontage || starts_frontage(self, ring, at, kerb->corner)) {
            CL_PUSH(self->arena, self->out.frontages, (cl_frontage){kerb, 0, end, edge->road, edge->right});
            face->frontage_count++;
            frontage = &CL_LAST(self->out.frontages);
        }
        frontage->count++;
        frontage->end = end;
        kerb->frontage = face->frontage_count - 1;
    }
}

typedef struct {
    cl_point west, next;
    uint32_t ring, at;
} ring_start;

static ring_start *order_rings(cl_arena *arena, const cl_rings *rings) {
    ring_start *starts = CL_NEW(arena, ring_start, rings->ends.count);
    for (uint32_t i = 0; i < rings->ends.count; i++) {
        cl_path ring = cl_ring_at(rings, i);
        uint32_t at = westmost(ring);
        starts[i] = (ring_start){ring.points[at], ring.points[cl_after(at, ring.count)], i, at};
    }
    CL_SORT(ring_start, starts, rings->ends.count,
            cl_same(a.west, b.west) ? cl_point_precedes(a.next, b.next) : cl_point_precedes(a.west, b.west));
    return starts;
}

static void add_face(layer *self, const ring_start *shell, const ring_start *starts, const uint32_t *holes,
                     uint32_t hole_count) {
    uint32_t count = hole_count + (shell != NULL), *ends = CL_NEW(self->arena, uint32_t, count);
    cl_face face = {self->kerbs + self->kerb_count, ends, count, shell != NULL, self->out.frontages.count, 0};
    for (uint32_t i = 0; i < count; i++) {
        const ring_start *start = !shell ? &starts[holes[i]] : i ? &starts[holes[i - 1]] : shell;
        add_ring(self, &face, cl_ring_at(&self->rings, start->ring), start->at);
        ends[i] = (uint32_t)(self->kerbs + self->kerb_count - face.kerbs);
    }
    CL_PUSH(self->arena, self->out.faces, face);
}

static void add_faces(layer *self, cl_arena *scratch) {
    uint32_t count = self->rings.ends.count;
    double *areas = CL_NEW(scratch, double, count);
    for (uint32_t i = 0; i < count; i++) {
        cl_path ring = cl_ring_at(&self->rings, i);
        areas[i] = cl_ring_area(ring.points, ring.count);
        if (areas[i] < 0 || 2 * areas[i] >= PINHOLE_WIDTH * cl_ring_length(ring.points, ring.count)) continue;
        areas[i] = 0;
        CL_PUSH(self->arena, self->out.pinholes, i);
    }
    const uint32_t *shells = cl_nest_rings(scratch, &self->rings, areas);
    const ring_start *starts = order_rings(scratch, &self->rings);
    uint32_t *owners = CL_NEW(scratch, uint32_t, count), open_land = count;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t ring = starts[i].ring;
        owners[i] = areas[ring] >= 0 ? CL_NONE : shells[ring] == CL_NONE ? open_land : shells[ring];
    }
    cl_groups holes = cl_group_by(scratch, owners, count, count + 1);
    for (uint32_t i = 0; i <= count; i++) {
        uint32_t owner = i < count ? starts[i].ring : open_land;
        if (owner != open_land && areas[owner] <= 0) continue;
        add_face(self, i < count ? &starts[i] : NULL, starts, holes.members + holes.starts[owner],
                 holes.starts[owner + 1] - holes.starts[owner]);
    }
}

cl_kerbs cl_gather_faces(cl_call *call, const cl_borders *borders) {
    uint32_t count = borders->rings.path.count;
    layer self = {&call->result,
                  borders->rings,
                  borders->edges,
                  {.sources = CL_NEW(&call->result, uint32_t, count)},
                  .kerbs = CL_NEW(&call->result, cl_kerb, count)};
    add_faces(&self, &call->scratch);
    return self.out;
}

static uint64_t hash_kerb(const cl_kerb *kerb, cl_point next) {
    /* Rings may touch at a point, but then they leave it differently. */
    uint64_t heading = (uint64_t)(int64_t)rint(100 * cl_unit(cl_sub(next, kerb->point)).z + 0.37);
    return cl_hash_point(cl_hash_double(heading, kerb->key), kerb->point);
}

cl_id cl_frontage_id(const cl_frontage *edge) {
    return cl_id_of('f', hash_kerb(edge->first, edge->count > 1 ? edge->first[1].point : edge->end));
}

cl_id cl_block_id(const cl_face *block) {
    return cl_id_of('b', hash_kerb(block->kerbs, block->kerbs[1].point));
}
