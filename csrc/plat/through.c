/* Land that is one lot deep is claimed from both kerbs at once, by the more important of the two. */
#include "plat/claims.h"

/* The kerb round the end of such land joins it if it is no longer than this many times the land's width,
 * and has no more land than this many lot depths. */
static const double LONGEST_END = 3;
static const double DEEPEST_END = 0.75;

/* Two places that face each other across a ridge. */
typedef struct {
    double own, other, depth;
} rung;

typedef struct {
    rung from, to;
    const cl_segment *segment;
    uint32_t other_ring;
    bool after_break;
} link;

typedef struct {
    cl_land *land;
    cl_claims *claims;
    uint32_t ring;
    CL_ARRAY(link) links;
    cl_doubles anchors;
} finder;

static bool outranks(const cl_segment *a, const cl_segment *b) {
    if (a->kerb->importance != b->kerb->importance) return a->kerb->importance > b->kerb->importance;
    return a->station != b->station ? a->station < b->station : cl_point_precedes(a->start, b->start);
}

static rung rung_at(const cl_segment *segment, cl_point point, const cl_segment *rival) {
    return (rung){cl_place_on(segment, point.x), cl_place_across(segment, point, rival), point.z};
}

static double deepest_link(const cl_segment *segment) {
    return CL_THROUGH_DEPTH * segment->rules->depth + CL_LATTICE_WOBBLE;
}

/* Adds the part of a piece that crosses land one lot deep. `broken` says whether anything else has come
 * since the last link; the same is returned for the next. */
static bool add_link(finder *self, const cl_segment *segment, const cl_piece *piece, bool broken) {
    double limit = deepest_link(segment);
    if (piece->kind >= CL_SEAM) return broken;
    if (cl_min(piece->from.z, piece->to.z) >= limit || piece->rival >= CL_WALL || piece->kind == CL_STEEP)
        return true;
    const cl_segment *rival = &self->land->segments.items[piece->rival];
    if (segment->access != CL_STREET || rival->access != CL_STREET || rival->rules != segment->rules ||
        !outranks(segment, rival))
        return true;
    cl_point from = piece->from.z > limit ? cl_piece_at_depth(piece, limit) : piece->from;
    cl_point to = piece->to.z > limit ? cl_piece_at_depth(piece, limit) : piece->to;
    CL_PUSH(self->land->arena, self->links,
            (link){rung_at(segment, from, rival), rung_at(segment, to, rival), segment, rival->ring,
                   broken || piece->from.z > limit});
    return piece->to.z > limit;
}

static bool continues(const finder *self, const link *before, const link *after) {
    return !after->after_break && before->other_ring == after->other_ring &&
           cl_ahead(self->land, after->other_ring, after->from.other, before->to.other) <=
               CL_THROUGH_DEPTH * after->segment->rules->depth;
}

static cl_stretch between(const finder *self, uint32_t ring, double from, double to) {
    return cl_stretch_of(self->land, ring, from, cl_ahead(self->land, ring, from, to));
}

static bool is_closed_end(const finder *self, const link *beside, cl_stretch end, double depth) {
    if (beside->other_ring != self->ring || end.to - end.from > LONGEST_END * 2 * depth + CL_LEAST_FRONTAGE)
        return false;
    return end.to <= end.from ||
           cl_survey_stretch(self->land, end).deepest <= DEEPEST_END * beside->segment->rules->depth;
}

static void claim(finder *self, cl_stretch stretch, const link *beside) {
    cl_claim_stretch(self->land, self->claims,
                     (cl_claim){stretch, CL_CLAIM_THROUGH, self->claims->plot_count, beside->segment->start});
}

static void close_plot(finder *self, rung from, rung to, const link *beside) {
    claim(self, between(self, self->ring, from.own, to.own), beside);
    claim(self, between(self, beside->other_ring, to.other, from.other), beside);
    self->claims->plot_count++;
}

static rung rung_on(const finder *self, const link *on, double place) {
    double length = on->to.own - on->from.own,
           past = cl_min(length - cl_ahead(self->land, self->ring, place, on->to.own), length);
    double share = past > 0 ? past / length : 0,
           width = cl_max(cl_ahead(self->land, on->other_ring, on->to.other, on->from.other), 0);
    return (rung){place, cl_wrap(self->land, on->other_ring, on->from.other - cl_whole_steps(share * width)),
                  0};
}

/* Claims the land of links that follow on from each other, as one plot from each anchor to the next. */
static void claim_run(finder *self, const link *links, uint32_t count) {
    const link *first = links, *last = links + count - 1;
    cl_stretch own = between(self, self->ring, first->from.own, last->to.own);
    cl_stretch head = between(self, self->ring, first->from.other, first->from.own),
               tail = between(self, self->ring, last->to.own, last->to.other);
    bool has_head = is_closed_end(self, first, head, first->from.depth),
         has_tail = is_closed_end(self, last, tail, last->to.depth);
    double width = cl_min(own.to - own.from,
                          2 * cl_ahead(self->land, first->other_ring, last->to.other, first->from.other));
    if (own.to <= own.from || (!has_head && !has_tail && width < first->segment->rules->least_width)) return;

    self->anchors.count = 0;
    cl_find_anchors(self->land, own, &self->anchors);
    if (has_head) claim(self, head, first);
    rung from = first->from;
    for (uint32_t i = 0; i < self->anchors.count; i++) {
        while (links < last &&
               cl_ahead(self->land, self->ring, own.from, links->to.own) < self->anchors.items[i] - own.from)
            links++;
        rung to = rung_on(self, links, self->anchors.items[i]);
        close_plot(self, from, to, links);
        from = to;
    }
    if (has_tail) claim(self, tail, last);
    close_plot(self, from, last->to, last);
}

static void claim_on_ring(finder *self) {
    cl_land_ring ring = self->land->rings[self->ring];
    self->links.count = 0;
    bool broken = false;
    for (const cl_segment *segment = self->land->segments.items + ring.first, *end = segment + ring.count;
         segment < end; segment++) {
        if (segment->nearest_facing >= deepest_link(segment)) {
            broken |= segment->has_rear;
            continue;
        }
        for (uint32_t i = 0; i < segment->piece_count; i++)
            broken = add_link(self, segment, &segment->pieces[i], broken);
    }
    uint32_t count = self->links.count, start = 0;
    if (!count) return;
    self->links.items[0].after_break |= broken;

    /* A run that wraps round the ring's start is made whole by moving its later links to the end. */
    while (start < count &&
           continues(self, &self->links.items[cl_before(start, count)], &self->links.items[start]))
        start++;
    if (start == count) {
        /* It has no end, so it is taken in two halves. */
        start = 0;
        self->links.items[count / 2].after_break = true;
    }
    for (uint32_t i = 0; i < start; i++) CL_PUSH(self->land->arena, self->links, self->links.items[i]);
    const link *links = self->links.items + start;
    for (uint32_t first = 0, end = 1; first < count; first = end++) {
        while (end < count && continues(self, &links[end - 1], &links[end])) end++;
        claim_run(self, links + first, end - first);
    }
}

void cl_claim_through_lots(cl_land *land, cl_claims *claims) {
    for (finder self = {land, .claims = claims}; self.ring < land->ring_count; self.ring++)
        claim_on_ring(&self);
}
