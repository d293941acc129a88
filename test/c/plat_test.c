/* Random networks against a brute-force oracle. `plat_test COUNT [FIRST]` makes a longer run, and prints each
 * network that has a fault in the form that `make corpus` reads. */
#include "base/hash.h"
#include "harness.h"
#include "plat/edit.h"
#include "plat/graph.h"
#include "plat/picking.h"
#include "plat/plat.h"
#include "plat_oracle.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_ROADS = 7, MOST_POINTS = 4 };

typedef struct {
    cl_point points[MOST_ROADS][MOST_POINTS];
    double bulges[MOST_ROADS][MOST_POINTS], keys[MOST_ROADS];
    cl_road items[MOST_ROADS];
    cl_roads roads;
    cl_lot_sizes sizes;
    const char *fault;
} network;

static int pick(uint64_t *state, int count) { return (int)test_random(state, 0, count); }

/* The key that JavaScript gives the id of one digit. */
static double key_of(uint32_t road) {
    uint32_t low = (0x811c9dc5u ^ ('0' + road)) * 0x9e3779b1u;
    low ^= low >> 15;
    uint32_t high = (0x6a09e667u ^ low) * 0x85ebca6bu;
    return ((high ^ high >> 13) >> 11) * 0x1p32 + low;
}

/* Half are snapped to a coarse grid, where coincidences are common; some of those are then turned, which
 * makes the coincidences near misses. */
static void make_network(network *out, uint64_t seed) {
    static const double STEPS[] = {600, 1200, 2400, 3600}, WIDTHS[] = {1200, 1200, 1200, 2400, 600, 3600},
                        BULGES[] = {1, -1, 0.41421356237309503, -0.41421356237309503};
    static const cl_lot_sizes SIZES[] = {{1000, 2000, 3000, 1e6},      {1000, 2000, 3000, 1e6},
                                         {1000, 2000, 3000, 1e6},      {500, 800, 1200, 2e5},
                                         {2000, 4000, 8000, 16e6 / 3}, {600, 1500, 5000, 1e6}};
    uint64_t state = cl_hash(seed, 0);
    double step = seed % 2 ? STEPS[pick(&state, 4)] : 0, extent = test_random(&state, 4000, 20000);
    double angle = step && pick(&state, 3) == 0 ? test_random(&state, 0, 7) : 0,
           far = pick(&state, 4) ? 0 : 5e8;
    out->sizes = SIZES[pick(&state, 6)];
    out->roads = (cl_roads){out->items, 1 + pick(&state, MOST_ROADS)};
    for (uint32_t r = 0; r < out->roads.count; r++) {
        uint32_t count = 2 + pick(&state, MOST_POINTS - 1);
        for (uint32_t i = 0; i < count; i++) {
            cl_point p = {test_random(&state, 0, extent), 0};
            p.z = test_random(&state, 0, extent);
            if (step) p = (cl_point){step * floor(p.x * 6 / extent), step * floor(p.z * 6 / extent)};
            out->points[r][i] = (cl_point){far + p.x * cos(angle) - p.z * sin(angle),
                                           p.x * sin(angle) + p.z * cos(angle) - far};
            out->bulges[r][i] = pick(&state, 4) || i + 1 == count ? 0
                                : step                            ? BULGES[pick(&state, 4)]
                                                                  : test_random(&state, -1.2, 1.2);
        }
        out->items[r] = (cl_road){{out->points[r], out->bulges[r], count},
                                  step ? WIDTHS[pick(&state, 6)] : test_random(&state, 300, 2500),
                                  CL_LOCAL,
                                  0};
        int oddity = pick(&state, 16);
        out->items[r].kind = oddity == 0 ? CL_FREEWAY : CL_LOCAL;
        out->items[r].level = (oddity == 1) - (oddity == 2);
        out->keys[r] = key_of(r);
    }
}

static void print_network(const network *net, uint64_t seed) {
    printf("{\"name\":\"%llu: %s\",\"options\":{\"lotWidth\":[%g,%g],\"lotDepth\":%g},\"roads\":[",
           (unsigned long long)seed, net->fault, net->sizes.least_width, net->sizes.most_width,
           net->sizes.depth);
    for (uint32_t r = 0; r < net->roads.count; r++) {
        cl_road road = net->items[r];
        printf("%s{\"id\":\"%u\",\"width\":%.17g,\"class\":\"%s\",\"level\":%d,\"points\":[", r ? "," : "", r,
               road.width, road.kind ? "freeway" : "local", road.level);
        for (uint32_t i = 0; i < road.spline.count; i++)
            printf("%s[%.17g,%.17g]", i ? "," : "", road.spline.points[i].x, road.spline.points[i].z);
        printf("],\"bulges\":[");
        for (uint32_t i = 0; i + 1 < road.spline.count; i++)
            printf("%s%.17g", i ? "," : "", road.spline.bulges[i]);
        printf("]}");
    }
    puts("]}");
}

static const cl_areas NO_AREAS = {0};
static const cl_settings SETTINGS = {1, 1000, 500, 1e7, 0};

static void plat_and_audit(cl_call *call, void *context) {
    network *net = context;
    cl_site *site = cl_site_from(call, &SETTINGS, &net->sizes, &NO_AREAS, &NO_AREAS);
    const cl_column *plat =
        cl_subdivide(call, &net->roads, net->keys, site, CL_CUT_BLOCKS | CL_CUT_OPEN_LAND);
    net->fault = find_plat_fault(&call->result, &net->roads, plat, net->sizes.least_area);
}

/* A small block with a stem, a zone and an obstacle, through every entry point. */
static void use_everything(cl_call *call, void *context) {
    (void)context;
    cl_kept_borders *kept = cl_instance_borders(call);
    cl_forget_borders(kept);
    const cl_point points[] = {{0, 0}, {5000, 0}, {5000, 4000}, {0, 0}, {2500, 0}, {2500, -3000}};
    const double bulges[6] = {0}, keys[] = {1, 2};
    const cl_road_record records[] = {{4, 600, 0, 0}, {6, 600, 0, 0}};
    const cl_roads *roads = cl_roads_from(call, points, bulges, records, 2);
    cl_point corners[] = {{4000, -9000}, {9000, -9000}, {9000, 0}};
    const cl_areas *areas = cl_areas_from(call, corners, (uint32_t[]){3}, (uint32_t[]){1}, 1);
    const cl_lot_sizes sizes[] = {{1500, 3000, 2000, 1e6}, {2000, 4000, 1000, 1e6}};
    cl_site *site = cl_site_from(call, &SETTINGS, sizes, areas, areas);

    const cl_column *plat = cl_subdivide(call, roads, keys, site, CL_CUT_BLOCKS | CL_CUT_OPEN_LAND);
    uint32_t count = column_named(plat, "parcelAreas")->count;
    const uint32_t *kerb_ends = (const uint32_t *)column_named(plat, "kerbStarts")->data + 1,
                   *ends = (const uint32_t *)column_named(plat, "parcelStarts")->data + 1;
    CHECK(column_named(cl_subdivide_block(call, column_named(plat, "kerbs")->data, kerb_ends, 1, 3, site),
                       "parcelAreas")
              ->count > 0);
    CHECK(column_named(cl_polygons_in(call, column_named(plat, "parcelPoints")->data, ends, count, areas),
                       "found")
              ->count == 0);
    CHECK(column_named(cl_road_graph(call, roads, keys), "edges")->count == 3 * 3);
    CHECK(column_named(cl_name_roads(call, roads), "ids")->count == 2 * 12);
    CHECK(cl_polygon_at(call, column_named(plat, "parcelPoints")->data, ends, count, 2500, 0) == -1);
    const cl_edit_boxes *everywhere = cl_boxes_of_edit(call, &CL_EVERYWHERE)->data;
    CHECK(column_named(cl_edit(call, kept, roads, keys, site, everywhere, false), "parcelAreas")->count ==
          count);
    const cl_edit_boxes *stem = cl_boxes_of_edit(call, &(cl_box){{2200, -3300}, {2800, 300}})->data;
    cl_roads without_stem = {roads->items, 1};
    CHECK(column_named(cl_edit(call, kept, &without_stem, keys, site, stem, false), "parcelAreas")->count >
          0);
}

static bool passes(uint64_t seed) {
    network net;
    make_network(&net, seed);
    const char *failure = test_run(plat_and_audit, &net);
    if (failure) net.fault = failure;
    if (net.fault) print_network(&net, seed);
    return !net.fault;
}

int main(int argc, char **argv) {
    uint64_t count = argc > 1 ? strtoull(argv[1], NULL, 10) : 500,
             first = argc > 2 ? strtoull(argv[2], NULL, 10) : 0, faults = 0;
    for (uint64_t seed = first; seed < first + count; seed++) faults += !passes(seed);
    CHECK(faults == 0);
    test_each_allocation_failing(use_everything, NULL);
}
