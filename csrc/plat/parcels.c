#include "plat/parcels.h"

#include "geometry/noding.h"
#include "geometry/ring.h"

/* An edge that runs against the front, to within about 50°, is a rear edge. */
static const double REAR_COSINE = 0.64;

/* In cm²: a vertex that the lattice bent out of line is dropped if that loses, or gains, no more ground. */
static const double NEGLIGIBLE_LOSS = 40, NEGLIGIBLE_GAIN = 4;

/* Edges in a row along one street. */
typedef struct {
    uint32_t first, count, end;
    double length, before_longest;
    uint32_t longest;
    bool is_main;
} street_run;

static street_run run_from(const cl_land *land, cl_path outline, uint32_t first) {
    street_run run = {first, .longest = first};
    double longest = 0;
    uint32_t at = first;
    do {
        double length = cl_length_on(&land->segments.items[outline.tags[at]], outline, at);
        if (length > longest) {
            run.longest = at;
            run.before_longest = run.length;
            longest = length;
        }
        run.length += length;
        run.is_main |= land->segments.items[outline.tags[at]].is_main;
        at = cl_after(at, outline.count);
    } while (++run.count < outline.count && cl_continues_street(land, outline, at));
    run.end = at;
    return run;
}

static const cl_segment *segment_of(const cl_land *land, cl_path outline, street_run run) {
    return &land->segments.items[outline.tags[run.longest]];
}

static bool is_better_front(const cl_land *land, cl_path outline, street_run a, street_run b) {
    bool a_leads = a.is_main && a.length >= CL_LEAST_FRONTAGE,
         b_leads = b.is_main && b.length >= CL_LEAST_FRONTAGE;
    if (!b.count || a_leads != b_leads) return !b.count || a_leads;
    double lead =
        segment_of(land, outline, a)->kerb->importance - segment_of(land, outline, b)->kerb->importance;
    return a.length * (lead > 0 ? CL_MAIN_STREET_WEIGHT : 1) >
           b.length * (lead < 0 ? CL_MAIN_STREET_WEIGHT : 1);
}

typedef struct {
    street_run front, side;
    bool has_corner;
} streets;

static streets find_streets(const cl_land *land, cl_path outline) {
    streets found = {0};
    for (uint32_t at = 0; at < outline.count; at++) {
        if (!cl_street_under(land, outline.tags[at]) || cl_continues_street(land, outline, at)) continue;
        found.has_corner |= cl_street_under(land, outline.tags[cl_before(at, outline.count)]) != NULL;
        street_run run = run_from(land, outline, at), loser = run;
        if (is_better_front(land, outline, run, found.front)) {
            loser = found.front;
            found.front = run;
        }
        if (loser.length > found.side.length) found.side = loser;
    }
    if (!found.front.count && cl_street_under(land, outline.tags[0]))
        found.front = run_from(land, outline, 0);
    return found;
}

static uint32_t frontage_edge_of(const cl_land *land, const cl_segment *segment) {
    return land->face->first_frontage + (uint32_t)segment->kerb->frontage;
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

static cl_edge_kind kind_of_inner_edge(cl_point edge, cl_point front) {
    double against = -cl_dot(edge, front);
    return against > 0 &&
                   against * against > REAR_COSINE * REAR_COSINE * cl_dot(edge, edge) * cl_dot(front, front)
               ? CL_REAR
               : CL_SIDE;
}

static bool is_needless(cl_point a, cl_point b, cl_point c, bool on_kerb) {
    double cross = cl_turn(a, b, c);
    return cross * cross <= CL_LATTICE_WOBBLE * CL_LATTICE_WOBBLE * cl_distance_squared(a, c) &&
           (on_kerb || (cross <= 2 * NEGLIGIBLE_LOSS && -cross <= 2 * NEGLIGIBLE_GAIN));
}

/* Writes the polygon after the last one, starting with its front, and returns its count of points. */
static uint32_t write_polygon(cl_parcels *out, const cl_land *land, cl_path outline, street_run front,
                              bool tidy) {
    CL_RESERVE(out->arena, out->points, outline.count);
    CL_RESERVE(out->arena, out->edge_kinds, outline.count);
    cl_point *points = out->points.items + out->points.count;
    uint8_t *kinds = out->edge_kinds.items + out->points.count;
    cl_point along_front = cl_sub(outline.points[front.end], outline.points[front.first]);
    uint32_t count = 0;
    for (uint32_t i = 0, at = front.first; i < outline.count; i++, at = cl_after(at, outline.count)) {
        cl_point from = outline.points[at], to = outline.points[cl_after(at, outline.count)];
        cl_edge_kind kind = i < front.count                           ? CL_FRONT
                            : cl_street_under(land, outline.tags[at]) ? CL_SECOND_STREET
                            : i == front.count || i + 1 == outline.count
                                ? CL_SIDE
                                : kind_of_inner_edge(cl_sub(to, from), along_front);
        bool both_inner = count && kinds[count - 1] >= CL_SIDE && kind >= CL_SIDE;
        if (tidy && count && (both_inner || kinds[count - 1] == kind) &&
            is_needless(points[count - 1], from, to, !both_inner)) {
            if (cl_distance_squared(from, to) > cl_distance_squared(points[count - 1], from))
                kinds[count - 1] = kind;
            continue;
        }
        points[count] = from;
        kinds[count++] = kind;
    }
    return count;
}

/* The station of the middle of a lot's front, or of the part of that on its main road. */
static double station_of(const cl_land *land, cl_path outline, street_run front) {
    const cl_segment *main = segment_of(land, outline, front);
    double x = cl_to_frame(main, outline.points[front.longest]).x + front.length / 2 - front.before_longest;
    const cl_segment *segment = main;
    for (bool forward = x > 0; forward ? x > segment->length : x < 0;) {
        const cl_segment *next = cl_neighbour(land, segment, forward);
        if (next->kerb->frontage != main->kerb->frontage || next == main) break;
        x += forward ? -segment->length : next->length;
        segment = next;
    }
    return cl_max(segment->station + segment->station_rate * cl_clamp(x, 0, segment->length), 0);
}

void cl_reserve_parcels(cl_parcels *out, uint32_t more) {
    CL_RESERVE(out->arena, out->starts, more);
    CL_RESERVE(out->arena, out->ids, more);
    CL_RESERVE(out->arena, out->areas, more);
    CL_RESERVE(out->arena, out->stations, more);
    CL_RESERVE(out->arena, out->frontage_edges, more);
    CL_RESERVE(out->arena, out->side_edges, more);
    CL_RESERVE(out->arena, out->blocks, more);
    CL_RESERVE(out->arena, out->zones, more);
    CL_RESERVE(out->arena, out->modes, more);
}

/* Describes the polygon of `count` points that was written last, and keeps it. */
static void keep_parcel(cl_parcels *out, const cl_land *land, uint32_t block, cl_path outline, streets found,
                        uint32_t count, double area) {
    if (out->ids.count >= CL_MOST_PARCELS) cl_fail(CL_TOO_MANY_PARCELS);
    const cl_segment *front = segment_of(land, outline, found.front);
    if (found.has_corner) record_trims(out->trims, land, outline);

    const cl_point *points = out->points.items + out->points.count;
    out->edge_kinds.count = out->points.count += count;
    /* Rounded, so that an id outlives a change too small to see. */
    cl_point middle = cl_lerp(points[0], points[1], 0.5);
    uint64_t hash = cl_hash_point((uint64_t)(int64_t)front->kerb->key,
                                  (cl_point){floor(middle.x + 0.37), floor(middle.z + 0.37)});

    cl_arena *arena = out->arena;
    CL_PUSH(arena, out->starts, out->points.count);
    CL_PUSH(arena, out->ids, cl_id_of('p', hash));
    CL_PUSH(arena, out->areas, area);
    CL_PUSH(arena, out->stations, station_of(land, outline, found.front));
    CL_PUSH(arena, out->frontage_edges, frontage_edge_of(land, front));
    CL_PUSH(arena, out->side_edges,
            found.side.count ? frontage_edge_of(land, segment_of(land, outline, found.side)) : CL_NONE);
    CL_PUSH(arena, out->blocks, block);
    CL_PUSH(arena, out->zones, (uint32_t)(front->rules - land->site->rules) - 1);
    CL_PUSH(arena, out->modes,
            found.has_corner       ? CL_JUNCTION
            : land->face->is_block ? CL_IN_BLOCK
                                   : CL_ROAD_FACING);
}

static cl_path written(const cl_parcels *out, uint32_t count) {
    return (cl_path){out->points.items + out->points.count, NULL, count, count};
}

double cl_try_parcel(cl_parcels *out, const cl_land *land, uint32_t block, cl_path outline,
                     double least_area) {
    streets found = find_streets(land, outline);
    if (found.front.length < CL_LEAST_FRONTAGE) return 0;
    cl_path polygon = written(out, write_polygon(out, land, outline, found.front, true));
    double area = cl_ring_area(polygon.points, polygon.count);
    if (area < least_area || !cl_is_sound(polygon)) return 0;
    keep_parcel(out, land, block, outline, found, polygon.count, area);
    return area;
}

double cl_add_parcel(cl_parcels *out, const cl_land *land, uint32_t block, cl_path outline) {
    streets found = find_streets(land, outline);
    uint32_t count = write_polygon(out, land, outline, found.front, true);
    if (count < outline.count && !cl_is_sound(written(out, count)))
        count = write_polygon(out, land, outline, found.front, false);
    double area = cl_ring_area(written(out, count).points, count);
    keep_parcel(out, land, block, outline, found, count, area);
    return area;
}
