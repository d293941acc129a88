/* Least squares on a window's corners, by Marquardt's method ("An algorithm for least-squares estimation of
 * nonlinear parameters", 1963) with derivatives by differences. */
#include "geometry/fit_window.h"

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
static inline double offset_from(const cl_piece *piece, cl_point p) {
    cl_point relative = cl_sub(p, piece->from);
    double left = cl_cross(piece->heading, relative);
    if (piece->curvature == 0) return left;
    double power = 2 * left - piece->curvature * cl_dot(relative, relative);
    return power / (1 + sqrt(cl_max(1 - piece->curvature * power, 0)));
}

static double squared_distance_to(const cl_piece *piece, cl_point p) {
    if (cl_dot(cl_sub(p, piece->from), piece->heading) < 0 ||
        cl_dot(cl_sub(p, piece->to), piece->end_heading) > 0)
        return cl_min(cl_distance_squared(p, piece->from), cl_distance_squared(p, piece->to));
    double offset = offset_from(piece, p);
    return offset * offset;
}

/* How a window fits the samples. */
typedef struct {
    cl_layout layout;
    uint8_t pieces[CL_MOST_SAMPLES]; /* the one that each sample is measured from */
    double error;
} match;

static void match_samples(const cl_stroke *stroke, cl_window *window, const cl_samples *samples,
                          double crowding_weight, match *m) {
    cl_lay_out(stroke, window, &m->layout);
    m->error = 0;
    for (uint32_t i = 0, piece = 0; i < samples->count; i++) {
        double least = INFINITY;
        for (uint32_t j = piece, end = piece + PIECES_AHEAD; j <= end && j < m->layout.count; j++) {
            double squared = squared_distance_to(m->layout.pieces + j, samples->points[i]);
            if (squared < least) least = squared, piece = j;
        }
        m->pieces[i] = piece;
        m->error += least;
    }
    for (uint32_t i = 0; i + 1 < window->count; i++) {
        double weighted = crowding_weight * m->layout.crowding[i];
        m->error += weighted * weighted;
    }
}

double cl_misfit(const cl_stroke *stroke, cl_window *window, const cl_samples *samples) {
    match m;
    match_samples(stroke, window, samples, 0, &m);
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
    double residuals[MOST_RESIDUALS], slopes[MOST_UNKNOWNS][MOST_RESIDUALS];
    double normal[MOST_UNKNOWNS][MOST_UNKNOWNS], downhill[MOST_UNKNOWNS];
} problem;

static uint32_t find_residuals(const problem *p, const cl_layout *layout, const match *m, double *residuals) {
    uint32_t count = 0;
    for (; count < p->samples->count; count++)
        residuals[count] = offset_from(layout->pieces + m->pieces[count], p->samples->points[count]);
    for (uint32_t i = 0; i + 1 < p->trial.count; i++)
        residuals[count++] = p->crowding_weight * layout->crowding[i];
    return count;
}

static double sum_of_products(const double *a, const double *b, uint32_t count) {
    double sum = 0;
    for (uint32_t i = 0; i < count; i++) sum += a[i] * b[i];
    return sum;
}

static void linearise(problem *p, const cl_window *window, const match *m) {
    double *residuals = p->residuals, (*slopes)[MOST_RESIDUALS] = p->slopes;
    double nudge = NUDGE * p->stroke->tolerance, per_nudge = 1 / nudge;
    uint32_t count = find_residuals(p, &m->layout, m, residuals);
    for (uint32_t i = 0; i < p->count; i++) {
        cl_layout layout;
        p->trial = *window;
        *p->unknowns[i] += nudge;
        cl_lay_out(p->stroke, &p->trial, &layout);
        find_residuals(p, &layout, m, slopes[i]);
        for (uint32_t k = 0; k < count; k++) slopes[i][k] = (slopes[i][k] - residuals[k]) * per_nudge;
        for (uint32_t j = 0; j <= i; j++) p->normal[i][j] = sum_of_products(slopes[i], slopes[j], count);
        p->downhill[i] = -sum_of_products(slopes[i], residuals, count);
    }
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
    match_samples(stroke, window, samples, crowding_weight, &best);
    double damping = FIRST_DAMPING;
    for (uint32_t step = 0; step < MOST_STEPS; step++) {
        linearise(&p, window, &best);
        for (uint32_t retry = 0;; retry++, damping *= DAMPING_CHANGE) {
            if (retry > MOST_RETRIES) return;
            p.trial = *window;
            take_step(&p, damping);
            match_samples(stroke, &p.trial, samples, crowding_weight, &tried);
            if (tried.error < best.error) break;
        }
        *window = p.trial;
        if (tried.error > SLOW_PROGRESS * best.error) return;
        best = tried;
        damping /= DAMPING_CHANGE;
    }
}
