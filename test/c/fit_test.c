/* Fits seeded scribbles under the sanitizers: fit_test [runs] */
#include "harness.h"

#include "geometry/along.h"
#include "geometry/fit.h"
#include "geometry/inner.h"

#include <stdlib.h>

enum { MOST_POINTS = 40, DEFAULT_RUNS = 150 };

typedef struct {
    cl_point points[MOST_POINTS];
    uint32_t count;
    double min_radius;
} scribble;

static void fits(cl_call *call, void *context) {
    const scribble *s = context;
    const cl_column *table = cl_fit_arc_spline(call, s->points, s->count, 100, s->min_radius);
    cl_spline spline = {table[0].data, table[1].data, table[0].count / 2};
    CHECK(spline.count >= 2 && table[1].count == spline.count - 1);
    for (uint32_t i = 0; i + 1 < spline.count; i++) {
        cl_span span = cl_spline_span(spline, i);
        CHECK(span.length >= 0.999 * s->min_radius * fabs(span.sweep) && span.length < 1e6);
    }
    cl_road road = {.spline = spline};
    const cl_pose *end = cl_points_along(call, &(cl_roads){&road, 1}, &(double){INFINITY}, 1, 0)->data;
    CHECK(cl_same(end->point, spline.points[spline.count - 1]));
}

static void finds_a_point_in_a_u(cl_call *call, void *context) {
    (void)context;
    cl_point u[] = {{0, 0}, {9, 0}, {9, 8}, {6, 8}, {6, 1}, {1, 1}, {1, 8}, {0, 8}};
    const cl_areas *areas = cl_areas_from(call, u, (uint32_t[]){8}, (uint32_t[]){1}, 1);
    const cl_point *point = cl_inner_points(call, areas)->data;
    CHECK(fabs(point->x - 7.5) < 0.2 && cl_area_contains(areas->items, *point));
}

int main(int argc, char **argv) {
    uint64_t state = 1;
    for (long run = 0, runs = argc > 1 ? strtol(argv[1], NULL, 10) : DEFAULT_RUNS; run < runs; run++) {
        scribble s = {.count = (uint32_t)test_random(&state, 2, MOST_POINTS),
                      .min_radius = run % 2 ? 800 : 0};
        double step = (double[]){0.4, 90, 1000}[run % 3], reach = test_random(&state, 1, 5);
        for (uint32_t i = 1; i < s.count; i++) {
            cl_point move = {rint(test_random(&state, -reach, reach)),
                             rint(test_random(&state, -reach, reach))};
            s.points[i] = cl_advance(s.points[i - 1], move, step);
        }
        if (run % 5 == 0) s.points[s.count - 1] = s.points[0];
        if (run < 6) test_each_allocation_failing(fits, &s);
        else CHECK(!test_run(fits, &s));
    }
    test_each_allocation_failing(finds_a_point_in_a_u, NULL);
}
