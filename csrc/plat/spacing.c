#include "plat/spacing.h"

#include "base/hash.h"

/* How strongly the share of a frontage that is bends tilts it toward fewer lots. */
static const double BEND_WIDENING = 8;

static inline cl_cut cut_at(const cl_leg *legs, uint32_t index, double x) {
    const cl_leg *leg = &legs[index];
    if (x <= leg->from) return (cl_cut){index, x, leg->width_before};
    double width = cl_max(leg->lead, 0) + (cl_clamp(x, leg->live_from, leg->live_to) - leg->live_from);
    return (cl_cut){index, x, leg->width_before + (x < leg->to ? width : width + cl_max(leg->tail, 0))};
}

static inline double settled(const cl_spacing *spacing, const cl_segment *segment, double x) {
    return spacing->follows_seams ? cl_settle(segment, x) : x;
}

static double choose_count(double width, const cl_lot_rules *rules, double chance) {
    double fewest = ceil((width - CL_LATTICE_WOBBLE) / rules->most_width),
           most = floor((width + CL_LATTICE_WOBBLE) / rules->least_width);
    if (fewest <= most) return cl_clamp(floor(width / rules->usual_width + 0.2 + 0.6 * chance), fewest, most);
    return width * width > fewest * most * rules->least_width * rules->most_width && most >= 1 ? fewest
                                                                                               : most;
}

static bool is_allowed_width(double width, const cl_lot_rules *rules) {
    return width >= rules->least_width - CL_LATTICE_WOBBLE && width <= rules->most_width + CL_LATTICE_WOBBLE;
}

/* Finds the cut at the multiple of the cell that is nearest along the street, if there is room for one. */
static bool find_aligned(const cl_spacing *spacing, const cl_settings *settings, cl_cut cut,
                         cl_cut *aligned) {
    const cl_leg *legs = spacing->legs.items;
    const cl_segment *first = legs[cut.leg].segment;
    double station = first->station + first->station_rate * cut.x,
           wanted = rint(station / settings->cell) * settings->cell;
    if (first->station_rate == 0 || fabs(wanted - station) > settings->tolerance ||
        fabs(wanted - station) < CL_HAIR)
        return false;
    int step = (wanted > station) == (first->station_rate > 0) ? 1 : -1;
    for (uint32_t index = cut.leg; index < spacing->legs.count; index += step) {
        const cl_segment *segment = legs[index].segment;
        if (segment->kerb->key != first->kerb->key || segment->station_rate * first->station_rate <= 0)
            return false;
        double x = (wanted - segment->station) / segment->station_rate;
        if (step > 0 ? x > legs[index].to + CL_LATTICE_WOBBLE : x < legs[index].from - CL_LATTICE_WOBBLE)
            continue;
        *aligned = cut_at(legs, index, settled(spacing, segment, x));
        return fabs(aligned->x - x) <= CL_LATTICE_WOBBLE && aligned->width_before != cut.width_before;
    }
    return false;
}

/* One line's move can make room for another's, so this goes on until none moves. */
static void align(cl_spacing *spacing, const cl_settings *settings, const cl_lot_rules *rules, double width) {
    cl_cut *cuts = spacing->cuts.items;
    uint32_t count = spacing->cuts.count;
    bool moved = true, blocked = true;
    for (uint32_t pass = 0; pass < count && moved && blocked; pass++) {
        moved = blocked = false;
        for (uint32_t i = 0; i < count; i++) {
            cl_cut aligned;
            if (!find_aligned(spacing, settings, cuts[i], &aligned)) continue;
            bool fits = is_allowed_width(aligned.width_before - (i ? cuts[i - 1].width_before : 0), rules) &&
                        is_allowed_width(
                            (i + 1 < count ? cuts[i + 1].width_before : width) - aligned.width_before, rules);
            if (fits) cuts[i] = aligned;
            moved |= fits;
            blocked |= !fits;
        }
    }
}

static uint64_t hash_of(const cl_leg *leg, double seed) {
    const cl_segment *segment = leg->segment;
    double metres = floor((segment->station + segment->station_rate * leg->from) / 100 + 0.37);
    return cl_hash_double(cl_hash_double(cl_hash_double(segment->station_rate > 0, seed), segment->kerb->key),
                          metres);
}

/* A random width that leaves room for the lots to come. `freedom` of 0 gives even widths. */
static double choose_width(double left, int32_t lots, const cl_lot_rules *rules, double chance,
                           double freedom) {
    double even = left / lots, least = cl_max(rules->least_width, left - (lots - 1) * rules->most_width);
    double most = cl_min(rules->most_width, left - (lots - 1) * rules->least_width);
    return least < most ? even + freedom * (least + chance * (most - least) - even) : even;
}

void cl_space_cuts(cl_land *land, cl_spacing *spacing, const cl_lot_rules *rules, double area) {
    cl_leg *legs = spacing->legs.items;
    double width = 0, bent = 0;
    for (uint32_t i = 0; i < spacing->legs.count; i++) {
        cl_leg *leg = &legs[i];
        leg->width_before = width;
        leg->live_from = cl_min(leg->from - cl_min(leg->lead, 0), leg->to);
        leg->live_to = cl_max(leg->to + cl_min(leg->tail, 0), leg->live_from);
        width += cl_max(leg->lead, 0) + leg->live_to - leg->live_from + cl_max(leg->tail, 0);
        bent += fabs(leg->lead) + fabs(leg->tail);
    }
    spacing->cuts.count = 0;
    spacing->width = width;
    uint64_t hash = hash_of(legs, land->site->settings.seed);
    /* Wide lots take a bend with the least harm to their shape. */
    double chance = cl_hash_unit(hash) - BEND_WIDENING * bent / width;
    int32_t lots = (int32_t)cl_min(choose_count(width, rules, chance), area / rules->fair_area);
    /* Fans look best even, and so do lots that are shallow enough to be near their least area. */
    double freedom =
        cl_max(1 - 3 * bent / width, 0) * (area / width * rules->least_width >= rules->fair_area);
    double at = 0;
    for (uint32_t index = 0; lots > 1; lots--) {
        hash = cl_hash(hash, lots);
        at += choose_width(width - at, lots, rules, cl_hash_unit(hash), freedom);
        while (index + 1 < spacing->legs.count && legs[index + 1].width_before <= at) index++;
        const cl_leg *leg = &legs[index];
        double x = leg->live_from + at - leg->width_before - cl_max(leg->lead, 0);
        CL_PUSH(land->arena, spacing->cuts,
                cut_at(legs, index, cl_clamp(settled(spacing, leg->segment, x), leg->from, leg->to)));
    }
    if (land->site->settings.cell > 0) align(spacing, &land->site->settings, rules, width);
}
