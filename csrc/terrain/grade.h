/* Grades and costs along roads, in two calls. The first says where the ground must be known, and the host
 * looks it up, so that a long road costs its length and not the terrain around it. */
#ifndef CL_GRADE_H
#define CL_GRADE_H

#include "base/table.h"
#include "geometry/roads.h"

/* As js/terrain/costs.js lays them out. */
typedef struct {
    double per_metre[3], limits[3]; /* by cl_road_class */
    double bridge, tunnel, slope, excess;
} cl_costs;

/* These two are in the order that js/terrain/grade.js reads. A grade or rise that is not known is NaN. */
typedef struct {
    cl_point from, to;
    double start, end, grade, rise, violation, cost;
} cl_grade_segment;

typedef struct {
    double segments_end, limit, length, steepest, violation, off_terrain, cost;
} cl_road_grade;

typedef struct cl_profile cl_profile;

/* Cuts each span into equal segments of at most `segment_length`, and those into steps of at most `step`. */
cl_profile *CL_EXPORT(cl_profile_of)(cl_call *call, const cl_roads *roads, double segment_length,
                                     double step);

/* Returns "points", and "ground" for the host to fill: the height at each point, or NaN off the terrain. */
const cl_column *CL_EXPORT(cl_profile_samples)(cl_call *call, const cl_profile *profile);

/* Returns "segments" (cl_grade_segment) and "roads" (cl_road_grade). */
const cl_column *CL_EXPORT(cl_profile_grades)(cl_call *call, cl_profile *profile, const cl_costs *costs);

#endif
