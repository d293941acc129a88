#include "snapshot/frames.h"

#define ZSTD_STATIC_LINKING_ONLY
#include <common/xxhash.h>
#include <string.h>
#include <zstd.h>

static const char UNREADABLE[] =
    "the file is corrupt: it holds a zstd frame that cannot be read, or is of the wrong size";

static const ZSTD_compressionParameters PARAMETERS[] = {
    [CL_TEXT] = {.windowLog = 19,
                 .hashLog = 14,
                 .chainLog = 13,
                 .searchLog = 1,
                 .minMatch = 6,
                 .strategy = ZSTD_fast},
    [CL_RESIDUALS] = {.windowLog = 17,
                      .hashLog = 8,
                      .chainLog = 8,
                      .searchLog = 1,
                      .minMatch = 7,
                      .targetLength = 64,
                      .strategy = ZSTD_fast},
};

/* Compression has all the room it asked for, so an error there is a fault of ours. */
static size_t checked(size_t result) {
    if (ZSTD_isError(result)) cl_fail("zstd could not compress");
    return result;
}

cl_packer *cl_packer_for(cl_arena *arena, cl_content content) {
    size_t size = ZSTD_estimateCCtxSize_usingCParams(PARAMETERS[content]);
    cl_packer *packer = ZSTD_initStaticCCtx(cl_alloc(arena, size, 1), size);
    checked(ZSTD_CCtx_setCParams(packer, PARAMETERS[content]));
    checked(ZSTD_CCtx_setParameter(packer, ZSTD_c_contentSizeFlag, 1));
    return packer;
}

cl_unpacker *cl_unpacker_in(cl_arena *arena) {
    size_t size = ZSTD_estimateDCtxSize();
    return ZSTD_initStaticDCtx(cl_alloc(arena, size, 1), size);
}

uint32_t cl_frame_bound(uint32_t length) { return ZSTD_compressBound(length); }

/* Whether a sample of the bytes has over 7 bits of collision entropy each. Huffman coding would then take
 * most of the time, and save a few in a hundred. Runs, such as level ground leaves, are passed over, since
 * zstd finds those as matches. */
static bool looks_like_noise(const uint8_t *content, uint32_t length) {
    enum { PROBES = 512, RUN = 16, SEVEN_BITS = 128 };
    if (length < PROBES + RUN) return false;
    uint16_t seen[256] = {0};
    uint32_t count = 0, equal_pairs = 0, stride = ((length - RUN) / PROBES - 1) | 1;
    for (const uint8_t *probe = content; probe < content + PROBES * stride; probe += stride) {
        if (memcmp(probe, probe + RUN / 2, RUN / 2) == 0) continue;
        equal_pairs += seen[*probe]++;
        count++;
    }
    return count > PROBES / 8 && equal_pairs < count * (count - 1) / 2 / SEVEN_BITS;
}

void cl_write_frame(cl_arena *arena, cl_bytes *out, cl_packer *packer, const uint8_t *content,
                    uint32_t length) {
    uint32_t room = cl_frame_bound(length);
    CL_RESERVE(arena, *out, room);
    checked(ZSTD_CCtx_setParameter(packer, ZSTD_c_literalCompressionMode,
                                   looks_like_noise(content, length) ? ZSTD_ps_disable : ZSTD_ps_enable));
    out->count += checked(ZSTD_compress2(packer, out->items + out->count, room, content, length));
}

uint64_t cl_frame_length(cl_source source) {
    uint64_t length = ZSTD_getFrameContentSize(source.next, source.left);
    if (length == ZSTD_CONTENTSIZE_UNKNOWN || length == ZSTD_CONTENTSIZE_ERROR) cl_fail(UNREADABLE);
    return length;
}

void cl_read_frame(cl_source *source, cl_unpacker *unpacker, uint8_t *content, uint32_t length) {
    size_t size = ZSTD_findFrameCompressedSize(source->next, source->left);
    if (ZSTD_isError(size) || ZSTD_decompressDCtx(unpacker, content, length, source->next, size) != length)
        cl_fail(UNREADABLE);
    *source = (cl_source){source->next + size, source->left - size};
}

uint64_t cl_checksum(const uint8_t *bytes, size_t length) { return XXH64(bytes, length, 0); }
