/* Re-plats the neighbourhood of an edit, with the same steps as a full run and so the same result. */
#ifndef CL_EDIT_H
#define CL_EDIT_H

#include "base/table.h"
#include "plat/kept.h"
#include "plat/site.h"

/* The border that an instance keeps. */
cl_kept_borders *CL_EXPORT(cl_instance_borders)(cl_call *call);

typedef struct {
    cl_box changed; /* holds every edge of the border that the edit may have changed */
    cl_box needed;  /* `roads` has all whose corridors come into this */
} cl_edit_boxes;

/* The cl_edit_boxes of an edit to corridors inside `edited`. */
const cl_column *CL_EXPORT(cl_boxes_of_edit)(cl_call *call, const cl_box *edited);

/* Brings `kept` up to date, and returns parcels. Those that start in one of `cells`, of `cellSize`, stand
 * in for all that did so in the faces `faceIds`; the others are to be ignored. `rezoned` says that the
 * site has changed, inside `boxes->changed`. */
const cl_column *CL_EXPORT(cl_edit)(cl_call *call, cl_kept_borders *kept, const cl_roads *roads,
                                    const double *keys, cl_site *site, const cl_edit_boxes *boxes,
                                    bool rezoned);

#endif
