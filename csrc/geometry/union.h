/* The exact union of clockwise rings, which may cross themselves and each other. */
#ifndef CL_UNION_H
#define CL_UNION_H

#include "geometry/noding.h"

/* Returns the rings that part the covered ground from the rest, with the uncovered ground on their left.
 * Each tag is the number of the edge of `rings` that it came from; of edges that coincide, that whose tag
 * has the greatest `rank`. `rings` must suit cl_node_rings. */
cl_rings cl_unite(cl_arena *arena, const cl_rings *rings, const double *rank);

#endif
