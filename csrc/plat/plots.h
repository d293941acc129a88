/* Shares out every ring among plots. A plot is land that is cut into lots as one: a row along one stretch,
 * or the land of a wedge or a through claim. Whatever is too small for a lot is merged here, before any
 * polygon exists. */
#ifndef CL_PLOTS_H
#define CL_PLOTS_H

#include "plat/claims.h"

typedef struct {
    cl_stretch stretch;
    uint32_t plot; /* CL_NONE where there is to be no lot */
} cl_share;
typedef CL_ARRAY(cl_share) cl_shares;

typedef struct {
    cl_survey survey;
    const cl_lot_rules *rules;
    bool is_row; /* then it has one share */
} cl_plot;

typedef struct {
    cl_shares shares; /* ring by ring, in order along each, leaving no gap */
    CL_ARRAY(cl_plot) plots;
} cl_plots;

cl_plots cl_share_out(cl_land *land);

/* Appends the shares that a ring's claims give it. Unclaimed stretches get the plot CL_UNCLAIMED. */
void cl_settle_claims(cl_land *land, uint32_t ring, const cl_claim *claims, const uint32_t *chosen,
                      uint32_t count, cl_shares *shares);
#define CL_UNCLAIMED (CL_NONE - 1)

#endif
