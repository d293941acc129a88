#include "build/site.h"

#include "base/hash.h"
#include "build/footprint.h"
#include "geometry/ring.h"

/* Parking rules count stalls for each 100 m² of floor. */
static const double PARKING_FLOOR = 1e6;
static const double MOST_STALLS = 50000;
/* A ratio within this of a whole number is that number. */
static const double RATIO_SLACK = 1e-9;

typedef struct {
    cl_arena *arena;
    const cl_lot *lot;
    const cl_rules *rules;
    uint64_t chance;
    double allowed;      /* the area of the largest footprint */
    bool fills_envelope; /* or else the footprint is on the grid */
} brief;

static void raise_building(const brief *of, const cl_buildable *within, cl_development *site) {
    double area;
    if (of->fills_envelope) {
        site->footprint = within->ring;
        area = cl_ring_area(within->ring.points, within->ring.count);
    } else {
        cl_footprint *placed = CL_NEW(of->arena, cl_footprint, 1);
        cl_place_footprint(within, of->allowed, placed);
        site->footprint = (cl_ring){placed->points, placed->count};
        area = placed->area;
    }
    const cl_rules *rules = of->rules;
    double most =
        cl_clamp(floor(rules->floor_area_ratio * of->lot->area / area + RATIO_SLACK), 1, rules->most_floors);
    double least = rules->least_floors > 0 ? cl_min(rules->least_floors, most) : ceil(most / 2);
    site->floors = least + floor(cl_hash_unit(of->chance) * (most - least + 1));
    site->floor_area = site->floors * area;
    if (rules->least_parking == 0) return;
    site->required_stalls =
        cl_max(1, ceil(rules->least_parking * site->floor_area / PARKING_FLOOR - RATIO_SLACK));
    site->parking_ground = cl_ground_behind(of->arena, of->lot, site->footprint);
}

/* Moves the building off the driveway if need be, and parks behind it. Returns whether any stall fits. */
static bool park_from(const brief *of, cl_entrance entrance, cl_development *site) {
    if (!cl_open_driveway(of->arena, of->lot, entrance, &site->driveway)) return false;
    if (cl_beside_driveway(of->arena, &site->driveway, site->footprint).points != site->footprint.points) {
        if (of->fills_envelope) return false;
        cl_buildable beside = site->envelope;
        beside.ring = cl_beside_driveway(of->arena, &site->driveway, beside.ring);
        if (!cl_find_room(beside.ring, beside.front_line, &beside.room)) return false;
        raise_building(of, &beside, site);
        if (!cl_might_park(site->parking_ground)) return false;
    }
    double most =
        cl_max(site->required_stalls, ceil(of->rules->most_parking * site->floor_area / PARKING_FLOOR));
    site->parking = cl_lay_out_parking(of->arena, &site->driveway, site->parking_ground, site->footprint,
                                       (uint32_t)cl_min(most, MOST_STALLS));
    return site->parking.stalls.count > 0;
}

static double shortfall(const cl_development *site) {
    return site->required_stalls - site->parking.stalls.count;
}

/* Takes the first entrance that meets the minimum, or else the one that comes nearest. */
static void add_parking(const brief *of, cl_development *site) {
    cl_entrance entrances[CL_MOST_ENTRANCES];
    uint32_t count = cl_find_entrances(of->lot, of->chance & 1, entrances);
    const cl_development unparked = *site;
    for (uint32_t i = 0; i < count && shortfall(site) > 0; i++) {
        cl_development tried = unparked;
        if (park_from(of, entrances[i], &tried) &&
            (!site->parking.stalls.count || shortfall(&tried) < shortfall(site)))
            *site = tried;
    }
}

void cl_develop_site(cl_arena *arena, const cl_lot *lot, const cl_rules *rules, uint64_t chance,
                     cl_development *site) {
    /* Field by field, as clearing a struct this large is a call out of wasm. */
    site->envelope = cl_find_envelope(arena, lot, rules->setbacks);
    site->footprint = site->parking_ground = (cl_ring){0};
    site->floors = site->floor_area = site->required_stalls = 0;
    site->parking = (cl_parking){0};
    double allowed = cl_min(rules->coverage, rules->floor_area_ratio) * lot->area;
    if (!site->envelope.has_room || !cl_run_holds((cl_run){0, allowed}, CL_SMALLEST_SIDE * CL_SMALLEST_SIDE))
        return;
    cl_ring envelope = site->envelope.ring;
    bool fills = rules->coverage == 1 &&
                 (rules->floor_area_ratio >= 1 || cl_ring_area(envelope.points, envelope.count) <= allowed);
    brief of = {arena, lot, rules, chance, allowed, fills};
    raise_building(&of, &site->envelope, site);
    if (site->required_stalls > 0 && cl_might_park(site->parking_ground)) add_parking(&of, site);
}
