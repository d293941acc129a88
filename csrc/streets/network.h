/* The street network while it grows: a planar graph of half-edges, each a line or a shallow arc with its
 * face on the left. The twin of half-edge `e` is `e ^ 1`. */
#ifndef CL_NETWORK_H
#define CL_NETWORK_H

#include "geometry/arc.h"

#define CL_NO_EDGE UINT32_MAX

/* No edge strays further than this from its chord, so searches may treat edges as straight. */
static const double CL_EDGE_SAGITTA = 300;

/* In the order of roadKinds in js/streets/streets.js. */
typedef enum {
    CL_STREET,
    CL_AVENUE, /* an arterial */
    CL_BRIDGE,
    CL_AVENUE_BRIDGE,
    CL_THROAT, /* the end of an avenue, as narrow as a street */
    CL_COURT,  /* the turning circle of a cul-de-sac */
} cl_street_kind;

typedef struct {
    cl_point from, heading;
    uint32_t next, previous; /* around the face */
    uint8_t kind;            /* a cl_street_kind */
    bool closed;             /* left out of the result, though it still parts its faces */
    bool offshore;           /* its face lies beyond a shore street */
    bool lane_end;           /* leaves the end of a street that a suburb may cut short */
} cl_edge;

typedef struct {
    cl_arena *arena;
    CL_ARRAY(cl_edge) edges;
} cl_network;

typedef CL_ARRAY(cl_pose) cl_poses;

static inline bool cl_is_bridge(uint8_t kind) { return kind == CL_BRIDGE || kind == CL_AVENUE_BRIDGE; }

static inline cl_edge *cl_edge_at(const cl_network *network, uint32_t edge) {
    return &network->edges.items[edge];
}
static inline cl_point cl_edge_end(const cl_network *network, uint32_t edge) {
    return cl_edge_at(network, edge ^ 1)->from;
}
static inline double cl_edge_length(const cl_network *network, uint32_t edge) {
    return cl_distance(cl_edge_at(network, edge)->from, cl_edge_end(network, edge));
}
/* The next half-edge counter-clockwise among those that leave the same node. */
static inline uint32_t cl_edge_beside(const cl_network *network, uint32_t edge) {
    return cl_edge_at(network, edge)->previous ^ 1;
}
static inline cl_point cl_reversed(cl_point heading) { return cl_scale(heading, -1); }
/* How far a vector goes along `axis`, and to its left. */
static inline cl_point cl_in_frame(cl_point a, cl_point axis) {
    return (cl_point){cl_dot(axis, a), cl_cross(axis, a)};
}

/* The pose on the arc that leaves `start` for `end`, about the share `t` of the way along. */
cl_pose cl_arc_pose(cl_pose start, cl_point end, double t);

static inline cl_pose cl_edge_pose(const cl_network *network, uint32_t edge, double t) {
    const cl_edge *own = cl_edge_at(network, edge);
    return cl_arc_pose((cl_pose){own->from, own->heading}, cl_edge_end(network, edge), t);
}

cl_network cl_network_copy(const cl_network *network);

/* How many streets that are not closed meet where `edge` starts. */
uint32_t cl_network_degree(const cl_network *network, uint32_t edge);

/* Adds a chain of arcs, each from one pose to the next one's point, and returns its first half-edge. It runs
 * from the start of `from` to the start of `to`, inside their face. With CL_NO_EDGE for `to` it is a dead
 * end, and with CL_NO_EDGE for both a ring, whose last point repeats its first. */
uint32_t cl_network_add(cl_network *network, const cl_poses *arcs, cl_street_kind kind, uint32_t from,
                        uint32_t to);

/* Returns the half-edge that starts at `point`, making a node there if need be. The point lies on `edge`,
 * or on a part that has since been split off it. A split moves the start of the twin. */
uint32_t cl_network_split(cl_network *network, uint32_t edge, cl_point point);

/* Adds a chain of arcs whose ends lie anywhere on `from` and `to`, as cl_network_split takes them. */
uint32_t cl_network_join(cl_network *network, const cl_poses *arcs, cl_street_kind kind, uint32_t from,
                         uint32_t to);

/* These apply to a half-edge and its twin. */
static inline void cl_network_close(cl_network *network, uint32_t edge, bool closed) {
    cl_edge_at(network, edge)->closed = cl_edge_at(network, edge ^ 1)->closed = closed;
}
static inline void cl_network_change(cl_network *network, uint32_t edge, cl_street_kind kind) {
    cl_edge_at(network, edge)->kind = cl_edge_at(network, edge ^ 1)->kind = kind;
}

#endif
