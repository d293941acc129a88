/* The part of a lot that its setbacks leave. */
#ifndef CL_BUILD_ENVELOPE_H
#define CL_BUILD_ENVELOPE_H

#include "build/room.h"

typedef struct {
    double front, side, rear;
} cl_setbacks;

typedef struct {
    cl_ring ring; /* the lot's own points if nothing was taken */
    double scale;
    double front_line; /* the greatest z of the front setback line */
    bool wraps;        /* round the street, so that what is before that z is only its two ends */
    bool has_room;     /* for the smallest building, at `room` */
    cl_rect room;
} cl_buildable;

/* Every point of it is at least the scaled setback from each edge of the lot. Where the setbacks cut a lot
 * in pieces, it is the largest that has room. A lot with no room at all is its own envelope. */
cl_buildable cl_find_envelope(cl_arena *arena, const cl_lot *lot, cl_setbacks setbacks);

#endif
