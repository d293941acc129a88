/* The rings of kerb that part roads from land, gathered into faces. Land is on their left. */
#ifndef CL_KERBS_H
#define CL_KERBS_H

#include "plat/borders.h"
#include "plat/ids.h"

/* The edge from `point` to the next kerb of its ring. It is all doubles because a block carries its kerbs
 * through JavaScript as plain numbers. */
typedef struct {
    cl_point point;
    double from_station, to_station, depth_limit, key, importance; /* as in cl_border_edge */
    double frontage; /* which of its face's frontage edges it is in, or -1 */
    double corner;   /* 1 where two arms, or a sharp bend, make a corner of land at `point` */
} cl_kerb;

/* A connected piece of land. */
typedef struct {
    const cl_kerb *kerbs;
    const uint32_t *ring_ends;
    uint32_t ring_count;
    bool is_block; /* then its first ring is its outline; the one face that is not is the open land */
    uint32_t first_frontage, frontage_count;
} cl_face;

typedef struct {
    const cl_kerb *first; /* its kerbs follow on from here */
    uint32_t count;
    cl_point end;
    uint32_t road;
    bool right;
} cl_frontage;

/* The order of everything here depends on positions alone. The open land comes last. */
typedef struct {
    CL_ARRAY(cl_face) faces;
    CL_ARRAY(cl_frontage) frontages;
    uint32_t *sources;   /* the border edge of each kerb */
    cl_indices pinholes; /* the border's rings that are too thin to be land */
} cl_kerbs;

/* The result is in `call->result`. */
cl_kerbs cl_gather_faces(cl_call *call, const cl_borders *borders);

cl_id cl_frontage_id(const cl_frontage *edge);
cl_id cl_block_id(const cl_face *block);

#endif
