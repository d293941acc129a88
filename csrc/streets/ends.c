#include "streets/ends.h"

/* In pitches: how far short of the far street a cul-de-sac and a loop stop, and the shortest lane left. */
static const double COURT_SETBACK = 0.98, LOOP_SETBACK = 0.97, SHORTEST_LANE = 0.6;
static const double LOOP_SHARE = 0.42;
/* A turning circle is a street this long, in centimetres, and as wide as an avenue. */
static const double COURT_LENGTH = 200;

/* How far a street runs from the start of `edge` before it meets another, up to about `most`. */
static double clear_run(const cl_network *network, uint32_t edge, double most) {
    double run = 0;
    do run += cl_edge_length(network, edge);
    while (run < most && cl_network_degree(network, edge ^ 1) == 2 &&
           !cl_edge_at(network, edge = cl_edge_at(network, edge)->next)->closed);
    return run;
}

/* The half-edge that starts `distance` along the street from the start of `edge`, within its clear run. */
static uint32_t split_ahead(cl_network *network, uint32_t edge, double distance) {
    while (distance > cl_edge_length(network, edge)) {
        distance -= cl_edge_length(network, edge);
        edge = cl_edge_at(network, edge)->next;
    }
    return cl_network_split(network, edge,
                            cl_edge_pose(network, edge, distance / cl_edge_length(network, edge)).point);
}

static uint32_t close_ahead(cl_network *network, uint32_t edge, double distance) {
    uint32_t rest = split_ahead(network, edge, distance);
    for (; edge != rest; edge = cl_edge_at(network, edge)->next) cl_network_close(network, edge, true);
    return rest;
}

static void change_ahead(cl_network *network, uint32_t edge, double distance, cl_street_kind kind) {
    uint32_t rest = split_ahead(network, edge, distance);
    for (; edge != rest; edge = cl_edge_at(network, edge)->next)
        cl_edge_at(network, edge)->kind = cl_edge_at(network, edge ^ 1)->kind = kind;
}

static bool can_shorten(const cl_town *town, uint32_t edge, double setback) {
    double needed = setback + SHORTEST_LANE * town->pitch;
    return cl_network_degree(&town->network, edge) > 2 && clear_run(&town->network, edge, needed) >= needed;
}

/* The end of the next lane to the left that ends on the same street, or CL_NO_EDGE. */
static uint32_t lane_beside(const cl_town *town, uint32_t edge) {
    const cl_network *network = &town->network;
    for (double walked = 0; walked < 1.4 * town->pitch; walked += cl_edge_length(network, edge)) {
        edge = cl_edge_at(network, edge)->previous;
        if (cl_edge_at(network, edge ^ 1)->lane_end)
            return walked > 0.7 * town->pitch ? edge ^ 1 : CL_NO_EDGE;
    }
    return CL_NO_EDGE;
}

/* Joins two lanes in a loop, if they run side by side. */
static bool make_loop(cl_town *town, uint32_t right, uint32_t left) {
    cl_network *network = &town->network;
    const cl_edge *first = cl_edge_at(network, right), *second = cl_edge_at(network, left);
    cl_point gap = cl_sub(second->from, first->from);
    double radius = 0.42 * cl_length(gap), setback = LOOP_SETBACK * town->pitch + radius;
    if (cl_dot(first->heading, second->heading) < 0.95 ||
        fabs(cl_dot(gap, first->heading)) > 0.3 * cl_length(gap))
        return false;
    if (!can_shorten(town, right, setback) || !can_shorten(town, left, setback)) return false;
    uint32_t from = split_ahead(network, right, setback), to = split_ahead(network, left, setback);
    cl_edge start = *cl_edge_at(network, from), end = *cl_edge_at(network, to);
    cl_point corners[] = {start.from, cl_advance(start.from, start.heading, -radius),
                          cl_advance(end.from, end.heading, -radius), end.from};
    cl_point across = cl_sub(corners[2], corners[1]);
    if (cl_length(across) < 2.05 * radius || cl_length(across) > 3 * radius) return false;
    across = cl_unit(across);
    if (cl_max(fabs(cl_dot(across, start.heading)), fabs(cl_dot(across, end.heading))) > 0.45) return false;

    close_ahead(network, right, setback);
    close_ahead(network, left, setback);
    cl_poses arcs = {0};
    CL_PUSH(town->scratch, arcs, (cl_pose){start.from, cl_reversed(start.heading)});
    CL_PUSH(town->scratch, arcs, (cl_pose){cl_advance(corners[1], across, radius), across});
    CL_PUSH(town->scratch, arcs, (cl_pose){cl_advance(corners[2], across, -radius), across});
    CL_PUSH(town->scratch, arcs, (cl_pose){end.from, end.heading});
    cl_network_add(network, &arcs, CL_STREET, from, cl_edge_beside(network, to));
    return true;
}

void cl_shorten_lanes(cl_town *town) {
    cl_network *network = &town->network;
    for (uint32_t edge = 0; edge < network->edges.count; edge++) {
        const cl_edge *own = cl_edge_at(network, edge);
        if (!own->lane_end || own->closed || cl_chance(town, own->from, 0) > LOOP_SHARE) continue;
        uint32_t beside = lane_beside(town, edge);
        if (beside != CL_NO_EDGE && !cl_edge_at(network, beside)->closed) make_loop(town, edge, beside);
    }
    for (uint32_t edge = 0; edge < network->edges.count; edge++) {
        const cl_edge *own = cl_edge_at(network, edge);
        if (own->lane_end && !own->closed && can_shorten(town, edge, COURT_SETBACK * town->pitch))
            change_ahead(network, close_ahead(network, edge, COURT_SETBACK * town->pitch), COURT_LENGTH,
                         CL_COURT);
    }
}

/* Whether an open street of this kind, other than `edge`, leaves the node where it starts. */
static bool meets(const cl_network *network, uint32_t edge, cl_street_kind kind) {
    for (uint32_t arm = cl_edge_beside(network, edge); arm != edge; arm = cl_edge_beside(network, arm))
        if (cl_edge_at(network, arm)->kind == kind && !cl_edge_at(network, arm)->closed) return true;
    return false;
}

void cl_narrow_avenue_ends(cl_town *town) {
    cl_network *network = &town->network;
    for (uint32_t edge = 0; edge < network->edges.count; edge++)
        if (cl_edge_at(network, edge)->kind == CL_AVENUE_BRIDGE && !meets(network, edge, CL_AVENUE))
            cl_edge_at(network, edge)->kind = cl_edge_at(network, edge ^ 1)->kind = CL_BRIDGE;

    cl_indices ends = {0};
    for (uint32_t edge = 0; edge < network->edges.count; edge++)
        if (cl_edge_at(network, edge)->kind == CL_AVENUE && !cl_edge_at(network, edge)->closed &&
            !meets(network, edge, CL_AVENUE) && !meets(network, edge, CL_AVENUE_BRIDGE))
            CL_PUSH(town->scratch, ends, cl_edge_beside(network, edge));
    /* An end is held by its neighbour, which is no avenue and so keeps its start while avenues are split. */
    for (uint32_t i = 0; i < ends.count; i++) {
        uint32_t edge = cl_edge_at(network, ends.items[i] ^ 1)->next;
        cl_point heading = cl_edge_at(network, edge)->heading;
        double sine = cl_min(
            fabs(cl_cross(heading, cl_edge_at(network, ends.items[i])->heading)),
            fabs(cl_cross(heading, cl_edge_at(network, cl_edge_at(network, edge ^ 1)->next)->heading)));
        double length = (town->half_width[CL_AVENUE] - town->half_width[CL_STREET]) / cl_max(sine, 0.65);
        if (clear_run(network, edge, 2 * length) >= 2 * length)
            change_ahead(network, edge, length, CL_STREET);
    }
}
