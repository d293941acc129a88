/* Stalls and aisles on the ground behind a building. */
#ifndef CL_BUILD_PARKING_H
#define CL_BUILD_PARKING_H

#include "build/driveway.h"

typedef CL_ARRAY(cl_rect) cl_rects;

/* Rects are in the driveway's frame. Each stall opens on to an aisle, or on to the end of the driveway,
 * and each aisle on to the driveway. */
typedef struct {
    cl_rects stalls, aisles;
    double driveway_end;
} cl_parking;

/* The largest piece of the lot that is behind the footprint, in the lot's frame. It may have no points. */
cl_ring cl_ground_behind(cl_arena *arena, const cl_lot *lot, cl_ring footprint);

/* Whether `ground` is large enough that a stall might fit. */
bool cl_might_park(cl_ring ground);

/* The layout with the most stalls, up to `most`. The footprint must be clear of the driveway. */
cl_parking cl_lay_out_parking(cl_arena *arena, const cl_driveway *driveway, cl_ring ground, cl_ring footprint,
                              uint32_t most);

#endif
