/* Checks a plat's columns against its roads by brute force, sharing no geometry with the library. */
#ifndef TEST_PLAT_ORACLE_H
#define TEST_PLAT_ORACLE_H

#include "base/table.h"
#include "geometry/roads.h"

const cl_column *column_named(const cl_column *table, const char *name);

/* The first broken promise, or NULL. */
const char *find_plat_fault(cl_arena *arena, const cl_roads *roads, const cl_column *plat, double least_area);

#endif
