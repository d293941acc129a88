/* The ground of a mesh, and the surfaces that are laid on it, each material in a layer of its own. */
#ifndef CL_BUILD_SURFACE_H
#define CL_BUILD_SURFACE_H

#include "build/mesh.h"

/* How far above the ground the highest layer is, in centimetres. */
enum { CL_TOP_LIFT = 24 };

typedef struct {
    cl_point through, gradient;
    double height;
} cl_plane;

/* What a surface is made of, and whose it is: a parcel's index, or -1. */
typedef struct {
    cl_material material;
    int32_t owner;
    const cl_plane *deck; /* if not NULL, the surface is on this wherever the ground is lower */
} cl_finish;

void cl_lay_area(cl_mesh *mesh, cl_finish finish, const cl_area *area);

/* The ring runs counter-clockwise. */
static inline void cl_lay_ring(cl_mesh *mesh, cl_finish finish, cl_ring ring) {
    cl_lay_area(mesh, finish, &(cl_area){.rings = &ring, .ring_count = 1});
}

/* Closes the step from a surface, on the left of a path along its edge, down to the material on the right.
 * Adds nothing if that is no lower. */
void cl_lay_step(cl_mesh *mesh, cl_finish finish, cl_ring path, cl_material beside);

/* Adds level triangles at a height, facing up or down. */
void cl_add_level(cl_mesh *mesh, cl_finish finish, const cl_triangles *triangles, double height, bool up);

/* The lowest that any drawing of the ground under an area may be, and the highest. */
typedef struct {
    double lowest, highest;
} cl_relief;

cl_relief cl_relief_under(cl_mesh *mesh, const cl_area *area);

/* Adds the cells of the terrain whose centres are in the tile. */
void CL_EXPORT(cl_mesh_ground)(cl_call *call, cl_mesh *mesh);

#endif
