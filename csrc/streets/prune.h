/* On hillsides, closing the streets that are still too steep and that the town can do without. */
#ifndef CL_PRUNE_H
#define CL_PRUNE_H

#include "streets/land.h"

/* The network stays connected, detours stay short, and nearly all land stays within a lot of a street. */
void cl_prune_steep_streets(cl_town *town, const cl_land *land);

#endif
