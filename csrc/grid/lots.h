/* A block is a row of lots along each side, a lot in each corner where two rows meet, and a yard in between.
 */
#ifndef CL_GRID_LOTS_H
#define CL_GRID_LOTS_H

#include "base/hash.h"
#include "grid/parts.h"

typedef struct {
    uint16_t south, east, north, west;
} cl_sides;

typedef struct {
    cl_cell_rect rect;
    cl_sides rows; /* how deep each row is; a block one cell thick has a row on one side only */
    cl_sides lots; /* how many each row has between its corners */
    uint32_t random;
} cl_grid_block;

/* Decides enough about a block to count its lots and place its yard. */
static inline cl_grid_block cl_plan_block(cl_cell_rect rect, const cl_grid_options *options, uint64_t seed) {
    uint64_t random = cl_hash(seed, (uint64_t)rect.x << 32 | rect.z);
    /* Rows that would overlap share the block, and chance gives one of them the odd cell. */
    int32_t south = cl_lesser(options->lot_depth, (rect.depth + (random >> 63)) >> 1);
    int32_t west = cl_lesser(options->lot_depth, (rect.width + (random >> 62 & 1)) >> 1);
    int32_t north = cl_lesser(options->lot_depth, rect.depth - south);
    int32_t east = cl_lesser(options->lot_depth, rect.width - west);
    int32_t across = rect.width - west - east, up = rect.depth - south - north;
    cl_size_range size = options->lot_width;
    uint32_t choices = random >> 32, aim = cl_aim(size, choices);
    cl_sides lots = {cl_count_parts(south ? across : 0, size, aim, choices >> 6),
                     cl_count_parts(east ? up : 0, size, aim, choices >> 12),
                     cl_count_parts(north ? across : 0, size, aim, choices >> 18),
                     cl_count_parts(west ? up : 0, size, aim, choices >> 24)};
    return (cl_grid_block){rect, {south, east, north, west}, lots, random};
}

static inline uint32_t cl_block_lot_count(const cl_grid_block *block) {
    cl_sides rows = block->rows, lots = block->lots;
    return (!!rows.south + !!rows.north) * (!!rows.west + !!rows.east) + lots.south + lots.east + lots.north +
           lots.west;
}

/* What the rows leave; its width or depth is 0 if they meet. */
static inline cl_cell_rect cl_block_yard(const cl_grid_block *block) {
    cl_sides rows = block->rows;
    return (cl_cell_rect){block->rect.x + rows.west, block->rect.z + rows.south,
                          block->rect.width - rows.west - rows.east,
                          block->rect.depth - rows.south - rows.north};
}

/* Writes the block, lot and yard columns. A block's lots run counter-clockwise from its south-west corner. */
void cl_write_blocks(const cl_grid_block *blocks, uint32_t count, cl_size_range lot_width,
                     const cl_grid_columns *out);

#endif
