/* A ring less a convex shape: far cheaper than a general overlay, and all that setbacks need. */
#ifndef CL_SUBTRACT_H
#define CL_SUBTRACT_H

#include "geometry/areas.h"

typedef CL_ARRAY(cl_ring) cl_pieces;

/* Appends to `pieces` what is left of a simple, counter-clockwise ring without the ground within `margin`
 * of `hull`, which is a segment or a clockwise ring that plainly turns right at each point, and must not lie
 * wholly inside `ring`. Corners are mitred or squared off, so a little more is taken, never less. An
 * untouched ring is appended as it is. Coordinates should be within about 10 km of 0. */
void cl_subtract_convex(cl_arena *arena, cl_ring ring, cl_ring hull, double margin, cl_pieces *pieces);

/* A copy without the points that are in line with their neighbours, the tips of hairs included. */
cl_ring cl_ring_tidy(cl_arena *arena, cl_ring ring);

/* The largest piece, tidied, of a ring less a box that reaches outside it. It may have no points. */
cl_ring cl_subtract_box(cl_arena *arena, cl_ring ring, const cl_point clockwise_corners[4]);

#endif
