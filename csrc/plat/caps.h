/* How much of each road's round end must be drawn. Most ends lie inside the roads that they join, and
 * leaving those out more than halves the work of the union. */
#ifndef CL_CAPS_H
#define CL_CAPS_H

#include "plat/junctions.h"

typedef struct {
    bool covered;
    /* Otherwise the cap runs clockwise from this direction, or from the left kerb if it is zero, to the
     * right kerb, as seen arriving at the end. */
    cl_point from;
} cl_cap;

/* The caps at the start and at the end of each road in turn. */
cl_cap *cl_plan_caps(cl_arena *arena, cl_centrelines lines, const cl_junctions *junctions);

#endif
