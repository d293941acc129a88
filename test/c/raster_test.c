#include "harness.h"
#include "raster/raster.h"

#include <math.h>

enum { COLUMNS = 37, ROWS = 21, STEP = 4 };

static double slope_at(double column, double row) { return 3 * column - 2 * row; }

static cl_raster *slope(cl_call *call) {
    float *values = CL_NEW(&call->result, float, (size_t)COLUMNS *ROWS);
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            values[row * COLUMNS + column] = (float)slope_at(column, row);
    return cl_raster_from(call, values, COLUMNS, ROWS);
}

static void fills_a_hole_in_a_slope_with_the_slope(cl_call *call, void *context) {
    (void)context;
    cl_raster *raster = slope(call);
    const float marks[] = {NAN, -9999, 777, -INFINITY, 3.4e38f};
    for (int row = 5; row < 15; row++)
        for (int column = 9; column < 22; column++)
            raster->values[row * COLUMNS + column] = marks[column % 5];
    const double *summary = cl_raster_scale(call, raster, 777, 2, 10)->data;
    CHECK(summary[0] == 130 && summary[1] == -70 && summary[2] == 226);
    cl_raster_fill(call, raster, NAN);
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            CHECK(fabs(raster->values[row * COLUMNS + column] - (2 * slope_at(column, row) + 10)) < 1);
}

static void fills_everything_from_one_cell(cl_call *call, void *context) {
    (void)context;
    cl_raster *raster = slope(call);
    for (int i = 0; i < COLUMNS * ROWS - 1; i++) raster->values[i] = NAN;
    cl_raster_fill(call, raster, NAN);
    for (int i = 0; i < COLUMNS * ROWS; i++) CHECK(raster->values[i] == slope_at(COLUMNS - 1, ROWS - 1));
}

static void resamples_and_clamps(cl_call *call, void *context) {
    (void)context;
    enum { SIDE = 18, NODES = (SIDE - 1) / STEP + 2 };
    double lattice[2 * NODES * NODES], *next = lattice;
    for (int row = 0; row < NODES; row++)
        for (int column = 0; column < NODES; column++) {
            *next++ = 2.5 * STEP * column - 3;
            *next++ = 22 - 1.5 * STEP * row;
        }
    const float *heights = cl_raster_resample(call, slope(call), lattice, STEP, SIDE, SIDE)->data;
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++) {
            double x = fmin(fmax(2.5 * column - 3, 0), COLUMNS - 1),
                   y = fmin(fmax(22 - 1.5 * row, 0), ROWS - 1);
            CHECK(fabs(heights[row * SIDE + column] - slope_at(x, y)) < 1e-4);
        }
}

int main(void) {
    test_each_allocation_failing(fills_a_hole_in_a_slope_with_the_slope, NULL);
    test_each_allocation_failing(fills_everything_from_one_cell, NULL);
    test_each_allocation_failing(resamples_and_clamps, NULL);
}
