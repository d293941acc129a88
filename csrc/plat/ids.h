/* Ids: a letter for the kind of thing, then a hash of where it is. */
#ifndef CL_IDS_H
#define CL_IDS_H

#include "geometry/point_table.h"

#include <string.h>

/* Its length is ID_LENGTH in js/plat/ids.js. */
typedef struct {
    char text[12];
} cl_id;
typedef CL_ARRAY(cl_id) cl_ids;

/* Six bits make a digit, from 0-9, a-z, A-Z, - and _. */
static inline cl_id cl_id_of(char kind, uint64_t hash) {
    typedef int8_t text __attribute__((vector_size(16)));
    cl_four fours = {(int32_t)(hash << 6), (int32_t)(hash >> 18), (int32_t)(hash >> 42), 0};
    text digits =
        (text)((fours & 63) | (fours & 63 << 6) << 2 | (fours & 63 << 12) << 4 | (fours & 63 << 18) << 6);
    digits += '0' + ((digits > 9) & ('a' - '9' - 1)) + ((digits > 35) & ('A' - 'z' - 1)) +
              ((digits > 61) & ('-' - 'Z' - 1)) + ((digits > 62) & ('_' - '-' - 1));
    digits[0] = (int8_t)kind;
    cl_id id;
    memcpy(id.text, &digits, sizeof id.text);
    return id;
}

#endif
