/* An estimate of the land that streets and their lots cover, kept up to date as streets close. */
#ifndef CL_COVER_H
#define CL_COVER_H

#include "streets/land.h"

typedef struct {
    const cl_town *town;
    int32_t *counts; /* of the edges that reach each sample; off the land, always more than none */
    int32_t columns, rows;
    cl_point origin;
    double cell;
    double land_area, bare_area;
} cl_cover;

cl_cover cl_cover_of(const cl_town *town, const cl_land_raster *land);

/* Counts an edge in, with a `change` of 1, or out, with -1. */
void cl_cover_count(cl_cover *cover, uint32_t edge, int change);

#endif
