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
    const cl_segment *segment = &land->segments.items[land->latest];
    if (segment->ring != stretch.ring || fabs(segment->place - stretch.from) > near)
        segment = cl_segment_at(land, stretch.ring, stretch.from);
    while (segment->place > stretch.from) segment--;
    while (segment->place + segment->span <= stretch.from) segment++;
    land->latest = (uint32_t)(segment - land->segments.items);
    double from = stretch.from - segment->place, to = cl_min(stretch.to - segment->place, segment->span);
    return (cl_walk){segment, from, to, stretch.to - segment->place - to};
}

static inline void cl_step(const cl_land *land, cl_walk *walk) {
    const cl_segment *next = &land->segments.items[walk->segment->next];
    double part = cl_min(next->span, walk->left);
    *walk = (cl_walk){walk->left > 0 ? next : NULL, 0, part, walk->left - part};
}

#define CL_EACH_PART(walk, land, stretch)                                                                    \
    for (cl_walk walk = cl_start_walk(land, stretch); (walk).segment;                                        \
         cl_step(land, &(walk))) /* NOLINT(bugprone-macro-parentheses) */

/* The range of x that a part's land covers, down to `depth`. At a vertex it includes the fan. */
static inline double cl_part_low(cl_walk walk, double depth) {
    return walk.from > 0 ? walk.from : -cl_max(walk.segment->start_lean, 0) * depth;
}
static inline double cl_part_high(cl_walk walk, double depth) {
    return walk.to < walk.segment->span ? walk.to
                                        : walk.segment->length + cl_max(walk.segment->end_lean, 0) * depth;
}

/* The range of x that a part's land covers at its lot depth, if that is a plain trapezoid. */
static inline bool cl_plain_rear(cl_walk walk, double *low, double *high) {
    const cl_segment *segment = walk.segment;
    double first = -segment->start_lean * segment->depth,
           last = segment->length + segment->end_lean * segment->depth;
    *low = walk.from > 0 ? walk.from : first;
    *high = walk.to < segment->span ? walk.to : last;
    return segment->is_plain && *low >= first && *high <= last && *low < *high;
}

static inline cl_point cl_piece_at(const cl_piece *piece, double x) {
    return (cl_point){x, piece->from.z + (piece->to.z - piece->from.z) * (x - piece->from.x) /
                                             (piece->to.x - piece->from.x)};
}

/* Cuts a piece to a range of x, and tells whether anything is left. */
static inline bool cl_clip_piece(const cl_piece *piece, double low, double high, cl_piece *clipped) {
    if (piece->to.x <= low || piece->from.x >= high) return false;
    *clipped =
        (cl_piece){piece->from.x < low ? cl_piece_at(piece, low) : piece->from,
                   piece->to.x > high ? cl_piece_at(piece, high) : piece->to, piece->rival, piece->opens_out};
    return true;
}

/* Where a piece that passes `depth` does so. */
static inline cl_point cl_piece_at_depth(const cl_piece *piece, double depth) {
    return (cl_point){piece->from.x + (piece->to.x - piece->from.x) * (depth - piece->from.z) /
                                          (piece->to.z - piece->from.z),
                      depth};
}

/* A ridge's slope tells the angle between its two kerbs. These are the tangents of half of 14° and 35°,
 * and of half of 150°. */
#define CL_SLIVER_SLOPE 0.123
#define CL_FACING_SLOPE 0.315
#define CL_SEAM_SLOPE 3.73

static inline bool cl_is_steeper(const cl_piece *piece, double slope) {
    return fabs(piece->to.z - piece->from.z) > slope * (piece->to.x - piece->from.x);
}

/* A seam parts two segments that face nearly the same way, as in a gentle bend. It is no lot's rear. */
static inline bool cl_is_seam(const cl_piece *piece) {
    return piece->rival < CL_WALL && cl_is_steeper(piece, CL_SEAM_SLOPE);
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

/* Appends the places in a stretch, in order and at least the anchor gap inside it, where its roads pass a
 * multiple of their period. For a whole ring they may be at its start too. */
void cl_find_anchors(cl_land *land, cl_stretch stretch, cl_doubles *places);

/* Moves a cut `x` along a segment to a vertex, if it would run into the seam from there. */
double cl_settle(const cl_segment *segment, double x);

/* How deep a segment's lots are, roughly, so that a small change nearby moves no cut. */
double cl_rough_depth(const cl_segment *segment);

#endif
