/* A street network for a piece of land. */
#ifndef CL_STREETS_H
#define CL_STREETS_H

#include "streets/town.h"

/* As packSettings in js/streets/streets.js writes them. NaN leaves a choice to the generator. */
typedef struct {
    double pattern, block_length;
    double widths[2], grade_limits[2]; /* of local streets and arterials */
    cl_point center;
    double angle; /* radians */
} cl_street_settings;

/* Returns the table of cl_chain_roads. `walls` are the boundary and then the obstacles; `site` gives the seed
 * and the sizes of lots; `terrain` may be NULL. */
const cl_column *CL_EXPORT(cl_generate_streets)(cl_call *call, const cl_street_settings *settings,
                                                cl_site *site, const cl_areas *walls,
                                                const cl_terrain *terrain);

#endif
