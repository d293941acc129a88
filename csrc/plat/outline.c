#include "plat/outline.h"

#include "geometry/ring.h"

/* A straightened rear line strays by at most this many lot depths. */
static const double STRAIGHTENING = 0.09;

static cl_point kerb_point(const cl_land *land, const cl_segment *segment, double x) {
    if (x >= segment->span) return land->segments.items[segment->next].start;
    return cl_advance(segment->start, segment->along, x);
}

void cl_append_kerb(cl_land *land, cl_stretch stretch, cl_path *path) {
    CL_EACH_PART(walk, land, stretch) {
        if (walk.to - walk.from > CL_HAIR)
            cl_path_push(land->arena, path, kerb_point(land, walk.segment, walk.from),
                         (uint32_t)(walk.segment - land->segments.items));
    }
}

/* A rear line that is being traced. Each point waits until the next is known, so that one which only joins
 * two pieces is pushed once, and one in the middle of the lot depth not at all. */
typedef struct {
    cl_arena *arena;
    cl_path *rear;
    const cl_segment *segment;
    double depth;
    cl_point waiting; /* in the segment's frame */
    bool is_waiting;
} tracer;

static inline void trace_point(tracer *self, cl_point local, uint32_t tag) {
    cl_push_tidily(self->arena, self->rear, 0, cl_to_world(self->segment, local), tag);
}

static inline void trace_piece(tracer *self, const cl_piece *piece, bool skips_start) {
    double depth = self->depth;
    bool starts_deep = piece->from.z >= depth, ends_deep = piece->to.z >= depth;
    cl_point from = {piece->from.x, cl_min(piece->from.z, depth)};
    bool joins = self->is_waiting && cl_distance_squared(self->waiting, from) <= CL_HAIR * CL_HAIR / 4;
    if (self->is_waiting && !joins) trace_point(self, self->waiting, CL_INNER_EDGE);
    bool runs_on = joins && starts_deep && self->rear->tags[self->rear->count - 1] == CL_DEPTH_EDGE;
    if (!skips_start && !runs_on) trace_point(self, from, starts_deep ? CL_DEPTH_EDGE : CL_INNER_EDGE);
    if (starts_deep != ends_deep)
        trace_point(self, cl_piece_at_depth(piece, depth), ends_deep ? CL_DEPTH_EDGE : CL_INNER_EDGE);
    self->waiting = (cl_point){piece->to.x, cl_min(piece->to.z, depth)};
    self->is_waiting = true;
}

/* Whether a segment's rear line comes down to its end along the ridge with the next, which goes back up it.
 */
static bool dips_to_end(const cl_land *land, const cl_segment *segment) {
    const cl_segment *next = &land->segments.items[segment->next];
    return segment->end_lean < 0 && segment->pieces[segment->piece_count - 1].rival == segment->next &&
           next->pieces->rival == (uint32_t)(segment - land->segments.items);
}

typedef struct {
    cl_path *rear;
    double most_given, most_gained, spare_area;
    uint32_t kept;
} straightener;

/* Keeps the points from `first` up to `last` that a chord cannot stand for (Douglas and Peucker). */
static void straighten(straightener *self, uint32_t first, uint32_t last, cl_point from) {
    cl_point *points = self->rear->points, chord = cl_sub(points[last], from);
    double length = cl_length(chord), given = 0, gained = 0, area = 0;
    uint32_t farthest = (first + last) / 2;
    for (uint32_t i = first + 1; i < last; i++) {
        double side = cl_cross(chord, cl_sub(points[i], from));
        if (fabs(side) > cl_max(given, gained)) farthest = i;
        given = cl_max(given, side);
        gained = cl_max(gained, -side);
        area -= cl_turn(from, points[i], points[i + 1]) / 2;
    }
    if (last > first + 1 && (given > self->most_given * length || gained > self->most_gained * length ||
                             area > self->spare_area)) {
        cl_point middle = points[farthest];
        straighten(self, first, farthest, from);
        straighten(self, farthest, last, middle);
        return;
    }
    self->spare_area -= area;
    points[self->kept] = from;
    self->rear->tags[self->kept++] = CL_DEPTH_EDGE;
}

static void straighten_depth_edges(straightener self) {
    cl_path *rear = self.rear;
    for (uint32_t i = 0; i < rear->count;) {
        uint32_t last = i;
        while (last + 1 < rear->count && rear->tags[last] == CL_DEPTH_EDGE) last++;
        if (last > i + 1) straighten(&self, i, last, rear->points[i]);
        else {
            rear->points[self.kept] = rear->points[i];
            rear->tags[self.kept++] = rear->tags[i];
        }
        i = last > i + 1 ? last : i + 1;
    }
    rear->count = self.kept;
}

/* The rear of a stretch of plain segments, which has a point at each bend and nothing to tidy. */
static bool trace_plain_rear(cl_land *land, cl_stretch stretch, cl_path *rear, const cl_segment **last) {
    rear->count = 0;
    CL_EACH_PART(walk, land, stretch) {
        const cl_segment *segment = walk.segment;
        double low, high;
        if (!cl_plain_rear(walk, &low, &high) || high - low < 1 ||
            (rear->count && segment->rules != (*last)->rules))
            return false;
        *last = segment;
        bool is_straight = rear->count && fabs(low) < CL_HAIR;
        if (!rear->count)
            cl_path_push(land->arena, rear, kerb_point(land, segment, walk.from), CL_INNER_EDGE);
        if (!is_straight)
            cl_path_push(land->arena, rear, cl_to_world(segment, (cl_point){low, segment->depth}),
                         CL_DEPTH_EDGE);
        if (walk.left > 0) continue;
        cl_path_push(land->arena, rear, cl_to_world(segment, (cl_point){high, segment->depth}),
                     CL_INNER_EDGE);
        cl_path_push(land->arena, rear, kerb_point(land, segment, walk.to), CL_INNER_EDGE);
    }
    return true;
}

void cl_trace_rear(cl_land *land, cl_stretch stretch, cl_survey survey, double spare_area, cl_path *rear) {
    const cl_segment *plain = NULL;
    if (trace_plain_rear(land, stretch, rear, &plain)) {
        if (rear->count > 4)
            straighten_depth_edges((straightener){
                rear, STRAIGHTENING * plain->depth,
                cl_min(STRAIGHTENING * plain->depth, plain->reach - plain->depth), spare_area, 0});
        return;
    }
    rear->count = 0;
    double least_depth = INFINITY, least_room = INFINITY;
    bool dipped = false;
    CL_EACH_PART(walk, land, stretch) {
        const cl_segment *segment = walk.segment;
        double depth = survey.meets_open_land ? segment->depth : segment->reach;
        double low = cl_part_low(walk, depth), high = cl_part_high(walk, depth);
        least_depth = cl_min(least_depth, depth);
        least_room = cl_min(least_room, segment->reach - depth);
        if (!rear->count)
            cl_path_push(land->arena, rear, kerb_point(land, segment, walk.from), CL_INNER_EDGE);
        tracer trace = {land->arena, rear, segment, .depth = depth};
        for (uint32_t i = 0; i < segment->piece_count; i++) {
            cl_piece piece;
            if (cl_clip_piece(&segment->pieces[i], low, high, &piece))
                trace_piece(&trace, &piece, dipped && !i);
        }
        dipped = walk.left > 0 && dips_to_end(land, segment);
        if (trace.is_waiting && !dipped) trace_point(&trace, trace.waiting, CL_INNER_EDGE);
        if (walk.left > 0) continue;
        cl_point end = kerb_point(land, segment, walk.to);
        cl_push_tidily(land->arena, rear, 0, end, CL_INNER_EDGE);
        rear->points[rear->count - 1] = end;
    }
    if (rear->count <= 4 || !survey.meets_open_land) return;
    /* A chord may also gain land, from behind the lot depth, where no rival comes within reach. */
    double leeway = STRAIGHTENING * least_depth;
    straighten_depth_edges(
        (straightener){rear, leeway, survey.meets_rival ? 0 : cl_min(leeway, least_room), spare_area, 0});
}

void cl_append_outline(cl_land *land, cl_stretch stretch, cl_path rear, cl_path *path) {
    cl_append_kerb(land, stretch, path);
    for (uint32_t i = rear.count - 1; i > 0; i--)
        cl_path_push(land->arena, path, rear.points[i], rear.tags[i - 1]);
}

/* Nearly every lot can be seen whole from its middle, which is quick to check. */
static bool is_star_shaped(cl_path ring) {
    cl_point middle = {0, 0};
    for (uint32_t i = 1; i < ring.count; i++) middle = cl_add(middle, cl_sub(ring.points[i], ring.points[0]));
    middle = cl_advance(ring.points[0], middle, 1.0 / ring.count);
    cl_point from = cl_sub(ring.points[ring.count - 1], middle);
    uint32_t laps = 0;
    bool turns_clearly = true;
    for (uint32_t i = 0; i < ring.count; i++) {
        cl_point to = cl_sub(ring.points[i], middle);
        double cross = cl_cross(from, to);
        turns_clearly &= cross * fabs(cross) > CL_HAIR * CL_HAIR * cl_max(cl_dot(from, from), cl_dot(to, to));
        laps += (from.z < 0) & (to.z >= 0);
        from = to;
    }
    return turns_clearly && laps == 1;
}

static bool edges_keep_clear(cl_point a, cl_point b, cl_point c, cl_point d, bool adjacent) {
    const double least = CL_HAIR * CL_HAIR / 4;
    if (!cl_boxes_meet(cl_box_grown(cl_box_of(a, b), CL_HAIR), cl_box_of(c, d))) return true;
    if (cl_segment_distance_squared(a, c, d) < least || cl_segment_distance_squared(d, a, b) < least)
        return false;
    if (adjacent) return true;
    return cl_segment_distance_squared(b, c, d) >= least && cl_segment_distance_squared(c, a, b) >= least &&
           (cl_turn(a, b, c) * cl_turn(a, b, d) >= 0 || cl_turn(c, d, a) * cl_turn(c, d, b) >= 0);
}

bool cl_is_sound(cl_path ring) {
    if (ring.count < 3) return false;
    if (is_star_shaped(ring)) return true;
    const cl_point *points = ring.points;
    for (uint32_t i = 0; i < ring.count; i++) {
        uint32_t next = cl_after(i, ring.count);
        if (!edges_keep_clear(points[i], points[next], points[next], points[cl_after(next, ring.count)],
                              true))
            return false;
        for (uint32_t k = i + 2; k < ring.count - (i == 0); k++)
            if (!edges_keep_clear(points[i], points[next], points[k], points[cl_after(k, ring.count)], false))
                return false;
    }
    return cl_ring_area(points, ring.count) > 0;
}
