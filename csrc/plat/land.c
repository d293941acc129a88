#include "plat/land.h"

#include "base/sort.h"

/* Of 16°, a little over the turn of a join's chords. Sharper turns away from the land are rounded off. */
static const double MOST_TURN_TANGENT = 0.286;

/* A change of zone or access this close to a vertex, or to another, happens there. */
static const double SHORTEST_SPLIT = 0.01;

typedef struct {
    cl_land land;
    const cl_cells *window;
    cl_doubles splits;
    /* What holds at the latest segment, and whether a border is near enough to change it. */
    uint32_t zone;
    bool walled_off, zone_unsure, wall_unsure;
} builder;

/* Adds the places where the line `inset` inside the kerb crosses a border. Tells whether any is near. */
static bool add_splits(builder *self, cl_area_map *map, const cl_segment *whole, double inset) {
    if (!map->rings.path.count) return false;
    cl_box box =
        cl_box_grown(cl_box_of(whole->start, cl_to_world(whole, (cl_point){whole->length, 0})), inset);
    cl_indices near = cl_area_edges_near(map, box);
    bool any = false;
    for (uint32_t i = 0; i < near.count; i++) {
        cl_point a = cl_to_frame(whole, map->rings.path.points[near.items[i]]);
        cl_point b = cl_to_frame(whole, map->rings.path.points[map->next[near.items[i]]]);
        any |= cl_min(a.z, b.z) <= 2 * inset && cl_max(a.z, b.z) >= -2 * inset;
        if ((a.z > inset) == (b.z > inset)) continue;
        double at = a.x + (b.x - a.x) * (inset - a.z) / (b.z - a.z);
        if (at > SHORTEST_SPLIT && at < whole->length - SHORTEST_SPLIT)
            CL_PUSH(self->land.arena, self->splits, at);
    }
    return any;
}

static void add_part(builder *self, const cl_segment *whole, double from, double to) {
    cl_site *site = self->land.site;
    if (self->zone_unsure)
        self->zone = cl_zone_at(site, cl_to_world(whole, (cl_point){(from + to) / 2, CL_ZONE_INSET}));
    if (self->wall_unsure)
        self->walled_off =
            cl_is_walled_off(site, cl_to_world(whole, (cl_point){(from + to) / 2, CL_WALL_INSET}));
    const cl_lot_rules *rules = &site->rules[self->zone];
    cl_access access = self->walled_off              ? CL_WALLED_OFF
                       : whole->kerb->importance > 0 ? CL_STREET
                                                     : CL_NO_ACCESS;
    if (from > 0 && CL_LAST(self->land.segments).rules == rules &&
        CL_LAST(self->land.segments).access == access) {
        CL_LAST(self->land.segments).length += to - from;
        return;
    }
    CL_PUSH(self->land.arena, self->land.segments, *whole);
    cl_segment *part = &CL_LAST(self->land.segments);
    part->length = to - from;
    part->rules = rules;
    part->access = access;
    double limit = whole->kerb->depth_limit < 0 ? INFINITY : whole->kerb->depth_limit;
    part->depth = cl_min(rules->depth, limit);
    part->reach = cl_min(CL_DEPTH_STRETCH * rules->depth, limit);
    if (from == 0) return;
    part->start = cl_advance(whole->start, whole->along, from);
    part->station += from * whole->station_rate;
    part->corner = false;
}

static void add_kerb(builder *self, const cl_kerb *kerb, cl_point end, uint32_t ring) {
    double length = cl_distance(kerb->point, end), per_length = 1 / length;
    cl_segment whole = {kerb->point,
                        cl_scale(cl_sub(end, kerb->point), per_length),
                        length,
                        .station = kerb->from_station,
                        .station_rate = (kerb->to_station - kerb->from_station) * per_length,
                        .kerb = kerb,
                        .ring = ring,
                        .corner = kerb->corner != 0};
    if (self->window && !cl_cells_hold(self->window, kerb->point)) {
        whole.rules = self->land.site->rules;
        whole.access = CL_OUT_OF_SIGHT;
        CL_PUSH(self->land.arena, self->land.segments, whole);
        self->zone_unsure = self->wall_unsure = true;
        return;
    }
    self->splits.count = 0;
    bool near_zone = add_splits(self, &self->land.site->zones, &whole, CL_ZONE_INSET);
    bool near_wall = add_splits(self, &self->land.site->walls, &whole, CL_WALL_INSET);
    self->zone_unsure |= near_zone;
    self->wall_unsure |= near_wall;
    CL_SORT(double, self->splits.items, self->splits.count, a < b);
    double from = 0;
    for (uint32_t i = 0; i < self->splits.count; i++) {
        if (self->splits.items[i] - from < SHORTEST_SPLIT) continue;
        add_part(self, &whole, from, self->splits.items[i]);
        from = self->splits.items[i];
    }
    add_part(self, &whole, from, length);
    self->zone_unsure = near_zone;
    self->wall_unsure = near_wall;
}

static double lean_between(cl_point in, cl_point out) {
    return cl_cross(out, in) / cl_max(1 + cl_dot(in, out), 1e-12);
}

/* Adds segments of no length at `point`, so that land round a sharp turn is shared out as a fan. */
static void round_off(cl_land *land, cl_point point, cl_point onward) {
    cl_point in = CL_LAST(land->segments).along;
    if (cl_cross(onward, in) <= MOST_TURN_TANGENT * cl_max(cl_dot(onward, in), 0)) return;
    cl_segment fan = CL_LAST(land->segments);
    double angle = atan2(cl_cross(onward, fan.along), cl_dot(onward, fan.along));
    uint32_t steps = (uint32_t)ceil(angle / (CL_PI / 12));
    cl_point turn = {cos(angle / steps), -sin(angle / steps)};
    fan.start = point;
    fan.station += fan.length * fan.station_rate;
    fan.length = fan.station_rate = 0;
    fan.corner = false;
    for (uint32_t i = 1; i < steps; i++) {
        fan.along = cl_rotate(fan.along, turn);
        CL_PUSH(land->arena, land->segments, fan);
    }
}

static cl_land_ring close_ring(cl_land *land, uint32_t first) {
    cl_land_ring ring = {first, land->segments.count - first, 0};
    for (uint32_t i = 0; i < ring.count; i++) {
        cl_segment *segment = &land->segments.items[first + i];
        segment->next = first + cl_after(i, ring.count);
        cl_segment *next = &land->segments.items[segment->next];
        segment->end_lean = next->start_lean = lean_between(segment->along, next->along);
        segment->place = ring.length;
        segment->span = cl_max(cl_whole_steps(segment->length), CL_PLACE_STEP);
        ring.length += segment->span;
    }
    return ring;
}

cl_land cl_land_of_face(cl_arena *arena, cl_site *site, const cl_face *face, const cl_cells *window) {
    builder self = {.land = {arena, site, face, .rings = CL_NEW(arena, cl_land_ring, face->ring_count),
                             .ring_count = face->ring_count},
                    .window = window};
    uint32_t kerb_count = face->ring_count ? face->ring_ends[face->ring_count - 1] : 0;
    CL_RESERVE(arena, self.land.segments, kerb_count + kerb_count / 8 + 8);
    for (uint32_t ring = 0, start = 0; ring < face->ring_count; start = face->ring_ends[ring++]) {
        const cl_kerb *kerbs = face->kerbs + start;
        uint32_t count = face->ring_ends[ring] - start, first = self.land.segments.count;
        self.zone_unsure = self.wall_unsure = true;
        for (uint32_t i = 0; i < count; i++) {
            uint32_t next = cl_after(i, count);
            add_kerb(&self, &kerbs[i], kerbs[next].point, ring);
            round_off(&self.land, kerbs[next].point,
                      cl_sub(kerbs[cl_after(next, count)].point, kerbs[next].point));
        }
        self.land.rings[ring] = close_ring(&self.land, first);
    }
    return self.land;
}
