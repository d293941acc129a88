#include "plat/land.h"

#include "base/sort.h"

/* Of 16°, a little over the turn of a join's chords. Sharper turns away from the land are rounded off. */
static const double MOST_TURN_TANGENT = 0.286;

/* A change of zone or access this close to a vertex, or to another, happens there. */
static const double SHORTEST_SPLIT = 0.01;

/* No slab goes further than this many lot depths from its kerb. */
static const double FARTHEST_WALL = 1.5;

typedef struct {
    cl_land land;
    const cl_cells *window;
    bool is_near_zones;
    cl_doubles splits;
    /* What holds at the latest segment, and whether a border is near enough to change it. */
    uint32_t zone;
    bool walled_off, zone_unsure, wall_unsure;
} builder;

/* Adds the places where the line `inset` inside the kerb crosses a border. Tells whether any is near. */
static bool add_splits(builder *self, cl_area_map *map, const cl_segment *whole, double inset) {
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

static inline void set_use(cl_segment *segment, const cl_lot_rules *rules, bool walled_off) {
    double limit = segment->kerb->depth_limit < 0 ? INFINITY : segment->kerb->depth_limit;
    segment->rules = rules;
    segment->access = walled_off ? CL_WALLED_OFF : segment->kerb->importance > 0 ? CL_STREET : CL_NO_ACCESS;
    segment->depth = cl_min(rules->depth, limit);
    segment->reach = cl_min(CL_DEPTH_STRETCH * rules->depth, limit);
}

static void add_part(builder *self, const cl_segment *whole, double from, double to) {
    cl_site *site = self->land.site;
    if (self->zone_unsure)
        self->zone = cl_zone_at(site, cl_to_world(whole, (cl_point){(from + to) / 2, CL_ZONE_INSET}));
    if (self->wall_unsure)
        self->walled_off =
            cl_is_walled_off(site, cl_to_world(whole, (cl_point){(from + to) / 2, CL_WALL_INSET}));
    CL_PUSH(self->land.arena, self->land.segments, *whole);
    cl_segment *part = &CL_LAST(self->land.segments);
    set_use(part, &site->rules[self->zone], self->walled_off);
    part->length = to - from;
    if (from == 0) return;
    if (part[-1].rules == part->rules && part[-1].access == part->access) {
        part[-1].length += part->length;
        self->land.segments.count--;
        return;
    }
    part->start = cl_advance(whole->start, whole->along, from);
    part->station += from * whole->station_rate;
    part->corner = false;
}

/* Replaces the last segment with one for each zone or access that it passes through. */
static void split_at_borders(builder *self) {
    cl_segment whole = self->land.segments.items[--self->land.segments.count];
    cl_pace_site(self->land.site);
    self->splits.count = 0;
    bool near_zone = self->is_near_zones && add_splits(self, &self->land.site->zones, &whole, CL_ZONE_INSET);
    bool near_wall =
        self->land.is_near_walls && add_splits(self, &self->land.site->walls, &whole, CL_WALL_INSET);
    self->zone_unsure |= near_zone;
    self->wall_unsure |= near_wall;
    CL_SORT(double, self->splits.items, self->splits.count, a < b);
    double from = 0;
    for (uint32_t i = 0; i < self->splits.count; i++) {
        if (self->splits.items[i] - from < SHORTEST_SPLIT) continue;
        add_part(self, &whole, from, self->splits.items[i]);
        from = self->splits.items[i];
    }
    add_part(self, &whole, from, whole.length);
    self->zone_unsure = near_zone;
    self->wall_unsure = near_wall;
}

static inline void add_kerb(builder *self, const cl_kerb *kerb, cl_point end) {
    const cl_site *site = self->land.site;
    CL_RESERVE(self->land.arena, self->land.segments, 1);
    cl_segment *segment = &self->land.segments.items[self->land.segments.count++];
    double length = cl_distance(kerb->point, end);
    segment->start = kerb->point;
    segment->along = cl_point_of(cl_lanes_of(cl_sub(end, kerb->point)) / length);
    segment->length = length;
    segment->station = kerb->from_station;
    segment->station_rate = (kerb->to_station - kerb->from_station) / length;
    segment->kerb = kerb;
    segment->corner = kerb->corner != 0;
    segment->is_main = false;
    set_use(segment, &site->rules[self->zone], self->walled_off);
    if (self->window && !cl_cells_hold(self->window, kerb->point)) {
        segment->rules = site->rules;
        segment->access = CL_OUT_OF_SIGHT;
        segment->depth = segment->reach = 0;
        self->zone_unsure = self->wall_unsure = true;
    } else if (self->is_near_zones | self->land.is_near_walls | self->zone_unsure | self->wall_unsure)
        split_at_borders(self);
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

static void close_ring(cl_land *land, uint32_t ring) {
    cl_segment *first = land->segments.items + land->rings[ring].first,
               *last = first + land->rings[ring].count - 1;
    double place = 0;
    uint32_t number = land->rings[ring].first;
    for (cl_segment *previous = last, *segment = first; segment <= last; previous = segment++) {
        previous->next = segment;
        segment->previous = previous;
        segment->number = number++;
        segment->ring = ring;
        previous->end_lean = segment->start_lean = lean_between(previous->along, segment->along);
        segment->place = place;
        place += segment->span = cl_max(cl_whole_steps(segment->length), CL_PLACE_STEP);
    }
    land->rings[ring].length = place;
}

/* Most blocks are far from every border, and need not look for one at each kerb. */
static bool is_near(cl_area_map *map, const cl_face *face, double distance) {
    if (!map->rings.path.count || !face->is_block) return map->rings.path.count;
    cl_box box = CL_EMPTY_BOX;
    for (uint32_t i = 0; i < face->ring_ends[0]; i++) box = cl_box_with(box, face->kerbs[i].point);
    return cl_area_edges_near(map, cl_box_grown(box, distance)).count;
}

cl_land cl_land_of_face(cl_arena *arena, cl_site *site, const cl_face *face, const cl_cells *window) {
    builder self = {.land = {arena, site, face, .rings = CL_NEW(arena, cl_land_ring, face->ring_count),
                             .ring_count = face->ring_count,
                             .is_near_walls = is_near(&site->walls, face, FARTHEST_WALL * site->deepest_lot)},
                    .window = window,
                    .is_near_zones = is_near(&site->zones, face, 2 * CL_ZONE_INSET)};
    uint32_t kerb_count = face->ring_ends[face->ring_count - 1];
    self.land.segments.capacity = kerb_count + kerb_count / 8 + 8;
    self.land.segments.items = CL_NEW(arena, cl_segment, self.land.segments.capacity);
    for (uint32_t ring = 0, start = 0; ring < face->ring_count; start = face->ring_ends[ring++]) {
        const cl_kerb *kerbs = face->kerbs + start;
        uint32_t count = face->ring_ends[ring] - start, first = self.land.segments.count;
        self.zone_unsure = site->zones.rings.path.count;
        self.wall_unsure = site->walls.rings.path.count;
        for (uint32_t i = 0; i < count; i++) {
            uint32_t next = cl_after(i, count);
            add_kerb(&self, &kerbs[i], kerbs[next].point);
            round_off(&self.land, kerbs[next].point,
                      cl_sub(kerbs[cl_after(next, count)].point, kerbs[next].point));
        }
        self.land.rings[ring] = (cl_land_ring){first, self.land.segments.count - first, 0};
    }
    for (uint32_t ring = 0; ring < face->ring_count; ring++) close_ring(&self.land, ring);
    self.land.latest = self.land.segments.items;
    return self.land;
}
