#include "streets/split.h"

#include "streets/choose.h"
#include "streets/relax.h"
#include "streets/seam.h"

/* Areas, in square pitches. A cut of a region larger than a district is an avenue, and so is the first of
 * one larger than a village. A region keeps one grain once it is no larger than a quarter. */
static const double DISTRICT = 95, VILLAGE = 20, QUARTER = 48;
/* A suburb's collector streets enclose lanes this many pitches abreast, at most. */
static const double MOST_LANES = 5.5;
/* A block is cut across when it is this many block lengths long, and along when this many pitches wide. */
static const double LONGEST_BLOCK = 1.4, WIDEST_BLOCK = 1.5;
/* While more than the first share of a town's land would get no lot, blocks are cut again: in each round,
 * those with more than its share beyond their lots. A suburb must leave some for its cul-de-sacs. */
static const double MOST_BACKLAND = 0.045, LANES_BACKLAND = 0.02, BACKLAND_ROUNDS[] = {0.08, 0.04, 0.015};
/* A block with more than this share is cut again in any case. */
static const double WASTEFUL_BLOCK = 0.14;

/* A hole with a shorter shore, in pitches, may stay in a block with no street around it. */
static const double POND_PERIMETER = 2.5;
/* A region with more holes than this is split by a seam. */
enum { MANY_HOLES = 40 };
/* Streets mind their grade where the slope passes the first share of their limit, and blocks turn to follow
 * the contours where it passes the second. Past the third, land is a hillside. */
static const double GENTLE_SLOPE = 0.3, STEEP_SLOPE = 0.85, HILLSIDE = 1.2;
/* In clearances, the step of a street that minds its grade: on gentle ground, and on steep. */
static const double GENTLE_STEP = 1, STEEP_STEP = 0.6;
/* On steep ground a suburb has no lanes to fill its blocks, so they are this share of their length. */
static const double LANELESS_BLOCK = 0.6;

/* A cut with more than this share too steep for an avenue is built as a street. */
static const double STEEPEST_AVENUE = 0.3;

typedef struct {
    cl_town *town;
    cl_region region;
    cl_street_face face;
    cl_point core;
    cl_lie lie;
    cl_choice choice;
    double most_backland; /* as a share of the region */
    double backland;      /* that it is left with, if it is not cut */
} job;

static bool is_steep(const job *own) {
    return own->lie.slope > STEEP_SLOPE * own->town->grade_limit[CL_STREET];
}

static bool has_grain(const cl_region *region) { return !cl_same(region->grain, (cl_point){0, 0}); }

/* Streets wind more in larger regions. In a village of a few blocks they only follow its edges. */
static void set_sway(const job *own, double pitches, cl_course *course) {
    const cl_town *town = own->town;
    double whim = cl_chance(town, own->core, 2);
    course->anchor = own->core;
    course->phase = cl_chance(town, own->core, 3);
    if (town->pattern == CL_ORGANIC) {
        double town_size = cl_clamp((sqrt(town->land_area) / town->pitch - 5.5) / 3, 0, 1);
        course->sway = town_size * cl_clamp(0.11 * (pitches - 2.5), 0, 0.55) * (0.6 + 0.4 * whim);
        course->wavelength = cl_min(pitches * (0.9 + whim), 22) * town->pitch;
    } else if (town->pattern == CL_SUBURB) {
        course->sway = cl_clamp(0.2 * (pitches - 3.5), 0, 0.6) * (0.7 + 0.3 * whim);
        course->wavelength = cl_min(pitches * (0.8 + 0.6 * whim), 14) * town->pitch;
    }
}

static cl_course course_of(const job *own) {
    const cl_town *town = own->town;
    double size = sqrt(own->face.area), pitches = size / town->pitch;
    bool avenue = pitches * pitches > (own->region.depth ? DISTRICT : VILLAGE);
    cl_course course = {.kind = avenue ? CL_AVENUE : CL_STREET};
    course.minds_grade = own->lie.slope > GENTLE_SLOPE * town->grade_limit[avenue];
    course.step = course.minds_grade ? (is_steep(own) ? STEEP_STEP : GENTLE_STEP) * town->clearance
                                     : cl_clamp(size / 7, 0.7 * town->pitch, 1.5 * town->pitch);
    set_sway(own, pitches, &course);
    return course;
}

static bool try_family(job *own, cl_chord chord, double spacing, double handicap) {
    own->choice.course.direction = cl_left(chord.direction);
    return cl_try_family(&own->choice, (cl_cut_family){chord, spacing, handicap});
}

/* The chords through the core, with the grain and across it. The region takes a grain if it is ready to. */
static void measure(job *own, cl_chord *length, cl_chord *width) {
    const cl_town *town = own->town;
    cl_region *region = &own->region;
    bool suburb = town->pattern == CL_SUBURB && !is_steep(own);
    double quarter =
        suburb ? MOST_LANES * town->block_length * town->pitch : QUARTER * town->pitch * town->pitch;
    bool ready = own->face.area < quarter;
    if (is_steep(own) && ready) region->grain = own->lie.contour, region->has_lanes = false;

    cl_point along = cl_cross_arm(cl_face_survey(&own->face, own->core).cross,
                                  has_grain(region) ? region->grain : (cl_point){1, 0});
    *length = cl_chord_through(town, &own->face, own->core, along);
    *width = cl_chord_through(town, &own->face, own->core, cl_left(along));
    double bias = !ready   ? 1
                  : suburb ? 0.6 + cl_chance(town, own->core, 4)
                           : 0.75 + 0.6 * cl_chance(town, own->core, 4);
    if (!has_grain(region) && width->length > bias * length->length) {
        cl_chord longer = *width;
        *width = *length;
        *length = longer;
    }
    if (ready) region->grain = length->direction;
    if (ready && suburb && !region->has_lanes) {
        region->has_lanes = true;
        if (cl_chance(town, own->core, 5) < 0.5) region->grain = cl_reversed(region->grain);
    }
}

/* Cuts a region that is too long or too wide. Returns whether the cut, if any, runs with the grain. */
static bool choose_by_size(job *own) {
    const cl_town *town = own->town;
    cl_chord length, width;
    measure(own, &length, &width);
    /* The chord of a bent block is shorter than the block. */
    double extent =
        cl_max(length.length, cl_min(own->face.area / width.length, own->face.perimeter / 2 - width.length));
    double block_length = town->block_length;
    if (town->pattern == CL_SUBURB && is_steep(own)) block_length *= LANELESS_BLOCK;
    bool too_long = extent > LONGEST_BLOCK * block_length,
         too_wide = width.length > WIDEST_BLOCK * town->pitch;
    bool across_first = too_long && (!too_wide || !has_grain(&own->region) || own->region.has_lanes ||
                                     extent > (1.6 + 1.6 * cl_chance(town, own->core, 6)) * width.length);
    if (across_first && try_family(own, length, block_length, 0)) return false;
    double cost = own->choice.cost;
    bool done = too_wide && try_family(own, width, town->pitch, across_first ? 0.15 : 0);
    bool along = own->choice.cost < cost;
    cost = own->choice.cost;
    if (!done && !across_first && too_wide && extent > block_length)
        try_family(own, length, block_length, 0.2);
    return along && own->choice.cost == cost;
}

/* Reaches the lakes and the backland that a region of no great size still holds. */
static void choose_by_need(job *own) {
    const cl_town *town = own->town;
    const cl_street_face *face = &own->face;
    cl_choice *choice = &own->choice;
    choice->course.sway = 0;
    for (uint32_t i = 0; i < face->ring_count && choice->cost == INFINITY; i++)
        if (face->rings[i].area < 0 && face->rings[i].perimeter > POND_PERIMETER * town->pitch)
            cl_try_from_ring(choice, i);
    if (choice->cost < INFINITY) return;

    cl_backland backland = cl_find_backland(town, face);
    own->backland = backland.area;
    if (backland.area <= own->most_backland * face->area) return;
    cl_pose seed = {backland.deepest,
                    cl_cross_arm(cl_face_survey(face, backland.deepest).cross, (cl_point){1, 0})};
    cl_try_through(choice, seed, 2);
    if (choice->cost < INFINITY) return;
    choice->course.minds_grade = false;
    choice->course.kind = CL_STREET;
    cl_try_through(choice, seed, 4);
    for (uint32_t i = 0; i < face->ring_count && choice->cost == INFINITY; i++) cl_try_from_ring(choice, i);
}

/* Marks the end of a new street that points the way of the grain. */
static void mark_lane(cl_network *network, uint32_t first, cl_point grain) {
    uint32_t back = network->edges.count - 1;
    bool forward =
        cl_dot(cl_sub(cl_edge_at(network, back)->from, cl_edge_at(network, first)->from), grain) > 0;
    cl_edge_at(network, forward ? back : first)->lane_end = true;
}

static void build(job *own, bool along_grain, cl_regions *regions) {
    cl_town *town = own->town;
    cl_street_cut *cut = &own->choice.cut;
    if (own->choice.course.minds_grade) {
        if (cut->arcs.count > 2) cl_relax_cut(town, &own->face, cut);
        if (cut->kind == CL_AVENUE && cl_cut_steep_length(town, cut) > STEEPEST_AVENUE * cut->length)
            cut->kind = CL_STREET;
    }
    uint32_t first = cl_cut_build(town, &own->face, cut, own->region, regions);
    /* A lane that is steep somewhere is left to be broken there. */
    if (along_grain && own->region.has_lanes && cut->kind == CL_STREET &&
        !(town->terrain && cl_cut_steep_length(town, cut) > 0))
        mark_lane(&town->network, first, own->region.grain);
}

/* A quarter leaves the lattice on a hillside, and in a zone whose lots are of another depth. */
static bool suits_lattice(const job *own) {
    const cl_town *town = own->town;
    return own->face.area > QUARTER * town->pitch * town->pitch ||
           (own->lie.slope <= HILLSIDE * town->grade_limit[CL_STREET] &&
            town->lot_depth == town->site->rules->depth);
}

static bool cut_by_plan(job *own, const cl_lattice *lattice) {
    cl_choice *choice = &own->choice;
    cl_point axis = lattice ? lattice->axis : (cl_point){1, 0};
    if (own->face.ring_count > MANY_HOLES &&
        cl_seam_cut(own->town, &own->face, choice->course, axis, &own->region.seam, &choice->cut))
        return true;
    return lattice && suits_lattice(own) &&
           cl_lattice_cut(own->town, lattice, &own->face, own->core, choice->course, &choice->cut);
}

/* Returns whether the region was cut. */
static bool split(job *own, const cl_lattice *lattice, cl_regions *regions) {
    cl_town *town = own->town;
    cl_size_for_zone(town, 0);
    if (own->face.area <= 0 || (!cl_find_core(town, &own->face, &own->core) && own->face.ring_count == 1))
        return false;
    cl_size_for_zone(town, cl_zone_at(town->site, own->core));
    own->lie = cl_lie_of(town, &own->face, own->core);
    cl_choice *choice = &own->choice;
    *choice = (cl_choice){town, &own->face, course_of(own), .cost = INFINITY};

    bool along_grain = false;
    if (cut_by_plan(own, lattice)) choice->cost = 0;
    else along_grain = choose_by_size(own);
    if (choice->cost == INFINITY) choose_by_need(own);
    if (choice->cost == INFINITY) return false;
    build(own, along_grain, regions);
    return true;
}

/* Splits regions until all are blocks, and leaves in `regions` those with backland. Returns its area. */
static double split_all(cl_town *town, const cl_lattice *lattice, cl_regions *regions, double most_backland) {
    double backland = 0;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < regions->count; i++) {
        cl_arena mark = *town->scratch;
        job own = {town, regions->items[i], cl_face_of(town, &regions->items[i].rings),
                   .most_backland = most_backland};
        if (!split(&own, lattice, regions) && own.backland > 0) {
            backland += own.backland;
            regions->items[kept++] = own.region;
        }
        cl_rewind(town->scratch, mark);
    }
    cl_size_for_zone(town, 0);
    regions->count = kept;
    return backland;
}

void cl_split_regions(cl_town *town, const cl_lattice *lattice, cl_regions regions) {
    double allowed = town->land_area * (MOST_BACKLAND - (town->pattern == CL_SUBURB ? LANES_BACKLAND : 0)) -
                     town->verge_area;
    double backland = split_all(town, lattice, &regions, WASTEFUL_BLOCK);
    for (size_t round = 0; round < sizeof BACKLAND_ROUNDS / sizeof *BACKLAND_ROUNDS && backland > allowed;
         round++)
        backland = split_all(town, lattice, &regions, BACKLAND_ROUNDS[round]);
}
