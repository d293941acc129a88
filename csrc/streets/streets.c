#include "streets/streets.h"

#include "streets/avenues.h"
#include "streets/bridges.h"
#include "streets/chain.h"
#include "streets/lanes.h"
#include "streets/prune.h"
#include "streets/shore.h"
#include "streets/split.h"

/* The default length of a block: in pitches, by pattern, but never fewer than this many lots. */
static const double FEWEST_LOTS = 8;
static const double BLOCK_LENGTHS[] = {2.4, 2.5, 2.5, 4};

/* Wider lots count as several, since they need as many streets. */
static const double MOST_LOTS = 1e6, WIDEST_COUNTED_LOT = 3000;

/* The mean width of the land beyond a shore street, in centimetres. */
static const double VERGE = 300;

static cl_town town_of(cl_call *call, const cl_street_settings *settings) {
    cl_town town = {.arena = &call->result,
                    .scratch = &call->scratch,
                    .pattern = (cl_pattern)settings->pattern,
                    .seed = cl_hash_double(0, settings->seed),
                    .lot_depth = settings->lot_depth,
                    .pitch = 2 * settings->lot_depth + settings->widths[CL_STREET],
                    .clearance = settings->lot_depth / 2 + settings->widths[CL_STREET],
                    .half_width = {settings->widths[0] / 2, settings->widths[1] / 2},
                    .grade_limit = {settings->grade_limits[0], settings->grade_limits[1]},
                    .network = {.arena = &call->result}};
    town.block_length = isnan(settings->block_length) ? cl_max(BLOCK_LENGTHS[town.pattern] * town.pitch,
                                                               FEWEST_LOTS * settings->lot_width)
                                                      : settings->block_length;
    return town;
}

static void measure_land(cl_town *town, const cl_regions *lands) {
    cl_arena mark = *town->scratch;
    for (uint32_t i = 0; i < lands->count; i++) {
        cl_face face = cl_face_of(town, &lands->items[i].rings);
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

const cl_column *cl_generate_streets(cl_call *call, const cl_street_settings *settings,
                                     const cl_areas *boundary, const cl_areas *obstacles,
                                     const cl_terrain *terrain) {
    cl_town town = town_of(call, settings);
    town.boundary = boundary->items;
    town.obstacles = obstacles;
    town.terrain = terrain;

    cl_land land = cl_land_of(&town);
    cl_regions lands = cl_lay_shores(&town, &land);
    measure_land(&town, &lands);
    if (town.land_area / (town.pitch / 2 * cl_min(settings->lot_width, WIDEST_COUNTED_LOT)) > MOST_LOTS)
        cl_fail(
            "boundary holds too much land: the limit is about a million lots, which is 540 square kilometres "
            "at the default lotWidth and lotDepth");
    if (lands.count) lay_streets(&town, settings, lands);
    cl_demote_stray_avenues(&town);
    if (town.pattern == CL_SUBURB) cl_shorten_lanes(&town);
    if (terrain) cl_prune_steep_streets(&town, &land);
    if (town.pattern == CL_SUBURB) cl_add_courts(&town);
    cl_narrow_avenue_ends(&town, &land);
    return cl_chain_roads(call, &town, &lands);
}
