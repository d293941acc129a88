/* Tracing looks one step ahead. Relaxing then spreads a street's climbs and bends along it. */
#ifndef CL_RELAX_H
#define CL_RELAX_H

#include "streets/cut.h"

/* Smooths a sound cut on the town's terrain, unless that would leave it unsound. */
void cl_relax_cut(const cl_town *town, const cl_street_face *face, cl_street_cut *cut);

#endif
