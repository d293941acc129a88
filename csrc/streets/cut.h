/* A cut is a street that might split a face: from one of the streets around it to another. */
#ifndef CL_CUT_H
#define CL_CUT_H

#include "streets/trace.h"

typedef struct {
    cl_points path;
    cl_contact ends[2];
    cl_street_kind kind;
    double length;
    uint32_t crossroads;  /* how many of its ends carry on a street from the far side */
    uint32_t avenues;     /* how many of those carry on an avenue, or a bridge fit for one */
    uint32_t near_misses; /* how many come close to doing so */
    cl_poses arcs;        /* once cl_cut_is_sound has passed it */
} cl_street_cut;

/* These trace a cut in the scratch arena, and return whether there is one: both ways from a point inside the
 * face, or one way from its edge. */
bool cl_cut_through(const cl_town *town, const cl_street_face *face, const cl_course *course, cl_pose seed,
                    cl_street_cut *cut);
bool cl_cut_from(const cl_town *town, const cl_street_face *face, const cl_course *course, cl_contact start,
                 cl_point heading, cl_street_cut *cut);

/* A straight cut from the face's edge, however it meets the far side. */
bool cl_cut_straight(const cl_town *town, const cl_street_face *face, cl_contact start, cl_point heading,
                     cl_street_cut *cut);

/* Whether a cut meets its streets at fair angles and keeps clear of all others. */
bool cl_cut_is_sound(const cl_town *town, const cl_street_face *face, cl_street_cut *cut);

/* Whether a street that leaves a contact by `heading` runs into the face, and at a fair angle. */
bool cl_leaves_fairly(const cl_street_face *face, cl_contact contact, cl_point heading);

/* Whether an avenue, or a bridge fit for one, ends on the far side of the node where a side starts. */
bool cl_avenue_arrives(const cl_street_face *face, uint32_t side);

/* The length of a cut that is steeper than its limit. */
double cl_cut_steep_length(const cl_town *town, const cl_street_cut *cut);

/* Builds a sound cut, and appends what is left of the region to `regions`: two parts, or one if the cut
 * joined two of its rings. Returns the cut's first half-edge. */
uint32_t cl_cut_build(cl_town *town, const cl_street_face *face, const cl_street_cut *cut, cl_region region,
                      cl_regions *regions);

#endif
