/* Work among things that overlap grows with the square of their number, so it is done on a budget that
 * real maps come nowhere near. */
#ifndef CL_CROWDING_H
#define CL_CROWDING_H

#include "base/host.h"

#define CL_TOO_CROWDED                                                                                       \
    "too many roads overlap or cross in one place: the limit is about 200, and a road that "                 \
    "shakes or doubles back counts each time it passes"

typedef struct {
    int64_t left;
} cl_budget;

static inline cl_budget cl_budget_for(uint32_t items, uint32_t each, uint32_t besides) {
    return (cl_budget){(int64_t)items * each + besides};
}

/* Allows for a crossing every 2 m along a line. */
static inline void cl_allow_crossings(cl_budget *budget, double length) {
    budget->left += (int64_t)(length / 200);
}

static inline void cl_spend(cl_budget *budget, uint32_t work) {
    budget->left -= work;
    if (budget->left < 0) cl_fail(CL_TOO_CROWDED);
}

#endif
