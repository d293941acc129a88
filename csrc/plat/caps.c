/* A point of a cap that is nearer to another road, at least as wide, is in that road's corridor. So where
 * equal roads end together, only the directions a right angle or more from all of them need a cap. */
#include "plat/caps.h"

/* Ends this close count as one point. */
static const double SAME_END = 0.01;

/* A road's end, heading into the road. */
static cl_pose end_pose(const cl_centreline *line, bool at_end) {
    const cl_waypoint *end = line->waypoints + (at_end ? line->count - 1 : 0);
    return (cl_pose){end->point, cl_unit(cl_sub(end[at_end ? -1 : 1].point, end->point))};
}

static bool has_corridor_with_ends(const cl_centreline *line) {
    return line->road->level >= 0 && !line->is_copy && line->count > 1;
}

static bool passes_over(const cl_centreline *line, double station, cl_point point, double half_width) {
    return station >= half_width && station <= line->length - half_width &&
           cl_distance(cl_centreline_pose(line, station).point, point) <= CL_TOUCH_DISTANCE;
}

static cl_cap plan_cap(cl_centrelines lines, cl_visit own, bool at_end, const cl_visit *visits,
                       uint32_t count) {
    const cl_cap covered = {.covered = true};
    cl_pose end = end_pose(&lines.items[own.road], at_end);
    double half_width = lines.items[own.road].road->width / 2;
    cl_point last_arm = end.heading; /* the one furthest clockwise */
    for (uint32_t i = 0; i < count; i++) {
        const cl_centreline *other = &lines.items[visits[i].road];
        double margin = other->road->width / 2 - half_width;
        if (margin < 0 || !has_corridor_with_ends(other)) continue;
        bool other_ends = cl_at_road_end(lines, visits[i]);
        if (!other_ends && !cl_at_road_start(visits[i])) {
            if (passes_over(other, visits[i].station, end.point, half_width)) return covered;
            continue;
        }
        cl_pose arm = end_pose(other, other_ends);
        double gap = cl_distance(arm.point, end.point);
        if (margin > gap) return covered;
        if (margin > 0 || gap > SAME_END) continue;
        double side = cl_cross(end.heading, arm.heading);
        if (side > 0 || (side == 0 && cl_dot(end.heading, arm.heading) < 0)) return covered;
        if (cl_cross(last_arm, arm.heading) < 0) last_arm = arm.heading;
    }
    return (cl_cap){false,
                    cl_same(last_arm, end.heading) ? (cl_point){0, 0} : cl_scale(cl_left(last_arm), -1)};
}

cl_cap *cl_plan_caps(cl_arena *arena, cl_centrelines lines, const cl_junctions *junctions) {
    cl_cap *caps = CL_NEW_ZEROED(arena, cl_cap, 2 * lines.count);
    for (uint32_t j = 0; j < junctions->junctions.count; j++) {
        const cl_visit *visits = junctions->visits.items + junctions->junctions.items[j].first_visit;
        uint32_t count = junctions->junctions.items[j].visit_count;
        for (uint32_t i = 0; i < count; i++) {
            bool at_end = cl_at_road_end(lines, visits[i]);
            if (at_end != cl_at_road_start(visits[i]) && has_corridor_with_ends(&lines.items[visits[i].road]))
                caps[2 * visits[i].road + at_end] = plan_cap(lines, visits[i], at_end, visits, count);
        }
    }
    return caps;
}
