/* The border of a whole network, kept between calls so that an edit need only work out its own part. */
#ifndef CL_KEPT_H
#define CL_KEPT_H

#include "plat/kerbs.h"

typedef struct {
    cl_point point;
    cl_border_edge edge;
    /* A hash of all that the lots and their labels take from this edge. */
    uint64_t fingerprint;
} cl_kept_edge;

typedef struct {
    cl_box box;
    cl_id face; /* all zero for the open land */
    bool is_shell;
    uint32_t count;
    cl_kept_edge *edges;
} cl_kept_ring;

/* Zero-initialised, it is the border of no roads. */
typedef struct {
    cl_arena arena;
    CL_ARRAY(cl_kept_ring) rings;
    double influence; /* how far a change of kerb could reach under the latest site */
} cl_kept_borders;

/* The rings of every face that has an edge in `box`, or that surrounds it, in rising order. Of the
 * open land, only those whose boxes meet `sight`, which holds `box`. */
cl_indices cl_rings_of_faces_in(cl_arena *arena, const cl_kept_borders *kept, cl_box box, cl_box sight);

/* Those rings, with their edges in `box` exchanged for those of `fresh`, and linked up again. The two
 * must agree about the edges that cross the sides of the box. */
cl_borders cl_splice_borders(cl_arena *arena, const cl_kept_borders *kept, cl_indices rings,
                             const cl_borders *fresh, cl_box box);

/* Adds a ring, whose edges the caller then fills in. */
cl_kept_ring *cl_keep_ring(cl_kept_borders *kept, uint32_t count);

/* Removes rings, given in rising order. Others may take their numbers. */
void cl_drop_rings(cl_kept_borders *kept, cl_indices rings);

void cl_forget_borders(cl_kept_borders *kept);

/* An id as a key for a cl_point_table. */
cl_point cl_id_key(cl_id id);

#endif
