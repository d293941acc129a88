#include "geometry/fit_tangles.h"

/* In tolerances: the smallest place that is looked at. */
static const double LEAST_REACH = 4;
/* In reaches: more than one lap of the widest circle, and far more than a curve of the least radius goes. */
static const double TANGLED_LENGTH = 4;

/* Takes the stroke in runs that each keep within `reach` of their first point. Moves within the tolerance
 * add no length. */
static uint32_t untangle_within(cl_point *points, uint32_t count, double tolerance, double reach) {
    uint32_t kept = 0;
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        cl_point from = points[first], turned = from, sum = {0, 0};
        double length = 0;
        for (; end < count && cl_distance(from, points[end]) <= reach; end++) {
            sum = cl_add(sum, cl_sub(points[end], from));
            double moved = cl_distance(turned, points[end]);
            if (moved > tolerance) length += moved, turned = points[end];
        }
        if (length <= TANGLED_LENGTH * reach) {
            for (uint32_t i = first; i < end; i++) points[kept++] = points[i];
            continue;
        }
        if (first == 0) points[kept++] = from;
        if (end == count) points[kept++] = points[count - 1];
        if (first > 0 && end < count) points[kept++] = cl_advance(from, sum, 1.0 / (end - first));
    }
    return kept;
}

uint32_t cl_untangle(cl_point *points, uint32_t count, double tolerance, double min_radius) {
    double reach = LEAST_REACH * tolerance;
    while (reach <= min_radius) {
        count = untangle_within(points, count, tolerance, reach);
        reach *= 2;
    }
    return count;
}
