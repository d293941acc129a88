#include "build/mitre.h"

#include "geometry/rings.h"

/* A mitred edge that is shorter than this, in centimetres, has vanished. */
static const double VANISHED = 1e-3;
/* A point this far past a setback line is still on it. */
static const double ON_LINE = 1e-6;

/* An edge moved in by its setback. Lengths along it are from `start`. */
typedef struct {
    cl_point start, direction;
    double setback, length;
    double from, to; /* where it meets the lines before and after it */
    bool curves_on;  /* turning right into the next edge, with the same setback */
} line;

/* Fails where the lines meet far beyond their edges, since they would take land that no setback claims. */
static inline bool meet(line *in, line *out, bool neighbours) {
    double sine = cl_cross(in->direction, out->direction), cosine = cl_dot(in->direction, out->direction);
    if (neighbours && in->setback == out->setback && cosine > 0) {
        out->from = out->setback * sine / (1 + cosine);
        in->to = in->length - out->from;
        return true;
    }
    if (sine < CL_FAINTEST_TURN) return false;
    cl_point gap = cl_sub(out->start, in->start);
    in->to = cl_cross(gap, out->direction) / sine;
    out->from = cl_cross(gap, in->direction) / sine;
    return in->to <= in->length + in->setback && out->from >= -out->setback;
}

/* Drops from `kept` the lines that their neighbours have run past. Returns how many are left, or 0. */
static uint32_t drop_vanished(line **kept, uint32_t count) {
    for (uint32_t i = 0; i < count;) {
        if (kept[i]->to - kept[i]->from > VANISHED) {
            i++;
            continue;
        }
        if (--count < 3) return 0;
        for (uint32_t j = i; j < count; j++) kept[j] = kept[j + 1];
        if (!meet(kept[cl_before(i, count)], kept[i < count ? i : 0], false)) return 0;
        i = i == count || i == 0 ? 0 : i - 1;
    }
    return count;
}

static inline bool is_clear_of(const line *edge, cl_point p) {
    return cl_cross(edge->direction, cl_sub(p, edge->start)) >= -ON_LINE;
}

/* The ground within its setback of a curve to the right is behind all of the curve's lines. So a ring
 * keeps that setback if each of its edges is in front of some one of them. */
static bool clears_curve(const line *lines, uint32_t line_count, uint32_t first, uint32_t length,
                         cl_ring ring) {
    const line *screen = &lines[first];
    cl_point a = ring.points[ring.count - 1];
    bool a_is_clear = is_clear_of(screen, a);
    for (uint32_t i = 0; i < ring.count; a = ring.points[i++], a_is_clear = true) {
        cl_point b = ring.points[i];
        for (uint32_t tries = 1; !a_is_clear || !is_clear_of(screen, b); tries++) {
            if (tries == length) return false;
            uint32_t next = cl_after((uint32_t)(screen - lines), line_count);
            screen = &lines[screen->curves_on ? next : first];
            a_is_clear = is_clear_of(screen, a);
        }
    }
    return true;
}

static bool keeps_setbacks(const line *lines, uint32_t count, cl_ring ring) {
    for (uint32_t first = 0; first < count; first++) {
        if (lines[cl_before(first, count)].curves_on) continue;
        uint32_t length = 1;
        for (uint32_t last = first; lines[last].curves_on; length++) {
            last = cl_after(last, count);
            /* Past a half turn a curve may spiral, and get in front of its own lines. */
            if (cl_cross(lines[first].direction, lines[last].direction) >= 0) return false;
        }
        if (!clears_curve(lines, count, first, length, ring)) return false;
    }
    return true;
}

cl_ring cl_mitre_lot(cl_arena *arena, const cl_lot *lot, const double setback_of[]) {
    uint32_t count = lot->ring.count;
    line *lines = CL_NEW(arena, line, count), **kept = CL_NEW(arena, line *, count);
    for (uint32_t i = 0; i < count; i++) {
        cl_point point = lot->ring.points[i], direction = lot->directions[i];
        double setback = setback_of[lot->kinds[i]];
        kept[i] = &lines[i];
        lines[i] = (line){.start = cl_advance(point, cl_left(direction), setback),
                          .direction = direction,
                          .setback = setback,
                          .length = cl_dot(cl_sub(lot->ring.points[i + 1], point), direction),
                          .curves_on = cl_cross(direction, lot->directions[i + 1]) < 0};
    }
    for (uint32_t i = 0; i < count; i++)
        if (!meet(&lines[cl_before(i, count)], &lines[i], true)) return (cl_ring){0};

    uint32_t left = drop_vanished(kept, count);
    if (!left) return (cl_ring){0};
    cl_point *corners = CL_NEW(arena, cl_point, left);
    for (uint32_t i = 0; i < left; i++)
        corners[i] = cl_advance(kept[i]->start, kept[i]->direction, kept[i]->from);
    cl_ring ring = {corners, left};
    return (lot->convex && left == count) || keeps_setbacks(lines, count, ring) ? ring : (cl_ring){0};
}
