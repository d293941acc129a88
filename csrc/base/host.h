/* What the C needs from whatever runs it: JavaScript in wasm, the test harness natively. */
#ifndef CL_HOST_H
#define CL_HOST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __wasm__
#define CL_EXPORT(name) __attribute__((export_name(#name))) name
#define CL_IMPORT(name) __attribute__((import_module("env"), import_name(#name))) name
#else
#define CL_EXPORT(name) name
#define CL_IMPORT(name) name
#endif

/* Abandons the call in progress; the host turns `message` into an error and frees the call's arenas.
 * It is for what cannot be checked beforehand: memory running out, or output that outgrows a limit. */
_Noreturn void CL_IMPORT(cl_fail)(const char *message);

#endif
