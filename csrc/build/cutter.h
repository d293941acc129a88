/* Splits rings along the lines of a terrain's triangles. It is the inner loop of drape.c, which alone
 * includes it. Points are measured in cells. */
#ifndef CL_BUILD_CUTTER_H
#define CL_BUILD_CUTTER_H

#include "base/sort.h"
#include "geometry/rings.h"

/* A point this near a line is on it. */
static const double ON_LINE = 0x1p-30;

/* So many samples of the last two columns are remembered, so that the pieces round one share its vertex. */
enum { REMEMBERED_ROWS = 1024 };

/* Where an edge of a piece crosses the line that cuts it. */
typedef struct {
    uint32_t edge_end; /* the position in the piece of the first point past it */
    uint32_t vertex;
    uint32_t partner; /* the crossing at the other end of the cut */
    double along;
    bool followed;
} crossing;

typedef struct {
    cl_arena *arena, *scratch;
    cl_points vertices;
    /* A stack of rings. A piece is known by where it starts: with its count, and then its vertices. */
    cl_indices pieces;
    CL_ARRAY(crossing) crossings;
    uint32_t vertex_of_sample[2][REMEMBERED_ROWS];
} cutter;

typedef struct {
    const uint32_t *vertices;
    uint32_t count;
} vertex_ring;

/* A view that is good until the stack grows. */
static inline vertex_ring ring_of(const cutter *on, uint32_t piece) {
    return (vertex_ring){on->pieces.items + piece + 1, on->pieces.items[piece]};
}

static inline uint32_t piece_after(const cutter *on, uint32_t piece) {
    return piece + 1 + on->pieces.items[piece];
}

/* A line of the ground's triangles: the points at which x, z, x - z or x + z is `offset`. */
typedef enum { COLUMN_LINE, ROW_LINE, RISING_DIAGONAL, FALLING_DIAGONAL } line_kind;
typedef struct {
    line_kind kind;
    double offset;
} line;

/* Each kind of line gets its own copy of a function. */
#define FOR_EACH_KIND static inline __attribute__((always_inline))

FOR_EACH_KIND double past(line cut, cl_point p) {
    double measures[] = {p.x, p.z, p.x - p.z, p.x + p.z};
    return measures[cut.kind] - cut.offset;
}

/* The side that a point on the line counts as on, so that no part is left with a tail or a neck of no width.
 * An edge along the line goes with the ground that it bounds, and a corner that touches the line crosses it.
 */
FOR_EACH_KIND bool counts_as_past(line cut, cl_point before, cl_point at, cl_point after) {
    line through_origin = {cut.kind, 0};
    if (fabs(past(cut, after)) <= ON_LINE) return past(through_origin, cl_left(cl_sub(after, at))) > 0;
    if (fabs(past(cut, before)) <= ON_LINE) return past(through_origin, cl_left(cl_sub(at, before))) > 0;
    return past(cut, before) < 0;
}

FOR_EACH_KIND bool is_past(const cl_point *points, vertex_ring ring, uint32_t i, line cut) {
    double by = past(cut, points[ring.vertices[i]]);
    if (__builtin_expect(fabs(by) > ON_LINE, 1)) return by > 0;
    return counts_as_past(cut, points[ring.vertices[cl_before(i, ring.count)]], points[ring.vertices[i]],
                          points[ring.vertices[cl_after(i, ring.count)]]);
}

/* Adds the point where an edge crosses the line, unless it is there already. Room has been reserved.
 * `from` is the end that is not past the line, so both sides of a slit get the very same point. */
FOR_EACH_KIND uint32_t vertex_between(cutter *on, line cut, uint32_t from, uint32_t to) {
    cl_points *vertices = &on->vertices;
    cl_point a = vertices->items[from], b = vertices->items[to];
    double a_past = past(cut, a), b_past = past(cut, b);
    if (fabs(a_past) <= ON_LINE) return from;
    if (fabs(b_past) <= ON_LINE) return to;
    cl_point p = cl_lerp(a, b, a_past / (a_past - b_past));
    if (cut.kind == COLUMN_LINE) p.x = cut.offset;
    if (cut.kind == ROW_LINE) p.z = cut.offset;
    if (cut.kind == ROW_LINE && a.x == b.x) {
        uint32_t *known = &on->vertex_of_sample[(uint64_t)(int64_t)a.x % 2][(uint32_t)p.z % REMEMBERED_ROWS];
        if (*known < vertices->count && cl_same(vertices->items[*known], (cl_point){a.x, p.z})) return *known;
        *known = vertices->count;
    }
    vertices->items[vertices->count] = p;
    return vertices->count++;
}

/* Returns how many it found, which is even. They go over the line and back in turn. */
FOR_EACH_KIND uint32_t find_crossings(cutter *on, vertex_ring ring, line cut, bool ends_past) {
    CL_RESERVE(on->arena, on->crossings, ring.count);
    CL_RESERVE(on->arena, on->vertices, ring.count);
    crossing *crossings = on->crossings.items;
    const cl_point *points = on->vertices.items;
    uint32_t found = 0;
    bool from_past = ends_past;
    for (uint32_t i = 0; i < ring.count; i++) {
        bool to_past = is_past(points, ring, i, cut);
        crossings[found].edge_end = i;
        found += to_past != from_past;
        from_past = to_past;
    }
    for (uint32_t i = 0; i < found; i++) {
        uint32_t end = crossings[i].edge_end;
        uint32_t ends[] = {ring.vertices[cl_before(end, ring.count)], ring.vertices[end]};
        bool comes_back = i % 2 != ends_past;
        crossings[i].vertex = vertex_between(on, cut, ends[comes_back], ends[!comes_back]);
        crossings[i].partner = i ^ 1;
        crossings[i].followed = false;
    }
    return found;
}

/* Along the line, the nth crossing one way is joined to the nth the other way. */
static inline void pair_crossings(cutter *on, line cut, uint32_t count) {
    crossing *crossings = on->crossings.items;
    cl_arena mark = *on->scratch;
    uint32_t *over = CL_NEW(on->scratch, uint32_t, count), *back = over + count / 2;
    for (uint32_t i = 0; i < count; i++) {
        cl_point p = on->vertices.items[crossings[i].vertex];
        crossings[i].along = cut.kind == COLUMN_LINE ? p.z : p.x;
        (i % 2 ? back : over)[i / 2] = i;
    }
    CL_SORT(uint32_t, over, count / 2, crossings[a].along < crossings[b].along);
    CL_SORT(uint32_t, back, count / 2, crossings[a].along < crossings[b].along);
    for (uint32_t i = 0; i < count / 2; i++) {
        crossings[over[i]].partner = back[i];
        crossings[back[i]].partner = over[i];
    }
    cl_rewind(on->scratch, mark);
}

/* Pushes the parts of a piece that start at every other crossing from `first`. */
static inline void trace_parts(cutter *on, uint32_t piece, uint32_t first, uint32_t crossing_count) {
    const vertex_ring ring = ring_of(on, piece);
    crossing *crossings = on->crossings.items;
    for (; first < crossing_count; first += 2) {
        uint32_t *part = on->pieces.items + on->pieces.count, *last = part;
        /* Follows the ring from one crossing to the next, and then the cut to its partner. */
        for (uint32_t at = first; !crossings[at].followed;) {
            crossing *from = &crossings[at], *to = &crossings[cl_after(at, crossing_count)];
            from->followed = true;
            uint32_t i = from->edge_end;
            last[1] = from->vertex;
            last += from->vertex != ring.vertices[i];
            do *++last = ring.vertices[i];
            while ((i = cl_after(i, ring.count)) != to->edge_end);
            last[1] = to->vertex;
            last += to->vertex != *last;
            at = to->partner;
        }
        *part = (uint32_t)(last - part);
        if (*part >= 3) on->pieces.count += *part + 1;
    }
}

/* Pieces in a row on the stack. Those from `middle` on are past a line. */
typedef struct {
    uint32_t start, middle, end;
} halves;

/* Pushes the parts of a piece on each side of a line. A piece that is all on one side is its own part. */
FOR_EACH_KIND halves split(cutter *on, uint32_t piece, line cut) {
    const vertex_ring ring = ring_of(on, piece);
    bool ends_past = is_past(on->vertices.items, ring, ring.count - 1, cut);
    uint32_t crossing_count = find_crossings(on, ring, cut, ends_past);
    if (!crossing_count) {
        uint32_t end = piece_after(on, piece);
        return (halves){piece, ends_past ? piece : end, end};
    }
    if (crossing_count > 2) pair_crossings(on, cut, crossing_count);
    CL_RESERVE(on->arena, on->pieces, ring.count + 3 * crossing_count);
    halves parts = {.start = on->pieces.count};
    trace_parts(on, piece, !ends_past, crossing_count);
    parts.middle = on->pieces.count;
    trace_parts(on, piece, ends_past, crossing_count);
    parts.end = on->pieces.count;
    return parts;
}

#endif
