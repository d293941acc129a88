#include "streets/town.h"

/* The default length of a block: in pitches, by pattern, but never fewer than this many lots. */
static const double BLOCK_LENGTHS[] = {2.4, 2.5, 2.5, 4}, FEWEST_LOTS = 8;
/* Grades are read at least this often along a street, in centimetres. */
static const double GRADE_STEP = 1100;

void cl_size_for_zone(cl_town *town, uint32_t zone) {
    const cl_lot_rules *lots = &town->site->rules[zone];
    double street = 2 * town->half_width[CL_STREET];
    town->lot_depth = lots->depth;
    town->pitch = 2 * lots->depth + street;
    town->clearance = lots->depth / 2 + street;
    double usual = cl_max(BLOCK_LENGTHS[town->pattern] * town->pitch, FEWEST_LOTS * lots->usual_width);
    town->block_length = isnan(town->given_block_length) ? usual : town->given_block_length;
}

double cl_steep_length(const cl_town *town, cl_point from, cl_point to, double limit) {
    double length = cl_distance(from, to), pieces = ceil(length / GRADE_STEP), steep = 0;
    for (uint32_t i = 0; i < pieces; i++) {
        cl_point gradient = cl_terrain_gradient(town->terrain, cl_lerp(from, to, (i + 0.5) / pieces));
        if (fabs(cl_dot(gradient, cl_sub(to, from))) > limit * length) steep += length / pieces;
    }
    return steep;
}
