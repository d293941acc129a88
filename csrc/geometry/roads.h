/* Roads as JavaScript hands them over, already checked. */
#ifndef CL_ROADS_H
#define CL_ROADS_H

#include "geometry/arc.h"

typedef enum { CL_LOCAL, CL_ARTERIAL, CL_FREEWAY } cl_road_class;

typedef struct {
    cl_spline spline; /* of at least two points */
    double width;
    cl_road_class kind;
    int32_t level; /* 0 on the ground, above 0 a bridge, below 0 a tunnel */
} cl_road;

typedef struct {
    const cl_road *items;
    uint32_t count;
} cl_roads;

/* One road of packRoads in js/geometry/roads.js. */
typedef struct {
    double points_end, width, kind, level;
} cl_road_record;

const cl_roads *CL_EXPORT(cl_roads_from)(cl_call *call, const cl_point *points, const double *bulges,
                                         const cl_road_record *records, uint32_t count);

#endif
