/* Ids: a letter for the kind of thing, then a hash of where it is. */
#ifndef CL_IDS_H
#define CL_IDS_H

#include "geometry/point_table.h"

/* Its length is ID_LENGTH in js/plat/ids.js. */
typedef struct {
    char text[12];
} cl_id;
typedef CL_ARRAY(cl_id) cl_ids;

static inline cl_id cl_id_of(char kind, uint64_t hash) {
    static const char DIGITS[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
    cl_id id = {{kind}};
    for (size_t i = 1; i < sizeof id.text; i++, hash >>= 6) id.text[i] = DIGITS[hash & 63];
    return id;
}

#endif
