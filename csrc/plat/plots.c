#include "plat/plots.h"

/* Weak land joins a neighbour only up to this many lot depths of kerb; more would be a long thin tail. */
static const double LONGEST_TAIL = 3.5;

typedef struct {
    cl_land *land;
    cl_plots out;
    cl_shares claimed; /* of one ring */
    cl_doubles places, zone_changes;
} sharer;

static double length_of(cl_share share) { return share.stretch.to - share.stretch.from; }

static void add_share(sharer *self, cl_share share) {
    CL_PUSH(self->land->arena, self->out.shares, share);
    if (share.plot == CL_NONE) return;
    cl_plot *plot = &self->out.plots.items[share.plot];
    if (!plot->rules) plot->rules = cl_start_walk(self->land, share.stretch).segment->rules;
    plot->survey = cl_add_surveys(plot->survey, cl_survey_stretch(self->land, share.stretch));
}

static void add_row(sharer *self, uint32_t ring, double from, double to) {
    CL_PUSH(self->land->arena, self->out.plots, (cl_plot){.is_row = true});
    add_share(self, (cl_share){cl_stretch_of(self->land, ring, from, to - from), self->out.plots.count - 1});
}

static void add_rows_in_zone(sharer *self, cl_stretch stretch) {
    self->places.count = 0;
    cl_find_anchors(self->land, stretch, &self->places);
    double from = stretch.from, length = stretch.to - from;
    bool starts_at_anchor = self->places.count && length == self->land->rings[stretch.ring].length;
    if (starts_at_anchor) from = self->places.items[0];
    double end = from + length;
    for (uint32_t i = starts_at_anchor; i < self->places.count; from = self->places.items[i++])
        add_row(self, stretch.ring, from, self->places.items[i]);
    add_row(self, stretch.ring, from, end);
}

static void add_rows(sharer *self, cl_stretch stretch) {
    cl_land *land = self->land;
    cl_doubles *changes = &self->zone_changes;
    changes->count = 0;
    bool is_lap = stretch.to - stretch.from == land->rings[stretch.ring].length;
    if (!is_lap) CL_PUSH(land->arena, *changes, stretch.from);
    if (land->site->zones.rings.path.count) {
        CL_EACH_PART(walk, land, stretch) {
            if ((is_lap || walk.left > 0) && walk.segment->rules != walk.segment->next->rules)
                CL_PUSH(land->arena, *changes, stretch.to - walk.left);
        }
    }
    if (!changes->count) CL_PUSH(land->arena, *changes, stretch.from);
    CL_PUSH(land->arena, *changes, changes->items[0] + (stretch.to - stretch.from));
    for (uint32_t i = 0; i + 1 < changes->count; i++)
        add_rows_in_zone(self, cl_stretch_of(land, stretch.ring, changes->items[i],
                                             changes->items[i + 1] - changes->items[i]));
}

static bool holds_lot(const sharer *self, const cl_plot *plot, double length) {
    /* A wedge that was asked to be small need only be the least lot. */
    if (!plot->is_row && self->land->site->settings.wedge_reach < plot->rules->depth)
        return cl_holds_lot(
            (cl_survey){plot->survey.area, plot->survey.frontage, .deepest = 2 * plot->survey.deepest},
            plot->rules, plot->rules->least_area);
    /* A row round a cul-de-sac is short at the kerb, but has the area. */
    bool is_wide = !plot->is_row || length >= plot->rules->least_width - 1 ||
                   plot->survey.area >= plot->rules->least_width * plot->rules->depth;
    return is_wide && cl_holds_lot(plot->survey, plot->rules, plot->rules->fair_area);
}

typedef enum { BARE, WEAK, STRONG } strength;

/* Gives a share to the plot of the share beside it. */
static void absorb(sharer *self, cl_share *share, const cl_share *neighbour) {
    share->plot = neighbour ? neighbour->plot : CL_NONE;
    if (!neighbour) return;
    cl_plot *plot = &self->out.plots.items[share->plot];
    plot->survey = cl_add_surveys(plot->survey, cl_survey_stretch(self->land, share->stretch));
}

/* A row is cut afresh after it grows, so it hides an addition better than a wedge does. */
static int appetite(const sharer *self, const cl_share *neighbour, const cl_lot_rules *rules) {
    const cl_plot *plot = neighbour ? &self->out.plots.items[neighbour->plot] : NULL;
    return plot ? 1 + plot->is_row + 2 * (plot->rules == rules) : 0;
}

/* Makes a plot of weak shares that are together enough for one, or gives them away. */
static void mend(sharer *self, cl_share *weak, cl_plot together, const cl_share *before,
                 const cl_share *after) {
    double length = length_of(*weak);
    bool is_alone = !before && !after;
    if (holds_lot(self, &together, length) ||
        (is_alone && cl_holds_lot(together.survey, together.rules, together.rules->least_area))) {
        CL_PUSH(self->land->arena, self->out.plots, together);
        weak[0].plot = weak[1].plot = self->out.plots.count - 1;
        return;
    }
    if (length > LONGEST_TAIL * together.rules->depth && together.survey.deepest < together.rules->thin_depth)
        before = after = NULL;
    int lead = appetite(self, before, together.rules) - appetite(self, after, together.rules);
    bool is_halved = !lead && before && !self->out.plots.items[before->plot].is_row && length > 1;
    double middle = weak->stretch.from + (is_halved ? cl_whole_steps(length / 2) : lead >= 0 ? length : 0);
    weak[1].stretch = cl_stretch_of(self->land, weak->stretch.ring, middle, weak->stretch.to - middle);
    weak[0].stretch.to = middle;
    if (length_of(weak[0]) > 0) absorb(self, &weak[0], before);
    if (length_of(weak[1]) > 0) absorb(self, &weak[1], after);
}

static void push_share(sharer *self, uint32_t first, cl_share share) {
    cl_shares *shares = &self->out.shares;
    if (length_of(share) <= 0) return;
    if (shares->count > first && CL_LAST(*shares).plot == share.plot)
        CL_LAST(*shares).stretch.to += length_of(share);
    else CL_PUSH(self->land->arena, *shares, share);
}

/* Copies one ring's shares to the output, with the weak ones merged away. */
static void merge_weak(sharer *self, const cl_share *shares, const strength *strengths, uint32_t count) {
    uint32_t at = 0, first = self->out.shares.count;
    while (at < count && strengths[at] == WEAK) at++;
    if (at == count) at = 0;
    for (uint32_t done = 0; done < count;) {
        if (strengths[at] != WEAK) {
            push_share(self, first, shares[at]);
            at = cl_after(at, count);
            done++;
            continue;
        }
        uint32_t before = cl_before(at, count);
        cl_share weak[2] = {
            {{shares[at].stretch.ring, shares[at].stretch.from, shares[at].stretch.from}, CL_NONE}};
        cl_plot together = {.rules = self->out.plots.items[shares[at].plot].rules, .is_row = true};
        for (; done < count && strengths[at] == WEAK; at = cl_after(at, count), done++) {
            weak->stretch.to += length_of(shares[at]);
            together.is_row &= self->out.plots.items[shares[at].plot].is_row;
        }
        together.survey = cl_survey_stretch(self->land, weak->stretch);
        mend(self, weak, together, strengths[before] == STRONG ? &shares[before] : NULL,
             strengths[at] == STRONG ? &shares[at] : NULL);
        push_share(self, first, weak[0]);
        push_share(self, first, weak[1]);
    }
    cl_shares *out = &self->out.shares;
    if (out->count - first > 1 && out->items[first].plot == CL_LAST(*out).plot) {
        cl_stretch joined = CL_LAST(*out).stretch;
        joined.to += length_of(out->items[first]);
        out->items[first].stretch = joined;
        out->count--;
    }
}

static void merge_all_weak(sharer *self) {
    cl_shares shares = self->out.shares;
    strength *strengths = CL_NEW(self->land->arena, strength, shares.count);
    for (uint32_t i = 0; i < shares.count; i++) {
        cl_share share = shares.items[i];
        strengths[i] = share.plot == CL_NONE                                                   ? BARE
                       : holds_lot(self, &self->out.plots.items[share.plot], length_of(share)) ? STRONG
                                                                                               : WEAK;
    }
    self->out.shares = (cl_shares){0};
    CL_RESERVE(self->land->arena, self->out.shares, shares.count + 1);
    for (uint32_t first = 0, end = 0; first < shares.count; first = end) {
        while (end < shares.count && shares.items[end].stretch.ring == shares.items[first].stretch.ring)
            end++;
        merge_weak(self, shares.items + first, strengths + first, end - first);
    }
}

cl_plots cl_share_out(cl_land *land) {
    cl_claims claims = {0};
    cl_claim_unusable(land, &claims);
    cl_claim_wedges(land, &claims);
    cl_claim_through_lots(land, &claims);

    sharer self = {.land = land};
    for (uint32_t i = 0; i < claims.plot_count; i++) CL_PUSH(land->arena, self.out.plots, (cl_plot){0});
    uint32_t *rings = CL_NEW(land->arena, uint32_t, claims.list.count);
    for (uint32_t i = 0; i < claims.list.count; i++) rings[i] = claims.list.items[i].stretch.ring;
    cl_groups by_ring = cl_group_by(land->arena, rings, claims.list.count, land->ring_count);
    for (uint32_t ring = 0; ring < land->ring_count; ring++) {
        self.claimed.count = 0;
        cl_settle_claims(land, ring, claims.list.items, by_ring.members + by_ring.starts[ring],
                         by_ring.starts[ring + 1] - by_ring.starts[ring], &self.claimed);
        for (uint32_t i = 0; i < self.claimed.count; i++) {
            if (self.claimed.items[i].plot == CL_UNCLAIMED) add_rows(&self, self.claimed.items[i].stretch);
            else add_share(&self, self.claimed.items[i]);
        }
    }
    merge_all_weak(&self);
    return self.out;
}
