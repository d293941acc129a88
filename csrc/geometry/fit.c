/* Starts from a polygon that follows the stroke (Douglas and Peucker, "Algorithms for the reduction of the
 * number of points required to represent a digitized line or its caricature", 1973), then removes corners. */
#include "geometry/fit.h"

#include "geometry/fit_chain.h"
#include "geometry/fit_tangles.h"
#include "geometry/ring.h"

#include <string.h>

/* The stroke is first cut this many points at a time, which bounds that method's quadratic worst case. */
enum { LONGEST_RUN = 256 };
/* In tolerances: how far the first polygon strays, and how far from its start a loop must go. */
static const double FIRST_POLYGON = 0.9, SMALLEST_LOOP = 2;
/* As a share of its leg and the tolerance: a shorter straight is only rounding. */
static const double NO_STRAIGHT = 1e-7;

typedef CL_ARRAY(cl_corner) corner_list;

static bool closes(const cl_point *points, uint32_t count, double tolerance) {
    if (cl_distance(points[0], points[count - 1]) > tolerance) return false;
    for (uint32_t i = 1; i < count; i++)
        if (cl_distance(points[0], points[i]) > SMALLEST_LOOP * tolerance) return true;
    return false;
}

/* Drops repeated points. A loop is followed by a second lap, past `count`, so that it can start anywhere. */
static cl_stroke stroke_of(cl_arena *arena, const cl_point *given, uint32_t count, double tolerance,
                           bool is_loop) {
    cl_point *points = CL_NEW(arena, cl_point, (count + 1) * (1 + is_loop));
    uint32_t kept = 1;
    points[0] = given[0];
    for (uint32_t i = 1; i + 1 < count + is_loop; i++)
        if (cl_distance(given[i], points[kept - 1]) > CL_FIT_SAME * tolerance) points[kept++] = given[i];
    points[kept++] = given[is_loop ? 0 : count - 1];
    uint32_t total = is_loop ? 2 * kept - 1 : kept;
    for (uint32_t i = kept; i < total; i++) points[i] = points[i - kept + 1];

    cl_point *sums = CL_NEW_ZEROED(arena, cl_point, total + 1);
    for (uint32_t i = 0; i < total; i++) sums[i + 1] = cl_add(sums[i], cl_sub(points[i], points[0]));
    return (cl_stroke){.points = points,
                       .sums = sums,
                       .allowances = CL_NEW_ZEROED(arena, double, total),
                       .count = kept,
                       .tolerance = tolerance};
}

/* Appends the polygon's corners after the point `first`, up to `last`. */
static void add_polygon(cl_arena *arena, corner_list *corners, const cl_stroke *stroke, uint32_t first,
                        uint32_t last) {
    const cl_point *points = stroke->points;
    double farthest = FIRST_POLYGON * FIRST_POLYGON * stroke->tolerance * stroke->tolerance;
    uint32_t split = 0;
    for (uint32_t i = first + 1; i < last; i++) {
        double squared = cl_segment_distance_squared(points[i], points[first], points[last]);
        if (squared > farthest) farthest = squared, split = i;
    }
    if (!split) {
        CL_PUSH(arena, *corners, (cl_corner){.at = points[last], .enter = last, .leave = last});
        return;
    }
    add_polygon(arena, corners, stroke, first, split);
    add_polygon(arena, corners, stroke, split, last);
}

static corner_list first_polygon(cl_arena *arena, const cl_stroke *stroke) {
    corner_list corners = {0};
    uint32_t last = stroke->count - 1;
    CL_PUSH(arena, corners, (cl_corner){.at = stroke->points[0]});
    for (uint32_t i = 0; i < last; i += LONGEST_RUN)
        add_polygon(arena, &corners, stroke, i, last - i > LONGEST_RUN ? i + LONGEST_RUN : last);
    CL_LAST(corners).enter = last - CL_FIT_SHORT_OF_END;
    return corners;
}

/* Leaves out each corner that is on top of the one before, or of the end. Returns how many are left. */
static uint32_t drop_repeats(const cl_stroke *stroke, cl_corner *corners, uint32_t count) {
    double same = CL_FIT_SAME * stroke->tolerance;
    cl_corner end = corners[count - 1];
    uint32_t kept = 1;
    for (uint32_t i = 1; i + 1 < count; i++)
        if (cl_distance(corners[i].at, corners[kept - 1].at) > same) corners[kept++] = corners[i];
    while (kept > 1 && cl_distance(corners[kept - 1].at, end.at) <= same) kept--;
    if (stroke->is_loop) {
        cl_keep_on_seam(stroke, corners + 1, 1);
        cl_keep_on_seam(stroke, corners + kept - 1, -1);
    }
    corners[kept] = end;
    return kept + 1;
}

/* Puts an inner corner in `links`, as two if it is too sharp, and returns how many that took. Neither the
 * first leg nor the last is turned, since in a loop they are the seam. */
static uint32_t blunted(const cl_corner *corner, bool is_last, double gap, cl_link *links) {
    cl_point before = cl_heading_after(corner - 1), after = cl_heading_after(corner);
    links[0].corner = *corner;
    if (cl_dot(before, after) >= CL_FIT_SHARPEST) return 1;
    links[1].corner = *corner;
    cl_point across =
        cl_scale(cl_left(cl_unit(cl_sub(before, after))), cl_cross(before, after) < 0 ? -gap : gap);
    if (is_last) links[0].corner.at = cl_sub(corner->at, across);
    else links[1].corner.at = cl_add(corner->at, across);
    return 2;
}

static cl_chain chain_of(cl_arena *arena, cl_stroke stroke, corner_list list) {
    uint32_t given = drop_repeats(&stroke, list.items, list.count), last = 1;
    cl_link *links = CL_NEW_ZEROED(arena, cl_link, 2 * given);
    links[0] = (cl_link){.corner = list.items[0], .next = 1};
    for (uint32_t i = 1; i + 1 < given; i++)
        last += blunted(list.items + i, i + 2 == given, CL_FIT_SAME * stroke.tolerance, links + last);
    links[last] = (cl_link){.corner = list.items[given - 1], .previous = last - 1};

    double least = CL_FIT_LEAST_REACH * stroke.tolerance;
    for (uint32_t i = 1; i < last; i++) {
        cl_corner before = links[i - 1].corner, corner = links[i].corner;
        double room = cl_min(cl_distance(before.at, corner.at) - before.reach,
                             cl_distance(corner.at, links[i + 1].corner.at) - least);
        corner.reach = cl_min(cl_max(corner.reach, least), room);
        links[i] = (cl_link){.corner = corner, .previous = i - 1, .next = i + 1};
    }
    return (cl_chain){stroke, links, last, last - 1};
}

static cl_point leg_after(const cl_chain *chain, uint32_t link) {
    return cl_sub(chain->links[chain->links[link].next].corner.at, chain->links[link].corner.at);
}

static cl_corner a_lap_on(cl_corner corner, const cl_stroke *stroke) {
    corner.enter += stroke->count - 1;
    corner.leave += stroke->count - 1;
    return corner;
}

/* The place, between two others, of the stroke's point nearest to `p`. */
static double place_nearest(const cl_stroke *stroke, cl_point p, double from, double to) {
    double best = from, least = INFINITY;
    for (uint32_t i = (uint32_t)from; i <= to; i++) {
        cl_point a = stroke->points[i], b = stroke->points[i + 1];
        double squared = cl_segment_distance_squared(p, a, b);
        if (squared < least) least = squared, best = i + cl_project(p, a, b);
    }
    return cl_clamp(best, from, to);
}

/* Restarts a chain whose ends meet from the middle of the straight on its longest leg, where the heading is
 * surest. Its old ends become a corner like any other. */
static cl_chain as_loop(cl_arena *arena, const cl_chain *chain) {
    const cl_link *links = chain->links;
    uint32_t chosen = 0;
    for (uint32_t i = 0; i != chain->last; i = links[i].next)
        if (cl_length(leg_after(chain, i)) > cl_length(leg_after(chain, chosen))) chosen = i;
    cl_stroke stroke = chain->stroke;
    cl_corner before = links[chosen].corner, after = links[links[chosen].next].corner;
    cl_point leg = leg_after(chain, chosen), heading = cl_unit(leg);
    double margin = 2 * CL_FIT_SAME * stroke.tolerance, length = cl_length(leg);
    double along = cl_clamp((before.reach + length - after.reach) / 2, margin, length - margin);
    stroke.is_loop = true;
    stroke.seam = (cl_pose){cl_advance(before.at, heading, along), heading};

    corner_list corners = {0};
    double place = place_nearest(&stroke, stroke.seam.point, before.leave, after.enter);
    cl_corner seam = {.at = stroke.seam.point, .enter = place, .leave = place};
    CL_PUSH(arena, corners, seam);
    for (uint32_t i = links[chosen].next; i != chain->last; i = links[i].next)
        CL_PUSH(arena, corners, links[i].corner);
    for (uint32_t i = 0; i != links[chosen].next; i = links[i].next)
        CL_PUSH(arena, corners, a_lap_on(links[i].corner, &stroke));
    CL_PUSH(arena, corners, a_lap_on(seam, &stroke));
    return chain_of(arena, stroke, corners);
}

typedef struct {
    cl_points points;
    cl_doubles bulges;
} curve;

static void extend(cl_arena *arena, curve *c, cl_point to, double bulge) {
    CL_PUSH(arena, c->points, to);
    CL_PUSH(arena, c->bulges, bulge);
}

static curve curve_of(cl_arena *arena, const cl_chain *chain) {
    curve c = {0};
    CL_PUSH(arena, c.points, chain->links[0].corner.at);
    for (uint32_t i = 0; i != chain->last; i = chain->links[i].next) {
        uint32_t next = chain->links[i].next;
        cl_corner corner = chain->links[next].corner;
        cl_point leg = leg_after(chain, i);
        double straight = cl_length(leg) - chain->links[i].corner.reach - corner.reach;
        if (straight > NO_STRAIGHT * (cl_length(leg) + chain->stroke.tolerance) || !chain->inner_count)
            extend(arena, &c,
                   next == chain->last ? corner.at : cl_advance(corner.at, cl_unit(leg), -corner.reach), 0);
        if (next == chain->last) break;
        cl_point after = cl_unit(leg_after(chain, next));
        extend(arena, &c, cl_advance(corner.at, after, corner.reach), cl_bulge_between(cl_unit(leg), after));
    }
    CL_LAST(c.points) = chain->links[chain->last].corner.at;
    if (chain->stroke.is_loop && c.bulges.items[0] == 0 && CL_LAST(c.bulges) == 0) {
        CL_LAST(c.points) = c.points.items[1];
        c.points.items++, c.points.count--, c.bulges.items++, c.bulges.count--;
    }
    return c;
}

static bool is_smaller_than_circle(const cl_stroke *stroke, double radius) {
    cl_box box = cl_ring_box(stroke->points, stroke->count);
    return box.high.x - box.low.x + box.high.z - box.low.z < 4 * radius;
}

/* The nearest thing to a loop that has no room for its least radius. */
static curve circle_for(cl_arena *arena, const cl_stroke *stroke, double min_radius) {
    cl_box box = cl_ring_box(stroke->points, stroke->count);
    cl_point centre = cl_lerp(box.low, box.high, 0.5);
    double radius = cl_max(min_radius, (box.high.x - box.low.x + box.high.z - box.low.z) / 4);
    double bulge = cl_ring_area(stroke->points, stroke->count) < 0 ? -1 : 1;
    curve c = {0};
    CL_PUSH(arena, c.points, (cl_point){centre.x + radius, centre.z});
    extend(arena, &c, (cl_point){centre.x - radius, centre.z}, bulge);
    extend(arena, &c, c.points.items[0], bulge);
    return c;
}

const cl_column *cl_fit_arc_spline(cl_call *call, const cl_point *given, uint32_t count, double tolerance,
                                   double min_radius) {
    cl_point *points = memcpy(CL_NEW(&call->scratch, cl_point, count), given, count * sizeof *given);
    count = cl_untangle(points, count, tolerance, min_radius);
    bool is_loop = closes(points, count, tolerance);
    cl_stroke stroke = stroke_of(&call->scratch, points, count, tolerance, is_loop);
    cl_chain chain = chain_of(&call->scratch, stroke, first_polygon(&call->scratch, &stroke));
    cl_remove_corners(&chain);
    if (is_loop) {
        chain = as_loop(&call->scratch, &chain);
        cl_remove_corners(&chain);
    }
    bool has_room = !(is_loop && is_smaller_than_circle(&stroke, min_radius)) &&
                    (min_radius == 0 || cl_widen_to_radius(&chain, min_radius));
    if (has_room) cl_polish(&chain);
    curve c = has_room ? curve_of(&call->result, &chain) : circle_for(&call->result, &stroke, min_radius);
    cl_column table[] = {CL_COLUMN("points", CL_F64, c.points), CL_COLUMN("bulges", CL_F64, c.bulges)};
    return CL_TABLE(call, table);
}
