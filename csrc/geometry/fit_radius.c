/* Holds a fitted curve to a least radius, leaving the tolerance only where, and about as far as, it must. */
#include "geometry/fit_chain.h"
#include "geometry/ring.h"

/* Where a radius does not fit, the limit grows by this factor, up to this many radii beyond the stroke's
 * size. */
static const double LIMIT_GROWTH = 1.4, FARTHEST_DETOUR = 8;
/* A curve that keeps to the stroke's straights is chosen over one that strays up to this many times less. */
static const double STRAIGHTS_FAVOUR = 2;
/* A zigzag is jitter if its leg is no longer than this many times the limit. */
static const double LONGEST_JITTER = 6;

/* Two corners are a hairpin if the tangents of their half turns multiply to this: say 70° each. */
static const double HAIRPIN = 0.5;

static double half_turn_at(const cl_corner *corner) {
    return cl_half_turn(cl_heading_after(corner - 1), cl_heading_after(corner));
}

/* The leg after a corner: by how much it is too short for the radius, and whether it is a zigzag. */
typedef struct {
    double length, shortfall;
    bool zigzags;
} leg;

static leg leg_after(const cl_corner *corner, double min_radius) {
    double first = half_turn_at(corner), second = half_turn_at(corner + 1);
    double length = cl_distance(corner->at, corner[1].at);
    return (leg){length, min_radius * (fabs(first) + fabs(second)) - length, first * second < 0};
}

/* Allows `limit` around each zigzag too tight for the radius, and returns whether there was one. */
static bool allow_jitter(cl_chain *chain, double min_radius, double limit) {
    bool has_found = false;
    for (uint32_t i = chain->links[0].next; i != chain->last && chain->links[i].next != chain->last;
         i = chain->links[i].next) {
        cl_excerpt e = cl_excerpt_around(chain, i);
        const cl_corner *corner = e.window.corners + e.focus;
        leg after = leg_after(corner, min_radius);
        if (!after.zigzags || after.shortfall <= 0 || after.length > LONGEST_JITTER * limit) continue;
        for (uint32_t edge = (uint32_t)cl_max(corner[-1].leave - 1, 0); edge <= corner[2].enter; edge++)
            chain->stroke.allowances[edge] = limit * limit;
        for (uint32_t j = 0; j < e.window.count; j++) chain->links[e.links[j]].is_needed = false;
        has_found = true;
    }
    return has_found;
}

/* A hand that shakes by more than the tolerance leaves zigzags that are better smoothed over than followed.
 */
static void smooth_jitter(cl_chain *chain, double min_radius) {
    double limit = LIMIT_GROWTH * chain->stroke.tolerance;
    while (limit < min_radius && allow_jitter(chain, min_radius, limit)) {
        cl_remove_corners(chain);
        limit *= LIMIT_GROWTH;
    }
}

/* Pushes the two corners of a hairpin apart, from where adjusting alone would not find its way. */
static void open_hairpin(cl_excerpt *e, double min_radius) {
    enum { PUSHES = 3 };
    static const double PUSH_BEYOND = 1.01;
    cl_corner *corner = e->window.corners + e->focus;
    if (e->focus + 2 >= e->window.count) return;
    if (half_turn_at(corner) * half_turn_at(corner + 1) < HAIRPIN) return;
    /* Each push sharpens both turns a little, so it takes a few. */
    for (int i = 0; i < PUSHES; i++) {
        double shortfall = leg_after(corner, PUSH_BEYOND * min_radius).shortfall;
        cl_point push = cl_scale(cl_heading_after(corner), cl_clamp(shortfall / 2, 0, min_radius));
        corner[0].at = cl_sub(corner[0].at, push);
        corner[1].at = cl_add(corner[1].at, push);
    }
    corner[1].min_radius = min_radius;
}

static void make_room(const cl_chain *chain, cl_excerpt *e, const cl_samples *samples) {
    enum { TRIES = 4 };
    cl_layout layout = {0};
    double weight = 1;
    for (uint32_t i = 0; i < TRIES && !layout.is_valid; i++, weight *= CL_CROWDING_WEIGHT) {
        cl_adjust(&chain->stroke, &e->window, samples, weight);
        cl_lay_out(&chain->stroke, &e->window, &layout);
    }
}

/* Gives a corner its least radius, or finds that the curve strays less without it, and returns false. */
static bool try_widening(cl_chain *chain, uint32_t link, double min_radius, double farthest) {
    cl_excerpt plain = cl_excerpt_around(chain, link);
    plain.window.corners[plain.focus].min_radius = min_radius;
    if (cl_keep_if_near(chain, &plain)) return true;

    cl_samples samples;
    cl_sample_stroke(&chain->stroke, &plain.window, &samples);
    cl_excerpt removed = cl_without_focus(chain, &plain, &samples);
    open_hairpin(&plain, min_radius);
    cl_excerpt widened = plain;
    make_room(chain, &widened, &samples);
    if (cl_keep_if_near(chain, &widened)) return true;
    make_room(chain, &removed, &samples);
    double limit = cl_usable(&chain->stroke);
    while (limit < LIMIT_GROWTH * farthest) {
        if (cl_keep_within(chain, plain, STRAIGHTS_FAVOUR * limit) || cl_keep_within(chain, widened, limit))
            return true;
        if (cl_can_lose_a_corner(chain) && cl_keep_within(chain, removed, limit)) return false;
        limit *= LIMIT_GROWTH;
    }
    chain->links[chain->links[link].next].corner.reach = 0;
    return false;
}

/* When a corner goes, the one before it, whose turn has changed, is seen to again. */
bool cl_widen_to_radius(cl_chain *chain, double min_radius) {
    cl_box box = cl_ring_box(chain->stroke.points, chain->stroke.count);
    double farthest = cl_distance(box.low, box.high) + FARTHEST_DETOUR * min_radius + chain->stroke.tolerance;
    smooth_jitter(chain, min_radius);
    for (uint32_t i = chain->links[0].next; i != chain->last;) {
        const cl_link *link = chain->links + i;
        bool stays = try_widening(chain, i, min_radius, farthest);
        if (!stays && !cl_can_lose_a_corner(chain)) return false;
        if (!stays) cl_unlink_corner(chain, i);
        i = stays || !link->previous ? link->next : link->previous;
    }
    return true;
}
