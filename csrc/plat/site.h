/* The options of a subdivision: lot sizes by zone, and where lots may not go. */
#ifndef CL_SITE_H
#define CL_SITE_H

#include "geometry/area_map.h"

/* These two are laid out by packSite in js/plat/options.js. */
typedef struct {
    double seed, cell /* 0 for no alignment */, tolerance, wedge_reach, has_boundary;
} cl_settings;
typedef struct {
    double least_width, most_width, depth, least_area;
} cl_lot_sizes;

typedef struct {
    double least_width, most_width, depth, least_area;
    double usual_width;
    double fair_area;  /* no cut is made that leaves less */
    double thin_depth; /* land that nowhere runs this far back from its kerbs gets no lot */
    /* Lot lines are anchored at each multiple of `period` along a road, so that an edit moves only those
     * near it. An anchor within `anchor_gap` of another fixed line is passed over. */
    double period, anchor_gap;
} cl_lot_rules;

typedef struct {
    cl_settings settings;
    const cl_lot_rules *rules; /* for land in no zone, then for each zone */
    uint32_t rule_count;
    double deepest_lot;
    cl_area_map zones;
    cl_area_map walls;     /* the boundary if there is one, then the obstacles */
    uint64_t work_allowed; /* by the two maps together */
} cl_site;

cl_site *CL_EXPORT(cl_site_from)(cl_call *call, const cl_settings *settings, const cl_lot_sizes *sizes,
                                 const cl_areas *zones, const cl_areas *walls);

/* Allows for the queries of one more segment of kerb, and fails if those so far have taken too long. */
void cl_pace_site(cl_site *site);

/* An index into `rules`. */
uint32_t cl_zone_at(cl_site *site, cl_point p);

/* Whether a point is outside the boundary or in an obstacle. */
bool cl_is_walled_off(cl_site *site, cl_point p);

#endif
