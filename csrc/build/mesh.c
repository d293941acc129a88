#include "build/mesh.h"

/* About 1 GB of arrays, and more than the ground of a terrain 4,096 samples square. */
static const double MOST_TRIANGLES = 40e6;

cl_mesh *CL_EXPORT(cl_mesh_begin)(cl_call *call, const cl_terrain *terrain, double origin_x, double origin_z,
                                  double west, double south, double east, double north) {
    cl_mesh *mesh = CL_NEW(&call->result, cl_mesh, 1);
    *mesh = (cl_mesh){.call = call,
                      .terrain = terrain,
                      .draper = terrain ? cl_new_draper(call, terrain) : NULL,
                      .origin = {origin_x, origin_z},
                      .tile = {{west, south}, {east, north}}};
    /* Each surface rewinds the scratch arena. */
    cl_mark_for_loop(&call->scratch);
    return mesh;
}

uint32_t CL_EXPORT(cl_mesh_batch_count)(cl_call *call, const cl_mesh *mesh, cl_material material) {
    (void)call;
    return mesh->groups[material].batches.count;
}

const cl_column *CL_EXPORT(cl_mesh_batch)(cl_call *call, const cl_mesh *mesh, cl_material material,
                                          uint32_t index) {
    const cl_batch *batch = &mesh->groups[material].batches.items[index];
    cl_column columns[] = {
        CL_COLUMN("positions", CL_F32, batch->positions), CL_COLUMN("normals", CL_F32, batch->normals),
        CL_COLUMN("indices", CL_U32, batch->indices), CL_COLUMN("parcels", CL_I32, batch->owners)};
    return CL_TABLE(call, columns);
}

void cl_mesh_expect(const cl_mesh *mesh, double triangles) {
    if (mesh->triangle_count + triangles > MOST_TRIANGLES)
        cl_fail(
            "the mesh would have over 40 million triangles: make it in tiles with bounds, or on a coarser "
            "terrain");
}

static bool has_room(const cl_batch *batch, uint32_t vertices, uint32_t triangles) {
    return batch->owners.capacity - batch->owners.count >= vertices &&
           batch->indices.capacity - batch->indices.count >= 3 * triangles;
}

/* Beyond what is asked for, it has room for a third as much as there is already. */
static void add_batch(cl_arena *arena, cl_group *group, uint32_t vertices, uint32_t triangles) {
    enum { LEAST_SPARE = 2048 };
    vertices += LEAST_SPARE + group->vertex_count / 3;
    triangles += LEAST_SPARE + group->triangle_count / 3;
    cl_batch batch = {0};
    CL_RESERVE(arena, batch.positions, vertices);
    CL_RESERVE(arena, batch.normals, vertices);
    CL_RESERVE(arena, batch.owners, vertices);
    CL_RESERVE(arena, batch.indices, 3 * triangles);
    CL_PUSH(arena, group->batches, batch);
}

cl_mesh_room cl_mesh_add(cl_mesh *mesh, cl_material material, int32_t owner, uint32_t vertices,
                         uint32_t triangles) {
    cl_mesh_expect(mesh, triangles);
    cl_group *group = &mesh->groups[material];
    if (!group->batches.count || !has_room(&CL_LAST(group->batches), vertices, triangles))
        add_batch(&mesh->call->result, group, vertices, triangles);
    cl_batch *batch = &CL_LAST(group->batches);
    uint32_t used = batch->owners.count;
    cl_mesh_room room = {batch->positions.items + used, batch->normals.items + used,
                         batch->indices.items + batch->indices.count, group->vertex_count};
    int32_t *owners = batch->owners.items + used;
    for (uint32_t i = 0; i < vertices; i++) owners[i] = owner;
    batch->positions.count = batch->normals.count = batch->owners.count = used + vertices;
    batch->indices.count += 3 * triangles;
    group->vertex_count += vertices;
    group->triangle_count += triangles;
    mesh->triangle_count += triangles;
    return room;
}
