#include "base/table.h"

#include <string.h>

const cl_column *cl_table(cl_call *call, const cl_column *columns, size_t count) {
    return memcpy(CL_NEW_ZEROED(&call->result, cl_column, count + 1), columns, count * sizeof *columns);
}
