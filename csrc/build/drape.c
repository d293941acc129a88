#include "build/drape.h"

#include "geometry/ring.h"

/* Five cuts of four points, each adding half as many again if rounding does its worst. */
enum { MOST_POINTS = 32 };
/* A part with less area than this, in cm², is only the rounding of an edge on a cell's line. */
static const double SLIVER = 1e-3;

/* Keeps the part of a ring that is on the `inward` side of `through`. */
static cl_ring clip(cl_ring ring, cl_point through, cl_point inward, cl_point out[MOST_POINTS]) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < ring.count; i++) {
        cl_point a = ring.points[i], b = ring.points[i + 1 < ring.count ? i + 1 : 0];
        double from = cl_dot(cl_sub(a, through), inward), to = cl_dot(cl_sub(b, through), inward);
        if (from >= 0) out[count++] = a;
        if (from * to < 0) out[count++] = cl_lerp(a, b, from / (from - to));
    }
    return (cl_ring){out, count};
}

/* The cells from `first` to `last` along one axis. Cell -1, and the one after the last, have no far side. */
typedef struct {
    int32_t first, last;
} cell_range;

static cell_range cells_over(double low, double high, double start, double cell_size, uint32_t samples) {
    return (cell_range){(int32_t)cl_clamp(floor((low - start) / cell_size), -1, samples - 1),
                        (int32_t)cl_clamp(floor((high - start) / cell_size), -1, samples - 1)};
}

/* The part of a ring in one column or row of `range`, which runs from `low` to `high` along `axis`. */
static cl_ring clip_to_strip(cl_ring ring, cell_range range, int32_t index, cl_box cell, cl_point axis,
                             cl_point out[2][MOST_POINTS]) {
    if (index > range.first) ring = clip(ring, cell.low, axis, out[0]);
    return index < range.last ? clip(ring, cell.high, cl_scale(axis, -1), out[1]) : ring;
}

static cl_box cell_box(const cl_terrain *terrain, int32_t column, int32_t row) {
    return (cl_box){cl_terrain_point(terrain, column, row), cl_terrain_point(terrain, column + 1, row + 1)};
}

static double sample(const cl_terrain *terrain, int32_t column, int32_t row) {
    size_t east = (size_t)cl_clamp(column, 0, terrain->columns - 1),
           north = (size_t)cl_clamp(row, 0, terrain->rows - 1);
    return terrain->heights[north * terrain->columns + east];
}

static void drape_cell(const cl_terrain *terrain, int32_t column, int32_t row, cl_ring ring,
                       cl_facet_visitor *visit, void *context) {
    double sw = sample(terrain, column, row), se = sample(terrain, column + 1, row);
    double nw = sample(terrain, column, row + 1), ne = sample(terrain, column + 1, row + 1);
    double twist = cl_twist(sw, se, nw, ne);
    bool rising = twist > 0;
    /* Both triangles hold the west end of the diagonal. The southern one comes first. */
    cl_point west = cl_terrain_point(terrain, column, row + !rising), southward = {rising ? 1 : -1, -1};
    cl_point rises[] = {{se - sw, rising ? ne - se : nw - sw}, {ne - nw, rising ? nw - sw : ne - se}};
    for (int half = 0; half < (twist == 0 ? 1 : 2); half++) {
        cl_point kept[MOST_POINTS];
        cl_facet facet = {twist == 0 ? ring : clip(ring, west, cl_scale(southward, half ? -1 : 1), kept),
                          {west, cl_scale(rises[half], 1 / terrain->cell_size), rising ? sw : nw},
                          fabs(twist) / 2};
        if (cl_ring_area(facet.ring.points, facet.ring.count) > SLIVER) visit(context, &facet);
    }
}

void cl_drape(const cl_terrain *terrain, cl_ring shape, cl_facet_visitor *visit, void *context) {
    cl_point start = cl_terrain_point(terrain, 0, 0), in_column[2][MOST_POINTS], in_cell[2][MOST_POINTS];
    cl_box box = cl_ring_box(shape.points, shape.count);
    cell_range columns = cells_over(box.low.x, box.high.x, start.x, terrain->cell_size, terrain->columns);
    for (int32_t column = columns.first; column <= columns.last; column++) {
        cl_ring strip =
            clip_to_strip(shape, columns, column, cell_box(terrain, column, 0), (cl_point){1, 0}, in_column);
        box = cl_ring_box(strip.points, strip.count);
        cell_range rows = cells_over(box.low.z, box.high.z, start.z, terrain->cell_size, terrain->rows);
        for (int32_t row = rows.first; row <= rows.last; row++) {
            cl_ring part =
                clip_to_strip(strip, rows, row, cell_box(terrain, column, row), (cl_point){0, 1}, in_cell);
            drape_cell(terrain, column, row, part, visit, context);
        }
    }
}
