/* The planner's tolerances and limits, in centimetres. */
#ifndef CL_TOLERANCES_H
#define CL_TOLERANCES_H

/* A kerb strays from the true offset of its road by a join's chords plus the centreline's: under 10. */
#define CL_ARC_TOLERANCE 4.0
#define CL_THINNING_TOLERANCE 2.0
#define CL_JOIN_TOLERANCE 5.2

/* Centrelines this near each other meet. It exceeds CL_ARC_TOLERANCE, so a road can end on an arc. */
#define CL_TOUCH_DISTANCE 5.0

/* The most that rounding to the lattice bends a straight line. */
#define CL_LATTICE_WOBBLE 0.025

/* Two sides of one ridge agree far better than this, so anything thinner is rounding. */
#define CL_HAIR 0.002

#define CL_LEAST_FRONTAGE 300.0

/* In cm²: what tidying its outline may take from a lot. */
#define CL_AREA_MARGIN 300.0

/* A lot may run this many lot depths back to meet another. */
#define CL_DEPTH_STRETCH 1.2

/* Lots stop this far short of the centre of a curve. */
#define CL_FOCUS_CLEARANCE 50.0

#define CL_MOST_ROAD_LENGTH 5e9
#define CL_MOST_CENTRELINE_POINTS 5000000
#define CL_MOST_PARCELS 4000000
#define CL_TOO_MANY_PARCELS "roads and lotWidth make too many parcels: the limit is 4 million"

#endif
