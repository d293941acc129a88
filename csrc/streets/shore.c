#include "streets/shore.h"

#include "geometry/crossing.h"
#include "geometry/ring.h"
#include "streets/curve.h"

/* The centreline lies this far inland: half a street, and room for the raster's error round a sharp point
 * and for the street's straying toward the water. The lowest bit of a distance is free to mark a node as
 * visited. */
enum { SHORE_LEVEL = 820 * 16 + 1, VISITED = 1 };
static const double WATERWARD_TOLERANCE = 45, LANDWARD_TOLERANCE = 100;
/* Contour points within this of a line are on it. */
static const double STRAIGHT_TOLERANCE = 1;
/* The raster rounds a corner over at most this many contour points, and by at most this far. */
enum { CORNER_POINTS = 6 };
static const double CORNER_ERROR = 400;
/* Land smaller than this, in square lot depths, gets no street. */
static const double SMALLEST_LAND = 1;

/* Where ponds crowd together, the work grows with the square of their number. */
enum { MOST_SHORES = 5000 };

static bool is_inland(const uint16_t *node) { return *node > SHORE_LEVEL; }

/* Gives up the nodes that belong to no cell wholly inland, so that no two shores come near crossing. */
static void drop_slivers(cl_land_raster *land) {
    int32_t north = land->columns;
    const uint16_t *end = land->distances + land->columns * land->rows;
    for (uint16_t *node = land->distances; node < end; node++) {
        if (*node == 0 || *node == CL_INLAND) node = cl_skip_nodes(node, end, *node) - 1;
        if (!is_inland(node) || *node == CL_INLAND) continue;
        bool in_a_cell = false;
        for (int32_t x = -1; x <= 1; x += 2)
            for (int32_t z = -north; z <= north; z += 2 * north)
                in_a_cell |= is_inland(node + x) && is_inland(node + z) && is_inland(node + x + z);
        *node = in_a_cell ? *node & ~VISITED : SHORE_LEVEL - 1;
    }
}

/* Follows the contour that passes west of a node, with the land on its left. */
static cl_points follow_contour(cl_arena *arena, cl_land_raster *land, int32_t first_column,
                                int32_t first_row) {
    cl_points contour = {0};
    int32_t column = first_column, row = first_row, out_x = -1, out_z = 0;
    do {
        uint16_t *node = &land->distances[row * land->columns + column];
        int32_t ahead_x = -out_z, ahead_z = out_x;
        int32_t out = out_z * land->columns + out_x, ahead = ahead_z * land->columns + ahead_x;
        if (out_x == -1) *node |= VISITED;
        double share = (double)((*node | VISITED) - SHORE_LEVEL) / ((*node | VISITED) - node[out]);
        CL_PUSH(arena, contour,
                cl_advance(cl_land_point(land, column, row), (cl_point){out_x, out_z}, share * CL_LAND_CELL));
        if (!is_inland(node + ahead)) {
            out_x = ahead_x, out_z = ahead_z;
        } else if (is_inland(node + ahead + out)) {
            column += ahead_x + out_x, row += ahead_z + out_z;
            out_x = -ahead_x, out_z = -ahead_z;
        } else {
            column += ahead_x, row += ahead_z;
        }
    } while (column != first_column || row != first_row || out_x != -1);
    return contour;
}

static cl_point point_at(const cl_points *ring, uint32_t index) { return ring->items[index % ring->count]; }

static bool is_straight(const cl_points *ring, uint32_t first) {
    cl_point a = point_at(ring, first), d = point_at(ring, first + 3);
    double limit = STRAIGHT_TOLERANCE * cl_distance(a, d);
    return fabs(cl_turn(a, d, point_at(ring, first + 1))) < limit &&
           fabs(cl_turn(a, d, point_at(ring, first + 2))) < limit;
}

static bool stays_ashore(const cl_town *town, cl_point from, cl_point to) {
    double room = town->half_width[CL_STREET] + 2 * WATERWARD_TOLERANCE;
    return !cl_passes_near(town->boundary, 1, from, to, room) &&
           !cl_passes_near(town->obstacles.items, town->obstacles.count, from, to, room);
}

/* Whether the straight that ends at `end` and the one that starts at `start` meet in a corner that the
 * points between them only round off. */
static bool find_corner(const cl_town *town, const cl_land_raster *land, const cl_points *ring, uint32_t end,
                        uint32_t start, cl_point *corner) {
    cl_point a = point_at(ring, end), b = point_at(ring, start);
    cl_point in = cl_unit(cl_sub(a, point_at(ring, end - 3))),
             out = cl_unit(cl_sub(point_at(ring, start + 3), b));
    double sine = cl_cross(in, out);
    if (fabs(sine) < 0.5) return false;
    double ahead = cl_cross(cl_sub(b, a), out) / sine, behind = cl_cross(in, cl_sub(b, a)) / sine;
    if (cl_min(ahead, behind) < -STRAIGHT_TOLERANCE || cl_max(ahead, behind) > 3.5 * CL_LAND_CELL)
        return false;
    for (uint32_t i = end + 1; i < start; i++) {
        double first = cl_cross(in, cl_sub(point_at(ring, i), a)),
               second = cl_cross(out, cl_sub(point_at(ring, i), b));
        if (sine > 0 ? cl_min(first, second) > CORNER_ERROR : cl_max(first, second) > WATERWARD_TOLERANCE)
            return false;
    }
    *corner = cl_advance(a, in, ahead);
    /* Another shore may lie just past the corner: across a neck of land, or across one that was given up. */
    double beyond = cl_land_distance(land, cl_advance(*corner, cl_unit(cl_sub(in, out)), CL_LAND_CELL));
    if (sine < 0) return beyond > 0.9 * CL_INLAND * CL_LAND_UNIT;
    return beyond < 0.9 * town->half_width[CL_STREET] && stays_ashore(town, a, *corner) &&
           stays_ashore(town, *corner, b);
}

/* Moves the points that round off a corner between two straights onto that corner. */
static void sharpen_corners(const cl_town *town, const cl_land_raster *land, cl_points *ring) {
    bool straight = is_straight(ring, 0);
    for (uint32_t first = 0; first < ring->count; first++) {
        bool was_straight = straight;
        straight = is_straight(ring, first + 1);
        if (!was_straight || straight) continue;
        uint32_t end = first + 3, start = end + 1;
        while (start <= end + CORNER_POINTS && !is_straight(ring, start)) start++;
        cl_point corner;
        if (start > end + CORNER_POINTS || !find_corner(town, land, ring, end, start, &corner)) continue;
        for (uint32_t i = end; i < start; i++) ring->items[i % ring->count] = corner;
    }
}

/* Thinning keeps the first point, so that must be one worth keeping: the farthest from some other. */
static cl_points thinned_ring(cl_arena *arena, const cl_points *contour) {
    uint32_t first = 0;
    for (uint32_t i = 1; i < contour->count; i++)
        if (cl_distance_squared(contour->items[i], contour->items[0]) >
            cl_distance_squared(contour->items[first], contour->items[0]))
            first = i;
    cl_points ring = {0};
    CL_RESERVE(arena, ring, contour->count + 1);
    while (ring.count <= contour->count) CL_PUSH(arena, ring, point_at(contour, first++));
    cl_thin_polyline(arena, &ring, WATERWARD_TOLERANCE, LANDWARD_TOLERANCE);
    ring.count--;
    return ring;
}

static cl_rings find_shores(const cl_town *town, cl_land_raster *land) {
    cl_rings shores = {0};
    const uint16_t *end = land->distances + land->columns * land->rows;
    for (uint16_t *node = land->distances; (node = cl_skip_nodes(node, end, *node)) < end;) {
        if (is_inland(node - 1) || !is_inland(node) || *node & VISITED) continue;
        int32_t index = (int32_t)(node - land->distances);
        cl_points contour = follow_contour(town->scratch, land, index % land->columns, index / land->columns);
        sharpen_corners(town, land, &contour);
        cl_points ring = thinned_ring(town->scratch, &contour);
        for (uint32_t i = 0; i < ring.count; i++) cl_path_push(town->scratch, &shores.path, ring.items[i], 0);
        cl_rings_close(town->scratch, &shores);
    }
    return shores;
}

static uint32_t lay_shore(cl_town *town, cl_path ring) {
    cl_poses arcs =
        cl_round_ring(town->scratch, &(cl_points){ring.points, ring.count, ring.count}, WATERWARD_TOLERANCE);
    uint32_t edge = cl_network_add(&town->network, &arcs, CL_STREET, CL_NO_EDGE, CL_NO_EDGE);
    for (uint32_t twin = edge ^ 1; twin < town->network.edges.count; twin += 2)
        cl_edge_at(&town->network, twin)->offshore = true;
    return edge;
}

cl_regions cl_lay_shores(cl_town *town, cl_land_raster *land) {
    cl_arena mark = *town->scratch;
    drop_slivers(land);
    cl_rings shores = find_shores(town, land);
    uint32_t count = shores.ends.count, *region_of = CL_NEW(town->scratch, uint32_t, count);
    double *areas = CL_NEW(town->scratch, double, count);
    for (uint32_t i = 0; i < count; i++)
        areas[i] = cl_ring_area(cl_ring_at(&shores, i).points, cl_ring_at(&shores, i).count);
    if (count > MOST_SHORES)
        cl_fail("the boundary and obstacles make more than 5,000 separate shores; leave out the smallest "
                "obstacles");
    const uint32_t *outer = cl_nest_rings(town->scratch, &shores, areas);

    /* The scan meets a piece of land before the lakes in it. */
    cl_regions regions = {CL_NEW_ZEROED(town->arena, cl_region, count), 0, count};
    for (uint32_t i = 0; i < count; i++) {
        if (outer[i] > i || areas[outer[i]] < SMALLEST_LAND * town->lot_depth * town->lot_depth) continue;
        if (outer[i] == i) region_of[i] = regions.count++;
        uint32_t edge = lay_shore(town, cl_ring_at(&shores, i));
        CL_PUSH(town->arena, regions.items[region_of[outer[i]]].rings, edge);
    }
    cl_rewind(town->scratch, mark);
    return regions;
}
