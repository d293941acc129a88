/* Octaves of gradient noise (Perlin, "Improving Noise", 2002), added up a row at a time. */
#include "base/hash.h"
#include "terrain/lanes.h"
#include "terrain/terrain.h"

enum { MOST_OCTAVES = 12 };
/* Not 2, so that the lattices of the octaves never line up. */
static const double OCTAVE_SHRINK = 1.93;
static const float OCTAVE_GAIN = 0.42f;
static const double FINEST_OCTAVE_CELLS = 4;
/* The slope of the lowest ground as a share of the average, which leaves valley floors to build on. */
static const float VALLEY_SLOPE = 0.3f;

/* Where a column falls between two lattice lines. */
typedef struct {
    uint32_t line;
    float past, blend;
} lattice_step;

typedef struct {
    uint64_t key;
    double wavelength, north_shift;
    float amplitude;
    lattice_step *steps; /* for each column */
    uint32_t line_count, lattice_row;
    cl_point *south, *north; /* the gradients on each side of `lattice_row` */
} octave;

static lattice_step step_at(double position) {
    uint32_t line = (uint32_t)position;
    float t = (float)(position - line);
    return (lattice_step){line, t, t * t * t * (t * (t * 6 - 15) + 10)};
}

static octave octave_of(cl_arena *arena, uint64_t key, double wavelength, float amplitude, uint32_t columns) {
    lattice_step *steps = CL_NEW(arena, lattice_step, columns);
    double east_shift = cl_hash_unit(cl_hash(key, 1));
    for (uint32_t i = 0; i < columns; i++) steps[i] = step_at(i / wavelength + east_shift);
    uint32_t line_count = (uint32_t)(columns / wavelength) + 4;
    cl_point *gradients = CL_NEW(arena, cl_point, 2 * line_count);
    return (octave){cl_hash(key, 2), wavelength, cl_hash_unit(key),     amplitude, steps, line_count,
                    UINT32_MAX,      gradients,  gradients + line_count};
}

static void fill_gradients(cl_point *gradients, const octave *layer, uint32_t lattice_row) {
    for (uint32_t i = 0; i < layer->line_count; i++) {
        uint64_t hash = cl_hash(layer->key, (uint64_t)lattice_row << 32 | i);
        gradients[i] = (cl_point){cl_hash_unit(hash) - 0.5, cl_hash_unit(hash << 32) - 0.5};
    }
}

/* `lines` has room for the height and eastward rise at which the row crosses each lattice line. */
static void add_octave(float *heights, uint32_t columns, uint32_t row, octave *layer, float (*lines)[2]) {
    lattice_step up = step_at(row / layer->wavelength + layer->north_shift);
    if (up.line != layer->lattice_row) {
        layer->lattice_row = up.line;
        fill_gradients(layer->south, layer, up.line);
        fill_gradients(layer->north, layer, up.line + 1);
    }
    for (uint32_t i = 0; i < layer->line_count; i++) {
        cl_point south = {layer->south[i].z * up.past, layer->south[i].x};
        cl_point north = {layer->north[i].z * (up.past - 1), layer->north[i].x};
        cl_point crossing = cl_scale(cl_lerp(south, north, up.blend), layer->amplitude);
        lines[i][0] = (float)crossing.x;
        lines[i][1] = (float)crossing.z;
    }
    for (uint32_t i = 0; i < columns; i++) {
        lattice_step step = layer->steps[i];
        float west = lines[step.line][0] + lines[step.line][1] * step.past;
        float east = lines[step.line + 1][0] + lines[step.line + 1][1] * (step.past - 1);
        heights[i] += west + (east - west) * step.blend;
    }
}

static void shape_to_relief(float *heights, uint32_t count, float relief) {
    cl_height_range range = cl_range_of(heights, count);
    float span = range.high > range.low ? range.high - range.low : 1;
    for (uint32_t i = 0; i < count; i++) {
        float t = (heights[i] - range.low) / span;
        heights[i] = relief * t * (t + VALLEY_SLOPE * (1 - t));
    }
}

const cl_column *cl_generate_terrain(cl_call *call, uint32_t columns, uint32_t rows, double seed,
                                     double relief, double hill_cells) {
    octave layers[MOST_OCTAVES];
    uint32_t count = 0;
    double wavelength = hill_cells;
    float amplitude = 1;
    do {
        uint64_t key = cl_hash(cl_hash_double(0, seed), count);
        layers[count++] = octave_of(&call->scratch, key, wavelength, amplitude, columns);
        wavelength /= OCTAVE_SHRINK;
        amplitude *= OCTAVE_GAIN;
    } while (count < MOST_OCTAVES && wavelength >= FINEST_OCTAVE_CELLS);

    float(*lines)[2] = cl_alloc(&call->scratch, layers[count - 1].line_count, sizeof *lines);
    float *heights = CL_NEW_ZEROED(&call->result, float, columns *rows);
    for (uint32_t row = 0; row < rows; row++)
        for (uint32_t i = 0; i < count; i++)
            add_octave(heights + row * columns, columns, row, layers + i, lines);
    shape_to_relief(heights, columns * rows, (float)relief);
    cl_column table[] = {{"heights", CL_F32, heights, columns * rows}};
    return CL_TABLE(call, table);
}
