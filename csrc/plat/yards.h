/* Yards: what is left of a block. */
#ifndef CL_YARDS_H
#define CL_YARDS_H

#include "geometry/rings.h"

/* Polygons with holes as flat columns. Both lists of starts begin with 0 and end with a total. */
typedef struct {
    cl_points points;
    cl_indices ring_starts; /* into `points` */
    cl_indices starts;      /* into `ring_starts`: an outline, then its holes */
} cl_polygons;

cl_polygons cl_no_polygons(cl_arena *arena);

/* Appends a ring, without the vertices that only the lattice keeps out of line. */
void cl_append_straightened(cl_arena *arena, cl_points *out, const cl_point *points, uint32_t count,
                            bool closed);

/* Adds the ground that `remainder` winds round. That is the block's rings with the lots cut out, so it
 * runs both ways along each ridge between two lots. Returns how many yards there are. */
uint32_t cl_add_yards(cl_call *call, cl_polygons *yards, const cl_rings *remainder);

#endif
