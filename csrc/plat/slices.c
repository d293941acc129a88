#include "plat/slices.h"

#include "geometry/ring.h"
#include "plat/fronts.h"
#include "plat/soundness.h"

/* The main frontage ends where it has turned by 45°. */
static const double STRAIGHT_ENOUGH = 0.707;

/* A cut that comes this near a vertex goes through it. */
static const double NEAR_VERTEX = 0.05;

/* A slice with less than this share of the average is a splinter, as in the point of a blunt corner. */
static const double LEAST_SLICE = 0.6;

typedef struct {
    cl_parcels *parcels;
    cl_land *land;
    uint32_t block;
    cl_spacing *spacing;
    double area;
} slicer;

bool cl_is_lot(const cl_land *land, cl_path polygon, double least_area) {
    double frontage = 0;
    for (uint32_t i = 0; i < polygon.count; i++) {
        const cl_segment *street = cl_street_under(land, polygon.tags[i]);
        if (street) frontage += cl_length_on(street, polygon, i);
    }
    return frontage >= CL_LEAST_FRONTAGE - 2 * CL_LATTICE_WOBBLE &&
           cl_is_sound(land->arena, polygon.points, polygon.count, cl_shape_of(polygon.points, polygon.count),
                       least_area + CL_AREA_MARGIN / 2);
}

/* The edges of a polygon from `from`, on edge `first`, round to `to`, on edge `last`, and straight back. */
static inline cl_path part_of(cl_arena *arena, cl_path polygon, uint32_t first, cl_point from, uint32_t last,
                              cl_point to) {
    cl_path part = {CL_NEW(arena, cl_point, polygon.count + 2), CL_NEW(arena, uint32_t, polygon.count + 2), 0,
                    polygon.count + 2};
    cl_path_put(&part, from, polygon.tags[first]);
    for (uint32_t at = first; at != last;) {
        at = cl_after(at, polygon.count);
        cl_path_put(&part, polygon.points[at], polygon.tags[at]);
    }
    if (cl_same(part.points[part.count - 1], to)) part.count--;
    cl_path_put(&part, to, CL_INNER_EDGE);
    return part;
}

/* A point on an edge of a polygon. */
typedef struct {
    uint32_t edge;
    cl_point point;
} spot;

static spot spot_on(cl_path polygon, uint32_t edge, cl_point point) {
    uint32_t next = cl_after(edge, polygon.count);
    if (cl_distance_squared(point, polygon.points[next]) < NEAR_VERTEX * NEAR_VERTEX)
        return (spot){next, polygon.points[next]};
    return (spot){edge, cl_distance_squared(point, polygon.points[edge]) < NEAR_VERTEX * NEAR_VERTEX
                            ? polygon.points[edge]
                            : point};
}

/* Where a ray from the polygon's edge first leaves it. */
static spot exit_of(cl_path polygon, spot start, cl_point direction) {
    spot exit = {CL_NONE, start.point};
    double nearest = INFINITY, from_side = cl_cross(direction, cl_sub(polygon.points[0], start.point));
    for (uint32_t i = 0; i < polygon.count; i++) {
        cl_point to = polygon.points[cl_after(i, polygon.count)];
        double to_side = cl_cross(direction, cl_sub(to, start.point));
        if (from_side < 0 && to_side >= 0) {
            cl_point hit = cl_lerp(polygon.points[i], to, from_side / (from_side - to_side));
            double distance = cl_dot(direction, cl_sub(hit, start.point));
            if (distance > NEAR_VERTEX && distance < nearest) {
                nearest = distance;
                exit = spot_on(polygon, i, hit);
            }
        }
        from_side = to_side;
    }
    return exit;
}

/* Cuts from a point of a street into the land, if that makes two parts. `after` starts at the cut. */
static bool split(const cl_land *land, cl_path polygon, uint32_t edge, cl_point point, cl_path *before,
                  cl_path *after) {
    spot start = spot_on(polygon, edge, point),
         end = exit_of(polygon, start, cl_left(land->segments.items[polygon.tags[edge]].along));
    if (end.edge == CL_NONE || end.edge == start.edge) return false;
    *before = part_of(land->arena, polygon, end.edge, end.point, start.edge, start.point);
    *after = part_of(land->arena, polygon, start.edge, start.point, end.edge, end.point);
    return true;
}

/* Edges in a row along one street, facing roughly one way. */
typedef struct {
    uint32_t first, count;
    double length, importance;
} frontage;

static frontage frontage_from(const cl_land *land, cl_path polygon, uint32_t first) {
    frontage found = {.first = first};
    cl_point heading = land->segments.items[polygon.tags[first]].along;
    for (uint32_t at = first; found.count < polygon.count; at = cl_after(at, polygon.count), found.count++) {
        if (found.count && !cl_continues_street(land, polygon, at)) break;
        const cl_segment *segment = &land->segments.items[polygon.tags[at]];
        if (cl_dot(segment->along, heading) < STRAIGHT_ENOUGH) break;
        found.length += cl_length_on(segment, polygon, at);
        found.importance = cl_max(found.importance, segment->kerb->importance);
    }
    return found;
}

static frontage main_frontage(const cl_land *land, cl_path polygon) {
    uint32_t at = 0;
    while (at + 1 < polygon.count && cl_continues_street(land, polygon, at)) at++;
    frontage best = {0};
    for (uint32_t done = 0; done < polygon.count;) {
        frontage found = cl_street_under(land, polygon.tags[at]) ? frontage_from(land, polygon, at)
                                                                 : (frontage){.count = 1};
        double lead = found.importance - best.importance;
        /* Of two equal arms of one road, the more easterly is taken, so that a block's corners agree. */
        double margin = lead == 0 && best.length > 0 &&
                                fabs(land->segments.items[polygon.tags[at]].along.x) >
                                    fabs(land->segments.items[polygon.tags[best.first]].along.x)
                            ? -1
                            : 1;
        if (found.length * (lead > 0 ? CL_MAIN_STREET_WEIGHT : 1) >
                best.length * (lead < 0 ? CL_MAIN_STREET_WEIGHT : 1) + margin ||
            (!best.count && found.length > 0))
            best = found;
        done += found.count;
        at += found.count - (at + found.count >= polygon.count ? polygon.count : 0);
    }
    return best;
}

/* How far a polygon reaches past a point, in a direction. */
static double overhang(cl_path polygon, cl_point from, cl_point direction) {
    double most = 0;
    for (uint32_t i = 0; i < polygon.count; i++)
        most = cl_max(most, cl_dot(cl_sub(polygon.points[i], from), direction));
    return most;
}

static void lay_legs(slicer *self, cl_path polygon, frontage main) {
    cl_land *land = self->land;
    self->spacing->legs.count = 0;
    self->spacing->follows_seams = false;
    uint32_t at = main.first;
    for (uint32_t i = 0; i < main.count; i++, at = cl_after(at, polygon.count)) {
        cl_segment *segment = &land->segments.items[polygon.tags[at]];
        segment->is_main = true;
        double from = cl_to_frame(segment, polygon.points[at]).x,
               to = cl_to_frame(segment, polygon.points[cl_after(at, polygon.count)]).x;
        CL_PUSH(land->arena, self->spacing->legs, (cl_leg){segment, from, .to = cl_max(from, to)});
    }
    cl_leg *first = self->spacing->legs.items, *last = &CL_LAST(self->spacing->legs);
    first->lead = overhang(polygon, polygon.points[main.first], cl_scale(first->segment->along, -1)) / 2;
    last->tail = overhang(polygon, polygon.points[at], last->segment->along) / 2;
}

static uint32_t edge_holding(cl_path polygon, uint32_t tag, cl_point point) {
    for (uint32_t i = 0; i < polygon.count; i++)
        if (polygon.tags[i] == tag &&
            cl_segment_distance_squared(point, polygon.points[i],
                                        polygon.points[cl_after(i, polygon.count)]) <
                NEAR_VERTEX * NEAR_VERTEX)
            return i;
    return CL_NONE;
}

static void slice_along_main(slicer *self, cl_path polygon) {
    cl_land *land = self->land;
    cl_spacing *spacing = self->spacing;
    lay_legs(self, polygon, main_frontage(land, polygon));
    const cl_lot_rules *rules = spacing->legs.items[spacing->legs.count / 2].segment->rules;
    double area = cl_ring_area(polygon.points, polygon.count);
    cl_space_cuts(land, spacing, rules, area);
    double least_area = cl_max(rules->fair_area, LEAST_SLICE * area / (spacing->cuts.count + 1));
    for (uint32_t i = 0; i < spacing->cuts.count; i++) {
        const cl_segment *segment = spacing->legs.items[spacing->cuts.items[i].leg].segment;
        cl_point point = cl_advance(segment->start, segment->along, spacing->cuts.items[i].x);
        uint32_t edge = edge_holding(polygon, segment->number, point);
        cl_path before, after;
        if (edge == CL_NONE || !split(land, polygon, edge, point, &before, &after) ||
            !cl_is_lot(land, before, least_area) || !cl_is_lot(land, after, least_area))
            continue;
        self->area += cl_add_parcel(self->parcels, land, self->block, &before, CL_KNOWN_LOT);
        polygon = after;
    }
    self->area += cl_add_parcel(self->parcels, land, self->block, &polygon, CL_KNOWN_LOT);
    for (uint32_t i = 0; i < spacing->legs.count; i++)
        land->segments.items[spacing->legs.items[i].segment->number].is_main = false;
}

/* Splits a polygon where the zone changes along one of its streets, and tells whether it could. */
static bool split_at_zone(const cl_land *land, cl_path polygon, cl_path *before, cl_path *after) {
    for (uint32_t at = 0; at < polygon.count; at++) {
        if (!cl_continues_street(land, polygon, at)) continue;
        const cl_lot_rules *own = land->segments.items[polygon.tags[at]].rules,
                           *other = land->segments.items[polygon.tags[cl_before(at, polygon.count)]].rules;
        if (own == other) continue;
        cl_arena mark = *land->arena;
        if (split(land, polygon, at, polygon.points[at], before, after) &&
            cl_is_lot(land, *before, other->fair_area) && cl_is_lot(land, *after, own->fair_area))
            return true;
        cl_rewind(land->arena, mark);
    }
    return false;
}

double cl_add_slices(cl_parcels *parcels, cl_land *land, uint32_t block, cl_spacing *spacing,
                     cl_path polygon) {
    slicer self = {parcels, land, block, spacing, 0};
    CL_ARRAY(cl_path) waiting = {0};
    for (;;) {
        cl_path before, after;
        if (land->site->zones.rings.path.count && split_at_zone(land, polygon, &before, &after)) {
            CL_PUSH(land->arena, waiting, after);
            polygon = before;
            continue;
        }
        slice_along_main(&self, polygon);
        if (!waiting.count) return self.area;
        polygon = waiting.items[--waiting.count];
    }
}
