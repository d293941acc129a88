/* Choosing the cut of a face: several are traced along its cross field, and the one that leaves the most
 * even and regular parts, with the squarest junctions, wins. After Chen, Song and Ortner, "Hierarchical
 * co-generation of parcels and streets in urban modeling" (Eurographics 2024). */
#ifndef CL_CHOOSE_H
#define CL_CHOOSE_H

#include "streets/cut.h"
#include "streets/shape.h"

/* The best cut of a face so far. */
typedef struct {
    const cl_town *town;
    const cl_street_face *face;
    cl_course course;
    cl_street_cut cut;
    double cost; /* INFINITY until there is a cut */
} cl_choice;

/* Cuts that cross `chord`, for parts that can in turn be cut into strips `spacing` wide. */
typedef struct {
    cl_chord chord;
    double spacing;
    double handicap; /* added to the cost of each */
} cl_cut_family;

/* Returns whether the choice is now good enough to look no further. */
bool cl_try_family(cl_choice *choice, cl_cut_family family);

/* Tries cuts through a point, in `directions` directions starting from `heading`. */
void cl_try_through(cl_choice *choice, cl_pose seed, int directions);

/* Tries cuts square to a ring, from all round it. */
void cl_try_from_ring(cl_choice *choice, uint32_t ring);

#endif
