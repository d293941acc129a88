/* An area as linked rings of corners, with each hole joined on by a slit. */
#ifndef CL_TRIANGULATE_OUTLINE_H
#define CL_TRIANGULATE_OUTLINE_H

#include "base/sort.h"
#include "geometry/areas.h"

/* A point within this of a line, in centimetres, is on it. */
static const double ON_LINE = 1e-5;

typedef struct node {
    cl_point point;
    uint32_t vertex;
    bool added, traced, clipped;
    struct node *previous, *next;
} node;

typedef CL_ARRAY(node *) node_list;

static inline void join(node *from, node *to) { from->next = to, to->previous = from; }

static inline bool plainly_left(cl_point a, cl_point b, cl_point p) {
    double turn = cl_turn(a, b, p);
    return turn > 0 && turn * turn > ON_LINE * ON_LINE * cl_distance_squared(a, b);
}

static inline bool is_convex(const node *at) {
    return plainly_left(at->next->point, at->previous->point, at->point);
}

/* Its edges included. */
static inline bool in_triangle(cl_point a, cl_point b, cl_point c, cl_point p) {
    return !plainly_left(b, a, p) && !plainly_left(c, b, p) && !plainly_left(a, c, p);
}

static inline void sort_by_x(node **nodes, uint32_t count) {
    CL_SORT(node *, nodes, count, a->point.x < b->point.x);
}

typedef struct {
    cl_ring vertices; /* the outline's points, then each hole's */
    node_list rings;  /* a corner of each: only one, unless holes that touch cut the area in parts */
} cl_linked_outline;

/* The area's outline must have three points or more. */
cl_linked_outline cl_link_outline(cl_arena *arena, const cl_area *area);

#endif
