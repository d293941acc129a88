/* Places along a road. */
#ifndef CL_ALONG_H
#define CL_ALONG_H

#include "base/table.h"
#include "geometry/roads.h"

/* Returns the column "poses": the place each distance along the first road and `offset` to its left, then the
 * road's heading there. A distance past an end gives that end. */
const cl_column *CL_EXPORT(cl_points_along)(cl_call *call, const cl_roads *roads, const double *distances,
                                            uint32_t count, double offset);

#endif
