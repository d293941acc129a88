/* The outline of the ground that each road takes, ready for cl_unite. */
#ifndef CL_CORRIDORS_H
#define CL_CORRIDORS_H

#include "geometry/rings.h"
#include "plat/caps.h"

/* Where an edge of an outline came from. */
typedef struct {
    const cl_waypoint *waypoint;
    bool round; /* it turns about the waypoint; otherwise it runs beside the chord that starts there */
    bool right;
} cl_edge_origin;

typedef struct {
    cl_rings rings; /* clockwise, each tag the number of a road */
    CL_ARRAY(cl_edge_origin) origins;
} cl_corridors;

/* Parts of roads that are well outside `window` may be left out. */
cl_corridors cl_outline_corridors(cl_arena *arena, cl_centrelines lines, const cl_cap *caps, cl_box window);

#endif
