/* Lossless compression of a rectangle of heights, as "A block of heights" in docs/plan-format.md has it. */
#ifndef CL_HEIGHTS_H
#define CL_HEIGHTS_H

#include "base/table.h"
#include "snapshot/frames.h"

/* Room to work on blocks that are `columns` wide, one at a time. */
typedef struct {
    uint32_t columns;
    uint32_t *words; /* the bits of the heights; the `columns` + 1 words before them are 0 */
    uint8_t *planes;
} cl_block;

cl_block cl_block_in(cl_arena *arena, uint32_t columns, uint32_t most_rows);

/* The most bytes that a block of `count` heights can take. */
uint32_t cl_block_bound(uint32_t count);

/* Appends the first `rows` rows of `block->words`, and spoils them. */
void cl_write_block(cl_arena *arena, cl_bytes *out, cl_packer *packer, const cl_block *block, uint32_t rows);

/* Consumes a block of `rows` rows, and leaves it in `block->words`. */
void cl_read_block(cl_source *source, cl_unpacker *unpacker, const cl_block *block, uint32_t rows);

/* A block on its own. These return the columns "bytes" and "heights". */
const cl_column *CL_EXPORT(cl_pack_heights)(cl_call *call, const float *heights, uint32_t columns,
                                            uint32_t rows);
const cl_column *CL_EXPORT(cl_unpack_heights)(cl_call *call, const uint8_t *bytes, uint32_t length,
                                              uint32_t columns, uint32_t rows);

#endif
