/* Cuts a stretch of kerb into a row of lots, each square to its own part of it. */
#ifndef CL_ROWS_H
#define CL_ROWS_H

#include "plat/cutter.h"
#include "plat/plots.h"

void cl_add_row(cl_cutter *self, cl_stretch row, const cl_plot *plot);

#endif
