/* The entry point: shares out the workspace and runs the stages. */
#include "grid/canvas.h"
#include "grid/split.h"

/* Plans and paints the blocks that reach the canvas, keeps those that the window returns, and counts. */
static cl_grid_counts survey(const cl_grid_options *options, const cl_canvas *canvas, cl_grid_block *blocks) {
    cl_cell_rect window = options->window;
    cl_grid_counts counts = {.roads = window.width * window.depth};
    uint64_t seed = cl_hash_double(0, options->seed);
    uint32_t found = cl_split_grid(options, canvas->bounds, blocks);
    cl_pave(canvas, options->width, options->depth);
    for (uint32_t i = 0; i < found; i++) {
        cl_grid_block block = cl_plan_block(blocks[i].rect, options, seed);
        cl_cell_rect rect = block.rect, seen = cl_rect_overlap(rect, window), yard = cl_block_yard(&block);
        cl_paint_block(canvas, rect, yard);
        counts.roads -= seen.width * seen.depth;
        if (!seen.width || !seen.depth || (options->owned && (rect.x < window.x || rect.z < window.z)))
            continue;
        counts.lots += cl_block_lot_count(&block);
        counts.yards += yard.width * yard.depth > 0;
        blocks[counts.blocks++] = block;
    }
    return counts;
}

static uint64_t column_bytes(cl_grid_counts counts, uint64_t cells) {
    const uint64_t point = 2 * sizeof(int32_t), rect = point + 2 * sizeof(uint16_t), block = sizeof(int32_t);
    return counts.roads * (point + 1) + counts.blocks * rect + counts.lots * (rect + block + 2) +
           counts.yards * (rect + block) + cells;
}

static cl_grid_columns place_columns(void *next, cl_grid_counts counts) {
    cl_grid_columns out;
#define PLACE(column, count) (out.column = next, next = out.column + (count))
    PLACE(road_x, counts.roads), PLACE(road_z, counts.roads);
    PLACE(block_x, counts.blocks), PLACE(block_z, counts.blocks);
    PLACE(lot_x, counts.lots), PLACE(lot_z, counts.lots), PLACE(lot_block, counts.lots);
    PLACE(yard_x, counts.yards), PLACE(yard_z, counts.yards), PLACE(yard_block, counts.yards);
    PLACE(block_width, counts.blocks), PLACE(block_depth, counts.blocks);
    PLACE(lot_width, counts.lots), PLACE(lot_depth, counts.lots);
    PLACE(yard_width, counts.yards), PLACE(yard_depth, counts.yards);
    PLACE(road_mask, counts.roads), PLACE(lot_front, counts.lots), PLACE(lot_side, counts.lots);
#undef PLACE
    out.cells = next;
    return out;
}

double CL_EXPORT(cityLayout)(cl_grid_job *job, size_t capacity) {
    const cl_grid_options *options = &job->options;
    cl_cell_rect window = options->window;
    cl_canvas canvas = {{window.x - 1, window.z - 1, window.width + 2, window.depth + 2},
                        (uint8_t *)(job + 1)};
    uint64_t canvas_bytes =
        ((uint64_t)canvas.bounds.width * canvas.bounds.depth + CL_CANVAS_OVERRUN + 7) & ~7ull;
    uint64_t scratch = sizeof *job + canvas_bytes + cl_most_blocks(options) * sizeof(cl_grid_block);
    job->counts = (cl_grid_counts){0};
    job->start = job->end = 0;
    if (!window.width || !window.depth) return sizeof *job;
    if (scratch > capacity) return (double)scratch;

    cl_grid_block *blocks = (cl_grid_block *)(canvas.cells + canvas_bytes);
    job->counts = survey(options, &canvas, blocks);

    uint64_t start = sizeof *job + canvas_bytes + (uint64_t)job->counts.blocks * sizeof *blocks;
    uint64_t end = start + column_bytes(job->counts, (uint64_t)window.width * window.depth);
    uint64_t needed = end + CL_CANVAS_OVERRUN;
    if (needed > capacity) return (double)needed;

    cl_grid_columns out = place_columns((uint8_t *)job + start, job->counts);
    cl_write_blocks(blocks, job->counts.blocks, options->lot_width, &out);
    cl_read_canvas(&canvas, &out);
    job->start = start;
    job->end = end;
    return (double)needed;
}
