/* Chords for the curves of a rear line that has open land behind it. */
#ifndef CL_STRAIGHTEN_H
#define CL_STRAIGHTEN_H

#include "geometry/rings.h"

/* A chord may cut `most_given` into the lot or pass `most_gained` behind it, and all of them together may
 * cost `spare_area`. */
void cl_straighten_depth_edges(cl_path *rear, double most_given, double most_gained, double spare_area);

#endif
