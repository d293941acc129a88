#include "plat/plat.h"

#include "geometry/noding.h"
#include "plat/columns.h"
#include "plat/shakes.h"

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
    cl_refuse_shaky_roads(&call->scratch, lines);
    cl_arena mark = call->scratch;
    cl_junctions junctions = cl_find_junctions(&call->scratch, lines);
    cl_columns out = {0};
    cl_add_junction_columns(call, &out, lines, &junctions);
    cl_borders borders = cl_find_borders(&call->scratch, lines, &junctions, CL_EVERYWHERE);
    cl_kerbs kerbs = cl_gather_faces(call, &borders);
    cl_rewind(&call->scratch, mark);

    cl_lots lots = cl_no_lots(call, kerbs.frontages.count, likely);
    cl_mark_for_loop(&call->scratch);
    for (uint32_t i = 0; i < kerbs.faces.count; i++) {
        const cl_face *face = &kerbs.faces.items[i];
        if (cut & (face->is_block ? CL_CUT_BLOCKS : CL_CUT_OPEN_LAND))
            cl_add_lots(call, site, face, face->is_block ? i : CL_NONE, &lots);
    }
    cl_add_frontage_columns(call, &out, &kerbs, lots.parcels.trims);
    cl_add_block_columns(call, &out, &kerbs);
    cl_add_lot_columns(call, &out, &lots);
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
    cl_columns out = {0};
    CL_PUSH(&call->result, out, (cl_column){"frontageTrims", CL_F64, lots.parcels.trims, 2 * frontage_count});
    cl_add_lot_columns(call, &out, &lots);
    return cl_table(call, out.items, out.count);
}

const cl_column *cl_name_roads(cl_call *call, const cl_roads *roads) {
    cl_ids ids = {0};
    for (uint32_t i = 0; i < roads->count; i++)
        CL_PUSH(&call->result, ids, cl_id_of('r', cl_hash_road(&roads->items[i])));
    const cl_column table[] = {CL_COLUMN("ids", CL_U8, ids)};
    return CL_TABLE(call, table);
}
