#include "plat/site.h"

static const double SHORTEST_PERIOD = 4500;
static const double LEAST_LOTS_IN_PERIOD = 3;
static const double WIDEST_MEDIAN = 1200;

/* In edges looked at. */
enum { WORK_ALLOWED = 5000000, WORK_PER_EDGE = 100, WORK_PER_SEGMENT = 400 };

static double period_of(const cl_lot_rules *rules, double cell) {
    double lots = cl_max(LEAST_LOTS_IN_PERIOD, rint(SHORTEST_PERIOD / rules->usual_width));
    double period = lots * rules->usual_width, aligned = cell > 0 ? floor(period / cell + 0.5) * cell : 0;
    bool fits = aligned > period / 2 && ceil(aligned / rules->most_width) * rules->least_width <= aligned;
    return fits ? aligned : period;
}

static cl_lot_rules rules_for(cl_lot_sizes sizes, double cell) {
    /* Lots grow wider where their least area demands it. */
    double least = cl_max(sizes.least_width, 1.01 * sizes.least_area / sizes.depth),
           most = cl_max(sizes.most_width, least);
    cl_lot_rules rules = {least, most, sizes.depth, sizes.least_area, .usual_width = (least + most) / 2};
    rules.fair_area = cl_max(sizes.least_area, cl_min(0.31 * rules.usual_width, 0.5 * least) * sizes.depth);
    rules.thin_depth = cl_min(0.2 * sizes.depth, WIDEST_MEDIAN / 2);
    rules.period = period_of(&rules, cell);
    /* The shortest length beyond which every length is a sum of allowed widths. */
    double always_divisible = most > least ? least * ceil(least / (most - least)) : INFINITY;
    rules.anchor_gap = cl_min(always_divisible, 0.7 * rules.period);
    return rules;
}

static cl_area_map map_of(cl_arena *arena, const cl_areas *areas) {
    cl_rings rings = {0};
    for (uint32_t i = 0; i < areas->count; i++) cl_add_area_rings(arena, &rings, &areas->items[i], i);
    return cl_map_areas(arena, rings, areas->count);
}

cl_site *cl_site_from(cl_call *call, const cl_settings *settings, const cl_lot_sizes *sizes,
                      const cl_areas *zones, const cl_areas *walls) {
    cl_arena *arena = &call->result;
    cl_lot_rules *rules = CL_NEW(arena, cl_lot_rules, zones->count + 1);
    double deepest = 0;
    for (uint32_t i = 0; i <= zones->count; i++) {
        rules[i] = rules_for(sizes[i], settings->cell);
        deepest = cl_max(deepest, sizes[i].depth);
    }
    cl_site *site = CL_NEW(arena, cl_site, 1);
    *site =
        (cl_site){*settings,   rules, zones->count + 1, deepest, map_of(arena, zones), map_of(arena, walls),
                  WORK_ALLOWED};
    site->work_allowed +=
        (uint64_t)WORK_PER_EDGE * (site->zones.rings.path.count + site->walls.rings.path.count);
    return site;
}

void cl_pace_site(cl_site *site) {
    site->work_allowed += WORK_PER_SEGMENT;
    if (site->zones.work + site->walls.work > site->work_allowed)
        cl_fail("too many zones or obstacles overlap: the limit is about 100 in one place");
}

uint32_t cl_zone_at(cl_site *site, cl_point p) {
    cl_indices zones = cl_areas_at(&site->zones, p);
    uint32_t last = 0;
    for (uint32_t i = 0; i < zones.count; i++)
        if (zones.items[i] >= last) last = zones.items[i] + 1;
    return last;
}

bool cl_is_walled_off(cl_site *site, cl_point p) {
    cl_indices areas = cl_areas_at(&site->walls, p);
    return site->settings.has_boundary ? areas.count != 1 || areas.items[0] != 0 : areas.count > 0;
}
