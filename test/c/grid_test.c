#include "harness.h"

#include "grid/parts.h"

#include <stdlib.h>
#include <string.h>

static int32_t random_int(uint64_t *state, int32_t low, int32_t high) {
    return (int32_t)test_random(state, low, high + 1);
}

/* Offers exactly the room asked for each time, full of `litter`, so that the sanitizer sees any overrun. */
static cl_grid_job *lay_out(cl_grid_options options, int litter, size_t short_by) {
    size_t capacity = sizeof(cl_grid_job);
    for (int calls = 1;; calls++) {
        CHECK(calls <= 3);
        cl_grid_job *job = malloc(capacity);
        CHECK(job);
        memset(job, litter, capacity);
        job->options = options;
        if (short_by && calls > 1)
            CHECK(cityLayout(job, capacity - short_by) > (double)(capacity - short_by));
        size_t needed = (size_t)cityLayout(job, capacity);
        if (needed <= capacity) return job;
        free(job);
        capacity = needed;
    }
}

static cl_grid_options random_options(uint64_t *state, int32_t side) {
    cl_grid_options options = {.seed = test_random(state, 0, 1)};
    options.width = random_int(state, 1, side);
    options.depth = random_int(state, 1, side);
    int32_t scale = random_int(state, 0, 9) ? 6 : 1 << 13;
    options.block.least = random_int(state, 1, scale);
    options.block.most = options.block.least + random_int(state, 0, scale);
    options.lot_width.least = random_int(state, 1, scale);
    options.lot_width.most = options.lot_width.least + random_int(state, 0, scale);
    options.lot_depth = random_int(state, 1, scale);
    options.ring = random_int(state, 0, 1);
    options.owned = random_int(state, 0, 1);
    options.window.width = random_int(state, 0, cl_lesser(options.width, 150));
    options.window.depth = random_int(state, 0, cl_lesser(options.depth, 150));
    options.window.x = random_int(state, 0, options.width - options.window.width);
    options.window.z = random_int(state, 0, options.depth - options.window.depth);
    return options;
}

/* Every byte of the result is written, none outside the workspace is touched, and too little room is refused.
 */
static void test_workspace(void) {
    const int32_t sides[] = {4, 20, 150, 1 << 24};
    uint64_t state = 1;
    for (int run = 0; run < 3000; run++) {
        cl_grid_options options = random_options(&state, sides[run % 4]);
        cl_grid_job *a = lay_out(options, 0x00, 0), *b = lay_out(options, 0xff, 1);
        CHECK(a->start == b->start && a->end == b->end);
        CHECK(memcmp((char *)a + a->start, (char *)b + b->start, a->end - a->start) == 0);
        uint32_t roads = 0, cells = options.window.width * options.window.depth;
        for (uint32_t i = a->end - cells; i < a->end; i++) roads += ((uint8_t *)a)[i] == CL_CELL_ROAD;
        CHECK(roads == a->counts.roads);
        free(a);
        free(b);
    }
}

static void check_parts(int32_t length, cl_size_range size, uint64_t *state) {
    bool possible = false;
    for (int32_t n = 1; n <= length; n++) possible |= n * size.least <= length && length <= n * size.most;
    int32_t left = length;
    uint32_t aim = cl_aim(size, random_int(state, 0, 63));
    for (int32_t count = cl_count_parts(length, size, aim, random_int(state, 0, 63)); count > 0; count--) {
        uint32_t random = (uint32_t)test_random(state, 0, 0x1p32);
        int32_t part = count > 1 ? cl_take_parts(left, count, 1, size, random) : left;
        CHECK(part >= cl_lesser(size.least, length));
        CHECK(possible ? part <= size.most : part < 2 * size.least);
        left -= part;
    }
    CHECK(left == 0);
}

static void test_parts(void) {
    uint64_t state = 2;
    for (int32_t least = 1; least <= 12; least++)
        for (int32_t most = least; most <= 30; most++)
            for (int32_t length = 0; length <= 150; length++)
                check_parts(length, (cl_size_range){least, most}, &state);
}

int main(void) {
    test_workspace();
    test_parts();
    return 0;
}
