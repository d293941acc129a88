#include "geometry/fit_window.h"

/* A leg is at ease with this much more than the room that its arcs need, and rounding is given the next. */
static const double EASE = 1.02, ROUNDING = 1 + 1e-9;

/* An allowance is a little more than was needed, so that later passes have room to work. */
static const double ALLOWANCE_SLACK = 1.3;

void cl_keep_on_seam(const cl_stroke *stroke, cl_corner *corner, double side) {
    cl_point outward = cl_scale(stroke->seam.heading, side);
    double distance = cl_dot(cl_sub(corner->at, stroke->seam.point), outward);
    corner->at = cl_advance(stroke->seam.point, outward, cl_max(distance, CL_FIT_SAME * stroke->tolerance));
}

void cl_lay_out(const cl_stroke *stroke, cl_window *window, cl_layout *layout) {
    cl_corner *corners = window->corners;
    uint32_t last = window->count - 1;
    if (stroke->is_loop && window->has_start) cl_keep_on_seam(stroke, corners + 1, 1);
    if (stroke->is_loop && window->has_end) cl_keep_on_seam(stroke, corners + last - 1, -1);

    cl_point headings[CL_WINDOW_CORNERS] = {0};
    double lengths[CL_WINDOW_CORNERS], halves[CL_WINDOW_CORNERS], needs[CL_WINDOW_CORNERS];
    needs[0] = corners[0].reach, needs[last] = corners[last].reach;
    layout->is_valid = true;
    for (uint32_t i = 0; i < last; i++) {
        cl_point leg = cl_sub(corners[i + 1].at, corners[i].at);
        lengths[i] = cl_length(leg);
        headings[i] = lengths[i] > 0 ? cl_scale(leg, 1 / lengths[i]) : (cl_point){1, 0};
        if (!i) continue;
        halves[i] = cl_half_turn(headings[i - 1], headings[i]);
        needs[i] = cl_max(corners[i].min_radius * fabs(halves[i]), CL_FIT_LEAST_REACH * stroke->tolerance);
        layout->is_valid &= cl_dot(headings[i - 1], headings[i]) >= CL_FIT_SHARPEST;
    }

    layout->count = 2 * last - 1;
    cl_point from = cl_advance(corners[0].at, headings[0], corners[0].reach);
    for (uint32_t i = 1; i <= last; i++) {
        cl_corner *corner = corners + i;
        cl_point before = headings[i - 1];
        double eased = needs[i - 1] * (i > 1 ? EASE : 1) + needs[i] * (i < last ? EASE : 1);
        layout->crowding[i - 1] = cl_max(eased - lengths[i - 1], 0);
        layout->is_valid &= needs[i - 1] + needs[i] <= lengths[i - 1] * ROUNDING;
        if (i < last) {
            double room = cl_min(lengths[i - 1] - corner[-1].reach, lengths[i] - needs[i + 1]);
            corner->reach = cl_max(cl_min(corner->reach, room), needs[i]);
        }
        cl_point to = cl_advance(corner->at, before, -corner->reach);
        layout->pieces[2 * i - 2] = (cl_fit_piece){from, to, before, before, 0};
        if (i == last) break;
        from = cl_advance(corner->at, headings[i], corner->reach);
        layout->pieces[2 * i - 1] = (cl_fit_piece){to, from, before, headings[i], halves[i] / corner->reach};
    }
}

typedef struct {
    const cl_stroke *stroke;
    uint32_t edge, last_edge;
    double tolerance_squared, limit_squared;
    bool allow;
} stroke_walk;

static inline bool is_near(const stroke_walk *walk, double squared) {
    double *allowance = walk->stroke->allowances + walk->edge;
    if (squared > walk->limit_squared) return squared <= *allowance;
    if (walk->allow && squared > walk->tolerance_squared)
        *allowance = cl_max(*allowance, ALLOWANCE_SLACK * squared);
    return true;
}

/* Passes the stroke's points that lie beside a chord. Each step keeps a vertex of one line near an edge of
 * the other, which keeps all of both lines near (Alt and Godau, "Computing the Fréchet distance between two
 * polygonal curves", 1995). */
static bool pass_chord(stroke_walk *walk, cl_point a, cl_point b, bool is_last) {
    for (;; walk->edge++) {
        cl_point start = walk->stroke->points[walk->edge], end = walk->stroke->points[walk->edge + 1];
        if (walk->edge == walk->last_edge) return is_near(walk, cl_segment_distance_squared(b, start, end));
        double share = cl_project(end, a, b), off = cl_distance_squared(end, cl_lerp(a, b, share));
        if (is_last) {
            if (!is_near(walk, off)) return false;
        } else if (share == 1 || off > walk->tolerance_squared) {
            double chord_off = cl_segment_distance_squared(b, start, end);
            if (!is_near(walk, cl_min(off, chord_off))) return false;
            if (chord_off <= off) return true;
        }
    }
}

bool cl_follows_stroke(const cl_stroke *stroke, cl_window *window, const cl_layout *layout, double limit,
                       bool allow) {
    cl_corner *corners = window->corners;
    double usable = cl_usable(stroke);
    stroke_walk walk = {stroke,
                        (uint32_t)corners[0].leave,
                        (uint32_t)corners[window->count - 1].enter,
                        usable * usable,
                        limit * limit,
                        allow};
    for (uint32_t i = 0; i < layout->count; i++) {
        const cl_fit_piece *piece = layout->pieces + i;
        bool is_last = i + 1 == layout->count;
        cl_span span =
            cl_span_of(piece->from, piece->to, cl_bulge_between(piece->heading, piece->end_heading));
        uint32_t chords = cl_span_chords(&span, 0, CL_FIT_CHORD * stroke->tolerance);
        cl_point a = piece->from;
        for (uint32_t j = 1; j <= chords; j++) {
            cl_point b = j < chords ? cl_span_pose(&span, span.length * j / chords).point : piece->to;
            if (!pass_chord(&walk, a, b, is_last)) return false;
            a = b;
        }
        if (is_last) break;
        const cl_point *edge = stroke->points + walk.edge;
        double place = walk.edge + cl_min(cl_project(a, edge[0], edge[1]), 1 - CL_FIT_SHORT_OF_END);
        if (i % 2) corners[i / 2 + 1].leave = place;
        else corners[i / 2 + 1].enter = place;
    }
    return true;
}

/* The mean of the points within `half` of a place, or the point at that place if they are too few. */
static cl_point mean_around(const cl_stroke *stroke, double place, double half) {
    uint32_t middle = (uint32_t)place, side = (uint32_t)cl_max(half - 1, 0);
    if (!side) return cl_lerp(stroke->points[middle], stroke->points[middle + 1], place - middle);
    cl_point sum = cl_sub(stroke->sums[middle + side + 1], stroke->sums[middle - side]);
    return cl_advance(stroke->points[0], sum, 1.0 / (2 * side + 1));
}

static void sample_between(const cl_stroke *stroke, double from, double to, cl_samples *samples) {
    double width = (to - from) / CL_SAMPLES_PER_PIECE;
    for (uint32_t i = 0; width > 0 && i < CL_SAMPLES_PER_PIECE; i++) {
        double place = from + (i + 0.5) * width;
        /* A mean falls inside a bend, and one twice as wide four times as far: this cancels both. */
        samples->points[samples->count++] =
            cl_lerp(mean_around(stroke, place, width / 2), mean_around(stroke, place, width / 4), 4.0 / 3);
    }
}

void cl_sample_stroke(const cl_stroke *stroke, const cl_window *window, cl_samples *samples) {
    samples->count = 0;
    for (uint32_t i = 1; i < window->count; i++) {
        const cl_corner *corner = window->corners + i;
        sample_between(stroke, corner[-1].leave, corner->enter, samples);
        if (i + 1 < window->count) sample_between(stroke, corner->enter, corner->leave, samples);
    }
}
