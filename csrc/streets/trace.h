/* Tracing a street across a face, a step at a time. */
#ifndef CL_TRACE_H
#define CL_TRACE_H

#include "streets/face.h"

typedef enum { CL_FOLLOW_FIELD, CL_FOLLOW_LINE, CL_FOLLOW_CIRCLE } cl_guide;

/* How a street wants to run. It leaves its guide only to keep its grade, or to meet a street squarely. */
typedef struct {
    cl_guide guide;
    cl_point anchor, direction; /* a point of the line and its way, or the circle's centre */
    double radius;
    double sway, wavelength, phase; /* the tangent of its widest swing off the field, and where it swings */
    double step;
    cl_street_kind kind;
    bool minds_grade;
} cl_course;

/* Appends the points after `start`, up to the face's edge, and returns whether it got there. */
bool cl_trace(const cl_town *town, const cl_street_face *face, const cl_course *course, cl_pose start,
              bool from_edge, cl_points *path, cl_contact *end);

/* The direction nearest to `wanted` that keeps a course's grade at `at`, on the side that `at` heads. */
cl_point cl_ease_grade(const cl_town *town, const cl_course *course, cl_pose at, cl_point wanted);

#endif
