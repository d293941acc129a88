/* A point that stands for a polygon. */
#ifndef CL_INNER_H
#define CL_INNER_H

#include "base/table.h"
#include "geometry/areas.h"

/* Returns the column "points": one well inside each area's outline, whatever its shape. */
const cl_column *CL_EXPORT(cl_inner_points)(cl_call *call, const cl_areas *areas);

#endif
