/* Finished lots and yards, as the columns that leave the C. */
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
    cl_bytes edge_kinds, modes;
    cl_indices starts, frontage_edges, side_edges, blocks, zones;
    cl_ids ids;
    cl_doubles areas, stations;
    cl_trims *trims; /* for each frontage edge */
} cl_parcels;

/* Makes room in the columns that have one item for each parcel. */
void cl_reserve_parcels(cl_parcels *parcels, uint32_t more);

/* Adds a sound outline from `land` as a parcel of `block`, and returns its area. The outline must have
 * frontage. */
double cl_add_parcel(cl_parcels *parcels, const cl_land *land, uint32_t block, cl_path outline);

/* The same for any outline, if it plainly is a lot. Otherwise it adds nothing and returns 0. */
double cl_try_parcel(cl_parcels *parcels, const cl_land *land, uint32_t block, cl_path outline,
                     double least_area);

/* The segment under an outline's edge, if that is on a street. */
static inline const cl_segment *cl_street_under(const cl_land *land, uint32_t tag) {
    return cl_is_kerb_edge(tag) && land->segments.items[tag].access == CL_STREET ? &land->segments.items[tag]
                                                                                 : NULL;
}

/* The length of the edge `at`, which lies on `segment`. */
static inline double cl_length_on(const cl_segment *segment, cl_path outline, uint32_t at) {
    return cl_dot(segment->along, cl_sub(outline.points[cl_after(at, outline.count)], outline.points[at]));
}

/* Whether the edge `at` is on a street, and runs on from the edge before with no corner between. */
static inline bool cl_continues_street(const cl_land *land, cl_path outline, uint32_t at) {
    const cl_segment *own = cl_street_under(land, outline.tags[at]),
                     *before = cl_street_under(land, outline.tags[cl_before(at, outline.count)]);
    return own && before && (own == before || !own->corner);
}

/* How much more a stretch of the most important street of a lot counts when its front is chosen. */
#define CL_MAIN_STREET_WEIGHT 1.3

#endif
