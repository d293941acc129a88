/* From the finished network to roads. */
#ifndef CL_CHAIN_H
#define CL_CHAIN_H

#include "streets/town.h"

/* Chains the edges that run straight on into roads, which share a vertex at every junction. Only the largest
 * connected part is kept. Returns the columns "points", "bulges" (for the span that starts at each point),
 * "ends" (of each road's points), "kinds" (cl_street_kind) and "stranded" (a point of each piece of land that
 * no street could reach, from `lands`). */
const cl_column *cl_chain_roads(cl_call *call, cl_town *town, const cl_regions *lands);

#endif
