/* A run is the open street from the start of a half-edge to the next junction or dead end. */
#ifndef CL_RUN_H
#define CL_RUN_H

#include "streets/network.h"

/* The open half-edge that carries on from the end of `edge`, or CL_NO_EDGE where its run ends. */
uint32_t cl_run_next(const cl_network *network, uint32_t edge);

/* The length of a run, counted no further than about `most`. */
double cl_run_length(const cl_network *network, uint32_t edge, double most);

/* The half-edge that starts about `distance` along a run, which must be a metre longer than that. */
uint32_t cl_run_split(cl_network *network, uint32_t edge, double distance);

/* Changes the kind of the first `distance` of such a run. */
void cl_run_change(cl_network *network, uint32_t edge, double distance, cl_street_kind kind);

/* Whether `edge` starts on the line of a shore street. */
bool cl_is_ashore(const cl_network *network, uint32_t edge);

#endif
