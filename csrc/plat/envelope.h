/* The lower envelope of the lines in front of one segment. */
#ifndef CL_ENVELOPE_H
#define CL_ENVELOPE_H

#include "plat/land.h"

/* Part of a line in a segment's frame: `depth` at `from`, and rising by `slope` until `to`. */
typedef struct cl_line {
    double from, to, depth, slope;
    uint32_t rival;
    const struct cl_line *sibling; /* the next in its segment's list */
} cl_line;

typedef struct {
    double to;
    const cl_line *line;
} cl_envelope_part;

/* Working room, kept from one segment to the next. */
typedef struct {
    CL_ARRAY(const cl_line *) lines;
    CL_ARRAY(cl_envelope_part) parts;
    cl_piece *room;
    uint32_t room_left;
} cl_envelope;

/* Sets a segment's rear line from a list of lines, in whatever order those come. */
void cl_set_rear_line(cl_arena *arena, cl_envelope *envelope, cl_segment *segment, const cl_line *lines);

/* Sets the rear line of a segment that has nothing in front of it but the seams with these neighbours, either
 * of which may be CL_NONE. */
void cl_set_open_rear_line(cl_arena *arena, cl_envelope *envelope, cl_segment *segment, uint32_t previous,
                           uint32_t next);

#endif
