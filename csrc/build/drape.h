/* Cuts an area along the cells of a terrain, so that its triangles can follow the ground of ground.h. */
#ifndef CL_BUILD_DRAPE_H
#define CL_BUILD_DRAPE_H

#include "build/ground.h"
#include "geometry/triangulate.h"

/* A cell whose diagonals pass this near each other, in centimetres, is not cut along either. */
#define CL_FLAT_CELL 0.5

/* Working memory that one area after another reuses. */
typedef struct cl_draper cl_draper;

cl_draper *cl_new_draper(cl_call *call, const cl_terrain *terrain);

typedef struct {
    cl_triangles triangles; /* measured in cells, and good until the next area */
    double sag;             /* the most that any drawing of the ground under them is below ground.h's */
} cl_draped;

/* With its vertices on the ground, no triangle is above it, nor more than CL_FLAT_CELL below. */
cl_draped cl_drape(cl_draper *draper, const cl_area *area);

/* The places, in order, at which a path starts, ends or bends on that ground. Good until the next area or
 * path. */
cl_ring cl_drape_line(cl_draper *draper, cl_ring path);

#endif
