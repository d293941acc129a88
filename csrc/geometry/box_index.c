#include "geometry/box_index.h"

#include "base/sort.h"

typedef int32_t lanes __attribute__((vector_size(16), aligned(4)));
enum { LANES = 4, BATCH = 256, FEW = 20, MOST_BITS = 30, STEPS_PER_BOX = 16 };

typedef struct {
    int32_t west, east, south, north;
} coarse_box;

/* Adding 2^52 leaves the nearest whole number in the low bits, far sooner than wasm's checked conversion. */
static inline int32_t nearest_whole(double value) {
    union {
        double number;
        int64_t bits;
    } both = {value + 0x1p52};
    return (int32_t)both.bits;
}

static inline coarse_box coarsen(const cl_box_index *index, cl_box box) {
    cl_point origin = index->extent.low;
    double scale = index->scale;
    return (coarse_box){
        nearest_whole((box.low.x - origin.x) * scale), nearest_whole((box.high.x - origin.x) * scale),
        nearest_whole((box.low.z - origin.z) * scale), nearest_whole((box.high.z - origin.z) * scale)};
}

/* Picks the fewest bytes that still resolve a typical box, since each costs a pass of the sort. */
static uint32_t choose_scale(cl_box_index *index, const cl_box *boxes, uint32_t count) {
    double girth = 0;
    cl_box extent = CL_EMPTY_BOX;
    for (uint32_t i = 0; i < count; i++) {
        cl_box box = boxes[i];
        extent = (cl_box){{cl_min(extent.low.x, box.low.x), cl_min(extent.low.z, box.low.z)},
                          {cl_max(extent.high.x, box.high.x), cl_max(extent.high.z, box.high.z)}};
        girth += (box.high.x - box.low.x) + (box.high.z - box.low.z);
    }
    index->extent = extent;
    cl_point size = cl_sub(index->extent.high, index->extent.low);
    double side = cl_max(cl_max(size.x, size.z), 1e-9);
    double typical = cl_max(girth / (2.0 * count), side / (4.0 * count));
    uint32_t bits = 8;
    while (bits < MOST_BITS && side / (1u << bits) > typical / STEPS_PER_BOX)
        bits = bits < 24 ? bits + 8 : MOST_BITS;
    index->scale = ((1u << bits) - 1) / side;

    double band_height = count <= 2 * FEW ? 2 * side : 2 * typical;
    while (index->band_shift < bits && (1u << index->band_shift) < band_height * index->scale)
        index->band_shift++;
    index->band_count = (nearest_whole(size.z * index->scale) >> index->band_shift) + 1;
    return bits;
}

typedef struct {
    uint32_t west, item;
} sort_key;

/* Sorts by insertion if there are few, and else a byte at a time. `keys` has room for twice `count`. */
static const sort_key *sort_from_west(sort_key *keys, uint32_t count, uint32_t bits) {
    if (count <= FEW) {
        CL_SORT(sort_key, keys, count, a.west < b.west);
        return keys;
    }
    sort_key *spare = keys + count;
    for (uint32_t shift = 0; shift < bits; shift += 8) {
        uint32_t starts[257] = {0};
        for (uint32_t i = 0; i < count; i++) starts[(keys[i].west >> shift & 255) + 1]++;
        for (uint32_t digit = 0, sum = 0; digit < 256; digit++) starts[digit] = sum += starts[digit];
        for (uint32_t i = 0; i < count; i++) spare[starts[keys[i].west >> shift & 255]++] = keys[i];
        sort_key *sorted = spare;
        spare = keys;
        keys = sorted;
    }
    return keys;
}

cl_box_index cl_index_boxes(cl_arena *arena, const cl_box *boxes, uint32_t count) {
    cl_box_index index = {.extent = CL_EMPTY_BOX};
    if (!count) return index;
    uint32_t bits = choose_scale(&index, boxes, count), shift = index.band_shift;

    coarse_box *coarse = CL_NEW(arena, coarse_box, count);
    sort_key *keys = CL_NEW(arena, sort_key, 2 * count);
    uint32_t *starts = index.band_starts = CL_NEW_ZEROED(arena, uint32_t, index.band_count + 2);
    for (uint32_t i = 0; i < count; i++) {
        coarse[i] = coarsen(&index, boxes[i]);
        keys[i] = (sort_key){coarse[i].west, i};
        for (int32_t band = coarse[i].south >> shift; band <= coarse[i].north >> shift; band++)
            starts[band + 2]++;
    }
    for (uint32_t band = 0; band < index.band_count; band++) starts[band + 2] += starts[band + 1] + LANES;

    size_t entries = starts[index.band_count + 1];
    index.west = cl_alloc(arena, entries, 6 * sizeof(int32_t));
    index.east = index.west + entries;
    index.south = index.east + entries;
    index.north = index.south + entries;
    index.reach = index.north + entries;
    index.item = (uint32_t *)index.reach + entries;

    const sort_key *order = sort_from_west(keys, count, bits);
    for (uint32_t i = 0; i < count; i++) {
        coarse_box box = coarse[order[i].item];
        for (int32_t band = box.south >> shift; band <= box.north >> shift; band++) {
            uint32_t at = starts[band + 1]++;
            index.west[at] = box.west;
            index.east[at] = box.east;
            index.south[at] = box.south;
            index.north[at] = box.north;
            index.item[at] = order[i].item;
        }
    }
    /* Each band ends in four entries that stop any scan. */
    for (uint32_t band = 0; band < index.band_count; band++) {
        uint32_t end = starts[band + 1];
        int32_t reach = 0;
        for (uint32_t at = starts[band]; at < end; at++)
            index.reach[at] = reach = index.east[at] > reach ? index.east[at] : reach;
        *(lanes *)(index.west + end) = (lanes){0} + INT32_MAX;
        starts[band + 1] += LANES;
    }
    return index;
}

/* Which of four entries meet `box`, as -1 or 0. A meeting counts in the band where it begins, so one of
 * the two boxes must begin at or above `band_south`. */
static inline lanes meetings(const cl_box_index *index, uint32_t at, coarse_box box, int32_t band_south) {
    lanes south = *(const lanes *)(index->south + at);
    return (*(const lanes *)(index->west + at) <= box.east) & (south <= box.north) &
           (*(const lanes *)(index->north + at) >= box.south) &
           (south >= (box.south < band_south ? band_south : 0));
}

void cl_visit_box_pairs(const cl_box_index *shared, cl_pair_visitor *visit, void *context) {
    const cl_box_index index = *shared;
    cl_pair pairs[BATCH + LANES];
    uint32_t count = 0;
    for (uint32_t band = 0; band < index.band_count; band++)
        for (uint32_t i = index.band_starts[band]; index.west[i] != INT32_MAX; i++) {
            coarse_box box = {index.west[i], index.east[i], index.south[i], index.north[i]};
            uint32_t item = index.item[i];
            for (uint32_t at = i + 1;; at += LANES) {
                lanes hits = meetings(&index, at, box, (int32_t)(band << index.band_shift));
                for (int lane = 0; lane < LANES; lane++) {
                    pairs[count] = (cl_pair){item, index.item[at + lane]};
                    count -= hits[lane];
                }
                if (count >= BATCH) {
                    visit(context, pairs, count);
                    count = 0;
                }
                if (index.west[at + LANES - 1] > box.east) break;
            }
        }
    visit(context, pairs, count);
}

static uint32_t first_reaching(const cl_box_index *index, uint32_t band, int32_t west) {
    uint32_t first = index->band_starts[band];
    for (uint32_t left = index->band_starts[band + 1] - LANES - first; left > LANES; left -= left / 2)
        first += index->reach[first + left / 2] < west ? left / 2 : 0;
    return first;
}

void cl_find_boxes(const cl_box_index *index, cl_box box, cl_arena *arena, cl_indices *found) {
    found->count = 0;
    cl_box extent = index->extent;
    if (!index->band_count || !cl_boxes_meet(box, extent)) return;
    coarse_box sought =
        coarsen(index, (cl_box){{cl_max(box.low.x, extent.low.x), cl_max(box.low.z, extent.low.z)},
                                {cl_min(box.high.x, extent.high.x), cl_min(box.high.z, extent.high.z)}});
    for (int32_t band = sought.south >> index->band_shift; band <= sought.north >> index->band_shift; band++)
        for (uint32_t at = first_reaching(index, band, sought.west);; at += LANES) {
            lanes hits = meetings(index, at, sought, band << index->band_shift) &
                         (*(const lanes *)(index->east + at) >= sought.west);
            CL_RESERVE(arena, *found, LANES);
            for (int lane = 0; lane < LANES; lane++) {
                found->items[found->count] = index->item[at + lane];
                found->count -= hits[lane];
            }
            if (index->west[at + LANES - 1] > sought.east) break;
        }
}
