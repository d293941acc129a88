/* Ear clipping, with holes joined to the outline first by slits. */
#ifndef CL_TRIANGULATE_H
#define CL_TRIANGULATE_H

#include "geometry/areas.h"

typedef struct {
    cl_ring vertices;   /* the outline's points, then each hole's */
    cl_indices corners; /* three for each counter-clockwise triangle */
} cl_triangles;

/* Every edge of the area is an edge of one triangle. Rings may touch; ones that cross give triangles that
 * overlap. */
cl_triangles cl_triangulate(cl_arena *arena, const cl_area *area);

/* The triangle whose corners start at `index`, as a ring over `points`. */
static inline cl_ring cl_triangle_at(const cl_triangles *triangles, uint32_t index, cl_point points[3]) {
    for (uint32_t i = 0; i < 3; i++)
        points[i] = triangles->vertices.points[triangles->corners.items[index + i]];
    return (cl_ring){points, 3};
}

/* Whether a ring has four points and turns left at each, so that either diagonal splits it. */
static inline bool cl_is_convex_quad(cl_ring ring) {
    const cl_point *p = ring.points;
    return ring.count == 4 && cl_turn(p[0], p[1], p[2]) > 0 && cl_turn(p[1], p[2], p[3]) > 0 &&
           cl_turn(p[2], p[3], p[0]) > 0 && cl_turn(p[3], p[0], p[1]) > 0;
}

#endif
