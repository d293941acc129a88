/* The land, which is the boundary less the obstacles, as a raster of distances to its edge. Offsetting on a
 * raster cannot fail, whatever the outlines do to each other. */
#ifndef CL_STREETS_LAND_H
#define CL_STREETS_LAND_H

#include "streets/town.h"

static const double CL_LAND_CELL = 600;

/* Distances are in these units, and stop at CL_INLAND. */
static const double CL_LAND_UNIT = 1.0 / 16;
enum { CL_INLAND = 1450 * 16 };

typedef struct {
    uint16_t *distances; /* 0 off the land, as all of the outermost nodes are */
    int32_t columns, rows;
    cl_point origin;
} cl_land_raster;

cl_land_raster cl_land_of(const cl_town *town);

/* The distance from `p` to the edge of the land, between the nodes around it. In a corner it is too short. */
double cl_land_distance(const cl_land_raster *land, cl_point p);

/* Of nodes `cell` apart, the first at or beyond an offset from the origin: from 0 to `count`. */
static inline int32_t cl_node_after(double offset, double cell, int32_t count) {
    return (int32_t)cl_clamp(ceil(offset / cell), 0, count);
}

/* The first node from `node` on that does not hold `value`, or `end`. Nearly all nodes are in long runs. */
static inline uint16_t *cl_skip_nodes(uint16_t *node, const uint16_t *end, uint16_t value) {
    typedef uint16_t eight __attribute__((vector_size(16), aligned(2), may_alias));
    typedef uint64_t halves __attribute__((vector_size(16)));
    for (; end - node >= 16; node += 16) {
        halves differing = (halves)((*(eight *)node ^ value) | (*(eight *)(node + 8) ^ value));
        if (differing[0] | differing[1]) break;
    }
    while (node < end && *node == value) node++;
    return node;
}

static inline cl_point cl_land_point(const cl_land_raster *land, int32_t column, int32_t row) {
    return cl_advance(land->origin, (cl_point){column, row}, CL_LAND_CELL);
}

#endif
