/* The outline of each sharp bend crosses those of the others within a road's width, so their pairs are
 * counted. */
#include "plat/shakes.h"

#include "geometry/crowding.h"
#include "geometry/point_table.h"

/* Of 20°. */
static const double SHARP_COSINE = 0.94;

/* A road of fewer waypoints is outlined soon enough however it shakes. */
enum { FEWEST_WAYPOINTS = 1000 };

/* Each takes about 30 KB. */
static const double MOST_HAIRPINS = 60000;

static double cosine_at(const cl_waypoint *at) {
    return cl_dot(cl_unit(cl_sub(at->point, at[-1].point)), cl_unit(cl_sub(at[1].point, at->point)));
}

/* Returns its sharp bends, with a right angle as half a hairpin. */
static double count_hairpins(cl_arena *scratch, const cl_centreline *line) {
    cl_arena mark = *scratch;
    cl_budget budget = cl_budget_for(line->count, 6, 500000);
    cl_point_table squares = cl_point_table_for(scratch, line->count);
    uint32_t *bends = CL_NEW_ZEROED(scratch, uint32_t, line->count);
    double hairpins = 0;
    for (const cl_waypoint *at = line->waypoints + 1; at + 1 < line->waypoints + line->count; at++) {
        double cosine = cosine_at(at);
        if (cosine > SHARP_COSINE) continue;
        cl_point square = {floor(at->point.x / line->road->width), floor(at->point.z / line->road->width)};
        cl_spend(&budget, bends[cl_point_number(&squares, square)]++);
        hairpins += (1 - cosine) / 2;
    }
    cl_rewind(scratch, mark);
    return hairpins;
}

void cl_refuse_shaky_roads(cl_arena *scratch, cl_centrelines lines) {
    for (const cl_centreline *line = lines.items; line < lines.items + lines.count; line++)
        if (line->count >= FEWEST_WAYPOINTS && line->road->level >= 0 && !line->is_copy &&
            count_hairpins(scratch, line) > MOST_HAIRPINS)
            cl_fail(
                "a road zigzags too much: the limit is 60,000 hairpin bends, or twice as many right angles");
}
