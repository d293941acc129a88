/* The streets around a region, laid flat for searches that test four edges at a time. */
#ifndef CL_FACE_H
#define CL_FACE_H

#include "streets/town.h"

typedef struct {
    uint32_t edge, ring;
    uint32_t next, previous; /* sides */
    cl_point from, to;
    double length;
    double area_before; /* swept about the face's origin by the earlier sides of its ring */
} cl_side;

typedef struct {
    uint32_t first_side, side_count;
    double area, perimeter; /* a hole's area is negative */
} cl_face_ring;

typedef struct cl_side_pack cl_side_pack;

typedef struct {
    const cl_network *network;
    cl_side *sides;
    cl_face_ring *rings;
    cl_side_pack *packs;
    uint32_t side_count, ring_count;
    cl_point origin, centroid;
    double area, perimeter;
} cl_street_face;

/* Lives in the town's scratch arena, and holds until the network changes. */
cl_street_face cl_face_of(const cl_town *town, const cl_indices *rings);

/* A place on a face's edge, `distance` from where it was sought. INFINITY means that none was found. */
typedef struct {
    uint32_t side;
    double t, distance;
} cl_contact;

/* Where a ray from inside, or from the edge, first leaves the face. */
cl_contact cl_face_cast(const cl_street_face *face, cl_point from, cl_point heading);

cl_contact cl_face_nearest(const cl_street_face *face, cl_point p);

bool cl_face_contains(const cl_street_face *face, cl_point p);

/* The face's cross field: at each point, four directions at right angles that follow the nearby edges. It is
 * held as the fourth power of any of them, so that fields can be added. */
typedef struct {
    cl_point cross;
    double distance; /* to the nearest edge */
} cl_face_reading;

cl_face_reading cl_face_survey(const cl_street_face *face, cl_point p);

static inline cl_point cl_cross_of(cl_point heading) {
    cl_point squared = cl_rotate(heading, heading);
    return cl_rotate(squared, squared);
}

/* The direction of a cross that is nearest to `heading`. */
cl_point cl_cross_arm(cl_point cross, cl_point heading);

/* The point of the street itself, which bulges from the side, and the street's heading there. */
static inline cl_pose cl_contact_pose(const cl_street_face *face, cl_contact contact) {
    return cl_edge_pose(face->network, face->sides[contact.side].edge, contact.t);
}

/* Half the width of the street at a contact. */
static inline double cl_contact_half_width(const cl_town *town, const cl_street_face *face,
                                           cl_contact contact) {
    return town->half_width[cl_is_wide(cl_edge_at(face->network, face->sides[contact.side].edge)->kind)];
}

/* Steps round a face's rings, `spacing` apart. Start with a zeroed contact, whose distance it uses. */
bool cl_face_step(const cl_street_face *face, double spacing, cl_contact *contact);

#endif
