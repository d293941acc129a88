/* The planner's entry points. js/plat/buffers.js describes the columns that they return. */
#ifndef CL_PLAT_H
#define CL_PLAT_H

#include "base/table.h"
#include "plat/lots.h"

/* Which faces get parcels. */
enum { CL_CUT_BLOCKS = 1, CL_CUT_OPEN_LAND = 2 };

/* `keys` has a hash of each road's id, below 2^53. */
const cl_column *CL_EXPORT(cl_subdivide)(cl_call *call, const cl_roads *roads, const double *keys,
                                         cl_site *site, uint32_t cut);

/* The parcels, yards and trims of one block, from the kerbs that cl_subdivide gave for it. */
const cl_column *CL_EXPORT(cl_subdivide_block)(cl_call *call, const cl_kerb *kerbs, const uint32_t *ring_ends,
                                               uint32_t ring_count, uint32_t frontage_count, cl_site *site);

/* An id for each road, from its geometry. */
const cl_column *CL_EXPORT(cl_name_roads)(cl_call *call, const cl_roads *roads);

#endif
