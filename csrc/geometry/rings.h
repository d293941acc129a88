/* Paths and rings whose edges remember where they came from. */
#ifndef CL_RINGS_H
#define CL_RINGS_H

#include "base/groups.h"
#include "geometry/point.h"

/* Each point has a tag for the edge that starts at it. */
typedef struct {
    cl_point *points;
    uint32_t *tags;
    uint32_t count, capacity;
} cl_path;

/* Moves a path to where it has room for at least `more` points. */
void cl_path_grow(cl_arena *arena, cl_path *path, uint32_t more);

/* Makes room for `more` points. */
static inline void cl_path_reserve(cl_arena *arena, cl_path *path, uint32_t more) {
    if (__builtin_expect(path->capacity - path->count < more, 0)) cl_path_grow(arena, path, more);
}

/* Appends a point to a path that has room for it. */
static inline void cl_path_put(cl_path *path, cl_point point, uint32_t tag) {
    uint32_t at = path->count++;
    path->points[at] = point;
    path->tags[at] = tag;
}

static inline void cl_path_push(cl_arena *arena, cl_path *path, cl_point point, uint32_t tag) {
    cl_path_reserve(arena, path, 1);
    cl_path_put(path, point, tag);
}

void cl_path_append(cl_arena *arena, cl_path *path, cl_path more);

/* Closed rings, stored one after another in a path. */
typedef struct {
    cl_path path;
    cl_indices ends;
} cl_rings;

static inline uint32_t cl_ring_start(const cl_rings *rings, uint32_t ring) {
    return ring ? rings->ends.items[ring - 1] : 0;
}

/* A view of one ring, which must not be pushed to. */
static inline cl_path cl_ring_at(const cl_rings *rings, uint32_t ring) {
    uint32_t start = cl_ring_start(rings, ring), count = rings->ends.items[ring] - start;
    return (cl_path){rings->path.points + start, rings->path.tags + start, count, count};
}

/* Makes a ring of the points pushed since the last ring, or drops them if they are fewer than three. */
void cl_rings_close(cl_arena *arena, cl_rings *rings);

/* For each point, the one that follows it in its ring. */
uint32_t *cl_rings_next(cl_arena *arena, const cl_rings *rings);

/* The box of each edge, grown by `margin`. */
cl_box *cl_edge_boxes(cl_arena *arena, const cl_rings *rings, const uint32_t *next, double margin);

static inline uint32_t cl_after(uint32_t index, uint32_t count) { return index + 1 < count ? index + 1 : 0; }
static inline uint32_t cl_before(uint32_t index, uint32_t count) { return (index ? index : count) - 1; }

/* Whether `a` is west of `b`, or due south of it. */
static inline bool cl_point_precedes(cl_point a, cl_point b) {
    return (a.x < b.x) | ((a.x <= b.x) & (a.z < b.z));
}

/* A number that rises as a direction turns counter-clockwise from just past west. It tells apart any two
 * directions whose coordinates are whole multiples of one step, up to 2^24 of them. */
static inline double cl_bearing(cl_point direction) {
    double eastward = direction.x / (fabs(direction.x) + fabs(direction.z));
    return copysign(1 - eastward, direction.z + 0.0);
}

/* Whether turning from `heading` to `a` is turning further left than to `b`. */
static inline bool cl_is_further_left(cl_point heading, cl_point a, cl_point b) {
    double a_side = cl_cross(heading, a), b_side = cl_cross(heading, b);
    return (a_side > 0) != (b_side > 0) ? a_side > 0 : cl_cross(b, a) > 0;
}

#endif
