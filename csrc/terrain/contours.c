/* One pass over the heights finds where lines of every level may start; then each line is followed from cell
 * to cell. So the time is that of the samples plus the output, however many levels there are. */
#include "terrain/contours.h"

#include "terrain/lanes.h"

enum { MOST_LEVELS = 1 << 20, MOST_POINTS = 1 << 25 };
static const char TOO_MANY[] = "the contours would have over 33 million points or a million levels; choose a "
                               "wider interval or smaller bounds";

/* Counter-clockwise, so adding 1 turns left. */
enum { EAST, NORTH, WEST, SOUTH, HEADINGS };
static const int32_t EASTWARD[HEADINGS] = {1, 0, -1, 0}, NORTHWARD[HEADINGS] = {0, 1, 0, -1};

/* A line passing between two samples: `sample` is the higher one, on its left. */
typedef struct {
    uint32_t sample : 30, heading : 2;
} crossing;

/* The same for all of the levels from `low` up to `high`. */
typedef struct {
    crossing at;
    uint32_t low, high;
} crossing_run;

typedef struct {
    cl_call *call;
    const cl_terrain *terrain;
    double interval, first_multiple, label_spacing;
    uint32_t level_count;
    float *thresholds; /* the least height that reaches each level: all reach the first, and none the last */
    CL_ARRAY(crossing_run) runs;
    uint32_t start_count;
    uint8_t *passed; /* a bit for each northward crossing that a line of the current level has made */
    CL_ARRAY(cl_contour) lines;
    cl_points points;
    cl_labels labels;
} tracer;

static double elevation_of(const tracer *t, uint32_t level) {
    return (t->first_multiple + level) * t->interval;
}

static void choose_levels(tracer *t) {
    cl_height_range range = cl_range_of(t->terrain->heights, t->terrain->columns * t->terrain->rows);
    t->first_multiple = floor(range.low / t->interval) - 1;
    double count = floor(range.high / t->interval) + 3 - t->first_multiple;
    if (count > MOST_LEVELS) cl_fail(TOO_MANY);
    t->level_count = (uint32_t)count;
    t->thresholds = CL_NEW(&t->call->scratch, float, t->level_count);
    for (uint32_t i = 0; i < t->level_count; i++) {
        float rounded = (float)elevation_of(t, i);
        t->thresholds[i] = rounded < elevation_of(t, i) ? nextafterf(rounded, INFINITY) : rounded;
    }
}

/* The lowest level that `height` does not reach, looked for from the level `near`. */
static inline uint32_t level_above(const tracer *t, float height, uint32_t near) {
    while (height >= t->thresholds[near]) near++;
    while (height < t->thresholds[near - 1]) near--;
    return near;
}

/* Notes the crossings along one row or column where the line would have the heading given. `left_first` says
 * whether that puts the earlier of two samples on its left. */
static void find_starts(tracer *t, const float *heights, uint32_t count, uint32_t first, uint32_t stride,
                        uint32_t heading, bool left_first) {
    uint32_t level = level_above(t, heights[0], (uint32_t)(heights[0] / t->interval - t->first_multiple) + 1);
    for (uint32_t i = 0;;) {
        i = cl_first_outside(heights, i + 1, count, t->thresholds[level - 1], t->thresholds[level]);
        if (i == count) return;
        uint32_t next = level_above(t, heights[i], level);
        if ((next < level) == left_first) {
            crossing_run run = {{first + (i - left_first) * stride, heading},
                                left_first ? next : level,
                                left_first ? level : next};
            t->start_count += run.high - run.low;
            if (t->start_count > MOST_POINTS) cl_fail(TOO_MANY);
            CL_PUSH(&t->call->scratch, t->runs, run);
        }
        level = next;
    }
}

/* Lines enter over the four edges, and each closed one heads north somewhere. The edges come first, so that
 * an open line is followed from its start. */
static void find_all_starts(tracer *t) {
    uint32_t columns = t->terrain->columns, rows = t->terrain->rows, top = (rows - 1) * columns;
    const float *heights = t->terrain->heights;
    float *edge = CL_NEW(&t->call->scratch, float, rows);
    for (uint32_t row = 0; row < rows; row++) edge[row] = heights[row * columns];
    find_starts(t, edge, rows, 0, columns, EAST, false);
    for (uint32_t row = 0; row < rows; row++) edge[row] = heights[row * columns + columns - 1];
    find_starts(t, edge, rows, columns - 1, columns, WEST, true);
    find_starts(t, heights + top, columns, top, 1, SOUTH, false);
    for (uint32_t first = 0; first <= top; first += columns)
        find_starts(t, heights + first, columns, first, 1, NORTH, true);
}

/* Sorts the starts by level, keeping their order. `ends` receives where each level's starts end. */
static crossing *sort_starts(tracer *t, uint32_t *ends) {
    for (uint32_t i = 0; i < t->runs.count; i++)
        for (uint32_t level = t->runs.items[i].low; level < t->runs.items[i].high; level++) ends[level + 1]++;
    for (uint32_t level = 1; level < t->level_count; level++) ends[level] += ends[level - 1];
    crossing *starts = CL_NEW(&t->call->scratch, crossing, t->start_count);
    for (uint32_t i = 0; i < t->runs.count; i++)
        for (uint32_t level = t->runs.items[i].low; level < t->runs.items[i].high; level++)
            starts[ends[level]++] = t->runs.items[i].at;
    return starts;
}

/* Appends a line's points, and returns whether it came back to its start. `left` and `right` are the heights
 * above the level on each side. In each cell the line turns right if the ground ahead on that side is high
 * and joined to `here`, goes on if only the left is high, and else turns left. */
static bool follow(tracer *t, crossing start, double elevation) {
    const cl_terrain terrain = *t->terrain;
    const int32_t steps[HEADINGS] = {1, (int32_t)terrain.columns, -1, -(int32_t)terrain.columns};
    const float *here = terrain.heights + start.sample, *first = here;
    uint32_t heading = start.heading, column = start.sample % terrain.columns,
             row = start.sample / terrain.columns;
    double left = *here - elevation, right = here[steps[(heading + 3) % HEADINGS]] - elevation;
    cl_point last = {NAN, NAN};
    do {
        uint32_t aside = (heading + 3) % HEADINGS, sample = (uint32_t)(here - terrain.heights);
        t->passed[sample / 8] |= (heading == NORTH) << sample % 8;
        double share = left / (left - right);
        cl_point cells = {terrain.first_column + column, terrain.first_row + row};
        cells = cl_advance(cells, (cl_point){EASTWARD[aside], NORTHWARD[aside]}, share);
        cl_point p = cl_advance(terrain.origin, cells, terrain.cell_size);
        if (!cl_same(p, last)) CL_PUSH(&t->call->result, t->points, last = p);
        if (column + EASTWARD[heading] >= terrain.columns || row + NORTHWARD[heading] >= terrain.rows)
            return false;

        const float *ahead = here + steps[heading];
        double ahead_left = *ahead - elevation, ahead_right = ahead[steps[aside]] - elevation;
        if (ahead_right >= 0 && (ahead_left >= 0 || left * ahead_right >= right * ahead_left)) {
            column += EASTWARD[heading] + EASTWARD[aside], row += NORTHWARD[heading] + NORTHWARD[aside];
            here = ahead + steps[aside], left = ahead_right, heading = aside;
        } else if (ahead_left >= 0) {
            column += EASTWARD[heading], row += NORTHWARD[heading];
            here = ahead, left = ahead_left, right = ahead_right;
        } else {
            right = ahead_left, heading = (heading + 1) % HEADINGS;
        }
    } while (here != first || heading != start.heading);
    return true;
}

/* A summit that only touches the level leaves too few points, and no line. */
static void add_line(tracer *t, crossing start, double elevation) {
    uint32_t first = t->points.count;
    bool closed = follow(t, start, elevation);
    if (t->points.count > MOST_POINTS) cl_fail(TOO_MANY);
    if (closed && cl_same(t->points.items[first], CL_LAST(t->points))) t->points.count--;
    uint32_t count = t->points.count - first;
    if (count < 2u + closed) {
        t->points.count = first;
        return;
    }
    cl_place_labels(&t->call->result, &t->labels, t->points.items + first, count, t->label_spacing);
    CL_PUSH(&t->call->result, t->lines, (cl_contour){elevation, closed, t->points.count, t->labels.count});
}

const cl_column *cl_contours(cl_call *call, const cl_terrain *terrain, double interval,
                             double label_spacing) {
    tracer t = {.call = call, .terrain = terrain, .interval = interval, .label_spacing = label_spacing};
    choose_levels(&t);
    find_all_starts(&t);
    uint32_t *ends = CL_NEW_ZEROED(&call->scratch, uint32_t, t.level_count);
    const crossing *starts = sort_starts(&t, ends);
    t.passed = CL_NEW_ZEROED(&call->scratch, uint8_t, terrain->columns * terrain->rows / 8 + 1);
    /* On ground with no grain, a quarter of all crossings head north. */
    CL_RESERVE(&call->result, t.points, (uint32_t)cl_min(5.0 * t.start_count, MOST_POINTS));

    for (uint32_t level = 0, i = 0; level < t.level_count; level++)
        for (; i < ends[level]; i++) {
            uint8_t *passed = t.passed + starts[i].sample / 8;
            uint8_t bit = (starts[i].heading == NORTH) << starts[i].sample % 8;
            if (!(*passed & bit)) add_line(&t, starts[i], elevation_of(&t, level));
            *passed &= ~bit;
        }
    cl_column table[] = {CL_COLUMN("lines", CL_F64, t.lines), CL_COLUMN("points", CL_F64, t.points),
                         CL_COLUMN("labels", CL_F64, t.labels)};
    return CL_TABLE(call, table);
}
