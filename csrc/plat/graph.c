#include "plat/graph.h"

#include "base/sort.h"
#include "plat/junctions.h"

typedef struct {
    double station;
    uint32_t node;
} stop;

typedef struct {
    uint32_t road, from, to;
} edge;

typedef struct {
    cl_arena *arena;
    cl_points positions;
    CL_ARRAY(edge) edges;
    cl_doubles stations; /* the start and end of each edge */
} graph;

static stop free_end(graph *self, cl_point position, double station) {
    CL_PUSH(self->arena, self->positions, position);
    return (stop){station, self->positions.count - 1};
}

static void add_edge(graph *self, uint32_t road, stop from, stop to) {
    CL_PUSH(self->arena, self->edges, (edge){road, from.node, to.node});
    CL_PUSH(self->arena, self->stations, from.station);
    CL_PUSH(self->arena, self->stations, to.station);
}

/* A junction within touching distance of an end stands for that end. */
static void add_road(graph *self, cl_centrelines lines, uint32_t road, stop *stops, uint32_t count) {
    const cl_centreline *line = &lines.items[road];
    if (line->length == 0) return;
    CL_SORT(stop, stops, count, a.station != b.station ? a.station < b.station : a.node < b.node);
    uint32_t first = count && cl_at_road_start((cl_visit){road, stops->station});
    uint32_t last =
        count - (count > first && cl_at_road_end(lines, (cl_visit){road, stops[count - 1].station}));
    stop from = first ? (stop){0, stops->node} : free_end(self, line->waypoints->point, 0);
    for (uint32_t i = first; i < last; from = stops[i++]) add_edge(self, road, from, stops[i]);
    add_edge(self, road, from,
             last < count ? (stop){line->length, stops[last].node}
                          : free_end(self, line->waypoints[line->count - 1].point, line->length));
}

const cl_column *cl_road_graph(cl_call *call, const cl_roads *roads, const double *keys) {
    cl_arena *arena = &call->result;
    cl_centrelines lines = cl_trace_centrelines(arena, roads, keys);
    cl_junctions found = cl_find_junctions(arena, lines);
    graph self = {.arena = arena};
    uint32_t *visit_roads = CL_NEW(arena, uint32_t, found.visits.count),
             *visit_nodes = CL_NEW(arena, uint32_t, found.visits.count);
    for (int seams = 0; seams < 2; seams++)
        for (uint32_t j = 0; j < found.junctions.count; j++) {
            const cl_junction *junction = &found.junctions.items[j];
            if (junction->is_seam != seams) continue;
            for (uint32_t i = junction->first_visit; i < junction->first_visit + junction->visit_count; i++) {
                visit_roads[i] = found.visits.items[i].road;
                visit_nodes[i] = self.positions.count;
            }
            CL_PUSH(arena, self.positions, junction->position);
        }

    cl_groups by_road = cl_group_by(arena, visit_roads, found.visits.count, lines.count);
    stop *stops = CL_NEW(arena, stop, found.visits.count);
    for (uint32_t i = 0; i < found.visits.count; i++)
        stops[i] = (stop){found.visits.items[by_road.members[i]].station, visit_nodes[by_road.members[i]]};
    for (uint32_t road = 0; road < lines.count; road++)
        add_road(&self, lines, road, stops + by_road.starts[road],
                 by_road.starts[road + 1] - by_road.starts[road]);
    const cl_column table[] = {CL_COLUMN("positions", CL_F64, self.positions),
                               CL_COLUMN("edges", CL_U32, self.edges),
                               CL_COLUMN("stations", CL_F64, self.stations)};
    return CL_TABLE(call, table);
}
