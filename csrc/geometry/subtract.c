#include "geometry/subtract.h"

#include "geometry/ring.h"
#include "geometry/rings.h"

/* Added to every margin, in centimetres, so that an edge exactly on the shape's outline is inside it. */
static const double OVERCUT = 0x1p-17;
/* The overcut is doubled until the ring and the shape nowhere come this near without plainly crossing.
 * So no case is degenerate, and no piece is left with a neck that rounding could close. */
static const double CLEARANCE = 0x1p-18;
/* A point nearer than this to the line through its neighbours is no corner. */
static const double IN_LINE = 1e-4;
/* A corner whose turn has a lower cosine is squared off, since its mitre would be long. */
static const double SHARPEST_MITRE = -0.1;

/* One side of the shape. It starts at the hull's `corner`, moved out by the margin. */
typedef struct {
    cl_point normal, corner;
    double offset;
} facet;

typedef struct {
    facet *facets;
    uint32_t count;
    double margin;
} shape;

typedef struct {
    cl_point point;
    uint32_t edge, facet;
    bool enters, used;
} crossing;
typedef CL_ARRAY(crossing) crossings;

static void add_facet(shape *to, cl_point corner, cl_point normal) {
    to->facets[to->count++] = (facet){normal, corner, cl_dot(normal, corner)};
}

static shape shape_of(cl_arena *arena, cl_ring hull, double margin) {
    shape made = {CL_NEW(arena, facet, 2 * hull.count), 0, margin};
    cl_point before = cl_unit(cl_sub(hull.points[0], hull.points[hull.count - 1]));
    for (uint32_t i = 0; i < hull.count; i++) {
        cl_point corner = hull.points[i], next = hull.points[cl_after(i, hull.count)];
        cl_point after = cl_unit(cl_sub(next, corner));
        if (cl_dot(before, after) < SHARPEST_MITRE) add_facet(&made, corner, cl_unit(cl_sub(before, after)));
        add_facet(&made, corner, cl_left(after));
        before = after;
    }
    return made;
}

static cl_point facet_start(const shape *of, uint32_t index) {
    cl_point before = of->facets[cl_before(index, of->count)].normal, after = of->facets[index].normal;
    return cl_advance(of->facets[index].corner, cl_add(before, after),
                      of->margin / (1 + cl_dot(before, after)));
}

static inline double outside_by(const shape *of, uint32_t index, cl_point p) {
    return cl_dot(of->facets[index].normal, p) - (of->facets[index].offset + of->margin);
}

static bool is_inside(const shape *of, cl_point p) {
    for (uint32_t i = 0; i < of->count; i++)
        if (outside_by(of, i, p) >= 0) return false;
    return true;
}

/* Cyrus and Beck's clipping. Returns false for a near thing. `*screen` is set to a facet that hides the
 * edge from the shape, as it will likely hide the next one too. */
static bool cross_edge(cl_arena *arena, const shape *cut, cl_point a, cl_point b, uint32_t edge,
                       uint32_t *screen, crossings *found) {
    double enter = -1, leave = 2, start_outside_by = -INFINITY;
    uint32_t enter_facet = 0, leave_facet = 0;
    bool grazes = false;
    for (uint32_t i = 0; i < cut->count; i++) {
        double from = outside_by(cut, i, a), to = outside_by(cut, i, b);
        start_outside_by = cl_max(start_outside_by, from);
        if (from < 0 && to < 0) continue;
        if (from >= CLEARANCE && to >= CLEARANCE) {
            *screen = i;
            return true;
        }
        if (from >= 0 && to >= 0) {
            grazes = true;
            continue;
        }
        double t = from / (from - to);
        if (from >= 0 && t > enter) enter = t, enter_facet = i;
        if (to >= 0 && t < leave) leave = t, leave_facet = i;
    }
    double squared_inside = (leave - enter) * (leave - enter) * cl_distance_squared(a, b);
    if (grazes || fabs(start_outside_by) < CLEARANCE ||
        (enter >= 0 && leave <= 1 && squared_inside < CLEARANCE * CLEARANCE))
        return false;
    if (enter >= leave) return true;
    if (enter >= 0) CL_PUSH(arena, *found, (crossing){cl_lerp(a, b, enter), edge, enter_facet, true, false});
    if (leave <= 1) CL_PUSH(arena, *found, (crossing){cl_lerp(a, b, leave), edge, leave_facet, false, false});
    return true;
}

/* Entries and exits alternate, since two edges judge their shared point alike. Returns false for a near
 * thing. */
static bool find_crossings(cl_arena *arena, const shape *cut, cl_ring ring, crossings *found) {
    uint32_t screen = 1;
    found->count = 0;
    for (uint32_t i = 0; i < ring.count; i++) {
        cl_point a = ring.points[i], b = ring.points[cl_after(i, ring.count)];
        if (outside_by(cut, screen, a) >= CLEARANCE && outside_by(cut, screen, b) >= CLEARANCE) continue;
        if (!cross_edge(arena, cut, a, b, i, &screen, found)) return false;
    }
    return true;
}

static double along_facet(const shape *cut, const crossing *at) {
    return cl_cross(at->point, cut->facets[at->facet].normal);
}

/* The first exit clockwise round the shape from an entry, and how many corners lie between them. */
static uint32_t next_exit(const shape *cut, const crossings *found, const crossing *entry,
                          uint32_t *corners) {
    uint32_t best = 0;
    *corners = UINT32_MAX;
    for (uint32_t i = found->items[0].enters; i < found->count; i += 2) {
        const crossing *exit = &found->items[i];
        uint32_t passed = exit->facet - entry->facet + (exit->facet < entry->facet ? cut->count : 0);
        if (!passed && along_facet(cut, exit) < along_facet(cut, entry)) passed = cut->count;
        if (passed < *corners ||
            (passed == *corners && along_facet(cut, exit) < along_facet(cut, &found->items[best])))
            best = i, *corners = passed;
    }
    return best;
}

/* Follows the ring from an exit to the next entry, and the shape from there to the next exit, until the
 * piece closes. Returns how many points it wrote. */
static uint32_t trace(const shape *cut, cl_ring ring, crossings *found, uint32_t at, cl_point *out) {
    uint32_t count = 0;
    while (!found->items[at].used) {
        crossing *exit = &found->items[at], *entry = &found->items[cl_after(at, found->count)];
        exit->used = true;
        out[count++] = exit->point;
        uint32_t last = entry->edge + (entry < exit ? ring.count : 0), corners;
        for (uint32_t i = exit->edge + 1; i <= last; i++)
            out[count++] = ring.points[i < ring.count ? i : i - ring.count];
        out[count++] = entry->point;
        at = next_exit(cut, found, entry, &corners);
        /* Only a ring that crosses itself leads back to another piece, and would pass corners twice. */
        if (found->items[at].used && !cl_same(found->items[at].point, out[0])) break;
        for (uint32_t i = entry->facet + 1; i <= entry->facet + corners; i++)
            out[count++] = facet_start(cut, i < cut->count ? i : i - cut->count);
    }
    return count;
}

void cl_subtract_convex(cl_arena *arena, cl_ring ring, cl_ring hull, double margin, cl_pieces *pieces) {
    shape cut = shape_of(arena, hull, margin + OVERCUT);
    crossing few[8];
    crossings found = {few, 0, sizeof few / sizeof *few};
    while (!find_crossings(arena, &cut, ring, &found)) cut.margin += cut.margin - margin;
    if (!found.count) {
        if (!is_inside(&cut, ring.points[0])) CL_PUSH(arena, *pieces, ring);
        return;
    }
    cl_point *points = CL_NEW(arena, cl_point, ring.count + found.count + found.count / 2 * cut.count);
    for (uint32_t i = found.items[0].enters; i < found.count; i += 2) {
        uint32_t count = trace(&cut, ring, &found, i, points);
        if (count >= 3) CL_PUSH(arena, *pieces, (cl_ring){points, count});
        points += count;
    }
}

/* Whether the triangle is flat, whichever of its points is in the middle. */
static bool in_line(cl_point a, cl_point b, cl_point c) {
    double turn = cl_turn(a, b, c);
    return turn * turn <= IN_LINE * IN_LINE * cl_max(cl_distance_squared(a, c), cl_distance_squared(a, b));
}

cl_ring cl_ring_tidy(cl_arena *arena, cl_ring ring) {
    cl_point *kept = CL_NEW(arena, cl_point, ring.count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < ring.count; i++) {
        while (count >= 2 && in_line(kept[count - 2], kept[count - 1], ring.points[i])) count--;
        kept[count++] = ring.points[i];
    }
    while (count >= 3) {
        if (in_line(kept[count - 2], kept[count - 1], kept[0])) count--;
        else if (in_line(kept[count - 1], kept[0], kept[1])) kept++, count--;
        else return (cl_ring){kept, count};
    }
    return (cl_ring){0};
}

cl_ring cl_subtract_box(cl_arena *arena, cl_ring ring, const cl_point clockwise_corners[4]) {
    cl_pieces pieces = {0};
    cl_subtract_convex(arena, ring, (cl_ring){clockwise_corners, 4}, 0, &pieces);
    cl_ring largest = {0};
    double most = 0;
    for (uint32_t i = 0; i < pieces.count; i++) {
        double area = cl_ring_area(pieces.items[i].points, pieces.items[i].count);
        if (area > most) largest = pieces.items[i], most = area;
    }
    return cl_ring_tidy(arena, largest);
}
