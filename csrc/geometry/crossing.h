/* Where segments, and outlines, meet. */
#ifndef CL_CROSSING_H
#define CL_CROSSING_H

#include "base/table.h"
#include "geometry/areas.h"

/* The distance between the segments from `a` to `b` and from `c` to `d`, and where it is on either. */
typedef struct {
    double distance;
    cl_point at;
} cl_gap;

cl_gap cl_gap_between(cl_point a, cl_point b, cl_point c, cl_point d);

/* Whether a segment comes within `distance` of an edge of any of `count` areas. */
bool cl_passes_near(const cl_area *areas, uint32_t count, cl_point from, cl_point to, double distance);

/* Returns the column "position": a point where the first area's outline crosses or touches itself, if any. */
const cl_column *CL_EXPORT(cl_self_crossing)(cl_call *call, const cl_areas *areas);

#endif
