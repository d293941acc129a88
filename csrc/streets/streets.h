/* A street network for a piece of land. */
#ifndef CL_STREETS_H
#define CL_STREETS_H

#include "streets/town.h"

/* As packSettings in js/streets/streets.js writes them. NaN leaves a choice to the generator. */
typedef struct {
    double pattern, seed, lot_width, lot_depth, block_length;
    double widths[2], grade_limits[2]; /* of local streets and arterials */
    cl_point center;
    double angle; /* radians */
} cl_street_settings;

/* Returns the table of cl_chain_roads. `terrain` may be NULL. */
const cl_column *CL_EXPORT(cl_generate_streets)(cl_call *call, const cl_street_settings *settings,
                                                const cl_areas *boundary, const cl_areas *obstacles,
                                                const cl_terrain *terrain);

#endif
