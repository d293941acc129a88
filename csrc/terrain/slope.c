#include "terrain/terrain.h"

static inline float steepness(float east, float north) { return sqrtf(east * east + north * north); }

const cl_column *cl_slope_map(cl_call *call, const cl_terrain *terrain) {
    uint32_t columns = terrain->columns, rows = terrain->rows, last = columns - 1;
    float *slopes = CL_NEW(&call->result, float, (size_t)columns *rows);
    float per_cell = (float)(1 / terrain->cell_size), per_two_cells = per_cell / 2;
    for (uint32_t row = 0; row < rows; row++) {
        const float *here = terrain->heights + row * columns;
        const float *south = row > 0 ? here - columns : here, *north = row + 1 < rows ? here + columns : here;
        float per_rows = south == here || north == here ? per_cell : per_two_cells;
        float *out = slopes + row * columns;
        out[0] = steepness((here[1] - here[0]) * per_cell, (north[0] - south[0]) * per_rows);
        for (uint32_t i = 1; i < last; i++)
            out[i] = steepness((here[i + 1] - here[i - 1]) * per_two_cells, (north[i] - south[i]) * per_rows);
        out[last] =
            steepness((here[last] - here[last - 1]) * per_cell, (north[last] - south[last]) * per_rows);
    }
    cl_column table[] = {{"slopes", CL_F32, slopes, columns * rows}};
    return CL_TABLE(call, table);
}
