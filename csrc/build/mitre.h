/* The quick way to an envelope: move each edge in, and join it to the next. */
#ifndef CL_BUILD_MITRE_H
#define CL_BUILD_MITRE_H

#include "build/lot.h"

/* Below this sine of a turn, where two edges' setback lines meet is lost in rounding. */
#define CL_FAINTEST_TURN 1e-5

/* `setback_of` is by cl_lot_edge. Returns no points unless the ring is proven to keep every setback. */
cl_ring cl_mitre_lot(cl_arena *arena, const cl_lot *lot, const double setback_of[]);

#endif
