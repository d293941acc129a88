/* Snapping a point to roads, to where grid lines cross contours, and to the grid, in that order. */
#ifndef CL_SNAP_H
#define CL_SNAP_H

#include "geometry/roads.h"
#include "terrain/terrain.h"

/* In the order of KINDS in js/terrain/snap.js. */
typedef enum { CL_SNAP_NONE, CL_SNAP_ROAD, CL_SNAP_CONTOUR, CL_SNAP_GRID } cl_snap_kind;

/* Returns the column "snap": x, z, the kind, and the road's index or the contour's elevation.
 * `terrain` may be NULL, and need only cover the square within `tolerance` of the point. */
const cl_column *CL_EXPORT(cl_snap)(cl_call *call, double x, double z, double tolerance, double cell,
                                    const cl_roads *roads, const cl_terrain *terrain, double interval);

#endif
