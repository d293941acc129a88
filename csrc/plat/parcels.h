/* Finished lots, as the columns that leave the C. */
#ifndef CL_PARCELS_H
#define CL_PARCELS_H

#include "plat/ids.h"
#include "plat/outline.h"

/* In the order of EDGE_KINDS and SUBDIVISION_MODES in js/plat/buffers.js. */
typedef enum { CL_FRONT, CL_SECOND_STREET, CL_SIDE, CL_REAR } cl_edge_kind;
typedef enum { CL_IN_BLOCK, CL_ROAD_FACING, CL_JUNCTION } cl_subdivision_mode;

typedef struct {
    double start, end;
} cl_trims;

/* An index of CL_NONE reads as -1 in JavaScript. */
typedef struct {
    cl_arena *arena;
    cl_points points;
    cl_bytes edge_kinds;
    uint32_t count, capacity; /* of the columns below; `starts` has one more */
    uint32_t *starts, *frontage_edges, *side_edges, *blocks, *zones;
    cl_id *ids;
    double *areas, *stations;
    uint8_t *modes;
    cl_trims *trims; /* for each frontage edge */
} cl_parcels;

/* Empty columns, with room for about `likely` parcels. */
cl_parcels cl_no_parcels(cl_arena *arena, uint32_t frontage_count, uint32_t likely);

/* Adds an outline from `land` as a parcel of `block`, if it plainly is a lot of `least_area`, and returns its
 * area. Otherwise it adds nothing and returns 0. */
double cl_add_parcel(cl_parcels *parcels, const cl_land *land, uint32_t block, const cl_path *outline,
                     double least_area);

/* The same for the way round the back of a lot on one segment, from cl_trace_quad. */
double cl_add_quad(cl_parcels *parcels, const cl_land *land, uint32_t block, const cl_segment *segment,
                   const cl_point *rear, double least_area);

/* The least area for an outline that is known to be a sound lot, which is then always added. */
#define CL_KNOWN_LOT (-1.0)

#endif
