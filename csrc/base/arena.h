/* Stack-like memory: allocation moves a pointer, and everything after a mark is released at once. */
#ifndef CL_ARENA_H
#define CL_ARENA_H

#include "base/host.h"

typedef struct cl_chunk cl_chunk;

/* Zero-initialised, an arena is empty and ready. A copy of one is a mark to rewind to. */
typedef struct {
    cl_chunk *chunk;
    size_t used;
} cl_arena;

/* Room for `count` items of `size` bytes, 16-byte aligned. Never NULL: it calls cl_fail instead. */
__attribute__((returns_nonnull)) void *cl_alloc(cl_arena *arena, size_t count, size_t size);
void *cl_alloc_zeroed(cl_arena *arena, size_t count, size_t size);
#define CL_NEW(arena, type, count) ((type *)cl_alloc(arena, count, sizeof(type)))
#define CL_NEW_ZEROED(arena, type, count) ((type *)cl_alloc_zeroed(arena, count, sizeof(type)))

/* Memory that belongs to no arena, for `free`. Never NULL. */
void *cl_alloc_alone(size_t bytes);

/* Releases all that was allocated since `mark` was copied from `arena`. */
void cl_rewind(cl_arena *arena, cl_arena mark);
void cl_release(cl_arena *arena);

/* A mark with a chunk in hand, so that a loop which rewinds to it does not free and allocate one each time.
 */
static inline cl_arena cl_mark_for_loop(cl_arena *arena) {
    cl_alloc(arena, 1, 1);
    return *arena;
}

/* The two arenas of one call from the host, which releases both afterwards. `result` holds the inputs and
 * what is returned; `scratch` is for work that its user rewinds. */
typedef struct {
    cl_arena result, scratch;
} cl_call;

#endif
