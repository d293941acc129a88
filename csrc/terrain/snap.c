#include "terrain/snap.h"

typedef struct {
    cl_point from;
    double reach; /* the tolerance, and then the distance of the best so far */
    cl_snap_kind kind;
    cl_point point;
    double detail;
} search;

static void offer(search *s, cl_point point, cl_snap_kind kind, double detail) {
    double distance = cl_distance(s->from, point);
    if (distance < s->reach || (distance == s->reach && !s->kind))
        *s = (search){s->from, distance, kind, point, detail};
}

static void offer_road_ends(search *s, const cl_roads *roads) {
    for (uint32_t r = 0; r < roads->count; r++) {
        cl_spline spline = roads->items[r].spline;
        offer(s, spline.points[0], CL_SNAP_ROAD, r);
        offer(s, spline.points[spline.count - 1], CL_SNAP_ROAD, r);
    }
}

/* A quick test, with room for rounding. No arc strays farther from its chord than its own height. */
static bool is_far(const search *s, cl_point from, cl_point to, double bulge) {
    double most_height = fabs(bulge) * (fabs(to.x - from.x) + fabs(to.z - from.z)) / 2;
    cl_box near = cl_box_grown(cl_box_of(from, to), most_height + s->reach + 1);
    return !cl_boxes_meet(near, (cl_box){s->from, s->from});
}

static void offer_centrelines(search *s, const cl_roads *roads) {
    for (uint32_t r = 0; r < roads->count; r++) {
        cl_spline spline = roads->items[r].spline;
        for (uint32_t i = 0; i + 1 < spline.count; i++) {
            if (is_far(s, spline.points[i], spline.points[i + 1], spline.bulges[i])) continue;
            cl_span span = cl_spline_span(spline, i);
            offer(s, cl_span_pose(&span, cl_span_nearest(&span, s->from)).point, CL_SNAP_ROAD, r);
        }
    }
}

/* Offers the levels on each side of the nearest point of a stretch over which the ground rises evenly. */
static void offer_crossings(search *s, const cl_terrain *terrain, double interval, cl_point a, cl_point b) {
    double start = cl_terrain_elevation(terrain, a), rise = cl_terrain_elevation(terrain, b) - start;
    if (rise == 0) return;
    double multiple = (start + rise * cl_project(s->from, a, b)) / interval;
    double levels[] = {floor(multiple) * interval, ceil(multiple) * interval};
    for (int i = 0; i < 2; i++) {
        double share = (levels[i] - start) / rise;
        if (share >= 0 && share <= 1) offer(s, cl_lerp(a, b, share), CL_SNAP_CONTOUR, levels[i]);
    }
}

/* Along a line that runs north or east, the ground is even from one row or column to the next. */
static void offer_contours(search *s, const cl_terrain *terrain, double interval, double cell,
                           bool northward) {
    cl_box box = cl_terrain_box(terrain);
    double across = northward ? s->from.x : s->from.z;
    double low = cl_max(northward ? box.low.x : box.low.z, across - s->reach);
    double high = cl_min(northward ? box.high.x : box.high.z, across + s->reach);
    uint32_t stretches = (northward ? terrain->rows : terrain->columns) - 1;
    for (int64_t line = (int64_t)ceil(low / cell); (double)line * cell <= high; line++) {
        double at = (double)line * cell;
        for (uint32_t i = 0; i < stretches && fabs(at - across) <= s->reach; i++) {
            cl_point a = cl_terrain_point(terrain, i, i), b = cl_terrain_point(terrain, i + 1, i + 1);
            if (northward) a.x = b.x = at;
            else a.z = b.z = at;
            offer_crossings(s, terrain, interval, a, b);
        }
    }
}

const cl_column *cl_snap(cl_call *call, double x, double z, double tolerance, double cell,
                         const cl_roads *roads, const cl_terrain *terrain, double interval) {
    search s = {{x, z}, tolerance, CL_SNAP_NONE, {x, z}, 0};
    offer_road_ends(&s, roads);
    if (!s.kind) offer_centrelines(&s, roads);
    if (!s.kind && terrain) {
        offer_contours(&s, terrain, interval, cell, true);
        offer_contours(&s, terrain, interval, cell, false);
    }
    /* Adding 0 turns -0 into 0. */
    if (!s.kind)
        offer(&s, (cl_point){rint(x / cell) * cell + 0.0, rint(z / cell) * cell + 0.0}, CL_SNAP_GRID, 0);

    double *snap = CL_NEW(&call->result, double, 4);
    snap[0] = s.point.x, snap[1] = s.point.z, snap[2] = s.kind, snap[3] = s.detail + 0.0;
    cl_column table[] = {{"snap", CL_F64, snap, 4}};
    return CL_TABLE(call, table);
}
