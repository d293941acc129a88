#include "plat/borders.h"

#include "geometry/union.h"

static cl_border_edge describe(const cl_centreline *line, uint32_t road, cl_edge_origin origin, cl_point from,
                               cl_point to) {
    const cl_waypoint *at = origin.waypoint;
    cl_border_edge edge = {at->station, at->station, -1, line->key, line->importance, road, origin.right};
    if (origin.round) return edge;

    cl_point chord = cl_sub(at[1].point, at->point);
    double rate = (at[1].station - at->station) / cl_dot(chord, chord);
    edge.from_station =
        cl_clamp(at->station + rate * cl_dot(cl_sub(from, at->point), chord), 0, line->length);
    edge.to_station = cl_clamp(at->station + rate * cl_dot(cl_sub(to, at->point), chord), 0, line->length);
    double inside_radius = origin.right ? -at->radius : at->radius;
    if (inside_radius > 0)
        edge.depth_limit = cl_max(inside_radius - line->road->width / 2 - CL_FOCUS_CLEARANCE, 0);
    return edge;
}

cl_borders cl_find_borders(cl_arena *arena, cl_centrelines lines, const cl_junctions *junctions,
                           cl_box window) {
    cl_corridors corridors =
        cl_outline_corridors(arena, lines, cl_plan_caps(arena, lines, junctions), window);
    double *rank = CL_NEW(arena, double, lines.count);
    for (uint32_t i = 0; i < lines.count; i++) rank[i] = lines.items[i].importance;
    cl_rings rings = cl_unite(arena, &corridors.rings, rank);

    cl_border_edge *edges = CL_NEW(arena, cl_border_edge, rings.path.count);
    for (uint32_t r = 0, number = 0; r < rings.ends.count; r++) {
        cl_path ring = cl_ring_at(&rings, r);
        for (uint32_t i = 0; i < ring.count; i++, number++) {
            uint32_t source = ring.tags[i], road = corridors.rings.path.tags[source];
            edges[number] = describe(&lines.items[road], road, corridors.origins.items[source],
                                     ring.points[i], ring.points[cl_after(i, ring.count)]);
            ring.tags[i] = number;
        }
    }
    return (cl_borders){rings, edges};
}
