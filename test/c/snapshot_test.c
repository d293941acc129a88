/* Round trips, and a fuzzer of the plan reader: snapshot_test [runs] */
#include "harness.h"

#include "base/floats.h"
#include "snapshot/container.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 67, MOST_ROWS = 1100, FUZZED_ROWS = 24, LONGEST_DOCUMENT = 1 << 20, DEFAULT_RUNS = 4000 };
static const char DOCUMENT[] =
    "{\"kind\":\"plan\",\"sketches\":[{\"stroke\":[[0,0],[9000,0],[9000,9000],[0,9000]]},"
    "{\"stroke\":[[0,0],[9000,0],[9000,9000],[0,9001]]}]}";

typedef struct {
    float heights[COLUMNS * MOST_ROWS];
    uint32_t rows;
    uint8_t *file; /* from malloc, and exactly `length` long, so that the sanitizer sees any overrun */
    uint32_t length;
    bool is_intact;
} specimen;

static void keep_file(specimen *s, const void *bytes, uint32_t length) {
    free(s->file);
    s->file = memcpy(malloc(length + !length), bytes, length);
    s->length = length;
}

static void writes(cl_call *call, void *context) {
    specimen *s = context;
    cl_writer *writer = cl_writer_of(call, (const uint8_t *)DOCUMENT, sizeof DOCUMENT, COLUMNS, s->rows);
    const cl_column *next = cl_write_next(call, writer);
    for (uint32_t written = 0; next->type == CL_F32; next = cl_write_next(call, writer)) {
        memcpy((void *)next->data, s->heights + written, next->count * sizeof(float));
        CHECK(cl_floats_are_within(call, next->data, next->count, 1e7f));
        written += next->count;
    }
    keep_file(s, next->data, next->count);
}

static void reads(cl_call *call, void *context) {
    const specimen *s = context;
    cl_reader *reader = cl_reader_of(call, s->file, s->length);
    const cl_column *document = cl_read_document(call, reader, LONGEST_DOCUMENT);
    CHECK(!s->is_intact || strcmp(document->data, DOCUMENT) == 0);
    uint32_t read = 0;
    for (const cl_column *strip; (strip = cl_read_next(call, reader))->count; read += strip->count)
        CHECK(!s->is_intact || memcmp(strip->data, s->heights + read, strip->count * sizeof(float)) == 0);
    CHECK(!s->is_intact || read == COLUMNS * s->rows);
}

static void packs_a_tile(cl_call *call, void *context) {
    const specimen *s = context;
    const cl_column *bytes = cl_pack_heights(call, s->heights, COLUMNS, 3);
    const cl_column *heights = cl_unpack_heights(call, bytes->data, bytes->count, COLUMNS, 3);
    CHECK(heights->count == COLUMNS * 3 &&
          memcmp(heights->data, s->heights, heights->count * sizeof(float)) == 0);
}

static void fill(specimen *s, uint32_t rows, bool is_whole, uint64_t *state) {
    s->rows = rows;
    s->is_intact = true;
    for (uint32_t i = 0; i < COLUMNS * rows; i++) {
        double height = 40.0 * (i % COLUMNS) - 300 + test_random(state, 0, i % 200 < 100 ? 0 : 250);
        s->heights[i] = is_whole ? 100.0f * (float)(int)(height / 100) : (float)height;
    }
}

/* Most damaged files get a header to match, so that they reach the code behind the checksum. */
static void damage(specimen *s, const uint8_t *original, uint32_t length, uint64_t *state) {
    keep_file(s, original, test_random(state, 0, 1) < 0.1 ? (uint32_t)test_random(state, 0, length) : length);
    s->is_intact = false;
    for (int edits = (int)test_random(state, 1, 4); edits > 0 && s->length; edits--) {
        uint32_t at = (uint32_t)test_random(state, 0, s->length),
                 from = (uint32_t)test_random(state, 0, length - 8);
        double kind = test_random(state, 0, 3);
        if (kind < 1) s->file[at] ^= 1 << from % 8;
        else if (kind < 2 || at + 8 > s->length) s->file[at] = (uint8_t)from;
        else memcpy(s->file + at, original + from, 8);
    }
    if (s->length < sizeof(cl_header) || test_random(state, 0, 1) < 0.05) return;
    size_t summed = offsetof(cl_header, columns);
    uint64_t checksum = cl_checksum(s->file + summed, s->length - summed);
    memcpy(s->file + offsetof(cl_header, checksum), &checksum, sizeof checksum);
    memcpy(s->file + offsetof(cl_header, file_length), &s->length, sizeof s->length);
}

static void fuzz(specimen *s, long runs, uint64_t *state) {
    uint8_t *original = s->file;
    uint32_t length = s->length;
    s->file = NULL;
    long refused = 0;
    for (long run = 0; run < runs; run++) {
        damage(s, original, length, state);
        const char *reason = test_run(reads, s);
        CHECK(!reason || strncmp(reason, "the file", strlen("the file")) == 0);
        refused += reason != NULL;
    }
    CHECK(refused > runs / 10 && refused < runs);
    free(original);
}

int main(int argc, char **argv) {
    static specimen s;
    uint64_t state = 1;
    for (int is_whole = 0; is_whole < 2; is_whole++) {
        fill(&s, MOST_ROWS, is_whole, &state);
        test_each_allocation_failing(writes, &s);
        test_each_allocation_failing(reads, &s);
        test_each_allocation_failing(packs_a_tile, &s);
        fill(&s, FUZZED_ROWS, is_whole, &state);
        CHECK(!test_run(writes, &s));
        fuzz(&s, (argc > 1 ? strtol(argv[1], NULL, 10) : DEFAULT_RUNS) / 2, &state);
    }
    free(s.file);
}
