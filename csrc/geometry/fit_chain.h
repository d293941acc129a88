/* All the corners of a curve being fitted, and the passes that improve them. A pass keeps a change only if
 * the curve still follows the stroke, so a chain that starts within the tolerance stays within it. */
#ifndef CL_FIT_CHAIN_H
#define CL_FIT_CHAIN_H

#include "geometry/fit_window.h"

typedef struct {
    cl_corner corner;
    uint32_t previous, next;
    bool is_needed; /* removing it has failed, and nothing near it has changed since */
} cl_link;

typedef struct {
    cl_stroke stroke;
    cl_link *links; /* the first and the last are the ends of the curve */
    uint32_t last;
    uint32_t inner_count; /* of the corners still linked between those */
} cl_chain;

/* A window, and the links that its corners came from. */
typedef struct {
    cl_window window;
    uint32_t links[CL_WINDOW_CORNERS];
    uint32_t focus;
} cl_excerpt;

/* How keenly crowding is avoided, where no radius has to be forced. */
#define CL_CROWDING_WEIGHT 10

cl_excerpt cl_excerpt_around(const cl_chain *chain, uint32_t link);

/* The better of two guesses at an excerpt without its focus. */
cl_excerpt cl_without_focus(const cl_chain *chain, const cl_excerpt *e, const cl_samples *samples);

/* Whether the stroke has so few points here that it has no noise to average. */
bool cl_is_sparse(const cl_window *window);

/* Put an excerpt back if its curve is sound, and keeps within `limit`, or the tolerance, of the stroke. */
bool cl_keep_within(cl_chain *chain, cl_excerpt e, double limit);
bool cl_keep_if_near(cl_chain *chain, const cl_excerpt *e);

bool cl_can_lose_a_corner(const cl_chain *chain);
void cl_unlink_corner(cl_chain *chain, uint32_t link);

void cl_remove_corners(cl_chain *chain);

/* The one pass that may leave the tolerance. Returns false for a loop too small to hold such arcs. */
bool cl_widen_to_radius(cl_chain *chain, double min_radius);

/* Centres the curve in the stroke's noise, rounds sharp corners generously, and closes short straights. */
void cl_polish(cl_chain *chain);

#endif
