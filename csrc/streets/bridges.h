/* Bridges over obstacles, and streets along necks of land too narrow for a shore street on each side. */
#ifndef CL_BRIDGES_H
#define CL_BRIDGES_H

#include "streets/town.h"

/* Joins the pieces of land that can be joined, and adds bridges wherever the way round is long. `lands` are
 * the regions of cl_lay_shores, whether or not they have been split since. */
void cl_lay_bridges(cl_town *town, const cl_regions *lands);

#endif
