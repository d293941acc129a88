/* Sorting with the comparison inlined, which qsort's calls through a pointer make several times slower. */
#ifndef CL_SORT_H
#define CL_SORT_H

#include <stdint.h>

/* Shell sort. `before` is an expression of two items, `a` and `b`, that is true where `a` goes first. */
#define CL_SORT(type, items, count, before)                                                                  \
    do {                                                                                                     \
        type *sorted_ = (items); /* NOLINT(bugprone-macro-parentheses) */                                    \
        uint32_t count_ = (count), gap_ = 1;                                                                 \
        while (gap_ < count_ / 9) gap_ = 3 * gap_ + 1;                                                       \
        for (; gap_; gap_ /= 3)                                                                              \
            for (uint32_t next_ = gap_; next_ < count_; next_++) {                                           \
                type a = sorted_[next_];                                                                     \
                uint32_t at_ = next_;                                                                        \
                for (; at_ >= gap_; at_ -= gap_) {                                                           \
                    type b = sorted_[at_ - gap_];                                                            \
                    if (!(before)) break;                                                                    \
                    sorted_[at_] = b;                                                                        \
                }                                                                                            \
                sorted_[at_] = a;                                                                            \
            }                                                                                                \
    } while (0)

#endif
