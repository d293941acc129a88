/* Roads as triangles, strip by strip. */
#ifndef CL_BUILD_ROAD_MESH_H
#define CL_BUILD_ROAD_MESH_H

#include "build/mesh.h"
#include "geometry/roads.h"

/* The records of sectionsOf in js/build/sections.js. */
typedef struct {
    double material, width;
} cl_strip;

typedef struct {
    double strips_end;
    double start_height, end_height; /* of the ground at a bridge's ends */
} cl_section;

/* Roads are cut into pieces of at most `longest_piece`, and those whose middles are in the tile are added. */
void CL_EXPORT(cl_mesh_roads)(cl_call *call, cl_mesh *mesh, const cl_roads *roads, const cl_section *sections,
                              const cl_strip *strips, double longest_piece);

#endif
