/* Finishing the avenues, once no more streets will be cut. */
#ifndef CL_AVENUES_H
#define CL_AVENUES_H

#include "streets/land.h"

/* Makes streets of the short avenues that join no other, and of bridges that carry no avenue on. */
void cl_demote_stray_avenues(cl_town *town);

/* Narrows each avenue where it meets a shore or ends on a street, so that it does not bulge out beyond. */
void cl_narrow_avenue_ends(cl_town *town, const cl_land_raster *land);

#endif
