#include "raster/raster.h"

#include "geometry/point.h"

/* Beyond any height in any unit: the largest floats and integers stand for "no data". */
#define LARGEST_VALUE 1e9f
/* Smoothing passes at each level of detail while filling. */
#define FILL_SWEEPS 12

cl_raster *cl_raster_from(cl_call *call, float *values, uint32_t columns, uint32_t rows) {
    cl_raster *raster = CL_NEW(&call->result, cl_raster, 1);
    raster->values = values;
    raster->columns = columns;
    raster->rows = rows;
    return raster;
}

static size_t size_of(const cl_raster *raster) { return (size_t)raster->columns * raster->rows; }

static bool is_customary_void(float value) {
    if (value > -9999) return value > LARGEST_VALUE;
    return value == -9999 || value == -32767 || value == -32768 || value == -99999 || value == -999999 ||
           !(value > -LARGEST_VALUE);
}

const cl_column *cl_raster_scale(cl_call *call, cl_raster *raster, float no_data, float scale, float offset) {
    uint32_t voids = 0;
    float low = INFINITY, high = -INFINITY;
    for (float *value = raster->values, *end = value + size_of(raster); value < end; value++) {
        if (*value == no_data || is_customary_void(*value)) {
            *value = NAN;
            voids++;
            continue;
        }
        *value = *value * scale + offset;
        if (*value < low) low = *value;
        if (*value > high) high = *value;
    }
    double *summary = CL_NEW(&call->result, double, 3);
    summary[0] = voids;
    summary[1] = low;
    summary[2] = high;
    cl_column columns[] = {{"summary", CL_F64, summary, 3}};
    return CL_TABLE(call, columns);
}

static inline float sample(const cl_raster *raster, double column, double row) {
    column = cl_clamp(column, 0, raster->columns - 1);
    row = cl_clamp(row, 0, raster->rows - 1);
    uint32_t left = (uint32_t)column, top = (uint32_t)row;
    size_t right = left + 1 < raster->columns, below = top + 1 < raster->rows ? raster->columns : 0;
    const float *at = raster->values + (size_t)top * raster->columns + left;
    float across = (float)(column - left), down = (float)(row - top);
    float upper = at[0] + (at[right] - at[0]) * across;
    float lower = at[below] + (at[below + right] - at[below]) * across;
    return upper + (lower - upper) * down;
}

/* Half the size, each cell the mean of the numbers among the four that it stands for. */
static cl_raster halved(cl_arena *arena, const cl_raster *fine) {
    cl_raster coarse = {NULL, (fine->columns + 1) / 2, (fine->rows + 1) / 2};
    float *next = coarse.values = CL_NEW(arena, float, size_of(&coarse));
    for (uint32_t row = 0; row < fine->rows; row += 2)
        for (uint32_t column = 0; column < fine->columns; column += 2) {
            float sum = 0, count = 0;
            for (uint32_t r = row; r < row + 2 && r < fine->rows; r++)
                for (uint32_t c = column; c < column + 2 && c < fine->columns; c++) {
                    float value = fine->values[(size_t)r * fine->columns + c];
                    if (isnan(value)) continue;
                    sum += value;
                    count++;
                }
            *next++ = count > 0 ? sum / count : NAN;
        }
    return coarse;
}

typedef struct {
    uint32_t column, row;
} cell;

/* Moves each cell to the mean of its four neighbours. */
static void relax(cl_raster *raster, const cell *cells, size_t count) {
    ptrdiff_t stride = (ptrdiff_t)raster->columns;
    for (const cell *c = cells; c < cells + count; c++) {
        float *at = raster->values + (size_t)c->row * raster->columns + c->column;
        float beside = at[c->column > 0 ? -1 : 0] + at[c->column + 1 < raster->columns];
        *at = (beside + at[c->row > 0 ? -stride : 0] + at[c->row + 1 < raster->rows ? stride : 0]) / 4;
    }
}

/* Laplace's equation by cascadic multigrid: fill a coarser copy, take its values, and smooth them. */
static void fill_smoothly(cl_arena *scratch, cl_raster *raster) {
    size_t count = 0;
    for (size_t i = 0; i < size_of(raster); i++) count += isnan(raster->values[i]) != 0;
    if (!count || count == size_of(raster)) return;

    cl_arena mark = *scratch;
    cl_raster coarse = halved(scratch, raster);
    fill_smoothly(scratch, &coarse);
    cell *voids = CL_NEW(scratch, cell, count), *next = voids;
    float *value = raster->values;
    for (uint32_t row = 0; row < raster->rows; row++)
        for (uint32_t column = 0; column < raster->columns; column++, value++)
            if (isnan(*value)) {
                *value = sample(&coarse, column / 2.0 - 0.25, row / 2.0 - 0.25);
                *next++ = (cell){column, row};
            }
    for (int sweep = 0; sweep < FILL_SWEEPS; sweep++) relax(raster, voids, count);
    cl_rewind(scratch, mark);
}

void cl_raster_fill(cl_call *call, cl_raster *raster, float height) {
    if (isnan(height)) fill_smoothly(&call->scratch, raster);
    else
        for (size_t i = 0; i < size_of(raster); i++)
            if (isnan(raster->values[i])) raster->values[i] = height;
}

const cl_column *cl_raster_resample(cl_call *call, const cl_raster *raster, const double *lattice,
                                    uint32_t step, uint32_t columns, uint32_t rows) {
    const cl_raster source = *raster;
    size_t stride = (columns - 1) / step + 2;
    float *heights = CL_NEW(&call->result, float, (size_t)columns *rows), *next = heights;
    for (uint32_t row = 0; row < rows; row++) {
        const cl_point *node = (const cl_point *)lattice + row / step * stride;
        double up = (double)(row % step) / step;
        for (uint32_t column = 0; column < columns; node++) {
            cl_point from = cl_lerp(node[0], node[stride], up), to = cl_lerp(node[1], node[stride + 1], up);
            cl_point pace = cl_scale(cl_sub(to, from), 1.0 / step);
            for (uint32_t i = 0; i < step && column < columns; i++, column++)
                *next++ = sample(&source, from.x + pace.x * i, from.z + pace.z * i);
        }
    }
    cl_column table[] = {{"heights", CL_F32, heights, columns * rows}};
    return CL_TABLE(call, table);
}
