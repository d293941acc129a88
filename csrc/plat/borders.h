/* The border between roads and land: the union of the corridors, with each edge traced back to its road. */
#ifndef CL_BORDERS_H
#define CL_BORDERS_H

#include "plat/corridors.h"

typedef struct {
    double from_station, to_station;
    double depth_limit;     /* inside a curve; negative where there is none */
    double key, importance; /* of its road */
    uint32_t road;
    bool right;
} cl_border_edge;

/* Land is on the left of the rings, whose tags index `edges`. */
typedef struct {
    cl_rings rings;
    const cl_border_edge *edges;
} cl_borders;

/* The result holds only inside `window`. */
cl_borders cl_find_borders(cl_arena *arena, cl_centrelines lines, const cl_junctions *junctions,
                           cl_box window);

#endif
