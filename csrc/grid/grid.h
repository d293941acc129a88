/* The grid city. Everything is in cells; x runs east and z north.
 * A seed keeps its city for good: no change in this folder may alter a result. */
#ifndef CL_GRID_H
#define CL_GRID_H

#include "base/host.h"

typedef enum { CL_NORTH = 1, CL_EAST = 2, CL_SOUTH = 4, CL_WEST = 8 } cl_compass;

/* As CellKind in js/grid/buffers.js. Only a road has the low bit. */
typedef enum { CL_CELL_LOT, CL_CELL_ROAD, CL_CELL_YARD } cl_cell_kind;

typedef struct {
    int32_t x, z, width, depth;
} cl_cell_rect;

typedef struct {
    int32_t least, most;
} cl_size_range;

/* js/grid/options.js checks these, keeps block and lot sizes within 16 bits, and writes them in this order.
 */
typedef struct {
    double seed;
    int32_t width, depth;
    cl_size_range block, lot_width;
    int32_t lot_depth, ring;
    cl_cell_rect window; /* inside the grid; may be empty */
    int32_t owned;
} cl_grid_options;

typedef struct {
    uint32_t roads, blocks, lots, yards;
} cl_grid_counts;

/* The start of a workspace. The rest is scratch, and then the result. */
typedef struct {
    cl_grid_options options;
    cl_grid_counts counts;
    uint32_t start, end; /* of the columns, in bytes from the start of the workspace */
} cl_grid_job;

/* The result's columns lie end to end in this order, widest first, so that none needs padding.
 * js/grid/buffers.js reads them in the same order. */
typedef struct {
    int32_t *road_x, *road_z, *block_x, *block_z, *lot_x, *lot_z, *lot_block, *yard_x, *yard_z, *yard_block;
    uint16_t *block_width, *block_depth, *lot_width, *lot_depth, *yard_width, *yard_depth;
    uint8_t *road_mask, *lot_front, *lot_side, *cells;
} cl_grid_columns;

/* Lays out a city in the `capacity` bytes at `job`, and allocates nothing. Returns the bytes needed; if that
 * is more than `capacity`, call again with at least as many. `counts` is 0 until there is room to count. */
double cityLayout(cl_grid_job *job, size_t capacity);

#endif
