/* The raw evidence for junctions: each place where a road meets a road. */
#ifndef CL_MEETINGS_H
#define CL_MEETINGS_H

#include "plat/junctions.h"

typedef struct {
    cl_point position;
    cl_visit visit;
    bool at_shared_vertex;
} cl_meeting;
typedef CL_ARRAY(cl_meeting) cl_meetings;

/* One meeting may be listed several times, at positions within CL_TOUCH_DISTANCE of each other. */
cl_meetings cl_find_meetings(cl_arena *arena, cl_centrelines lines);

#endif
