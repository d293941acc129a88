/* Develops a list of parcels in one call. */
#ifndef CL_BUILD_DEVELOP_H
#define CL_BUILD_DEVELOP_H

#include "base/table.h"
#include "build/site.h"

/* The arguments are those of packParcels in js/build/pack.js, and the columns are DevelopedColumns in
 * js/build/unpack.js. At a parcel that cannot be built on it stops, and fills the column "fault". */
const cl_column *CL_EXPORT(cl_develop)(cl_call *call, const cl_point *points, const uint8_t *kinds,
                                       const uint32_t *ends, const double *seeds,
                                       const uint32_t *rule_indices, uint32_t count, const cl_rules *rules);

#endif
