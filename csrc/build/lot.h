/* A parcel in its own frame: x runs along the frontage, and z from the street into the lot. */
#ifndef CL_BUILD_LOT_H
#define CL_BUILD_LOT_H

#include "geometry/areas.h"

/* In the order of EDGE_KINDS in js/plat/buffers.js. */
typedef enum { CL_FRONT_EDGE, CL_STREET_EDGE, CL_SIDE_EDGE, CL_REAR_EDGE } cl_lot_edge;

/* Why a parcel cannot be built on, in the order of FAULTS in js/build/develop.js. */
typedef enum {
    CL_LOT_SOUND,
    CL_LOT_NO_FRONT,
    CL_LOT_TOO_WIDE,
    CL_LOT_CROSSES,
    CL_LOT_CLOCKWISE
} cl_lot_fault;

/* The side of the smallest building, in centimetres. */
#define CL_SMALLEST_SIDE 300.0
/* How far a box may reach past the ring that holds it: room for rounding, so that an exact fit fits. */
#define CL_FIT_SLACK 1e-4

/* `x_axis` and `z_axis` are square to each other and of length 1. They may mirror. */
typedef struct {
    cl_point origin, x_axis, z_axis;
} cl_frame;

static inline cl_point cl_into_frame(const cl_frame *frame, cl_point p) {
    cl_point offset = cl_sub(p, frame->origin);
    return (cl_point){cl_dot(offset, frame->x_axis), cl_dot(offset, frame->z_axis)};
}

static inline cl_point cl_out_of_frame(const cl_frame *frame, cl_point p) {
    return cl_add(frame->origin, cl_advance(cl_scale(frame->x_axis, p.x), frame->z_axis, p.z));
}

static inline bool cl_frame_mirrors(const cl_frame *frame) {
    return cl_cross(frame->x_axis, frame->z_axis) < 0;
}

/* The arrays go round twice, so any run of edges is a slice. No edge is of no length. */
typedef struct {
    cl_frame frame;
    cl_ring ring;
    const cl_point *directions; /* of the edge that starts at each point */
    const uint8_t *kinds;       /* each a cl_lot_edge */
    cl_box box;
    double area;
    double front_reach; /* the greatest z of the frontage */
    /* How much faster than its setback the front line may move in: above 1 where it is mitred round the
     * street. */
    double front_mitre;
    bool wraps; /* round the street: its frontage reaches furthest at such a mitre */
    bool convex;
} cl_lot;

cl_lot_fault cl_read_lot(cl_arena *arena, cl_ring outline, const uint8_t *kinds, cl_lot *lot);

#endif
