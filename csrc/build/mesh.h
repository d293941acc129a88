/* Triangles for a 3D engine, gathered by material: right-handed metres, with y up and -z north. */
#ifndef CL_BUILD_MESH_H
#define CL_BUILD_MESH_H

#include "build/drape.h"
#include "geometry/triangulate.h"

/* In the order of MATERIALS in js/build/materials.js. */
typedef enum {
    CL_GROUND,
    CL_LOT,
    CL_YARD,
    CL_OBSTACLE,
    CL_PAVING,
    CL_MARKING,
    CL_VERGE,
    CL_SIDEWALK,
    CL_MEDIAN,
    CL_PARKING_LANE,
    CL_BIKE_LANE,
    CL_LANE,
    CL_RAIL,
    CL_WALL,
    CL_ROOF,
    CL_MATERIALS
} cl_material;

typedef struct {
    float x, y, z;
} cl_vector;

typedef struct {
    CL_ARRAY(cl_vector) positions, normals;
    CL_ARRAY(int32_t) owners;
    cl_indices indices;
} cl_group;

/* A vertex of the surface being laid, which its other facets may share. */
typedef struct {
    cl_point place;
    uint32_t surface, index;
} cl_shared_vertex;

enum { CL_SHARED_VERTICES = 1024 };

typedef struct {
    cl_call *call;
    const cl_terrain *terrain; /* NULL for level ground at height 0 */
    cl_point origin;
    cl_box tile;
    cl_group groups[CL_MATERIALS];
    uint32_t surface;                            /* how many have been begun */
    cl_shared_vertex shared[CL_SHARED_VERTICES]; /* by hash; one that is pushed out is only made twice */
} cl_mesh;

/* How far above the ground the highest surface is, in centimetres. */
enum { CL_TOP_LIFT = 24 };

/* What a surface is made of, and whose it is: a parcel's index, or -1. */
typedef struct {
    cl_material material;
    int32_t owner;

    const cl_plane *deck; /* if not NULL, the surface is on this wherever the ground is lower */
} cl_finish;

/* Starts a mesh, to which roads, plots and ground may be added. */
cl_mesh *CL_EXPORT(cl_mesh_begin)(cl_call *call, const cl_terrain *terrain, double origin_x, double origin_z,
                                  double west, double south, double east, double north);

/* The columns "positions", "normals", "indices" and "parcels" of one material. */
const cl_column *CL_EXPORT(cl_mesh_group)(cl_call *call, const cl_mesh *mesh, cl_material material);

/* A tile holds its west and south edges only, so each point is in just one. */
static inline bool cl_tile_holds(const cl_mesh *mesh, cl_point p) {
    return p.x >= mesh->tile.low.x && p.x < mesh->tile.high.x && p.z >= mesh->tile.low.z &&
           p.z < mesh->tile.high.z;
}

/* Makes room for so many more vertices and triangles, and returns the next vertex's index. */
uint32_t cl_mesh_reserve(cl_mesh *mesh, cl_material material, uint32_t vertices, uint32_t triangles);

/* These two need room to have been reserved. */
static inline void cl_mesh_vertex(cl_mesh *mesh, cl_material material, int32_t owner, cl_point p,
                                  double height, cl_vector normal) {
    static const double METRES = 0.01;
    cl_group *group = &mesh->groups[material];
    group->positions.items[group->positions.count++] =
        (cl_vector){(float)((p.x - mesh->origin.x) * METRES), (float)(height * METRES),
                    (float)((mesh->origin.z - p.z) * METRES)};
    group->normals.items[group->normals.count++] = normal;
    group->owners.items[group->owners.count++] = owner;
}

static inline void cl_mesh_triangle(cl_mesh *mesh, cl_material material, uint32_t a, uint32_t b, uint32_t c) {
    cl_indices *indices = &mesh->groups[material].indices;
    uint32_t *corners = indices->items + indices->count;
    corners[0] = a, corners[1] = b, corners[2] = c;
    indices->count += 3;
}

/* Adds level triangles at a height, facing up or down. */
void cl_mesh_level(cl_mesh *mesh, cl_material material, int32_t owner, const cl_triangles *triangles,
                   double height, bool up);

/* Lays a counter-clockwise triangle or convex quadrilateral on the ground, in its material's layer. */
void cl_lay_convex(cl_mesh *mesh, const cl_finish *finish, cl_ring shape);
void cl_lay_area(cl_mesh *mesh, const cl_finish *finish, const cl_area *area);

/* Adds the cells of the terrain whose centres are in the tile. */
void CL_EXPORT(cl_mesh_ground)(cl_call *call, cl_mesh *mesh);

#endif
