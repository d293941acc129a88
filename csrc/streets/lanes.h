/* A suburb's loops and cul-de-sacs, made by cutting its lanes short. */
#ifndef CL_STREETS_LANES_H
#define CL_STREETS_LANES_H

#include "streets/town.h"

/* Stops the lanes a block short of their far street, and joins some neighbours in loops. */
void cl_shorten_lanes(cl_town *town);

/* Gives each dead end a turning circle. */
void cl_add_courts(cl_town *town);

#endif
