#include "streets/trace.h"

#include "streets/slopes.h"

/* Angles, as their cosines and sines. */
static const cl_point SHARPEST_TURN = {0.866, 0.5}, HILLSIDE_TURN = {0.978, 0.208},
                      WIDEST_DETOUR = {0.5, 0.866};
/* The sine of the sharpest angle at which a street runs straight on into another. */
static const double SQUARE_ENOUGH = 0.78;
/* A street aims for this share of its grade limit, since the ground changes within a step. */
static const double GRADE_AIM = 0.7;

/* `heading`, turned back to within an angle of `axis`. */
static cl_point within(cl_point heading, cl_point axis, cl_point angle) {
    if (cl_dot(heading, axis) >= angle.x) return heading;
    return cl_unit(cl_rotate(axis, (cl_point){angle.x, copysign(angle.z, cl_cross(axis, heading))}));
}

cl_point cl_ease_grade(const cl_town *town, const cl_course *course, cl_pose at, cl_point wanted) {
    if (!course->minds_grade) return wanted;
    cl_point gradient = cl_gradient(town->terrain, at.point);
    double grade = cl_dot(gradient, wanted), limit = GRADE_AIM * town->grade_limit[cl_is_wide(course->kind)];
    if (fabs(grade) <= limit) return wanted;
    double slope = cl_length(gradient), climb = copysign(limit / slope, grade);
    cl_point uphill = cl_scale(gradient, 1 / slope);
    double aside = copysign(sqrt(1 - climb * climb), cl_cross(uphill, cl_add(at.heading, wanted)));
    return cl_rotate(uphill, (cl_point){climb, aside});
}

/* The way from `p` to the point of the line or circle that is `distance` further on. */
static cl_point toward_guide(const cl_course *course, cl_point p, cl_point heading, double distance) {
    cl_point offset = cl_sub(p, course->anchor);
    if (course->guide == CL_FOLLOW_LINE) {
        double ahead =
            cl_dot(offset, course->direction) + copysign(3 * distance, cl_dot(heading, course->direction));
        return cl_unit(cl_sub(cl_scale(course->direction, ahead), offset));
    }
    double half = cl_min(distance / (2 * course->radius), 0.7);
    cl_point half_turn = {sqrt(1 - half * half), copysign(half, cl_cross(offset, heading))};
    cl_point target = cl_rotate(cl_rotate(cl_scale(cl_unit(offset), course->radius), half_turn), half_turn);
    return cl_unit(cl_sub(target, offset));
}

static cl_point swayed(const cl_course *course, cl_point heading, cl_point p, double room) {
    if (course->sway == 0) return heading;
    double cycles = cl_dot(cl_sub(p, course->anchor), course->direction) / course->wavelength + course->phase;
    /* A cubic that stands in for the sine of a whole turn. */
    double t = cycles - floor(cycles), wave = 20.78 * t * (t - 0.5) * (t - 1);
    return cl_unit(cl_rotate(heading, (cl_point){1, course->sway * wave * cl_min(1, room)}));
}

static bool is_square(const cl_street_face *face, cl_contact hit, cl_point heading) {
    const cl_side *side = &face->sides[hit.side];
    return cl_cross(heading, cl_sub(side->to, side->from)) > SQUARE_ENOUGH * side->length;
}

/* A circle's last step is shorter or longer than the rest, so it is aimed again. */
static cl_contact land_on_circle(const cl_street_face *face, const cl_course *course, cl_pose at,
                                 cl_contact hit) {
    cl_contact again = cl_face_cast(face, at.point, toward_guide(course, at.point, at.heading, hit.distance));
    return fabs(again.distance - hit.distance) < 0.2 * hit.distance ? again : hit;
}

/* Goes on for as much of `distance` as there is room, then turns to meet the nearest street. */
static cl_contact turn_in(const cl_town *town, const cl_street_face *face, cl_pose at, double distance,
                          cl_points *path) {
    cl_contact near = {0};
    cl_point p = at.point;
    for (int quarters = 3; quarters >= 0; quarters--) {
        if (quarters && distance * quarters / 4 < town->clearance / 2) continue;
        p = cl_advance(at.point, at.heading, distance * quarters / 4);
        near = cl_face_nearest(face, p);
        if (near.distance < 1.1 * town->clearance) continue;
        if (quarters) CL_PUSH(town->scratch, *path, p);
        break;
    }
    if (near.distance < town->clearance / 2) return (cl_contact){.distance = INFINITY};
    const cl_side *side = &face->sides[near.side];
    cl_point inward = cl_scale(cl_sub(cl_lerp(side->from, side->to, near.t), p), 1 / near.distance);
    if (cl_dot(inward, at.heading) < -0.3) return (cl_contact){.distance = INFINITY};
    cl_contact hit = cl_face_cast(face, p, cl_unit(cl_advance(inward, at.heading, 0.45)));
    return hit.distance < 1.5 * near.distance ? hit : near;
}

/* Whether the step from `at` is the last, and if so where it ends. */
static bool arrives(const cl_town *town, const cl_street_face *face, const cl_course *course, cl_pose at,
                    double room, cl_points *path, cl_contact *end) {
    double step = course->step, reach = cl_max(1.5 * step, step + 1.3 * town->clearance);
    *end = cl_face_cast(face, at.point, at.heading);
    if (end->distance == INFINITY) return true;
    if (end->distance < reach && is_square(face, *end, at.heading)) {
        if (course->guide == CL_FOLLOW_CIRCLE) *end = land_on_circle(face, course, at, *end);
        return true;
    }
    if (end->distance > step && cl_face_nearest(face, cl_advance(at.point, at.heading, step)).distance > room)
        return false;
    *end = turn_in(town, face, at, cl_min(step, end->distance), path);
    return true;
}

bool cl_trace(const cl_town *town, const cl_street_face *face, const cl_course *course, cl_pose start,
              bool from_edge, cl_points *path, cl_contact *end) {
    cl_pose at = start;
    cl_point intended = start.heading;
    cl_face_reading survey = {0};
    double step = course->step, stale = 0; /* how far it has come since the survey */
    for (uint32_t steps = 0; steps * step < 0.6 * face->perimeter; steps++) {
        cl_pose middle = {cl_advance(at.point, at.heading, step / 2), at.heading};
        if (stale >= 0.4 * survey.distance) survey = cl_face_survey(face, middle.point), stale = 0;
        cl_point wanted = intended;
        if (course->guide != CL_FOLLOW_FIELD) {
            wanted = intended = toward_guide(course, at.point, intended, step);
        } else if (steps || !from_edge) {
            intended = cl_cross_arm(survey.cross, intended);
            wanted = swayed(course, intended, middle.point, survey.distance / town->pitch);
        }
        /* On a hillside only the grade may turn a street sharply, or it would zigzag at every bump. */
        if (course->minds_grade && course->guide != CL_FOLLOW_CIRCLE)
            wanted = within(wanted, at.heading, HILLSIDE_TURN);
        wanted = within(cl_ease_grade(town, course, middle, wanted), intended, WIDEST_DETOUR);
        at.heading = within(wanted, at.heading, SHARPEST_TURN);

        double room = from_edge ? cl_min(town->clearance, 0.7 * (steps + 1) * step) : town->clearance;
        if (survey.distance - stale < step + 1.3 * town->clearance &&
            arrives(town, face, course, at, room, path, end)) {
            if (end->distance == INFINITY) return false;
            CL_PUSH(town->scratch, *path, cl_contact_pose(face, *end).point);
            return true;
        }
        at.point = cl_advance(at.point, at.heading, step);
        CL_PUSH(town->scratch, *path, at.point);
        stale += step;
    }
    return false;
}
