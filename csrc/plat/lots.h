/* Cuts one face into parcels and yards. */
#ifndef CL_LOTS_H
#define CL_LOTS_H

#include "plat/parcels.h"
#include "plat/yards.h"

typedef struct {
    cl_parcels parcels;
    cl_polygons yards;
    cl_indices yard_blocks;
    /* If set, there are no yards, and parcels only in these cells; those near their edge may be wrong. */
    const cl_cells *window;
} cl_lots;

/* Empty columns in `call->result`, with room for about `likely` parcels. */
cl_lots cl_no_lots(cl_call *call, uint32_t frontage_count, uint32_t likely);

/* `block` is the number to record for the face, or CL_NONE for the open land. */
void cl_add_lots(cl_call *call, cl_site *site, const cl_face *face, uint32_t block, cl_lots *lots);

#endif
