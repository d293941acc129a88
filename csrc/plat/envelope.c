#include "plat/envelope.h"

#include "base/sort.h"

/* A line must be lower by this much to take over, so that copies of one line do not interleave. */
static const double LEAST_GAIN = 1e-7;

/* A narrower part that is not steep itself only shows through a gap that rounding left beside one that is. */
static const double NARROWEST = 1e-4, STEEP = 10;

static inline double depth_at(const cl_line *line, double at) {
    return line->depth + line->slope * (at - line->from);
}

static inline void extend(cl_envelope *self, double to, const cl_line *line) {
    cl_envelope_part *end = self->spare.items + self->spare.count;
    if (self->spare.count && end[-1].line == line) end[-1].to = to;
    else {
        *end = (cl_envelope_part){to, line};
        self->spare.count++;
    }
}

static inline void lower(cl_arena *arena, cl_envelope *self, double start, const cl_line *line) {
    self->spare.count = 0;
    CL_RESERVE(arena, self->spare, 2 * self->parts.count + 2);
    for (uint32_t i = 0; i < self->parts.count; start = self->parts.items[i++].to) {
        cl_envelope_part part = self->parts.items[i];
        double from = cl_max(start, line->from), to = cl_min(part.to, line->to);
        double from_gain = depth_at(part.line, from) - depth_at(line, from),
               to_gain = depth_at(part.line, to) - depth_at(line, to);
        if (from >= to || cl_max(from_gain, to_gain) <= LEAST_GAIN) {
            extend(self, part.to, part.line);
            continue;
        }
        if (cl_min(from_gain, to_gain) < -LEAST_GAIN) {
            double crossing = line->from + (depth_at(part.line, line->from) - line->depth) /
                                               (line->slope - part.line->slope);
            *(from_gain < 0 ? &from : &to) = cl_clamp(crossing, from, to);
        }
        if (from > start) extend(self, from, part.line);
        extend(self, to, line);
        if (to < part.to) extend(self, part.to, part.line);
    }
    __typeof__(self->parts) lowered = self->spare;
    self->spare = self->parts;
    self->parts = lowered;
}

/* Past an end of the segment its land lies above the bisector, and stops where the rear line first comes
 * down to that. Shortens the piece, given from `inner` to `outer`, and tells whether the land stops in it. */
static bool stop_at_bisector(cl_point *inner, cl_point *outer, double end, double outward, double lean) {
    double outer_room = lean * outer->z - outward * (outer->x - end);
    if (outer_room >= 0) return false;
    double inner_room = lean * inner->z - outward * (inner->x - end);
    if (inner_room > 0) *outer = cl_lerp(*inner, *outer, inner_room / (inner_room - outer_room));
    else *inner = *outer = (cl_point){inner->x, outward * (inner->x - end) / lean};
    return true;
}

static void trim_to_bisectors(cl_segment *segment, cl_piece *pieces, uint32_t count) {
    uint32_t first = 0, last = count - 1;
    if (segment->start_lean > 0) {
        while (first < last && pieces[first + 1].from.x < 0) first++;
        while (!stop_at_bisector(&pieces[first].to, &pieces[first].from, 0, -1, segment->start_lean) && first)
            first--;
    }
    if (segment->end_lean > 0) {
        while (last > first && pieces[last - 1].to.x > segment->length) last--;
        while (
            !stop_at_bisector(&pieces[last].from, &pieces[last].to, segment->length, 1, segment->end_lean) &&
            last + 1 < count)
            last++;
    }
    segment->pieces = pieces + first;
    segment->piece_count = last - first + 1;
}

cl_piece *cl_room_for_pieces(cl_arena *arena, cl_envelope *self, uint32_t count) {
    if (self->room_left < count) {
        self->room_left = count + 255;
        self->room = CL_NEW(arena, cl_piece, self->room_left);
    }
    self->room_left -= count;
    self->room += count;
    return self->room - count;
}

void cl_set_rear_line(cl_arena *arena, cl_envelope *self, cl_segment *segment) {
    double start = -cl_max(segment->start_lean, 0) * segment->reach,
           end = segment->length + cl_max(segment->end_lean, 0) * segment->reach;

    const cl_line limit = {start, end, segment->reach, 0, CL_OPEN_LAND, CL_NONE};
    self->parts.count = 0;
    CL_PUSH(arena, self->parts, (cl_envelope_part){end, &limit});
    typedef const cl_line *line_pointer;
    CL_SORT(line_pointer, self->lines.items, self->lines.count,
            a->from != b->from     ? a->from < b->from
            : a->depth != b->depth ? a->depth < b->depth
                                   : a->to < b->to);
    for (uint32_t i = 0; i < self->lines.count; i++) lower(arena, self, start, self->lines.items[i]);

    cl_piece *pieces = cl_room_for_pieces(arena, self, self->parts.count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < self->parts.count; start = self->parts.items[i++].to) {
        cl_envelope_part part = self->parts.items[i];
        if (part.to - start < (fabs(part.line->slope) < STEEP ? NARROWEST : 1e-12) &&
            (count || i + 1 < self->parts.count))
            continue;
        pieces[count++] = (cl_piece){{start, cl_clamp(depth_at(part.line, start), 0, segment->reach)},
                                     {part.to, cl_clamp(depth_at(part.line, part.to), 0, segment->reach)},
                                     part.line->rival,
                                     false};
    }
    trim_to_bisectors(segment, pieces, count);
}
