#include "terrain/terrain.h"

cl_terrain *cl_terrain_from(cl_call *call, float *heights, uint32_t columns, uint32_t rows,
                            uint32_t first_column, uint32_t first_row, double cell_size, double origin_x,
                            double origin_z) {
    cl_terrain *terrain = CL_NEW(&call->result, cl_terrain, 1);
    *terrain = (cl_terrain){heights, columns, rows, first_column, first_row, cell_size, {origin_x, origin_z}};
    return terrain;
}
