#include "streets/chain.h"

/* At a junction, a road carries on through a bend with at least this cosine. */
static const double STRAIGHT_ON = 0.9;
/* A smaller bulge is rounding noise. */
static const double LEAST_BULGE = 1e-7;

/* Labels the open half-edges that can be reached from `first`, and returns their length. */
static double flood(const cl_town *town, uint32_t first, uint32_t *labels, uint32_t *stack) {
    const cl_network *network = &town->network;
    double length = 0;
    uint32_t pending = 0;
    stack[pending++] = first;
    labels[first] = first;
    while (pending) {
        uint32_t edge = stack[--pending];
        bool open = !cl_edge_at(network, edge)->closed;
        if (open) length += cl_edge_length(network, edge);
        uint32_t neighbours[] = {cl_edge_beside(network, edge), open ? edge ^ 1 : edge};
        for (int i = 0; i < 2; i++)
            if (labels[neighbours[i]] == CL_NO_EDGE) labels[stack[pending++] = neighbours[i]] = first;
    }
    return length;
}

/* Closes all but the largest connected part, and returns a point of each land that is left with no street. */
static cl_points close_strays(cl_town *town, const cl_regions *lands) {
    cl_network *network = &town->network;
    uint32_t count = network->edges.count, largest = 0;
    uint32_t *labels = CL_NEW(town->scratch, uint32_t, count),
             *stack = CL_NEW(town->scratch, uint32_t, count);
    for (uint32_t edge = 0; edge < count; edge++) labels[edge] = CL_NO_EDGE;
    double longest = 0;
    for (uint32_t edge = 0; edge < count; edge++) {
        if (labels[edge] != CL_NO_EDGE || cl_edge_at(network, edge)->closed) continue;
        double length = flood(town, edge, labels, stack);
        if (length > longest) longest = length, largest = edge;
    }
    cl_points stranded = {0};
    for (uint32_t i = 0; i < lands->count; i++) {
        uint32_t first = lands->items[i].rings.items[0], edge = first;
        while (cl_edge_at(network, edge)->closed && (edge = cl_edge_at(network, edge)->next) != first)
            continue;
        if (labels[edge] != largest && !cl_edge_at(network, edge)->closed)
            CL_PUSH(town->arena, stranded, cl_edge_at(network, edge)->from);
    }
    for (uint32_t edge = 0; edge < count; edge++)
        if (labels[edge] != largest) cl_network_close(network, edge, true);
    return stranded;
}

/* The open half-edge of the same kind that leaves the same node most nearly opposite to `edge`. */
static uint32_t opposite(const cl_network *network, uint32_t edge) {
    const cl_edge *own = cl_edge_at(network, edge);
    uint32_t best = CL_NO_EDGE, others = 0;
    double straightest = -INFINITY;
    for (uint32_t arm = cl_edge_beside(network, edge); arm != edge; arm = cl_edge_beside(network, arm)) {
        const cl_edge *other = cl_edge_at(network, arm);
        if (other->closed) continue;
        others++;
        double straightness = -cl_dot(own->heading, other->heading);
        if (other->kind == own->kind && straightness > straightest) straightest = straightness, best = arm;
    }
    return others == 1 || straightest > STRAIGHT_ON ? best : CL_NO_EDGE;
}

static double bulge_of(const cl_network *network, uint32_t edge) {
    const cl_edge *own = cl_edge_at(network, edge);
    cl_point chord = cl_sub(cl_edge_end(network, edge), own->from);
    double bulge = cl_cross(own->heading, chord) / (cl_length(chord) + cl_dot(own->heading, chord));
    return fabs(bulge) > LEAST_BULGE ? bulge : 0;
}

const cl_column *cl_chain_roads(cl_call *call, cl_town *town, const cl_regions *lands) {
    cl_points stranded = close_strays(town, lands), points = {0};
    cl_network *network = &town->network;
    uint32_t count = network->edges.count;
    uint32_t *opposites = CL_NEW(town->scratch, uint32_t, count);
    for (uint32_t edge = 0; edge < count; edge++)
        opposites[edge] = cl_edge_at(network, edge)->closed ? CL_NO_EDGE : opposite(network, edge);
    for (uint32_t edge = 0; edge < count; edge++)
        if (opposites[edge] != CL_NO_EDGE && opposites[opposites[edge]] != edge) opposites[edge] = CL_NO_EDGE;

    cl_doubles bulges = {0};
    cl_indices ends = {0};
    cl_bytes kinds = {0};
    /* Roads with ends come first; all that is then left is rings. An edge is closed once it is written. */
    for (int rings = 0; rings < 2; rings++)
        for (uint32_t first = 0; first < count; first++) {
            if (cl_edge_at(network, first)->closed || (!rings && opposites[first] != CL_NO_EDGE)) continue;
            CL_PUSH(town->arena, points, cl_edge_at(network, first)->from);
            for (uint32_t edge = first; edge != CL_NO_EDGE && !cl_edge_at(network, edge)->closed;
                 edge = opposites[edge ^ 1]) {
                CL_PUSH(town->arena, bulges, bulge_of(network, edge));
                CL_PUSH(town->arena, points, cl_edge_end(network, edge));
                cl_network_close(network, edge, true);
            }
            CL_PUSH(town->arena, bulges, 0);
            CL_PUSH(town->arena, ends, points.count);
            CL_PUSH(town->arena, kinds, cl_edge_at(network, first)->kind);
        }
    cl_column table[] = {CL_COLUMN("points", CL_F64, points), CL_COLUMN("bulges", CL_F64, bulges),
                         CL_COLUMN("ends", CL_U32, ends), CL_COLUMN("kinds", CL_U8, kinds),
                         CL_COLUMN("stranded", CL_F64, stranded)};
    return CL_TABLE(call, table);
}
