#include "geometry/inner.h"

#include "geometry/rings.h"

/* About halfway, but not at a simple fraction, where an edge may be or a lot may later be divided. */
static const double NEAR_HALF = 0.4713;

/* Where an edge that heads north, or else south, crosses the line at `z`; NaN if it does not. */
static double crossing_at(cl_ring ring, uint32_t edge, double z, bool northward) {
    cl_point a = ring.points[edge], b = ring.points[cl_after(edge, ring.count)];
    if ((a.z > z) == northward || (b.z > z) != northward) return NAN;
    return a.x + (b.x - a.x) * (z - a.z) / (b.z - a.z);
}

/* About the middle of the widest stretch of an east-west line that is inside. */
static cl_point inner_point(const cl_area *area) {
    cl_ring ring = area->rings[0];
    double z = area->box.low.z + NEAR_HALF * (area->box.high.z - area->box.low.z), widest = 0;
    cl_point best = ring.points[0];
    for (uint32_t i = 0; i < ring.count; i++) {
        double west = crossing_at(ring, i, z, false), east = INFINITY;
        if (isnan(west)) continue;
        for (uint32_t j = 0; j < ring.count; j++) {
            double x = crossing_at(ring, j, z, true);
            if (x >= west) east = cl_min(east, x);
        }
        if (east < INFINITY && east - west > widest)
            widest = east - west, best = (cl_point){west + NEAR_HALF * (east - west), z};
    }
    return best;
}

const cl_column *cl_inner_points(cl_call *call, const cl_areas *areas) {
    cl_point *points = CL_NEW(&call->result, cl_point, areas->count);
    for (uint32_t i = 0; i < areas->count; i++) points[i] = inner_point(areas->items + i);
    cl_column table[] = {{"points", CL_F64, points, 2 * areas->count}};
    return CL_TABLE(call, table);
}
