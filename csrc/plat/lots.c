#include "plat/lots.h"

#include "geometry/ring.h"
#include "plat/ridges.h"
#include "plat/rows.h"
#include "plat/soundness.h"

/* A block of up to this many usual lots in area is one lot. */
static const double ONE_LOT_AREA = 1.5;

/* A block one lot deep is sliced whole if its kerb is no longer than this many lot depths. */
static const double LONGEST_WHOLE = 6;

/* In cm²: a block with less than this left over has no yard. */
static const double LEAST_YARD = 200;

/* The two arms of a corner can close round an obstacle's shadow, and a lot may have no hole. */
static bool is_spoilt_by_wall(const cl_land *land, cl_path outline) {
    cl_area_map *walls = &land->site->walls;
    return land->is_near_walls && outline.count > 2 &&
           cl_area_edges_near(walls, cl_ring_box(outline.points, outline.count)).count &&
           !cl_is_sound(land->arena, outline.points, outline.count,
                        cl_shape_of(outline.points, outline.count), CL_AREA_MARGIN);
}

static void add_arms_as_rows(cl_cutter *self, cl_stretch stretch, const cl_lot_rules *rules) {
    double from = stretch.from;
    CL_EACH_PART(walk, &self->land, stretch) {
        if (walk.left > 0 && !walk.segment->next->corner) continue;
        cl_stretch arm = cl_stretch_of(&self->land, stretch.ring, from, stretch.to - walk.left - from);
        cl_plot row = {cl_survey_stretch(&self->land, arm), rules, true};
        if (cl_holds_lot(row.survey, rules, rules->least_area)) cl_add_row(self, arm, &row);
        else cl_pass_bare_kerb(self, arm);
        from = stretch.to - walk.left;
    }
}

/* Adds the outline of a stretch to those of its plot, or else makes its lots at once. */
static void add_share(cl_cutter *self, cl_stretch stretch, const cl_plot *plot, cl_rings *outlines) {
    double spare_area = (plot->survey.area - plot->rules->fair_area - CL_AREA_MARGIN) / 4;
    uint32_t start = outlines->path.count;
    cl_append_outline(&self->land, &stretch, &plot->survey, spare_area, &outlines->path, &self->rear);
    cl_path outline = {outlines->path.points + start, outlines->path.tags + start,
                       .count = outlines->path.count - start};
    if (is_spoilt_by_wall(&self->land, outline)) {
        outlines->path.count = start;
        add_arms_as_rows(self, stretch, plot->rules);
        return;
    }
    cl_pass_taken_land(self);
    cl_rings_close(self->land.arena, outlines);
}

static void add_plots(cl_cutter *self) {
    cl_land *land = &self->land;
    cl_plots plots = cl_share_out(land);
    cl_rings *outlines = CL_NEW_ZEROED(land->arena, cl_rings, plots.plots.count);
    uint32_t *shares_left = CL_NEW_ZEROED(land->arena, uint32_t, plots.plots.count);
    for (uint32_t i = 0; i < plots.shares.count; i++)
        if (plots.shares.items[i].plot != CL_NONE) shares_left[plots.shares.items[i].plot]++;

    for (uint32_t i = 0; i < plots.shares.count; i++) {
        cl_share share = plots.shares.items[i];
        const cl_plot *plot = share.plot == CL_NONE ? NULL : &plots.plots.items[share.plot];
        if (!plot) cl_pass_bare_kerb(self, share.stretch);
        else if (plot->is_row) cl_add_row(self, share.stretch, plot);
        else {
            add_share(self, share.stretch, plot, &outlines[share.plot]);
            if (!--shares_left[share.plot]) cl_add_outlines(self, &outlines[share.plot], plot->rules, true);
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
static bool add_whole_block(cl_cutter *self, double area) {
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
    cl_add_outlines(self, &self->outline, rules, !is_one_lot || !is_curved);
    return true;
}

cl_lots cl_no_lots(cl_call *call, uint32_t frontage_count, uint32_t likely) {
    return (cl_lots){cl_no_parcels(&call->result, frontage_count, likely),
                     .yards = cl_no_polygons(&call->result)};
}

void cl_add_lots(cl_call *call, cl_site *site, const cl_face *face, uint32_t block, cl_lots *lots) {
    if (!face->ring_count) return;
    cl_arena *scratch = &call->scratch, mark = *scratch;
    cl_cutter self = {cl_land_of_face(scratch, site, face, lots->window), &lots->parcels, block,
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
