#include "geometry/rings.h"

void cl_path_grow(cl_arena *arena, cl_path *path, uint32_t more) {
    uint32_t capacity = path->capacity;
    path->points = cl_grow(arena, path->points, path->count, &capacity, more, sizeof(cl_point));
    path->tags = cl_grow(arena, path->tags, path->count, &path->capacity, more, sizeof(uint32_t));
}

void cl_path_append(cl_arena *arena, cl_path *path, cl_path more) {
    cl_path_reserve(arena, path, more.count);
    for (uint32_t i = 0; i < more.count; i++) {
        path->points[path->count + i] = more.points[i];
        path->tags[path->count + i] = more.tags[i];
    }
    path->count += more.count;
}

void cl_rings_close(cl_arena *arena, cl_rings *rings) {
    uint32_t start = cl_ring_start(rings, rings->ends.count);
    if (rings->path.count - start < 3) rings->path.count = start;
    else CL_PUSH(arena, rings->ends, rings->path.count);
}

uint32_t *cl_rings_next(cl_arena *arena, const cl_rings *rings) {
    uint32_t *next = CL_NEW(arena, uint32_t, rings->path.count);
    for (uint32_t i = 0; i < rings->path.count; i++) next[i] = i + 1;
    for (uint32_t ring = 0; ring < rings->ends.count; ring++)
        next[rings->ends.items[ring] - 1] = cl_ring_start(rings, ring);
    return next;
}

cl_box *cl_edge_boxes(cl_arena *arena, const cl_rings *rings, const uint32_t *next, double margin) {
    cl_box *boxes = CL_NEW(arena, cl_box, rings->path.count);
    const cl_point *points = rings->path.points;
    for (uint32_t i = 0; i < rings->path.count; i++)
        boxes[i] = cl_box_grown(cl_box_of(points[i], points[next[i]]), margin);
    return boxes;
}
