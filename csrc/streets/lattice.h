/* The lines that a grid or a radial town is drawn on: two families, at right angles. */
#ifndef CL_LATTICE_H
#define CL_LATTICE_H

#include "streets/cut.h"

typedef struct {
    double at;    /* an offset from the origin, a radius, or an angle */
    double start; /* the least radius of a spoke */
    cl_street_kind kind;
} cl_lattice_line;
typedef CL_ARRAY(cl_lattice_line) cl_lattice_lines;

typedef struct {
    cl_point origin;
    cl_point axis;             /* the way of a grid's long streets, or of the first spoke */
    cl_lattice_lines lines[2]; /* the long streets or the rings; the cross streets or the spokes */
} cl_lattice;

/* `axis` and `center` are NULL to let the land decide. A radial town also gets its central circus. */
cl_lattice cl_grid_lattice(const cl_town *town, const cl_point *axis);
cl_lattice cl_radial_lattice(cl_town *town, cl_regions *regions, const cl_point *axis,
                             const cl_point *center);

/* Finds a sound cut along a line of the lattice that passes near `core`. */
bool cl_lattice_cut(const cl_town *town, const cl_lattice *lattice, const cl_street_face *face, cl_point core,
                    cl_course course, cl_street_cut *cut);

#endif
