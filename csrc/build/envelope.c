#include "build/envelope.h"

#include "build/mitre.h"
#include "geometry/ring.h"
#include "geometry/subtract.h"

/* Bisection ends when no setback is in doubt by more than this, in centimetres. */
static const double SETBACK_PRECISION = 1;
enum { EDGE_KINDS = CL_REAR_EDGE + 1 };

/* Whether the edge after `last` turns right, with the same setback, and keeps the run from `first` convex. */
static bool continues_hull(const cl_lot *lot, const double setback_of[], uint32_t first, uint32_t last) {
    const cl_point *points = lot->ring.points;
    cl_point next = points[last + 2];
    return setback_of[lot->kinds[last + 1]] == setback_of[lot->kinds[first]] &&
           cl_cross(lot->directions[last], lot->directions[last + 1]) < -CL_FAINTEST_TURN &&
           cl_turn(points[first], points[first + 1], next) < 0 &&
           cl_turn(points[last + 1], next, points[first]) < 0;
}

/* Any lot: takes away the ground near each edge. Edges that curve round ground outside the lot go as one
 * shape, so that their setback line is one clean curve. */
static cl_pieces carve(cl_arena *arena, const cl_lot *lot, const double setback_of[]) {
    cl_pieces pieces = {0}, left = {0};
    CL_PUSH(arena, pieces, lot->ring);
    uint32_t start = 0, count = lot->ring.count;
    while (start + 1 < count && cl_cross(lot->directions[count + start - 1], lot->directions[start]) < 0)
        start++;
    for (uint32_t first = start, last; first < start + count && pieces.count; first = last + 1) {
        last = first;
        while (last + 1 < start + count && continues_hull(lot, setback_of, first, last)) last++;
        double setback = setback_of[lot->kinds[first]];
        if (setback == 0) continue;
        cl_ring hull = {lot->ring.points + first, last - first + 2};
        left.count = 0;
        for (uint32_t i = 0; i < pieces.count; i++)
            cl_subtract_convex(arena, pieces.items[i], hull, setback, &left);
        cl_pieces spare = pieces;
        pieces = left;
        left = spare;
    }
    return pieces;
}

static cl_buildable envelope_of(const cl_lot *lot, cl_ring ring, double front, double scale) {
    cl_buildable envelope = {.ring = ring,
                             .scale = scale,
                             .front_line = lot->front_reach + front * lot->front_mitre,
                             .wraps = lot->wraps};
    envelope.has_room = cl_find_room(ring, envelope.front_line, &envelope.room);
    return envelope;
}

static void spread_setbacks(cl_setbacks setbacks, double scale, double setback_of[EDGE_KINDS]) {
    setback_of[CL_FRONT_EDGE] = setback_of[CL_STREET_EDGE] = scale * setbacks.front;
    setback_of[CL_SIDE_EDGE] = scale * setbacks.side;
    setback_of[CL_REAR_EDGE] = scale * setbacks.rear;
}

static cl_buildable inset(cl_arena *arena, const cl_lot *lot, cl_setbacks setbacks, double scale) {
    double setback_of[EDGE_KINDS];
    spread_setbacks(setbacks, scale, setback_of);
    double front = setback_of[CL_FRONT_EDGE];
    cl_ring mitred = cl_mitre_lot(arena, lot, setback_of);
    if (mitred.count) return envelope_of(lot, mitred, front, scale);

    cl_pieces pieces = carve(arena, lot, setback_of);
    cl_buildable best = {0};
    double most = 0;
    for (uint32_t i = 0; i < pieces.count; i++) {
        double area = cl_ring_area(pieces.items[i].points, pieces.items[i].count);
        if (area <= most) continue;
        cl_buildable piece = envelope_of(lot, cl_ring_tidy(arena, pieces.items[i]), front, scale);
        if (piece.has_room) best = piece, most = area;
    }
    return best;
}

static double largest_setback(const cl_lot *lot, cl_setbacks setbacks) {
    double setback_of[EDGE_KINDS], largest = 0;
    spread_setbacks(setbacks, 1, setback_of);
    for (uint32_t i = 0; i < lot->ring.count; i++) largest = cl_max(largest, setback_of[lot->kinds[i]]);
    return largest;
}

cl_buildable cl_find_envelope(cl_arena *arena, const cl_lot *lot, cl_setbacks setbacks) {
    double largest = largest_setback(lot, setbacks);
    if (largest == 0) return envelope_of(lot, lot->ring, 0, 1);
    double scale_that_takes_all = cl_distance(lot->box.low, lot->box.high) / largest;
    if (scale_that_takes_all > 1) {
        cl_buildable whole = inset(arena, lot, setbacks, 1);
        if (whole.has_room) return whole;
    }
    double too_much = cl_min(scale_that_takes_all, 1);
    cl_buildable best = envelope_of(lot, lot->ring, 0, 0);
    while (best.has_room && (too_much - best.scale) * largest > SETBACK_PRECISION) {
        double scale = (best.scale + too_much) / 2;
        cl_arena mark = *arena;
        cl_buildable tried = inset(arena, lot, setbacks, scale);
        if (tried.has_room) {
            best = tried;
        } else {
            too_much = scale;
            cl_rewind(arena, mark);
        }
    }
    return best;
}
