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

static line rising_diagonal(int32_t column, int32_t row) { return (line){RISING_DIAGONAL, column - row}; }
static line falling_diagonal(int32_t column, int32_t row) {
    return (line){FALLING_DIAGONAL, column + row + 1};
}

static void drape_cell(cl_draper *draper, uint32_t piece, int32_t column, int32_t row) {
    cutter *on = &draper->cutter;
    double twist = cl_twist_at(draper->terrain, column, row), sag = fabs(twist) / 2;
    draper->sag = cl_max(draper->sag, sag);
    if (sag <= CL_FLAT_CELL) {
        add_triangles(draper, piece);
        return;
    }
    halves parts = twist > 0 ? split(on, piece, rising_diagonal(column, row))
                             : split(on, piece, falling_diagonal(column, row));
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

/* Carries a path on to a place in the same cell. */
static void cross_cell(cl_draper *draper, cl_point to) {
    cutter *on = &draper->cutter;
    cl_point from = CL_LAST(on->vertices), middle = cl_lerp(from, to, 0.5);
    if (cl_distance_squared(from, to) < ON_LINE * ON_LINE) return;
    int32_t column = (int32_t)cl_clamp(floor(middle.x), draper->cells.low.x, draper->cells.high.x);
    int32_t row = (int32_t)cl_clamp(floor(middle.z), draper->cells.low.z, draper->cells.high.z);
    double twist = cl_twist_at(draper->terrain, column, row);
    line diagonal = twist > 0 ? rising_diagonal(column, row) : falling_diagonal(column, row);
    double before = past(diagonal, from), after = past(diagonal, to);
    if (fabs(twist) / 2 > CL_FLAT_CELL && before * after < 0)
        CL_PUSH(on->arena, on->vertices, cl_lerp(from, to, before / (before - after)));
    CL_PUSH(on->arena, on->vertices, to);
}

/* A walk along one axis, over the lines between the terrain's cells. */
typedef struct {
    double from, run, next, last;
} axis_walk;

static axis_walk walk_of(double from, double to, double least, double most) {
    return to > from ? (axis_walk){from, to - from, cl_max(floor(from) + 1, least), most}
                     : (axis_walk){from, to - from, cl_min(ceil(from) - 1, most), least};
}

/* How much of the way is gone at the next line. */
static double share_to_next(axis_walk of) {
    return of.run == 0 || (of.last - of.next) * of.run < 0 ? INFINITY : (of.next - of.from) / of.run;
}

static void cross_cells(cl_draper *draper, cl_point from, cl_point to) {
    cl_box sampled = cl_sampled_places(draper->terrain);
    axis_walk columns = walk_of(from.x, to.x, sampled.low.x, sampled.high.x);
    axis_walk rows = walk_of(from.z, to.z, sampled.low.z, sampled.high.z);
    for (;;) {
        axis_walk *sooner = share_to_next(columns) < share_to_next(rows) ? &columns : &rows;
        double share = share_to_next(*sooner);
        if (share >= 1) break;
        cross_cell(draper, cl_lerp(from, to, share));
        sooner->next += sooner->run > 0 ? 1 : -1;
    }
    cross_cell(draper, to);
}

cl_ring cl_drape_line(cl_draper *draper, cl_ring path) {
    cutter *on = &draper->cutter;
    on->vertices.count = 0;
    CL_PUSH(on->arena, on->vertices, cl_to_cells(draper->terrain, path.points[0]));
    for (uint32_t i = 1; i < path.count; i++)
        cross_cells(draper, CL_LAST(on->vertices), cl_to_cells(draper->terrain, path.points[i]));
    return (cl_ring){on->vertices.items, on->vertices.count};
}
