#include "plat/plat.h"

#include "geometry/noding.h"

typedef CL_ARRAY(cl_column) columns;

#define ADD(name, type, array) CL_PUSH(&call->result, *out, (cl_column)CL_COLUMN(name, type, array))

static void add_lot_columns(cl_call *call, columns *out, const cl_lots *lots) {
    const cl_parcels *parcels = &lots->parcels;
    ADD("parcelIds", CL_U8, parcels->ids);
    ADD("parcelStarts", CL_U32, parcels->starts);
    ADD("parcelPoints", CL_F64, parcels->points);
    ADD("parcelEdgeKinds", CL_U8, parcels->edge_kinds);
    ADD("parcelAreas", CL_F64, parcels->areas);
    ADD("parcelStations", CL_F64, parcels->stations);
    ADD("parcelFrontageEdges", CL_I32, parcels->frontage_edges);
    ADD("parcelSideEdges", CL_I32, parcels->side_edges);
    ADD("parcelBlocks", CL_I32, parcels->blocks);
    ADD("parcelZones", CL_I32, parcels->zones);
    ADD("parcelModes", CL_U8, parcels->modes);
    ADD("yardStarts", CL_U32, lots->yards.starts);
    ADD("yardRingStarts", CL_U32, lots->yards.ring_starts);
    ADD("yardPoints", CL_F64, lots->yards.points);
    ADD("yardBlocks", CL_I32, lots->yard_blocks);
}

static void add_junction_columns(cl_call *call, columns *out, cl_centrelines lines, const cl_junctions *all) {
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
    CL_RESERVE(arena, *points, count + 1);
    for (uint32_t i = 0; i < count; i++) points->items[points->count++] = kerbs[i].point;
}

static void add_frontage_columns(cl_call *call, columns *out, const cl_kerbs *kerbs, cl_trims *trims) {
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
    CL_PUSH(arena, *out, (cl_column){"frontageTrims", CL_F64, trims, 2 * kerbs->frontages.count});
}

static void add_block_columns(cl_call *call, columns *out, const cl_kerbs *kerbs) {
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
    CL_PUSH(arena, *out,
            (cl_column){"kerbs", CL_F64, kerbs->faces.items->kerbs,
                        CL_LAST(kerb_starts) * (sizeof(cl_kerb) / sizeof(double))});
}

static uint32_t likely_parcels(cl_centrelines lines, const cl_site *site) {
    double length = 0;
    for (uint32_t i = 0; i < lines.count; i++)
        length += lines.items[i].importance > 0 && !lines.items[i].is_copy ? lines.items[i].length : 0;
    double likely = 2 * length / site->rules->usual_width;
    if (likely > 2 * CL_MOST_PARCELS && !site->zones.rings.path.count) cl_fail(CL_TOO_MANY_PARCELS);
    return (uint32_t)cl_min(likely, CL_MOST_PARCELS / 2.0);
}

const cl_column *cl_subdivide(cl_call *call, const cl_roads *roads, const double *keys, cl_site *site,
                              uint32_t cut) {
    cl_centrelines lines = cl_trace_centrelines(&call->result, roads, keys);
    uint32_t likely = cut ? likely_parcels(lines, site) : 0;
    cl_arena mark = call->scratch;
    cl_junctions junctions = cl_find_junctions(&call->scratch, lines);
    columns out = {0};
    add_junction_columns(call, &out, lines, &junctions);
    cl_kerbs kerbs = cl_lay_kerbs(call, lines, &junctions);
    cl_rewind(&call->scratch, mark);

    cl_lots lots = cl_no_lots(call, kerbs.frontages.count, likely);
    /* Opens a chunk that outlasts each face, so that small faces allocate nothing. */
    cl_alloc(&call->scratch, 1, 1);
    for (uint32_t i = 0; i < kerbs.faces.count; i++) {
        const cl_face *face = &kerbs.faces.items[i];
        if (cut & (face->is_block ? CL_CUT_BLOCKS : CL_CUT_OPEN_LAND))
            cl_add_lots(call, site, face, face->is_block ? i : CL_NONE, &lots);
    }
    add_frontage_columns(call, &out, &kerbs, lots.parcels.trims);
    add_block_columns(call, &out, &kerbs);
    add_lot_columns(call, &out, &lots);
    return cl_table(call, out.items, out.count);
}

/* The kerbs have been through users' hands, so all that the later steps rely on is checked. */
static void check_block(const cl_face *face) {
    for (uint32_t ring = 0, start = 0; ring < face->ring_count; start = face->ring_ends[ring++])
        for (uint32_t i = 0, count = face->ring_ends[ring] - start; i < count; i++) {
            const cl_kerb *kerb = &face->kerbs[start + i];
            double length = cl_distance(kerb->point, face->kerbs[start + cl_after(i, count)].point);
            bool has_edge = kerb->frontage >= 0 && kerb->frontage < face->frontage_count;
            bool on_road = cl_min(kerb->from_station, kerb->to_station) >= 0 &&
                           cl_max(kerb->from_station, kerb->to_station) <= CL_MOST_ROAD_LENGTH &&
                           fabs(kerb->to_station - kerb->from_station) < 1e3 * CL_LONGEST_EDGE;
            if (count < 3 || !(length > 0 && length < 2 * CL_LONGEST_EDGE) ||
                (kerb->importance > 0) != has_edge || !on_road || !(fabs(kerb->key) <= 0x1p53))
                cl_fail("block.kerbs has been changed since extractBlocks made it");
        }
}

const cl_column *cl_subdivide_block(cl_call *call, const cl_kerb *kerbs, const uint32_t *ring_ends,
                                    uint32_t ring_count, uint32_t frontage_count, cl_site *site) {
    cl_face face = {kerbs, ring_ends, ring_count, true, 0, frontage_count};
    check_block(&face);
    cl_lots lots = cl_no_lots(call, frontage_count, 0);
    cl_add_lots(call, site, &face, 0, &lots);
    columns out = {0};
    add_lot_columns(call, &out, &lots);
    return cl_table(call, out.items, out.count);
}

const cl_column *cl_name_roads(cl_call *call, const cl_roads *roads) {
    cl_ids ids = {0};
    for (uint32_t i = 0; i < roads->count; i++)
        CL_PUSH(&call->result, ids, cl_id_of('r', cl_hash_road(&roads->items[i])));
    const cl_column table[] = {CL_COLUMN("ids", CL_U8, ids)};
    return CL_TABLE(call, table);
}
