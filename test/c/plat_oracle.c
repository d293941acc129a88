#include "plat_oracle.h"

#include "harness.h"

#include <string.h>

/* In centimetres: what chords may take from a road, and what rounding may do to a lot line. */
static const double KERB_SLACK = 10, LINE_SLACK = 0.04;

typedef struct {
    const cl_point *at;
    uint32_t count;
    double west, south, east, north;
} shape;

typedef struct {
    cl_point from, to;
    double half_width;
    bool gives_access;
} stick;
typedef CL_ARRAY(stick) sticks;

const cl_column *column_named(const cl_column *table, const char *name) {
    for (; table->name && strcmp(table->name, name) != 0; table++) {
    }
    CHECK(table->name);
    return table;
}

static double side(cl_point a, cl_point b, cl_point p) {
    return (b.x - a.x) * (p.z - a.z) - (b.z - a.z) * (p.x - a.x);
}
static double apart(cl_point a, cl_point b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z));
}
static cl_point mix(cl_point a, cl_point b, double t) {
    return (cl_point){a.x + (b.x - a.x) * t, a.z + (b.z - a.z) * t};
}
static cl_point next(const shape *s, uint32_t i) { return s->at[i + 1 == s->count ? 0 : i + 1]; }

static double to_edge(cl_point p, cl_point a, cl_point b) {
    double along = (p.x - a.x) * (b.x - a.x) + (p.z - a.z) * (b.z - a.z),
           whole = (b.x - a.x) * (b.x - a.x) + (b.z - a.z) * (b.z - a.z);
    return apart(p, along <= 0 ? a : along >= whole ? b : mix(a, b, along / whole));
}

/* Whether the ends of each edge are more than `slack` to either side of the other. */
static bool cross(cl_point a, cl_point b, cl_point c, cl_point d, double slack) {
    double c_side = side(a, b, c), d_side = side(a, b, d);
    if (c_side * d_side >= 0 || side(c, d, a) * side(c, d, b) >= 0) return false;
    return fmin(fabs(c_side), fabs(d_side)) > slack * apart(a, b) &&
           fmin(fabs(side(c, d, a)), fabs(side(c, d, b))) > slack * apart(c, d);
}

static double between_edges(cl_point a, cl_point b, cl_point c, cl_point d) {
    return cross(a, b, c, d, 1e-7)
               ? 0
               : fmin(fmin(to_edge(a, c, d), to_edge(b, c, d)), fmin(to_edge(c, a, b), to_edge(d, a, b)));
}

static bool holds(const shape *s, cl_point p, double slack) {
    if (p.x < s->west || p.x > s->east || p.z < s->south || p.z > s->north) return false;
    int winding = 0;
    for (uint32_t i = 0; i < s->count; i++)
        if ((s->at[i].z <= p.z) != (next(s, i).z <= p.z) &&
            (side(s->at[i], next(s, i), p) > 0) == (s->at[i].z <= p.z))
            winding += s->at[i].z <= p.z ? 1 : -1;
    for (uint32_t i = 0; winding && i < s->count; i++)
        if (to_edge(p, s->at[i], next(s, i)) <= slack) return false;
    return winding != 0;
}

static shape shape_of(const cl_point *points, const uint32_t *starts, uint32_t index) {
    shape s = {
        points + starts[index], starts[index + 1] - starts[index], INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (uint32_t i = 0; i < s.count; i++)
        s = (shape){s.at,
                    s.count,
                    fmin(s.west, s.at[i].x),
                    fmin(s.south, s.at[i].z),
                    fmax(s.east, s.at[i].x),
                    fmax(s.north, s.at[i].z)};
    return s;
}

static double area_of(const shape *s) {
    double sum = 0;
    for (uint32_t i = 1; i < s->count; i++) sum += side(s->at[0], s->at[i], next(s, i)) / 2;
    return sum;
}

static bool is_simple(const shape *s) {
    for (uint32_t i = 0; i < s->count; i++) {
        cl_point after = next(s, (i + 1) % s->count);
        if (to_edge(s->at[i], next(s, i), after) < 1e-5 || to_edge(after, s->at[i], next(s, i)) < 1e-5)
            return false;
        for (uint32_t k = i + 2; k < s->count - (i == 0); k++)
            if (between_edges(s->at[i], next(s, i), s->at[k], next(s, k)) < 1e-5) return false;
    }
    return s->count >= 3;
}

static bool intrudes(const shape *a, const shape *b) {
    for (uint32_t i = 0; i < a->count; i++) {
        cl_point from = a->at[i], to = next(a, i), middle = mix(from, to, 0.5);
        double step = 1 / apart(from, to);
        cl_point inside = {middle.x - (to.z - from.z) * step, middle.z + (to.x - from.x) * step};
        if (holds(b, from, LINE_SLACK) || holds(b, middle, LINE_SLACK) ||
            (holds(b, inside, LINE_SLACK) && holds(a, inside, LINE_SLACK)))
            return true;
        for (uint32_t k = 0; k < b->count; k++)
            if (cross(from, to, b->at[k], next(b, k), LINE_SLACK)) return true;
    }
    return false;
}

static sticks sticks_of(cl_arena *arena, const cl_roads *roads) {
    sticks all = {0};
    for (uint32_t r = 0; r < roads->count; r++) {
        cl_road road = roads->items[r];
        for (uint32_t i = 0; road.level >= 0 && i + 1 < road.spline.count; i++) {
            cl_point a = road.spline.points[i], b = road.spline.points[i + 1], from = a;
            double half_sweep = 2 * atan(road.spline.bulges[i]);
            int steps =
                half_sweep == 0
                    ? 1
                    : 1 + (int)(1.5 * fabs(half_sweep) * sqrt(apart(a, b) / fabs(2 * sin(half_sweep))));
            for (int k = 1; k <= steps; k++) {
                /* The chord to a point of an arc is the whole chord, turned and scaled. */
                double part = half_sweep * k / steps, scale = k == steps ? 1 : sin(part) / sin(half_sweep),
                       turn = part - half_sweep;
                cl_point to = {a.x + scale * ((b.x - a.x) * cos(turn) - (b.z - a.z) * sin(turn)),
                               a.z + scale * ((b.x - a.x) * sin(turn) + (b.z - a.z) * cos(turn))};
                CL_PUSH(arena, all,
                        (stick){from, to, road.width / 2, road.level == 0 && road.kind != CL_FREEWAY});
                from = to;
            }
        }
    }
    return all;
}

static const char *find_road_fault(const shape *lot, const uint8_t *kinds, sticks roads, stick *near) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < roads.count; i++) {
        stick s = roads.items[i];
        double reach = s.half_width + KERB_SLACK;
        if (fmax(s.from.x, s.to.x) + reach >= lot->west && fmin(s.from.x, s.to.x) - reach <= lot->east &&
            fmax(s.from.z, s.to.z) + reach >= lot->south && fmin(s.from.z, s.to.z) - reach <= lot->north)
            near[count++] = s;
    }
    double frontage = 0;
    for (uint32_t i = 0; i < lot->count; i++) {
        bool on_street = false;
        for (uint32_t k = 0; k < count; k++) {
            if (between_edges(lot->at[i], next(lot, i), near[k].from, near[k].to) <
                    near[k].half_width - KERB_SLACK ||
                (!i && holds(lot, near[k].from, 0)))
                return "a parcel stands on a road";
            on_street |= near[k].gives_access && to_edge(mix(lot->at[i], next(lot, i), 0.5), near[k].from,
                                                         near[k].to) < near[k].half_width + KERB_SLACK;
        }
        if (kinds[i] > 1) continue;
        if (!on_street) return "a front edge is not on a street";
        frontage += apart(lot->at[i], next(lot, i));
    }
    return frontage < 299.9 ? "a parcel has under 3 m of frontage" : NULL;
}

static double net_area(const cl_column *plat, const char *const names[3], uint32_t index) {
    const uint32_t *starts = column_named(plat, names[0])->data;
    double area = 0;
    for (uint32_t ring = starts[index]; ring < starts[index + 1]; ring++) {
        shape s = shape_of(column_named(plat, names[2])->data, column_named(plat, names[1])->data, ring);
        area += (area_of(&s) > 0) == (ring == starts[index]) ? area_of(&s) : NAN;
    }
    return area;
}

static const char *find_tiling_fault(const cl_column *plat, const shape *lots, uint32_t count) {
    const char *const block_names[] = {"blockStarts", "blockRingStarts", "blockPoints"},
                      *const yard_names[] = {"yardStarts", "yardRingStarts", "yardPoints"};
    const int32_t *lot_blocks = column_named(plat, "parcelBlocks")->data,
                  *yard_blocks = column_named(plat, "yardBlocks")->data;
    for (uint32_t block = 0; block + 1 < column_named(plat, "blockStarts")->count; block++) {
        double whole = net_area(plat, block_names, block), left = whole;
        for (uint32_t i = 0; i < count; i++) left -= lot_blocks[i] == (int32_t)block ? area_of(&lots[i]) : 0;
        for (uint32_t i = 0; i < column_named(plat, "yardBlocks")->count; i++)
            left -= yard_blocks[i] == (int32_t)block ? net_area(plat, yard_names, i) : 0;
        if (!(fabs(left) < 1e4 + 1e-4 * whole)) return "parcels and yards do not add up to their block";
    }
    return NULL;
}

const char *find_plat_fault(cl_arena *arena, const cl_roads *roads, const cl_column *plat,
                            double least_area) {
    uint32_t count = column_named(plat, "parcelAreas")->count;
    const uint32_t *starts = column_named(plat, "parcelStarts")->data;
    const uint8_t *kinds = column_named(plat, "parcelEdgeKinds")->data;
    const char *ids = column_named(plat, "parcelIds")->data;
    sticks all = sticks_of(arena, roads);
    stick *near = CL_NEW(arena, stick, all.count);
    shape *lots = CL_NEW(arena, shape, count);
    for (uint32_t i = 0; i < count; i++) {
        shape *lot = &lots[i];
        *lot = shape_of(column_named(plat, "parcelPoints")->data, starts, i);
        if (!is_simple(lot)) return "a parcel is not simple";
        if (!(area_of(lot) >= least_area)) return "a parcel is too small";
        const char *fault = find_road_fault(lot, kinds + starts[i], all, near);
        if (fault) return fault;
        for (const shape *other = lots; other < lot; other++) {
            if (other->west > lot->east || lot->west > other->east || other->south > lot->north ||
                lot->south > other->north)
                continue;
            if (intrudes(lot, other) || intrudes(other, lot)) return "two parcels share ground";
            if (memcmp(ids + 12 * i, ids + 12 * (other - lots), 12) == 0) return "two parcels share an id";
        }
    }
    return find_tiling_fault(plat, lots, count);
}
