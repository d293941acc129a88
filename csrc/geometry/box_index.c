#include "geometry/box_index.h"

enum { LANES = 4, BATCH = CL_MOST_PAIRS_AT_ONCE - LANES, FEW = 40, BITS = 30 };

/* The lanes of a coarse box, and the rows of a group. */
enum { WEST, SOUTH, EAST, NORTH, ITEM };

/* Pads the end of each band, and stops any scan. */
static const cl_four NO_BOX = {INT32_MAX, 0, -1, 0};

/* Adding 2^52 leaves the nearest whole number in the low bits, far sooner than wasm's checked conversion. */
static inline cl_four coarsen(cl_box box, cl_point origin, double scale) {
    cl_four low = (cl_four)(cl_lanes_of(cl_sub(box.low, origin)) * scale + 0x1p52),
            high = (cl_four)(cl_lanes_of(cl_sub(box.high, origin)) * scale + 0x1p52);
    return (cl_four){low[0], low[2], high[0], high[2]};
}

static uint32_t bits_to_hold(uint32_t value) { return value ? 32 - __builtin_clz(value) : 0; }

/* Makes the bands two to four typical boxes high. */
static void choose_bands(cl_box_index *index, const cl_box *boxes, uint32_t count) {
    cl_point girth = {0, 0};
    cl_box extent = CL_EMPTY_BOX;
    for (const cl_box *box = boxes; box < boxes + count; box++) {
        extent = (cl_box){cl_lowest(extent.low, box->low), cl_highest(extent.high, box->high)};
        girth = cl_add(girth, cl_sub(box->high, box->low));
    }
    cl_point size = cl_sub(extent.high, extent.low);
    double side = cl_max(cl_max(size.x, size.z), 1e-9);
    double band_height = count <= FEW ? side : cl_clamp((girth.x + girth.z) / count, side / 2 / count, side);
    index->extent = extent;
    index->scale = ((1 << BITS) - 1) / side;
    index->band_shift = bits_to_hold((int32_t)(band_height * index->scale));
    index->band_count = (coarsen(extent, extent.low, index->scale)[NORTH] >> index->band_shift) + 1;
}

/* One pass of a counting sort, with about as many buckets as boxes. */
static uint32_t *order_from_west(cl_arena *arena, cl_box_index *index, const cl_four *coarse,
                                 uint32_t count) {
    uint32_t bits = bits_to_hold(count / 2), shift = BITS - bits;
    uint32_t *starts = CL_NEW_ZEROED(arena, uint32_t, 1 << bits), *order = CL_NEW(arena, uint32_t, count);
    index->unsorted_bits = (1 << shift) - 1;
    for (uint32_t i = 0; i < count; i++) starts[coarse[i][WEST] >> shift]++;
    for (uint32_t bucket = 0, sum = 0; bucket < 1u << bits; bucket++) starts[bucket] = sum += starts[bucket];
    for (uint32_t i = count; i-- > 0;) order[--starts[coarse[i][WEST] >> shift]] = i;
    return order;
}

/* Lists the boxes band by band, each padded with `count` to whole groups, and sets the bands' starts. */
static uint32_t *deal_to_bands(cl_arena *arena, cl_box_index *index, const cl_four *coarse, uint32_t count) {
    const uint32_t *order = order_from_west(arena, index, coarse, count);
    uint32_t shift = index->band_shift, bands = index->band_count;
    uint32_t *starts = index->band_starts = CL_NEW(arena, uint32_t, bands + 1);
    uint32_t *ends = CL_NEW_ZEROED(arena, uint32_t, bands + 1), total = 0;
    for (uint32_t i = 0; i < count; i++) {
        ends[coarse[i][SOUTH] >> shift]++;
        ends[(coarse[i][NORTH] >> shift) + 1]--;
    }
    for (uint32_t band = 0, size = 0; band <= bands; band++) {
        size += ends[band];
        starts[band] = total;
        ends[band] = total * LANES;
        total += size / LANES + 1;
    }
    uint32_t *items = CL_NEW(arena, uint32_t, total * LANES);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t item = order[i], south = coarse[item][SOUTH] >> shift, north = coarse[item][NORTH] >> shift;
        items[ends[south]++] = item;
        /* Whether there is a second band is unpredictable, so it is always written, and perhaps not kept. */
        items[ends[north]] = item;
        ends[north] += north > south;
        for (uint32_t band = south + 1; band < north; band++) items[ends[band]++] = item;
    }
    for (uint32_t band = 0; band < bands; band++) {
        uint32_t *last = items + starts[band + 1] * LANES - LANES;
        cl_four is_used = (cl_four){0, 1, 2, 3} < (int32_t)(ends[band] % LANES);
        *(cl_four *)last = (*(cl_four *)last & is_used) | ((int32_t)count & ~is_used);
    }
    return items;
}

static inline cl_four_boxes transposed(cl_four a, cl_four b, cl_four c, cl_four d, cl_four items) {
    cl_four low_ac = cl_zip_low(a, c), low_bd = cl_zip_low(b, d), high_ac = cl_zip_high(a, c),
            high_bd = cl_zip_high(b, d);
    return (cl_four_boxes){cl_zip_low(low_ac, low_bd), cl_zip_high(low_ac, low_bd),
                           cl_zip_low(high_ac, high_bd), cl_zip_high(high_ac, high_bd), items};
}

static inline int32_t greater(int32_t a, int32_t b) { return a > b ? a : b; }

cl_box_index cl_index_boxes(cl_arena *arena, const cl_box *boxes, uint32_t count) {
    cl_box_index index = {.extent = CL_EMPTY_BOX};
    if (!count) return index;
    choose_bands(&index, boxes, count);
    cl_four *coarse = CL_NEW(arena, cl_four, count + 1);
    for (uint32_t i = 0; i < count; i++) coarse[i] = coarsen(boxes[i], index.extent.low, index.scale);
    coarse[count] = NO_BOX;

    const uint32_t *items = deal_to_bands(arena, &index, coarse, count);
    uint32_t group_count = index.band_starts[index.band_count];
    index.groups = CL_NEW(arena, cl_four_boxes, group_count);
    index.reach = CL_NEW(arena, int32_t, group_count);
    int32_t reach = 0;
    for (uint32_t i = 0; i < group_count; i++, items += LANES) {
        index.groups[i] = transposed(coarse[items[0]], coarse[items[1]], coarse[items[2]], coarse[items[3]],
                                     *(const cl_four *)items);
        cl_four east = index.groups[i].east;
        index.reach[i] = greater(reach, greater(greater(east[0], east[1]), greater(east[2], east[3])));
        reach = items[LANES - 1] == count ? 0 : index.reach[i];
    }
    return index;
}

/* A box that is sought in one band, in every lane. A meeting counts in the band where it begins, so one of
 * the two boxes must begin in this one: `least_south` sees to that. */
typedef struct {
    cl_four west, south, east, north, least_south;
    int32_t last_west; /* no later group can meet it */
} query;

static inline query query_for(const cl_box_index *index, int32_t west, int32_t south, int32_t east,
                              int32_t north, uint32_t band) {
    const cl_four zero = {0};
    cl_four band_south = zero + (int32_t)(band << index->band_shift);
    return (query){zero + west,
                   zero + south,
                   zero + east,
                   zero + north,
                   band_south & (band_south > south),
                   east | index->unsorted_bits};
}

static inline uint32_t meetings(const cl_four_boxes *group, const query *sought) {
    return 15 ^ cl_four_bits((group->west > sought->east) | (sought->west > group->east) |
                             (group->south > sought->north) | (sought->south > group->north) |
                             (sought->least_south > group->south));
}

void cl_visit_box_pairs(const cl_box_index *shared, cl_pair_visitor *visit, void *context) {
    const cl_box_index index = *shared;
    cl_pair pairs[BATCH + LANES], *end = pairs;
    for (uint32_t band = 0; band < index.band_count; band++)
        for (uint32_t at = index.band_starts[band] * LANES;; at++) {
            const cl_four_boxes *group = &index.groups[at / LANES];
            const int32_t *own = (const int32_t *)group + at % LANES;
            if (own[WEST * LANES] == NO_BOX[WEST]) break;
            query sought = query_for(&index, own[WEST * LANES], own[SOUTH * LANES], own[EAST * LANES],
                                     own[NORTH * LANES], band);
            cl_four item = (cl_four){0} + own[ITEM * LANES];
            for (uint32_t later = 14 << at % LANES;; later = 15, group++) {
                uint32_t hits = meetings(group, &sought) & later;
                cl_four others = cl_four_kept(group->item, hits);
                *(cl_four *)end = cl_zip_low(item, others);
                *(cl_four *)(end + 2) = cl_zip_high(item, others);
                end += __builtin_popcount(hits);
                if (end >= pairs + BATCH) {
                    visit(context, pairs, (uint32_t)(end - pairs));
                    end = pairs;
                }
                if (group->west[LANES - 1] > sought.last_west) break;
            }
        }
    visit(context, pairs, (uint32_t)(end - pairs));
}

static uint32_t first_reaching(const cl_box_index *index, uint32_t band, int32_t west) {
    uint32_t first = index->band_starts[band];
    for (uint32_t left = index->band_starts[band + 1] - first; left > 1; left -= left / 2)
        first += index->reach[first + left / 2 - 1] < west ? left / 2 : 0;
    return first;
}

void cl_find_boxes(const cl_box_index *index, cl_box box, cl_arena *arena, cl_indices *found) {
    found->count = 0;
    cl_box extent = index->extent;
    if (!index->band_count || !cl_boxes_meet(box, extent)) return;
    cl_four coarse = coarsen((cl_box){cl_highest(box.low, extent.low), cl_lowest(box.high, extent.high)},
                             extent.low, index->scale);
    for (int32_t band = coarse[SOUTH] >> index->band_shift; band <= coarse[NORTH] >> index->band_shift;
         band++) {
        query sought = query_for(index, coarse[WEST], coarse[SOUTH], coarse[EAST], coarse[NORTH], band);
        for (const cl_four_boxes *group = &index->groups[first_reaching(index, band, coarse[WEST])];;
             group++) {
            uint32_t hits = meetings(group, &sought);
            CL_RESERVE(arena, *found, LANES);
            *(cl_four *)(found->items + found->count) = cl_four_kept(group->item, hits);
            found->count += __builtin_popcount(hits);
            if (group->west[LANES - 1] > sought.last_west) break;
        }
    }
}
