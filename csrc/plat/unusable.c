#include "plat/claims.h"

/* A crack this shallow gets no lot however short it is. */
static const double CRACK_DEPTH = 25;

/* A sliver of land that is being followed along a ring. */
typedef struct {
    double from, to, shallowest;
    bool open;
} sliver;

static void claim(cl_land *land, cl_claims *claims, cl_stretch stretch, cl_claim_kind kind) {
    if (claims->list.count) {
        cl_claim *last = &CL_LAST(claims->list);
        if (last->kind == kind && last->stretch.ring == stretch.ring && last->stretch.to == stretch.from) {
            last->stretch.to = stretch.to;
            return;
        }
    }
    cl_claim_stretch(land, claims, (cl_claim){stretch, kind, .plot = CL_NONE});
}

/* A short neck between two wider parts is left to the lots beside it. */
static void close_sliver(cl_land *land, cl_claims *claims, const cl_segment *segment, sliver *self) {
    double length = self->to - self->from;
    if (self->open && length > (self->shallowest < CRACK_DEPTH ? CRACK_DEPTH : segment->rules->least_width))
        claim(
            land, claims,
            cl_stretch_of(land, segment->ring, self->from, cl_min(length, land->rings[segment->ring].length)),
            CL_CLAIM_NO_LOT);
    self->open = false;
}

static void follow_piece(cl_land *land, cl_claims *claims, const cl_segment *segment, cl_piece piece,
                         double lap, sliver *self) {
    double thin = segment->rules->thin_depth, shallowest = cl_min(piece.from.z, piece.to.z);
    if (shallowest >= thin && !self->open) return;
    if (piece.kind >= CL_SEAM) return;
    bool is_sliver = shallowest < thin && piece.kind == CL_SLIVER;
    if (!is_sliver || piece.from.z > thin) close_sliver(land, claims, segment, self);
    if (!is_sliver) return;

    double from = piece.from.z > thin ? cl_piece_at_depth(&piece, thin).x : piece.from.x;
    double to = piece.to.z > thin ? cl_piece_at_depth(&piece, thin).x : piece.to.x;
    if (!self->open) *self = (sliver){lap + cl_place_on(segment, from), 0, shallowest, true};
    self->to = lap + cl_place_on(segment, to);
    self->shallowest = cl_min(self->shallowest, shallowest);
    if (piece.to.z > thin) close_sliver(land, claims, segment, self);
}

static bool starts_deep(const cl_segment *segment) {
    for (uint32_t i = 0; i < segment->piece_count; i++)
        if (segment->pieces[i].kind < CL_SEAM)
            return segment->pieces[i].from.z > segment->rules->thin_depth ||
                   segment->pieces[i].kind != CL_SLIVER;
    return false;
}

/* The lap starts outside any sliver if it can, so that each is measured whole. */
static void claim_slivers(cl_land *land, cl_claims *claims, cl_land_ring ring) {
    const cl_segment *segments = land->segments.items + ring.first;
    uint32_t start = 0;
    while (start + 1 < ring.count && !starts_deep(&segments[start])) start++;
    sliver current = {0};
    for (uint32_t i = start; i < start + ring.count; i++) {
        const cl_segment *segment = &segments[i < ring.count ? i : i - ring.count];
        if (!current.open && segment->nearest_facing >= segment->rules->thin_depth) continue;
        for (uint32_t k = 0; k < segment->piece_count; k++)
            follow_piece(land, claims, segment, segment->pieces[k], i < ring.count ? 0 : ring.length,
                         &current);
    }
    close_sliver(land, claims, &segments[start], &current);
}

void cl_claim_unusable(cl_land *land, cl_claims *claims) {
    for (uint32_t i = 0; i < land->segments.count; i++) {
        const cl_segment *segment = &land->segments.items[i];
        if (segment->access == CL_STREET) continue;
        claim(land, claims, (cl_stretch){segment->ring, segment->place, segment->place + segment->span},
              segment->access == CL_NO_ACCESS ? CL_CLAIM_NO_ACCESS : CL_CLAIM_NO_LOT);
    }
    for (uint32_t ring = 0; ring < land->ring_count; ring++) claim_slivers(land, claims, land->rings[ring]);
}
