/* Fitting upright boxes into a simple ring, which may run either way. */
#ifndef CL_BUILD_ROOM_H
#define CL_BUILD_ROOM_H

#include "build/lot.h"

/* Empty where `high` is not above `low`. */
typedef struct {
    double low, high;
} cl_run;

static inline double cl_run_length(cl_run run) { return run.high - run.low; }
static inline double cl_run_middle(cl_run run) { return (run.low + run.high) / 2; }
static inline cl_run cl_run_overlap(cl_run a, cl_run b) {
    return (cl_run){cl_max(a.low, b.low), cl_min(a.high, b.high)};
}
static inline bool cl_run_holds(cl_run run, double length) {
    return cl_run_length(run) >= length - CL_FIT_SLACK;
}
/* How many whole times `length` fits. */
static inline double cl_run_count(cl_run run, double length) {
    return floor((cl_run_length(run) + CL_FIT_SLACK) / length);
}

typedef struct {
    cl_run x, z;
} cl_rect;

static inline double cl_rect_area(cl_rect rect) { return cl_run_length(rect.x) * cl_run_length(rect.z); }

/* The longest run of x over which the ring holds all of `z`. */
cl_run cl_widest_across(cl_ring ring, cl_run z);
/* The run of x, around `x`, over which the ring holds all of `z`. */
cl_run cl_free_across(cl_ring ring, cl_run z, double x);
/* The run of z, around `z`, over which the ring holds all of `x`. */
cl_run cl_free_along(cl_ring ring, cl_run x, double z);

/* Looks for a rect as deep as the smallest building and at least as wide, first of all at `first_z`. */
bool cl_find_room(cl_ring ring, double first_z, cl_rect *room);

#endif
