/* A heightmap. The sample in column c and row r stands at origin + (c, r) * cell_size, row 0 is south, and
 * the ground between samples is bilinear. */
#ifndef CL_TERRAIN_H
#define CL_TERRAIN_H

#include "base/table.h"
#include "geometry/point.h"

/* A rectangle of a terrain's samples, at least 2 by 2: often all of them. Positions are worked from the
 * whole terrain's origin, so a part gives the same bits as the whole. */
typedef struct {
    float *heights; /* `rows` rows of `columns` */
    uint32_t columns, rows;
    uint32_t first_column, first_row;
    double cell_size;
    cl_point origin;
} cl_terrain;

/* For copyTerrainIn in js/terrain/terrain.js. */
cl_terrain *CL_EXPORT(cl_terrain_from)(cl_call *call, float *heights, uint32_t columns, uint32_t rows,
                                       uint32_t first_column, uint32_t first_row, double cell_size,
                                       double origin_x, double origin_z);

/* The place of a column and row of the rectangle, which need not be whole numbers. */
static inline cl_point cl_terrain_point(const cl_terrain *terrain, double column, double row) {
    return cl_advance(terrain->origin, (cl_point){terrain->first_column + column, terrain->first_row + row},
                      terrain->cell_size);
}

static inline cl_box cl_terrain_box(const cl_terrain *terrain) {
    return (cl_box){cl_terrain_point(terrain, 0, 0),
                    cl_terrain_point(terrain, terrain->columns - 1, terrain->rows - 1)};
}

/* The four samples around a point, and how far east and north between them it is, from 0 to 1. */
typedef struct {
    double south_west, south_east, north_west, north_east;
    double east, north;
} cl_terrain_cell;

/* A point off the terrain is moved to its edge. */
static inline cl_terrain_cell cl_terrain_cell_at(const cl_terrain *terrain, cl_point p) {
    cl_point offset = cl_sub(p, terrain->origin);
    double u = cl_clamp(offset.x / terrain->cell_size - terrain->first_column, 0, terrain->columns - 1);
    double v = cl_clamp(offset.z / terrain->cell_size - terrain->first_row, 0, terrain->rows - 1);
    uint32_t column = (uint32_t)cl_min(u, terrain->columns - 2), row = (uint32_t)cl_min(v, terrain->rows - 2);
    const float *south = terrain->heights + (size_t)row * terrain->columns + column;
    const float *north = south + terrain->columns;
    return (cl_terrain_cell){south[0], south[1], north[0], north[1], u - column, v - row};
}

static inline double cl_terrain_elevation(const cl_terrain *terrain, cl_point p) {
    cl_terrain_cell cell = cl_terrain_cell_at(terrain, p);
    double south = cell.south_west + (cell.south_east - cell.south_west) * cell.east;
    double north = cell.north_west + (cell.north_east - cell.north_west) * cell.east;
    return south + (north - south) * cell.north;
}

/* Seeded hills about `hill_cells` samples apart, from height 0 to `relief`. Returns the column "heights". */
const cl_column *CL_EXPORT(cl_generate_terrain)(cl_call *call, uint32_t columns, uint32_t rows, double seed,
                                                double relief, double hill_cells);

/* The steepest grade at each sample, from its neighbours on both sides. Returns the column "slopes". */
const cl_column *CL_EXPORT(cl_slope_map)(cl_call *call, const cl_terrain *terrain);

#endif
