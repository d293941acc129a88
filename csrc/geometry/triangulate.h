/* Ear clipping, with holes joined to the outline first by slits. */
#ifndef CL_TRIANGULATE_H
#define CL_TRIANGULATE_H

#include "geometry/areas.h"

typedef struct {
    cl_ring vertices;   /* the outline's points, then each hole's */
    cl_indices corners; /* three for each counter-clockwise triangle */
} cl_triangles;

/* Every edge of the area is an edge of one triangle, unless a corner touches it. Rings may touch at points;
 * ones that cross give triangles that overlap. */
cl_triangles cl_triangulate(cl_arena *arena, const cl_area *area);

static inline cl_triangles cl_triangulate_ring(cl_arena *arena, cl_ring ring) {
    return cl_triangulate(arena, &(cl_area){.rings = &ring, .ring_count = 1});
}

/* An area as rings without holes, which go along a slit to each hole, round it, and back. */
typedef struct {
    cl_ring vertices; /* as in cl_triangles */
    cl_indices list;  /* for each ring its count, three or more, and then its vertices */
} cl_slit_rings;

cl_slit_rings cl_slit_area(cl_arena *arena, const cl_area *area);

#endif
