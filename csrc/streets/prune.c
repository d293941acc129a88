#include "streets/prune.h"

#include "base/sort.h"
#include "streets/cover.h"
#include "streets/run.h"
#include "streets/slopes.h"

/* No street closes, unless that costs no land, once this share of the land is beyond the reach of lots. */
static const double MOST_BARE = 0.063;
/* Closing stops once the steep length is down to this share of what streets of any heading would have. */
static const double STEEP_GOAL = 0.14;

/* What a closure may cost, in pitches: land for each length of steep street, and the way round its block. */
typedef struct {
    double land, way_round;
} price;
static const price PRICES[] = {{0.17, 15}, {0.55, 24}, {1.1, 36}, {2, 70}};

/* In pitches: the shortest dead end worth leaving, and the longest piece of street that closes as one. */
static const double SHORTEST_STUB = 0.43, LONGEST_PIECE = 0.56;
/* In pitches: a stretch that looks better gone than broken, and the narrowest break. */
static const double SHORT_STRETCH = 2.3, SHORTEST_GAP = 0.68;
/* A stretch with less steep street than this, in centimetres, is left alone. */
static const double LEAST_GAIN = 450;

/* The edges from one junction or dead end to the next. */
typedef struct {
    uint32_t first, count; /* in `edges` */
    double share;          /* of its length that is steep */
} stretch;

typedef struct {
    cl_town *town;
    cl_cover cover;
    double *steep;   /* the steep length of each pair of half-edges */
    uint32_t *faces; /* of each half-edge, named by one of them */
    /* Sets of faces that closures have joined. Closing a street with one set on both sides would cut the
     * network in two. `blocks` leaves out what lies beyond the shore, and has the `perimeters`. */
    uint32_t *openings, *blocks;
    double *perimeters; /* 0 beyond the shore */
    cl_indices edges;
    price price;
    cl_steepness left;
} pruner;

static double steep_length_of(const cl_town *town, uint32_t edge) {
    const cl_edge *own = cl_edge_at(&town->network, edge);
    if (own->closed || cl_is_bridge(own->kind)) return 0;
    return cl_steep_length(town->terrain, own->from, cl_edge_end(&town->network, edge),
                           town->grade_limit[own->kind == CL_AVENUE]);
}

/* Also splits long edges that are steep in places, so that those places can close alone. */
static double *measure_steepness(cl_town *town) {
    cl_network *network = &town->network;
    cl_doubles steep = {0};
    for (uint32_t edge = 0; edge < network->edges.count; edge += 2) {
        double length = steep_length_of(town, edge);
        while (length > 0 && cl_edge_length(network, edge) > LONGEST_PIECE * town->pitch) {
            cl_network_split(network, edge, cl_edge_pose(network, edge, 0.5).point);
            length = steep_length_of(town, edge);
        }
        CL_PUSH(town->scratch, steep, length);
    }
    return steep.items;
}

static void join_faces(pruner *own, uint32_t edge) {
    uint32_t left = own->faces[edge], right = own->faces[edge ^ 1];
    cl_join_sets(own->openings, left, right);
    left = cl_set_of(own->blocks, left), right = cl_set_of(own->blocks, right);
    if (left == right || own->perimeters[left] == 0 || own->perimeters[right] == 0) return;
    cl_join_sets(own->blocks, left, right);
    own->perimeters[left] = own->perimeters[right] += own->perimeters[left];
}

static void find_faces(pruner *own) {
    const cl_town *town = own->town;
    const cl_network *network = &town->network;
    uint32_t count = network->edges.count;
    own->faces = CL_NEW(town->scratch, uint32_t, count);
    own->perimeters = CL_NEW_ZEROED(town->scratch, double, count);
    own->openings = cl_sets(town->scratch, count);
    own->blocks = cl_sets(town->scratch, count);
    for (uint32_t edge = 0; edge < count; edge++) own->faces[edge] = CL_NO_EDGE;
    for (uint32_t first = 0; first < count; first++) {
        double perimeter = 0;
        bool offshore = false;
        for (uint32_t edge = first; own->faces[edge] == CL_NO_EDGE; edge = cl_edge_at(network, edge)->next) {
            own->faces[edge] = first;
            perimeter += cl_edge_length(network, edge);
            offshore |= cl_edge_at(network, edge)->offshore;
        }
        if (!offshore) own->perimeters[first] = perimeter;
    }
    for (uint32_t edge = 0; edge < count; edge += 2)
        if (cl_edge_at(network, edge)->closed) join_faces(own, edge);
}

typedef CL_ARRAY(stretch) stretches;

/* The stretches that are steep in places, the steepest first. */
static stretches find_stretches(pruner *own) {
    const cl_network *network = &own->town->network;
    cl_arena *scratch = own->town->scratch;
    bool *seen = CL_NEW_ZEROED(scratch, bool, network->edges.count / 2);
    stretches found = {0};
    own->edges.count = 0;
    for (uint32_t seed = 0; seed < network->edges.count; seed += 2) {
        if (own->steep[seed / 2] == 0 || seen[seed / 2] || cl_edge_at(network, seed)->closed) continue;
        uint32_t back = seed ^ 1, first = own->edges.count;
        for (uint32_t next; (next = cl_run_next(network, back)) != CL_NO_EDGE && next != (seed ^ 1);)
            back = next;
        double steep = 0, length = 0;
        for (uint32_t edge = back ^ 1; edge != CL_NO_EDGE && !seen[edge / 2];
             edge = cl_run_next(network, edge)) {
            seen[edge / 2] = true;
            steep += own->steep[edge / 2];
            length += cl_edge_length(network, edge);
            CL_PUSH(scratch, own->edges, edge);
        }
        if (steep > LEAST_GAIN)
            CL_PUSH(scratch, found, (stretch){first, own->edges.count - first, steep / length});
    }
    CL_SORT(stretch, found.items, found.count, a.share > b.share);
    return found;
}

static double length_of(const pruner *own, const uint32_t *edges, uint32_t from, uint32_t to) {
    double length = 0;
    for (uint32_t i = from; i < to; i++) length += cl_edge_length(&own->town->network, edges[i]);
    return length;
}

static bool can_open(pruner *own, uint32_t edge) {
    uint32_t left = own->faces[edge], right = own->faces[edge ^ 1];
    if (cl_set_of(own->openings, left) == cl_set_of(own->openings, right)) return false;
    double first = own->perimeters[cl_set_of(own->blocks, left)],
           second = own->perimeters[cl_set_of(own->blocks, right)];
    return first == 0 || second == 0 || first + second < own->price.way_round * own->town->pitch;
}

/* Closes edges `from` up to `to` of a stretch, with any stubs too short to keep, if the land lost is worth
 * it. */
static bool try_closing(pruner *own, const uint32_t *edges, uint32_t count, uint32_t from, uint32_t to) {
    cl_town *town = own->town;
    cl_network *network = &town->network;
    bool dead_start = cl_network_degree(network, edges[0]) == 1,
         dead_end = cl_network_degree(network, edges[count - 1] ^ 1) == 1;
    while (!dead_start && !dead_end && to - from < count &&
           length_of(own, edges, from, to) < SHORTEST_GAP * town->pitch) {
        if (from > 0 && (from < count - to || to == count)) from--;
        else to++;
    }
    if (dead_start || length_of(own, edges, 0, from) < SHORTEST_STUB * town->pitch) from = 0;
    if (dead_end || length_of(own, edges, to, count) < SHORTEST_STUB * town->pitch) to = count;
    if (dead_start && dead_end) return false;
    if (!dead_start && !dead_end && !can_open(own, edges[from])) return false;

    double gain = 0, bare = own->cover.bare_area;
    for (uint32_t i = from; i < to; i++) {
        if (cl_edge_at(network, edges[i])->kind != CL_STREET) return false;
        gain += own->steep[edges[i] / 2];
    }
    for (uint32_t i = from; i < to; i++) cl_cover_count(&own->cover, edges[i] & ~1u, -1);
    double loss = own->cover.bare_area - bare;
    bool closes = loss <= own->price.land * town->pitch * gain &&
                  (loss == 0 || own->cover.bare_area + town->verge_area < MOST_BARE * own->cover.land_area);
    for (uint32_t i = from; i < to; i++)
        if (closes) cl_network_close(network, edges[i], true);
        else cl_cover_count(&own->cover, edges[i] & ~1u, 1);
    if (!closes) return false;
    join_faces(own, edges[from]);
    own->left.steep -= gain;
    return true;
}

/* Shortens a dead end by one steep edge after another, while that is worth it. */
static void trim_dead_end(pruner *own, const uint32_t *edges, uint32_t count, bool at_start) {
    for (uint32_t depth = 1; depth < count; depth++) {
        if (own->steep[edges[at_start ? depth - 1 : count - depth] / 2] == 0) continue;
        if (!try_closing(own, edges, count, at_start ? 0 : count - depth, at_start ? depth : count)) return;
        if (at_start) edges += depth;
        count -= depth;
        depth = 0;
        if (cl_edge_at(&own->town->network, edges[0])->closed) return;
    }
}

static void break_at_steepest(pruner *own, const uint32_t *edges, uint32_t count) {
    uint32_t best_from = 0, best_to = 0;
    double most = LEAST_GAIN;
    for (uint32_t from = 0; from < count; from++) {
        double steep = 0, length = 0;
        uint32_t to = from;
        for (; to < count && length < SHORTEST_GAP * own->town->pitch; to++) {
            steep += own->steep[edges[to] / 2];
            length += cl_edge_length(&own->town->network, edges[to]);
        }
        if (steep > most) most = steep, best_from = from, best_to = to;
    }
    if (best_to) try_closing(own, edges, count, best_from, best_to);
}

/* Tries all of a short stretch, then all from its first steep edge to its last, then less. */
static void prune_stretch(pruner *own, stretch part) {
    const uint32_t *edges = own->edges.items + part.first;
    uint32_t from = 0, to = part.count;
    while (own->steep[edges[from] / 2] == 0) from++;
    while (own->steep[edges[to - 1] / 2] == 0) to--;
    bool is_short = length_of(own, edges, 0, part.count) < SHORT_STRETCH * own->town->pitch;
    if (is_short && to - from < part.count && try_closing(own, edges, part.count, 0, part.count)) return;
    if (try_closing(own, edges, part.count, from, to)) return;

    const cl_network *network = &own->town->network;
    if (cl_network_degree(network, edges[0]) == 1) trim_dead_end(own, edges, part.count, true);
    else if (cl_network_degree(network, edges[part.count - 1] ^ 1) == 1)
        trim_dead_end(own, edges, part.count, false);
    else break_at_steepest(own, edges, part.count);
}

/* The steep length of as many streets with any heading: 2 / π × acos(limit / slope) of their length. */
static double blind_steep_length(const cl_town *town) {
    double length = 0, limit = town->grade_limit[CL_STREET];
    for (uint32_t edge = 0; edge < town->network.edges.count; edge += 2) {
        const cl_edge *street = cl_edge_at(&town->network, edge);
        double slope = cl_length(cl_gradient(town->terrain, street->from));
        if (slope > limit && !street->closed)
            length += cl_edge_length(&town->network, edge) * acos(limit / slope) / (CL_PI / 2);
    }
    return length;
}

cl_steepness cl_prune_steep_streets(cl_town *town, const cl_land_raster *land) {
    pruner own = {.town = town, .steep = measure_steepness(town), .left.blind = blind_steep_length(town)};
    for (uint32_t pair = 0; pair < town->network.edges.count / 2; pair++) own.left.steep += own.steep[pair];
    double goal = STEEP_GOAL * own.left.blind;
    if (own.left.steep <= goal) return own.left;
    own.cover = cl_cover_of(town, land);
    find_faces(&own);
    for (size_t round = 0; round < sizeof PRICES / sizeof *PRICES && own.left.steep > goal; round++) {
        own.price = PRICES[round];
        stretches found = find_stretches(&own);
        for (uint32_t i = 0; i < found.count && own.left.steep > goal; i++)
            prune_stretch(&own, found.items[i]);
    }
    return own.left;
}
