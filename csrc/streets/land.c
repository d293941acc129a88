#include "streets/land.h"

/* A long edge is stamped in pieces, so that its box stays near it. */
static const double LONGEST_STAMP = 6000;

/* What a ring adds to the winding number. Only the land is left with exactly 1. */
enum { BOUNDARY_WINDING = 1, OBSTACLE_WINDING = 2 };

static int32_t node_after(double offset, int32_t count) { return cl_node_after(offset, CL_LAND_CELL, count); }

/* Notes on each row where the edge crosses it, for sum_windings. */
static void wind_edge(cl_land_raster *land, cl_point a, cl_point b, int weight) {
    int32_t from = node_after(cl_min(a.z, b.z), land->rows), to = node_after(cl_max(a.z, b.z), land->rows);
    for (int32_t row = from; row < to; row++) {
        double x = a.x + (b.x - a.x) * (row * CL_LAND_CELL - a.z) / (b.z - a.z);
        land->distances[row * land->columns + node_after(x, land->columns - 1)] +=
            a.z > b.z ? weight : -weight;
    }
}

/* Each row's crossings add up to nothing, so the rows can be taken as one. */
static void sum_windings(cl_land_raster *land) {
    uint16_t winding = 0, *end = land->distances + land->columns * land->rows;
    for (uint16_t *node = land->distances; node < end;) {
        winding += *node;
        *node = 0;
        uint16_t *crossing = cl_skip_nodes(node, end, 0);
        if (winding == BOUNDARY_WINDING)
            for (ptrdiff_t i = 0; i < crossing - node; i++) node[i] = CL_INLAND;
        node = crossing;
    }
}

static void stamp_edge(cl_land_raster *land, cl_point a, cl_point b, int weight) {
    cl_box box = cl_box_grown(cl_box_of(a, b), CL_INLAND * CL_LAND_UNIT);
    int32_t west = node_after(box.low.x, land->columns), east = node_after(box.high.x, land->columns);
    int32_t south = node_after(box.low.z, land->rows), north = node_after(box.high.z, land->rows);
    if (west == east || south == north) return;
    double length = cl_distance(a, b);
    if (cl_min(fabs(b.x - a.x), fabs(b.z - a.z)) > LONGEST_STAMP) {
        stamp_edge(land, a, cl_lerp(a, b, 0.5), weight);
        stamp_edge(land, cl_lerp(a, b, 0.5), b, weight);
        return;
    }
    cl_point along = length > 0 ? cl_scale(cl_sub(b, a), 1 / length) : (cl_point){1, 0};
    for (int32_t row = south; row < north; row++)
        for (int32_t column = west; column < east; column++) {
            uint16_t *node = &land->distances[row * land->columns + column];
            if (!*node) continue;
            cl_point p = {column * CL_LAND_CELL - a.x, row * CL_LAND_CELL - a.z};
            cl_point gap = cl_advance(p, along, -cl_clamp(cl_dot(p, along), 0, length));
            double squared = cl_dot(gap, gap) / (CL_LAND_UNIT * CL_LAND_UNIT);
            if (squared < (double)*node * *node) *node = (uint16_t)sqrt(squared);
        }
}

typedef void edge_visitor(cl_land_raster *land, cl_point a, cl_point b, int weight);

static void visit_area(cl_land_raster *land, const cl_area *area, edge_visitor *visit, int weight) {
    for (const cl_ring *ring = area->rings; ring < area->rings + area->ring_count; ring++)
        for (uint32_t i = 0, before = ring->count - 1; i < ring->count; before = i++)
            visit(land, cl_sub(ring->points[before], land->origin), cl_sub(ring->points[i], land->origin),
                  weight);
}

static void visit_edges(cl_land_raster *land, const cl_town *town, edge_visitor *visit) {
    visit_area(land, town->boundary, visit, BOUNDARY_WINDING);
    for (uint32_t i = 0; i < town->obstacles.count; i++)
        visit_area(land, &town->obstacles.items[i], visit, OBSTACLE_WINDING);
}

cl_land_raster cl_land_of(const cl_town *town) {
    cl_box box = cl_box_grown(town->boundary->box, 1.5 * CL_LAND_CELL);
    cl_land_raster land = {.columns = (int32_t)((box.high.x - box.low.x) / CL_LAND_CELL) + 1,
                           .rows = (int32_t)((box.high.z - box.low.z) / CL_LAND_CELL) + 1,
                           .origin = box.low};
    land.distances = CL_NEW_ZEROED(town->arena, uint16_t, (size_t)land.columns * land.rows);
    visit_edges(&land, town, wind_edge);
    sum_windings(&land);
    visit_edges(&land, town, stamp_edge);
    return land;
}

double cl_land_distance(const cl_land_raster *land, cl_point p) {
    cl_point at = cl_scale(cl_sub(p, land->origin), 1 / CL_LAND_CELL);
    if (at.x < 0 || at.z < 0 || at.x >= land->columns - 1 || at.z >= land->rows - 1) return 0;
    const uint16_t *south = land->distances + (int32_t)at.z * land->columns + (int32_t)at.x,
                   *north = south + land->columns;
    cl_point ends =
        cl_lerp((cl_point){south[0], north[0]}, (cl_point){south[1], north[1]}, at.x - floor(at.x));
    return CL_LAND_UNIT * (ends.x + (ends.z - ends.x) * (at.z - floor(at.z)));
}
