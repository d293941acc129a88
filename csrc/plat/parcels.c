#include "plat/parcels.h"

#include "plat/fronts.h"
#include "plat/soundness.h"

#include <string.h>

/* An edge that runs against the front, to within about 50°, is a rear edge. */
static const double REAR_COSINE = 0.64;

/* In cm²: a vertex that the lattice bent out of line is dropped if that loses, or gains, no more ground. */
static const double NEGLIGIBLE_LOSS = 40, NEGLIGIBLE_GAIN = 4;

static uint32_t frontage_edge_of(const cl_land *land, const cl_segment *segment) {
    return land->face->first_frontage + (int32_t)segment->kerb->frontage;
}

static void record_trims(cl_trims *trims, const cl_land *land, cl_path outline) {
    for (uint32_t at = 0; at < outline.count; at++) {
        const cl_segment *own = cl_street_under(land, outline.tags[at]);
        const cl_segment *before = cl_street_under(land, outline.tags[cl_before(at, outline.count)]);
        if (!own || (before && before->kerb->frontage == own->kerb->frontage &&
                     cl_continues_street(land, outline, at)))
            continue;
        double length = 0;
        const cl_segment *after;
        uint32_t edge = at;
        do {
            uint32_t next = cl_after(edge, outline.count);
            length += cl_distance(outline.points[edge], outline.points[next]);
            after = cl_street_under(land, outline.tags[edge = next]);
        } while (after && after->kerb->frontage == own->kerb->frontage &&
                 cl_continues_street(land, outline, edge));
        if (before) trims[frontage_edge_of(land, own)].start = length;
        else if (after) trims[frontage_edge_of(land, own)].end = length;
    }
}

static inline bool is_needless(cl_point in, cl_point out, bool on_kerb) {
    double cross = cl_cross(in, out);
    return cross * cross <=
               CL_LATTICE_WOBBLE * CL_LATTICE_WOBBLE * cl_dot(cl_add(in, out), cl_add(in, out)) &&
           (on_kerb || (cross <= 2 * NEGLIGIBLE_LOSS && -cross <= 2 * NEGLIGIBLE_GAIN));
}

/* Writes the polygon after the last one, starting with its front, and returns its count of points. */
static inline uint32_t write_polygon(cl_parcels *out, const cl_land *land, cl_path outline,
                                     const cl_street_run *front, bool tidy) {
    cl_point *points = out->points.items + out->points.count;
    uint8_t *kinds = out->edge_kinds.items + out->points.count;
    cl_point from = outline.points[front->first], against = cl_sub(from, outline.points[front->end]);
    double least_rear = REAR_COSINE * REAR_COSINE * cl_dot(against, against);
    uint32_t count = 0, at = cl_after(front->first, outline.count);
    points[0] = from;
    kinds[0] = CL_FRONT;
    from = outline.points[at];
    for (uint32_t i = 1; i < outline.count; i++) {
        uint32_t tag = outline.tags[at];
        cl_point to = outline.points[at = cl_after(at, outline.count)];
        cl_point in = cl_sub(from, points[count]), edge = cl_sub(to, from);
        uint32_t kind = CL_FRONT, before = kinds[count];
        if (i >= front->count) {
            double facing = cl_dot(edge, against);
            bool is_rear = (facing * fabs(facing) > least_rear * cl_dot(edge, edge)) & (i > front->count) &
                           (i + 1 < outline.count);
            kind = cl_street_under(land, tag) ? CL_SECOND_STREET : CL_SIDE + is_rear;
        }
        bool both_inner = (before >= CL_SIDE) & (kind >= CL_SIDE);
        if (is_needless(in, edge, !both_inner) && tidy && (both_inner || before == kind)) {
            if (cl_dot(edge, edge) > cl_dot(in, in)) kinds[count] = kind;
        } else {
            points[++count] = from;
            kinds[count] = kind;
        }
        from = to;
    }
    return count + 1;
}

/* The station of the middle of a lot's front, or of the part of that on its main road. */
static inline double station_of(const cl_street_run *front) {
    const cl_segment *main = front->segment, *segment = main;
    double x = front->start + front->length / 2;
    for (bool forward = x > 0; forward ? x > segment->length : x < 0;) {
        const cl_segment *next = cl_neighbour(segment, forward);
        if (next->kerb->frontage != main->kerb->frontage || next == main) break;
        x += forward ? -segment->length : next->length;
        segment = next;
    }
    return cl_max(segment->station + segment->station_rate * cl_clamp(x, 0, segment->length), 0);
}

static void make_room(cl_parcels *out, uint32_t more) {
    if (out->count >= CL_MOST_PARCELS) cl_fail(CL_TOO_MANY_PARCELS);
    out->capacity = out->count + more < CL_MOST_PARCELS ? out->count + more : CL_MOST_PARCELS;
#define MOVE(column, extra)                                                                                  \
    out->column = cl_moved(out->arena, out->column, out->count ? out->count + (extra) : 0,                   \
                           out->capacity + (extra), sizeof *out->column)
    MOVE(starts, 1);
    MOVE(ids, 0);
    MOVE(areas, 0);
    MOVE(stations, 0);
    MOVE(frontage_edges, 0);
    MOVE(side_edges, 0);
    MOVE(blocks, 0);
    MOVE(zones, 0);
    MOVE(modes, 0);
}

cl_parcels cl_no_parcels(cl_arena *arena, uint32_t frontage_count, uint32_t likely) {
    cl_parcels out = {arena, .trims = CL_NEW_ZEROED(arena, cl_trims, frontage_count)};
    CL_RESERVE(arena, out.points, 6 * likely);
    CL_RESERVE(arena, out.edge_kinds, 6 * likely);
    make_room(&out, likely + 16);
    out.starts[0] = 0;
    return out;
}

/* Describes the polygon of `count` points that was written last, and keeps it. */
static inline void keep_parcel(cl_parcels *out, const cl_land *land, uint32_t block,
                               const cl_lot_streets *found, uint32_t count, double area) {
    const cl_segment *front = found->front.segment;
    const cl_point *points = out->points.items + out->points.count;
    /* Rounded, so that an id outlives a change too small to see. */
    cl_point middle = cl_lerp(points[0], points[1], 0.5);
    uint64_t hash = cl_hash_point((uint64_t)(int64_t)front->kerb->key,
                                  (cl_point){floor(middle.x + 0.37), floor(middle.z + 0.37)});
    uint32_t at = out->count++;
    out->starts[at + 1] = out->edge_kinds.count = out->points.count += count;
    out->areas[at] = area;
    out->stations[at] = station_of(&found->front);
    out->frontage_edges[at] = frontage_edge_of(land, front);
    out->side_edges[at] = found->side ? frontage_edge_of(land, found->side) : CL_NONE;
    out->blocks[at] = block;
    out->zones[at] = (uint32_t)(front->rules - land->site->rules) - 1;
    out->modes[at] = found->has_corner ? CL_JUNCTION : land->face->is_block ? CL_IN_BLOCK : CL_ROAD_FACING;
    out->ids[at] = cl_id_of('p', hash);
}

static inline void reserve_parcel(cl_parcels *out, uint32_t point_count) {
    if (out->count == out->capacity) make_room(out, out->count);
    CL_RESERVE(out->arena, out->points, point_count);
    CL_RESERVE(out->arena, out->edge_kinds, point_count);
}

double cl_add_quad(cl_parcels *out, const cl_land *land, uint32_t block, const cl_segment *segment,
                   const cl_point *rear, double least_area) {
    static const uint8_t KINDS[] = {CL_FRONT, CL_SIDE, CL_REAR, CL_SIDE};
    double area = cl_cross(cl_sub(rear[2], rear[0]), cl_sub(rear[1], rear[3])) / 2;
    if (area < least_area) return 0;
    reserve_parcel(out, 4);
    cl_point *points = out->points.items + out->points.count;
    for (int i = 0; i < 4; i++) points[i] = rear[(4 - i) % 4];
    memcpy(out->edge_kinds.items + out->points.count, KINDS, sizeof KINDS);
    cl_lot_streets found = {.front = {.segment = segment,
                                      .length = cl_dot(segment->along, cl_sub(rear[3], rear[0])),
                                      .start = cl_to_frame(segment, rear[0]).x}};
    keep_parcel(out, land, block, &found, 4, area);
    return area;
}

double cl_add_parcel(cl_parcels *out, const cl_land *land, uint32_t block, const cl_path *outline,
                     double least_area) {
    reserve_parcel(out, outline->count);
    bool is_known = least_area == CL_KNOWN_LOT;
    cl_lot_streets found = cl_find_streets(land, *outline);
    if (!found.front.segment || (!is_known && found.front.length < CL_LEAST_FRONTAGE)) return 0;

    const cl_point *points = out->points.items + out->points.count;
    for (bool tidy = true;; tidy = false) {
        uint32_t count = write_polygon(out, land, *outline, &found.front, tidy);
        cl_shape shape = cl_shape_of(points, count);
        if ((is_known && count == outline->count) ||
            cl_is_sound(land->arena, points, count, shape, is_known ? CL_AREA_MARGIN / 4 : least_area)) {
            keep_parcel(out, land, block, &found, count, shape.area);
            if (found.has_corner) record_trims(out->trims, land, *outline);
            return shape.area;
        }
        if (!is_known) return 0;
    }
}
