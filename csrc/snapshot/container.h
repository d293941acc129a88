/* The file that holds a plan or a survey: docs/plan-format.md. Heights pass to and from the host a strip at a
 * time, which keeps them in the cache and out of the module's memory. */
#ifndef CL_CONTAINER_H
#define CL_CONTAINER_H

#include "snapshot/heights.h"

/* Little-endian, as wasm is. */
typedef struct {
    uint32_t frame_magic, frame_length; /* make the header a frame that zstd skips */
    char signature[8];
    uint32_t version, file_length;
    uint64_t checksum; /* of all that follows it */
    uint32_t columns, rows;
} cl_header;

typedef struct cl_writer cl_writer;
typedef struct cl_reader cl_reader;

/* `columns` and `rows` are 0 where there is no terrain. */
cl_writer *CL_EXPORT(cl_writer_of)(cl_call *call, const uint8_t *document, uint32_t length, uint32_t columns,
                                   uint32_t rows);

/* Compresses the strip that the host filled, if any. Returns either the column "strip", for the host to fill
 * with the next heights, or the column "file". */
const cl_column *CL_EXPORT(cl_write_next)(cl_call *call, cl_writer *writer);

/* Checks the header and the checksum, and fails with the reason. */
cl_reader *CL_EXPORT(cl_reader_of)(cl_call *call, const uint8_t *file, uint32_t length);

/* Call this once, first. Returns the columns "document", and "size": the columns and the rows. */
const cl_column *CL_EXPORT(cl_read_document)(cl_call *call, cl_reader *reader, uint32_t longest);

/* Returns the column "strip", with the next heights, until it is empty. */
const cl_column *CL_EXPORT(cl_read_next)(cl_call *call, cl_reader *reader);

#endif
