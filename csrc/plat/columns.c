#include "plat/columns.h"

#define ADD_ITEMS(name, type, items, count)                                                                  \
    CL_PUSH(&call->result, *out, (cl_column)CL_COLUMN_OF(name, type, items, count))
#define ADD(name, type, array) ADD_ITEMS(name, type, (array).items, (array).count)

void cl_add_lot_columns(cl_call *call, cl_columns *out, const cl_lots *lots) {
    const cl_parcels *parcels = &lots->parcels;
    ADD_ITEMS("parcelIds", CL_U8, parcels->ids, parcels->count);
    ADD_ITEMS("parcelStarts", CL_U32, parcels->starts, parcels->count + 1);
    ADD("parcelPoints", CL_F64, parcels->points);
    ADD("parcelEdgeKinds", CL_U8, parcels->edge_kinds);
    ADD_ITEMS("parcelAreas", CL_F64, parcels->areas, parcels->count);
    ADD_ITEMS("parcelStations", CL_F64, parcels->stations, parcels->count);
    ADD_ITEMS("parcelFrontageEdges", CL_I32, parcels->frontage_edges, parcels->count);
    ADD_ITEMS("parcelSideEdges", CL_I32, parcels->side_edges, parcels->count);
    ADD_ITEMS("parcelBlocks", CL_I32, parcels->blocks, parcels->count);
    ADD_ITEMS("parcelZones", CL_I32, parcels->zones, parcels->count);
    ADD_ITEMS("parcelModes", CL_U8, parcels->modes, parcels->count);
    ADD("yardStarts", CL_U32, lots->yards.starts);
    ADD("yardRingStarts", CL_U32, lots->yards.ring_starts);
    ADD("yardPoints", CL_F64, lots->yards.points);
    ADD("yardBlocks", CL_I32, lots->yard_blocks);
}

void cl_add_junction_columns(cl_call *call, cl_columns *out, cl_centrelines lines, const cl_junctions *all) {
    cl_arena *arena = &call->result;
    cl_ids ids = {0};
    cl_points positions = {0};
    cl_bytes mid_span = {0}, tight = {0};
    cl_indices starts = {0}, roads = {0};
    cl_doubles stations = {0}, lengths = {0};
    CL_PUSH(arena, starts, 0);
    for (uint32_t i = 0; i < all->junctions.count; i++) {
        cl_junction junction = all->junctions.items[i];
        if (junction.is_seam) continue;
        const cl_visit *visits = all->visits.items + junction.first_visit;
        int32_t level = INT32_MAX;
        for (uint32_t k = 0; k < junction.visit_count; k++) {
            CL_PUSH(arena, roads, visits[k].road);
            CL_PUSH(arena, stations, visits[k].station);
            int32_t own = lines.items[visits[k].road].road->level;
            level = own < level ? own : level;
        }
        CL_PUSH(arena, starts, roads.count);
        CL_PUSH(arena, ids,
                cl_id_of('j', cl_hash_point((uint64_t)level, (cl_point){rint(junction.position.x),
                                                                        rint(junction.position.z)})));
        CL_PUSH(arena, positions, junction.position);
        CL_PUSH(arena, mid_span, junction.mid_span);
        CL_PUSH(arena, tight, junction.tight);
    }
    for (uint32_t i = 0; i < lines.count; i++) CL_PUSH(arena, lengths, lines.items[i].length);
    ADD("roadLengths", CL_F64, lengths);
    ADD("junctionIds", CL_U8, ids);
    ADD("junctionPositions", CL_F64, positions);
    ADD("junctionMidSpan", CL_U8, mid_span);
    ADD("junctionTight", CL_U8, tight);
    ADD("junctionStarts", CL_U32, starts);
    ADD("junctionRoads", CL_U32, roads);
    ADD("junctionStations", CL_F64, stations);
}

static void copy_kerb_points(cl_arena *arena, const cl_kerb *kerbs, uint32_t count, cl_points *points) {
    points->count = 0;
    for (uint32_t i = 0; i < count; i++) CL_PUSH(arena, *points, kerbs[i].point);
}

void cl_add_frontage_columns(cl_call *call, cl_columns *out, const cl_kerbs *kerbs, const cl_trims *trims) {
    cl_arena *arena = &call->result;
    cl_ids ids = {0};
    cl_indices roads = {0}, starts = {0};
    cl_bytes on_right = {0};
    cl_points points = {0}, raw = {0};
    CL_PUSH(arena, starts, 0);
    for (uint32_t i = 0; i < kerbs->frontages.count; i++) {
        cl_frontage edge = kerbs->frontages.items[i];
        copy_kerb_points(arena, edge.first, edge.count, &raw);
        CL_PUSH(arena, raw, edge.end);
        cl_append_straightened(arena, &points, raw.items, raw.count, false);
        CL_PUSH(arena, starts, points.count);
        CL_PUSH(arena, ids, cl_frontage_id(&edge));
        CL_PUSH(arena, roads, edge.road);
        CL_PUSH(arena, on_right, edge.right);
    }
    ADD("frontageIds", CL_U8, ids);
    ADD("frontageRoads", CL_U32, roads);
    ADD("frontageOnRight", CL_U8, on_right);
    ADD("frontageStarts", CL_U32, starts);
    ADD("frontagePoints", CL_F64, points);
    ADD_ITEMS("frontageTrims", CL_F64, trims, kerbs->frontages.count);
}

void cl_add_block_columns(cl_call *call, cl_columns *out, const cl_kerbs *kerbs) {
    cl_arena *arena = &call->result;
    cl_ids ids = {0};
    cl_polygons polygons = cl_no_polygons(arena);
    cl_indices frontage_starts = {0}, kerb_starts = {0};
    cl_points raw = {0};
    CL_PUSH(arena, kerb_starts, 0);
    const cl_face *face = kerbs->faces.items;
    for (; face->is_block; face++) {
        for (uint32_t ring = 0, start = 0; ring < face->ring_count; start = face->ring_ends[ring++]) {
            copy_kerb_points(arena, face->kerbs + start, face->ring_ends[ring] - start, &raw);
            cl_append_straightened(arena, &polygons.points, raw.items, raw.count, true);
            CL_PUSH(arena, polygons.ring_starts, polygons.points.count);
            CL_PUSH(arena, kerb_starts, CL_LAST(kerb_starts) + raw.count);
        }
        CL_PUSH(arena, polygons.starts, polygons.ring_starts.count - 1);
        CL_PUSH(arena, frontage_starts, face->first_frontage);
        CL_PUSH(arena, ids, cl_block_id(face));
    }
    CL_PUSH(arena, frontage_starts, face->first_frontage);
    ADD("blockIds", CL_U8, ids);
    ADD("blockStarts", CL_U32, polygons.starts);
    ADD("blockRingStarts", CL_U32, polygons.ring_starts);
    ADD("blockPoints", CL_F64, polygons.points);
    ADD("blockFrontageStarts", CL_U32, frontage_starts);
    ADD("kerbStarts", CL_U32, kerb_starts);
    ADD_ITEMS("kerbs", CL_F64, kerbs->faces.items->kerbs, CL_LAST(kerb_starts));
}
