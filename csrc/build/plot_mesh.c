#include "build/plot_mesh.h"

/* Each stall paints half of the line that it shares with the next, in centimetres. */
static const double HALF_LINE = 6;

typedef struct {
    double lowest, highest;
} relief;

static void measure_facet(void *context, const cl_facet *facet) {
    relief *ground = context;
    for (uint32_t i = 0; i < facet->ring.count; i++) {
        double height = cl_plane_height(&facet->plane, facet->ring.points[i]);
        *ground = (relief){cl_min(ground->lowest, height - facet->sag), cl_max(ground->highest, height)};
    }
}

static relief ground_under(const cl_terrain *terrain, const cl_triangles *floor) {
    if (!terrain) return (relief){0, 0};
    double first = cl_terrain_elevation(terrain, floor->vertices.points[0]);
    relief ground = {first, first};
    for (uint32_t i = 0; i < floor->corners.count; i += 3) {
        cl_point corners[3];
        cl_drape(terrain, cl_triangle_at(floor, i, corners), measure_facet, &ground);
    }
    return ground;
}

/* A closed prism, from the lowest ground under it to `height` above the highest. */
static void add_building(cl_mesh *mesh, const cl_area *footprint, int32_t owner, double height) {
    cl_triangles floor = cl_triangulate(&mesh->call->scratch, footprint);
    if (!floor.corners.count) return;
    relief ground = ground_under(mesh->terrain, &floor);
    double bottom = ground.lowest, top = ground.highest + height;
    cl_mesh_level(mesh, CL_ROOF, owner, &floor, top, true);
    cl_mesh_level(mesh, CL_WALL, owner, &floor, bottom, false);
    cl_ring ring = footprint->rings[0];
    uint32_t at = cl_mesh_reserve(mesh, CL_WALL, 4 * ring.count, 2 * ring.count);
    for (uint32_t i = 0; i < ring.count; i++, at += 4) {
        cl_point a = ring.points[i], b = ring.points[i + 1 < ring.count ? i + 1 : 0],
                 along = cl_unit(cl_sub(b, a));
        cl_vector outward = {(float)along.z, 0, (float)along.x};
        cl_mesh_vertex(mesh, CL_WALL, owner, a, bottom, outward);
        cl_mesh_vertex(mesh, CL_WALL, owner, b, bottom, outward);
        cl_mesh_vertex(mesh, CL_WALL, owner, b, top, outward);
        cl_mesh_vertex(mesh, CL_WALL, owner, a, top, outward);
        cl_mesh_triangle(mesh, CL_WALL, at, at + 1, at + 2);
        cl_mesh_triangle(mesh, CL_WALL, at, at + 2, at + 3);
    }
}

/* Paving, with a line down each long side. */
static void add_stall(cl_mesh *mesh, const cl_area *stall, int32_t owner) {
    cl_lay_area(mesh, &(cl_finish){.material = CL_PAVING, .owner = owner}, stall);
    if (!cl_is_convex_quad(stall->rings[0])) return;
    const cl_point *corners = stall->rings[0].points;
    for (uint32_t i =
             cl_distance_squared(corners[0], corners[1]) < cl_distance_squared(corners[1], corners[2]);
         i < 4; i += 2) {
        cl_point a = corners[i], b = corners[(i + 1) % 4],
                 inward = cl_scale(cl_left(cl_unit(cl_sub(b, a))), HALF_LINE);
        cl_point line[] = {a, b, cl_add(b, inward), cl_add(a, inward)};
        cl_lay_convex(mesh, &(cl_finish){.material = CL_MARKING, .owner = owner}, (cl_ring){line, 4});
    }
}

/* Room for all that level ground needs, so that the largest arrays are not outgrown and copied. */
static void reserve_for(cl_mesh *mesh, const cl_areas *areas, const cl_plot *plots) {
    uint32_t points[CL_MATERIALS] = {0};
    for (uint32_t i = 0; i < areas->count; i++)
        points[(int)plots[i].material] += areas->items[i].rings[0].count;
    cl_mesh_reserve(mesh, CL_LOT, points[CL_LOT], points[CL_LOT]);
    cl_mesh_reserve(mesh, CL_ROOF, points[CL_WALL], points[CL_WALL]);
    cl_mesh_reserve(mesh, CL_WALL, 5 * points[CL_WALL], 3 * points[CL_WALL]);
    cl_mesh_reserve(mesh, CL_PAVING, points[CL_PAVING] + points[CL_MARKING],
                    points[CL_PAVING] + points[CL_MARKING] / 2);
    cl_mesh_reserve(mesh, CL_MARKING, 2 * points[CL_MARKING], points[CL_MARKING]);
}

void CL_EXPORT(cl_mesh_plots)(cl_call *call, cl_mesh *mesh, const cl_areas *areas, const cl_plot *plots) {
    reserve_for(mesh, areas, plots);
    cl_arena mark = cl_mark_for_loop(&call->scratch);
    for (uint32_t i = 0; i < areas->count; i++) {
        cl_finish finish = {.material = (cl_material)plots[i].material, .owner = (int32_t)plots[i].owner};
        if (finish.material == CL_WALL) add_building(mesh, &areas->items[i], finish.owner, plots[i].height);
        else if (finish.material == CL_MARKING) add_stall(mesh, &areas->items[i], finish.owner);
        else cl_lay_area(mesh, &finish, &areas->items[i]);
        cl_rewind(&call->scratch, mark);
    }
}
