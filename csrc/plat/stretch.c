#include "plat/stretch.h"

/* A cut this near a real bend goes through it, rather than leave a tiny edge. */
static const double NEAR_BEND = 30;
static const double LEAST_REAL_LEAN = 0.005;

const cl_segment *cl_segment_at(cl_land *land, uint32_t ring, double place) {
    const cl_segment *segment = &land->segments.items[land->rings[ring].first];
    for (uint32_t left = land->rings[ring].count; left > 1; left -= left / 2)
        segment += segment[left / 2].place <= place ? left / 2 : 0;
    return segment;
}

static double area_under(const cl_piece *piece, double depth) {
    double low = cl_min(piece->from.z, piece->to.z), high = cl_max(piece->from.z, piece->to.z),
           width = piece->to.x - piece->from.x;
    if (low >= depth) return width * depth;
    double excess = high > depth ? (high - depth) * (high - depth) / (high - low) : 0;
    return width * (low + high - excess) / 2;
}

cl_survey cl_survey_stretch(cl_land *land, cl_stretch stretch) {
    cl_survey survey = {0};
    CL_EACH_PART(walk, land, stretch) {
        const cl_segment *segment = walk.segment;
        if (segment->access == CL_STREET) survey.frontage += walk.to - walk.from;
        double low, high;
        if (cl_plain_rear(walk, &low, &high)) {
            survey.area += (high - low + walk.to - walk.from) * segment->depth / 2;
            survey.deepest = cl_max(survey.deepest, segment->reach);
            survey.meets_open_land = true;
            continue;
        }
        low = cl_part_low(walk, segment->depth);
        high = cl_part_high(walk, segment->depth);
        for (uint32_t i = 0; i < segment->piece_count; i++) {
            cl_piece piece;
            if (!cl_clip_piece(&segment->pieces[i], low, high, &piece)) continue;
            survey.area += area_under(&piece, segment->depth);
            if (piece.to.x - piece.from.x < CL_LATTICE_WOBBLE) continue;
            survey.deepest = cl_max(survey.deepest, cl_max(piece.from.z, piece.to.z));
            survey.meets_open_land |= piece.rival == CL_OPEN_LAND ||
                                      (piece.opens_out && cl_max(piece.from.z, piece.to.z) > segment->depth);
            survey.meets_rival |=
                piece.rival == CL_OPEN_LAND ? segment->depth < segment->rules->depth : !cl_is_seam(&piece);
        }
        /* Past its ends, the ground under the bisectors is not the segment's. */
        double before = cl_max(low, segment->pieces->from.x),
               after = cl_min(high, segment->pieces[segment->piece_count - 1].to.x) - segment->length;
        if (before < 0 && segment->start_lean > 0) survey.area -= before * before / (2 * segment->start_lean);
        if (after > 0 && segment->end_lean > 0) survey.area -= after * after / (2 * segment->end_lean);
    }
    return survey;
}

double cl_rough_depth(const cl_segment *segment) {
    if (segment->is_plain) return segment->depth;
    double deepest = 0, step = segment->rules->depth / 4;
    for (uint32_t i = 0; i < segment->piece_count; i++)
        deepest = cl_max(deepest, cl_max(segment->pieces[i].from.z, segment->pieces[i].to.z));
    return deepest >= segment->depth ? segment->depth : floor(deepest / step + 0.4) * step;
}

static double clearance(double lean, double depth) {
    return fabs(lean) < LEAST_REAL_LEAN ? CL_LATTICE_WOBBLE : cl_max(-lean * depth, NEAR_BEND);
}

double cl_settle(const cl_segment *segment, double x) {
    double depth =
        cl_min(segment->start_lean, segment->end_lean) <= -LEAST_REAL_LEAN ? cl_rough_depth(segment) : 0;
    bool near_start = x<clearance(segment->start_lean, depth), near_end = x> segment->length -
                      clearance(segment->end_lean, depth);
    if (near_start && (!near_end || 2 * x < segment->length)) return 0;
    return near_end ? segment->span : cl_whole_steps(x);
}

void cl_find_anchors(cl_land *land, cl_stretch stretch, cl_doubles *places) {
    /* A whole ring is walked twice, so that the anchors after its start know of those before. */
    double lap =
        stretch.to - stretch.from == land->rings[stretch.ring].length ? stretch.to - stretch.from : 0;
    double previous = lap ? -INFINITY : stretch.from, first = stretch.from + lap;
    stretch.to += lap;
    double previous_station = 0, previous_key = -1;
    CL_EACH_PART(walk, land, stretch) {
        const cl_segment *segment = walk.segment;
        const cl_lot_rules *rules = segment->rules;
        double rate = segment->station_rate, sign = rate < 0 ? -1 : 1;
        double from = sign * (segment->station + rate * walk.from),
               to = sign * (segment->station + rate * walk.to);
        /* The inside of a bend skips some stations, whose anchor goes in the bend. */
        if (segment->kerb->key == previous_key && from > previous_station &&
            from < previous_station + rules->period)
            from = previous_station;
        previous_key = rate != 0 ? segment->kerb->key : -1;
        previous_station = to;
        if (rate == 0) continue;

        double start = stretch.to - walk.left - walk.to;
        for (int64_t k = (int64_t)ceil((from - CL_LATTICE_WOBBLE) / rules->period);
             k * rules->period <= to + CL_LATTICE_WOBBLE; k++) {
            double place = start + cl_settle(segment, (sign * k * rules->period - segment->station) / rate);
            double gap = rules->anchor_gap - CL_LATTICE_WOBBLE;
            if (place - previous >= gap && place >= first &&
                (lap ? place < stretch.to : stretch.to - place >= gap))
                CL_PUSH(land->arena, *places, place - lap);
            previous = cl_max(previous, place);
        }
    }
}
