/* A run is the open street from the start of a half-edge to the next junction or dead end. */
#ifndef CL_RUN_H
#define CL_RUN_H

#include "streets/network.h"

/* The open half-edge that carries on from the end of `edge`, or CL_NO_EDGE where its run ends. */
uint32_t cl_run_next(const cl_network *network, uint32_t edge);

/* Whether a run goes on for far enough beyond `distance` to be split there. */
bool cl_run_can_split(const cl_network *network, uint32_t edge, double distance);

/* The half-edge that starts about `distance` along such a run. */
uint32_t cl_run_split(cl_network *network, uint32_t edge, double distance);

/* Changes the kind of the first `distance` of such a run. */
void cl_run_change(cl_network *network, uint32_t edge, double distance, cl_street_kind kind);

/* Whether `edge` starts on the line of a shore street. */
bool cl_is_ashore(const cl_network *network, uint32_t edge);

#endif
