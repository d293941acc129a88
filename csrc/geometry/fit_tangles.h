/* A tangle is a stretch of stroke that goes to and fro in a place too small to turn in, as a GPS track does
 * during a stop. Following one would take a full circle for each swing. */
#ifndef CL_FIT_TANGLES_H
#define CL_FIT_TANGLES_H

#include "geometry/arc.h"

/* Replaces each tangle with its middle, in place, and returns how many points are left. The ends stay. */
uint32_t cl_untangle(cl_point *points, uint32_t count, double tolerance, double min_radius);

#endif
