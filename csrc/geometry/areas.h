/* Polygons with holes, as JavaScript hands them over. */
#ifndef CL_AREAS_H
#define CL_AREAS_H

#include "geometry/point.h"

typedef struct {
    const cl_point *points;
    uint32_t count;
} cl_ring;

/* The first ring is the outline, counter-clockwise; the rest are holes, clockwise. No point repeats the
 * one before it, so a ring may be left with fewer than three. */
typedef struct {
    const cl_ring *rings;
    uint32_t ring_count;
    cl_box box;
} cl_area;

typedef struct {
    const cl_area *items;
    uint32_t count;
} cl_areas;

/* Reads the arrays of packAreas in js/geometry/areas.js, and puts the rings in order in place. */
const cl_areas *CL_EXPORT(cl_areas_from)(cl_call *call, cl_point *points, const uint32_t *ring_ends,
                                         const uint32_t *area_ends, uint32_t count);

bool cl_area_contains(const cl_area *area, cl_point p);

#endif
