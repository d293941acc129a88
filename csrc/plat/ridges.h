/* Rear lines: where each segment's land meets that of another, a wall, or the limit of its reach. */
#ifndef CL_RIDGES_H
#define CL_RIDGES_H

#include "plat/land.h"

/* Sets each segment's pieces. They depend only on the kerbs and walls within two reaches of it. */
void cl_find_ridges(cl_land *land);

#endif
