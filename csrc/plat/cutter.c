#include "plat/cutter.h"

#include "geometry/ring.h"
#include "geometry/weld.h"
#include "plat/slices.h"

/* A hole of less than this, in cm², is rounding; one that is on average narrower than this is a sliver. */
static const double HAIR_AREA = 30, WIDEST_SLIVER = 300;

static void reject(cl_cutter *self, cl_path ring) {
    cl_path_append(self->land.arena, &self->rejects.path, ring);
    cl_rings_close(self->land.arena, &self->rejects);
}

/* Tells whether the polygon is a lot. */
static bool add_polygon(cl_cutter *self, cl_path polygon, const cl_lot_rules *rules, bool sliced) {
    if (!cl_is_lot(&self->land, polygon, rules->least_area)) return false;
    self->area_used += sliced
                           ? cl_add_slices(self->parcels, &self->land, self->block, &self->spacing, polygon)
                           : cl_add_parcel(self->parcels, &self->land, self->block, &polygon, CL_KNOWN_LOT);
    return true;
}

/* A kink in a kerb can leave a sliver that belongs to nobody. A lot that surrounds one may have it. */
static bool is_empty_sliver(const cl_land *land, cl_path hole, double area) {
    if (2 * area > WIDEST_SLIVER * cl_ring_length(hole.points, hole.count)) return false;
    if (cl_area_edges_near(&land->site->walls, cl_ring_box(hole.points, hole.count)).count) return false;
    for (uint32_t i = 0; i < hole.count; i++)
        if (cl_is_kerb_edge(hole.tags[i])) return false;
    for (uint32_t i = 0; i < land->ring_count; i++)
        if (cl_ring_contains(hole.points, hole.count, land->segments.items[land->rings[i].first].start))
            return false;
    return true;
}

/* Where outlines touch, they are welded first. */
void cl_add_outlines(cl_cutter *self, const cl_rings *outlines, const cl_lot_rules *rules, bool sliced) {
    if (outlines->ends.count == 1 && add_polygon(self, outlines->path, rules, sliced)) return;
    cl_rings rings = cl_weld(self->land.arena, outlines, 2 * CL_HAIR);
    bool has_hole = false;
    for (uint32_t i = 0; i < rings.ends.count; i++) {
        cl_path ring = cl_ring_at(&rings, i);
        double area = cl_ring_area(ring.points, ring.count);
        has_hole |= area < -HAIR_AREA && !is_empty_sliver(&self->land, ring, -area);
    }
    /* A lot may have no hole. Several outlines that close round something can each be a lot by itself. */
    bool is_lost = has_hole && outlines->ends.count == 1;
    if (has_hole && !is_lost) rings = *outlines;
    for (uint32_t i = 0; i < rings.ends.count; i++) {
        cl_path ring = cl_ring_at(&rings, i);
        if (is_lost || !add_polygon(self, ring, rules, sliced)) reject(self, ring);
    }
}

void cl_pass_taken_land(cl_cutter *self) {
    if (!self->wants_yards) return;
    cl_path_reserve(self->land.arena, &self->remainder.path, self->rear.count);
    cl_path way = self->rear, path = self->remainder.path;
    uint32_t floor = cl_ring_start(&self->remainder, self->remainder.ends.count);
    /* Neighbours go down and back up the line between them, which need not be kept. */
    bool turns_back = path.count > floor + 1 && way.count > 1 &&
                      cl_same(path.points[path.count - 1], way.points[0]) &&
                      cl_is_flat(path.points[path.count - 2], way.points[0], way.points[1]);
    path.count -= turns_back;
    for (uint32_t i = turns_back; i < way.count; i++)
        cl_put_tidily(&path, floor, way.points[i], CL_INNER_EDGE);
    self->remainder.path.count = path.count;
}

void cl_pass_bare_kerb(cl_cutter *self, cl_stretch stretch) {
    if (!self->wants_yards) return;
    self->rear.count = 0;
    cl_append_kerb(&self->land, stretch, &self->rear);
    cl_pass_taken_land(self);
}
