#include "streets/curve.h"

/* A path that keeps this near one line or arc, in centimetres, becomes that. */
static const double ONE_ARC_TOLERANCE = 40;
/* A straight stretch shorter than this between two arcs is not worth a span. */
static const double SHORTEST_STRAIGHT = 20;
/* A ring keeps a turn as a corner when its cosine is between these. */
static const double GENTLE_BEND = 0.64, HAIRPIN = -0.64;
static const double HAIRPIN_REACH = 2000;
/* Thinning takes this many points at a time, since on a spiral its work grows with their square. */
enum { LONGEST_THINNED = 4096 };

void cl_thin_polyline(cl_arena *scratch, cl_points *line, double left, double right) {
    cl_point *points = line->items;
    uint32_t *ends = CL_NEW(scratch, uint32_t, line->count), pending = 0, from = 0, kept = 1;
    uint32_t last = line->count - 1, pieces = last / LONGEST_THINNED + 1;
    for (uint32_t piece = pieces; piece; piece--)
        ends[pending++] = (uint32_t)((uint64_t)last * piece / pieces);
    while (pending) {
        uint32_t to = ends[pending - 1], farthest = 0;
        double most = 1;
        for (uint32_t i = from + 1; i < to; i++) {
            double tolerance = cl_turn(points[from], points[to], points[i]) > 0 ? left : right;
            double squared =
                cl_segment_distance_squared(points[i], points[from], points[to]) / (tolerance * tolerance);
            if (squared > most) most = squared, farthest = i;
        }
        if (farthest) ends[pending++] = farthest;
        else points[kept++] = points[from = to], pending--;
    }
    line->count = kept;
}

/* Appends the arc that leaves the polyline `reach` before `corner`, and the straight that follows it. */
static void push_bend(cl_arena *arena, cl_poses *arcs, cl_point corner, cl_point in, cl_point out,
                      double reach) {
    cl_point start = cl_advance(corner, in, -reach);
    if (reach > 0 && (!arcs->count || cl_distance(CL_LAST(*arcs).point, start) > SHORTEST_STRAIGHT))
        CL_PUSH(arena, *arcs, (cl_pose){start, in});
    CL_PUSH(arena, *arcs, (cl_pose){cl_advance(corner, out, reach), out});
}

/* Whether one arc passes through all of a path, and if so its heading at the start. */
static bool is_one_arc(const cl_points *path, cl_point *heading) {
    cl_point start = path->items[0], chord = cl_sub(CL_LAST(*path), start);
    *heading = cl_unit(chord);
    bool straight = true;
    for (uint32_t i = 1; i + 1 < path->count; i++)
        straight &= fabs(cl_cross(*heading, cl_sub(path->items[i], start))) < ONE_ARC_TOLERANCE;
    if (straight) return true;

    /* Inverted about its start, the arc is a line that runs the way of its heading. */
    cl_point middle = cl_sub(path->items[path->count / 2], start);
    *heading = cl_unit(
        cl_sub(cl_scale(middle, 1 / cl_dot(middle, middle)), cl_scale(chord, 1 / cl_dot(chord, chord))));
    double half_curvature = cl_cross(*heading, chord) / cl_dot(chord, chord);
    for (uint32_t i = 1; i + 1 < path->count; i++) {
        cl_point p = cl_sub(path->items[i], start);
        if (fabs(cl_cross(*heading, p) - half_curvature * cl_dot(p, p)) > ONE_ARC_TOLERANCE) return false;
    }
    return cl_dot(*heading, chord) > 0;
}

cl_poses cl_round_path(cl_arena *arena, const cl_points *path) {
    const cl_point *points = path->items;
    cl_poses arcs = {0};
    cl_point in;
    bool one_arc = is_one_arc(path, &in);
    if (!one_arc) in = cl_unit(cl_sub(points[1], points[0]));
    CL_PUSH(arena, arcs, (cl_pose){points[0], in});

    double room = cl_distance(points[0], points[1]);
    for (uint32_t i = 1; !one_arc && i + 1 < path->count; i++) {
        double length = cl_distance(points[i], points[i + 1]);
        cl_point out = cl_scale(cl_sub(points[i + 1], points[i]), 1 / length);
        /* Taking all the room leaves no straight between two arcs. */
        double reach =
            room <= 0.7 * length && (i > 1 || room <= length / 2) ? room : cl_min(room, length) / 2;
        if (fabs(cl_cross(in, out)) > 1e-9) push_bend(arena, &arcs, points[i], in, out, reach);
        room = length - reach;
        in = out;
    }
    CL_PUSH(arena, arcs, (cl_pose){CL_LAST(*path), in});
    return arcs;
}

cl_poses cl_round_ring(cl_arena *arena, const cl_points *ring, double tolerance) {
    cl_poses arcs = {0};
    for (uint32_t i = 0, count = ring->count; i < count; i++) {
        cl_point corner = ring->items[i];
        cl_point in = cl_sub(corner, ring->items[(i + count - 1) % count]);
        cl_point out = cl_sub(ring->items[(i + 1) % count], corner);
        double reach = cl_min(cl_length(in), cl_length(out)) / 2;
        in = cl_unit(in);
        out = cl_unit(out);
        double cosine = cl_dot(in, out), sine = cl_cross(in, out);
        /* An arc leaves its corner by about reach * sine / 4. To the left there is only land to lose. */
        if (cosine > GENTLE_BEND) reach = cl_min(reach, (sine > 0 ? 16 : 3.4) * tolerance / fabs(sine));
        else reach = cosine < HAIRPIN ? cl_min(reach, HAIRPIN_REACH) : 0;
        push_bend(arena, &arcs, corner, in, out, reach);
    }
    if (!arcs.count) return arcs;
    if (cl_distance(CL_LAST(arcs).point, arcs.items[0].point) <= SHORTEST_STRAIGHT) arcs.count--;
    CL_PUSH(arena, arcs, arcs.items[0]);
    return arcs;
}
