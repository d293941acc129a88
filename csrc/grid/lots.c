#include "grid/lots.h"

typedef struct {
    cl_grid_columns out;
    cl_size_range lot_width;
    uint32_t block, lots, yards; /* how many are written */
    uint32_t random;
} block_writer;

static inline uint32_t next_random(block_writer *writer) {
    return writer->random = writer->random * 0x915f77f5u + 1;
}

static inline void write_lot(block_writer *writer, cl_cell_rect lot, uint8_t front, uint8_t side) {
    const cl_grid_columns *out = &writer->out;
    uint32_t i = writer->lots++;
    out->lot_x[i] = lot.x;
    out->lot_z[i] = lot.z;
    out->lot_width[i] = lot.width;
    out->lot_depth[i] = lot.depth;
    out->lot_front[i] = front;
    out->lot_side[i] = side;
    out->lot_block[i] = writer->block;
}

/* Of its two `streets`, a corner lot faces the one that is also in `main_streets`. */
static inline void write_corner(block_writer *writer, cl_cell_rect lot, uint8_t streets,
                                uint8_t main_streets) {
    if (lot.width && lot.depth) write_lot(writer, lot, streets & main_streets, streets & ~main_streets);
}

static inline void write_row(block_writer *writer, cl_cell_rect row, int32_t count, cl_compass front) {
    bool along_x = front & (CL_NORTH | CL_SOUTH), forwards = front & (CL_SOUTH | CL_EAST);
    int32_t length = along_x ? row.width : row.depth;
    for (int32_t left = length; count; count--) {
        int32_t size =
            count == 1 ? left : cl_take_parts(left, count, 1, writer->lot_width, next_random(writer));
        int32_t offset = forwards ? length - left : left - size;
        left -= size;
        write_lot(writer,
                  along_x ? (cl_cell_rect){row.x + offset, row.z, size, row.depth}
                          : (cl_cell_rect){row.x, row.z + offset, row.width, size},
                  front, 0);
    }
}

static inline void write_lots(block_writer *writer, const cl_grid_block *block, cl_cell_rect yard) {
    cl_sides rows = block->rows, lots = block->lots;
    int32_t west = block->rect.x, east = yard.x + yard.width, south = block->rect.z,
            north = yard.z + yard.depth;
    writer->random = block->random;
    /* Corners face the block's long sides, and chance settles a square. */
    bool wide = block->rect.width + cl_pick(0, 1, next_random(writer)) > block->rect.depth;
    uint8_t main_streets = wide ? CL_NORTH | CL_SOUTH : CL_EAST | CL_WEST;
    write_corner(writer, (cl_cell_rect){west, south, rows.west, rows.south}, CL_SOUTH | CL_WEST,
                 main_streets);
    write_row(writer, (cl_cell_rect){yard.x, south, yard.width, rows.south}, lots.south, CL_SOUTH);
    write_corner(writer, (cl_cell_rect){east, south, rows.east, rows.south}, CL_SOUTH | CL_EAST,
                 main_streets);
    write_row(writer, (cl_cell_rect){east, yard.z, rows.east, yard.depth}, lots.east, CL_EAST);
    write_corner(writer, (cl_cell_rect){east, north, rows.east, rows.north}, CL_NORTH | CL_EAST,
                 main_streets);
    write_row(writer, (cl_cell_rect){yard.x, north, yard.width, rows.north}, lots.north, CL_NORTH);
    write_corner(writer, (cl_cell_rect){west, north, rows.west, rows.north}, CL_NORTH | CL_WEST,
                 main_streets);
    write_row(writer, (cl_cell_rect){west, yard.z, rows.west, yard.depth}, lots.west, CL_WEST);
}

static inline void write_yard(block_writer *writer, cl_cell_rect yard) {
    const cl_grid_columns *out = &writer->out;
    uint32_t i = writer->yards++;
    out->yard_x[i] = yard.x;
    out->yard_z[i] = yard.z;
    out->yard_width[i] = yard.width;
    out->yard_depth[i] = yard.depth;
    out->yard_block[i] = writer->block;
}

void cl_write_blocks(const cl_grid_block *blocks, uint32_t count, cl_size_range lot_width,
                     const cl_grid_columns *out) {
    block_writer writer = {.out = *out, .lot_width = lot_width};
    for (; writer.block < count; writer.block++) {
        const cl_grid_block *block = &blocks[writer.block];
        out->block_x[writer.block] = block->rect.x;
        out->block_z[writer.block] = block->rect.z;
        out->block_width[writer.block] = block->rect.width;
        out->block_depth[writer.block] = block->rect.depth;
        cl_cell_rect yard = cl_block_yard(block);
        write_lots(&writer, block, yard);
        if (yard.width && yard.depth) write_yard(&writer, yard);
    }
}
