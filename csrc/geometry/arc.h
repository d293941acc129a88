/* Arc splines: each span between two points is a line or a circular arc. */
#ifndef CL_ARC_H
#define CL_ARC_H

#include "geometry/point.h"

typedef struct {
    const cl_point *points;
    const double *bulges; /* for the span that starts at each point: tan(sweep / 4), positive turns left */
    uint32_t count;
} cl_spline;

typedef struct {
    cl_point from, to;
    cl_point heading; /* unit tangent at `from`; east for a span of no length */
    double length;
    double sweep; /* radians, positive left; 0 for a line */
} cl_span;

typedef struct {
    cl_point point, heading;
} cl_pose;

cl_span cl_span_of(cl_point from, cl_point to, double bulge);

static inline cl_span cl_spline_span(cl_spline spline, uint32_t index) {
    return cl_span_of(spline.points[index], spline.points[index + 1], spline.bulges[index]);
}

/* The place and direction `distance` along a span. Its ends come back exactly. */
cl_pose cl_span_pose(const cl_span *span, double distance);

/* The distance along a span of its point nearest to `p`. */
double cl_span_nearest(const cl_span *span, cl_point p);

/* How many equal chords keep within `tolerance` of the curve `offset` to the outside of a span. */
uint32_t cl_span_chords(const cl_span *span, double offset, double tolerance);

#endif
