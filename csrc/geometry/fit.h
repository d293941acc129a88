/* From a rough stroke to a road: lines and arcs that meet without a kink. */
#ifndef CL_FIT_H
#define CL_FIT_H

#include "base/table.h"
#include "geometry/point.h"

/* Returns "points" and "bulges". The curve and the stroke, of at least two points, keep within `tolerance` of
 * each other, except where no arc of `min_radius` fits. The curve has the stroke's ends; or, where those are
 * within `tolerance` of each other, it is a smooth loop. */
const cl_column *CL_EXPORT(cl_fit_arc_spline)(cl_call *call, const cl_point *stroke, uint32_t count,
                                              double tolerance, double min_radius);

#endif
