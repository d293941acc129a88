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
    CL_PARK,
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

/* The next part of a material's arrays. They come in batches so that none is outgrown and copied. */
typedef struct {
    CL_ARRAY(cl_vector) positions, normals;
    CL_ARRAY(int32_t) owners;
    cl_indices indices; /* counting from the material's first vertex, not the batch's */
} cl_batch;

typedef struct {
    CL_ARRAY(cl_batch) batches;
    uint32_t vertex_count, triangle_count;
} cl_group;

typedef struct {
    cl_call *call;
    const cl_terrain *terrain; /* NULL for level ground at height 0 */
    cl_draper *draper;         /* if there is a terrain */
    cl_point origin;
    cl_box tile;
    cl_group groups[CL_MATERIALS];
    uint32_t triangle_count;
} cl_mesh;

/* Starts a mesh, to which roads, plots and ground may be added. */
cl_mesh *CL_EXPORT(cl_mesh_begin)(cl_call *call, const cl_terrain *terrain, double origin_x, double origin_z,
                                  double west, double south, double east, double north);

uint32_t CL_EXPORT(cl_mesh_batch_count)(cl_call *call, const cl_mesh *mesh, cl_material material);

/* The columns "positions", "normals", "indices" and "parcels". */
const cl_column *CL_EXPORT(cl_mesh_batch)(cl_call *call, const cl_mesh *mesh, cl_material material,
                                          uint32_t index);

/* A tile holds its west and south edges only, so each point is in just one. */
static inline bool cl_tile_holds(const cl_mesh *mesh, cl_point p) {
    return p.x >= mesh->tile.low.x && p.x < mesh->tile.high.x && p.z >= mesh->tile.low.z &&
           p.z < mesh->tile.high.z;
}

/* Fails if so many more triangles would be past the limit. */
void cl_mesh_expect(const cl_mesh *mesh, double triangles);

/* Room that its taker must fill. */
typedef struct {
    cl_vector *positions, *normals;
    uint32_t *indices;
    uint32_t first; /* the index of the first vertex */
} cl_mesh_room;

/* `owner` is a parcel's index, or -1. */
cl_mesh_room cl_mesh_add(cl_mesh *mesh, cl_material material, int32_t owner, uint32_t vertices,
                         uint32_t triangles);

static inline cl_vector cl_mesh_position(cl_point origin, cl_point p, double height) {
    static const double METRES = 0.01;
    return (cl_vector){(float)((p.x - origin.x) * METRES), (float)(height * METRES),
                       (float)((origin.z - p.z) * METRES)};
}

#endif
