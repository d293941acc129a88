/* zstd frames, with all of zstd's memory taken from an arena. */
#ifndef CL_FRAMES_H
#define CL_FRAMES_H

#include "base/array.h"

/* What is left to read. */
typedef struct {
    const uint8_t *next;
    size_t left;
} cl_source;

/* Text repeats itself. Filtered heights seldom do, so for them zstd looks less hard. */
typedef enum { CL_TEXT, CL_RESIDUALS } cl_content;

typedef struct ZSTD_CCtx_s cl_packer;
typedef struct ZSTD_DCtx_s cl_unpacker;

cl_packer *cl_packer_for(cl_arena *arena, cl_content content);
cl_unpacker *cl_unpacker_in(cl_arena *arena);

/* The most bytes that a frame of `length` bytes of content can take. */
uint32_t cl_frame_bound(uint32_t length);

/* Appends one frame to `out`, which grows in `arena`. */
void cl_write_frame(cl_arena *arena, cl_bytes *out, cl_packer *packer, const uint8_t *content,
                    uint32_t length);

/* The length that the next frame gives for its content. Fails unless there is one. */
uint64_t cl_frame_length(cl_source source);

/* Consumes one frame. Fails unless it holds exactly `length` bytes. */
void cl_read_frame(cl_source *source, cl_unpacker *unpacker, uint8_t *content, uint32_t length);

uint64_t cl_checksum(const uint8_t *bytes, size_t length);

#endif
