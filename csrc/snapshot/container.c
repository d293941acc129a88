#include "snapshot/container.h"

#include <string.h>

enum { VERSION = 1, STRIP_HEIGHTS = 1 << 16 };
static const cl_header BLANK_HEADER = {.frame_magic = 0x184D2A5C,
                                       .frame_length = sizeof(cl_header) - offsetof(cl_header, signature),
                                       .signature = {'C', 'I', 'T', 'Y', 'P', 'L', 'A', 'N'},
                                       .version = VERSION};
static const size_t IDENTITY_LENGTH = offsetof(cl_header, version),
                    SUMMED_FROM = offsetof(cl_header, columns);

/* A terrain's rows, taken south to north in strips of whole rows. */
typedef struct {
    cl_block block;
    uint32_t rows_left, rows; /* after the current strip, and in it */
} strips;

static uint32_t rows_per_strip(uint32_t columns) { return STRIP_HEIGHTS / columns; }

static strips strips_of(cl_arena *arena, uint32_t columns, uint32_t rows) {
    if (!rows) return (strips){0};
    uint32_t most = rows_per_strip(columns);
    return (strips){cl_block_in(arena, columns, rows < most ? rows : most), rows, 0};
}

/* Moves on to the next strip, which has no rows after the last. */
static cl_column next_strip(strips *s) {
    uint32_t most = s->rows_left ? rows_per_strip(s->block.columns) : 0;
    s->rows = s->rows_left < most ? s->rows_left : most;
    s->rows_left -= s->rows;
    return (cl_column){"strip", CL_F32, s->block.words, s->rows * s->block.columns};
}

struct cl_writer {
    cl_header header;
    cl_bytes file;
    cl_packer *packer;
    strips strips;
};

cl_writer *cl_writer_of(cl_call *call, const uint8_t *document, uint32_t length, uint32_t columns,
                        uint32_t rows) {
    cl_writer *writer = CL_NEW(&call->result, cl_writer, 1);
    *writer = (cl_writer){BLANK_HEADER,
                          {0},
                          cl_packer_for(&call->scratch, CL_RESIDUALS),
                          strips_of(&call->scratch, columns, rows)};
    writer->header.columns = columns;
    writer->header.rows = rows;
    uint32_t room = sizeof(cl_header) + cl_frame_bound(length);
    for (strips s = writer->strips; s.rows_left;) room += cl_block_bound(next_strip(&s).count);
    CL_RESERVE(&call->result, writer->file, room);
    writer->file.count = sizeof(cl_header);
    cl_write_frame(&call->result, &writer->file, cl_packer_for(&call->scratch, CL_TEXT), document, length);
    return writer;
}

static cl_column finish(cl_writer *writer) {
    cl_bytes file = writer->file;
    writer->header.file_length = file.count;
    memcpy(file.items, &writer->header, sizeof(cl_header));
    uint64_t checksum = cl_checksum(file.items + SUMMED_FROM, file.count - SUMMED_FROM);
    memcpy(file.items + offsetof(cl_header, checksum), &checksum, sizeof checksum);
    return (cl_column)CL_COLUMN("file", CL_U8, file);
}

const cl_column *cl_write_next(cl_call *call, cl_writer *writer) {
    strips *s = &writer->strips;
    if (s->rows) cl_write_block(&call->result, &writer->file, writer->packer, &s->block, s->rows);
    cl_column table[] = {s->rows_left ? next_strip(s) : finish(writer)};
    return CL_TABLE(call, table);
}

struct cl_reader {
    cl_header header;
    cl_source source;
    cl_unpacker *unpacker;
    strips strips;
};

static cl_header checked_header(const uint8_t *file, uint32_t length) {
    static const char TRUNCATED[] = "the file is truncated: its end is missing";
    if (!length) cl_fail("the file is empty");
    if (memcmp(file, &BLANK_HEADER, length < IDENTITY_LENGTH ? length : IDENTITY_LENGTH) != 0)
        cl_fail("the file is not a city-layout plan or survey");
    if (length < sizeof(cl_header)) cl_fail(TRUNCATED);
    cl_header header;
    memcpy(&header, file, sizeof header);
    if (header.version > VERSION)
        cl_fail("the file is in a newer format than version 1, which this release reads; update city-layout");
    if (header.version < VERSION) cl_fail("the file is corrupt: its version is 0");
    if (header.file_length > length) cl_fail(TRUNCATED);
    if (header.file_length < length) cl_fail("the file is corrupt: it is longer than its header says");
    if (header.checksum != cl_checksum(file + SUMMED_FROM, length - SUMMED_FROM))
        cl_fail("the file is corrupt: its checksum does not match");
    return header;
}

cl_reader *cl_reader_of(cl_call *call, const uint8_t *file, uint32_t length) {
    cl_header header = checked_header(file, length);
    if (header.columns > STRIP_HEIGHTS) cl_fail("the file claims a terrain too large to load");
    if (!header.columns != !header.rows) cl_fail("the file is corrupt: its terrain has no area");
    cl_reader *reader = CL_NEW(&call->result, cl_reader, 1);
    *reader = (cl_reader){header,
                          {file + sizeof header, length - sizeof header},
                          cl_unpacker_in(&call->scratch),
                          strips_of(&call->scratch, header.columns, header.rows)};
    return reader;
}

const cl_column *cl_read_document(cl_call *call, cl_reader *reader, uint32_t longest) {
    uint64_t length = cl_frame_length(reader->source);
    if (length > longest) cl_fail("the file claims a document too large to load");
    uint8_t *document = cl_alloc(&call->result, length, 1);
    cl_read_frame(&reader->source, reader->unpacker, document, (uint32_t)length);
    cl_column table[] = {{"document", CL_U8, document, (uint32_t)length},
                         {"size", CL_U32, &reader->header.columns, 2}};
    return CL_TABLE(call, table);
}

const cl_column *cl_read_next(cl_call *call, cl_reader *reader) {
    strips *s = &reader->strips;
    cl_column table[] = {next_strip(s)};
    if (s->rows) cl_read_block(&reader->source, reader->unpacker, &s->block, s->rows);
    else if (reader->source.left) cl_fail("the file is corrupt: it has data after its last strip");
    return CL_TABLE(call, table);
}
