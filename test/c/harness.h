/* What the native tests share. Each test program exits with a failure at its first failed CHECK. */
#ifndef TEST_HARNESS_H
#define TEST_HARNESS_H

#include "base/arena.h"

_Noreturn void test_failed(const char *file, int line, const char *condition);
#define CHECK(condition) ((condition) ? (void)0 : test_failed(__FILE__, __LINE__, #condition))

typedef void test_job(cl_call *call, void *context);

/* Runs a job as the JavaScript host does. Returns what it passed to cl_fail, or NULL if it finished. */
const char *test_run(test_job *job, void *context);

/* Runs a job again and again, failing each of its allocations in turn, until it finishes. */
void test_each_allocation_failing(test_job *job, void *context);

/* A seeded stream of numbers in [low, high). */
double test_random(uint64_t *state, double low, double high);

#endif
