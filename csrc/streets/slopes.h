/* The slope of the ground, read at four places at a time. */
#ifndef CL_STREETS_SLOPES_H
#define CL_STREETS_SLOPES_H

#include "streets/quad.h"
#include "terrain/terrain.h"

/* The rise for each centimetre east and north, at four offsets from `p`. Each points uphill, and its length
 * is the slope. A place off the terrain has the slope at its edge. */
static inline cl_point_quad cl_gradients(const cl_terrain *terrain, cl_point p, cl_point_quad offsets) {
    double per_cell = 1 / terrain->cell_size;
    cl_point at = cl_scale(cl_sub(p, cl_terrain_point(terrain, 0, 0)), per_cell);
    cl_quad east = cl_quad_clamp((float)at.x + offsets.x * (float)per_cell, 0, terrain->columns - 1);
    cl_quad north = cl_quad_clamp((float)at.z + offsets.z * (float)per_cell, 0, terrain->rows - 1);
    cl_four column = __builtin_convertvector(cl_quad_min(east, cl_quad_of(terrain->columns - 2)), cl_four);
    cl_four row = __builtin_convertvector(cl_quad_min(north, cl_quad_of(terrain->rows - 2)), cl_four);
    east -= __builtin_convertvector(column, cl_quad);
    north -= __builtin_convertvector(row, cl_quad);

    cl_four cell = row * (int32_t)terrain->columns + column;
    cl_quad corners[4]; /* south-west, south-east, north-west, north-east */
    for (uint32_t i = 0; i < 4; i++) {
        const float *heights = terrain->heights + i % 2 + i / 2 * terrain->columns;
        corners[i] = (cl_quad){heights[cell[0]], heights[cell[1]], heights[cell[2]], heights[cell[3]]};
    }
    cl_quad eastward = corners[1] - corners[0], northward = corners[2] - corners[0];
    cl_quad twist = corners[3] - corners[2] - eastward;
    return (cl_point_quad){(eastward + twist * north) * (float)per_cell,
                           (northward + twist * east) * (float)per_cell};
}

static inline cl_point cl_gradient(const cl_terrain *terrain, cl_point p) {
    cl_point_quad same = cl_gradients(terrain, p, (cl_point_quad){{0}, {0}});
    return (cl_point){same.x[0], same.z[0]};
}

/* How much of a straight street would be steeper than `limit`. */
double cl_steep_length(const cl_terrain *terrain, cl_point from, cl_point to, double limit);

#endif
