/* Least squares on a window's corners, by Marquardt's method ("An algorithm for least-squares estimation of
 * nonlinear parameters", 1963) with derivatives by differences. */
#include "geometry/fit_window.h"

#include <string.h>

enum {
    MOST_UNKNOWNS = 3 * (CL_WINDOW_CORNERS - 2),
    MOST_RESIDUALS = CL_MOST_SAMPLES + CL_WINDOW_CORNERS,
    MOST_STEPS = 12,
    MOST_RETRIES = 4,
    PIECES_AHEAD = 4
};
/* As a share of the tolerance. It is negative because a reach may have no room to grow. */
static const double NUDGE = -1e-3;
/* A step must leave less than this share of the error to be worth another. */
static const double SLOW_PROGRESS = 0.9;
static const double FIRST_DAMPING = 1e-3, DAMPING_CHANGE = 8;

/* The distance to the left of a piece's whole line or circle, in a form that holds as the one becomes the
 * other. */
static inline double offset_from(const cl_fit_piece *piece, cl_point p) {
    cl_point relative = cl_sub(p, piece->from);
    double left = cl_cross(piece->heading, relative);
    if (piece->curvature == 0) return left;
    double power = 2 * left - piece->curvature * cl_dot(relative, relative);
    return power / (1 + sqrt(cl_max(1 - piece->curvature * power, 0)));
}

static double squared_distance_to(const cl_fit_piece *piece, cl_point p) {
    if (cl_dot(cl_sub(p, piece->from), piece->heading) < 0 ||
        cl_dot(cl_sub(p, piece->to), piece->end_heading) > 0)
        return cl_min(cl_distance_squared(p, piece->from), cl_distance_squared(p, piece->to));
    double offset = offset_from(piece, p);
    return offset * offset;
}

/* How a window fits the samples. */
typedef struct {
    cl_layout layout;
    uint8_t starts[CL_WINDOW_PIECES + 1]; /* of the samples that are measured from each piece */
    double error;
} match;

/* Stops, with the match unfinished, once its error has reached `to_beat`. */
static void match_samples(const cl_stroke *stroke, cl_window *window, const cl_samples *samples,
                          double crowding_weight, double to_beat, match *m) {
    cl_lay_out(stroke, window, &m->layout);
    m->error = 0;
    memset(m->starts, (int)samples->count, sizeof m->starts);
    for (uint32_t i = 0, piece = 0, started = 0; i < samples->count && m->error < to_beat; i++) {
        double least = INFINITY;
        for (uint32_t j = piece, end = piece + PIECES_AHEAD; j <= end && j < m->layout.count; j++) {
            double squared = squared_distance_to(m->layout.pieces + j, samples->points[i]);
            if (squared < least) least = squared, piece = j;
        }
        while (started <= piece) m->starts[started++] = i;
        m->error += least;
    }
    for (uint32_t i = 0; i + 1 < window->count; i++) {
        double weighted = crowding_weight * m->layout.crowding[i];
        m->error += weighted * weighted;
    }
}

double cl_misfit(const cl_stroke *stroke, cl_window *window, const cl_samples *samples) {
    match m;
    match_samples(stroke, window, samples, 0, INFINITY, &m);
    return samples->count ? sqrt(m.error / samples->count) : 0;
}

static uint32_t list_unknowns(cl_window *window, double **unknowns) {
    uint32_t count = 0;
    for (uint32_t i = 1; i + 1 < window->count; i++) {
        unknowns[count++] = &window->corners[i].reach;
        if ((i == 1 && !window->has_start) || (i + 2 == window->count && !window->has_end)) continue;
        unknowns[count++] = &window->corners[i].at.x;
        unknowns[count++] = &window->corners[i].at.z;
    }
    return count;
}

typedef struct {
    const cl_stroke *stroke;
    const cl_samples *samples;
    double crowding_weight, longest_step;
    cl_window trial;
    double *unknowns[MOST_UNKNOWNS]; /* in `trial` */
    uint32_t count;
    double normal[MOST_UNKNOWNS][MOST_UNKNOWNS], downhill[MOST_UNKNOWNS];
} problem;

static double sum_of_products(const double *a, const double *b, uint32_t count) {
    double sum = 0;
    for (uint32_t i = 0; i < count; i++) sum += a[i] * b[i];
    return sum;
}

/* Adds one residual to the normal equations. Most of its slopes are 0, since a corner moves only the pieces
 * beside it. */
static void add_residual(problem *p, double residual, const double *slopes) {
    uint32_t first = 0;
    while (first < p->count && slopes[first] == 0) first++;
    for (uint32_t i = first; i < p->count; i++) {
        double slope = slopes[i];
        if (slope == 0) continue;
        for (uint32_t j = first; j <= i; j++) p->normal[i][j] += slope * slopes[j];
        p->downhill[i] -= slope * residual;
    }
}

static bool is_same_curve(const cl_fit_piece *a, const cl_fit_piece *b) {
    return cl_same(a->from, b->from) && cl_same(a->heading, b->heading) && a->curvature == b->curvature;
}

static void linearise(problem *p, const cl_window *window, const match *m) {
    double residuals[MOST_RESIDUALS] = {0}, slopes[MOST_RESIDUALS][MOST_UNKNOWNS];
    double nudge = NUDGE * p->stroke->tolerance, per_nudge = 1 / nudge;
    const cl_point *points = p->samples->points;
    uint32_t samples = p->samples->count, legs = window->count - 1;
    for (uint32_t piece = 0; piece < m->layout.count; piece++)
        for (uint32_t k = m->starts[piece]; k < m->starts[piece + 1]; k++)
            residuals[k] = offset_from(m->layout.pieces + piece, points[k]);
    for (uint32_t k = 0; k < legs; k++) residuals[samples + k] = p->crowding_weight * m->layout.crowding[k];
    memset(slopes, 0, (samples + legs) * sizeof *slopes);
    for (uint32_t i = 0; i < p->count; i++) {
        cl_layout nudged;
        p->trial = *window;
        *p->unknowns[i] += nudge;
        cl_lay_out(p->stroke, &p->trial, &nudged);
        for (uint32_t piece = 0; piece < nudged.count; piece++) {
            if (is_same_curve(nudged.pieces + piece, m->layout.pieces + piece)) continue;
            for (uint32_t k = m->starts[piece]; k < m->starts[piece + 1]; k++)
                slopes[k][i] = (offset_from(nudged.pieces + piece, points[k]) - residuals[k]) * per_nudge;
        }
        for (uint32_t k = 0; k < legs; k++)
            slopes[samples + k][i] =
                (p->crowding_weight * nudged.crowding[k] - residuals[samples + k]) * per_nudge;
    }
    memset(p->normal, 0, p->count * sizeof *p->normal);
    memset(p->downhill, 0, sizeof p->downhill);
    for (uint32_t k = 0; k < samples + legs; k++) add_residual(p, residuals[k], slopes[k]);
}

/* Solves the damped normal equations by Cholesky's method, and moves the trial's unknowns. */
static void take_step(problem *p, double damping) {
    double lower[MOST_UNKNOWNS][MOST_UNKNOWNS], step[MOST_UNKNOWNS];
    for (uint32_t i = 0; i < p->count; i++) {
        for (uint32_t j = 0; j < i; j++)
            lower[i][j] = (p->normal[i][j] - sum_of_products(lower[i], lower[j], j)) / lower[j][j];
        double pivot = p->normal[i][i] - sum_of_products(lower[i], lower[i], i);
        lower[i][i] = sqrt(cl_max(pivot, 0) + damping);
        step[i] = (p->downhill[i] - sum_of_products(lower[i], step, i)) / lower[i][i];
    }
    for (uint32_t i = p->count; i-- > 0;) {
        for (uint32_t j = i + 1; j < p->count; j++) step[i] -= lower[j][i] * step[j];
        step[i] /= lower[i][i];
        *p->unknowns[i] += cl_clamp(step[i], -p->longest_step, p->longest_step);
    }
}

void cl_adjust(const cl_stroke *stroke, cl_window *window, const cl_samples *samples,
               double crowding_weight) {
    problem p = {.stroke = stroke, .samples = samples, .crowding_weight = crowding_weight, .trial = *window};
    p.count = list_unknowns(&p.trial, p.unknowns);
    for (uint32_t i = 1; i < window->count; i++) {
        const cl_corner *corner = window->corners + i;
        p.longest_step =
            cl_max(p.longest_step, cl_distance(corner[-1].at, corner->at) / 4 + corner->min_radius);
    }
    match best, tried;
    match_samples(stroke, window, samples, crowding_weight, INFINITY, &best);
    double damping = FIRST_DAMPING;
    for (uint32_t step = 0; step < MOST_STEPS; step++) {
        linearise(&p, window, &best);
        for (uint32_t retry = 0;; retry++, damping *= DAMPING_CHANGE) {
            if (retry > MOST_RETRIES) return;
            p.trial = *window;
            take_step(&p, damping);
            match_samples(stroke, &p.trial, samples, crowding_weight, best.error, &tried);
            if (tried.error < best.error) break;
        }
        *window = p.trial;
        if (tried.error > SLOW_PROGRESS * best.error) return;
        best = tried;
        damping /= DAMPING_CHANGE;
    }
}
