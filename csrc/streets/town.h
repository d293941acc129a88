/* What every stage of street generation shares: the land, the sizes and the network so far. */
#ifndef CL_TOWN_H
#define CL_TOWN_H

#include "base/hash.h"
#include "plat/site.h"
#include "streets/network.h"
#include "terrain/terrain.h"

/* In the order of PATTERNS in js/streets/streets.js. */
typedef enum { CL_ORGANIC, CL_GRID, CL_RADIAL, CL_SUBURB } cl_pattern;

typedef struct {
    cl_arena *arena, *scratch;
    const cl_area *boundary;
    cl_areas obstacles;
    cl_site *site;
    const cl_terrain *terrain; /* NULL for flat land */
    cl_pattern pattern;
    uint64_t seed;
    double given_block_length; /* or NaN */
    double half_width[2];      /* of a CL_STREET and a CL_AVENUE */
    double grade_limit[2];     /* likewise */

    double land_area;  /* inside the shore streets */
    double verge_area; /* beyond them, where no lot fits */

    /* These follow the zone of the region being split, and are otherwise those of land in no zone. */
    double lot_depth;
    double block_length; /* between the centrelines of cross streets */
    double pitch;        /* between the centrelines of a block two lots deep */
    double clearance;    /* the least room between the centrelines of streets that do not meet */

    cl_network network;
} cl_town;

/* `zone` is an index into the site's rules. */
void cl_size_for_zone(cl_town *town, uint32_t zone);

/* The same town, in which streets may come so close that their kerbs touch. */
static inline cl_town cl_cramped(const cl_town *town) {
    cl_town cramped = *town;
    cramped.clearance = 2 * town->half_width[CL_STREET];
    return cramped;
}

/* The index into half_width and grade_limit. */
static inline bool cl_is_wide(uint8_t kind) {
    return kind == CL_AVENUE || kind == CL_AVENUE_BRIDGE || kind == CL_COURT;
}

/* A number in [0, 1) that depends on the seed and a place. Choices made at one place each give another
 * `purpose`, which has no meaning beyond keeping them apart. */
static inline double cl_chance(const cl_town *town, cl_point place, uint64_t purpose) {
    cl_point offset = cl_sub(place, town->boundary->box.low);
    return cl_hash_unit(cl_hash_double(cl_hash_double(town->seed + purpose, offset.x), offset.z));
}

/* Where a chain of cuts from pond to pond has got to; see seam.h. With no heading, there is none. */
typedef struct {
    cl_point heading, tip;
} cl_seam;

/* Land inside streets that is still to be split: one half-edge of each ring around it. */
typedef struct {
    cl_indices rings;
    cl_point grain; /* the way that its blocks run; zero until that is chosen */
    cl_seam seam;
    uint32_t depth; /* how many splits made it */
    bool has_lanes; /* in a suburb, whether the collector streets around it are complete */
} cl_region;
typedef CL_ARRAY(cl_region) cl_regions;

#endif
