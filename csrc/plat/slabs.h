/* A segment's slab holds all the land that can be its own. It lies between the bisectors at its two ends, or
 * the perpendicular where a turn toward the land is too sharp for its short sides. */
#ifndef CL_SLABS_H
#define CL_SLABS_H

#include "geometry/box_index.h"
#include "plat/land.h"

/* Slabs overlap by this much, so that no ray slips between two ridges. */
#define CL_SLAB_MARGIN 1e-4

typedef struct {
    const cl_segment *segment;
    /* Its neighbours, where it narrows to the bisector with them, and else CL_NONE. */
    uint32_t previous, next;
    uint32_t fan; /* shared by segments in a row that only turn away from each other, and so cannot meet */
    double bearing;
    /* Of the stretch of its kerb's line that all its land is in front of. */
    double half_length;
    cl_point middle, along;
    cl_two leans; /* of its two ends */
} cl_slab;

typedef struct {
    cl_slab *items;     /* one for each segment */
    cl_box_index index; /* of those in sight */
    uint32_t *indexed;  /* the segment of each box */
    double longest_reach;
} cl_slabs;

cl_slabs cl_slabs_of(const cl_land *land);

static inline cl_box cl_slab_box(const cl_segment *segment, double reach) {
    cl_two range = cl_fan_range(segment, reach);
    cl_point rear = cl_advance(segment->start, cl_left(segment->along), reach);
    cl_box box = cl_box_of(segment->start, cl_advance(segment->start, segment->along, segment->length));
    box = cl_box_with(cl_box_with(box, cl_advance(rear, segment->along, range[0])),
                      cl_advance(rear, segment->along, range[1]));
    return cl_box_grown(box, 2 * CL_SLAB_MARGIN);
}

#endif
