/* Stateless randomness: a value is a hash of where it is needed, so no result depends on order. */
#ifndef CL_HASH_H
#define CL_HASH_H

#include <stdint.h>

/* Folds `value` into `hash`. The constants are those of the SplitMix64 finaliser. */
static inline uint64_t cl_hash(uint64_t hash, uint64_t value) {
    uint64_t x = (hash ^ value) + 0x9e3779b97f4a7c15u;
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9u;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebu;
    return x ^ (x >> 31);
}

/* Folds in a number's bits, with 0 and -0 alike. */
static inline uint64_t cl_hash_double(uint64_t hash, double value) {
    union {
        double number;
        uint64_t bits;
    } both = {value + 0.0};
    return cl_hash(hash, both.bits);
}

/* A hash as a number in [0, 1). */
static inline double cl_hash_unit(uint64_t hash) { return (double)(int64_t)(hash >> 11) * 0x1p-53; }

#endif
