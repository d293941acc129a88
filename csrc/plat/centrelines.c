#include "plat/centrelines.h"

#include "geometry/point_table.h"
#include "plat/tolerances.h"

typedef CL_ARRAY(cl_waypoint) waypoints;

/* The directions from the last waypoint but one that pass near every point left out since (Zhao and
 * Saalfeld's sleeve). */
typedef struct {
    bool open, bounded;
    cl_point left, right;
    double reach;
} sleeve;

static bool sleeve_admits(const sleeve *self, cl_point offset, double distance) {
    return self->open && (!self->bounded || (distance >= self->reach && cl_cross(self->right, offset) >= 0 &&
                                             cl_cross(offset, self->left) >= 0));
}

static void narrow_sleeve(sleeve *self, cl_point offset, double distance) {
    if (distance <= CL_THINNING_TOLERANCE) return;
    cl_point play = cl_scale(cl_left(offset), CL_THINNING_TOLERANCE / distance);
    cl_point left = cl_add(offset, play), right = cl_sub(offset, play);
    if (!self->bounded || cl_cross(left, self->left) > 0) self->left = left;
    if (!self->bounded || cl_cross(self->right, right) > 0) self->right = right;
    self->bounded = true;
    self->reach = distance;
}

static void add_line(cl_arena *arena, waypoints *out, sleeve *thinning, cl_waypoint to) {
    cl_point offset = thinning->open ? cl_sub(to.point, out->items[out->count - 2].point) : (cl_point){0, 0};
    if (sleeve_admits(thinning, offset, cl_length(offset))) out->count--;
    else *thinning = (sleeve){.open = true};
    offset = cl_sub(to.point, CL_LAST(*out).point);
    if (offset.x == 0 && offset.z == 0) {
        thinning->open = false;
        return;
    }
    narrow_sleeve(thinning, offset, cl_length(offset));
    CL_PUSH(arena, *out, to);
}

static void add_arc(cl_arena *arena, waypoints *out, const cl_span *span, double station, double half_width) {
    uint32_t chords = cl_span_chords(span, half_width, CL_ARC_TOLERANCE);
    double radius = span->length / span->sweep * cos(span->sweep / chords / 2);
    for (uint32_t i = 1; i <= chords; i++) {
        double distance = i < chords ? span->length * i / chords : span->length;
        cl_point point = cl_span_pose(span, distance).point;
        if (cl_same(point, CL_LAST(*out).point)) continue;
        CL_LAST(*out).radius = radius;
        CL_PUSH(arena, *out, (cl_waypoint){point, station + distance, 0});
    }
}

static double trace(cl_arena *arena, const cl_road *road, waypoints *out, double *stations,
                    double length_left) {
    sleeve thinning = {0};
    stations[0] = 0;
    CL_PUSH(arena, *out, (cl_waypoint){road->spline.points[0], 0, 0});
    for (uint32_t i = 0; i + 1 < road->spline.count; i++) {
        cl_span span = cl_spline_span(road->spline, i);
        stations[i + 1] = stations[i] + span.length;
        if (stations[i + 1] > length_left) cl_fail("roads are too long: the limit is 50,000 km in all");
        if (span.sweep == 0) {
            if (span.length > 0) add_line(arena, out, &thinning, (cl_waypoint){span.to, stations[i + 1], 0});
        } else {
            add_arc(arena, out, &span, stations[i], road->width / 2);
            thinning.open = false;
        }
        if (out->count > CL_MOST_CENTRELINE_POINTS)
            cl_fail("roads have too many bends: the limit is 5 million points and chords in all");
    }
    return stations[road->spline.count - 1];
}

uint64_t cl_hash_road(const cl_road *road) {
    uint64_t hash = cl_hash_double(cl_hash(road->kind, (uint64_t)road->level << 8), road->width);
    for (uint32_t i = 0; i < road->spline.count; i++) {
        hash = cl_hash_point(hash, road->spline.points[i]);
        if (road->spline.bulges[i] != 0) hash = cl_hash_double(hash, road->spline.bulges[i]);
    }
    return hash;
}

static double importance_of(const cl_centreline *line) {
    const cl_road *road = line->road;
    double tie_break = line->key * 0x1p-73;
    if (road->kind == CL_FREEWAY || road->level != 0) return tie_break - 1;
    /* The length is rounded so that turning or moving a map does not reorder equal streets. */
    double metres = rint(line->length / 100);
    return road->width + 0.5 * road->kind + 0.4 * metres / (metres + 1000) + tie_break;
}

static void link_copies(cl_arena *arena, cl_centrelines lines) {
    cl_point_table shapes = cl_point_table_for(arena, lines.count);
    uint32_t *originals = CL_NEW(arena, uint32_t, lines.count);
    for (uint32_t i = 0; i < lines.count; i++) {
        uint32_t known = shapes.count,
                 shape = cl_point_number(&shapes, cl_hash_key(cl_hash_road(lines.items[i].road)));
        if (shape == known) {
            originals[shape] = i;
            continue;
        }
        cl_centreline *line = &lines.items[i], *original = &lines.items[originals[shape]];
        if (line->key > original->key) {
            original->is_copy = true;
            line->next_copy = originals[shape];
            originals[shape] = i;
        } else {
            line->is_copy = true;
            line->next_copy = original->next_copy;
            original->next_copy = i;
        }
    }
}

cl_centrelines cl_trace_centrelines(cl_arena *arena, const cl_roads *roads, const double *keys) {
    cl_centrelines lines = {CL_NEW(arena, cl_centreline, roads->count), roads->count};
    waypoints all = {0};
    double length_left = CL_MOST_ROAD_LENGTH;
    for (uint32_t i = 0; i < roads->count; i++) {
        const cl_road *road = &roads->items[i];
        uint32_t first = all.count;
        double *stations = CL_NEW(arena, double, road->spline.count),
               length = trace(arena, road, &all, stations, length_left);
        length_left -= length;
        lines.items[i] =
            (cl_centreline){road, NULL, all.count - first, stations, length, keys[i], .next_copy = CL_NONE};
        lines.items[i].importance = importance_of(&lines.items[i]);
    }
    for (uint32_t i = 0, first = 0; i < lines.count; first += lines.items[i++].count)
        lines.items[i].waypoints = all.items + first;
    link_copies(arena, lines);
    return lines;
}

cl_pose cl_centreline_pose(const cl_centreline *line, double station) {
    const cl_waypoint *from = line->waypoints;
    for (uint32_t left = line->count - 1; left > 1; left -= left / 2)
        from += from[left / 2].station <= station ? left / 2 : 0;
    double span = from[1].station - from->station,
           share = span > 0 ? cl_clamp((station - from->station) / span, 0, 1) : 0;
    return (cl_pose){cl_lerp(from->point, from[1].point, share), cl_unit(cl_sub(from[1].point, from->point))};
}
