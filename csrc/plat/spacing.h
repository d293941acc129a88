/* Where lot lines go along a frontage. Widths are measured halfway back, so that fans and curves get fair
 * lots. */
#ifndef CL_SPACING_H
#define CL_SPACING_H

#include "plat/stretch.h"

/* A straight part of a frontage. */
typedef struct {
    const cl_segment *segment;
    double from, to; /* along the segment */
    /* What the land adds to its width at each end, halfway back; negative where it narrows. */
    double lead, tail;
    /* These are set by cl_space_cuts. Only the live part counts toward width. */
    double width_before, live_from, live_to;
} cl_leg;

typedef struct {
    uint32_t leg;
    double x; /* along the leg's segment */
    double width_before;
} cl_cut;

typedef struct {
    CL_ARRAY(cl_leg) legs;
    CL_ARRAY(cl_cut) cuts;
    double width;       /* of all the legs */
    bool follows_seams; /* as a row's lines do; a slice cuts straight across them */
} cl_spacing;

/* Sets the cuts, in order, for the legs, which have `area` of land behind them. */
void cl_space_cuts(cl_land *land, cl_spacing *spacing, const cl_lot_rules *rules, double area);

#endif
