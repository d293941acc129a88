/* Cuts a plot's polygon into lots, square to its main street. That is what makes corner lots rectangular
 * and not mitred, and runs lots right through shallow blocks. */
#ifndef CL_SLICES_H
#define CL_SLICES_H

#include "plat/parcels.h"
#include "plat/spacing.h"

/* Whether a polygon is sound, and has the area and the frontage of a lot. */
bool cl_is_lot(const cl_land *land, cl_path polygon, double least_area);

/* Adds the parcels that tile a sound polygon, which must be a lot itself. Returns their area. */
double cl_add_slices(cl_parcels *parcels, cl_land *land, uint32_t block, cl_spacing *spacing,
                     cl_path polygon);

#endif
