/* Indexed outlines of many areas, to tell which hold a point and which edges come near a place. */
#ifndef CL_AREA_MAP_H
#define CL_AREA_MAP_H

#include "geometry/areas.h"
#include "geometry/box_index.h"
#include "geometry/rings.h"

typedef struct {
    cl_arena *arena;
    cl_rings rings; /* each tag is the number of its area */
    const uint32_t *next;
    cl_box_index index;
    cl_box_index ring_index;
    const cl_box *ring_boxes;
    bool *odd;
    uint64_t work;            /* how many edges the queries so far have looked at */
    cl_indices found, around; /* the results of the latest queries */
} cl_area_map;

/* Adds an area's rings to `rings`, tagged with `number`. */
void cl_add_area_rings(cl_arena *arena, cl_rings *rings, const cl_area *area, uint32_t number);

cl_area_map cl_map_areas(cl_arena *arena, cl_rings rings, uint32_t area_count);

/* The areas that hold `p`, by the even-odd rule, in no set order. */
cl_indices cl_areas_at(cl_area_map *map, cl_point p);

/* The edges whose boxes meet `box`, and perhaps a few more. */
cl_indices cl_area_edges_near(cl_area_map *map, cl_box box);

/* For each of `rings`, which do not cross, the counter-clockwise ring that it bounds a piece of ground
 * with: itself, the smallest one around it if it is a hole, or CL_NONE. `areas` has their signed areas;
 * a ring whose area is given as 0 is passed over. */
uint32_t *cl_nest_rings(cl_arena *arena, const cl_rings *rings, const double *areas);

#endif
