#include "geometry/area_map.h"

#include "geometry/ring.h"

static void add_ring(cl_arena *arena, cl_rings *rings, cl_ring ring, uint32_t number) {
    for (uint32_t i = 0; i < ring.count; i++) cl_path_push(arena, &rings->path, ring.points[i], number);
    cl_rings_close(arena, rings);
}

void cl_add_area_rings(cl_arena *arena, cl_rings *rings, const cl_area *area, uint32_t number) {
    for (uint32_t i = 0; i < area->ring_count; i++) add_ring(arena, rings, area->rings[i], number);
}

cl_area_map cl_map_areas(cl_arena *arena, cl_rings rings, uint32_t area_count) {
    cl_box *ring_boxes = CL_NEW(arena, cl_box, rings.ends.count);
    for (uint32_t i = 0; i < rings.ends.count; i++)
        ring_boxes[i] = cl_ring_box(cl_ring_at(&rings, i).points, cl_ring_at(&rings, i).count);
    cl_area_map map = {arena,
                       rings,
                       cl_rings_next(arena, &rings),
                       .ring_index = cl_index_boxes(arena, ring_boxes, rings.ends.count),
                       .ring_boxes = ring_boxes,
                       .odd = CL_NEW_ZEROED(arena, bool, area_count)};
    map.index = cl_index_boxes(arena, cl_edge_boxes(arena, &rings, map.next, 0), rings.path.count);
    CL_RESERVE(arena, map.found, rings.path.count + 4);
    CL_RESERVE(arena, map.around, rings.ends.count + 4);
    return map;
}

cl_indices cl_area_edges_near(cl_area_map *map, cl_box box) {
    cl_find_boxes(&map->index, box, map->arena, &map->found);
    map->work += map->found.count;
    return map->found;
}

/* A ring this short is walked, which is quicker than finding its edges among all the others. */
enum { LONGEST_WALKED = 64 };

cl_indices cl_areas_at(cl_area_map *map, cl_point p) {
    cl_find_boxes(&map->ring_index, (cl_box){p, p}, map->arena, &map->around);
    cl_indices around = map->around;
    const cl_point *points = map->rings.path.points;
    for (uint32_t i = 0; i < around.count; i++) {
        cl_path ring = cl_ring_at(&map->rings, around.items[i]);
        bool *odd = &map->odd[ring.tags[0]];
        if (ring.count <= LONGEST_WALKED) {
            map->work += ring.count;
            *odd ^= cl_ring_contains(ring.points, ring.count, p);
        } else {
            uint32_t first = (uint32_t)(ring.points - points);
            cl_indices near =
                cl_area_edges_near(map, (cl_box){p, {map->ring_boxes[around.items[i]].high.x, p.z}});
            for (const uint32_t *edge = near.items; edge < near.items + near.count; edge++)
                *odd ^= *edge - first < ring.count &&
                        cl_passes_east_of(points[*edge], points[map->next[*edge]], p);
        }
        around.items[i] = ring.tags[0];
    }
    cl_indices holding = {around.items, 0, around.capacity};
    for (uint32_t i = 0; i < around.count; i++) {
        uint32_t area = around.items[i];
        if (map->odd[area]) holding.items[holding.count++] = area;
        map->odd[area] = false;
    }
    return holding;
}

/* A hole may touch its shell at a vertex, but not in the middle of an edge. */
static cl_point point_on(cl_path ring) { return cl_lerp(ring.points[0], ring.points[1], 0.5); }

/* Most shells have no hole anywhere near, and need not be indexed. */
static cl_rings shells_over_holes(cl_arena *arena, const cl_rings *rings, const double *areas) {
    CL_ARRAY(cl_box) holes = {0};
    for (uint32_t i = 0; i < rings->ends.count; i++)
        if (areas[i] < 0)
            CL_PUSH(arena, holes, cl_box_of(point_on(cl_ring_at(rings, i)), point_on(cl_ring_at(rings, i))));
    cl_box_index index = cl_index_boxes(arena, holes.items, holes.count);
    cl_rings shells = {0};
    cl_indices near = {0};
    for (uint32_t i = 0; i < rings->ends.count && holes.count; i++) {
        if (areas[i] <= 0) continue;
        cl_path ring = cl_ring_at(rings, i);
        cl_find_boxes(&index, cl_ring_box(ring.points, ring.count), arena, &near);
        if (near.count) add_ring(arena, &shells, (cl_ring){ring.points, ring.count}, i);
    }
    return shells;
}

uint32_t *cl_nest_rings(cl_arena *arena, const cl_rings *rings, const double *areas) {
    uint32_t count = rings->ends.count, *shells = CL_NEW(arena, uint32_t, count);
    cl_area_map map = cl_map_areas(arena, shells_over_holes(arena, rings, areas), count);
    for (uint32_t i = 0; i < count; i++) {
        shells[i] = areas[i] > 0 ? i : CL_NONE;
        if (areas[i] >= 0) continue;
        cl_indices around = cl_areas_at(&map, point_on(cl_ring_at(rings, i)));
        for (uint32_t k = 0; k < around.count; k++)
            if (shells[i] == CL_NONE || areas[around.items[k]] < areas[shells[i]])
                shells[i] = around.items[k];
    }
    return shells;
}
