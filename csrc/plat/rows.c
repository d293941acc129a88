#include "plat/rows.h"

/* A fan is cut so that each of its lots keeps about this much frontage. */
static const double FAN_FRONTAGE = 400;

static inline void add_lot(cl_cutter *self, const cl_stretch *stretch, const cl_survey *survey,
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
    cl_pass_taken_land(self);
    self->area_used += area;
    if (area > 0) return;
    self->outline.ends.count = 0;
    cl_rings_close(self->land.arena, &self->outline);
    cl_add_outlines(self, &self->outline, rules, false);
}

static void lay_legs(cl_cutter *self, cl_stretch stretch, const cl_lot_rules *rules) {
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
void cl_add_row(cl_cutter *self, cl_stretch row, const cl_plot *plot) {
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
