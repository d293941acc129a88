#include "geometry/fit_chain.h"

#include <string.h>

enum { CORNERS_BEHIND = 3, LEAST_LOOP_CORNERS = 3, MOST_PASSES = 64, SPARSE_POINTS = 4 };
/* In tolerances: adjusting seldom saves a curve whose typical distance from the stroke is greater. */
static const double HOPELESS = 3, HOPELESS_IF_SPARSE = 0.5;

cl_excerpt cl_excerpt_around(const cl_chain *chain, uint32_t link) {
    cl_excerpt e = {0};
    for (; e.focus < CORNERS_BEHIND && link; e.focus++) link = chain->links[link].previous;
    e.window.has_start = !link;
    while (e.window.count < e.focus + CL_WINDOW_CORNERS - CORNERS_BEHIND && !e.window.has_end) {
        e.links[e.window.count] = link;
        e.window.corners[e.window.count++] = chain->links[link].corner;
        e.window.has_end = link == chain->last;
        link = chain->links[link].next;
    }
    return e;
}

static void drop_focus(cl_excerpt *e) {
    uint32_t after = --e->window.count - e->focus;
    memmove(e->window.corners + e->focus, e->window.corners + e->focus + 1, after * sizeof(cl_corner));
    memmove(e->links + e->focus, e->links + e->focus + 1, after * sizeof *e->links);
}

void cl_unlink_corner(cl_chain *chain, uint32_t link) {
    const cl_link *gone = chain->links + link;
    chain->links[gone->previous].next = gone->next;
    chain->links[gone->next].previous = gone->previous;
    chain->inner_count--;
}

/* Whether an excerpt's curve is sound, and keeps within `limit` of the stroke. */
static bool fits(const cl_chain *chain, cl_excerpt *e, double limit, bool allow) {
    cl_layout layout;
    cl_lay_out(&chain->stroke, &e->window, &layout);
    return layout.is_valid && cl_follows_stroke(&chain->stroke, &e->window, &layout, limit, allow);
}

/* A walk that may stray far can lose its place on a winding stroke. Corners that have not moved keep the
 * places that they had, or the loss would be handed on to the end of the curve. */
static void keep_known_places(const cl_chain *chain, cl_excerpt *e) {
    for (uint32_t i = e->window.count - 2; i > 0; i--) {
        cl_corner *corner = e->window.corners + i, was = chain->links[e->links[i]].corner;
        if (cl_same(corner->at, was.at)) corner->enter = was.enter, corner->leave = was.leave;
        corner->leave = cl_min(corner->leave, corner[1].enter);
        corner->enter = cl_min(corner->enter, corner->leave);
    }
}

bool cl_keep_within(cl_chain *chain, cl_excerpt e, double limit) {
    if (!fits(chain, &e, limit, false)) return false;
    if (limit > cl_usable(&chain->stroke)) {
        fits(chain, &e, limit, true);
        keep_known_places(chain, &e);
    }
    for (uint32_t i = 1; i + 1 < e.window.count; i++) {
        chain->links[e.links[i]].corner = e.window.corners[i];
        chain->links[e.links[i]].is_needed = false;
    }
    return true;
}

bool cl_keep_if_near(cl_chain *chain, const cl_excerpt *e) {
    return cl_keep_within(chain, *e, cl_usable(&chain->stroke));
}

/* Moves the corner after `corner` to where the legs on each side of the two meet, if they do. */
static bool merge_into_next(cl_corner *corner) {
    cl_point before = cl_heading_after(corner - 1), after = cl_heading_after(corner + 1);
    cl_point leg = cl_sub(corner[1].at, corner->at);
    double sine = cl_cross(before, after);
    if (sine == 0 || cl_dot(before, after) < CL_FIT_SHARPEST) return false;
    double ahead = cl_cross(leg, after) / sine, behind = cl_cross(before, leg) / sine;
    if (ahead <= 0 || behind <= 0) return false;
    corner[1].at = cl_advance(corner->at, before, ahead);
    corner[1].reach = (ahead + corner->reach + behind + corner[1].reach) / 2;
    return true;
}

cl_excerpt cl_without_focus(const cl_chain *chain, const cl_excerpt *e, const cl_samples *samples) {
    cl_excerpt dropped = *e, merged = *e;
    drop_focus(&dropped);
    if (e->links[e->focus + 1] == chain->last || !merge_into_next(merged.window.corners + e->focus))
        return dropped;
    drop_focus(&merged);
    return cl_misfit(&chain->stroke, &merged.window, samples) <
                   cl_misfit(&chain->stroke, &dropped.window, samples)
               ? merged
               : dropped;
}

bool cl_is_sparse(const cl_window *window) {
    return window->corners[window->count - 1].enter - window->corners[0].leave <
           SPARSE_POINTS * window->count;
}

static bool try_removing(cl_chain *chain, uint32_t link) {
    cl_excerpt e = cl_excerpt_around(chain, link);
    cl_samples samples;
    cl_sample_stroke(&chain->stroke, &e.window, &samples);
    e = cl_without_focus(chain, &e, &samples);
    if (cl_keep_if_near(chain, &e)) return true;
    double hopeless = (cl_is_sparse(&e.window) ? HOPELESS_IF_SPARSE : HOPELESS) * cl_usable(&chain->stroke);
    if (cl_misfit(&chain->stroke, &e.window, &samples) > hopeless) return false;
    cl_adjust(&chain->stroke, &e.window, &samples, CL_CROWDING_WEIGHT);
    return cl_keep_if_near(chain, &e);
}

bool cl_can_lose_a_corner(const cl_chain *chain) {
    return !chain->stroke.is_loop || chain->inner_count > LEAST_LOOP_CORNERS;
}

/* Passing over the corner after each one removed makes the legs grow evenly, so each point of the stroke is
 * checked a logarithmic number of times. */
void cl_remove_corners(cl_chain *chain) {
    bool has_changed = true;
    for (uint32_t pass = 0; has_changed && pass < MOST_PASSES; pass++) {
        has_changed = false;
        bool is_resting = false;
        for (uint32_t i = chain->links[0].next; i != chain->last; i = chain->links[i].next) {
            if (is_resting || chain->links[i].is_needed || !cl_can_lose_a_corner(chain)) {
                is_resting = false;
            } else if (try_removing(chain, i)) {
                cl_unlink_corner(chain, i);
                has_changed = is_resting = true;
            } else {
                chain->links[i].is_needed = true;
            }
        }
    }
}
