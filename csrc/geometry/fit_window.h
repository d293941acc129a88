/* The fitter draws a road as a highway engineer does: straight legs, with an arc rounding each corner. Such a
 * curve has no kink wherever its corners are, and it is improved a few corners at a time. */
#ifndef CL_FIT_WINDOW_H
#define CL_FIT_WINDOW_H

#include "geometry/arc.h"

typedef struct {
    const cl_point *points;
    const cl_point *sums; /* of the points before each, less the first */
    double *allowances;   /* for each edge, a squared distance to which a least radius has forced the curve */
    uint32_t count;
    double tolerance;
    bool is_loop;
    cl_pose seam; /* where a loop starts and ends */
} cl_stroke;

/* These are shares of the tolerance. What a curve may use of it leaves room for the next two. */
#define CL_FIT_USABLE 0.95
/* Points nearer than this are one. */
#define CL_FIT_SAME 0.01
/* Arcs are checked as chords that stray no more than this. */
#define CL_FIT_CHORD 0.01
/* No arc reaches less far along its legs than this. */
#define CL_FIT_LEAST_REACH 0.002

/* A place on the stroke is kept this share of an edge short of the edge's end, so that it names that edge. */
#define CL_FIT_SHORT_OF_END 1e-6

/* The cosine of the sharpest turn that one corner is given: 150°. */
#define CL_FIT_SHARPEST (-0.866)

typedef struct {
    cl_point at;
    double reach; /* how far along each leg its arc starts; 0 at the ends of the curve */
    double min_radius;
    double enter, leave; /* where the stroke is at the ends of the arc: a point's index, and a fraction */
} cl_corner;

enum { CL_WINDOW_CORNERS = 8, CL_WINDOW_PIECES = 2 * CL_WINDOW_CORNERS - 3 };

/* A run of corners. The curve stays as it is up to the end of the first one's arc, and from the start of the
 * last one's. So their neighbours must not move, unless they are the curve's own ends. */
typedef struct {
    cl_corner corners[CL_WINDOW_CORNERS];
    uint32_t count;
    bool has_start, has_end;
} cl_window;

typedef struct {
    cl_point from, to, heading, end_heading;
    double curvature; /* positive to the left */
} cl_fit_piece;

/* Even pieces are straight, and may have no length; odd pieces are arcs. */
typedef struct {
    cl_fit_piece pieces[CL_WINDOW_PIECES];
    uint32_t count;
    double crowding[CL_WINDOW_CORNERS]; /* how much longer each leg must be to hold its arcs with ease */
    bool is_valid;
} cl_layout;

static inline double cl_usable(const cl_stroke *stroke) { return CL_FIT_USABLE * stroke->tolerance; }

static inline cl_point cl_heading_after(const cl_corner *corner) {
    return cl_unit(cl_sub(corner[1].at, corner->at));
}

/* The tangent of half the turn between two headings: positive to the left. */
static inline double cl_half_turn(cl_point before, cl_point after) {
    return cl_cross(before, after) / cl_max(1 + cl_dot(before, after), 1e-12);
}

static inline double cl_bulge_between(cl_point before, cl_point after) {
    double half = cl_half_turn(before, after);
    return half / (1 + sqrt(1 + half * half));
}

/* Moves a corner onto the line of a loop's seam: ahead of it if `side` is 1, and behind it if -1. */
void cl_keep_on_seam(const cl_stroke *stroke, cl_corner *corner, double side);

/* Fits each reach to its legs and its least radius, keeps a loop's seam smooth, and lays out the pieces. */
void cl_lay_out(const cl_stroke *stroke, cl_window *window, cl_layout *layout);

/* Walks the stroke and the pieces together, and sets each corner's `enter` and `leave`. Returns false as soon
 * as the two are farther apart than both `limit` and the allowance. `allow` raises allowances to what is met.
 */
bool cl_follows_stroke(const cl_stroke *stroke, cl_window *window, const cl_layout *layout, double limit,
                       bool allow);

enum { CL_SAMPLES_PER_PIECE = 4, CL_MOST_SAMPLES = CL_SAMPLES_PER_PIECE * CL_WINDOW_PIECES };

/* Points of the stroke, in order, with its noise averaged out. */
typedef struct {
    cl_point points[CL_MOST_SAMPLES];
    uint32_t count;
} cl_samples;

void cl_sample_stroke(const cl_stroke *stroke, const cl_window *window, cl_samples *samples);

/* The root mean square distance from the samples to the window's curve. */
double cl_misfit(const cl_stroke *stroke, cl_window *window, const cl_samples *samples);

/* Moves corners and reaches to lessen the misfit, and crowding `crowding_weight` times as keenly. */
void cl_adjust(const cl_stroke *stroke, cl_window *window, const cl_samples *samples, double crowding_weight);

#endif
