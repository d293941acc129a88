/* Snap rounding (Hobby 1999; Guibas and Marimont 1998). Every vertex and crossing makes its lattice cell
 * hot, and every edge is led through the centre of each hot cell that it meets. Afterwards edges meet only
 * at shared vertices. The lattice is absolute, so an edge's fate depends only on the edges that touch it. */
#ifndef CL_NODING_H
#define CL_NODING_H

#include "geometry/box_index.h"
#include "geometry/rings.h"

#define CL_LATTICE_STEPS 64.0 /* to the centimetre */

/* With edges this short, in centimetres, every orientation test is exact in doubles. */
#define CL_LONGEST_EDGE 6000.0

static inline cl_point cl_on_lattice(cl_point p) {
    return (cl_point){rint(p.x * CL_LATTICE_STEPS) / CL_LATTICE_STEPS + 0.0,
                      rint(p.z * CL_LATTICE_STEPS) / CL_LATTICE_STEPS + 0.0};
}

typedef struct {
    cl_rings rings; /* each tag is the number of the original edge */
    /* In rising order, the points that the rings pass through more than once, and the first of each ring,
     * which is its westmost. */
    cl_indices joints;
    /* The original edges. */
    const uint32_t *next;
    cl_box_index index;
} cl_noding;

/* `rings` lie on the lattice, with no edge of no length or much over CL_LONGEST_EDGE. */
cl_noding cl_node_rings(cl_arena *arena, const cl_rings *rings);

#endif
