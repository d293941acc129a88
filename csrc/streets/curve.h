/* From polylines to the chains of arcs that cl_network_add takes. */
#ifndef CL_CURVE_H
#define CL_CURVE_H

#include "streets/network.h"

/* Drops, in place, the points that lie within `left` or `right` of the line through those kept, on that side
 * of it. The ends stay. */
void cl_thin_polyline(cl_arena *scratch, cl_points *line, double left, double right);

/* Rounds each corner of an open polyline as widely as its neighbours allow. */
cl_poses cl_round_path(cl_arena *arena, const cl_points *path);

/* Rounds the gentle bends and the hairpins of a ring, and keeps its corners. No arc cuts more than
 * `tolerance` into the ground on the right. */
cl_poses cl_round_ring(cl_arena *arena, const cl_points *ring, double tolerance);

#endif
