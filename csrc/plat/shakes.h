/* A quick refusal of roads that shake so much that outlining them would run out of budget or memory, seconds
 * later. */
#ifndef CL_SHAKES_H
#define CL_SHAKES_H

#include "plat/centrelines.h"

void cl_refuse_shaky_roads(cl_arena *scratch, cl_centrelines lines);

#endif
