/* The terraforming brushes. */
#ifndef CL_BRUSH_H
#define CL_BRUSH_H

#include "terrain/terrain.h"

/* In the order of TOOLS in js/terrain/brush.js. */
typedef enum { CL_RAISE, CL_LOWER, CL_FLATTEN, CL_SMOOTH } cl_tool;

/* Changes, in place, the samples less than `radius` from (x, z), and returns the column "heights".
 * `amount` is centimetres at the centre for raising and lowering, and else the share of the way to go: to
 * `elevation`, or to the mean of the samples up to `blur` columns and rows away. */
const cl_column *CL_EXPORT(cl_brush)(cl_call *call, cl_terrain *terrain, cl_tool tool, double x, double z,
                                     double radius, double amount, double elevation, uint32_t blur,
                                     double height_limit);

#endif
