#include "build/lot.h"

#include "geometry/ring.h"
#include "geometry/rings.h"

/* 10 km. The tolerances hold up to this distance from a lot's frontage. */
static const double WIDEST_LOT = 1e6;
/* A shorter edge has no direction to speak of, and is dropped. */
static const double SHORTEST_EDGE = 1e-4;
/* Edges that cross by less than this only touch. */
static const double TOUCHING = 0.05;
/* The sine of the widest turn to the right that is only rounding. */
static const double STRAIGHT_TURN = 1e-9;
/* A front edge with this share of the frontage sets its direction alone. */
static const double DOMINANT_SHARE = 2.0 / 3;
/* A frontage that bulges so far that its chord is under this share of it goes round a corner. */
static const double CORNERED_SHARE = 0.9;

/* The frame of the frontage's chord, or of its longest edge where that is what the lot faces. */
static bool face_frontage(const cl_point *points, const cl_point *directions, const uint8_t *kinds,
                          uint32_t count, cl_frame *frame) {
    cl_point chord = {0, 0};
    double total = 0, longest = 0, bulge = 0;
    uint32_t main = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (kinds[i] != CL_FRONT_EDGE) continue;
        cl_point edge = cl_sub(points[i + 1], points[i]);
        double length = cl_dot(edge, directions[i]);
        chord = cl_add(chord, edge);
        total += length;
        if (length > longest) longest = length, main = i;
        if (kinds[i + 1] == CL_FRONT_EDGE) bulge += cl_cross(directions[i], directions[i + 1]);
    }
    if (total == 0) return false;
    cl_point axis = directions[main];
    if (longest < DOMINANT_SHARE * total) {
        double span = cl_length(chord);
        if (span > (bulge > 0 ? CORNERED_SHARE * total : SHORTEST_EDGE)) axis = cl_scale(chord, 1 / span);
    }
    *frame = (cl_frame){points[main], axis, cl_left(axis)};
    return true;
}

static bool straddles(const cl_lot *lot, uint32_t edge, uint32_t line) {
    const cl_point *points = lot->ring.points;
    double from = cl_cross(lot->directions[line], cl_sub(points[edge], points[line]));
    double to = cl_cross(lot->directions[line], cl_sub(points[edge + 1], points[line]));
    return cl_min(from, to) < -TOUCHING && cl_max(from, to) > TOUCHING;
}

static bool crosses_itself(const cl_lot *lot) {
    for (uint32_t i = 2; i < lot->ring.count; i++)
        for (uint32_t j = 0; j < i - 1; j++)
            if (straddles(lot, i, j) && straddles(lot, j, i)) return true;
    return false;
}

/* It goes once round the middle of its box, never turning back, which proves it simple in one pass. */
static bool is_star(const cl_lot *lot) {
    const cl_point *points = lot->ring.points, middle = cl_lerp(lot->box.low, lot->box.high, 0.5);
    uint32_t rounds = 0;
    for (uint32_t i = 0; i < lot->ring.count; i++) {
        if (cl_turn(middle, points[i], points[i + 1]) <= 0) return false;
        rounds += points[i].z < middle.z && points[i + 1].z >= middle.z;
    }
    return rounds == 1;
}

/* It turns only left, and goes round once. */
static bool is_convex(const cl_point *directions, uint32_t count) {
    uint32_t rounds = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (cl_cross(directions[i], directions[i + 1]) < -STRAIGHT_TURN) return false;
        rounds += directions[i].x < 0 && directions[i + 1].x >= 0;
    }
    return rounds == 1;
}

static void measure_frontage(cl_lot *lot) {
    for (uint32_t i = 0; i < lot->ring.count; i++) {
        bool arrives = lot->kinds[i] == CL_FRONT_EDGE, leaves = lot->kinds[i + 1] == CL_FRONT_EDGE;
        if (!arrives && !leaves) continue;
        cl_point in = lot->directions[i], out = lot->directions[i + 1];
        bool mitred = arrives && leaves && cl_cross(in, out) < 0;
        if (mitred)
            lot->front_mitre = cl_max(lot->front_mitre, (in.x + out.x) / (1 + cl_max(0, cl_dot(in, out))));
        if (lot->ring.points[i + 1].z > lot->front_reach)
            lot->front_reach = lot->ring.points[i + 1].z, lot->wraps = mitred;
    }
}

cl_lot_fault cl_read_lot(cl_arena *arena, cl_ring outline, const uint8_t *outline_kinds, cl_lot *lot) {
    cl_point *points = CL_NEW(arena, cl_point, 4 * outline.count), *directions = points + 2 * outline.count;
    uint8_t *kinds = CL_NEW(arena, uint8_t, 2 * outline.count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < outline.count; i++) {
        cl_point edge = cl_sub(outline.points[cl_after(i, outline.count)], outline.points[i]);
        double length = cl_length(edge);
        if (length < SHORTEST_EDGE) continue;
        points[count] = outline.points[i];
        directions[count] = (cl_point){edge.x / length, edge.z / length};
        kinds[count++] = outline_kinds[i];
    }
    if (count < 3) return CL_LOT_CLOCKWISE;
    points[count] = points[0], directions[count] = directions[0], kinds[count] = kinds[0];
    cl_frame frame;
    if (!face_frontage(points, directions, kinds, count, &frame)) return CL_LOT_NO_FRONT;

    cl_box box = CL_EMPTY_BOX;
    for (uint32_t i = 0; i < count; i++) {
        points[i] = points[count + i] = cl_into_frame(&frame, points[i]);
        directions[i] = directions[count + i] =
            (cl_point){cl_dot(directions[i], frame.x_axis), cl_dot(directions[i], frame.z_axis)};
        kinds[count + i] = kinds[i];
        box = cl_box_with(box, points[i]);
    }
    *lot = (cl_lot){.frame = frame,
                    .ring = {points, count},
                    .directions = directions,
                    .kinds = kinds,
                    .box = box,
                    .area = cl_ring_area(points, count),
                    .front_reach = -INFINITY,
                    .front_mitre = 1,
                    .convex = is_convex(directions, count)};
    measure_frontage(lot);
    if (cl_max(box.high.x - box.low.x, box.high.z - box.low.z) > WIDEST_LOT) return CL_LOT_TOO_WIDE;
    if (!lot->convex && !is_star(lot) && crosses_itself(lot)) return CL_LOT_CROSSES;
    return lot->area > 0 ? CL_LOT_SOUND : CL_LOT_CLOCKWISE;
}
