#include "plat/lots.h"

#include "geometry/ring.h"
#include "geometry/weld.h"
#include "plat/plots.h"
#include "plat/ridges.h"
#include "plat/slices.h"

/* A block of up to this many usual lots in area is one lot. */
static const double ONE_LOT_AREA = 1.5;

/* A block one lot deep is sliced whole if its kerb is no longer than this many lot depths. */
static const double LONGEST_WHOLE = 6;

/* A fan is cut so that each of its lots keeps about this much frontage. */
static const double FAN_FRONTAGE = 400;

/* In cm²: a block with less than this left over has no yard. */
static const double LEAST_YARD = 200;

/* A hole of less than this, in cm², is rounding; one that is on average narrower than this is a sliver. */
static const double HAIR_AREA = 30, WIDEST_SLIVER = 300;

typedef struct {
    cl_land land;
    cl_parcels *parcels;
    uint32_t block;
    bool wants_yards;
    cl_spacing spacing;
    cl_path rear;
    cl_rings outline;
    double area_used;
    /* In a block: its rings with the lots cut out, and land that turned out to be no lot. */
    cl_rings remainder, rejects;
} cutter;

static void reject(cutter *self, cl_path ring) {
    cl_path_append(self->land.arena, &self->rejects.path, ring);
    cl_rings_close(self->land.arena, &self->rejects);
}

/* Tells whether the polygon is a lot. */
static bool add_polygon(cutter *self, cl_path polygon, const cl_lot_rules *rules, bool sliced) {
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

/* Makes lots of the outlines of one or more stretches. Where those touch, they are welded first. */
static void add_outlines(cutter *self, const cl_rings *outlines, const cl_lot_rules *rules, bool sliced) {
    if (outlines->ends.count == 1 && add_polygon(self, outlines->path, rules, sliced)) return;
    cl_rings rings = cl_weld(self->land.arena, outlines, 2 * CL_HAIR);
    bool has_hole = false;
    for (uint32_t i = 0; i < rings.ends.count; i++) {
        cl_path ring = cl_ring_at(&rings, i);
        double area = cl_ring_area(ring.points, ring.count);
        has_hole |= area < -HAIR_AREA && !is_empty_sliver(&self->land, ring, -area);
    }
    for (uint32_t i = 0; i < rings.ends.count; i++) {
        cl_path ring = cl_ring_at(&rings, i);
        if (has_hole || !add_polygon(self, ring, rules, sliced)) reject(self, ring);
    }
}

/* Adds the latest rear line. */
static inline void extend_remainder(cutter *self) {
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

static void leave_land(cutter *self, cl_stretch stretch) {
    if (!self->wants_yards) return;
    self->rear.count = 0;
    cl_append_kerb(&self->land, stretch, &self->rear);
    extend_remainder(self);
}

static inline void add_lot(cutter *self, const cl_stretch *stretch, const cl_survey *survey,
                           const cl_lot_rules *rules) {
    double least_area = rules->least_area + CL_AREA_MARGIN / 2, area = 0;
    const cl_segment *segment = cl_trace_quad(&self->land, stretch, survey->meets_open_land, &self->rear);
    if (segment)
        area = cl_add_quad(self->parcels, &self->land, self->block, segment, self->rear.points, least_area);
    if (area == 0) {
        cl_path *outline = &self->outline.path;
        outline->count = 0;
        cl_append_outline(&self->land, stretch, survey, survey->area - rules->fair_area - CL_AREA_MARGIN,
                          outline, &self->rear);
        area = cl_add_parcel(self->parcels, &self->land, self->block, outline, least_area);
    }
    extend_remainder(self);
    self->area_used += area;
    if (area > 0) return;
    self->outline.ends.count = 0;
    cl_rings_close(self->land.arena, &self->outline);
    add_outlines(self, &self->outline, rules, false);
}

static void lay_legs(cutter *self, cl_stretch stretch, const cl_lot_rules *rules) {
    self->spacing.legs.count = 0;
    self->spacing.follows_seams = true;
    double most_added = cl_max(rules->usual_width / FAN_FRONTAGE - 1, 0) / 2;
    CL_EACH_PART(walk, &self->land, stretch) {
        const cl_segment *segment = walk.segment;
        double half_depth = segment->rough_depth / 2, most = most_added * segment->length;
        double lead = walk.from > 0 ? 0 : cl_clamp(segment->start_lean * half_depth, -half_depth, most);
        double tail =
            walk.to < segment->span ? 0 : cl_clamp(segment->end_lean * half_depth, -half_depth, most);
        CL_PUSH(self->land.arena, self->spacing.legs,
                (cl_leg){segment, walk.from, walk.to, lead, .tail = tail});
    }
}

/* A cut that would leave too little before or after it is passed over. */
static void add_row(cutter *self, cl_stretch row, const cl_plot *plot) {
    cl_land *land = &self->land;
    lay_legs(self, row, plot->rules);
    cl_space_cuts(land, &self->spacing, plot->rules, plot->survey.area);
    const cl_leg *legs = self->spacing.legs.items;
    uint32_t cut_count = self->spacing.cuts.count, leg = 0;

    /* The latest lot is held back until the rest of the row is known to make one. */
    cl_stretch held = {0};
    cl_survey held_survey = {0};
    double from = row.from, width_used = 0, leg_start = row.from - legs->from;
    for (uint32_t i = 0; i <= cut_count; i++) {
        for (; i < cut_count && leg < self->spacing.cuts.items[i].leg; leg++)
            leg_start += legs[leg].segment->span;
        double to = i < cut_count ? leg_start + self->spacing.cuts.items[i].x : row.to;
        if (to <= from) continue;
        cl_stretch lot = cl_stretch_of(land, row.ring, from, to - from);
        cl_survey survey = plot->survey;
        if (cut_count && survey.meets_rival) survey = cl_survey_stretch(land, lot);
        else if (cut_count) {
            /* With nothing behind the row, a lot's share of its area is as its width halfway back. */
            double width =
                (i < cut_count ? self->spacing.cuts.items[i].width_before : self->spacing.width) - width_used;
            survey.area *= width / self->spacing.width;
            survey.frontage = to - from;
        }
        if (cl_holds_lot(survey, plot->rules, plot->rules->fair_area) || (to == row.to && held.to == 0)) {
            if (held.to > 0) add_lot(self, &held, &held_survey, plot->rules);
            held = lot;
            held_survey = survey;
            from = to;
            width_used = i < cut_count ? self->spacing.cuts.items[i].width_before : 0;
        } else if (to == row.to) {
            held.to += to - from;
            held_survey = cl_add_surveys(held_survey, survey);
            from = to;
        }
    }
    add_lot(self, &held, &held_survey, plot->rules);
}

static void add_plots(cutter *self) {
    cl_land *land = &self->land;
    cl_plots plots = cl_share_out(land);
    cl_rings *outlines = CL_NEW_ZEROED(land->arena, cl_rings, plots.plots.count);
    uint32_t *shares_left = CL_NEW_ZEROED(land->arena, uint32_t, plots.plots.count);
    for (uint32_t i = 0; i < plots.shares.count; i++)
        if (plots.shares.items[i].plot != CL_NONE) shares_left[plots.shares.items[i].plot]++;

    for (uint32_t i = 0; i < plots.shares.count; i++) {
        cl_share share = plots.shares.items[i];
        const cl_plot *plot = share.plot == CL_NONE ? NULL : &plots.plots.items[share.plot];
        if (!plot) leave_land(self, share.stretch);
        else if (plot->is_row) add_row(self, share.stretch, plot);
        else {
            cl_append_outline(land, &share.stretch, &plot->survey,
                              (plot->survey.area - plot->rules->fair_area - CL_AREA_MARGIN) / 4,
                              &outlines[share.plot].path, &self->rear);
            extend_remainder(self);
            cl_rings_close(land->arena, &outlines[share.plot]);
            if (!--shares_left[share.plot]) add_outlines(self, &outlines[share.plot], plot->rules, true);
        }
        if (i + 1 == plots.shares.count || plots.shares.items[i + 1].stretch.ring != share.stretch.ring)
            cl_rings_close(land->arena, &self->remainder);
    }
}

static double area_of(const cl_land *land) {
    const cl_segment *segments = land->segments.items;
    double twice = 0;
    for (uint32_t i = 0; i < land->segments.count; i++)
        twice += cl_turn(segments->start, segments[i].start, segments[i].next->start);
    return twice / 2;
}

/* A small block is one plot, with no need of ridges inside it. Tells whether this one is. */
static bool add_whole_block(cutter *self, double area) {
    cl_land *land = &self->land;
    const cl_lot_rules *rules = land->segments.items->rules;
    if (land->ring_count > 1 || land->rings->length > LONGEST_WHOLE * rules->depth) return false;
    bool is_curved = false;
    for (uint32_t i = 0; i < land->segments.count; i++) {
        const cl_segment *segment = &land->segments.items[i];
        if (segment->access >= CL_WALLED_OFF || segment->rules != rules) return false;
        for (uint32_t k = 0; k < segment->piece_count; k++)
            if (segment->pieces[k].rival == CL_WALL) return false;
        is_curved |= segment->depth < rules->depth;
    }
    cl_stretch lap = {0, 0, land->rings->length};
    double deepest = cl_survey_stretch(land, lap).deepest;
    bool is_one_lot = area <= ONE_LOT_AREA * rules->usual_width * rules->depth;
    if (deepest < rules->thin_depth ||
        (!is_one_lot && (is_curved || deepest > CL_THROUGH_DEPTH * rules->depth)))
        return false;
    cl_append_kerb(land, lap, &self->outline.path);
    cl_rings_close(land->arena, &self->outline);
    add_outlines(self, &self->outline, rules, !is_one_lot || !is_curved);
    return true;
}

cl_lots cl_no_lots(cl_call *call, uint32_t frontage_count, uint32_t likely) {
    return (cl_lots){cl_no_parcels(&call->result, frontage_count, likely),
                     .yards = cl_no_polygons(&call->result)};
}

void cl_add_lots(cl_call *call, cl_site *site, const cl_face *face, uint32_t block, cl_lots *lots) {
    if (!face->ring_count) return;
    cl_arena *scratch = &call->scratch, mark = *scratch;
    cutter self = {cl_land_of_face(scratch, site, face, lots->window), &lots->parcels, block,
                   .wants_yards = face->is_block && !lots->window};
    cl_find_ridges(&self.land);
    double area = face->is_block ? area_of(&self.land) : 0;
    if (!face->is_block || !add_whole_block(&self, area)) add_plots(&self);

    if (self.wants_yards && area - self.area_used > LEAST_YARD) {
        for (uint32_t i = 0; i < self.rejects.ends.count; i++) {
            cl_path_append(scratch, &self.remainder.path, cl_ring_at(&self.rejects, i));
            cl_rings_close(scratch, &self.remainder);
        }
        for (uint32_t added = cl_add_yards(call, &lots->yards, &self.remainder); added; added--)
            CL_PUSH(&call->result, lots->yard_blocks, block);
    }
    cl_rewind(scratch, mark);
}
