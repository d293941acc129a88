/* A road network as a graph, for routing. */
#ifndef CL_GRAPH_H
#define CL_GRAPH_H

#include "base/table.h"
#include "geometry/roads.h"

/* Nodes are the junctions, then the free ends of roads. Edges run road by road, in order along each. */
const cl_column *CL_EXPORT(cl_road_graph)(cl_call *call, const cl_roads *roads, const double *keys);

#endif
