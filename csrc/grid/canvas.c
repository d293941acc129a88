#include "grid/canvas.h"

#include <string.h>

typedef uint8_t cell_vector __attribute__((vector_size(16), aligned(1), may_alias));
typedef uint64_t word_vector __attribute__((vector_size(16)));
enum { LANES = sizeof(cell_vector), STRETCH = CL_CANVAS_OVERRUN };

static const cell_vector LANE_INDEX = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

void cl_pave(const cl_canvas *canvas, int32_t width, int32_t depth) {
    cl_cell_rect bounds = canvas->bounds;
    uint8_t *row = canvas->cells;
    memset(row, CL_CELL_ROAD, (size_t)bounds.width * bounds.depth + CL_CANVAS_OVERRUN);
    if (bounds.z < 0) memset(row, CL_CELL_LOT, bounds.width);
    for (int32_t z = 0; z < bounds.depth; z++, row += bounds.width) {
        if (bounds.x < 0) row[0] = CL_CELL_LOT;
        if (bounds.x + bounds.width > width) row[bounds.width - 1] = CL_CELL_LOT;
    }
    if (bounds.z + bounds.depth > depth) memset(row - bounds.width, CL_CELL_LOT, bounds.width);
}

/* All ones in the lanes before `count`. */
static inline cell_vector first_lanes(int32_t count) {
    return (cell_vector)(LANE_INDEX < (uint8_t)cl_greater(0, cl_lesser(count, LANES)));
}

void cl_paint_block(const cl_canvas *canvas, cl_cell_rect block, cl_cell_rect yard) {
    cl_cell_rect bounds = canvas->bounds, seen = cl_rect_overlap(block, bounds);
    for (int32_t x = seen.x; x < seen.x + seen.width; x += LANES) {
        cell_vector outside = ~first_lanes(seen.x + seen.width - x);
        cell_vector grass =
            first_lanes(yard.x + yard.width - x) & ~first_lanes(yard.x - x) & ~outside & CL_CELL_YARD;
        uint8_t *cells = canvas->cells + (seen.z - bounds.z) * bounds.width + (x - bounds.x);
        for (int32_t z = seen.z; z < seen.z + seen.depth; z++, cells += bounds.width) {
            uint8_t in_yard = -((uint32_t)(z - yard.z) < (uint32_t)yard.depth);
            *(cell_vector *)cells = (*(cell_vector *)cells & outside) | (grass & in_yard);
        }
    }
}

static inline cell_vector roads_at(const uint8_t *cells) {
    return *(const cell_vector *)cells & CL_CELL_ROAD;
}

/* Gathers the lanes, each 0 or 1, into 16 bits. */
static inline uint64_t lane_bits(cell_vector lanes) {
    const uint64_t gather = 0x0102040810204080u;
    word_vector words = (word_vector)lanes;
    return (words[0] * gather) >> 56 | (words[1] * gather) >> 56 << 8;
}

/* Copies up to STRETCH cells of a row and finds their masks. Returns a bit for each that is road. */
static inline uint64_t read_stretch(const uint8_t *cells, int32_t count, int32_t stride, uint8_t *copy,
                                    uint8_t *masks) {
    uint64_t roads = 0;
    for (int32_t i = 0; i < count; i += LANES) {
        const uint8_t *at = cells + i;
        *(cell_vector *)(copy + i) = *(const cell_vector *)at;
        *(word_vector *)(masks + i) =
            (word_vector)roads_at(at + stride) * CL_NORTH | (word_vector)roads_at(at + 1) * CL_EAST |
            (word_vector)roads_at(at - stride) * CL_SOUTH | (word_vector)roads_at(at - 1) * CL_WEST;
        roads |= lane_bits(roads_at(at)) << i;
    }
    return roads & (UINT64_MAX >> (STRETCH - count));
}

void cl_read_canvas(const cl_canvas *canvas, const cl_grid_columns *out) {
    cl_cell_rect bounds = canvas->bounds;
    int32_t width = bounds.width - 2, *road_x = out->road_x, *road_z = out->road_z;
    uint8_t *road_mask = out->road_mask;
    _Alignas(word_vector) uint8_t masks[STRETCH];
    for (int32_t z = 0; z < bounds.depth - 2; z++)
        for (int32_t x = 0; x < width; x += STRETCH) {
            uint64_t roads =
                read_stretch(canvas->cells + (z + 1) * bounds.width + x + 1, cl_lesser(width - x, STRETCH),
                             bounds.width, out->cells + z * width + x, masks);
            for (; roads; roads &= roads - 1) {
                int i = __builtin_ctzll(roads);
                *road_x++ = bounds.x + 1 + x + i;
                *road_z++ = bounds.z + 1 + z;
                *road_mask++ = masks[i];
            }
        }
}
