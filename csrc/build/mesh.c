#include "build/mesh.h"

#include "base/hash.h"

/* Points of one surface that round to the same multiple of this, in centimetres, are one vertex. */
static const double SAME_PLACE = 0x1p-8;

/* How far above the ground each surface is, in centimetres, so that no two that overlap fight. Roadways are
 * above footways, so that at a junction they run through them. */
static const uint8_t LIFT_OF[CL_MATERIALS] = {
    [CL_LOT] = 4,           [CL_YARD] = 4,       [CL_OBSTACLE] = 8,  [CL_PAVING] = 8,
    [CL_MARKING] = 10,      [CL_VERGE] = 12,     [CL_SIDEWALK] = 14, [CL_MEDIAN] = 16,
    [CL_PARKING_LANE] = 18, [CL_BIKE_LANE] = 20, [CL_LANE] = 22,     [CL_RAIL] = CL_TOP_LIFT};

cl_mesh *CL_EXPORT(cl_mesh_begin)(cl_call *call, const cl_terrain *terrain, double origin_x, double origin_z,
                                  double west, double south, double east, double north) {
    cl_mesh *mesh = CL_NEW(&call->result, cl_mesh, 1);
    *mesh = (cl_mesh){.call = call,
                      .terrain = terrain,
                      .origin = {origin_x, origin_z},
                      .tile = {{west, south}, {east, north}}};
    return mesh;
}

const cl_column *CL_EXPORT(cl_mesh_group)(cl_call *call, const cl_mesh *mesh, cl_material material) {
    const cl_group *group = &mesh->groups[material];
    cl_column columns[] = {
        CL_COLUMN("positions", CL_F32, group->positions), CL_COLUMN("normals", CL_F32, group->normals),
        CL_COLUMN("indices", CL_U32, group->indices), CL_COLUMN("parcels", CL_I32, group->owners)};
    return CL_TABLE(call, columns);
}

uint32_t cl_mesh_reserve(cl_mesh *mesh, cl_material material, uint32_t vertices, uint32_t triangles) {
    cl_group *group = &mesh->groups[material];
    cl_arena *arena = &mesh->call->result;
    CL_RESERVE(arena, group->positions, vertices);
    CL_RESERVE(arena, group->normals, vertices);
    CL_RESERVE(arena, group->owners, vertices);
    CL_RESERVE(arena, group->indices, 3 * triangles);
    return group->positions.count;
}

void cl_mesh_level(cl_mesh *mesh, cl_material material, int32_t owner, const cl_triangles *triangles,
                   double height, bool up) {
    const uint32_t *corners = triangles->corners.items;
    uint32_t first = cl_mesh_reserve(mesh, material, triangles->vertices.count, triangles->corners.count / 3);
    for (uint32_t i = 0; i < triangles->vertices.count; i++)
        cl_mesh_vertex(mesh, material, owner, triangles->vertices.points[i], height,
                       (cl_vector){0, up ? 1 : -1, 0});
    for (uint32_t i = 0; i < triangles->corners.count; i += 3)
        cl_mesh_triangle(mesh, material, first + corners[i], first + corners[i + 2 - up],
                         first + corners[i + 1 + up]);
}

static cl_vector normal_of(cl_point gradient) {
    double up = 1 / sqrt(1 + cl_dot(gradient, gradient));
    return (cl_vector){(float)(-gradient.x * up), (float)up, (float)(gradient.z * up)};
}

/* Taken over a cell's width, so that shading does not break at the cells' edges. */
static cl_vector ground_normal(const cl_terrain *terrain, cl_point p) {
    cl_point east = {terrain->cell_size / 2, 0}, north = cl_left(east);
    cl_point rise = {
        cl_terrain_elevation(terrain, cl_add(p, east)) - cl_terrain_elevation(terrain, cl_sub(p, east)),
        cl_terrain_elevation(terrain, cl_add(p, north)) - cl_terrain_elevation(terrain, cl_sub(p, north))};
    return normal_of(cl_scale(rise, 1 / terrain->cell_size));
}

typedef struct {
    cl_mesh *mesh;
    const cl_finish *finish;
} laying;

static void add_laid_vertex(const laying *job, const cl_plane *ground, cl_point p) {
    const cl_finish *finish = job->finish;
    const cl_terrain *terrain = job->mesh->terrain;
    double height = cl_plane_height(ground, p);
    cl_vector normal = {0, 1, 0};
    if (finish->deck && cl_plane_height(finish->deck, p) > height) {
        height = cl_plane_height(finish->deck, p);
        normal = normal_of(finish->deck->gradient);
    } else if (terrain) {
        normal = ground_normal(terrain, p);
    }
    cl_mesh_vertex(job->mesh, finish->material, finish->owner, p, height + LIFT_OF[finish->material], normal);
}

static uint32_t shared_vertex(const laying *job, const cl_plane *ground, cl_point p) {
    cl_mesh *mesh = job->mesh;
    cl_point place = {rint(p.x / SAME_PLACE), rint(p.z / SAME_PLACE)};
    cl_shared_vertex *slot =
        &mesh->shared[cl_hash_double(cl_hash_double(0, place.x), place.z) % CL_SHARED_VERTICES];
    if (slot->surface != mesh->surface || !cl_same(slot->place, place)) {
        *slot = (cl_shared_vertex){place, mesh->surface, mesh->groups[job->finish->material].positions.count};
        add_laid_vertex(job, ground, p);
    }
    return slot->index;
}

static void lay_facet(void *context, const cl_facet *facet) {
    const laying *job = context;
    const cl_point *points = facet->ring.points;
    cl_mesh_reserve(job->mesh, job->finish->material, facet->ring.count, facet->ring.count - 2);
    uint32_t first = shared_vertex(job, &facet->plane, points[0]), last = first;
    for (uint32_t i = 1; i < facet->ring.count; i++) {
        uint32_t next = shared_vertex(job, &facet->plane, points[i]);
        if (last != first && next != last && next != first)
            cl_mesh_triangle(job->mesh, job->finish->material, first, last, next);
        last = next;
    }
}

static void lay_part(laying job, cl_ring shape) {
    if (job.mesh->terrain) cl_drape(job.mesh->terrain, shape, lay_facet, &job);
    else lay_facet(&job, &(cl_facet){.ring = shape});
}

void cl_lay_convex(cl_mesh *mesh, const cl_finish *finish, cl_ring shape) {
    mesh->surface++;
    lay_part((laying){mesh, finish}, shape);
}

void cl_lay_area(cl_mesh *mesh, const cl_finish *finish, const cl_area *area) {
    if (area->ring_count == 1 && cl_is_convex_quad(area->rings[0])) {
        cl_lay_convex(mesh, finish, area->rings[0]);
        return;
    }
    cl_triangles triangles = cl_triangulate(&mesh->call->scratch, area);
    if (!mesh->terrain) {
        cl_mesh_level(mesh, finish->material, finish->owner, &triangles, LIFT_OF[finish->material], true);
        return;
    }
    mesh->surface++;
    for (uint32_t i = 0; i < triangles.corners.count; i += 3) {
        cl_point corners[3];
        lay_part((laying){mesh, finish}, cl_triangle_at(&triangles, i, corners));
    }
}

void CL_EXPORT(cl_mesh_ground)(cl_call *call, cl_mesh *mesh) {
    (void)call;
    const cl_terrain *terrain = mesh->terrain;
    cl_box own = CL_EMPTY_BOX;
    for (uint32_t row = 0; row + 1 < terrain->rows; row++)
        for (uint32_t column = 0; column + 1 < terrain->columns; column++)
            if (cl_tile_holds(mesh, cl_terrain_point(terrain, column + 0.5, row + 0.5)))
                own = cl_box_with(own, (cl_point){column, row});
    if (own.low.x > own.high.x) return;

    uint32_t west = (uint32_t)own.low.x, south = (uint32_t)own.low.z;
    uint32_t columns = (uint32_t)own.high.x + 2 - west, rows = (uint32_t)own.high.z + 2 - south;
    uint32_t at = cl_mesh_reserve(mesh, CL_GROUND, columns * rows, 2 * (columns - 1) * (rows - 1));
    for (uint32_t row = 0; row < rows; row++)
        for (uint32_t column = 0; column < columns; column++, at++) {
            const float *height = terrain->heights + (size_t)(south + row) * terrain->columns + west + column;
            cl_point p = cl_terrain_point(terrain, west + column, south + row);
            cl_mesh_vertex(mesh, CL_GROUND, -1, p, *height, ground_normal(terrain, p));
            if (row + 1 == rows || column + 1 == columns) continue;
            bool rising =
                cl_twist(height[0], height[1], height[terrain->columns], height[terrain->columns + 1]) > 0;
            cl_mesh_triangle(mesh, CL_GROUND, at, at + 1, at + columns + rising);
            cl_mesh_triangle(mesh, CL_GROUND, at + !rising, at + columns + 1, at + columns);
        }
}
