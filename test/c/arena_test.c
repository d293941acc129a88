#include "base/array.h"
#include "harness.h"

static void grows_and_rewinds(cl_call *call, void *context) {
    (void)context;
    cl_indices kept = {0};
    for (uint32_t i = 0; i < 200; i++) {
        cl_arena mark = call->scratch;
        CHECK((uintptr_t)cl_alloc(&call->scratch, i, 3) % 16 == 0);
        CL_PUSH(&call->result, kept, i ? CL_LAST(kept) + 2 : 0);
        cl_rewind(&call->scratch, mark);
    }
    CHECK(!call->scratch.chunk);
    for (uint32_t i = 0; i < kept.count; i++) CHECK(kept.items[i] == 2 * i);
}

static void asks_for_a_size_that_wraps(cl_call *call, void *context) {
    (void)context;
    cl_alloc(&call->result, 1u << 30, 16);
}

int main(void) {
    test_each_allocation_failing(grows_and_rewinds, NULL);
    CHECK(test_run(asks_for_a_size_that_wraps, NULL));
}
