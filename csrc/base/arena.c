#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

/* Tests set this to 0, so that the sanitizers see the bounds of every allocation. */
#ifndef CL_ARENA_CHUNK
#define CL_ARENA_CHUNK (256 * 1024)
#endif
#ifndef CL_MALLOC
#define CL_MALLOC malloc
#else
void *CL_MALLOC(size_t bytes);
#endif

enum { ALIGNMENT = 16 };
static const uint64_t LARGEST_ALLOCATION = 0x7ff00000;

struct cl_chunk {
    cl_chunk *previous;
    size_t capacity;
    char *data;
};

void *cl_alloc_alone(size_t bytes) {
    void *memory = CL_MALLOC(bytes);
    if (!memory) cl_fail("out of memory");
    return memory;
}

static void add_chunk(cl_arena *arena, size_t bytes) {
    size_t capacity = bytes > CL_ARENA_CHUNK ? bytes : CL_ARENA_CHUNK;
    cl_chunk *chunk = cl_alloc_alone(sizeof(cl_chunk) + ALIGNMENT + capacity);
    char *data = (char *)(chunk + 1);
    *chunk = (cl_chunk){arena->chunk, capacity, data + (-(uintptr_t)data & (ALIGNMENT - 1))};
    *arena = (cl_arena){chunk, 0};
}

void *cl_alloc(cl_arena *arena, size_t count, size_t size) {
    if ((uint64_t)count * size > LARGEST_ALLOCATION) cl_fail("out of memory");
    size_t bytes = (count * size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (!arena->chunk || bytes > arena->chunk->capacity - arena->used) add_chunk(arena, bytes);
    void *memory = arena->chunk->data + arena->used;
    arena->used += bytes;
    return memory;
}

void *cl_alloc_zeroed(cl_arena *arena, size_t count, size_t size) {
    return memset(cl_alloc(arena, count, size), 0, count * size);
}

void cl_rewind(cl_arena *arena, cl_arena mark) {
    while (arena->chunk != mark.chunk) {
        cl_chunk *chunk = arena->chunk;
        arena->chunk = chunk->previous;
        free(chunk);
    }
    arena->used = mark.used;
}

void cl_release(cl_arena *arena) { cl_rewind(arena, (cl_arena){0}); }
