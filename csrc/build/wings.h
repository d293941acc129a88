/* A coarse search for the one or two rectangles that make the most of an irregular envelope. */
#ifndef CL_BUILD_WINGS_H
#define CL_BUILD_WINGS_H

#include "build/room.h"

/* A second wing must add this share of the allowed area. */
#define CL_WING_GAIN 0.08

/* From the street back, the second starting where the first ends. */
typedef struct {
    cl_rect rects[2];
    uint32_t count;
} cl_wings;

/* The wings within `depth` with the most area, up to `allowed`; none if it finds no room. Ones that start
 * by `front_line`, which is within `depth`, beat any others. The ring must be counter-clockwise. */
cl_wings cl_search_wings(cl_ring ring, cl_run depth, double front_line, double allowed);

#endif
