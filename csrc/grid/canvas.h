/* The window's cells and one more all round, so that a road on its edge can see its neighbours. */
#ifndef CL_GRID_CANVAS_H
#define CL_GRID_CANVAS_H

#include "grid/parts.h"

/* Rows are read and written in whole vectors, which may reach this many bytes past the last cell. */
#define CL_CANVAS_OVERRUN 64

typedef struct {
    cl_cell_rect bounds;
    uint8_t *cells; /* row-major cl_cell_kind */
} cl_canvas;

/* The cells that two rectangles share; the width or depth is 0 if there are none. */
static inline cl_cell_rect cl_rect_overlap(cl_cell_rect a, cl_cell_rect b) {
    int32_t x = cl_greater(a.x, b.x), z = cl_greater(a.z, b.z);
    return (cl_cell_rect){x, z, cl_greater(0, cl_lesser(a.x + a.width, b.x + b.width) - x),
                          cl_greater(0, cl_lesser(a.z + a.depth, b.z + b.depth) - z)};
}

/* Makes all of the grid road, and what is beyond the grid not. */
void cl_pave(const cl_canvas *canvas, int32_t width, int32_t depth);

/* Turns the part of `block` that is on the canvas from road into lots and `yard`. */
void cl_paint_block(const cl_canvas *canvas, cl_cell_rect block, cl_cell_rect yard);

/* Writes the road columns, south to north and then west to east, and `cells`. */
void cl_read_canvas(const cl_canvas *canvas, const cl_grid_columns *out);

#endif
