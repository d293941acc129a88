#include "geometry/box_index.h"

enum { LANES = 4, FEW = 40, BITS = 30 };

/* The lanes of a coarse box. */
enum { WEST, SOUTH, EAST, NORTH };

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

static inline int32_t greatest(cl_four a) { return greater(greater(a[0], a[1]), greater(a[2], a[3])); }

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
        index.reach[i] = greater(reach, greatest(index.groups[i].east));
        reach = items[LANES - 1] == count ? 0 : index.reach[i];
    }
    return index;
}

/* Lane by lane, as bits. A meeting counts in the band where it begins, so one of the two boxes must begin in
 * this one: `least_south` is the band's where that of `a` does not, and else 0. */
static inline uint32_t meetings(const cl_four_boxes *a, cl_four least_south, const cl_four_boxes *b) {
    return 15 ^ cl_four_bits((b->west > a->east) | (a->west > b->east) | (b->south > a->north) |
                             (a->south > b->north) | (least_south > b->south));
}

static inline cl_four least_south_for(const cl_box_index *index, uint32_t band, cl_four south) {
    int32_t band_south = (int32_t)(band << index->band_shift);
    return band_south & (band_south > south);
}

static inline cl_four_boxes rotated(cl_four_boxes boxes) {
    return (cl_four_boxes){cl_four_rotated(boxes.west), cl_four_rotated(boxes.south),
                           cl_four_rotated(boxes.east), cl_four_rotated(boxes.north),
                           cl_four_rotated(boxes.item)};
}

/* Writes four pairs, and returns the end of those whose bits are set. */
static inline cl_pair *put_pairs(cl_pair *end, cl_four a, cl_four b, uint32_t bits) {
    a = cl_four_kept(a, bits);
    b = cl_four_kept(b, bits);
    *(cl_four *)end = cl_zip_low(a, b);
    *(cl_four *)(end + 2) = cl_zip_high(a, b);
    return end + __builtin_popcount(bits);
}

/* Each group is turned lane by lane, and so meets every box of another group in four steps. */
void cl_visit_box_pairs(const cl_box_index *index, cl_pair_visitor *visit, void *context) {
    cl_pair pairs[CL_MOST_PAIRS_AT_ONCE], *end = pairs;
    const cl_pair *full = pairs + CL_MOST_PAIRS_AT_ONCE - (2 + LANES) * LANES;
    for (uint32_t band = 0; band < index->band_count; band++) {
        const cl_four_boxes *last = &index->groups[index->band_starts[band + 1] - 1];
        for (const cl_four_boxes *own = &index->groups[index->band_starts[band]]; own <= last; own++) {
            cl_four_boxes turns[LANES] = {*own, rotated(*own), rotated(rotated(*own)),
                                          rotated(rotated(rotated(*own)))};
            cl_four least_souths[LANES];
            for (int i = 0; i < LANES; i++) least_souths[i] = least_south_for(index, band, turns[i].south);
            end = put_pairs(end, turns[1].item, own->item, meetings(&turns[1], least_souths[1], own));
            end = put_pairs(end, turns[2].item, own->item, meetings(&turns[2], least_souths[2], own) & 3);
            int32_t last_west = greatest(own->east) | index->unsorted_bits;
            for (const cl_four_boxes *other = own;;) {
                if (end >= full) {
                    visit(context, pairs, (uint32_t)(end - pairs));
                    end = pairs;
                }
                if (other == last || (++other)->west[0] > last_west) break;
                for (int i = 0; i < LANES; i++)
                    end = put_pairs(end, turns[i].item, other->item,
                                    meetings(&turns[i], least_souths[i], other));
            }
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
    cl_four_boxes sought = transposed(coarse, coarse, coarse, coarse, coarse);
    for (int32_t band = coarse[SOUTH] >> index->band_shift; band <= coarse[NORTH] >> index->band_shift;
         band++) {
        cl_four least_south = least_south_for(index, band, sought.south);
        for (const cl_four_boxes *group = &index->groups[first_reaching(index, band, coarse[WEST])];;
             group++) {
            uint32_t hits = meetings(&sought, least_south, group);
            CL_RESERVE(arena, *found, LANES);
            *(cl_four *)(found->items + found->count) = cl_four_kept(group->item, hits);
            found->count += __builtin_popcount(hits);
            if (group->west[LANES - 1] > (coarse[EAST] | index->unsorted_bits)) break;
        }
    }
}
