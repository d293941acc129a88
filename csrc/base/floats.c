#include "base/floats.h"

#include <string.h>

/* Less their signs, floats are in the order of their bits, and NaN is last. */
static int32_t magnitude_of(const float *value) {
    int32_t bits;
    memcpy(&bits, value, sizeof bits);
    return bits & INT32_MAX;
}

bool cl_floats_are_within(cl_call *call, const float *floats, uint32_t count, float limit) {
    (void)call;
    int32_t greatest = 0;
    for (uint32_t i = 0; i < count; i++)
        greatest = magnitude_of(floats + i) > greatest ? magnitude_of(floats + i) : greatest;
    return greatest <= magnitude_of(&limit);
}
