#include "terrain/brush.h"

/* The share of the flatten brush's radius that has its full effect, so that it leaves a level pad. */
static const double PAD_SHARE = 0.5;

/* A table in which each entry sums the samples south and west of it. */
static double *summed_heights(cl_arena *arena, const cl_terrain *terrain) {
    uint32_t width = terrain->columns + 1;
    double *sums = CL_NEW_ZEROED(arena, double, (size_t)width *(terrain->rows + 1));
    for (uint32_t row = 0; row < terrain->rows; row++) {
        double across = 0;
        for (uint32_t i = 0; i < terrain->columns; i++) {
            across += terrain->heights[row * terrain->columns + i];
            sums[(row + 1) * width + i + 1] = sums[row * width + i + 1] + across;
        }
    }
    return sums;
}

/* The window narrows on both sides near an edge, so an even slope is its own mean there too. */
static uint32_t reach_at(uint32_t index, uint32_t count, uint32_t blur) {
    uint32_t room = index < count - 1 - index ? index : count - 1 - index;
    return room < blur ? room : blur;
}

static double mean_around(const cl_terrain *terrain, const double *sums, uint32_t column, uint32_t row,
                          uint32_t blur) {
    uint32_t across = reach_at(column, terrain->columns, blur), up = reach_at(row, terrain->rows, blur);
    const double *south = sums + (row - up) * (terrain->columns + 1);
    const double *north = sums + (row + up + 1) * (terrain->columns + 1);
    uint32_t west = column - across, east = column + across + 1;
    return (north[east] - north[west] - south[east] + south[west]) / ((2 * across + 1) * (2 * up + 1));
}

/* From 1 at the centre to 0 at the rim, level at both. `squared` is (distance / radius)². */
static double falloff(cl_tool tool, double squared) {
    if (tool != CL_FLATTEN) return (1 - squared) * (1 - squared);
    double t = cl_min((1 - sqrt(squared)) / (1 - PAD_SHARE), 1);
    return t * t * (3 - 2 * t);
}

const cl_column *cl_brush(cl_call *call, cl_terrain *terrain, cl_tool tool, double x, double z, double radius,
                          double amount, double elevation, uint32_t blur, double height_limit) {
    const double *sums = tool == CL_SMOOTH ? summed_heights(&call->scratch, terrain) : NULL;
    for (uint32_t row = 0; row < terrain->rows; row++)
        for (uint32_t i = 0; i < terrain->columns; i++) {
            double squared =
                cl_distance_squared(cl_terrain_point(terrain, i, row), (cl_point){x, z}) / (radius * radius);
            if (squared >= 1) continue;
            float *height = terrain->heights + row * terrain->columns + i;
            double target = sums ? mean_around(terrain, sums, i, row, blur) : elevation;
            double way = tool == CL_RAISE ? 1 : tool == CL_LOWER ? -1 : target - *height;
            double change = way * amount * falloff(tool, squared);
            if (change != 0) *height = (float)cl_clamp(*height + change, -height_limit, height_limit);
        }
    cl_column table[] = {{"heights", CL_F32, terrain->heights, terrain->columns * terrain->rows}};
    return CL_TABLE(call, table);
}
