/* A face while it is being cut: outlines become parcels, and what is left of a block is kept for its yards.
 */
#ifndef CL_CUTTER_H
#define CL_CUTTER_H

#include "plat/parcels.h"
#include "plat/spacing.h"

typedef struct {
    cl_land land;
    cl_parcels *parcels;
    uint32_t block;
    bool wants_yards;
    cl_spacing spacing;
    cl_path rear; /* the latest that was traced */
    cl_rings outline;
    double area_used;
    /* In a block: its rings with the lots cut out, and land that turned out to be no lot. */
    cl_rings remainder, rejects;
} cl_cutter;

/* Makes lots of the outlines of one or more stretches: one lot, or as many as fit if `sliced`. */
void cl_add_outlines(cl_cutter *self, const cl_rings *outlines, const cl_lot_rules *rules, bool sliced);

/* Each stretch of a ring, in order, must be passed with one of these: its land is taken as far as `rear`, or
 * left. */
void cl_pass_taken_land(cl_cutter *self);
void cl_pass_bare_kerb(cl_cutter *self, cl_stretch stretch);

#endif
