/* Roads as polylines: arcs become chords, and points that add nothing are left out. */
#ifndef CL_CENTRELINES_H
#define CL_CENTRELINES_H

#include "base/groups.h"
#include "geometry/roads.h"

typedef struct {
    cl_point point;
    double station; /* the distance along the true road */
    double radius;  /* from the chord that starts here to its arc's centre; positive on the left, else 0 */
} cl_waypoint;

typedef struct {
    const cl_road *road;
    const cl_waypoint *waypoints; /* just one for a road of no length */
    uint32_t count;
    const double *stations; /* of the road's own points */
    double length;
    double key; /* a hash of its id, below 2^53 */
    /* Positive where the road gives frontage. Wider, then longer, is greater, and the key breaks ties. */
    double importance;
    /* Exact copies of a road are worked once: by the one that is not marked `is_copy`. */
    bool is_copy;
    uint32_t next_copy;
} cl_centreline;

typedef struct {
    cl_centreline *items;
    uint32_t count;
} cl_centrelines;

cl_centrelines cl_trace_centrelines(cl_arena *arena, const cl_roads *roads, const double *keys);

/* The place and direction at a station, on a centreline of at least two waypoints. */
cl_pose cl_centreline_pose(const cl_centreline *line, double station);

/* A hash of a road's geometry, width, class and level. */
uint64_t cl_hash_road(const cl_road *road);

#endif
