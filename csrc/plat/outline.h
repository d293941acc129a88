/* The polygon of the land that belongs to a stretch. */
#ifndef CL_OUTLINE_H
#define CL_OUTLINE_H

#include "plat/stretch.h"

/* An outline's edge on the kerb is tagged with its segment. The others are one of these. */
#define CL_INNER_EDGE CL_NONE
#define CL_DEPTH_EDGE (CL_NONE - 1) /* at the lot depth, with open land behind it */

static inline bool cl_is_kerb_edge(uint32_t tag) { return tag < CL_DEPTH_EDGE; }

/* Appends the kerb of a stretch, without its last point. */
void cl_append_kerb(cl_land *land, cl_stretch stretch, cl_path *path);

/* Sets `rear` to the way from the stretch's start, round the back of its land, to its end. Curves at the lot
 * depth are straightened while that costs less than `spare_area`. */
void cl_trace_rear(cl_land *land, cl_stretch stretch, cl_survey survey, double spare_area, cl_path *rear);

/* Appends the counter-clockwise ring that a stretch makes with its rear. */
void cl_append_outline(cl_land *land, cl_stretch stretch, cl_path rear, cl_path *path);

/* Adds a point to a path, dropping those before it that would leave a hair or a straight angle. Points
 * below `floor` stay. */
void cl_push_tidily(cl_arena *arena, cl_path *path, uint32_t floor, cl_point point, uint32_t tag);

/* Whether a ring is counter-clockwise, and keeps clear of itself by more than a hair. */
bool cl_is_sound(cl_path ring);

#endif
