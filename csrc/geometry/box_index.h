/* A static index of boxes: horizontal bands, each sorted west to east and scanned four boxes at a time.
 * Coordinates are coarsened, so it may also report boxes that only come close. */
#ifndef CL_BOX_INDEX_H
#define CL_BOX_INDEX_H

#include "geometry/point.h"

typedef struct {
    cl_box extent;
    double scale;
    uint32_t band_shift, band_count, *band_starts;
    /* One entry for each band that a box touches. `reach` is the greatest `east` so far in the band. */
    int32_t *west, *east, *south, *north, *reach;
    uint32_t *item;
} cl_box_index;

typedef struct {
    uint32_t a, b;
} cl_pair;
typedef void cl_pair_visitor(void *context, const cl_pair *pairs, uint32_t count);

cl_box_index cl_index_boxes(cl_arena *arena, const cl_box *boxes, uint32_t count);

/* Passes each pair of boxes that meet to `visit`, once, in batches and in no set order. */
void cl_visit_box_pairs(const cl_box_index *index, cl_pair_visitor *visit, void *context);

/* Replaces the contents of `found` with the boxes that meet `box`, each once. */
void cl_find_boxes(const cl_box_index *index, cl_box box, cl_arena *arena, cl_indices *found);

#endif
