/* On hillsides, closing the streets that are still too steep and that the town can do without. */
#ifndef CL_PRUNE_H
#define CL_PRUNE_H

#include "streets/land.h"

/* The length of street that is too steep, and about what it would be if streets took no notice of slopes. */
typedef struct {
    double steep, blind;
} cl_steepness;

/* The network stays connected, detours stay short, and nearly all land stays within a lot of a street. */
cl_steepness cl_prune_steep_streets(cl_town *town, const cl_land_raster *land);

#endif
