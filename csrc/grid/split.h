/* Splits the grid with roads, top down, following only the pieces that reach the canvas. */
#ifndef CL_GRID_SPLIT_H
#define CL_GRID_SPLIT_H

#include "grid/canvas.h"
#include "grid/lots.h"

/* No window has more blocks than this. */
uint64_t cl_most_blocks(const cl_grid_options *options);

/* Paints roads and yards on a blank canvas, lists the window's blocks, and counts all that the window holds.
 */
cl_grid_counts cl_split_grid(const cl_grid_options *options, const cl_canvas *canvas, cl_grid_block *blocks);

#endif
