#include "harness.h"

#include "terrain/brush.h"
#include "terrain/contours.h"
#include "terrain/grade.h"
#include "terrain/snap.h"

static cl_terrain *hills(cl_call *call, uint32_t columns, uint32_t rows) {
    float *heights = (float *)cl_generate_terrain(call, columns, rows, columns, 5000, 9)->data;
    return cl_terrain_from(call, heights, columns, rows, 3, 5, 1000, -3000, -5000);
}

static const cl_roads *one_arc(cl_call *call) {
    static const cl_point points[] = {{500, 500}, {500, 500}, {9000, 700}};
    static const double bulges[] = {0, -0.2, 0};
    static const cl_road_record record = {3, 1200, CL_LOCAL, 0};
    return cl_roads_from(call, points, bulges, &record, 1);
}

static void traces(cl_call *call, void *context) {
    const uint32_t *size = context;
    cl_terrain *terrain = hills(call, size[0], size[1]);
    const cl_column *table = cl_contours(call, terrain, 700, 3000);
    const cl_contour *lines = table[0].data;
    const cl_point *points = table[1].data;
    CHECK(table[0].count > 0);
    for (uint32_t i = 0; i < table[1].count / 2; i++) {
        if (i == lines->points_end) lines++;
        CHECK(fabs(cl_terrain_elevation(terrain, points[i]) - lines->elevation) < 1e-6);
    }
    const float *slopes = cl_slope_map(call, terrain)->data;
    const float *corner = terrain->heights;
    cl_point rise = {corner[1] - corner[0], corner[terrain->columns] - corner[0]};
    CHECK(fabs(slopes[0] - cl_length(rise) / terrain->cell_size) < 1e-4);
}

static void brushes(cl_call *call, void *context) {
    const uint32_t *size = context;
    cl_terrain *terrain = hills(call, size[0], size[1]);
    cl_brush(call, terrain, CL_SMOOTH, 0, 0, 1e6, 1, 0, 40, 1e7);
    cl_brush(call, terrain, CL_FLATTEN, 0, 0, 4000, 1, 70, 0, 1e7);
    cl_brush(call, terrain, CL_LOWER, 0, 0, 4000, 30, 0, 0, 1e7);
    CHECK(terrain->heights[0] == 40);
    cl_brush(call, terrain, CL_RAISE, 0, 0, 4000, 1e7, 0, 0, 1e7);
    CHECK(terrain->heights[0] == 1e7f);
}

static void grades(cl_call *call, void *context) {
    (void)context;
    cl_profile *profile = cl_profile_of(call, one_arc(call), 1000, 250);
    const cl_column *samples = cl_profile_samples(call, profile);
    for (uint32_t i = 0; i < samples[1].count; i++) ((double *)samples[1].data)[i] = 50.0 * i;
    static const cl_costs costs = {.per_metre = {100}, .limits = {0.12}};
    const cl_road_grade *total = cl_profile_grades(call, profile, &costs)[1].data;
    CHECK(total->violation && !total->off_terrain && fabs(total->cost - total->length) < 1e-6);
}

static void snaps(cl_call *call, void *context) {
    (void)context;
    const cl_terrain *terrain = hills(call, 30, 30);
    const double *snap = cl_snap(call, 8800, 700, 500, 1000, one_arc(call), terrain, 1000)->data;
    CHECK(snap[2] == CL_SNAP_ROAD && snap[0] == 9000);
    snap = cl_snap(call, 25000, 25000, 9000, 1000, one_arc(call), terrain, 100)->data;
    CHECK(snap[2] == CL_SNAP_CONTOUR);
}

int main(void) {
    uint32_t sizes[][2] = {{2, 2}, {2, 35}, {35, 2}, {17, 16}, {50, 33}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        test_each_allocation_failing(traces, sizes[i]);
        test_each_allocation_failing(brushes, sizes[i]);
    }
    test_each_allocation_failing(grades, NULL);
    test_each_allocation_failing(snaps, NULL);
}
