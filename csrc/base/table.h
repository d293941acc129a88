/* How results leave the C: as named columns, which js/base/heap.js turns into an object of typed arrays. */
#ifndef CL_TABLE_H
#define CL_TABLE_H

#include "base/array.h"

/* In the order of COLUMN_TYPES in js/base/heap.js. */
typedef enum { CL_U8, CL_I32, CL_U32, CL_F32, CL_F64 } cl_column_type;

typedef struct {
    const char *name; /* NULL ends a table */
    cl_column_type type;
    const void *data;
    uint32_t count; /* of numbers of `type` */
} cl_column;

/* A column over items, or a CL_ARRAY of them, that are each one or more numbers of `type`. */
#define CL_COLUMN_OF(name, type, items, count)                                                               \
    { name, type, items, (count) * (sizeof *(items) / CL_WIDTH_OF(type)) }
#define CL_COLUMN(name, type, array) CL_COLUMN_OF(name, type, (array).items, (array).count)
#define CL_WIDTH_OF(type) ((type) == CL_U8 ? 1 : (type) == CL_F64 ? 8 : 4)

/* Copies columns into the call's result arena, and ends the table. */
const cl_column *cl_table(cl_call *call, const cl_column *columns, size_t count);
#define CL_TABLE(call, columns) cl_table(call, columns, sizeof(columns) / sizeof *(columns))

#endif
