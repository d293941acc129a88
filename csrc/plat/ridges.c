/* A segment's slab is the land in front of it, between perpendiculars where the kerb turns toward the land
 * and bisectors where it turns away. Two segments are equally near along a straight line, and the part of
 * it that lies in both slabs is their ridge. It is worked out once and given to both, so they agree. */
#include "plat/ridges.h"

#include "geometry/crowding.h"
#include "plat/envelope.h"
#include "plat/openings.h"
#include "plat/stretch.h"

/* Slabs overlap by this much, so that no ray slips between two ridges. */
static const double SLAB_MARGIN = 1e-4;
static const double DEPTH_MARGIN = 1e-6;

/* Segments whose directions differ by less, squared, face the same way and have no ridge. */
static const double PARALLEL = 1e-14;

/* The leans of a fan add up to less than this, so it turns by less than half a circle. */
static const double WIDEST_FAN_LEAN = 1.5;

/* What the search needs of a segment, in one cache line. */
typedef struct {
    cl_point start, along;
    double length, start_lean, end_lean, reach;
} slab;

typedef struct {
    cl_land *land;
    slab *slabs;
    uint32_t *indexed;     /* the segment of each box */
    uint32_t *gentle_next; /* the next segment, if their ridge is simply a seam up the bisector */
    uint32_t *fans; /* shared by segments in a row that only turn away from each other, and so cannot meet */
    CL_ARRAY(cl_line) lines;
    uint32_t *first_lines;
    cl_budget budget;
} finder;

static inline void add_line(finder *self, uint32_t segment, cl_line line) {
    line.sibling = self->first_lines[segment];
    self->first_lines[segment] = self->lines.count;
    CL_PUSH(self->land->arena, self->lines, line);
}

/* Narrows a range to where a linear function, with the given values at its ends, is not negative. */
static inline bool keep_positive(double *from, double *to, double at_from, double at_to) {
    if (at_from >= 0 && at_to >= 0) return true;
    if (at_from < 0 && at_to < 0) return false;
    *(at_from < 0 ? from : to) = *from + (*to - *from) * at_from / (at_from - at_to);
    return true;
}

/* Segments that meet where the kerb turns away are parted by their bisectors alone. */
static bool share_a_fan(const cl_segment *segments, uint32_t from, uint32_t to) {
    for (; segments[from].end_lean > 0; from = segments[from].next) {
        if (segments[from].next == to) return true;
        if (segments[segments[from].next].length > 0) break;
    }
    return false;
}

static inline void find_ridge(finder *self, uint32_t own_index, uint32_t rival_index) {
    const slab *own = &self->slabs[own_index], *rival = &self->slabs[rival_index];
    double difference = cl_distance_squared(own->along, rival->along);
    if (difference < PARALLEL) return;
    cl_point offset = cl_sub(rival->start, own->start);
    double ahead = cl_dot(own->along, offset), inward = cl_cross(own->along, offset),
           per_gap = 2 / difference;

    /* The ridge is at `depth + slope * (x - ahead)`, where the rival's own x is `mirror - x`. */
    double slope = -cl_cross(own->along, rival->along) * per_gap, depth = inward - inward * per_gap;
    double mirror = ahead + slope * inward, reach = cl_max(own->reach, rival->reach);
    double from =
        cl_max(-own->start_lean * reach, mirror - rival->length - rival->end_lean * reach) - SLAB_MARGIN;
    double to = cl_min(own->length + own->end_lean * reach, mirror + rival->start_lean * reach) + SLAB_MARGIN;
#define DEPTH(x) (depth + slope * ((x)-ahead))
    if (cl_min(cl_min(to - from, cl_max(DEPTH(from), DEPTH(to))), reach - cl_min(DEPTH(from), DEPTH(to))) < 0)
        return;
    const cl_segment *segments = self->land->segments.items;
    if (fabs(depth) < 1 + fabs(slope) * (own->length + fabs(ahead)) &&
        (share_a_fan(segments, own_index, rival_index) || share_a_fan(segments, rival_index, own_index)))
        return;

#define KEEP(room) keep_positive(&from, &to, room(from), room(to))
#define ABOVE_KERB(x) (DEPTH(x) + DEPTH_MARGIN)
#define WITHIN_REACH(x) (reach + 1 - DEPTH(x))
#define PAST_OWN_START(x) ((x) + own->start_lean * DEPTH(x) + SLAB_MARGIN)
#define BEFORE_OWN_END(x) (own->length - (x) + own->end_lean * DEPTH(x) + SLAB_MARGIN)
#define PAST_RIVAL_START(x) (mirror - (x) + rival->start_lean * DEPTH(x) + SLAB_MARGIN)
#define BEFORE_RIVAL_END(x) (rival->length - mirror + (x) + rival->end_lean * DEPTH(x) + SLAB_MARGIN)
    if (!KEEP(ABOVE_KERB) || !KEEP(WITHIN_REACH) || !KEEP(PAST_OWN_START) || !KEEP(BEFORE_OWN_END) ||
        !KEEP(PAST_RIVAL_START) || !KEEP(BEFORE_RIVAL_END))
        return;
    add_line(self, own_index, (cl_line){from, to, DEPTH(from), slope, .rival = rival_index});
    add_line(self, rival_index, (cl_line){mirror - to, mirror - from, DEPTH(to), -slope, .rival = own_index});
}

static void test_pairs(void *context, const cl_pair *pairs, uint32_t count) {
    finder *self = context;
    cl_spend(&self->budget, count);
    for (uint32_t i = 0; i < count; i++) {
        /* Directions decide whose frame is used, so that the bits do not depend on any numbering. */
        uint32_t a = self->indexed[pairs[i].a], b = self->indexed[pairs[i].b];
        cl_point a_along = self->slabs[a].along, b_along = self->slabs[b].along;
        if (self->fans[a] == self->fans[b] || self->gentle_next[a] == b || self->gentle_next[b] == a)
            continue;
        bool a_first = (a_along.x < b_along.x) | ((a_along.x == b_along.x) & (a_along.z < b_along.z));
        find_ridge(self, a_first ? a : b, a_first ? b : a);
    }
}

static cl_box slab_box(const cl_segment *segment, double reach) {
    cl_box box = cl_box_of(segment->start, cl_to_world(segment, (cl_point){segment->length, 0}));
    box = cl_box_with(box, cl_to_world(segment, (cl_point){-cl_max(segment->start_lean, 0) * reach, reach}));
    return cl_box_grown(
        cl_box_with(
            box,
            cl_to_world(segment, (cl_point){segment->length + cl_max(segment->end_lean, 0) * reach, reach})),
        2 * SLAB_MARGIN);
}

static void add_walls(finder *self, uint32_t index) {
    const cl_segment *segment = &self->land->segments.items[index];
    cl_area_map *walls = &self->land->site->walls;
    cl_indices near = cl_area_edges_near(walls, slab_box(segment, segment->reach));
    for (uint32_t i = 0; i < near.count; i++) {
        cl_point a = cl_to_frame(segment, walls->rings.path.points[near.items[i]]);
        cl_point b = cl_to_frame(segment, walls->rings.path.points[walls->next[near.items[i]]]);
        cl_point first = a.x < b.x ? a : b, last = a.x < b.x ? b : a;
        double from = first.x, to = last.x;
        if (to - from < DEPTH_MARGIN ||
            !keep_positive(&from, &to, first.z - CL_WALL_INSET, last.z - CL_WALL_INSET))
            continue;
        double slope = (last.z - first.z) / (last.x - first.x), depth = first.z + slope * (from - first.x);
        bool is_ahead = to > -cl_max(segment->start_lean, 0) * segment->reach &&
                        from < segment->length + cl_max(segment->end_lean, 0) * segment->reach;
        if (is_ahead && cl_min(first.z, last.z) < segment->reach)
            add_line(self, index, (cl_line){from, to, depth, slope, .rival = CL_WALL});
    }
}

static uint32_t *number_fans(const cl_land *land) {
    uint32_t *fans = CL_NEW(land->arena, uint32_t, land->segments.count);
    double lean = 0;
    for (uint32_t i = 0; i < land->segments.count; i++) {
        const cl_segment *segment = &land->segments.items[i];
        lean += segment->start_lean;
        bool runs_on =
            i > land->rings[segment->ring].first && segment->start_lean > 0 && lean < WIDEST_FAN_LEAN;
        fans[i] = runs_on ? fans[i - 1] : i;
        lean *= runs_on;
    }
    return fans;
}

/* Whether the bisector of a slight turn toward the land runs out of reach in the near halves of both. */
static bool is_gentle_bend(const cl_segment *before, const cl_segment *after) {
    double spread = -before->end_lean * cl_max(before->reach, after->reach);
    return spread > CL_HAIR / 4 && -before->end_lean * CL_SEAM_SLOPE < 1 &&
           2 * spread < cl_min(before->length, after->length);
}

/* The seams of a segment's gentle bends, with the ends of its open land between them. */
typedef struct {
    uint32_t previous, next;
    double from, to;
} seams;

static seams seams_of(const finder *self, uint32_t index) {
    const cl_segment *segment = &self->land->segments.items[index];
    uint32_t previous = (uint32_t)(cl_neighbour(self->land, segment, false) - self->land->segments.items);
    return (seams){self->gentle_next[previous] == index ? previous : CL_NONE, self->gentle_next[index],
                   -segment->start_lean * segment->reach,
                   segment->length + segment->end_lean * segment->reach};
}

static void add_seams(finder *self, uint32_t index, seams own) {
    const cl_segment *segment = &self->land->segments.items[index];
    if (own.previous != CL_NONE)
        add_line(self, index, (cl_line){0, own.from, 0, -1 / segment->start_lean, .rival = own.previous});
    if (own.next != CL_NONE)
        add_line(
            self, index,
            (cl_line){own.to, segment->length, segment->reach, 1 / segment->end_lean, .rival = own.next});
}

/* With nothing else in front of it, a segment needs no envelope. */
static void set_plain_rear(cl_arena *arena, cl_envelope *envelope, cl_segment *segment, seams own) {
    cl_point from = {own.previous == CL_NONE ? cl_min(own.from, 0) : own.from, segment->reach};
    cl_point to = {own.next == CL_NONE ? cl_max(own.to, segment->length) : own.to, segment->reach};
    segment->piece_count = 1 + (own.previous != CL_NONE) + (own.next != CL_NONE);
    cl_piece *piece = segment->pieces = cl_room_for_pieces(arena, envelope, segment->piece_count);
    if (own.previous != CL_NONE) *piece++ = (cl_piece){{0, 0}, from, own.previous, false};
    *piece++ = (cl_piece){from, to, CL_OPEN_LAND, false};
    if (own.next != CL_NONE) *piece = (cl_piece){to, {segment->length, 0}, own.next, false};
    segment->is_plain = segment->depth == segment->rules->depth &&
                        fabs(from.x - own.from) + fabs(to.x - own.to) <= CL_HAIR / 2;
}

void cl_find_ridges(cl_land *land) {
    cl_segment *segments = land->segments.items;
    uint32_t count = land->segments.count;
    finder self = {land,
                   CL_NEW(land->arena, slab, count),
                   CL_NEW(land->arena, uint32_t, count),
                   CL_NEW(land->arena, uint32_t, count),
                   number_fans(land),
                   .first_lines = CL_NEW(land->arena, uint32_t, count),
                   .budget = cl_budget_for(count, 2000, 100000000)};
    CL_RESERVE(land->arena, self.lines, 4 * count);
    double longest_reach = 0;
    for (uint32_t i = 0; i < count; i++) longest_reach = cl_max(longest_reach, segments[i].reach);
    cl_box *boxes = CL_NEW(land->arena, cl_box, count);
    uint32_t box_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const cl_segment *segment = &segments[i];
        self.slabs[i] = (slab){segment->start,
                               segment->along,
                               segment->length,
                               cl_max(segment->start_lean, 0),
                               cl_max(segment->end_lean, 0),
                               segment->reach};
        self.first_lines[i] = CL_NONE;
        self.gentle_next[i] = is_gentle_bend(segment, &segments[segment->next]) ? segment->next : CL_NONE;
        if (segment->access == CL_OUT_OF_SIGHT) continue;
        self.indexed[box_count] = i;
        boxes[box_count++] = slab_box(segment, longest_reach);
    }
    cl_box_index index = cl_index_boxes(land->arena, boxes, box_count);
    cl_visit_box_pairs(&index, test_pairs, &self);

    cl_envelope envelope = {0};
    for (uint32_t i = 0; i < count; i++) {
        if (land->site->walls.rings.path.count) add_walls(&self, i);
        seams own = seams_of(&self, i);
        if (self.first_lines[i] == CL_NONE) {
            set_plain_rear(land->arena, &envelope, &segments[i], own);
            continue;
        }
        add_seams(&self, i, own);
        envelope.lines.count = 0;
        for (uint32_t line = self.first_lines[i]; line != CL_NONE; line = self.lines.items[line].sibling)
            CL_PUSH(land->arena, envelope.lines, &self.lines.items[line]);
        cl_set_rear_line(land->arena, &envelope, &segments[i]);
    }
    cl_mark_openings(land);
}
