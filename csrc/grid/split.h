/* Splits the grid with roads, top down, following only the pieces that are wanted. */
#ifndef CL_GRID_SPLIT_H
#define CL_GRID_SPLIT_H

#include "grid/lots.h"

/* The room that cl_split_grid needs, in blocks, for the window and a cell all round it. */
uint64_t cl_most_blocks(const cl_grid_options *options);

/* Lists the blocks that reach `bounds`, setting only each one's `rect`, and returns how many there are.
 * The rest of the grid is road. */
uint32_t cl_split_grid(const cl_grid_options *options, cl_cell_rect bounds, cl_grid_block *blocks);

#endif
