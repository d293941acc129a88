/* Each height is predicted from the three before it (Ibarria, Lindstrom, Rossignac and Szymczak, "Out-of-core
 * compression and decompression of large n-dimensional scalar fields", 2003), in whole numbers that wrap, so
 * nothing is rounded. What is left is mostly small, and is split by byte to keep the noise apart. */
#include "snapshot/heights.h"

#include "base/lanes.h"

#include <math.h>
#include <string.h>

enum { PLANES = 4, LANES = 16 };
/* A unit is counted in 256ths of a centimetre. One finer than this is only the spacing of large floats. */
enum { FINEST_UNIT = 32, UNIT_PROBES = 32 };
static const float UNITS_PER_CENTIMETRE = 256;
/* Up to here a float holds every whole number. */
static const float LARGEST_MULTIPLE = 0x1p24f;

typedef uint32_t four_words __attribute__((vector_size(16), aligned(4), may_alias));
typedef uint8_t sixteen_bytes __attribute__((vector_size(16), aligned(1), may_alias));

typedef union {
    uint32_t bits;
    float height;
} word;

/* A plane has a byte for each height, then one of the unit. In memory it is padded for whole vectors. */
static uint32_t plane_room(uint32_t count) { return (count / LANES + 1) * LANES; }

cl_block cl_block_in(cl_arena *arena, uint32_t columns, uint32_t most_rows) {
    uint32_t room = plane_room(columns * most_rows);
    return (cl_block){columns, CL_NEW_ZEROED(arena, uint32_t, columns + 1 + room) + columns + 1,
                      cl_alloc(arena, room, PLANES)};
}

uint32_t cl_block_bound(uint32_t count) { return PLANES * cl_frame_bound(count + 1); }

static inline int32_t multiple_of(uint32_t bits, float per_unit) {
    float multiple = rintf((word){bits}.height * per_unit);
    return (int32_t)(fabsf(multiple) <= LARGEST_MULTIPLE ? multiple : 0);
}

static inline uint32_t bits_of(uint32_t multiple, uint32_t unit) {
    return (word){.height = (float)(int32_t)(multiple * unit) / UNITS_PER_CENTIMETRE}.bits;
}

/* The greatest unit that divides both `unit` and a height, or 1 if there is none. */
static uint32_t shared_unit(uint32_t unit, uint32_t bits) {
    float scaled = fabsf((word){bits}.height) * UNITS_PER_CENTIMETRE;
    if (!(scaled < 0x1p31f) || scaled != rintf(scaled)) return 1;
    for (uint32_t other = (uint32_t)scaled; other;) {
        uint32_t rest = unit % other;
        unit = other;
        other = rest;
    }
    return unit;
}

/* The index of the first height that would not come back bit for bit, or else `count`. */
static uint32_t first_misfit(const uint32_t *words, uint32_t count, uint32_t unit) {
    float per_unit = UNITS_PER_CENTIMETRE / (float)unit;
    uint32_t differences = 0, i = 0;
    for (uint32_t j = 0; j < count; j++)
        differences |= bits_of(multiple_of(words[j], per_unit), unit) ^ words[j];
    if (!differences) return count;
    while (bits_of(multiple_of(words[i], per_unit), unit) == words[i]) i++;
    return i;
}

/* A step of which every height is a multiple, as in a survey to the nearest metre; or else 0. */
static uint32_t common_unit(const uint32_t *words, uint32_t count) {
    uint32_t unit = 0;
    for (uint32_t i = 0; i < count; i += count / UNIT_PROBES + 1) unit = shared_unit(unit, words[i]);
    if (!unit) unit = (uint32_t)UNITS_PER_CENTIMETRE;
    for (uint32_t tried = 0; unit >= FINEST_UNIT && unit != tried;) {
        uint32_t misfit = first_misfit(words, count, unit);
        if (misfit == count) return unit;
        tried = unit;
        unit = shared_unit(unit, words[misfit]);
    }
    return 0;
}

static inline sixteen_bytes residuals_at(const uint32_t *here, const uint32_t *south) {
    four_words residual = *(const four_words *)here - *(const four_words *)(here - 1) -
                          *(const four_words *)south + *(const four_words *)(south - 1);
    return (sixteen_bytes)(residual << 1 ^ (four_words)((cl_four)residual >> 31));
}

#define FIRST_BYTES(a, b)                                                                                    \
    __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23)
#define LAST_BYTES(a, b)                                                                                     \
    __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31)

/* Interleaving is the one shuffle that every processor does in a step. Four rounds of it transpose. */
static inline void interleave(sixteen_bytes v[PLANES]) {
    sixteen_bytes a = v[0], b = v[1], c = v[2], d = v[3];
    v[0] = FIRST_BYTES(a, c), v[1] = LAST_BYTES(a, c), v[2] = FIRST_BYTES(b, d), v[3] = LAST_BYTES(b, d);
}

static void split_into_planes(const cl_block *block, uint32_t room) {
    const uint32_t *words = block->words, *south = words - block->columns;
    uint8_t *planes = block->planes;
    for (uint32_t i = 0; i < room; i += LANES) {
        sixteen_bytes v[PLANES];
        for (uint32_t j = 0; j < PLANES; j++) v[j] = residuals_at(words + i + 4 * j, south + i + 4 * j);
        for (uint32_t round = 0; round < 4; round++) interleave(v);
        for (uint32_t j = 0; j < PLANES; j++) *(sixteen_bytes *)(planes + j * room + i) = v[j];
    }
}

/* Two more rounds of interleaving undo the four above. */
static void join_planes(const cl_block *block, uint32_t room) {
    uint32_t *words = block->words;
    const uint8_t *planes = block->planes;
    for (uint32_t i = 0; i < room; i += LANES) {
        sixteen_bytes v[PLANES];
        for (uint32_t j = 0; j < PLANES; j++) v[j] = *(const sixteen_bytes *)(planes + j * room + i);
        for (uint32_t round = 0; round < 2; round++) interleave(v);
        for (uint32_t j = 0; j < PLANES; j++)
            *(four_words *)(words + i + 4 * j) = (four_words)v[j] >> 1 ^ -((four_words)v[j] & 1);
    }
}

void cl_write_block(cl_arena *arena, cl_bytes *out, cl_packer *packer, const cl_block *block, uint32_t rows) {
    uint32_t *words = block->words, count = block->columns * rows, room = plane_room(count);
    uint32_t unit = common_unit(words, count);
    if (unit)
        for (uint32_t i = 0; i < count; i++)
            words[i] = multiple_of(words[i], UNITS_PER_CENTIMETRE / (float)unit);
    split_into_planes(block, room);
    for (uint32_t j = 0; j < PLANES; j++) {
        block->planes[j * room + count] = unit >> 8 * j;
        cl_write_frame(arena, out, packer, block->planes + j * room, count + 1);
    }
}

void cl_read_block(cl_source *source, cl_unpacker *unpacker, const cl_block *block, uint32_t rows) {
    uint32_t *words = block->words, count = block->columns * rows, room = plane_room(count), unit = 0;
    for (uint32_t j = 0; j < PLANES; j++) {
        cl_read_frame(source, unpacker, block->planes + j * room, count + 1);
        unit |= (uint32_t)block->planes[j * room + count] << 8 * j;
    }
    join_planes(block, room);
    const uint32_t *south = words - block->columns;
    for (uint32_t i = 0, rise = 0; i < count; i++) {
        rise += words[i];
        words[i] = south[i] + rise;
    }
    if (unit)
        for (uint32_t i = 0; i < count; i++) words[i] = bits_of(words[i], unit);
}

const cl_column *cl_pack_heights(cl_call *call, const float *heights, uint32_t columns, uint32_t rows) {
    cl_block block = cl_block_in(&call->scratch, columns, rows);
    memcpy(block.words, heights, sizeof *heights * columns * rows);
    cl_bytes out = {0};
    cl_write_block(&call->result, &out, cl_packer_for(&call->scratch, CL_RESIDUALS), &block, rows);
    cl_column table[] = {CL_COLUMN("bytes", CL_U8, out)};
    return CL_TABLE(call, table);
}

const cl_column *cl_unpack_heights(cl_call *call, const uint8_t *bytes, uint32_t length, uint32_t columns,
                                   uint32_t rows) {
    cl_block block = cl_block_in(&call->result, columns, rows);
    cl_read_block(&(cl_source){bytes, length}, cl_unpacker_in(&call->scratch), &block, rows);
    cl_column table[] = {{"heights", CL_F32, block.words, columns * rows}};
    return CL_TABLE(call, table);
}
