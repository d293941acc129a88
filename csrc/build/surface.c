#include "build/surface.h"

/* How far above the ground each surface is, in centimetres, so that no two that overlap fight. Roadways are
 * above footways, so that at a junction they run through them. */
static const uint8_t LIFT_OF[CL_MATERIALS] = {
    [CL_LOT] = 4,        [CL_YARD] = 4,   [CL_PARK] = 6,          [CL_OBSTACLE] = 8, [CL_PAVING] = 8,
    [CL_MARKING] = 10,   [CL_VERGE] = 12, [CL_SIDEWALK] = 14,     [CL_MEDIAN] = 16,  [CL_PARKING_LANE] = 18,
    [CL_BIKE_LANE] = 20, [CL_LANE] = 22,  [CL_RAIL] = CL_TOP_LIFT};

/* A step's face reaches this far below the lower surface, in metres, so that no crack shows at its foot. */
static const float STEP_FOOTING = 0.02f;

/* Of a slope that rises by `east` and by `north` over a distance of `run`. */
static inline cl_vector normal_of(float east, float north, float run) {
    float scale = 1 / sqrtf(east * east + north * north + run * run);
    return (cl_vector){-east * scale, run * scale, north * scale};
}

/* Adds the triangles' indices, and returns the room for their vertices. */
static cl_mesh_room add_indices(cl_mesh *mesh, cl_finish finish, const cl_triangles *triangles, bool up) {
    const uint32_t *corners = triangles->corners.items, count = triangles->corners.count;
    cl_mesh_room room =
        cl_mesh_add(mesh, finish.material, finish.owner, triangles->vertices.count, count / 3);
    if (up)
        for (uint32_t i = 0; i < count; i++) room.indices[i] = room.first + corners[i];
    else
        for (uint32_t i = 0; i < count; i++) room.indices[i] = room.first + corners[count - 1 - i];
    return room;
}

static void put_level(const cl_mesh *mesh, cl_mesh_room room, cl_ring points, double height, bool up) {
    for (uint32_t i = 0; i < points.count; i++) {
        room.positions[i] = cl_mesh_position(mesh->origin, points.points[i], height);
        room.normals[i] = (cl_vector){0, up ? 1 : -1, 0};
    }
}

void cl_add_level(cl_mesh *mesh, cl_finish finish, const cl_triangles *triangles, double height, bool up) {
    put_level(mesh, add_indices(mesh, finish, triangles, up), triangles->vertices, height, up);
}

static void put_on_ground(const cl_mesh *mesh, cl_mesh_room room, cl_ring places, double lift) {
    const cl_terrain terrain = *mesh->terrain;
    const cl_point origin = mesh->origin;
    for (uint32_t i = 0; i < places.count; i++) {
        cl_ground ground = cl_ground_at(&terrain, places.points[i]);
        room.positions[i] =
            cl_mesh_position(origin, cl_from_cells(&terrain, places.points[i]), ground.height + lift);
        room.normals[i] = normal_of(ground.east, ground.north, (float)terrain.cell_size);
    }
}

/* Raises the vertices that are under a deck on to it. They are in cells if there is a terrain. */
static void raise_to_deck(const cl_mesh *mesh, cl_mesh_room room, cl_ring vertices, cl_finish finish) {
    const cl_plane *deck = finish.deck;
    for (uint32_t i = 0; i < vertices.count; i++) {
        cl_point p = mesh->terrain ? cl_from_cells(mesh->terrain, vertices.points[i]) : vertices.points[i];
        double height = deck->height + cl_dot(deck->gradient, cl_sub(p, deck->through));
        cl_vector raised = cl_mesh_position(mesh->origin, p, height + LIFT_OF[finish.material]);
        if (raised.y <= room.positions[i].y) continue;
        room.positions[i] = raised;
        room.normals[i] = normal_of((float)deck->gradient.x, (float)deck->gradient.z, 1);
    }
}

void cl_lay_area(cl_mesh *mesh, cl_finish finish, const cl_area *area) {
    cl_arena *scratch = &mesh->call->scratch, mark = *scratch;
    cl_triangles triangles =
        mesh->terrain ? cl_drape(mesh->draper, area).triangles : cl_triangulate(scratch, area);
    if (triangles.corners.count) {
        double lift = LIFT_OF[finish.material];
        cl_mesh_room room = add_indices(mesh, finish, &triangles, true);
        if (mesh->terrain) put_on_ground(mesh, room, triangles.vertices, lift);
        else put_level(mesh, room, triangles.vertices, lift, true);
        if (finish.deck) raise_to_deck(mesh, room, triangles.vertices, finish);
    }
    cl_rewind(scratch, mark);
}

/* The face has the normals of the surface. Where it runs under another road its top is flush with that road,
 * and lit as a wall it would show through as a seam. */
void cl_lay_step(cl_mesh *mesh, cl_finish finish, cl_ring path, cl_material beside) {
    double lift = LIFT_OF[finish.material];
    if (lift <= LIFT_OF[beside]) return;
    if (mesh->terrain) path = cl_drape_line(mesh->draper, path);
    const uint32_t count = path.count;
    if (count < 2) return;
    cl_mesh_room room = cl_mesh_add(mesh, finish.material, finish.owner, 2 * count, 2 * (count - 1));
    if (mesh->terrain) put_on_ground(mesh, room, path, lift);
    else put_level(mesh, room, path, lift, true);
    if (finish.deck) raise_to_deck(mesh, room, path, finish);
    float drop = cl_mesh_position(mesh->origin, mesh->origin, lift - LIFT_OF[beside]).y + STEP_FOOTING;
    for (uint32_t i = 0; i < count; i++) {
        room.positions[count + i] = room.positions[i];
        room.positions[count + i].y -= drop;
        room.normals[count + i] = room.normals[i];
    }
    for (uint32_t top = room.first; top + 1 < room.first + count; top++) {
        const uint32_t corners[] = {top, top + count, top + count + 1, top, top + count + 1, top + 1};
        for (int i = 0; i < 6; i++) *room.indices++ = corners[i];
    }
}

cl_relief cl_relief_under(cl_mesh *mesh, const cl_area *area) {
    if (!mesh->terrain) return (cl_relief){0, 0};
    cl_draped draped = cl_drape(mesh->draper, area);
    cl_relief relief = {INFINITY, -INFINITY};
    for (uint32_t i = 0; i < draped.triangles.vertices.count; i++) {
        double height = cl_ground_at(mesh->terrain, draped.triangles.vertices.points[i]).height;
        relief = (cl_relief){cl_min(relief.lowest, height), cl_max(relief.highest, height)};
    }
    /* A cell that is left whole may rise between its vertices. */
    return (cl_relief){relief.lowest - draped.sag, relief.highest + cl_min(draped.sag, CL_FLAT_CELL)};
}

/* The corners of the cells whose centres are in the tile. It is empty if there are none. */
static cl_box ground_in_tile(const cl_mesh *mesh) {
    const cl_terrain *terrain = mesh->terrain;
    cl_box all = cl_sampled_places(terrain), own = CL_EMPTY_BOX, tile = mesh->tile;
    for (uint32_t i = 0; i + 1 < terrain->columns; i++) {
        double x = cl_terrain_point(terrain, i + 0.5, 0).x;
        if (!cl_tile_holds(mesh, (cl_point){x, tile.low.z})) continue;
        own.low.x = cl_min(own.low.x, all.low.x + i);
        own.high.x = all.low.x + i + 1;
    }
    for (uint32_t i = 0; i + 1 < terrain->rows; i++) {
        double z = cl_terrain_point(terrain, 0, i + 0.5).z;
        if (!cl_tile_holds(mesh, (cl_point){tile.low.x, z})) continue;
        own.low.z = cl_min(own.low.z, all.low.z + i);
        own.high.z = all.low.z + i + 1;
    }
    return own;
}

void CL_EXPORT(cl_mesh_ground)(cl_call *call, cl_mesh *mesh) {
    cl_box own = ground_in_tile(mesh);
    if (own.low.x > own.high.x || own.low.z > own.high.z) return;
    uint32_t columns = (uint32_t)(own.high.x - own.low.x) + 1, rows = (uint32_t)(own.high.z - own.low.z) + 1;
    cl_mesh_room room = cl_mesh_add(mesh, CL_GROUND, -1, columns * rows, 2 * (columns - 1) * (rows - 1));
    cl_point *places = CL_NEW(&call->result, cl_point, columns);
    for (uint32_t row = 0; row < rows; row++, room.positions += columns, room.normals += columns) {
        for (uint32_t column = 0; column < columns; column++)
            places[column] = cl_add(own.low, (cl_point){column, row});
        put_on_ground(mesh, room, (cl_ring){places, columns}, 0);
        for (uint32_t column = 0; row + 1 < rows && column + 1 < columns; column++) {
            uint32_t south = room.first + row * columns + column, north = south + columns;
            bool rising =
                cl_twist_at(mesh->terrain, (int32_t)places[column].x, (int32_t)places[column].z) > 0;
            const uint32_t corners[] = {south, south + 1, north + rising, south + !rising, north + 1, north};
            for (int i = 0; i < 6; i++) *room.indices++ = corners[i];
        }
    }
}
