#include "streets/town.h"

/* The default length of a block: in pitches, by pattern, but never fewer than this many lots. */
static const double BLOCK_LENGTHS[] = {2.4, 2.5, 2.5, 4}, FEWEST_LOTS = 8;

void cl_size_for_zone(cl_town *town, uint32_t zone) {
    const cl_lot_rules *lots = &town->site->rules[zone];
    double street = 2 * town->half_width[CL_STREET];
    town->lot_depth = lots->depth;
    town->pitch = 2 * lots->depth + street;
    town->clearance = lots->depth / 2 + street;
    double usual = cl_max(BLOCK_LENGTHS[town->pattern] * town->pitch, FEWEST_LOTS * lots->usual_width);
    town->block_length = isnan(town->given_block_length) ? usual : town->given_block_length;
}
