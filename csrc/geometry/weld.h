/* Joins polygons that abut but do not overlap, by cancelling the edges that they share. */
#ifndef CL_WELD_H
#define CL_WELD_H

#include "geometry/rings.h"

/* Returns what is left of `rings` once edges that run opposite ways within `tolerance` of each other have
 * cancelled, as rings that pass through no point twice. Hairs thinner than `tolerance` vanish. */
cl_rings cl_weld(cl_arena *arena, const cl_rings *rings, double tolerance);

#endif
