/* The exact tests behind picking and selection. Each polygon is counter-clockwise, with no holes. */
#ifndef CL_PICKING_H
#define CL_PICKING_H

#include "base/table.h"
#include "geometry/areas.h"

/* The first polygon that holds a point, on its outline too, or -1. */
int32_t CL_EXPORT(cl_polygon_at)(cl_call *call, const cl_point *points, const uint32_t *ends, uint32_t count,
                                 double x, double z);

/* The polygons that share ground with the first of `areas`, and do not just touch it. */
const cl_column *CL_EXPORT(cl_polygons_in)(cl_call *call, const cl_point *points, const uint32_t *ends,
                                           uint32_t count, const cl_areas *areas);

#endif
