#include "streets/avenues.h"

#include "streets/run.h"

/* In pitches: the least length of a set of avenues that join no other, and of the longest in a town. */
static const double SHORTEST_AVENUE = 4.6, SHORTEST_HIGH_STREET = 3;
/* A throat is this much longer, in centimetres, than it would need to be on straight streets. */
static const double THROAT_MARGIN = 100;

/* The next open avenue that leaves the node where `edge` starts, or CL_NO_EDGE. */
static uint32_t avenue_beside(const cl_network *network, uint32_t edge) {
    for (uint32_t arm = cl_edge_beside(network, edge); arm != edge; arm = cl_edge_beside(network, arm))
        if (cl_edge_at(network, arm)->kind == CL_AVENUE && !cl_edge_at(network, arm)->closed) return arm;
    return CL_NO_EDGE;
}

void cl_demote_stray_avenues(cl_town *town) {
    cl_network *network = &town->network;
    uint32_t count = network->edges.count, *sets = cl_sets(town->scratch, count / 2);
    for (uint32_t edge = 0; edge < count; edge++) {
        if (!cl_is_wide(cl_edge_at(network, edge)->kind)) continue;
        uint32_t other = avenue_beside(network, edge);
        if (other != CL_NO_EDGE) cl_join_sets(sets, edge / 2, other / 2);
    }
    double *lengths = CL_NEW_ZEROED(town->scratch, double, count / 2), longest = 0;
    for (uint32_t edge = 0; edge < count; edge += 2)
        if (cl_edge_at(network, edge)->kind == CL_AVENUE)
            longest = cl_max(longest, lengths[cl_set_of(sets, edge / 2)] += cl_edge_length(network, edge));
    for (uint32_t edge = 0; edge < count; edge += 2)
        if (cl_edge_at(network, edge)->kind == CL_AVENUE &&
            lengths[cl_set_of(sets, edge / 2)] <
                cl_clamp(longest, SHORTEST_HIGH_STREET * town->pitch, SHORTEST_AVENUE * town->pitch))
            cl_network_change(network, edge, CL_STREET);
    for (uint32_t edge = 0; edge < count; edge++)
        if (cl_edge_at(network, edge)->kind == CL_AVENUE_BRIDGE && avenue_beside(network, edge) == CL_NO_EDGE)
            cl_network_change(network, edge, CL_BRIDGE);
}

/* Long enough to end at the kerb of the streets on either side, and clear of the shore. */
static double throat_length(const cl_town *town, const cl_land_raster *land, uint32_t edge) {
    const cl_network *network = &town->network;
    cl_point heading = cl_edge_at(network, edge)->heading;
    cl_point left = cl_edge_at(network, cl_edge_beside(network, edge))->heading;
    cl_point right = cl_edge_at(network, cl_edge_at(network, edge ^ 1)->next)->heading;
    double cosine = cl_clamp(cl_max(cl_dot(heading, left), cl_dot(heading, right)), 0, 0.8);
    double length = (town->half_width[CL_AVENUE] - town->half_width[CL_STREET]) / sqrt(1 - cosine * cosine) +
                    THROAT_MARGIN;
    cl_point from = cl_edge_at(network, edge)->from;
    double room = town->half_width[CL_AVENUE] + THROAT_MARGIN;
    while (length < 0.6 * town->clearance &&
           cl_land_distance(land, cl_advance(from, heading, length)) <= room)
        length += THROAT_MARGIN;
    return length;
}

void cl_narrow_avenue_ends(cl_town *town, const cl_land_raster *land) {
    cl_network *network = &town->network;
    /* A split moves the start of a twin, so an end is held by the half-edge beside it. */
    cl_indices ends = {0};
    for (uint32_t edge = 0; edge < network->edges.count; edge++)
        if (cl_edge_at(network, edge)->kind == CL_AVENUE &&
            (avenue_beside(network, edge) == CL_NO_EDGE || cl_is_ashore(network, edge)))
            CL_PUSH(town->scratch, ends, cl_edge_beside(network, edge));
    for (uint32_t i = 0; i < ends.count; i++) {
        uint32_t edge = cl_edge_at(network, ends.items[i] ^ 1)->next;
        double length = throat_length(town, land, edge);
        if (cl_run_can_split(network, edge, length)) cl_run_change(network, edge, length, CL_THROAT);
    }
}
