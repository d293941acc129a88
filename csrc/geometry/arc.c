#include "geometry/arc.h"

/* An arc that strays less than this from its chord, in centimetres, is a line. */
static const double STRAIGHT_SAGITTA = 1e-4;
static const double WIDEST_CHORD_ANGLE = CL_PI / 12;

cl_span cl_span_of(cl_point from, cl_point to, double bulge) {
    cl_point chord = cl_sub(to, from);
    double length = cl_length(chord);
    if (length == 0) return (cl_span){from, to, {1, 0}, 0, 0};
    cl_point along = cl_scale(chord, 1 / length);
    if (fabs(bulge) * length < 2 * STRAIGHT_SAGITTA) return (cl_span){from, to, along, length, 0};

    double sweep = 4 * atan(bulge), scale = 1 / (1 + bulge * bulge);
    cl_point half_sweep_back = {(1 - bulge * bulge) * scale, -2 * bulge * scale};
    return (cl_span){from, to, cl_rotate(along, half_sweep_back), length * sweep / (4 * bulge * scale),
                     sweep};
}

/* Worked from the span's start, not from its centre, which is far off for a gentle curve. */
cl_pose cl_span_pose(const cl_span *span, double distance) {
    cl_pose pose = {cl_advance(span->from, span->heading, distance), span->heading};
    if (span->sweep != 0 && distance != 0) {
        double half = span->sweep * distance / span->length / 2;
        cl_point half_turn = {cos(half), sin(half)}, chord = cl_rotate(span->heading, half_turn);
        pose = (cl_pose){cl_advance(span->from, chord, distance * half_turn.z / half),
                         cl_rotate(chord, half_turn)};
    }
    if (distance == span->length) pose.point = span->to;
    return pose;
}

double cl_span_nearest(const cl_span *span, cl_point p) {
    cl_point offset = cl_sub(p, span->from);
    double ahead = cl_dot(offset, span->heading);
    if (span->sweep == 0) return cl_clamp(ahead, 0, span->length);

    double radius = span->length / fabs(span->sweep);
    double inward = span->sweep > 0 ? cl_cross(span->heading, offset) : cl_cross(offset, span->heading);
    double angle = atan2(ahead, radius - inward);
    double distance = radius * (angle < 0 ? angle + 2 * CL_PI : angle);
    if (distance <= span->length) return distance;
    return cl_distance_squared(p, span->from) < cl_distance_squared(p, span->to) ? 0 : span->length;
}

uint32_t cl_span_chords(const cl_span *span, double offset, double tolerance) {
    if (span->sweep == 0) return 1;
    double sweep = fabs(span->sweep), radius = span->length / sweep + offset;
    return (uint32_t)ceil(sweep / cl_min(sqrt(8 * tolerance / radius), WIDEST_CHORD_ANGLE));
}
