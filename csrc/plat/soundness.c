#include "plat/soundness.h"

#include "geometry/box_index.h"

static const double LEAST_GAP_SQUARED = CL_HAIR * CL_HAIR / 4;

typedef struct {
    const cl_point *ring;
    uint32_t count;
    bool is_clear;
} checker;

/* The edge from `a` to `b`, and a later one from `c` to `d`. */
static bool edges_keep_clear(cl_point a, cl_point b, cl_point c, cl_point d, bool adjacent) {
    if (cl_segment_distance_squared(a, c, d) < LEAST_GAP_SQUARED ||
        cl_segment_distance_squared(d, a, b) < LEAST_GAP_SQUARED)
        return false;
    if (adjacent) return true;
    return cl_segment_distance_squared(b, c, d) >= LEAST_GAP_SQUARED &&
           cl_segment_distance_squared(c, a, b) >= LEAST_GAP_SQUARED &&
           (cl_turn(a, b, c) * cl_turn(a, b, d) >= 0 || cl_turn(c, d, a) * cl_turn(c, d, b) >= 0);
}

static void test_pairs(void *context, const cl_pair *pairs, uint32_t count) {
    checker *self = context;
    const cl_point *ring = self->ring;
    for (const cl_pair *pair = pairs; pair < pairs + count && self->is_clear; pair++) {
        bool swaps = cl_after(pair->b, self->count) == pair->a;
        uint32_t a = swaps ? pair->b : pair->a, c = swaps ? pair->a : pair->b, b = cl_after(a, self->count);
        self->is_clear = edges_keep_clear(ring[a], ring[b], ring[c], ring[cl_after(c, self->count)], b == c);
    }
}

bool cl_keeps_clear_of_itself(cl_arena *scratch, const cl_point *ring, uint32_t count) {
    cl_arena mark = *scratch;
    cl_box *boxes = CL_NEW(scratch, cl_box, count);
    for (uint32_t i = 0; i < count; i++)
        boxes[i] = cl_box_grown(cl_box_of(ring[i], ring[cl_after(i, count)]), CL_HAIR);
    cl_box_index index = cl_index_boxes(scratch, boxes, count);
    checker self = {ring, count, true};
    cl_visit_box_pairs(&index, test_pairs, &self);
    cl_rewind(scratch, mark);
    return self.is_clear;
}
