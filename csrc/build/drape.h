/* Cuts shapes along a terrain's triangles, so that what is laid on it follows it exactly.
 * Each cell is split along its higher diagonal. That surface is nowhere below the bilinear ground, nor
 * below the other diagonal, so nothing on it is buried however an engine draws the terrain. */
#ifndef CL_BUILD_DRAPE_H
#define CL_BUILD_DRAPE_H

#include "geometry/areas.h"
#include "terrain/terrain.h"

typedef struct {
    cl_point through, gradient;
    double height;
} cl_plane;

static inline double cl_plane_height(const cl_plane *plane, cl_point p) {
    return plane->height + cl_dot(plane->gradient, cl_sub(p, plane->through));
}

/* Positive where the diagonal from south-west to north-east is the higher. */
static inline double cl_twist(double south_west, double south_east, double north_west, double north_east) {
    return north_east - north_west - south_east + south_west;
}

/* A convex part of a shape, on one triangle of the ground. */
typedef struct {
    cl_ring ring;
    cl_plane plane;
    double sag; /* the most that any drawing of the ground is below `plane` */
} cl_facet;

typedef void cl_facet_visitor(void *context, const cl_facet *facet);

/* Visits the parts of a triangle or a convex quadrilateral. Past its edge, a terrain runs on level. */
void cl_drape(const cl_terrain *terrain, cl_ring shape, cl_facet_visitor *visit, void *context);

#endif
