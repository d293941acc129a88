#include "streets/run.h"

/* A split this near a node, in centimetres, moves to it. */
static const double SHORTEST_EDGE = 50;

uint32_t cl_run_next(const cl_network *network, uint32_t edge) {
    if (cl_network_degree(network, edge ^ 1) != 2) return CL_NO_EDGE;
    uint32_t arm = cl_edge_beside(network, edge ^ 1);
    while (cl_edge_at(network, arm)->closed) arm = cl_edge_beside(network, arm);
    return arm;
}

bool cl_run_can_split(const cl_network *network, uint32_t edge, double distance) {
    double left = distance + 2 * SHORTEST_EDGE;
    for (; edge != CL_NO_EDGE && left > 0; edge = cl_run_next(network, edge))
        left -= cl_edge_length(network, edge);
    return left <= 0;
}

uint32_t cl_run_split(cl_network *network, uint32_t edge, double distance) {
    while (distance > cl_edge_length(network, edge) - SHORTEST_EDGE) {
        distance -= cl_edge_length(network, edge);
        edge = cl_run_next(network, edge);
        if (distance < SHORTEST_EDGE) return edge;
    }
    return cl_network_split(network, edge,
                            cl_edge_pose(network, edge, distance / cl_edge_length(network, edge)).point);
}

void cl_run_change(cl_network *network, uint32_t edge, double distance, cl_street_kind kind) {
    for (uint32_t rest = cl_run_split(network, edge, distance); edge != rest;
         edge = cl_run_next(network, edge))
        cl_network_change(network, edge, kind);
}

bool cl_is_ashore(const cl_network *network, uint32_t edge) {
    uint32_t arm = edge;
    while (!cl_edge_at(network, arm)->offshore)
        if ((arm = cl_edge_beside(network, arm)) == edge) return false;
    return true;
}
