/* Measures of a ring: a closed outline whose last point does not repeat its first. */
#ifndef CL_RING_H
#define CL_RING_H

#include "geometry/point.h"

/* Positive for a counter-clockwise ring. */
double cl_ring_area(const cl_point *ring, uint32_t count);
double cl_ring_length(const cl_point *ring, uint32_t count);
cl_box cl_ring_box(const cl_point *ring, uint32_t count);
void cl_ring_reverse(cl_point *ring, uint32_t count);

/* Whether an edge crosses the ray that runs east from `p`. An edge includes its south end alone. */
static inline bool cl_passes_east_of(cl_point a, cl_point b, cl_point p) {
    return (a.z > p.z) != (b.z > p.z) && (b.z > a.z ? cl_turn(a, b, p) : cl_turn(b, a, p)) > 0;
}

/* By the even-odd rule. Of two rings that share an edge, just one holds a point on it. */
bool cl_ring_contains(const cl_point *ring, uint32_t count, cl_point p);

#endif
