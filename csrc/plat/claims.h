/* Stretches of kerb that are not cut into a plain row of lots. Where claims overlap, the stronger wins. */
#ifndef CL_CLAIMS_H
#define CL_CLAIMS_H

#include "plat/stretch.h"

/* From weakest to strongest. */
typedef enum {
    CL_CLAIM_NO_ACCESS, /* gets no lot, unless a wedge takes it in */
    CL_CLAIM_WEDGE,     /* the land in a corner */
    CL_CLAIM_THROUGH,   /* both sides of land that is one lot deep */
    CL_CLAIM_NO_LOT,
} cl_claim_kind;

typedef struct {
    cl_stretch stretch;
    cl_claim_kind kind;
    uint32_t plot; /* shared by the claims whose land is cut up as one; CL_NONE for those that get no lot */
    cl_point tie_break;
} cl_claim;

typedef struct {
    CL_ARRAY(cl_claim) list;
    uint32_t plot_count;
} cl_claims;

static inline void cl_claim_stretch(cl_land *land, cl_claims *claims, cl_claim claim) {
    if (claim.stretch.to > claim.stretch.from) CL_PUSH(land->arena, claims->list, claim);
}

/* Kerb that gives no access, is walled off, or has only a sliver of land. */
void cl_claim_unusable(cl_land *land, cl_claims *claims);
void cl_claim_wedges(cl_land *land, cl_claims *claims);
void cl_claim_through_lots(cl_land *land, cl_claims *claims);

/* Land is one lot deep where its ridge is no more than this many lot depths from either kerb. */
#define CL_THROUGH_DEPTH (CL_DEPTH_STRETCH / 2)

#endif
