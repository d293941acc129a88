#include "build/ground.h"

cl_four_floats cl_samples_near_edge(const cl_terrain *terrain, int32_t column, int32_t row) {
    const float *heights = terrain->heights + (size_t)cl_clamp(row, 0, terrain->rows - 1) * terrain->columns;
    cl_four_floats four = {0};
    for (int32_t i = 0; i < 4; i++) four[i] = heights[(size_t)cl_clamp(column + i, 0, terrain->columns - 1)];
    return four;
}
