#include "build/develop.h"
#include "build/plot_mesh.h"
#include "build/road_mesh.h"
#include "build/surface.h"
#include "geometry/ring.h"
#include "harness.h"

#include <string.h>

enum { MOST_POINTS = 24 };

static const cl_rules RULES[] = {
    {{300, 150, 400}, 0.35, 0, 6, 1.8, 1, INFINITY},
    {{1e6, 1e6, 0}, 0.9, 0, 3, INFINITY, 0, INFINITY},
    {{0, 300, 900}, 1, 2, 3, INFINITY, 0.5, 1},
};
enum { RULE_COUNT = sizeof RULES / sizeof *RULES };

typedef struct {
    cl_point points[MOST_POINTS];
    uint8_t kinds[MOST_POINTS];
    uint32_t count;
} outline;

/* A star, snapped to a coarse lattice if `step` is large: it may then touch, fold or cross itself. */
static outline random_outline(uint64_t *state, double step) {
    outline made = {.count = (uint32_t)test_random(state, 3, MOST_POINTS)};
    for (uint32_t i = 0; i < made.count; i++) {
        double angle = 2 * CL_PI * (i + test_random(state, 0, 0.4)) / made.count,
               radius = test_random(state, 600, 3000);
        made.points[i] =
            (cl_point){round(radius * cos(angle) / step) * step, round(radius * sin(angle) / step) * step};
        made.kinds[i] = i ? (uint8_t)test_random(state, 0, 4) : CL_FRONT_EDGE;
    }
    return made;
}

static const cl_column *column_named(const cl_column *table, const char *name) {
    for (; table->name; table++)
        if (!strcmp(table->name, name)) return table;
    test_failed(__FILE__, __LINE__, name);
}

/* Returns whether the lot was accepted. */
static bool develop(cl_call *call, const outline *lot, uint32_t rule) {
    const cl_column *table =
        cl_develop(call, lot->points, lot->kinds, &lot->count, &(double){1}, &rule, 1, RULES);
    const cl_column *points = column_named(table, "points");
    cl_box box = cl_box_grown(cl_ring_box(lot->points, lot->count), 0.01);
    for (uint32_t i = 0; i < points->count / 2; i++) {
        cl_point p = ((const cl_point *)points->data)[i];
        CHECK(cl_boxes_meet(box, (cl_box){p, p}));
    }
    return !column_named(table, "fault")->count;
}

static void develops_plain_and_concave_lots(cl_call *call, void *context) {
    (void)context;
    static const outline plain = {{{0, 0}, {3000, 0}, {3000, 5000}, {0, 5000}}, {0, 2, 3, 2}, 4};
    static const outline ell = {
        {{0, 0}, {3000, 0}, {3000, 1200}, {1500, 1200}, {1500, 4000}, {0, 4000}}, {0, 1, 3, 3, 3, 2}, 6};
    for (uint32_t rule = 0; rule < RULE_COUNT; rule++)
        CHECK(develop(call, &plain, rule) && develop(call, &ell, rule));
}

static void survives_any_outline(cl_call *call, void *context) {
    uint64_t *state = context;
    outline sound = random_outline(state, 0.01), snapped = random_outline(state, 600);
    for (uint32_t rule = 0; rule < RULE_COUNT; rule++) {
        CHECK(develop(call, &sound, rule));
        develop(call, &snapped, rule);
    }
}

/* Each triangle counts as positive, so that ones which overlap or face down give too much. */
static double area_of(cl_triangles triangles) {
    const cl_point *points = triangles.vertices.points;
    const uint32_t *corners = triangles.corners.items;
    double sum = 0;
    for (uint32_t i = 0; i < triangles.corners.count; i += 3)
        sum += fabs(cl_turn(points[corners[i]], points[corners[i + 1]], points[corners[i + 2]])) / 2;
    return sum;
}

static void check_on_ground(const cl_terrain *terrain, cl_triangles triangles) {
    for (uint32_t i = 0; i < triangles.corners.count; i += 3) {
        cl_point middle = {0, 0};
        double height = 0;
        for (uint32_t j = i; j < i + 3; j++) {
            cl_point place = triangles.vertices.points[triangles.corners.items[j]];
            middle = cl_advance(middle, place, 1.0 / 3);
            height += cl_ground_at(terrain, place).height / 3;
        }
        double below = cl_ground_at(terrain, middle).height - height;
        CHECK(below > -1e-6 && below < CL_FLAT_CELL + 1e-6);
    }
}

/* Triangles cover just the area, whole and cut along cells whose lines and corners many of its points are on.
 */
static void check_tiled(cl_call *call, uint64_t *state, const cl_area *area, double expected) {
    enum { SAMPLES = 40, CELL = 150 };
    CHECK(fabs(area_of(cl_triangulate(&call->scratch, area)) - expected) < 1e-3);
    float *heights = CL_NEW(&call->result, float, (size_t)SAMPLES *SAMPLES);
    for (int i = 0; i < SAMPLES * SAMPLES; i++) heights[i] = (float)test_random(state, 0, 4);
    const cl_terrain terrain = {heights, SAMPLES, SAMPLES, 0, 0, CELL, {-15 * CELL, -15 * CELL}};
    cl_triangles draped = cl_drape(cl_new_draper(call, &terrain), area).triangles;
    CHECK(fabs(area_of(draped) * CELL * CELL - expected) < 1e-3);
    check_on_ground(&terrain, draped);
}

/* Stars in a grid of cells are holes in a square. The lattice puts many of their points in line. */
static void triangles_tile_an_area_with_holes(cl_call *call, void *context) {
    enum { SIDE = 3, CELL = 6600 };
    const cl_point square[] = {{0, 0}, {SIDE * CELL, 0}, {SIDE * CELL, SIDE * CELL}, {0, SIDE * CELL}};
    outline holes[SIDE * SIDE];
    cl_ring rings[1 + SIDE * SIDE] = {{square, 4}};
    double expected = cl_ring_area(square, 4);
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        uint32_t column = i % SIDE, row = i / SIDE;
        holes[i] = random_outline(context, 50);
        rings[i + 1] = (cl_ring){holes[i].points, holes[i].count};
        double own = cl_ring_area(holes[i].points, holes[i].count);
        check_tiled(call, context, &(cl_area){.rings = &rings[i + 1], .ring_count = 1}, own);
        expected -= own;
        cl_ring_reverse(holes[i].points, holes[i].count);
        for (uint32_t j = 0; j < holes[i].count; j++)
            holes[i].points[j] = cl_advance(holes[i].points[j], (cl_point){column + 0.5, row + 0.5}, CELL);
    }
    check_tiled(call, context, &(cl_area){.rings = rings, .ring_count = 1 + SIDE * SIDE}, expected);
}

/* Each kind of plot on outlines that may cross, and a curved bridge, on a terrain that they overhang. */
static void meshes_everything(cl_call *call, void *context) {
    uint64_t state = *(uint64_t *)context;
    float heights[9];
    for (int i = 0; i < 9; i++) heights[i] = (float)test_random(&state, 0, 500);
    const cl_terrain terrain = {heights, 3, 3, 0, 0, 1500, {-1200, -1200}};
    cl_mesh *mesh = cl_mesh_begin(call, &terrain, 0, 0, -INFINITY, -INFINITY, INFINITY, INFINITY);
    cl_mesh_ground(call, mesh);

    const outline outer = random_outline(&state, 600), inner = random_outline(&state, 600);
    const cl_ring rings[] = {{outer.points, outer.count},
                             {inner.points, inner.count},
                             {(cl_point[]){{0, 0}, {250, 0}, {250, 500}, {0, 500}}, 4}};
    const cl_area areas[] = {{.rings = rings, .ring_count = 2},
                             {.rings = rings, .ring_count = 1},
                             {.rings = rings + 2, .ring_count = 1}};
    cl_mesh_plots(call, mesh, &(cl_areas){areas, 3},
                  (cl_plot_record[]){{CL_YARD, -1, 0}, {CL_WALL, 0, 900}, {CL_MARKING, 0, 0}});
    const cl_road bridge = {{outer.points, (double[]){0.5, 0}, 3}, 600, CL_LOCAL, 1};
    cl_mesh_roads(call, mesh, &(cl_roads){&bridge, 1}, &(cl_section){2, 100, 400},
                  (cl_strip[]){{CL_SIDEWALK, 200}, {CL_LANE, 400}}, 5000);

    static const cl_material used[] = {CL_GROUND, CL_MARKING, CL_LANE, CL_ROOF};
    for (size_t i = 0; i < sizeof used / sizeof *used; i++) {
        CHECK(cl_mesh_batch_count(call, mesh, used[i]) > 0);
        const cl_column *batch = cl_mesh_batch(call, mesh, used[i], 0);
        const cl_column *indices = column_named(batch, "indices");
        CHECK(indices->count > 0);
        for (uint32_t j = 0; j < indices->count; j++)
            CHECK(((const uint32_t *)indices->data)[j] < column_named(batch, "parcels")->count);
    }
}

int main(void) {
    test_each_allocation_failing(develops_plain_and_concave_lots, NULL);
    test_each_allocation_failing(meshes_everything, &(uint64_t){1});
    for (uint64_t seed = 0; seed < 300; seed++) {
        CHECK(!test_run(survives_any_outline, &(uint64_t){seed}));
        CHECK(!test_run(triangles_tile_an_area_with_holes, &(uint64_t){seed}));
        CHECK(!test_run(meshes_everything, &seed));
    }
}
