/* One face, as the steps that cut it into lots see it. All land belongs to its nearest kerb: each segment
 * of kerb owns what lies between it and its rear line.
 *
 * In a segment's own frame a point is {x: along the kerb, z: into the land}. */
#ifndef CL_LAND_H
#define CL_LAND_H

#include "plat/cells.h"
#include "plat/kerbs.h"
#include "plat/site.h"

/* What a piece of rear line faces, where that is not another segment. */
#define CL_OPEN_LAND CL_NONE
#define CL_WALL (CL_NONE - 1)

typedef struct {
    cl_point from, to; /* in its segment's frame, in rising order along the kerb */
    uint32_t rival;
    bool opens_out; /* it is a ridge that climbs past the lot depth to open land, so it ends no ribbon */
} cl_piece;

typedef enum { CL_STREET, CL_NO_ACCESS, CL_WALLED_OFF, CL_OUT_OF_SIGHT } cl_access;

typedef struct {
    cl_point start, along;
    double length; /* 0 for those that round off a sharp turn away from the land */
    /* The tangent of half the turn at each end, positive away from the land. There the segment's land
     * ends at the bisector, so this is how far it leans out for each unit of depth. */
    double start_lean, end_lean;
    double depth;       /* of its lots */
    double reach;       /* of its rear line */
    double place, span; /* its start and length on the ring's exact scale */
    double station, station_rate;
    const cl_kerb *kerb;
    const cl_lot_rules *rules;
    cl_piece *pieces;
    uint32_t piece_count;
    uint32_t ring, next;
    cl_access access;
    /* Its land is a plain trapezoid: open behind, and ending at the bisectors with its two neighbours. Most
     * segments outside towns are, and need none of their pieces looked at. */
    bool is_plain;
    bool corner;  /* at its start */
    bool is_main; /* of the plot that is being sliced */
} cl_segment;

typedef struct {
    uint32_t first, count;
    double length;
} cl_land_ring;

typedef struct {
    cl_arena *arena;
    cl_site *site;
    const cl_face *face;
    CL_ARRAY(cl_segment) segments;
    cl_land_ring *rings;
    uint32_t ring_count;
    uint32_t latest; /* the segment last looked up, which the next is likely to be near */
} cl_land;

/* Zones and walls apply from this far inside the kerb. */
#define CL_ZONE_INSET 50.0
#define CL_WALL_INSET 0.05

/* The segments of a face, split where their zone or access changes, with no rear lines yet.
 * Those outside `window`, if there is one, are out of sight. */
cl_land cl_land_of_face(cl_arena *arena, cl_site *site, const cl_face *face, const cl_cells *window);

static inline cl_segment *cl_neighbour(const cl_land *land, const cl_segment *segment, bool forward) {
    cl_land_ring ring = land->rings[segment->ring];
    uint32_t index = (uint32_t)(segment - land->segments.items);
    return &land->segments.items[forward               ? segment->next
                                 : index == ring.first ? index + ring.count - 1
                                                       : index - 1];
}

static inline cl_point cl_to_world(const cl_segment *segment, cl_point local) {
    return cl_add(segment->start, cl_rotate(local, segment->along));
}

static inline cl_point cl_to_frame(const cl_segment *segment, cl_point world) {
    cl_point offset = cl_sub(world, segment->start);
    return (cl_point){cl_dot(segment->along, offset), cl_cross(segment->along, offset)};
}

/* Places on a ring are multiples of this, so their sums and differences are exact, and no result depends
 * on where the ring happens to start. */
#define CL_PLACE_STEP 0x1p-20

static inline double cl_whole_steps(double distance) {
    return rint(distance / CL_PLACE_STEP) * CL_PLACE_STEP;
}

#endif
