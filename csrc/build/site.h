/* All that the rules make of one lot, in the lot's frame. */
#ifndef CL_BUILD_SITE_H
#define CL_BUILD_SITE_H

#include "build/envelope.h"
#include "build/parking.h"

/* A rulesRecord in js/build/pack.js. A rule that sets no limit is infinite. */
typedef struct {
    cl_setbacks setbacks;
    double coverage;
    double least_floors; /* 0 for half of the most */
    double most_floors, floor_area_ratio;
    double least_parking, most_parking; /* stalls for each 100 m² of floor */
} cl_rules;

typedef struct {
    cl_buildable envelope;
    cl_ring footprint; /* no points if there is no building */
    double floors, floor_area;
    double required_stalls;
    cl_ring parking_ground;
    cl_driveway driveway; /* if there are stalls */
    cl_parking parking;
} cl_development;

/* `chance` is a hash of the parcel's id. It picks the floors, and the side for a driveway. */
void cl_develop_site(cl_arena *arena, const cl_lot *lot, const cl_rules *rules, uint64_t chance,
                     cl_development *site);

#endif
