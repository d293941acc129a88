/* Lots, yards, paving and buildings as triangles. */
#ifndef CL_BUILD_PLOT_MESH_H
#define CL_BUILD_PLOT_MESH_H

#include "build/mesh.h"

/* What to make of an area: one record of plotsOf in js/build/plots.js. A CL_WALL area is a building of
 * `height`, a CL_MARKING area is a stall, and any other is laid on the ground. */
typedef struct {
    double material, owner, height;
} cl_plot_record;

void CL_EXPORT(cl_mesh_plots)(cl_call *call, cl_mesh *mesh, const cl_areas *areas,
                              const cl_plot_record *plots);

#endif
