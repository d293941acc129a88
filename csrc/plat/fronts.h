/* Which streets a lot's outline is on, and which of them is its front. */
#ifndef CL_FRONTS_H
#define CL_FRONTS_H

#include "plat/outline.h"

/* The segment under an outline's edge, if that is on a street. */
static inline const cl_segment *cl_street_under(const cl_land *land, uint32_t tag) {
    return cl_is_kerb_edge(tag) && land->segments.items[tag].access == CL_STREET ? &land->segments.items[tag]
                                                                                 : NULL;
}

/* The length of the edge `at`, which lies on `segment`. */
static inline double cl_length_on(const cl_segment *segment, cl_path outline, uint32_t at) {
    return cl_dot(segment->along, cl_sub(outline.points[cl_after(at, outline.count)], outline.points[at]));
}

/* Whether edges on these two streets, either of which may be NULL, run on with no corner between. */
static inline bool cl_runs_on(const cl_segment *before, const cl_segment *after) {
    return before && after && (after == before || !after->corner);
}

/* Whether the edge `at` is on a street, and runs on from the edge before. */
static inline bool cl_continues_street(const cl_land *land, cl_path outline, uint32_t at) {
    return cl_runs_on(cl_street_under(land, outline.tags[cl_before(at, outline.count)]),
                      cl_street_under(land, outline.tags[at]));
}

/* How much more a stretch of the most important street of a lot counts when its front is chosen. */
#define CL_MAIN_STREET_WEIGHT 1.3

/* Edges in a row along one street. */
typedef struct {
    uint32_t first, count, end;
    const cl_segment *segment; /* under its longest edge */
    double length;
    double start; /* where it would start on that segment if it were straight */
    bool is_main;
} cl_street_run;

static inline cl_street_run cl_run_from(const cl_land *land, cl_path outline, uint32_t first) {
    const cl_segment *segment = &land->segments.items[outline.tags[first]], *before;
    cl_street_run run = {first, 0, first, .segment = segment};
    uint32_t longest_edge = first;
    double longest = 0;
    do {
        double length = cl_length_on(segment, outline, run.end);
        if (length > longest) {
            run.segment = segment;
            run.start = -run.length;
            longest_edge = run.end;
            longest = length;
        }
        run.length += length;
        run.is_main |= segment->is_main;
        run.end = cl_after(run.end, outline.count);
        before = segment;
        segment = cl_street_under(land, outline.tags[run.end]);
    } while (++run.count < outline.count && cl_runs_on(before, segment));
    run.start += cl_to_frame(run.segment, outline.points[longest_edge]).x;
    return run;
}

static inline bool cl_is_better_front(const cl_street_run *a, const cl_street_run *b) {
    if (!b->count) return true;
    bool a_leads = a->is_main && a->length >= CL_LEAST_FRONTAGE,
         b_leads = b->is_main && b->length >= CL_LEAST_FRONTAGE;
    if (a_leads != b_leads) return a_leads;
    double lead = a->segment->kerb->importance - b->segment->kerb->importance;
    return a->length * (lead > 0 ? CL_MAIN_STREET_WEIGHT : 1) >
           b->length * (lead < 0 ? CL_MAIN_STREET_WEIGHT : 1);
}

typedef struct {
    cl_street_run front;
    const cl_segment *side; /* of the longest other street, if there is one */
    bool has_corner;
} cl_lot_streets;

/* The first edge that starts a run, or any if one run goes all the way round. */
static inline uint32_t cl_first_break(const cl_land *land, cl_path outline) {
    for (uint32_t at = 0; at < outline.count; at++)
        if (!cl_continues_street(land, outline, at)) return at;
    return 0;
}

static inline cl_lot_streets cl_find_streets(const cl_land *land, cl_path outline) {
    cl_lot_streets found = {0};
    double side_length = 0;
    for (uint32_t at = cl_first_break(land, outline); at < outline.count;) {
        if (!cl_street_under(land, outline.tags[at])) {
            at++;
            continue;
        }
        cl_street_run run = cl_run_from(land, outline, at), loser = run;
        const cl_segment *after = cl_street_under(land, outline.tags[run.end]);
        found.has_corner |= after && (run.count < outline.count || !cl_continues_street(land, outline, at));
        if (cl_is_better_front(&run, &found.front)) {
            loser = found.front;
            found.front = run;
        }
        if (loser.length > side_length) {
            found.side = loser.segment;
            side_length = loser.length;
        }
        at += run.count;
    }
    return found;
}

#endif
