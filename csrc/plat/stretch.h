/* Stretches of a ring of kerb, and the land that belongs to them. */
#ifndef CL_STRETCH_H
#define CL_STRETCH_H

#include "plat/land.h"

/* `from` is below the ring's length; `to` is above `from`, and beyond the length if the stretch wraps. */
typedef struct {
    uint32_t ring;
    double from, to;
} cl_stretch;

static inline double cl_wrap(const cl_land *land, uint32_t ring, double place) {
    double length = land->rings[ring].length;
    return place >= length ? place - length : place < 0 ? place + length : place;
}

static inline cl_stretch cl_stretch_of(const cl_land *land, uint32_t ring, double from, double length) {
    from = cl_wrap(land, ring, from);
    return (cl_stretch){ring, from, from + length};
}

/* How far `to` is ahead of `from`. Up to 1 cm behind counts as behind, not as nearly a whole lap. */
static inline double cl_ahead(const cl_land *land, uint32_t ring, double from, double to) {
    return cl_wrap(land, ring, cl_wrap(land, ring, to) - cl_wrap(land, ring, from) + 1) - 1;
}

/* The place of the kerb that the point `x` along a segment belongs to, or of a vertex very near it. */
static inline double cl_place_on(const cl_segment *segment, double x) {
    return segment->place + (x < CL_LATTICE_WOBBLE                     ? 0
                             : x > segment->length - CL_LATTICE_WOBBLE ? segment->span
                                                                       : cl_whole_steps(x));
}

/* The place of the kerb that is across a ridge from a point of it, given in `segment`'s frame. */
static inline double cl_place_across(const cl_segment *segment, cl_point local, const cl_segment *rival) {
    return cl_place_on(rival, cl_to_frame(rival, cl_to_world(segment, local)).x);
}

/* One segment's part of a stretch. */
typedef struct {
    const cl_segment *segment; /* NULL once the stretch is done */
    double from, to;           /* along the segment */
    double left;               /* of the stretch, after this part */
} cl_walk;

const cl_segment *cl_segment_at(cl_land *land, uint32_t ring, double place);

static inline cl_walk cl_start_walk(cl_land *land, cl_stretch stretch) {
    const double near = 10000;
    const cl_segment *segment = land->latest;
    if (segment->ring != stretch.ring || fabs(segment->place - stretch.from) > near)
        segment = cl_segment_at(land, stretch.ring, stretch.from);
    while (segment->place > stretch.from) segment--;
    while (segment->place + segment->span <= stretch.from) segment++;
    land->latest = segment;
    double from = stretch.from - segment->place, to = cl_min(stretch.to - segment->place, segment->span);
    return (cl_walk){segment, from, to, stretch.to - segment->place - to};
}

/* Some of the stretch must be left. */
static inline cl_walk cl_next_part(cl_walk walk) {
    double part = cl_min(walk.segment->next->span, walk.left);
    return (cl_walk){walk.segment->next, 0, part, walk.left - part};
}

static inline void cl_step(cl_walk *walk) { *walk = walk->left > 0 ? cl_next_part(*walk) : (cl_walk){0}; }

#define CL_EACH_PART(walk, land, stretch)                                                                    \
    for (cl_walk walk = cl_start_walk(land, stretch); (walk).segment;                                        \
         cl_step(&(walk))) /* NOLINT(bugprone-macro-parentheses) */

/* A part's own range of x, but with `at_vertices` for each end that is also the segment's. */
static inline cl_two cl_part_ends(cl_walk walk, cl_two at_vertices) {
    return cl_two_choose((cl_two){0, walk.to} < (cl_two){walk.from, walk.segment->span},
                         (cl_two){walk.from, walk.to}, at_vertices);
}

/* The range of x that a part's land covers, down to `depth`. At a vertex it includes the fan. */
static inline cl_two cl_part_range(cl_walk walk, double depth) {
    return cl_part_ends(walk, cl_fan_range(walk.segment, depth));
}

/* The range of x that a part's land covers at its lot depth, if that is a plain trapezoid. */
static inline bool cl_plain_rear(cl_walk walk, cl_two *range) {
    const cl_segment *segment = walk.segment;
    if (!segment->is_plain) return false;
    cl_two whole =
        (cl_two){segment->start_lean, segment->end_lean} * (cl_two){-segment->depth, segment->depth} +
        (cl_two){0, segment->length};
    cl_two own = *range = cl_part_ends(walk, whole);
    return (own[0] >= whole[0]) & (own[1] <= whole[1]) & (own[0] < own[1]);
}

static inline cl_point cl_piece_at(const cl_piece *piece, double x) {
    return (cl_point){x, piece->from.z + (piece->to.z - piece->from.z) * (x - piece->from.x) /
                                             (piece->to.x - piece->from.x)};
}

/* Cuts a piece to a range of x, and tells whether anything is left. */
static inline bool cl_clip_piece(const cl_piece *piece, cl_two range, cl_piece *clipped) {
    if (piece->to.x <= range[0] || piece->from.x >= range[1]) return false;
    *clipped = *piece;
    if (piece->from.x < range[0]) clipped->from = cl_piece_at(piece, range[0]);
    if (piece->to.x > range[1]) clipped->to = cl_piece_at(piece, range[1]);
    return true;
}

/* Where a piece that passes `depth` does so. */
static inline cl_point cl_piece_at_depth(const cl_piece *piece, double depth) {
    return (cl_point){piece->from.x + (piece->to.x - piece->from.x) * (depth - piece->from.z) /
                                          (piece->to.z - piece->from.z),
                      depth};
}

/* What there is behind a stretch. */
typedef struct {
    double area; /* down to the lot depth */
    double frontage, deepest;
    bool meets_open_land; /* somewhere, so its rear line is the lot depth and not the ridge */
    bool meets_rival;     /* or the focus of a curve, somewhere; seams do not count */
} cl_survey;

cl_survey cl_survey_stretch(cl_land *land, cl_stretch stretch);

static inline cl_survey cl_add_surveys(cl_survey a, cl_survey b) {
    return (cl_survey){a.area + b.area, a.frontage + b.frontage, cl_max(a.deepest, b.deepest),
                       a.meets_open_land || b.meets_open_land, a.meets_rival || b.meets_rival};
}

/* Whether that is enough for a lot of at least `area`. */
static inline bool cl_holds_lot(cl_survey survey, const cl_lot_rules *rules, double area) {
    return survey.area >= area + CL_AREA_MARGIN && survey.frontage >= CL_LEAST_FRONTAGE - CL_LATTICE_WOBBLE &&
           survey.deepest >= rules->thin_depth;
}

/* Appends the places in a stretch, in order and at least the anchor gap inside it, where the road changes or
 * passes a multiple of its period. For a whole ring they may be at its start too. */
void cl_find_anchors(cl_land *land, cl_stretch stretch, cl_doubles *places);

/* Moves a cut `x` along a segment to a vertex, if it would run into the seam from there. */
static inline double cl_settle(const cl_segment *segment, double x) {
    /* A cut this near a real bend goes through it, rather than leave a tiny edge. */
    const double near_bend = 30, least_real_lean = 0.005;
    cl_two leans = {segment->start_lean, segment->end_lean};
    cl_two clear = cl_two_choose(cl_two_abs(leans) < least_real_lean, cl_both(CL_LATTICE_WOBBLE),
                                 cl_two_max(leans * -segment->rough_depth, cl_both(near_bend)));
    bool near_start = x < clear[0], near_end = segment->length - clear[1] < x;
    if (near_start && (!near_end || 2 * x < segment->length)) return 0;
    return near_end ? segment->span : cl_whole_steps(x);
}

#endif
