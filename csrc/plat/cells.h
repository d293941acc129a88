/* A set of the squares of a grid, each known by its column and row. */
#ifndef CL_CELLS_H
#define CL_CELLS_H

#include "geometry/point_table.h"

typedef struct {
    double size;
    cl_point_table table;
} cl_cells;

static inline cl_point cl_cell_of(const cl_cells *cells, cl_point p) {
    return (cl_point){floor(p.x / cells->size), floor(p.z / cells->size)};
}

static inline bool cl_cells_hold(const cl_cells *cells, cl_point p) {
    return cl_has_point(&cells->table, cl_cell_of(cells, p));
}

/* The cells and all those within `steps` of them. */
static inline cl_cells cl_cells_grown(cl_arena *arena, const cl_cells *cells, int steps) {
    cl_cells grown = {cells->size,
                      cl_point_table_for(arena, cells->table.count * (2 * steps + 1) * (2 * steps + 1))};
    for (uint32_t i = 0; i < cells->table.count; i++)
        for (int x = -steps; x <= steps; x++)
            for (int z = -steps; z <= steps; z++)
                cl_point_number(&grown.table, cl_add(cells->table.points[i], (cl_point){x, z}));
    return grown;
}

#endif
