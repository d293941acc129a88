#include "geometry/fit_chain.h"

/* An arc is stretched up to this many times to reach a loop's seam. */
static const double SEAM_STRETCH = 1.2;

static void centre(cl_chain *chain, uint32_t link) {
    cl_excerpt e = cl_excerpt_around(chain, link);
    if (cl_is_sparse(&e.window)) return;
    cl_samples samples;
    cl_sample_stroke(&chain->stroke, &e.window, &samples);
    cl_adjust(&chain->stroke, &e.window, &samples, CL_CROWDING_WEIGHT);
    cl_keep_if_near(chain, &e);
}

/* The best fit to a sharp corner is sharp. A road wants the widest arc there that the tolerance allows. */
static void round_off(cl_chain *chain, uint32_t link) {
    static const double BACK_OFF = 0.75;
    enum { TRIES = 6 };
    cl_excerpt e = cl_excerpt_around(chain, link);
    cl_corner *corner = e.window.corners + e.focus;
    double bulge = fabs(cl_bulge_between(cl_heading_after(corner - 1), cl_heading_after(corner)));
    double room = cl_min(cl_distance(corner[-1].at, corner->at), cl_distance(corner->at, corner[1].at)) / 2;
    double was = corner->reach;
    corner->reach = cl_min(room, cl_usable(&chain->stroke) / bulge);
    for (uint32_t i = 0; i < TRIES && corner->reach > was && !cl_keep_if_near(chain, &e); i++)
        corner->reach *= BACK_OFF;
}

/* Gives `fixed` a new reach, and `other` the one that makes their arcs meet, keeping the far end of each.
 * Each heading points from the far end of that arc to its corner. */
static bool join_arcs(cl_corner *fixed, cl_point fixed_heading, double reach, cl_corner *other,
                      cl_point other_heading) {
    fixed->at = cl_advance(fixed->at, fixed_heading, reach - fixed->reach);
    fixed->reach = reach;
    cl_point far_end = cl_advance(other->at, other_heading, -other->reach),
             across = cl_sub(fixed->at, far_end);
    double divisor = 2 * (reach + cl_dot(across, other_heading)),
           excess = cl_dot(across, across) - reach * reach;
    if (divisor <= 0 || excess <= 0) return false;
    other->reach = excess / divisor;
    other->at = cl_advance(far_end, other_heading, other->reach);
    return true;
}

/* Stretches an arc beside a loop's seam up to it, if that is not far. */
static void reach_for_seam(cl_corner *corner, const cl_stroke *stroke) {
    double distance = cl_distance(corner->at, stroke->seam.point);
    if (distance < SEAM_STRETCH * corner->reach) corner->reach = distance;
}

/* Lets the arcs at the ends of the leg after `link` take up a straight that is short beside them. */
static void close_straight(cl_chain *chain, uint32_t link) {
    cl_excerpt e = cl_excerpt_around(chain, link);
    cl_corner *a = e.window.corners + e.focus, *b = a + 1;
    bool is_first = !link, is_last = chain->links[link].next == chain->last;
    double length = cl_distance(a->at, b->at), taken = a->reach + b->reach;
    if (2 * taken <= length || ((is_first || is_last) && chain->stroke.is_loop)) return;
    if (chain->stroke.is_loop && e.links[e.focus - 1] == 0) reach_for_seam(a, &chain->stroke);
    if (chain->stroke.is_loop && e.links[e.focus + 2] == chain->last) reach_for_seam(b, &chain->stroke);
    cl_point into_a = is_first ? (cl_point){0, 0} : cl_heading_after(a - 1);
    cl_point into_b = is_last ? (cl_point){0, 0} : cl_scale(cl_heading_after(b), -1);
    if (is_last ? join_arcs(b, into_b, 0, a, into_a)
                : join_arcs(a, into_a, a->reach * length / taken, b, into_b))
        cl_keep_if_near(chain, &e);
}

void cl_polish(cl_chain *chain) {
    for (uint32_t i = chain->links[0].next; i != chain->last; i = chain->links[i].next) centre(chain, i);
    cl_remove_corners(chain);
    for (uint32_t i = chain->links[0].next; i != chain->last; i = chain->links[i].next) round_off(chain, i);
    for (uint32_t i = 0; i != chain->last; i = chain->links[i].next) close_straight(chain, i);
}
