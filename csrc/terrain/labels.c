#include "terrain/contours.h"

/* A label is taken to cover one of this many equal pieces of the line that it labels. */
enum { PIECES = 9, PIECES_LEFT_CLEAR = 2 };
/* As a share of the spacing: a shorter line has no room for a label. */
static const double SHORTEST_LABELLED = 0.4;

typedef struct {
    const cl_point *next, *last;
    double behind, edge; /* the lengths up to `next`, and of the edge that ends there */
} walker;

/* Distances must not decrease from one call to the next. */
static cl_point walk_to(walker *w, double distance) {
    while (w->next < w->last && w->behind <= distance) {
        w->edge = cl_distance(w->next[0], w->next[1]);
        w->behind += w->edge;
        w->next++;
    }
    return cl_lerp(w->next[0], w->next[-1], (w->behind - distance) / w->edge);
}

/* Of pieces of one length, the straightest has the longest chord. */
static cl_pose straightest_piece(walker *w, double start, double piece) {
    cl_pose best = {{0, 0}, {1, 0}};
    double longest = -1;
    cl_point from = walk_to(w, start + PIECES_LEFT_CLEAR * piece);
    for (uint32_t i = PIECES_LEFT_CLEAR; i < PIECES - PIECES_LEFT_CLEAR; i++) {
        cl_point middle = walk_to(w, start + (i + 0.5) * piece), to = walk_to(w, start + (i + 1) * piece);
        double chord = cl_distance(from, to);
        if (chord > longest) {
            best.point = middle;
            if (chord > 0) best.heading = cl_scale(cl_sub(to, from), (to.x < from.x ? -1 : 1) / chord);
            longest = chord;
        }
        from = to;
    }
    return best;
}

void cl_place_labels(cl_arena *arena, cl_labels *labels, const cl_point *points, uint32_t count,
                     double spacing) {
    double length = 0;
    for (uint32_t i = 1; i < count; i++) length += cl_distance(points[i - 1], points[i]);
    uint32_t wanted = (uint32_t)(length / spacing + 1 - SHORTEST_LABELLED);
    walker w = {points, points + count - 1, 0, 0};
    for (uint32_t i = 0; i < wanted; i++)
        CL_PUSH(arena, *labels, straightest_piece(&w, length * i / wanted, length / wanted / PIECES));
}
