/* Splitting regions, and then their parts, until all are blocks. */
#ifndef CL_STREETS_SPLIT_H
#define CL_STREETS_SPLIT_H

#include "streets/lattice.h"

/* `lattice` is NULL for the patterns that have none. */
void cl_split_regions(cl_town *town, const cl_lattice *lattice, cl_regions regions);

#endif
