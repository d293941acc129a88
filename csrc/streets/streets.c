#include "streets/streets.h"

#include "streets/avenues.h"
#include "streets/bridges.h"
#include "streets/chain.h"
#include "streets/lanes.h"
#include "streets/prune.h"
#include "streets/shore.h"
#include "streets/split.h"

/* Wider lots count as several, since they need as many streets. */
static const double MOST_LOTS = 1e6, WIDEST_COUNTED_LOT = 3000;
enum { ZONE_SAMPLES = 8 };

/* The mean width of the land beyond a shore street, in centimetres. */
static const double VERGE = 300;

/* Attempts at a town stop at this share of the blind steep length, or when they add up to this area. */
static const double FAIR_STEEPNESS = 0.22, RETRIED_AREA = 4e10, MOST_ATTEMPTS = 3;

static cl_town town_of(cl_call *call, const cl_street_settings *settings, cl_site *site,
                       const cl_areas *walls, const cl_terrain *terrain) {
    cl_town town = {.arena = &call->result,
                    .scratch = &call->scratch,
                    .boundary = walls->items,
                    .obstacles = {walls->items + 1, walls->count - 1},
                    .site = site,
                    .terrain = terrain,
                    .pattern = (cl_pattern)settings->pattern,
                    .seed = cl_hash_double(0, site->settings.seed),
                    .given_block_length = settings->block_length,
                    .half_width = {settings->widths[0] / 2, settings->widths[1] / 2},
                    .grade_limit = {settings->grade_limits[0], settings->grade_limits[1]},
                    .network = {.arena = &call->result}};
    cl_size_for_zone(&town, 0);
    return town;
}

/* Refuses a town of too many lots before any is made, from the zones at a few places. */
static void check_size(const cl_town *town) {
    cl_box box = town->boundary->box;
    double lots = 0;
    for (int row = 0; row < ZONE_SAMPLES; row++)
        for (int column = 0; column < ZONE_SAMPLES; column++) {
            cl_point p = {cl_lerp(box.low, box.high, (column + 0.5) / ZONE_SAMPLES).x,
                          cl_lerp(box.low, box.high, (row + 0.5) / ZONE_SAMPLES).z};
            const cl_lot_rules *rules = &town->site->rules[cl_zone_at(town->site, p)];
            double lot_area =
                (rules->depth + town->half_width[CL_STREET]) * cl_min(rules->usual_width, WIDEST_COUNTED_LOT);
            lots += town->land_area / (ZONE_SAMPLES * ZONE_SAMPLES) / lot_area;
        }
    if (lots > MOST_LOTS)
        cl_fail("boundary holds too much land: the limit is about a million lots, which is 540 square "
                "kilometres at the default lotWidth and lotDepth");
}

static void measure_land(cl_town *town, const cl_regions *lands) {
    cl_arena mark = *town->scratch;
    for (uint32_t i = 0; i < lands->count; i++) {
        cl_street_face face = cl_face_of(town, &lands->items[i].rings);
        town->land_area += face.area;
        town->verge_area += VERGE * face.perimeter;
    }
    cl_rewind(town->scratch, mark);
}

/* Bridges come first where streets can run to them, and last where a lattice decides the streets. */
static void lay_streets(cl_town *town, const cl_street_settings *settings, cl_regions lands) {
    cl_regions regions = {0};
    for (uint32_t i = 0; i < lands.count; i++) CL_PUSH(town->arena, regions, lands.items[i]);
    if (town->pattern == CL_ORGANIC || town->pattern == CL_SUBURB) {
        cl_lay_bridges(town, &lands);
        cl_split_regions(town, NULL, regions);
        return;
    }
    cl_point given_axis = {cos(settings->angle), sin(settings->angle)};
    const cl_point *axis = isnan(settings->angle) ? NULL : &given_axis;
    const cl_point *center = isnan(settings->center.x) ? NULL : &settings->center;
    cl_lattice lattice = town->pattern == CL_GRID ? cl_grid_lattice(town, axis)
                                                  : cl_radial_lattice(town, &regions, axis, center);
    cl_split_regions(town, &lattice, regions);
    cl_lay_bridges(town, &lands);
}

static cl_steepness lay_out(cl_town *town, const cl_street_settings *settings, const cl_land_raster *land,
                            cl_regions lands) {
    cl_arena mark = *town->scratch;
    lay_streets(town, settings, lands);
    cl_demote_stray_avenues(town);
    if (town->pattern == CL_SUBURB) cl_shorten_lanes(town);
    cl_steepness steepness = town->terrain ? cl_prune_steep_streets(town, land) : (cl_steepness){0, 0};
    cl_rewind(town->scratch, mark);
    return steepness;
}

/* Luck counts for much in a small town on hills, so one that comes out steep is laid out again. */
static void lay_out_best(cl_town *town, const cl_street_settings *settings, const cl_land_raster *land,
                         cl_regions lands) {
    cl_network shores = town->network, best = shores;
    double least = INFINITY, attempts = cl_clamp(RETRIED_AREA / town->land_area, 1, MOST_ATTEMPTS);
    for (uint32_t attempt = 1; attempt <= attempts; attempt++) {
        town->network = cl_network_copy(&shores);
        cl_steepness result = lay_out(town, settings, land, lands);
        if (result.steep < least) least = result.steep, best = town->network;
        if (least <= FAIR_STEEPNESS * result.blind) break;
        town->seed = cl_hash(town->seed, attempt);
    }
    town->network = best;
}

const cl_column *cl_generate_streets(cl_call *call, const cl_street_settings *settings, cl_site *site,
                                     const cl_areas *walls, const cl_terrain *terrain) {
    cl_town town = town_of(call, settings, site, walls, terrain);
    cl_land_raster land = cl_land_of(&town);
    cl_regions lands = cl_lay_shores(&town, &land);
    measure_land(&town, &lands);
    check_size(&town);
    if (lands.count) lay_out_best(&town, settings, &land, lands);
    if (town.pattern == CL_SUBURB) cl_add_courts(&town);
    cl_narrow_avenue_ends(&town, &land);
    return cl_chain_roads(call, &town, &lands);
}
