#include "build/driveway.h"

#include "geometry/ring.h"
#include "geometry/rings.h"
#include "geometry/subtract.h"

/* How far past the kerb a driveway is first looked for, in centimetres. */
static const double PAST_KERB = 1;

static bool is_street(uint8_t kind) { return kind == CL_FRONT_EDGE || kind == CL_STREET_EDGE; }

/* Appends the first corner at which edges of one kind begin, or else end, against a lot line. */
static void add_entrance(const cl_lot *lot, cl_lot_edge street, bool street_follows, cl_entrance *entrances,
                         uint32_t *count) {
    for (uint32_t i = 0; i < lot->ring.count; i++) {
        uint8_t before = lot->kinds[cl_before(i, lot->ring.count)], after = lot->kinds[i];
        if ((street_follows ? after : before) == street && !is_street(street_follows ? before : after)) {
            entrances[(*count)++] = (cl_entrance){i, street_follows, street == CL_STREET_EDGE};
            return;
        }
    }
}

uint32_t cl_find_entrances(const cl_lot *lot, bool right_first, cl_entrance entrances[CL_MOST_ENTRANCES]) {
    uint32_t count = 0;
    add_entrance(lot, CL_STREET_EDGE, !right_first, entrances, &count);
    add_entrance(lot, CL_STREET_EDGE, right_first, entrances, &count);
    add_entrance(lot, CL_FRONT_EDGE, !right_first, entrances, &count);
    add_entrance(lot, CL_FRONT_EDGE, right_first, entrances, &count);
    return count;
}

cl_ring cl_seen_from_driveway(cl_arena *arena, const cl_driveway *driveway, cl_ring ring) {
    cl_point *points = CL_NEW(arena, cl_point, ring.count);
    for (uint32_t i = 0; i < ring.count; i++) points[i] = cl_into_frame(&driveway->frame, ring.points[i]);
    return (cl_ring){points, ring.count};
}

static cl_point at_x(cl_point a, cl_point b, double x) {
    return (cl_point){x, a.z + (b.z - a.z) * (x - a.x) / (b.x - a.x)};
}

/* The kerb from the entrance across the driveway. It has no points if it ends or turns back first. */
static cl_ring follow_kerb(cl_arena *arena, const cl_lot *lot, cl_entrance entrance, cl_ring seen) {
    cl_point *mouth = CL_NEW(arena, cl_point, seen.count + 1);
    uint32_t count = 0;
    for (uint32_t step = 0, at = entrance.corner; step < seen.count; step++) {
        uint32_t next = entrance.street_follows ? cl_after(at, seen.count) : cl_before(at, seen.count);
        cl_point a = seen.points[at], b = seen.points[next];
        if (!is_street(lot->kinds[entrance.street_follows ? at : next]) || b.x <= a.x) break;
        at = next;
        if (b.x <= CL_DRIVEWAY.low + CL_FIT_SLACK) continue;
        if (!count) mouth[count++] = at_x(a, b, CL_DRIVEWAY.low);
        if (b.x >= CL_DRIVEWAY.high - CL_FIT_SLACK) {
            mouth[count++] = at_x(a, b, CL_DRIVEWAY.high);
            return (cl_ring){mouth, count};
        }
        mouth[count++] = b;
    }
    return (cl_ring){0};
}

/* Whether no corner of the lot but the mouth's own is in the mouth's box. */
static bool is_clear(cl_ring seen, cl_ring mouth, cl_box box) {
    uint32_t inside = 0;
    for (uint32_t i = 0; i < seen.count; i++) {
        cl_point p = seen.points[i];
        inside += p.x > box.low.x + CL_FIT_SLACK && p.x < box.high.x - CL_FIT_SLACK && p.z >= box.low.z &&
                  p.z <= box.high.z;
    }
    return inside == mouth.count - 2;
}

bool cl_open_driveway(cl_arena *arena, const cl_lot *lot, cl_entrance entrance, cl_driveway *driveway) {
    uint32_t line = entrance.street_follows ? lot->ring.count + entrance.corner - 1 : entrance.corner;
    cl_point along = cl_scale(lot->directions[line], entrance.street_follows ? -1 : 1);
    driveway->frame = (cl_frame){lot->ring.points[entrance.corner], cl_left(lot->directions[line]), along};
    driveway->second_street = entrance.second_street;
    cl_ring seen = cl_seen_from_driveway(arena, driveway, lot->ring);
    cl_ring mouth = driveway->mouth = follow_kerb(arena, lot, entrance, seen);
    if (!mouth.count) return false;
    cl_box box = cl_ring_box(mouth.points, mouth.count);
    double start = box.high.z + PAST_KERB;
    driveway->open = (cl_run){start, cl_free_along(seen, CL_DRIVEWAY, start).high};
    box.high.z = start;
    return driveway->open.high > cl_max(start, 0) && is_clear(seen, mouth, box);
}

cl_ring cl_beside_driveway(cl_arena *arena, const cl_driveway *driveway, cl_ring ring) {
    double inner = CL_DRIVEWAY.high - CL_FIT_SLACK / 2, nearest = INFINITY;
    for (uint32_t i = 0; i < ring.count; i++)
        nearest = cl_min(nearest, cl_into_frame(&driveway->frame, ring.points[i]).x);
    if (nearest >= inner - CL_FIT_SLACK) return ring;
    cl_box mouth = cl_ring_box(driveway->mouth.points, driveway->mouth.count);
    double outer = -CL_DRIVEWAY.low, start = cl_min(mouth.low.z, 0) - CL_DRIVEWAY.high;
    double end = driveway->open.high + CL_DRIVEWAY.high;
    cl_point corners[] = {{outer, start}, {outer, end}, {inner, end}, {inner, start}};
    for (int i = 0; i < 4; i++) corners[i] = cl_out_of_frame(&driveway->frame, corners[i]);
    if (cl_frame_mirrors(&driveway->frame)) cl_ring_reverse(corners, 4);
    return cl_subtract_box(arena, ring, corners);
}
