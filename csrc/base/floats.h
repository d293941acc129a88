/* Checks on runs of floats. */
#ifndef CL_FLOATS_H
#define CL_FLOATS_H

#include "base/arena.h"

/* Whether each is a number within ±`limit`. */
bool CL_EXPORT(cl_floats_are_within)(cl_call *call, const float *floats, uint32_t count, float limit);

#endif
