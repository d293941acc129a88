#include "streets/seam.h"

/* Starts are tried to both sides of the tip, this many centimetres apart. */
enum { STARTS_TRIED = 12, START_SPACING = 700 };
/* How often a seam that is stuck looks for another way, and within how many pitches. */
enum { MOST_DETOURS = 6, DETOUR = 2 };

/* Across the face's longer extent, from the side of its outline that is nearest to behind its middle. */
static cl_seam begin(const cl_street_face *face, cl_point axis) {
    cl_box box = CL_EMPTY_BOX;
    for (uint32_t side = 0; side < face->side_count; side++)
        box = cl_box_with(box, cl_in_frame(face->sides[side].from, axis));
    cl_seam seam = {box.high.x - box.low.x > box.high.z - box.low.z ? cl_left(axis) : axis, face->centroid};
    double least = INFINITY;
    for (const cl_side *side = face->sides; side < face->sides + face->side_count; side++) {
        if (face->rings[side->ring].area < 0) continue;
        cl_point p = cl_lerp(side->from, side->to, cl_project(face->centroid, side->from, side->to));
        double cost = cl_dot(seam.heading, cl_sub(p, face->centroid)) +
                      2 * fabs(cl_cross(seam.heading, cl_sub(p, face->centroid)));
        if (cost < least) least = cost, seam.tip = p;
    }
    return seam;
}

static cl_point farthest_along(const cl_street_face *face, const cl_face_ring *ring, cl_point heading) {
    cl_point best = face->sides[ring->first_side].from;
    for (uint32_t side = ring->first_side; side < ring->first_side + ring->side_count; side++)
        if (cl_dot(cl_sub(face->sides[side].from, best), heading) > 0) best = face->sides[side].from;
    return best;
}

/* The point that is farthest along `heading` on the outline near `p`. */
static cl_point farthest_near(const cl_street_face *face, cl_point p, double reach, cl_point heading) {
    cl_point best = p;
    for (const cl_side *side = face->sides; side < face->sides + face->side_count; side++)
        if (face->rings[side->ring].area > 0 && cl_distance_squared(side->from, p) < reach * reach &&
            cl_dot(cl_sub(side->from, best), heading) > 0)
            best = side->from;
    return best;
}

static bool cut_from_tip(const cl_town *town, const cl_street_face *face, cl_course course, cl_seam seam,
                         cl_street_cut *cut) {
    course.guide = CL_FOLLOW_LINE;
    course.direction = seam.heading;
    for (int i = 0; i < STARTS_TRIED; i++) {
        double aside = (i % 2 ? i + 1 : -i) * START_SPACING / 2.0;
        cl_contact start = cl_face_nearest(face, cl_advance(seam.tip, cl_left(seam.heading), aside));
        cl_pose edge = cl_contact_pose(face, start);
        course.anchor = edge.point;
        if (cl_cross(edge.heading, seam.heading) > 0 &&
            cl_cut_from(town, face, &course, start, cl_left(edge.heading), cut) &&
            cl_cut_is_sound(town, face, cut))
            return true;
    }
    return false;
}

/* A street may squeeze between ponds where an avenue cannot. */
static bool squeeze_from_tip(const cl_town *town, const cl_street_face *face, cl_course course, cl_seam seam,
                             cl_street_cut *cut) {
    cl_town cramped = cl_cramped(town);
    course.kind = CL_STREET;
    return cut_from_tip(&cramped, face, course, seam, cut);
}

/* A seam that is stuck starts again from the outline somewhere near its tip. */
static cl_point tip_nearby(const cl_town *town, const cl_street_face *face, cl_seam seam) {
    /* Mostly back the way that it came, and as far to either side. */
    cl_point aside = {cl_chance(town, seam.tip, face->side_count) - 0.75,
                      2 * cl_chance(town, seam.tip, face->ring_count) - 1};
    cl_point p = cl_advance(seam.tip, cl_rotate(aside, seam.heading), DETOUR * town->pitch);
    return farthest_near(face, p, town->pitch, seam.heading);
}

bool cl_seam_cut(const cl_town *town, const cl_street_face *face, cl_course course, cl_point axis,
                 cl_seam *seam, cl_street_cut *cut) {
    cl_seam own = cl_same(seam->heading, (cl_point){0, 0}) ? begin(face, axis) : *seam;
    *seam = (cl_seam){0};
    for (int detours = 0;
         !cut_from_tip(town, face, course, own, cut) && !squeeze_from_tip(town, face, course, own, cut);
         detours++) {
        if (detours == MOST_DETOURS) return false;
        own.tip = tip_nearby(town, face, own);
    }
    /* A short cut back to the outline has only rounded a bulge of the seam itself. */
    uint32_t reached = face->sides[cut->ends[1].side].ring;
    if (face->rings[reached].area < 0) own.tip = farthest_along(face, &face->rings[reached], own.heading);
    else if (cut->length < 2 * town->pitch)
        own.tip = farthest_near(face, CL_LAST(cut->path), 2 * town->pitch, own.heading);
    else return true;
    *seam = own;
    return true;
}
