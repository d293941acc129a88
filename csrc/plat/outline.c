#include "plat/outline.h"

#include "plat/straighten.h"

/* A straightened rear line strays by at most this many lot depths. */
static const double STRAIGHTENING = 0.09;

static inline cl_point kerb_point(const cl_segment *segment, double x) {
    return x >= segment->span ? segment->next->start : cl_advance(segment->start, segment->along, x);
}

static inline void add_kerb(cl_arena *arena, cl_walk walk, cl_path *path) {
    if (walk.to - walk.from > CL_HAIR)
        cl_path_push(arena, path, cl_advance(walk.segment->start, walk.segment->along, walk.from),
                     walk.segment->number);
}

void cl_append_kerb(cl_land *land, cl_stretch stretch, cl_path *path) {
    CL_EACH_PART(walk, land, stretch) add_kerb(land->arena, walk, path);
}

/* Whether a segment's rear line comes down to its end along the ridge with the next, which goes back up it.
 */
static inline bool dips_to_end(const cl_segment *segment) {
    return segment->end_lean < 0 &&
           segment->pieces[segment->piece_count - 1].rival == segment->next->number &&
           segment->next->pieces->rival == segment->number;
}

/* Writes the rear line of a part, cut off at `depth`, in its segment's frame. A point that only joins two
 * pieces is written once, and one in the middle of the lot depth not at all. */
static void trace_pieces(const cl_segment *segment, cl_two range, double depth, cl_path *out) {
    cl_path line = *out;
    for (const cl_piece *whole = segment->pieces, *end = whole + segment->piece_count; whole < end; whole++) {
        cl_piece piece;
        if (!cl_clip_piece(whole, range, &piece)) continue;
        bool starts_deep = piece.from.z >= depth, ends_deep = piece.to.z >= depth;
        cl_point from = {piece.from.x, cl_min(piece.from.z, depth)};
        bool joins =
            line.count && cl_distance_squared(line.points[line.count - 1], from) <= CL_HAIR * CL_HAIR / 4;
        line.count -= joins;
        bool runs_on = joins && starts_deep && line.tags[line.count - 1] == CL_DEPTH_EDGE;
        if (!runs_on) cl_path_put(&line, from, starts_deep ? CL_DEPTH_EDGE : CL_INNER_EDGE);
        if (starts_deep != ends_deep)
            cl_path_put(&line, cl_piece_at_depth(&piece, depth), ends_deep ? CL_DEPTH_EDGE : CL_INNER_EDGE);
        cl_path_put(&line, (cl_point){piece.to.x, cl_min(piece.to.z, depth)}, CL_INNER_EDGE);
    }
    out->count = line.count;
}

/* Adds the rear line of any part. The dip between two parts is left out. */
static void add_rear(cl_arena *arena, const cl_walk *walk, double depth, bool is_first, cl_path *rear) {
    const cl_segment *segment = walk->segment;
    cl_path_reserve(arena, rear, 3 * segment->piece_count + 2);
    cl_path line = {rear->points + rear->count + 1, rear->tags + rear->count + 1, 0, 0};
    trace_pieces(segment, cl_part_range(*walk, depth), depth, &line);
    uint32_t first = !is_first && dips_to_end(segment->previous);
    line.count -= line.count && walk->left > 0 && dips_to_end(segment);
    for (uint32_t i = first; i < line.count; i++) line.points[i] = cl_to_world(segment, line.points[i]);
    if (walk->left <= 0) cl_path_put(&line, kerb_point(segment, walk->to), CL_INNER_EDGE);
    cl_path tidy = *rear;
    for (uint32_t i = first; i < line.count; i++) cl_put_tidily(&tidy, 0, line.points[i], line.tags[i]);
    rear->count = tidy.count;
}

/* The piece that is behind the whole of a part, cut to it and to `depth`. */
static inline bool find_lone_piece(cl_walk walk, double depth, cl_piece *found) {
    const cl_segment *segment = walk.segment;
    const cl_piece *piece = segment->pieces, *last = piece + segment->piece_count - 1;
    while (piece < last && piece->to.x < walk.to) piece++;
    if (!(piece->kind < CL_STEEP && piece->from.x <= walk.from && piece->to.x >= walk.to && walk.from > 0 &&
          walk.to < segment->span))
        return false;
    cl_clip_piece(piece, (cl_two){walk.from, walk.to}, found);
    bool passes_depth = (found->from.z >= depth) != (found->to.z >= depth);
    found->from.z = cl_min(found->from.z, depth);
    found->to.z = cl_min(found->to.z, depth);
    return !passes_depth;
}

const cl_segment *cl_trace_quad(cl_land *land, const cl_stretch *stretch, bool meets_open_land,
                                cl_path *rear) {
    cl_walk walk = cl_start_walk(land, *stretch);
    const cl_segment *segment = walk.segment;
    if (walk.left > 0) return NULL;
    cl_two range;
    cl_piece back;
    if (cl_plain_rear(walk, &range))
        back = (cl_piece){.from = {range[0], segment->depth}, .to = {range[1], segment->depth}};
    else if (!find_lone_piece(walk, meets_open_land ? segment->depth : segment->reach, &back)) return NULL;
    double narrowest =
        cl_min(cl_min(walk.to - walk.from, back.to.x - back.from.x), cl_min(back.from.z, back.to.z));
    if (narrowest <= CL_LEAST_FRONTAGE || segment->access != CL_STREET) return NULL;
    rear->count = 0;
    cl_path_reserve(land->arena, rear, 4);
    rear->count = 4;
    rear->points[0] = kerb_point(segment, walk.from);
    rear->points[1] = cl_to_world(segment, back.from);
    rear->points[2] = cl_to_world(segment, back.to);
    rear->points[3] = kerb_point(segment, walk.to);
    return segment;
}

void cl_append_outline(cl_land *land, const cl_stretch *stretch, const cl_survey *survey, double spare_area,
                       cl_path *path, cl_path *rear) {
    cl_arena *arena = land->arena;
    cl_walk walk = cl_start_walk(land, *stretch);
    const cl_lot_rules *rules = walk.segment->rules;
    rear->count = 0;
    cl_path_push(arena, rear, kerb_point(walk.segment, walk.from), CL_INNER_EDGE);
    double least_depth = INFINITY, least_room = INFINITY;
    bool is_plain = true;
    for (bool is_first = true;; is_first = false, walk = cl_next_part(walk)) {
        const cl_segment *segment = walk.segment;
        add_kerb(arena, walk, path);
        cl_two range;
        /* Until the first part that is not plain, there is a point at each bend and nothing to tidy. */
        is_plain =
            is_plain && cl_plain_rear(walk, &range) && range[1] - range[0] >= 1 && segment->rules == rules;
        double depth = is_plain || survey->meets_open_land ? segment->depth : segment->reach;
        least_depth = cl_min(least_depth, depth);
        least_room = cl_min(least_room, segment->reach - depth);
        if (is_plain) {
            cl_path_reserve(arena, rear, 3);
            cl_path plain = *rear;
            plain.count -= !is_first;
            cl_path_put(&plain, cl_to_world(segment, (cl_point){range[0], depth}), CL_DEPTH_EDGE);
            plain.count -= !is_first & (fabs(range[0]) < CL_HAIR);
            cl_path_put(&plain, cl_to_world(segment, (cl_point){range[1], depth}), CL_INNER_EDGE);
            rear->count = plain.count;
        } else {
            /* A copy, so that `walk` itself can stay in registers. */
            const cl_walk part = walk;
            add_rear(arena, &part, depth, is_first, rear);
        }
        if (walk.left <= 0) break;
    }
    rear->count += is_plain;
    rear->points[rear->count - 1] = kerb_point(walk.segment, walk.to);
    rear->tags[rear->count - 1] = CL_INNER_EDGE;

    if (rear->count > 4 && survey->meets_open_land) {
        /* A chord may also gain land, from behind the lot depth, where no rival comes within reach. */
        double leeway = STRAIGHTENING * least_depth;
        cl_straighten_depth_edges(
            rear, leeway, survey->meets_rival && !is_plain ? 0 : cl_min(leeway, least_room), spare_area);
    }
    cl_path_reserve(arena, path, rear->count);
    cl_path ring = *path;
    for (uint32_t i = rear->count - 1; i > 0; i--) cl_path_put(&ring, rear->points[i], rear->tags[i - 1]);
    path->count = ring.count;
}
