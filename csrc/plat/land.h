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

/* A ridge's slope tells the angle between its two kerbs. */
typedef enum {
    CL_SLIVER = 0, /* under 14° */
    CL_FACING = 1, /* under 35° */
    CL_STEEP = 2,
    CL_SEAM = 3, /* over 150°, as in a gentle bend; it is no lot's rear */
    CL_SPECK = 4 /* too narrow to mean anything */
} cl_piece_kind;

/* The tangents of half of those angles. */
#define CL_SLIVER_SLOPE 0.123
#define CL_FACING_SLOPE 0.315
#define CL_SEAM_SLOPE 3.73

typedef struct {
    cl_point from, to; /* in its segment's frame, in rising order along the kerb */
    uint32_t rival;
    uint8_t kind;   /* a cl_piece_kind */
    bool opens_out; /* it is a ridge that climbs past the lot depth to open land, so it ends no ribbon */
} cl_piece;

typedef enum { CL_STREET, CL_NO_ACCESS, CL_WALLED_OFF, CL_OUT_OF_SIGHT } cl_access;

typedef struct cl_segment {
    cl_point start, along;
    /* The tangent of half the turn at each end, positive away from the land. There the segment's land
     * ends at the bisector, so this is how far it leans out for each unit of depth. */
    double start_lean, end_lean;
    double length;      /* 0 for those that round off a sharp turn away from the land */
    double reach;       /* of its rear line */
    double depth;       /* of its lots */
    double place, span; /* its start and length on the ring's exact scale */
    double station, station_rate;
    const cl_kerb *kerb;
    const cl_lot_rules *rules;
    struct cl_segment *previous, *next;
    uint32_t number, ring;
    uint8_t access; /* a cl_access */
    bool corner;    /* at its start */
    bool is_main;   /* of the plot that is being sliced */

    /* The rest comes with its rear line. Plain land is a trapezoid: open behind, and ending at the bisectors
     * with its two neighbours. Most outside towns is, and needs none of its pieces looked at. */
    bool is_plain;
    bool has_rear; /* a piece that is no seam or speck */
    uint32_t piece_count;
    cl_piece *pieces;
    double rough_depth;    /* of its lots, in steps, so that a small change nearby moves no cut */
    double nearest_facing; /* the least depth of a piece that is less than steep */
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
    bool is_near_walls;
    const cl_segment *latest; /* the one last looked up, which the next is likely to be near */
} cl_land;

/* Zones and walls apply from this far inside the kerb. */
#define CL_ZONE_INSET 50.0
#define CL_WALL_INSET 0.05

/* The segments of a face, split where their zone or access changes, with no rear lines yet.
 * Those outside `window`, if there is one, are out of sight. */
cl_land cl_land_of_face(cl_arena *arena, cl_site *site, const cl_face *face, const cl_cells *window);

static inline const cl_segment *cl_neighbour(const cl_segment *segment, bool forward) {
    return forward ? segment->next : segment->previous;
}

/* Both leans, where they are away from the land. */
static inline cl_two cl_outward_leans(const cl_segment *segment) {
    return cl_two_max((cl_two){segment->start_lean, segment->end_lean}, cl_both(0));
}

/* The range of x that a segment's land can cover, down to `depth`. */
static inline cl_two cl_fan_range(const cl_segment *segment, double depth) {
    return cl_outward_leans(segment) * (cl_two){-depth, depth} + (cl_two){0, segment->length};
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
