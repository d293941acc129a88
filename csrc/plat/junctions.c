#include "plat/junctions.h"

#include "base/sort.h"
#include "geometry/box_index.h"
#include "geometry/point_table.h"
#include "geometry/rings.h"
#include "plat/meetings.h"

/* The cosine of the minimum approach angle, 15°, with room for rounding. */
static const double TIGHT_COSINE = 0.965926;

/* Stands for the level of roads that a shared vertex joins. */
static const int32_t JOINED_LEVELS = INT32_MIN;

typedef struct {
    cl_meeting meeting;
    int32_t level;
    double key;
} member;

typedef struct {
    cl_arena *arena;
    cl_centrelines lines;
    cl_junctions out;
    CL_ARRAY(member) members;
    cl_points arms;
} builder;

typedef struct {
    const cl_point *points;
    uint32_t *sets;
} places;

static void join_close_places(void *context, const cl_pair *pairs, uint32_t count) {
    const places *self = context;
    for (uint32_t i = 0; i < count; i++)
        if (cl_distance(self->points[pairs[i].a], self->points[pairs[i].b]) <= 2 * CL_TOUCH_DISTANCE)
            cl_join_sets(self->sets, pairs[i].a, pairs[i].b);
}

/* Groups the meetings that are in one place. Some groups are empty. */
static cl_groups group_by_place(cl_arena *arena, cl_meetings meetings, uint32_t *group_count) {
    /* Positions are first rounded, so that a swarm of crossings makes few pairs. */
    cl_point_table table = cl_point_table_for(arena, meetings.count);
    uint32_t *keys = CL_NEW(arena, uint32_t, meetings.count);
    for (uint32_t i = 0; i < meetings.count; i++)
        keys[i] = cl_point_number(
            &table, (cl_point){rint(meetings.items[i].position.x), rint(meetings.items[i].position.z)});
    cl_box *boxes = CL_NEW(arena, cl_box, table.count);
    for (uint32_t i = 0; i < table.count; i++)
        boxes[i] = cl_box_grown((cl_box){table.points[i], table.points[i]}, CL_TOUCH_DISTANCE);
    cl_box_index index = cl_index_boxes(arena, boxes, table.count);
    places close = {table.points, cl_sets(arena, table.count)};
    cl_visit_box_pairs(&index, join_close_places, &close);
    for (uint32_t i = 0; i < meetings.count; i++) keys[i] = cl_set_of(close.sets, keys[i]);
    *group_count = table.count;
    return cl_group_by(arena, keys, meetings.count, table.count);
}

static void add_arms(builder *self, cl_visit visit, cl_junction *junction) {
    const cl_centreline *line = &self->lines.items[visit.road];
    bool starts = cl_at_road_start(visit), ends = cl_at_road_end(self->lines, visit);
    junction->mid_span |= !starts && !ends;
    if (line->count < 2) return;
    if (!ends)
        CL_PUSH(self->arena, self->arms,
                cl_centreline_pose(line, visit.station + CL_SAME_STATION / 2).heading);
    if (!starts)
        CL_PUSH(self->arena, self->arms,
                cl_scale(cl_centreline_pose(line, visit.station - CL_SAME_STATION / 2).heading, -1));
}

static bool has_tight_arms(cl_points arms) {
    CL_SORT(cl_point, arms.items, arms.count, cl_bearing(a) < cl_bearing(b));
    for (uint32_t i = 0; i < arms.count && arms.count > 1; i++)
        if (cl_dot(arms.items[i], arms.items[cl_after(i, arms.count)]) > TIGHT_COSINE) return true;
    return false;
}

static bool is_better_position(const cl_meeting *a, const cl_meeting *b) {
    return a->at_shared_vertex != b->at_shared_vertex ? a->at_shared_vertex
                                                      : cl_point_precedes(a->position, b->position);
}

/* `members` are in order of road and station. */
static void add_junction(builder *self, const member *members, uint32_t count) {
    cl_junction junction = {.first_visit = self->out.visits.count};
    const cl_meeting *best = &members->meeting;
    self->arms.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const cl_meeting *meeting = &members[i].meeting;
        if (is_better_position(meeting, best)) best = meeting;
        cl_visit previous = members[i ? i - 1 : 0].meeting.visit;
        if (i && previous.road == meeting->visit.road &&
            meeting->visit.station - previous.station <= CL_SAME_STATION)
            continue;
        CL_PUSH(self->arena, self->out.visits, meeting->visit);
        add_arms(self, meeting->visit, &junction);
    }
    junction.position = best->position;
    junction.visit_count = self->out.visits.count - junction.first_visit;
    junction.tight = has_tight_arms(self->arms);
    junction.is_seam =
        self->arms.count <= 2 && members->meeting.visit.road == members[count - 1].meeting.visit.road;
    CL_PUSH(self->arena, self->out.junctions, junction);
}

/* Roads on different levels of one place make separate junctions, unless they share a vertex there. */
static void add_junctions_at_place(builder *self) {
    member *members = self->members.items;
    uint32_t count = self->members.count;
    for (uint32_t i = 0; i < count; i++) {
        int32_t level = members[i].level;
        if (!members[i].meeting.at_shared_vertex || level == JOINED_LEVELS) continue;
        for (uint32_t k = 0; k < count; k++)
            if (members[k].level == level) members[k].level = JOINED_LEVELS;
    }
    CL_SORT(member, members, count,
            a.level != b.level ? a.level < b.level
            : a.key != b.key   ? a.key < b.key
                               : a.meeting.visit.station < b.meeting.visit.station);
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        while (end < count && members[end].level == members[first].level) end++;
        add_junction(self, members + first, end - first);
    }
}

cl_junctions cl_find_junctions(cl_arena *arena, cl_centrelines lines) {
    cl_meetings meetings = cl_find_meetings(arena, lines);
    uint32_t place_count;
    cl_groups groups = group_by_place(arena, meetings, &place_count);
    builder self = {arena, .lines = lines};
    for (uint32_t place = 0; place < place_count; place++) {
        self.members.count = 0;
        for (uint32_t i = groups.starts[place]; i < groups.starts[place + 1]; i++) {
            cl_meeting meeting = meetings.items[groups.members[i]];
            const cl_centreline *line = &lines.items[meeting.visit.road];
            CL_PUSH(arena, self.members, (member){meeting, line->road->level, line->key});
        }
        add_junctions_at_place(&self);
    }
    /* No two junctions of one place share a road. */
    const cl_visit *visits = self.out.visits.items;
    CL_SORT(cl_junction, self.out.junctions.items, self.out.junctions.count,
            cl_same(a.position, b.position)
                ? lines.items[visits[a.first_visit].road].key < lines.items[visits[b.first_visit].road].key
                : cl_point_precedes(a.position, b.position));
    return self.out;
}
