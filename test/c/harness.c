#include "harness.h"

#include "base/hash.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static jmp_buf *abandon;
static const char *failure;
static long allocations_left = -1;

void *test_malloc(size_t bytes) {
    if (allocations_left == 0) return NULL;
    if (allocations_left > 0) allocations_left--;
    return malloc(bytes);
}

void cl_fail(const char *message) {
    failure = message;
    if (!abandon) test_failed(__FILE__, __LINE__, message);
    longjmp(*abandon, 1);
}

void test_failed(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
    exit(EXIT_FAILURE);
}

const char *test_run(test_job *job, void *context) {
    static cl_call call;
    jmp_buf here;
    abandon = &here;
    failure = NULL;
    if (!setjmp(here)) job(&call, context);
    abandon = NULL;
    cl_release(&call.result);
    cl_release(&call.scratch);
    return failure;
}

void test_each_allocation_failing(test_job *job, void *context) {
    for (long allowed = 0;; allowed++) {
        allocations_left = allowed;
        const char *message = test_run(job, context);
        allocations_left = -1;
        if (!message) {
            CHECK(allowed > 0);
            return;
        }
        CHECK(strcmp(message, "out of memory") == 0);
    }
}

double test_random(uint64_t *state, double low, double high) {
    *state = cl_hash(*state, 1);
    return low + (high - low) * cl_hash_unit(*state);
}
