/* A plat as the columns that js/plat/buffers.js describes. */
#ifndef CL_COLUMNS_H
#define CL_COLUMNS_H

#include "base/table.h"
#include "plat/lots.h"

typedef CL_ARRAY(cl_column) cl_columns;

void cl_add_lot_columns(cl_call *call, cl_columns *out, const cl_lots *lots);
void cl_add_junction_columns(cl_call *call, cl_columns *out, cl_centrelines lines, const cl_junctions *all);
void cl_add_frontage_columns(cl_call *call, cl_columns *out, const cl_kerbs *kerbs, const cl_trims *trims);
void cl_add_block_columns(cl_call *call, cl_columns *out, const cl_kerbs *kerbs);

#endif
