/* Where roads join: at a shared vertex whatever their levels, and where they touch or cross on one level. */
#ifndef CL_JUNCTIONS_H
#define CL_JUNCTIONS_H

#include "plat/centrelines.h"
#include "plat/tolerances.h"

/* One road's passage through a junction. */
typedef struct {
    uint32_t road;
    double station;
} cl_visit;

typedef struct {
    cl_point position;
    uint32_t first_visit, visit_count;
    bool mid_span, tight;
    bool is_seam; /* no more than a loop closing on itself */
} cl_junction;

/* Junctions run from west to east. */
typedef struct {
    CL_ARRAY(cl_junction) junctions;
    CL_ARRAY(cl_visit) visits;
} cl_junctions;

cl_junctions cl_find_junctions(cl_arena *arena, cl_centrelines lines);

/* Stations on one road that are closer than this are one place. */
#define CL_SAME_STATION (4 * CL_TOUCH_DISTANCE)

static inline bool cl_at_road_start(cl_visit visit) { return visit.station <= CL_SAME_STATION / 2; }
static inline bool cl_at_road_end(cl_centrelines lines, cl_visit visit) {
    return visit.station >= lines.items[visit.road].length - CL_SAME_STATION / 2;
}

#endif
