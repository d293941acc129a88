#include "build/plot_mesh.h"

#include "build/surface.h"
#include "geometry/ring.h"
#include "geometry/rings.h"

/* Each stall paints half of the line that it shares with the next, in centimetres. */
static const double HALF_LINE = 6;
/* A corner this near the edge of a row of stalls, in centimetres, is on it. */
static const double IN_LINE = 0.01;

static void add_walls(cl_mesh *mesh, cl_ring ring, int32_t owner, double bottom, double top) {
    static const uint32_t CORNERS[] = {0, 1, 2, 0, 2, 3};
    cl_mesh_room room = cl_mesh_add(mesh, CL_WALL, owner, 4 * ring.count, 2 * ring.count);
    for (uint32_t i = 0; i < ring.count; i++) {
        cl_point a = ring.points[i], b = ring.points[cl_after(i, ring.count)];
        cl_point along = cl_unit(cl_sub(b, a));
        *room.positions++ = cl_mesh_position(mesh->origin, a, bottom);
        *room.positions++ = cl_mesh_position(mesh->origin, b, bottom);
        *room.positions++ = cl_mesh_position(mesh->origin, b, top);
        *room.positions++ = cl_mesh_position(mesh->origin, a, top);
        for (int j = 0; j < 4; j++) *room.normals++ = (cl_vector){(float)along.z, 0, (float)along.x};
        for (int j = 0; j < 6; j++) *room.indices++ = room.first + 4 * i + CORNERS[j];
    }
}

/* A closed prism, from the lowest ground under it to `height` above the highest. */
static void add_building(cl_mesh *mesh, const cl_area *footprint, int32_t owner, double height) {
    cl_arena *scratch = &mesh->call->scratch, mark = *scratch;
    cl_triangles slab = cl_triangulate(scratch, footprint);
    if (slab.corners.count) {
        cl_relief ground = cl_relief_under(mesh, footprint);
        double bottom = ground.lowest, top = ground.highest + height;
        cl_add_level(mesh, (cl_finish){CL_ROOF, owner, NULL}, &slab, top, true);
        cl_add_level(mesh, (cl_finish){CL_WALL, owner, NULL}, &slab, bottom, false);
        add_walls(mesh, footprint->rings[0], owner, bottom, top);
    }
    cl_rewind(scratch, mark);
}

/* A long side of a stall, with the stall on its left. */
typedef struct {
    cl_point from, to;
} stall_side;

static bool adjoin(stall_side a, stall_side b) { return cl_same(a.from, b.to) && cl_same(a.to, b.from); }

/* A line that covers HALF_LINE of a side's stall, and as much of the next if it is `shared`. */
static void paint(cl_mesh *mesh, int32_t owner, stall_side side, bool shared) {
    cl_point inward = cl_scale(cl_left(cl_unit(cl_sub(side.to, side.from))), HALF_LINE);
    double outer = shared ? -1 : 0;
    cl_point line[] = {cl_advance(side.from, inward, outer), cl_advance(side.to, inward, outer),
                       cl_add(side.to, inward), cl_add(side.from, inward)};
    cl_lay_ring(mesh, (cl_finish){CL_MARKING, owner, NULL}, (cl_ring){line, 4});
}

/* Returns false for a stall that has not four corners. */
static bool find_sides(const cl_area *stall, stall_side sides[2]) {
    if (stall->ring_count != 1 || stall->rings[0].count != 4) return false;
    const cl_point *corners = stall->rings[0].points;
    int first = cl_distance_squared(corners[0], corners[1]) < cl_distance_squared(corners[1], corners[2]);
    sides[0] = (stall_side){corners[first], corners[first + 1]};
    sides[1] = (stall_side){corners[first + 2], corners[(first + 3) % 4]};
    return true;
}

/* Whether `next` stands against one end of a row and carries it straight on. If so, it becomes that end. */
static bool extend_row(stall_side ends[2], int end, const stall_side next[2]) {
    if (!adjoin(ends[end], next[!end])) return false;
    if (cl_segment_distance_squared(ends[end].from, ends[!end].to, next[end].from) > IN_LINE * IN_LINE ||
        cl_segment_distance_squared(ends[end].to, ends[!end].from, next[end].to) > IN_LINE * IN_LINE)
        return false;
    ends[end] = next[end];
    return true;
}

/* Paves as one the stalls that stand side by side from `first` on, and paints a line down each long side.
 * Returns how many there are. */
static uint32_t add_row(cl_mesh *mesh, const cl_areas *areas, const cl_plot_record *plots, uint32_t first) {
    cl_finish paving = {CL_PAVING, (int32_t)plots[first].owner, NULL};
    stall_side ends[2], next[2];
    if (!find_sides(&areas->items[first], ends)) {
        cl_lay_area(mesh, paving, &areas->items[first]);
        return 1;
    }
    uint32_t i = first + 1;
    for (; i < areas->count && plots[i].material == CL_MARKING && plots[i].owner == paving.owner; i++) {
        if (!find_sides(&areas->items[i], next)) break;
        int end = adjoin(ends[1], next[0]);
        if (!extend_row(ends, end, next)) break;
        paint(mesh, paving.owner, next[!end], true);
    }
    paint(mesh, paving.owner, ends[0], false);
    paint(mesh, paving.owner, ends[1], false);
    cl_lay_ring(mesh, paving, (cl_ring){(cl_point[]){ends[0].from, ends[0].to, ends[1].from, ends[1].to}, 4});
    return i - first;
}

/* About how many of a terrain's cells the areas cover. */
static double cells_covered(const cl_terrain *terrain, const cl_areas *areas) {
    cl_box sampled = cl_terrain_box(terrain);
    double covered = 0;
    for (const cl_area *area = areas->items; area < areas->items + areas->count; area++) {
        double size = 0;
        for (uint32_t i = 0; i < area->ring_count; i++)
            size += cl_ring_area(area->rings[i].points, area->rings[i].count);
        double width = cl_min(area->box.high.x, sampled.high.x) - cl_max(area->box.low.x, sampled.low.x);
        double depth = cl_min(area->box.high.z, sampled.high.z) - cl_max(area->box.low.z, sampled.low.z);
        covered += cl_min(size, cl_max(width, 0) * cl_max(depth, 0));
    }
    return covered / (terrain->cell_size * terrain->cell_size);
}

void CL_EXPORT(cl_mesh_plots)(cl_call *call, cl_mesh *mesh, const cl_areas *areas,
                              const cl_plot_record *plots) {
    (void)call;
    if (mesh->terrain) cl_mesh_expect(mesh, 2 * cells_covered(mesh->terrain, areas));
    for (uint32_t i = 0; i < areas->count; i++) {
        cl_finish finish = {(cl_material)plots[i].material, (int32_t)plots[i].owner, NULL};
        if (finish.material == CL_WALL) add_building(mesh, &areas->items[i], finish.owner, plots[i].height);
        else if (finish.material == CL_MARKING) i += add_row(mesh, areas, plots, i) - 1;
        else cl_lay_area(mesh, finish, &areas->items[i]);
    }
}
