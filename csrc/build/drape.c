#include "build/drape.h"

#include "build/cutter.h"

/* Twice the area of a triangle that is only the rounding of points in line, in cells. */
static const double HAIRLINE = 0x1p-36;

struct cl_draper {
    const cl_terrain *terrain;
    cl_box cells; /* the first and the last, which are off the terrain and have no far side */
    cl_indices corners;
    double sag;
    cutter cutter;
};

cl_draper *cl_new_draper(cl_call *call, const cl_terrain *terrain) {
    cl_draper *draper = CL_NEW_ZEROED(&call->result, cl_draper, 1);
    draper->cutter.arena = &call->result;
    draper->cutter.scratch = &call->scratch;
    draper->terrain = terrain;
    draper->cells = cl_sampled_places(terrain);
    draper->cells.low = cl_sub(draper->cells.low, (cl_point){1, 1});
    return draper;
}

static void add_awkward(cl_draper *draper, vertex_ring ring) {
    cutter *on = &draper->cutter;
    cl_arena mark = *on->scratch;
    cl_point *points = CL_NEW(on->scratch, cl_point, ring.count);
    for (uint32_t i = 0; i < ring.count; i++)
        points[i] = cl_from_cells(draper->terrain, on->vertices.items[ring.vertices[i]]);
    cl_indices corners = cl_triangulate_ring(on->scratch, (cl_ring){points, ring.count}).corners;
    for (uint32_t i = 0; i < corners.count; i++)
        draper->corners.items[draper->corners.count++] = ring.vertices[corners.items[i]];
    cl_rewind(on->scratch, mark);
}

/* Nearly every piece is a fan about its first point. */
static inline void add_triangles(cl_draper *draper, uint32_t piece) {
    cutter *on = &draper->cutter;
    const vertex_ring ring = ring_of(on, piece);
    const cl_point *points = on->vertices.items;
    CL_RESERVE(on->arena, draper->corners, 3 * (ring.count - 2));
    uint32_t *corners = draper->corners.items + draper->corners.count;
    for (uint32_t i = 2; i < ring.count; i++) {
        double twice_area =
            cl_turn(points[ring.vertices[0]], points[ring.vertices[i - 1]], points[ring.vertices[i]]);
        if (twice_area <= HAIRLINE) {
            add_awkward(draper, ring);
            return;
        }
        corners[0] = ring.vertices[0], corners[1] = ring.vertices[i - 1], corners[2] = ring.vertices[i];
        corners += 3;
    }
    draper->corners.count = (uint32_t)(corners - draper->corners.items);
}

static void drape_cell(cl_draper *draper, uint32_t piece, int32_t column, int32_t row) {
    cutter *on = &draper->cutter;
    double twist = cl_twist_at(draper->terrain, column, row), sag = fabs(twist) / 2;
    draper->sag = cl_max(draper->sag, sag);
    if (sag <= CL_FLAT_CELL) {
        add_triangles(draper, piece);
        return;
    }
    halves parts = twist > 0 ? split(on, piece, (line){RISING_DIAGONAL, column - row})
                             : split(on, piece, (line){FALLING_DIAGONAL, column + row + 1});
    for (uint32_t part = parts.start; part < parts.end; part = piece_after(on, part))
        add_triangles(draper, part);
}

/* Columns or rows, the last included. */
typedef struct {
    int32_t first, last;
} cell_range;

static cell_range half_of(cell_range range, bool upper) {
    int32_t middle = range.first + (range.last - range.first) / 2;
    return (cell_range){upper ? middle + 1 : range.first, upper ? range.last : middle};
}

/* The columns, or rows, that a piece enters. */
FOR_EACH_KIND cell_range cells_under(const cl_draper *draper, uint32_t piece, line_kind kind) {
    const cutter *on = &draper->cutter;
    const vertex_ring ring = ring_of(on, piece);
    const line axis = {kind, 0};
    double low = INFINITY, high = -INFINITY;
    for (uint32_t i = 0; i < ring.count; i++) {
        double at = past(axis, on->vertices.items[ring.vertices[i]]);
        low = cl_min(low, at), high = cl_max(high, at);
    }
    double least = past(axis, draper->cells.low), most = past(axis, draper->cells.high);
    low = cl_clamp(floor(low + ON_LINE), least, most);
    return (cell_range){(int32_t)low, (int32_t)cl_clamp(ceil(high - ON_LINE) - 1, low, most)};
}

static void drape_rows(cl_draper *draper, uint32_t piece, int32_t column, cell_range rows) {
    cutter *on = &draper->cutter;
    uint32_t top = on->pieces.count;
    if (rows.first == rows.last) {
        drape_cell(draper, piece, column, rows.first);
    } else {
        halves parts = split(on, piece, (line){ROW_LINE, half_of(rows, true).first});
        for (uint32_t part = parts.start; part < parts.end; part = piece_after(on, part))
            drape_rows(draper, part, column, half_of(rows, part >= parts.middle));
    }
    on->pieces.count = top;
}

static void drape_columns(cl_draper *draper, uint32_t piece, cell_range columns) {
    cutter *on = &draper->cutter;
    uint32_t top = on->pieces.count;
    if (columns.first == columns.last) {
        drape_rows(draper, piece, columns.first, cells_under(draper, piece, ROW_LINE));
    } else {
        halves parts = split(on, piece, (line){COLUMN_LINE, half_of(columns, true).first});
        for (uint32_t part = parts.start; part < parts.end; part = piece_after(on, part))
            drape_columns(draper, part, half_of(columns, part >= parts.middle));
    }
    on->pieces.count = top;
}

/* Makes an area's rings the only pieces. */
static void start_with(cl_draper *draper, const cl_area *area) {
    cutter *on = &draper->cutter;
    cl_arena mark = *on->scratch;
    cl_slit_rings rings = cl_slit_area(on->scratch, area);
    on->vertices.count = on->pieces.count = draper->corners.count = 0;
    draper->sag = 0;
    for (uint32_t i = 0; i < rings.vertices.count; i++)
        CL_PUSH(on->arena, on->vertices, cl_to_cells(draper->terrain, rings.vertices.points[i]));
    for (uint32_t i = 0; i < rings.list.count; i++) CL_PUSH(on->arena, on->pieces, rings.list.items[i]);
    cl_rewind(on->scratch, mark);
}

cl_draped cl_drape(cl_draper *draper, const cl_area *area) {
    const cutter *on = &draper->cutter;
    start_with(draper, area);
    for (uint32_t piece = 0; piece < on->pieces.count; piece = piece_after(on, piece))
        drape_columns(draper, piece, cells_under(draper, piece, COLUMN_LINE));
    return (cl_draped){{{on->vertices.items, on->vertices.count}, draper->corners}, draper->sag};
}
