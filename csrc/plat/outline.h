/* The polygon of the land that belongs to a stretch. */
#ifndef CL_OUTLINE_H
#define CL_OUTLINE_H

#include "plat/stretch.h"

/* An outline's edge on the kerb is tagged with its segment. The others are one of these. */
#define CL_INNER_EDGE CL_NONE
#define CL_DEPTH_EDGE (CL_NONE - 1) /* at the lot depth, with open land behind it */

static inline bool cl_is_kerb_edge(uint32_t tag) { return tag < CL_DEPTH_EDGE; }

/* Appends the kerb of a stretch, without its last point. */
void cl_append_kerb(cl_land *land, cl_stretch stretch, cl_path *path);

/* Appends the counter-clockwise ring of a stretch's land, and sets `rear` to the way from the stretch's
 * start, round the back, to its end. Curves at the lot depth are straightened while that costs under
 * `spare_area`. */
void cl_append_outline(cl_land *land, const cl_stretch *stretch, const cl_survey *survey, double spare_area,
                       cl_path *path, cl_path *rear);

/* Most lots stand on one segment, in front of one piece of its rear line. If this one does, and no side is
 * tiny, this gives its segment and sets the four points of `rear` as cl_append_outline would. Otherwise it
 * gives NULL. */
const cl_segment *cl_trace_quad(cl_land *land, const cl_stretch *stretch, bool meets_open_land,
                                cl_path *rear);

/* Whether three points are in line, in any order. */
static inline bool cl_is_flat(cl_point a, cl_point b, cl_point c) {
    cl_point in = cl_sub(b, a), out = cl_sub(c, b);
    double cross = cl_cross(in, out);
    return cross * cross <= CL_HAIR * CL_HAIR * cl_max(cl_dot(in, in), cl_dot(out, out));
}

/* Adds a point to a path that has room, dropping those before it that would leave a hair or a straight angle.
 * Points below `floor` stay. */
static inline void cl_put_tidily(cl_path *path, uint32_t floor, cl_point point, uint32_t tag) {
    const cl_point *points = path->points;
    uint32_t count = path->count, before = count;
    if (count > floor && cl_distance_squared(points[count - 1], point) <= CL_HAIR * CL_HAIR) {
        path->tags[count - 1] = tag;
        return;
    }
    for (; count > floor + 1 && cl_is_flat(points[count - 2], points[count - 1], point); count--)
        if (cl_distance_squared(points[count - 1], point) >
            cl_distance_squared(points[count - 2], points[count - 1]))
            path->tags[count - 2] = path->tags[count - 1];
    path->count = count;
    /* A hair that ends where it began leaves its point twice. */
    if (count < before && cl_distance_squared(points[count - 1], point) <= CL_HAIR * CL_HAIR)
        path->tags[count - 1] = tag;
    else cl_path_put(path, point, tag);
}

#endif
