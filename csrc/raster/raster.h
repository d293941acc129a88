/* Rasters as heightmap files hold them, on their way to becoming terrain. */
#ifndef CL_RASTER_H
#define CL_RASTER_H

#include "base/table.h"

/* Row by row. NaN marks a cell with no data. */
typedef struct {
    float *values;
    uint32_t columns, rows;
} cl_raster;

cl_raster *CL_EXPORT(cl_raster_from)(cl_call *call, float *values, uint32_t columns, uint32_t rows);

/* Turns each value into `value * scale + offset`, in place, or into NaN where it is `no_data` or one of the
 * numbers that files use for "no data" without saying so.
 * Returns the column `summary`: the number of NaNs, then the lowest and highest of the rest. */
const cl_column *CL_EXPORT(cl_raster_scale)(cl_call *call, cl_raster *raster, float no_data, float scale,
                                            float offset);

/* Replaces each NaN by `height` or, if that is NaN too, by a smooth surface that meets the cells around it.
 * The raster must then have at least one number. */
void CL_EXPORT(cl_raster_fill)(cl_call *call, cl_raster *raster, float height);

/* Samples a raster of at least 2 by 2 bilinearly, clamping at its edges, and returns the column `heights`.
 * `lattice` holds the raster's (column, row) under every `step`th sample of the result, row by row, with
 * (columns - 1) / step + 2 pairs in each of its (rows - 1) / step + 2 rows. */
const cl_column *CL_EXPORT(cl_raster_resample)(cl_call *call, const cl_raster *raster, const double *lattice,
                                               uint32_t step, uint32_t columns, uint32_t rows);

#endif
