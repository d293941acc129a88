#include "plat/stretch.h"

const cl_segment *cl_segment_at(cl_land *land, uint32_t ring, double place) {
    const cl_segment *segment = &land->segments.items[land->rings[ring].first];
    for (uint32_t left = land->rings[ring].count; left > 1; left -= left / 2)
        segment += segment[left / 2].place <= place ? left / 2 : 0;
    return segment;
}

static inline double area_under(const cl_piece *piece, double depth) {
    double low = cl_min(piece->from.z, piece->to.z), high = cl_max(piece->from.z, piece->to.z);
    double top = cl_min(high, depth), gap = cl_max(top - low, 0);
    return (piece->to.x - piece->from.x) * (top - gap * gap / cl_max(2 * (high - low), 1e-300));
}

static inline void survey_pieces(cl_walk walk, cl_survey *survey) {
    const cl_segment *segment = walk.segment;
    double depth = segment->depth;
    cl_two range = cl_part_range(walk, depth);
    const cl_piece *first = segment->pieces, *last = first + segment->piece_count - 1;
    for (const cl_piece *whole = first; whole <= last; whole++) {
        cl_piece piece;
        if (!cl_clip_piece(whole, range, &piece)) continue;
        survey->area += area_under(&piece, depth);
        if (piece.to.x - piece.from.x < CL_LATTICE_WOBBLE) continue;
        double deepest = cl_max(piece.from.z, piece.to.z);
        bool is_open = piece.rival == CL_OPEN_LAND;
        survey->deepest = cl_max(survey->deepest, deepest);
        survey->meets_open_land |= is_open | (piece.opens_out & (deepest > depth));
        survey->meets_rival |= (piece.kind != CL_SEAM) & (!is_open | (depth < segment->rules->depth));
    }
    /* Past its ends, the ground under the bisectors is not the segment's. */
    cl_two past = {-cl_max(range[0], first->from.x), cl_min(range[1], last->to.x) - segment->length};
    cl_two leans = cl_outward_leans(segment);
    cl_two under = cl_two_choose((past > 0) & (leans > 0), past * past / (2 * leans), cl_both(0));
    survey->area -= under[0] + under[1];
}

cl_survey cl_survey_stretch(cl_land *land, cl_stretch stretch) {
    cl_survey survey = {0};
    CL_EACH_PART(walk, land, stretch) {
        const cl_segment *segment = walk.segment;
        if (segment->access == CL_STREET) survey.frontage += walk.to - walk.from;
        cl_two rear;
        if (cl_plain_rear(walk, &rear)) {
            survey.area += (rear[1] - rear[0] + walk.to - walk.from) * segment->depth / 2;
            survey.deepest = cl_max(survey.deepest, segment->reach);
            survey.meets_open_land = true;
        } else survey_pieces(walk, &survey);
    }
    return survey;
}

typedef struct {
    cl_arena *arena;
    cl_doubles *places;
    /* A whole ring is walked twice, so that the anchors after its start know of those before. */
    double lap, first, last;
    double previous;
} anchorage;

static inline void offer_anchor(anchorage *self, double place, const cl_lot_rules *rules) {
    double gap = rules->anchor_gap - CL_LATTICE_WOBBLE;
    if (place - self->previous >= gap && place >= self->first &&
        (self->lap ? place < self->last : self->last - place >= gap))
        CL_PUSH(self->arena, *self->places, place - self->lap);
    self->previous = cl_max(self->previous, place);
}

void cl_find_anchors(cl_land *land, cl_stretch stretch, cl_doubles *places) {
    double lap =
        stretch.to - stretch.from == land->rings[stretch.ring].length ? stretch.to - stretch.from : 0;
    stretch.to += lap;
    anchorage self = {land->arena,        places,     lap,
                      stretch.from + lap, stretch.to, lap ? -INFINITY : stretch.from};
    double previous_station = INFINITY;
    CL_EACH_PART(walk, land, stretch) {
        const cl_segment *segment = walk.segment;
        const cl_lot_rules *rules = segment->rules;
        double start = stretch.to - walk.left - walk.to, rate = segment->station_rate,
               sign = copysign(1, rate);
        if (segment->kerb->key != segment->previous->kerb->key) {
            offer_anchor(&self, start, rules);
            previous_station = INFINITY;
        }
        if (rate == 0) {
            previous_station = INFINITY;
            continue;
        }
        double from = sign * (segment->station + rate * walk.from),
               to = sign * (segment->station + rate * walk.to);
        /* The inside of a bend skips some stations, whose anchor goes in the bend. */
        if (from < previous_station + rules->period) from = cl_min(from, previous_station);
        previous_station = to;
        double k = ceil((from - CL_LATTICE_WOBBLE) / rules->period);
        while (k * rules->period <= to + CL_LATTICE_WOBBLE)
            offer_anchor(&self,
                         start + cl_settle(segment, (sign * k++ * rules->period - segment->station) / rate),
                         rules);
    }
}
