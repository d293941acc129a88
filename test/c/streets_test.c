#include "harness.h"

#include "geometry/crossing.h"
#include "streets/streets.h"

typedef struct {
    cl_pattern pattern;
    double seed, radius;
    bool hilly;
} trial;

/* A star about the origin, cut by a river and holed by a pond. */
static void generates(cl_call *call, void *context) {
    const trial *own = context;
    enum { CORNERS = 12, SAMPLES = 41 };
    uint64_t state = (uint64_t)own->seed;
    double r = own->radius, bank = test_random(&state, -r / 4, r / 4);
    cl_point points[CORNERS + 7] = {[CORNERS] = {-2 * r, bank},
                                    {2 * r, -bank},
                                    {2 * r, 2000 - bank},
                                    {-2 * r, 2000 + bank},
                                    {0, r / 2},
                                    {900, r / 2},
                                    {0, r / 2 + 900}};
    for (int i = 0; i < CORNERS; i++)
        points[i] = cl_scale((cl_point){cos(i * 2 * CL_PI / CORNERS), sin(i * 2 * CL_PI / CORNERS)},
                             test_random(&state, 0.7 * r, r));
    const cl_areas *walls = cl_areas_from(call, points, (uint32_t[]){CORNERS, CORNERS + 4, CORNERS + 7},
                                          (uint32_t[]){1, 2, 3}, 3);
    CHECK(cl_self_crossing(call, walls)->count == 0);
    cl_site *site = cl_site_from(call, &(cl_settings){own->seed, 0, 0, 1e7, true},
                                 &(cl_lot_sizes){1000, 2000, 3000, 1e6}, &(cl_areas){0}, walls);

    const cl_terrain *terrain = NULL;
    if (own->hilly) {
        float *heights = (float *)cl_generate_terrain(call, SAMPLES, SAMPLES, own->seed, r / 3, 20)->data;
        terrain = cl_terrain_from(call, heights, SAMPLES, SAMPLES, 0, 0, 2 * r / (SAMPLES - 1), -r, -r);
    }
    cl_street_settings settings = {own->pattern, NAN, {1200, 2400}, {0.12, 0.08}, {NAN, NAN}, NAN};
    const cl_column *table = cl_generate_streets(call, &settings, site, walls, terrain);

    const cl_point *streets = table[0].data;
    const double *bulges = table[1].data;
    const uint32_t *ends = table[2].data;
    const uint8_t *kinds = table[3].data;
    uint32_t bridges = 0;
    for (uint32_t road = 0, i = 0; road < table[2].count; road++) {
        bridges += kinds[road] == CL_BRIDGE || kinds[road] == CL_AVENUE_BRIDGE;
        for (; i < ends[road]; i++) {
            CHECK(cl_area_contains(walls->items, streets[i]) && fabs(bulges[i]) < 0.25);
            CHECK(!cl_area_contains(&walls->items[1], streets[i]));
        }
    }
    CHECK(bridges > 0);
}

static void finds_a_crossing(cl_call *call, void *context) {
    (void)context;
    cl_point bow_tie[] = {{0, 0}, {4, 4}, {4, 0}, {0, 4}};
    const cl_column *table =
        cl_self_crossing(call, cl_areas_from(call, bow_tie, (uint32_t[]){4}, (uint32_t[]){1}, 1));
    CHECK(table->count == 2 && cl_same(*(const cl_point *)table->data, (cl_point){2, 2}));
}

int main(void) {
    test_each_allocation_failing(finds_a_crossing, NULL);
    for (cl_pattern pattern = CL_ORGANIC; pattern <= CL_SUBURB; pattern++) {
        test_each_allocation_failing(generates, &(trial){pattern, 1, 13000, pattern == CL_SUBURB});
        for (int seed = 1; seed <= 8; seed++)
            CHECK(!test_run(generates, &(trial){pattern, seed, 50000, seed % 2}));
    }
}
