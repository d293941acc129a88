/* Finishing the ends of streets, once no more will be cut. */
#ifndef CL_ENDS_H
#define CL_ENDS_H

#include "streets/town.h"

/* Stops a suburb's lanes a block short of their far street: pairs as loops, the rest in turning circles. */
void cl_shorten_lanes(cl_town *town);

/* Ends each avenue at the kerb of a lesser street, so that it does not bulge out on the far side, and makes
 * a bridge arterial only if it carries an avenue on at both ends. */
void cl_narrow_avenue_ends(cl_town *town);

#endif
