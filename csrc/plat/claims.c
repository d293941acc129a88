#include "base/sort.h"
#include "plat/plots.h"

/* A claim, or the part of one on either side of the ring's start. */
typedef struct {
    double from, to;
    const cl_claim *claim;
} interval;

static bool is_stronger(const cl_claim *a, const cl_claim *b) {
    double longer = (a->stretch.to - a->stretch.from) - (b->stretch.to - b->stretch.from);
    return a->kind != b->kind ? a->kind > b->kind
           : longer != 0      ? longer > 0
                              : cl_point_precedes(a->tie_break, b->tie_break);
}

void cl_settle_claims(cl_land *land, uint32_t ring, const cl_claim *claims, const uint32_t *chosen,
                      uint32_t count, cl_shares *shares) {
    double length = land->rings[ring].length;
    interval *intervals = CL_NEW(land->arena, interval, 2 * count);
    uint32_t total = 0, first_share = shares->count;
    for (uint32_t i = 0; i < count; i++) {
        const cl_claim *claim = &claims[chosen[i]];
        intervals[total++] = (interval){claim->stretch.from, cl_min(claim->stretch.to, length), claim};
        if (claim->stretch.to > length) intervals[total++] = (interval){0, claim->stretch.to - length, claim};
    }
    CL_SORT(interval, intervals, total, a.from < b.from);

    /* Those that have begun and not ended are kept at the front. */
    uint32_t live = 0, begun = 0;
    for (double from = 0; from < length;) {
        while (begun < total && intervals[begun].from <= from) intervals[live++] = intervals[begun++];
        double to = begun < total ? intervals[begun].from : length;
        const cl_claim *winner = NULL;
        for (uint32_t i = live; i-- > 0;) {
            if (intervals[i].to <= from) {
                intervals[i] = intervals[--live];
                continue;
            }
            to = cl_min(to, intervals[i].to);
            if (!winner || is_stronger(intervals[i].claim, winner)) winner = intervals[i].claim;
        }
        uint32_t plot = winner ? winner->plot : CL_UNCLAIMED;
        if (shares->count > first_share && CL_LAST(*shares).plot == plot) CL_LAST(*shares).stretch.to = to;
        else CL_PUSH(land->arena, *shares, (cl_share){{ring, from, to}, plot});
        from = to;
    }

    cl_share *first = &shares->items[first_share], last = CL_LAST(*shares);
    if (shares->count - first_share > 1 && first->plot == last.plot) {
        first->stretch = (cl_stretch){ring, last.stretch.from, first->stretch.to + length};
        shares->count--;
    }
}
