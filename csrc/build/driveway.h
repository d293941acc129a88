/* Ways from a street into a lot, along one of its lines. */
#ifndef CL_BUILD_DRIVEWAY_H
#define CL_BUILD_DRIVEWAY_H

#include "build/room.h"

/* The paved part of a driveway, measured from the lot line. A building keeps clear of it. */
#define CL_DRIVEWAY ((cl_run){25, 300})

enum { CL_MOST_ENTRANCES = 4 };

/* A corner at which a street's edges end or begin. */
typedef struct {
    uint32_t corner;
    bool street_follows; /* or else it leads up to the corner */
    bool second_street;
} cl_entrance;

/* Those on the second street come first, as they seldom take room from the building. */
uint32_t cl_find_entrances(const cl_lot *lot, bool right_first, cl_entrance entrances[CL_MOST_ENTRANCES]);

typedef struct {
    /* Within the lot's: x from the lot line into the lot, z along that line from the street. */
    cl_frame frame;
    cl_ring mouth; /* the kerb across the driveway, with x rising */
    cl_run open;   /* the z, clear of the kerb, over which the lot holds the driveway */
    bool second_street;
} cl_driveway;

/* Returns false where the street is too short, or the lot too tight, for a driveway. */
bool cl_open_driveway(cl_arena *arena, const cl_lot *lot, cl_entrance entrance, cl_driveway *driveway);

/* A ring of the lot's frame in the driveway's. */
cl_ring cl_seen_from_driveway(cl_arena *arena, const cl_driveway *driveway, cl_ring ring);

/* The largest piece of a ring that the driveway leaves: the ring itself if they do not meet. */
cl_ring cl_beside_driveway(cl_arena *arena, const cl_driveway *driveway, cl_ring ring);

#endif
