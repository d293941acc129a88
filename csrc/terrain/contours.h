/* Lines of equal height, with the higher ground on their left. A sample exactly on a level counts as above
 * it, and a saddle is joined as the bilinear ground joins it. */
#ifndef CL_CONTOURS_H
#define CL_CONTOURS_H

#include "geometry/arc.h"
#include "terrain/terrain.h"

/* In the order that js/terrain/contours.js reads. */
typedef struct {
    double elevation, closed, points_end, labels_end;
} cl_contour;

typedef CL_ARRAY(cl_pose) cl_labels;

/* The contours at each multiple of `interval`, lowest first. Returns "lines" (cl_contour), "points" and
 * "labels" (cl_pose). A closed line does not repeat its first point. */
const cl_column *CL_EXPORT(cl_contours)(cl_call *call, const cl_terrain *terrain, double interval,
                                        double label_spacing);

/* Appends places for labels about `spacing` apart, on the straighter parts of a line, none heading west. */
void cl_place_labels(cl_arena *arena, cl_labels *labels, const cl_point *points, uint32_t count,
                     double spacing);

#endif
