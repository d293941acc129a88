/* The lower envelope of the lines in front of one segment. */
#ifndef CL_ENVELOPE_H
#define CL_ENVELOPE_H

#include "plat/land.h"

/* Part of a line in a segment's frame: `depth` at `from`, and rising by `slope` until `to`. */
typedef struct {
    double from, to, depth, slope;
    uint32_t rival;
    uint32_t sibling; /* the next in its segment's list */
} cl_line;

typedef struct {
    double to;
    const cl_line *line;
} cl_envelope_part;

/* Working room, kept from one segment to the next. */
typedef struct {
    CL_ARRAY(const cl_line *) lines;
    CL_ARRAY(cl_envelope_part) parts, spare;
    cl_piece *room;
    uint32_t room_left;
} cl_envelope;

cl_piece *cl_room_for_pieces(cl_arena *arena, cl_envelope *envelope, uint32_t count);

/* Sets a segment's pieces from `envelope->lines`, in whatever order those come. */
void cl_set_rear_line(cl_arena *arena, cl_envelope *envelope, cl_segment *segment);

#endif
