/* Measures of a ring: a closed outline whose last point does not repeat its first. */
#ifndef CL_RING_H
#define CL_RING_H

#include "geometry/point.h"

/* Positive for a counter-clockwise ring. */
double cl_ring_area(const cl_point *ring, uint32_t count);
cl_box cl_ring_box(const cl_point *ring, uint32_t count);
void cl_ring_reverse(cl_point *ring, uint32_t count);
/* By the even-odd rule. Of two rings that share an edge, just one holds a point on it. */
bool cl_ring_contains(const cl_point *ring, uint32_t count, cl_point p);

#endif
