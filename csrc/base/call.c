/* The host's side of a call: it begins one, copies its inputs in, and ends it. */
#include "base/arena.h"

cl_call *CL_EXPORT(cl_current_call)(void) {
    static cl_call call;
    return &call;
}

void *CL_EXPORT(cl_call_alloc)(cl_call *call, size_t bytes) { return cl_alloc(&call->result, bytes, 1); }

void CL_EXPORT(cl_call_end)(cl_call *call) {
    cl_release(&call->result);
    cl_release(&call->scratch);
}
