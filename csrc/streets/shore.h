/* The streets that run along the edge of the land, just inside it. */
#ifndef CL_SHORE_H
#define CL_SHORE_H

#include "streets/land.h"

/* Adds a ring street for each edge of the land, and returns a region for each separate piece of it. */
cl_regions cl_lay_shores(cl_town *town, cl_land_raster *land);

#endif
