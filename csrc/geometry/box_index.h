/* A static index of boxes: horizontal bands, each sorted west to east and scanned four boxes at a time.
 * Coordinates are coarsened, so it may also report boxes that only come close. */
#ifndef CL_BOX_INDEX_H
#define CL_BOX_INDEX_H

#include "geometry/point.h"

/* A box is listed in each band that it touches. */
typedef struct {
    cl_four west, south, east, north, item;
} cl_four_boxes;

typedef struct {
    cl_box extent;
    double scale;
    int32_t unsorted_bits; /* the low bits of `west`, which the order ignores */
    uint32_t band_shift, band_count, *band_starts;
    cl_four_boxes *groups;
    int32_t *reach; /* for each group, the greatest `east` so far in its band */
} cl_box_index;

typedef struct {
    uint32_t a, b;
} cl_pair;
enum { CL_MOST_PAIRS_AT_ONCE = 128 };
typedef void cl_pair_visitor(void *context, const cl_pair *pairs, uint32_t count);

cl_box_index cl_index_boxes(cl_arena *arena, const cl_box *boxes, uint32_t count);

/* Passes each pair of boxes that meet to `visit`, once, in batches and in no set order. */
void cl_visit_box_pairs(const cl_box_index *index, cl_pair_visitor *visit, void *context);

/* Replaces the contents of `found` with the boxes that meet `box`, each once. */
void cl_find_boxes(const cl_box_index *index, cl_box box, cl_arena *arena, cl_indices *found);

#endif
