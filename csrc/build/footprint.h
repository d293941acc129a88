/* Where a building stands: one rectangle, or two in an L or a T, on the construction grid. */
#ifndef CL_BUILD_FOOTPRINT_H
#define CL_BUILD_FOOTPRINT_H

#include "build/envelope.h"

typedef struct {
    cl_point points[8]; /* counter-clockwise from the front left corner, which is on the grid */
    uint32_t count;
    double area;
} cl_footprint;

/* A footprint of at most `allowed` area, in an envelope that has room. `allowed` must be enough for the
 * smallest building. It is against the front setback line unless the envelope is too narrow there. */
void cl_place_footprint(const cl_buildable *envelope, double allowed, cl_footprint *placed);

#endif
