/* A terrain as a mesh draws it. Each cell is split along its higher diagonal. That surface is nowhere below
 * the bilinear ground, nor below the other diagonal, so nothing on it is buried however an engine draws the
 * terrain. Past its edge it runs on level.
 * A place is measured in cells from the whole terrain's origin, so a part gives the same bits as the whole.
 */
#ifndef CL_BUILD_GROUND_H
#define CL_BUILD_GROUND_H

#include "terrain/terrain.h"

static inline cl_point cl_to_cells(const cl_terrain *terrain, cl_point p) {
    cl_point offset = cl_sub(p, terrain->origin);
    return (cl_point){offset.x / terrain->cell_size, offset.z / terrain->cell_size};
}

static inline cl_point cl_from_cells(const cl_terrain *terrain, cl_point place) {
    return cl_advance(terrain->origin, place, terrain->cell_size);
}

/* The places of the first sample and the last. */
static inline cl_box cl_sampled_places(const cl_terrain *terrain) {
    cl_point first = {terrain->first_column, terrain->first_row};
    return (cl_box){first, cl_add(first, (cl_point){terrain->columns - 1, terrain->rows - 1})};
}

/* Of the cell whose south-west corner is at this place: twice the height of its diagonal to the north-east
 * over the other one, where they cross. It is 0 off the terrain. */
static inline double cl_twist_at(const cl_terrain *terrain, int32_t column, int32_t row) {
    column -= (int32_t)terrain->first_column;
    row -= (int32_t)terrain->first_row;
    if ((uint32_t)column >= terrain->columns - 1 || (uint32_t)row >= terrain->rows - 1) return 0;
    const float *south = terrain->heights + (size_t)row * terrain->columns + column;
    const float *north = south + terrain->columns;
    return (double)north[1] - north[0] - south[1] + south[0];
}

typedef struct {
    double height;
    /* The rise for each cell east and north. It is blended between samples, so that shading does not break
     * at the cells' edges. */
    float east, north;
} cl_ground;

/* The samples from `column` eastward in a row. One off the terrain is the nearest on it. */
cl_four_floats cl_samples_near_edge(const cl_terrain *terrain, int32_t column, int32_t row);

static inline __attribute__((always_inline)) cl_ground cl_ground_at(const cl_terrain *terrain,
                                                                    cl_point place) {
    double u = cl_clamp(place.x - terrain->first_column, -1, terrain->columns);
    double v = cl_clamp(place.z - terrain->first_row, -1, terrain->rows);
    int32_t column = (int32_t)floor(u), row = (int32_t)floor(v);
    u -= floor(u), v -= floor(v);

    /* The cell is the middle of these four by four samples. */
    cl_four_floats rows[4];
    if (column > 0 && row > 0 && column + 2 < (int32_t)terrain->columns && row + 2 < (int32_t)terrain->rows)
        for (int32_t i = 0; i < 4; i++)
            rows[i] = *(const cl_four_floats *)(terrain->heights + (size_t)(row - 1 + i) * terrain->columns +
                                                column - 1);
    else
        for (int32_t i = 0; i < 4; i++) rows[i] = cl_samples_near_edge(terrain, column - 1, row - 1 + i);

    double corner = rows[1][1], east = rows[1][2] - corner, north = rows[2][1] - corner;
    double twist = rows[2][2] - corner - east - north;
    double fold = cl_max(twist * cl_min(u, v), twist * cl_max(u + v - 1, 0));

    cl_four_floats heights = rows[1] + (rows[2] - rows[1]) * (float)v;
    cl_four_floats rises = (rows[2] - rows[0]) * (float)(1 - v) + (rows[3] - rows[1]) * (float)v;
    float to_east = (float)u / 2, to_west = 0.5f - to_east;
    return (cl_ground){corner + east * u + north * v + fold,
                       (heights[2] - heights[0]) * to_west + (heights[3] - heights[1]) * to_east,
                       rises[1] * to_west + rises[2] * to_east};
}

#endif
