/* Growable arrays in an arena. Growing moves the items, so keep indices, not pointers, across a push. */
#ifndef CL_ARRAY_H
#define CL_ARRAY_H

#include "base/arena.h"

/* Zero-initialised, an array is empty. */
#define CL_ARRAY(type)                                                                                       \
    struct {                                                                                                 \
        type *items; /* NOLINT(bugprone-macro-parentheses) */                                                \
        uint32_t count, capacity;                                                                            \
    }

typedef CL_ARRAY(uint8_t) cl_bytes;
typedef CL_ARRAY(uint32_t) cl_indices;
typedef CL_ARRAY(double) cl_doubles;

/* A copy of `count` items, with room for `capacity`. */
__attribute__((returns_nonnull)) void *cl_moved(cl_arena *arena, const void *items, uint32_t count,
                                                uint32_t capacity, size_t size);

__attribute__((returns_nonnull)) void *cl_grow(cl_arena *arena, const void *items, uint32_t count,
                                               uint32_t *capacity, uint32_t more, size_t size);

/* Makes room for `more` items beyond the count. */
#define CL_RESERVE(arena, array, more)                                                                       \
    (__builtin_expect((array).capacity - (array).count < (uint32_t)(more), 0)                                \
         ? (void)((array).items = cl_grow(arena, (array).items, (array).count, &(array).capacity, more,      \
                                          sizeof *(array).items))                                            \
         : (void)0)

/* Appends a value, which may be read from the same array. */
#define CL_PUSH(arena, array, ...)                                                                           \
    do {                                                                                                     \
        CL_RESERVE(arena, array, 1);                                                                         \
        (array).items[(array).count] = (__VA_ARGS__);                                                        \
        (array).count++;                                                                                     \
    } while (0)

#define CL_LAST(array) ((array).items[(array).count - 1])

#endif
