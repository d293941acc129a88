#include "plat/envelope.h"

#include "base/sort.h"

/* A line must be lower by this much to take over, so that copies of one line do not interleave. */
static const double LEAST_GAIN = 1e-7;

/* A narrower part that is not steep itself only shows through a gap that rounding left beside one that is. */
static const double NARROWEST = 1e-4, STEEP = 10;

static inline cl_two depths_at(const cl_line *line, cl_two at) {
    return line->depth + line->slope * (at - line->from);
}

/* Writes the parts from `part` up to `end`, lowered to a line, at `out`. Returns the end of those. */
static inline cl_envelope_part *lower(const cl_envelope_part *part, const cl_envelope_part *end, double start,
                                      const cl_line *line, cl_envelope_part *out) {
    for (bool is_on_line = false; part < end; start = part++->to) {
        const cl_line *old = part->line;
        double from = cl_max(start, line->from), to = cl_min(part->to, line->to);
        cl_two gains = depths_at(old, (cl_two){from, to}) - depths_at(line, (cl_two){from, to});
        if (!(cl_two_bits(gains > LEAST_GAIN) & -(uint32_t)(from < to))) {
            *out++ = *part;
            is_on_line = false;
            continue;
        }
        uint32_t loses = cl_two_bits(gains < -LEAST_GAIN);
        if (loses) {
            double crossing = line->from + (depths_at(old, cl_both(line->from))[0] - line->depth) /
                                               (line->slope - old->slope);
            crossing = cl_clamp(crossing, from, to);
            from = loses == 1 ? crossing : from;
            to = loses == 1 ? to : crossing;
        }
        /* Which of the three there are is unpredictable, so each is written, and perhaps not kept. */
        *out = (cl_envelope_part){from, old};
        out += from > start ? 1 : -is_on_line;
        out[0] = (cl_envelope_part){to, line};
        out[1] = *part;
        is_on_line = to >= part->to;
        out += 2 - is_on_line;
    }
    return out;
}

/* Lines come in order, so a part that ends before one starts is final. Only the others are copied. */
static void lower_to_lines(cl_arena *arena, cl_envelope *self, const cl_line *limit) {
    self->parts.count = 0;
    CL_PUSH(arena, self->parts, (cl_envelope_part){limit->to, limit});
    uint32_t final = 0;
    double start = limit->from;
    for (uint32_t i = 0; i < self->lines.count; i++) {
        const cl_line *line = self->lines.items[i];
        uint32_t count = self->parts.count;
        CL_RESERVE(arena, self->parts, 3 * count + 2);
        cl_envelope_part *parts = self->parts.items, *open = parts + self->parts.capacity;
        while (final < count && parts[final].to <= line->from) start = parts[final++].to;
        for (uint32_t k = count; k > final; k--) *--open = parts[k - 1];
        self->parts.count = (uint32_t)(lower(open, open + count - final, start, line, parts + final) - parts);
    }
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

static inline cl_piece *room_for_pieces(cl_arena *arena, cl_envelope *self, uint32_t count) {
    if (self->room_left < count) {
        self->room_left = count + 255;
        self->room = CL_NEW(arena, cl_piece, self->room_left);
    }
    self->room_left -= count;
    self->room += count;
    return self->room - count;
}

static inline cl_piece_kind kind_of(const cl_piece *piece) {
    cl_point size = cl_sub(piece->to, piece->from);
    double rise = fabs(size.z);
    int steepness = (rise > CL_SLIVER_SLOPE * size.x) + (rise > CL_FACING_SLOPE * size.x) +
                    ((rise > CL_SEAM_SLOPE * size.x) & (piece->rival < CL_WALL));
    return size.x < CL_LATTICE_WOBBLE ? CL_SPECK : steepness;
}

static void summarise(cl_segment *segment) {
    double deepest = 0, nearest = INFINITY, step = segment->rules->depth / 4;
    bool has_rear = false;
    for (cl_piece *piece = segment->pieces, *end = piece + segment->piece_count; piece < end; piece++) {
        static const double BARRED[] = {0, 0, INFINITY, INFINITY, INFINITY};
        cl_piece_kind kind = piece->kind = kind_of(piece);
        deepest = cl_max(deepest, cl_max(piece->from.z, piece->to.z));
        nearest = cl_min(nearest, cl_min(piece->from.z, piece->to.z) + BARRED[kind]);
        has_rear |= kind < CL_SEAM;
    }
    segment->rough_depth = deepest >= segment->depth ? segment->depth : floor(deepest / step + 0.4) * step;
    segment->nearest_facing = nearest;
    segment->has_rear = has_rear;
    segment->is_plain = false;
}

void cl_set_rear_line(cl_arena *arena, cl_envelope *self, cl_segment *segment, const cl_line *lines) {
    for (self->lines.count = 0; lines; lines = lines->sibling) CL_PUSH(arena, self->lines, lines);
    cl_two range = cl_fan_range(segment, segment->reach);
    const cl_line limit = {range[0], range[1], segment->reach, 0, CL_OPEN_LAND, NULL};
    typedef const cl_line *line_pointer;
    CL_SORT(line_pointer, self->lines.items, self->lines.count,
            a->from != b->from     ? a->from < b->from
            : a->depth != b->depth ? a->depth < b->depth
                                   : a->to < b->to);
    lower_to_lines(arena, self, &limit);

    cl_piece *pieces = room_for_pieces(arena, self, self->parts.count), *piece = pieces;
    double start = limit.from;
    for (const cl_envelope_part *part = self->parts.items, *end = part + self->parts.count; part < end;
         start = part++->to) {
        const cl_line *line = part->line;
        cl_two depths = cl_two_min(cl_two_max(depths_at(line, (cl_two){start, part->to}), cl_both(0)),
                                   cl_both(limit.depth));
        *piece = (cl_piece){{start, depths[0]}, {part->to, depths[1]}, .rival = line->rival};
        double width = part->to - start;
        piece += (width >= NARROWEST) | ((width >= 1e-12) & (fabs(line->slope) >= STEEP));
    }
    trim_to_bisectors(segment, pieces, piece > pieces ? (uint32_t)(piece - pieces) : 1);
    summarise(segment);
}

void cl_set_open_rear_line(cl_arena *arena, cl_envelope *self, cl_segment *segment, uint32_t previous,
                           uint32_t next) {
    double reach = segment->reach, first = -segment->start_lean * reach,
           last = segment->length + segment->end_lean * reach;
    cl_point from = {previous == CL_NONE ? cl_min(first, 0) : first, reach};
    cl_point to = {next == CL_NONE ? cl_max(last, segment->length) : last, reach};
    cl_piece *piece = room_for_pieces(arena, self, 3);
    piece[0] = (cl_piece){{0, 0}, from, previous, from.x < CL_LATTICE_WOBBLE ? CL_SPECK : CL_SEAM, false};
    piece[1] =
        (cl_piece){from, to, CL_OPEN_LAND, to.x - from.x < CL_LATTICE_WOBBLE ? CL_SPECK : CL_SLIVER, false};
    piece[2] = (cl_piece){to,
                          {segment->length, 0},
                          next,
                          segment->length - to.x < CL_LATTICE_WOBBLE ? CL_SPECK : CL_SEAM,
                          false};
    segment->pieces = piece + (previous == CL_NONE);
    segment->piece_count = 1 + (previous != CL_NONE) + (next != CL_NONE);
    segment->rough_depth = segment->depth;
    segment->nearest_facing = reach;
    segment->has_rear = piece[1].kind != CL_SPECK;
    segment->is_plain =
        segment->depth == segment->rules->depth && fabs(from.x - first) + fabs(to.x - last) <= CL_HAIR / 2;
}
