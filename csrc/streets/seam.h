/* In a region full of ponds a cut only joins one to the next, and cuts chosen freely would join nearly all of
 * them before any split it. A seam is a chain of cuts that keeps one heading, from pond to pond. */
#ifndef CL_SEAM_H
#define CL_SEAM_H

#include "streets/cut.h"

/* Finds the next sound cut of a region's seam, and notes where the seam goes on. A new seam runs along `axis`
 * or square to it. */
bool cl_seam_cut(const cl_town *town, const cl_street_face *face, cl_course course, cl_point axis,
                 cl_seam *seam, cl_street_cut *cut);

#endif
