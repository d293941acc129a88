#include "plat/meetings.h"

#include "geometry/box_index.h"
#include "geometry/crowding.h"
#include "geometry/point_table.h"

/* A longer chord is indexed in parts, so that its box does not cover a whole district. */
static const double LONGEST_INDEXED = 20000;

/* One part of a chord that meets more than this is refused at once, before the budgets run out. */
static const uint32_t MOST_MEETINGS = 1500;

typedef struct {
    const cl_waypoint *from;
    uint32_t road, meetings;
} chord;

typedef struct {
    cl_arena *arena;
    cl_centrelines lines;
    CL_ARRAY(chord) chords;
    cl_meetings meetings;
    cl_budget pair_budget, meeting_budget;
} finder;

static void meet_at_shared_vertices(finder *self) {
    uint32_t count = 0;
    for (uint32_t road = 0; road < self->lines.count; road++)
        count += self->lines.items[road].road->spline.count;
    cl_point_table vertices = cl_point_table_for(self->arena, count);
    cl_visit *first_visits = CL_NEW(self->arena, cl_visit, count);
    for (uint32_t road = 0; road < self->lines.count; road++) {
        const cl_centreline *line = &self->lines.items[road];
        for (uint32_t i = 0; i < line->road->spline.count; i++) {
            cl_point point = line->road->spline.points[i];
            cl_visit visit = {road, line->stations[i]};
            uint32_t known = vertices.count, vertex = cl_point_number(&vertices, point);
            cl_visit *first = &first_visits[vertex];
            if (vertex == known) *first = visit;
            if (first->road == road && visit.station - first->station <= CL_SAME_STATION) continue;
            if (first->road != CL_NONE)
                CL_PUSH(self->arena, self->meetings, (cl_meeting){point, *first, true});
            first->road = CL_NONE;
            CL_PUSH(self->arena, self->meetings, (cl_meeting){point, visit, true});
        }
    }
}

static cl_visit visit_at(chord on, double share) {
    return (cl_visit){on.road, on.from->station + share * (on.from[1].station - on.from->station)};
}

static void meet(finder *self, cl_point position, cl_visit a, cl_visit b) {
    if (a.road == b.road && fabs(a.station - b.station) <= CL_SAME_STATION) return;
    cl_visit both[] = {a, b};
    for (int i = 0; i < 2; i++)
        for (cl_visit visit = both[i]; visit.road != CL_NONE;
             visit.road = self->lines.items[visit.road].next_copy) {
            cl_spend(&self->meeting_budget, 1);
            CL_PUSH(self->arena, self->meetings, (cl_meeting){position, visit, false});
        }
}

static bool meet_by_touch(finder *self, chord toucher, int end, chord touched) {
    cl_point p = toucher.from[end].point, from = touched.from->point, to = touched.from[1].point;
    if (cl_same(p, from) || cl_same(p, to)) {
        /* Most are shared vertices, but the ends of an arc's chords are not. */
        if (toucher.from->radius != 0 || touched.from->radius != 0)
            meet(self, p, visit_at(toucher, end), visit_at(touched, cl_same(p, to)));
        return true;
    }
    double share = cl_project(p, from, to);
    if (cl_distance_squared(p, cl_lerp(from, to, share)) > CL_TOUCH_DISTANCE * CL_TOUCH_DISTANCE)
        return false;
    meet(self, p, visit_at(toucher, end), visit_at(touched, share));
    return true;
}

/* Tells whether they meet. */
static bool test_chords(finder *self, chord a, chord b) {
    bool touch = false;
    for (int end = 0; end < 2; end++) {
        touch |= meet_by_touch(self, a, end, b);
        touch |= meet_by_touch(self, b, end, a);
    }
    if (touch) return true;
    cl_point a0 = a.from->point, a1 = a.from[1].point, b0 = b.from->point, b1 = b.from[1].point;
    double a_from = cl_turn(b0, b1, a0), a_to = cl_turn(b0, b1, a1), b_from = cl_turn(a0, a1, b0),
           b_to = cl_turn(a0, a1, b1);
    if (a_from * a_to >= 0 || b_from * b_to >= 0 || !cl_boxes_meet(cl_box_of(a0, a1), cl_box_of(b0, b1)))
        return false;
    double a_share = a_from / (a_from - a_to), b_share = b_from / (b_from - b_to);
    meet(self, cl_lerp(cl_lerp(a0, a1, a_share), cl_lerp(b0, b1, b_share), 0.5), visit_at(a, a_share),
         visit_at(b, b_share));
    return true;
}

static void test_pairs(void *context, const cl_pair *pairs, uint32_t count) {
    finder *self = context;
    cl_spend(&self->pair_budget, count);
    for (uint32_t i = 0; i < count; i++) {
        chord a = self->chords.items[pairs[i].a], b = self->chords.items[pairs[i].b];
        if (a.from - b.from >= -1 && a.from - b.from <= 1) continue;
        const cl_centreline *a_line = &self->lines.items[a.road], *b_line = &self->lines.items[b.road];
        if (a_line->road->level != b_line->road->level) continue;
        bool in_order = a.road == b.road ? a.from < b.from : a_line->key < b_line->key;
        if (test_chords(self, in_order ? a : b, in_order ? b : a) &&
            ++self->chords.items[pairs[i].a].meetings > MOST_MEETINGS)
            cl_fail(CL_TOO_CROWDED);
    }
}

cl_meetings cl_find_meetings(cl_arena *arena, cl_centrelines lines) {
    finder self = {arena, .lines = lines};
    meet_at_shared_vertices(&self);
    CL_ARRAY(cl_box) boxes = {0};
    for (uint32_t road = 0; road < lines.count; road++) {
        const cl_centreline *line = &lines.items[road];
        for (const cl_waypoint *from = line->waypoints;
             !line->is_copy && from + 1 < line->waypoints + line->count; from++) {
            uint32_t parts = 1 + (uint32_t)((from[1].station - from->station) / LONGEST_INDEXED);
            cl_point step = cl_scale(cl_sub(from[1].point, from->point), 1.0 / parts);
            for (uint32_t i = 0; i < parts; i++) {
                cl_point start = cl_advance(from->point, step, i);
                CL_PUSH(arena, boxes,
                        cl_box_grown(cl_box_of(start, cl_add(start, step)), CL_TOUCH_DISTANCE / 2));
                CL_PUSH(arena, self.chords, (chord){from, road, 0});
            }
        }
    }
    self.pair_budget = cl_budget_for(boxes.count, 100, 5000000);
    self.meeting_budget = cl_budget_for(boxes.count + self.meetings.count, 4, 200000);
    for (uint32_t road = 0; road < lines.count; road++)
        cl_allow_crossings(&self.meeting_budget, lines.items[road].length / 2);
    cl_box_index index = cl_index_boxes(arena, boxes.items, boxes.count);
    cl_visit_box_pairs(&index, test_pairs, &self);
    return self.meetings;
}
