/* A wedge reaches along both arms of a corner to the feet of its mitre: the point where the ridge that
 * leaves the corner ends, or is a lot deep. */
#include "plat/claims.h"

/* In an acute corner the mitre is held back, so that no slice of the wedge is over this many lots deep. */
static const double DEEPEST_SLICE = 1.25;

/* A ridge that meets a new rival before this many lot depths has only passed a chamfer, and goes on. */
static const double CHAMFER_DEPTH = 0.45;
static const double SAME_RIVAL_COSINE = 0.9;

/* No mitre has a foot further than this many reaches from its corner. */
static const double FARTHEST_FOOT = 3;

/* Distances from the corner: along the arm that is being followed, and along the other. */
typedef struct {
    double near, far;
} feet;

typedef struct {
    cl_land *land;
    const cl_segment *corner; /* the segment that starts there */
    bool forward;
    feet best, at_lot_depth;
    double depth;
    const cl_segment *rival;
} follower;

static double from_corner(const follower *self, double place, bool forward) {
    double corner = self->corner->place;
    return cl_max(
        cl_ahead(self->land, self->corner->ring, forward ? corner : place, forward ? place : corner), 0);
}

static inline feet feet_of(const follower *self, const cl_segment *segment, cl_point point,
                           const cl_segment *rival) {
    return (feet){from_corner(self, cl_place_on(segment, point.x), self->forward),
                  from_corner(self, cl_place_across(segment, point, rival), !self->forward)};
}

/* The feet of a point on the way to `reached`. Its far foot may be behind the corner, a whole lap away. */
static feet feet_short_of(const follower *self, feet reached, const cl_segment *segment, cl_point point,
                          const cl_segment *rival) {
    feet own = feet_of(self, segment, point, rival);
    return (feet){own.near, own.far <= reached.far + 1 ? own.far : 0};
}

/* Follows the ridge over one piece of rear line, and tells whether it may go on. */
static bool follow(follower *self, const cl_segment *segment, const cl_piece *piece) {
    if (piece->kind == CL_SPECK) return true;
    if (piece->rival >= CL_WALL) {
        if (piece->rival == CL_OPEN_LAND && self->at_lot_depth.near >= 0) self->best = self->at_lot_depth;
        return false;
    }
    const cl_segment *rival = &self->land->segments.items[piece->rival];
    cl_point inner = self->forward ? piece->from : piece->to, outer = self->forward ? piece->to : piece->from;
    if (rival->ring != segment->ring || outer.z <= inner.z || piece->kind < CL_STEEP)
        return piece->kind == CL_SEAM;
    feet reached = feet_of(self, segment, outer, rival);
    bool is_across = reached.far <= FARTHEST_FOOT * self->corner->rules->depth &&
                     reached.far >= self->best.far - 1 &&
                     reached.near + reached.far < self->land->rings[segment->ring].length - 1;
    if (!is_across) return piece->kind == CL_SEAM;
    if (self->rival && self->depth >= CHAMFER_DEPTH * segment->depth &&
        cl_dot(rival->along, self->rival->along) < SAME_RIVAL_COSINE)
        return false;

    double deepest = DEEPEST_SLICE * segment->depth / (1 - cl_dot(segment->along, rival->along));
    if (deepest < segment->depth && outer.z > deepest) {
        if (inner.z < deepest)
            self->best = feet_short_of(self, reached, segment, cl_piece_at_depth(piece, deepest), rival);
        return false;
    }
    if (self->at_lot_depth.near < 0 && outer.z >= segment->depth - CL_HAIR)
        self->at_lot_depth =
            feet_short_of(self, reached, segment,
                          inner.z < segment->depth ? cl_piece_at_depth(piece, segment->depth) : inner, rival);
    self->best = reached;
    self->depth = outer.z;
    self->rival = rival;
    return true;
}

static feet find_mitre(cl_land *land, const cl_segment *corner, bool forward) {
    follower self = {land, corner, forward, .at_lot_depth = {-1, -1}};
    const cl_segment *segment = forward ? corner : cl_neighbour(corner, false);
    double limit = cl_min(FARTHEST_FOOT * corner->rules->depth, land->rings[corner->ring].length);
    for (double walked = 0; walked < limit;) {
        for (uint32_t i = 0; i < segment->piece_count; i++)
            if (!follow(&self, segment, &segment->pieces[forward ? i : segment->piece_count - 1 - i]))
                return self.best;
        walked += segment->span;
        segment = cl_neighbour(segment, forward);
    }
    return self.best;
}

/* The reach along each arm at which a corner's kite is the least lot. */
static double least_reach(const cl_segment *corner) {
    double area = corner->rules->least_area + 2 * CL_AREA_MARGIN;
    return 1.001 *
           cl_max(sqrt(-area * corner->start_lean), cl_max(area / corner->depth, CL_LEAST_FRONTAGE) / 2);
}

static void claim_wedge(cl_land *land, cl_claims *claims, const cl_segment *corner) {
    feet back = find_mitre(land, corner, false), forth = find_mitre(land, corner, true);
    double before = back.near, after = back.far;
    if (forth.near + forth.far > before + after + 1) {
        before = forth.far;
        after = forth.near;
    }
    double middle_width = (before + after) / 2;
    if (middle_width < corner->rules->least_width) {
        before += (corner->rules->usual_width - middle_width) / 2;
        after += (corner->rules->usual_width - middle_width) / 2;
    }
    double reach = cl_min(cl_max(land->site->settings.wedge_reach, least_reach(corner)),
                          land->rings[corner->ring].length);
    before = cl_whole_steps(cl_min(before, reach));
    double length = cl_min(before + cl_whole_steps(cl_min(after, reach)), land->rings[corner->ring].length);
    cl_claim_stretch(land, claims,
                     (cl_claim){cl_stretch_of(land, corner->ring, corner->place - before, length),
                                CL_CLAIM_WEDGE, claims->plot_count++, corner->start});
}

void cl_claim_wedges(cl_land *land, cl_claims *claims) {
    for (uint32_t i = 0; i < land->segments.count; i++) {
        const cl_segment *segment = &land->segments.items[i];
        if (segment->corner &&
            (segment->access == CL_STREET || cl_neighbour(segment, false)->access == CL_STREET))
            claim_wedge(land, claims, segment);
    }
}
