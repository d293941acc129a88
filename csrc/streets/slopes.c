#include "streets/slopes.h"

/* Grades are read at least this often along a street, in centimetres. */
static const double GRADE_STEP = 1100;

double cl_steep_length(const cl_terrain *terrain, cl_point from, cl_point to, double limit) {
    cl_point span = cl_sub(to, from);
    double length = cl_length(span), samples = 4 * ceil(length / (4 * GRADE_STEP));
    cl_four steep = {0};
    for (uint32_t first = 0; first < samples; first += 4) {
        cl_quad shares = (CL_QUAD_STEPS + (float)(first + 0.5)) / (float)samples;
        cl_point_quad uphill =
            cl_gradients(terrain, from, (cl_point_quad){shares * (float)span.x, shares * (float)span.z});
        steep -= cl_quad_abs(uphill.x * (float)span.x + uphill.z * (float)span.z) > (float)(limit * length);
    }
    return length * cl_int_quad_sum(steep) / cl_max(samples, 1);
}
