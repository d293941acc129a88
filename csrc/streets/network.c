#include "streets/network.h"

/* Points nearer than this, in centimetres, are one node. */
static const double SAME_NODE = 1;
/* The sine of the largest angle between an edge and its chord. */
static const double WIDEST_HALF_SWEEP = 0.4;

/* An arc's heading at its end is its heading at its start, mirrored in the chord. */
static cl_point mirrored(cl_point heading, cl_point chord) {
    return cl_sub(cl_scale(chord, 2 * cl_dot(heading, chord) / cl_dot(chord, chord)), heading);
}

/* The chords from an arc's start sweep from its heading to its own chord, so no trigonometry is needed. */
cl_pose cl_arc_pose(cl_pose start, cl_point end, double t) {
    cl_point chord = cl_sub(end, start.point);
    double length = cl_length(chord);
    cl_point toward = cl_lerp(start.heading, cl_scale(chord, 1 / length), t);
    return (cl_pose){cl_advance(start.point, toward, length * t / cl_dot(toward, toward)),
                     mirrored(start.heading, toward)};
}

cl_network cl_network_copy(const cl_network *network) {
    cl_network copy = {.arena = network->arena};
    CL_RESERVE(copy.arena, copy.edges, network->edges.count);
    for (uint32_t edge = 0; edge < network->edges.count; edge++)
        CL_PUSH(copy.arena, copy.edges, *cl_edge_at(network, edge));
    return copy;
}

uint32_t cl_network_degree(const cl_network *network, uint32_t edge) {
    uint32_t degree = 0, arm = edge;
    do degree += !cl_edge_at(network, arm)->closed;
    while ((arm = cl_edge_beside(network, arm)) != edge);
    return degree;
}

static void link(cl_network *network, uint32_t edge, uint32_t next) {
    cl_edge_at(network, edge)->next = next;
    cl_edge_at(network, next)->previous = edge;
}

static uint32_t push_pair(cl_network *network, cl_pose start, cl_point end, uint8_t kind) {
    cl_point arrival = mirrored(start.heading, cl_sub(end, start.point));
    CL_PUSH(network->arena, network->edges,
            (cl_edge){.from = start.point, .heading = start.heading, .kind = kind});
    CL_PUSH(network->arena, network->edges,
            (cl_edge){.from = end, .heading = cl_reversed(arrival), .kind = kind});
    return network->edges.count - 2;
}

static void push_shallow_arcs(cl_network *network, cl_pose start, cl_point end, uint8_t kind) {
    cl_point chord = cl_sub(end, start.point);
    double aside = fabs(cl_cross(start.heading, chord));
    if (aside <= 3.8 * CL_EDGE_SAGITTA && aside <= WIDEST_HALF_SWEEP * cl_length(chord)) {
        push_pair(network, start, end, kind);
        return;
    }
    cl_pose middle = cl_arc_pose(start, end, 0.5);
    push_shallow_arcs(network, start, middle.point, kind);
    push_shallow_arcs(network, middle, end, kind);
}

/* Joins the loose end that `leaving` starts from to the node that `edge` starts from. */
static void attach(cl_network *network, uint32_t leaving, uint32_t edge) {
    link(network, cl_edge_at(network, edge)->previous, leaving);
    link(network, leaving ^ 1, edge);
}

uint32_t cl_network_add(cl_network *network, const cl_poses *arcs, cl_street_kind kind, uint32_t from,
                        uint32_t to) {
    uint32_t first = network->edges.count;
    for (uint32_t i = 0; i + 1 < arcs->count; i++)
        push_shallow_arcs(network, arcs->items[i], arcs->items[i + 1].point, kind);
    uint32_t last = network->edges.count - 2;
    for (uint32_t edge = first; edge < last; edge += 2) {
        link(network, edge, edge + 2);
        link(network, edge + 3, edge + 1);
    }
    if (from == CL_NO_EDGE) {
        link(network, last, first);
        link(network, first ^ 1, last ^ 1);
        return first;
    }
    attach(network, first, from);
    if (to == CL_NO_EDGE) link(network, last, last ^ 1);
    else attach(network, last ^ 1, to);
    return first;
}

static uint32_t split_within(cl_network *network, uint32_t edge, cl_point point) {
    cl_edge own = *cl_edge_at(network, edge), twin = *cl_edge_at(network, edge ^ 1);
    cl_point heading = mirrored(own.heading, cl_sub(point, own.from));
    uint32_t rest = push_pair(network, (cl_pose){point, heading}, twin.from, own.kind);
    cl_network_close(network, rest, own.closed);
    cl_edge_at(network, rest)->offshore = own.offshore;
    cl_edge_at(network, rest ^ 1)->offshore = twin.offshore;
    cl_edge_at(network, rest ^ 1)->lane_end = twin.lane_end;

    cl_edge *moved = cl_edge_at(network, edge ^ 1);
    moved->from = point;
    moved->heading = cl_reversed(heading);
    moved->lane_end = false;
    bool dead_end = own.next == (edge ^ 1);
    link(network, rest, dead_end ? rest ^ 1 : own.next);
    if (!dead_end) link(network, twin.previous, rest ^ 1);
    link(network, edge, rest);
    link(network, rest ^ 1, edge ^ 1);
    return rest;
}

uint32_t cl_network_split(cl_network *network, uint32_t edge, cl_point point) {
    for (;;) {
        const cl_edge *own = cl_edge_at(network, edge);
        cl_point end = cl_edge_end(network, edge);
        if (cl_distance_squared(point, own->from) < SAME_NODE * SAME_NODE) return edge;
        if (cl_distance_squared(point, end) < SAME_NODE * SAME_NODE) return own->next;
        double t = cl_project(point, own->from, end);
        if (t > 0 && t < 1) return split_within(network, edge, point);
        edge = t == 0 ? own->previous : own->next;
    }
}

uint32_t cl_network_join(cl_network *network, const cl_poses *arcs, cl_street_kind kind, uint32_t from,
                         uint32_t to) {
    from = cl_network_split(network, from, arcs->items[0].point);
    to = cl_network_split(network, to, CL_LAST(*arcs).point);
    /* The second split may have been of the twin of `from`, which moves its start. */
    from = cl_network_split(network, from, arcs->items[0].point);
    return cl_network_add(network, arcs, kind, from, to);
}
