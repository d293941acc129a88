/* Tells the ridges that lead out to open land from those that close a ribbon of it. */
#ifndef CL_OPENINGS_H
#define CL_OPENINGS_H

#include "plat/land.h"

/* Sets `opens_out` on the pieces of segments that all have their rear lines. */
void cl_mark_openings(const cl_land *land);

#endif
