#include "streets/bridges.h"

#include "base/sort.h"
#include "geometry/crossing.h"
#include "streets/cut.h"

/* In pitches. A bridge that is only a short cut is no longer than the first, keeps the second from other
 * bridges, and saves a walk of at least the third. */
static const double LONGEST_SHORT_CUT = 5, BRIDGE_SPACING = 5.5, LEAST_SAVING = 9;
enum { MOST_SAMPLES = 4000 };

typedef struct {
    cl_street_cut cut;
    double cost;
} crossing;

typedef struct {
    cl_town *town;
    cl_street_face water; /* all that lies outside the shore streets */
    uint32_t *owners;     /* the land of each of its rings */
    uint32_t *joined;     /* sets of lands */
    double *stations;     /* the distance of each side along its ring */
    CL_ARRAY(crossing) offered;
    CL_ARRAY(cl_street_cut) built;
} works;

static uint32_t land_at(const works *own, cl_contact contact) {
    return own->owners[own->water.sides[contact.side].ring];
}

static bool is_short_cut(const works *own, const cl_street_cut *cut) {
    const cl_side *start = &own->water.sides[cut->ends[0].side], *end = &own->water.sides[cut->ends[1].side];
    if (cut->length > LONGEST_SHORT_CUT * own->town->pitch) return false;
    if (start->ring != end->ring) return true;
    double walk = fabs(own->stations[cut->ends[0].side] + cut->ends[0].t * start->length -
                       own->stations[cut->ends[1].side] - cut->ends[1].t * end->length);
    walk = cl_min(walk, own->water.rings[start->ring].perimeter - walk);
    return walk > LEAST_SAVING * own->town->pitch + 3 * cut->length;
}

/* Short, square crossings near the middle of the town are best, above all those that carry a street on. */
static void offer(works *own, cl_contact start, cl_point heading, double favour) {
    cl_street_cut cut;
    if (!cl_cut_straight(own->town, &own->water, start, heading, &cut)) return;
    if (land_at(own, cut.ends[0]) == land_at(own, cut.ends[1]) && !is_short_cut(own, &cut)) return;
    double skew = fabs(cl_dot(heading, cl_contact_pose(&own->water, cut.ends[1]).heading));
    cl_box box = own->town->boundary->box;
    double remoteness =
        cl_distance(cut.path.items[0], cl_lerp(box.low, box.high, 0.5)) / cl_distance(box.low, box.high);
    double cost = cut.length *
                  (1 + skew + 4 * remoteness + 0.2 * cl_chance(own->town, cut.path.items[0], 0)) *
                  (1 + cut.near_misses) / (favour * (1 + cut.crossroads));
    CL_PUSH(own->town->scratch, own->offered, (crossing){cut, cost});
}

static void offer_all_round(works *own) {
    const cl_street_face *water = &own->water;
    const cl_network *network = water->network;
    double spacing = cl_max(own->town->clearance, water->perimeter / MOST_SAMPLES);
    for (cl_contact at = {0}; cl_face_step(water, spacing, &at);)
        offer(own, at, cl_left(cl_contact_pose(water, at).heading), 1);
    for (uint32_t side = 0; side < water->side_count; side++) {
        uint32_t edge = water->sides[side].edge;
        if (cl_network_degree(network, edge) < 3) continue;
        const cl_edge *street = cl_edge_at(network, cl_edge_beside(network, cl_edge_beside(network, edge)));
        offer(own, (cl_contact){side, 0, 0}, cl_reversed(street->heading),
              street->kind == CL_AVENUE ? 4 : 1.5);
    }
}

/* Aims from each corner of one set of lands at the nearest shore of any other. */
static void offer_nearest(works *own, uint32_t set) {
    const cl_street_face *water = &own->water;
    cl_indices rings = {0};
    for (uint32_t ring = 0; ring < water->ring_count; ring++)
        if (cl_set_of(own->joined, own->owners[ring]) != set)
            CL_PUSH(own->town->scratch, rings, water->sides[water->rings[ring].first_side].edge);
    if (!rings.count) return;
    cl_street_face others = cl_face_of(own->town, &rings);
    for (uint32_t side = 0; side < water->side_count; side++) {
        cl_contact start = {side, 0, 0};
        if (cl_set_of(own->joined, land_at(own, start)) != set) continue;
        cl_contact near = cl_face_nearest(&others, water->sides[side].from);
        offer(own, start, cl_unit(cl_sub(cl_contact_pose(&others, near).point, water->sides[side].from)), 1);
    }
}

static bool is_crowded(const works *own, const cl_street_cut *cut, double spacing) {
    for (uint32_t i = 0; i < own->built.count; i++) {
        const cl_point *other = own->built.items[i].path.items;
        if (cl_gap_between(cut->path.items[0], cut->path.items[1], other[0], other[1]).distance < spacing)
            return true;
    }
    return false;
}

/* Takes the best crossings that keep `margin` inside the boundary. */
static void choose(works *own, double margin, bool short_cuts) {
    const cl_town *town = own->town;
    CL_SORT(crossing, own->offered.items, own->offered.count, a.cost < b.cost);
    for (uint32_t i = 0; i < own->offered.count; i++) {
        cl_street_cut *cut = &own->offered.items[i].cut;
        uint32_t from = cl_set_of(own->joined, land_at(own, cut->ends[0]));
        uint32_t to = cl_set_of(own->joined, land_at(own, cut->ends[1]));
        if (from == to && !(short_cuts && is_short_cut(own, cut))) continue;
        if (is_crowded(own, cut, from == to ? BRIDGE_SPACING * town->pitch : town->clearance)) continue;
        if (cl_passes_near(town->boundary, 1, cut->path.items[0], cut->path.items[1], margin)) continue;
        cut->kind = CL_STREET;
        if (!cl_cut_is_sound(town, &own->water, cut)) continue;
        if (cl_passes_near(town->obstacles.items, town->obstacles.count, cut->path.items[0],
                           cut->path.items[1], town->half_width[CL_STREET]))
            cut->kind = margin > town->half_width[CL_AVENUE] ? CL_AVENUE_BRIDGE : CL_BRIDGE;
        else if (from == to) continue;
        cl_join_sets(own->joined, from, to);
        CL_PUSH(town->scratch, own->built, *cut);
    }
}

static works works_of(cl_town *town, const cl_regions *lands) {
    cl_indices rings = {0};
    uint32_t count = 0;
    for (uint32_t land = 0; land < lands->count; land++) count += lands->items[land].rings.count;
    uint32_t *owners = CL_NEW(town->scratch, uint32_t, count);
    for (uint32_t land = 0; land < lands->count; land++)
        for (uint32_t i = 0; i < lands->items[land].rings.count; i++) {
            owners[rings.count] = land;
            CL_PUSH(town->scratch, rings, lands->items[land].rings.items[i] ^ 1);
        }
    works own = {.town = town,
                 .water = cl_face_of(town, &rings),
                 .owners = owners,
                 .joined = cl_sets(town->scratch, lands->count)};
    own.stations = CL_NEW_ZEROED(town->scratch, double, own.water.side_count);
    for (uint32_t side = 1; side < own.water.side_count; side++)
        own.stations[side] = own.stations[side - 1] + own.water.sides[side - 1].length;
    return own;
}

/* Rather than leave land cut off, a crossing may squeeze between shores, and run near the boundary. */
static void join_the_rest(works *own, uint32_t land_count) {
    uint32_t *sides = CL_NEW_ZEROED(own->town->scratch, uint32_t, land_count), largest = 0;
    for (uint32_t ring = 0; ring < own->water.ring_count; ring++) {
        uint32_t set = cl_set_of(own->joined, own->owners[ring]);
        sides[set] += own->water.rings[ring].side_count;
        if (sides[set] > sides[largest]) largest = set;
    }
    if (sides[largest] == own->water.side_count) return;
    cl_town cramped = cl_cramped(own->town), *roomy = own->town;
    own->town = &cramped;
    offer_all_round(own);
    for (uint32_t land = 0; land < land_count; land++)
        if (own->joined[land] == land && land != largest) offer_nearest(own, land);
    choose(own, cramped.half_width[CL_STREET], false);
    own->town = roomy;
}

/* Every end gets its node first: a split finds its place by walking the shore, which a bridge interrupts. The
 * second round finds the ends that later splits moved. */
static void build(const works *own) {
    cl_network *network = &own->town->network;
    const cl_street_cut *cuts = own->built.items;
    uint32_t count = 2 * own->built.count, *ends = CL_NEW(own->town->scratch, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) ends[i] = own->water.sides[cuts[i / 2].ends[i % 2].side].edge;
    for (int round = 0; round < 2; round++)
        for (uint32_t i = 0; i < count; i++)
            ends[i] = cl_network_split(network, ends[i], cuts[i / 2].path.items[i % 2]);
    for (uint32_t i = 0; i < count; i += 2)
        cl_network_add(network, &cuts[i / 2].arcs, cuts[i / 2].kind, ends[i], ends[i + 1]);
}

void cl_lay_bridges(cl_town *town, const cl_regions *lands) {
    if (lands->count == 1 && !town->obstacles.count) return;
    cl_arena mark = *town->scratch;
    works own = works_of(town, lands);
    offer_all_round(&own);
    choose(&own, town->pitch, true);
    join_the_rest(&own, lands->count);
    build(&own);
    cl_rewind(town->scratch, mark);
}
