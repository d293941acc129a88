#include "streets/lanes.h"

#include "streets/run.h"

/* In pitches: how far short of the far street a cul-de-sac and a loop stop, and the shortest lane left. */
static const double COURT_SETBACK = 0.98, LOOP_SETBACK = 0.97, SHORTEST_LANE = 0.6;
static const double LOOP_SHARE = 0.6;
/* A turning circle is a street this long, in centimetres, and as wide as an avenue. */
static const double COURT_LENGTH = 200;

static void close_until(cl_network *network, uint32_t edge, uint32_t rest) {
    for (; edge != rest; edge = cl_edge_at(network, edge)->next) cl_network_close(network, edge, true);
}

/* A lane stays whole if a street joins it near its end, even one that has closed. */
static bool can_shorten(const cl_town *town, uint32_t edge, double setback) {
    const cl_network *network = &town->network;
    if (cl_network_degree(network, edge) < 3) return false;
    for (double left = setback + SHORTEST_LANE * town->pitch; (left -= cl_edge_length(network, edge)) > 0;) {
        uint32_t next = cl_edge_at(network, edge)->next;
        if (cl_edge_beside(network, edge ^ 1) != next) return false;
        edge = next;
    }
    return true;
}

/* The end of the next lane to the left that ends on the same street, or CL_NO_EDGE. */
static uint32_t lane_beside(const cl_town *town, uint32_t edge) {
    const cl_network *network = &town->network;
    double walked = 0;
    while (walked < 1.4 * town->pitch) {
        edge = cl_edge_at(network, edge)->previous;
        if (cl_edge_at(network, edge ^ 1)->lane_end)
            return walked > 0.7 * town->pitch ? edge ^ 1 : CL_NO_EDGE;
        walked += cl_edge_length(network, edge);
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
    uint32_t from = cl_run_split(network, right, setback), to = cl_run_split(network, left, setback);
    cl_edge start = *cl_edge_at(network, from), end = *cl_edge_at(network, to);
    cl_point corners[] = {start.from, cl_advance(start.from, start.heading, -radius),
                          cl_advance(end.from, end.heading, -radius), end.from};
    cl_point across = cl_sub(corners[2], corners[1]);
    if (cl_length(across) < 2.05 * radius || cl_length(across) > 3 * radius) return false;
    across = cl_unit(across);
    if (cl_max(fabs(cl_dot(across, start.heading)), fabs(cl_dot(across, end.heading))) > 0.45) return false;

    close_until(network, right, from);
    close_until(network, left, to);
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
            close_until(network, edge, cl_run_split(network, edge, COURT_SETBACK * town->pitch));
    }
}

void cl_add_courts(cl_town *town) {
    cl_network *network = &town->network;
    for (uint32_t edge = 0; edge < network->edges.count; edge++) {
        const cl_edge *own = cl_edge_at(network, edge);
        if (own->closed || own->kind != CL_STREET || cl_network_degree(network, edge) != 1 ||
            cl_is_ashore(network, edge))
            continue;
        if (cl_run_can_split(network, edge, town->clearance))
            cl_run_change(network, edge, COURT_LENGTH, CL_COURT);
    }
}
