/* Measures of a face that decide whether to split it, and which way. */
#ifndef CL_SHAPE_H
#define CL_SHAPE_H

#include "streets/face.h"

/* A line across a face, from one street to another. */
typedef struct {
    cl_point from, direction;
    double length;
} cl_chord;

/* The chord through a point inside the face. It stops short of an avenue by the avenue's extra half width. */
cl_chord cl_chord_through(const cl_town *town, const cl_street_face *face, cl_point p, cl_point direction);

/* A point well inside the face, and near its middle. Returns false if the face has no room for a street. */
bool cl_find_core(const cl_town *town, const cl_street_face *face, cl_point *core);

/* About how much of a face lies beyond the lots of its streets, and the deepest point of that. */
typedef struct {
    double area;
    cl_point deepest;
} cl_backland;

cl_backland cl_find_backland(const cl_town *town, const cl_street_face *face);

/* The root mean square slope of a face, and the way that its contours mostly run. */
typedef struct {
    double slope;
    cl_point contour;
} cl_lie;

cl_lie cl_lie_of(const cl_town *town, const cl_street_face *face, cl_point core);

#endif
