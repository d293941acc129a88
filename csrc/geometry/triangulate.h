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

static inline cl_triangles cl_triangulate_ring(cl_arena *arena, cl_ring ring) {
    return cl_triangulate(arena, &(cl_area){.rings = &ring, .ring_count = 1});
}

/* An area as one ring, which goes along a slit to each hole, round it, and back. */
typedef struct {
    cl_ring vertices; /* as in cl_triangles */
    cl_indices order;
} cl_slit_ring;

cl_slit_ring cl_slit_area(cl_arena *arena, const cl_area *area);

#endif
