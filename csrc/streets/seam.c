#include "streets/seam.h"

enum { STARTS_TRIED = 12 };

/* Across the face's longer extent, from the side of its outline that is nearest to behind its middle. */
static cl_seam begin(const cl_face *face, cl_point axis) {
    cl_box box = CL_EMPTY_BOX;
    for (uint32_t side = 0; side < face->side_count; side++)
        box = cl_box_with(box, cl_rotate(face->sides[side].from, (cl_point){axis.x, -axis.z}));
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

static cl_point farthest_along(const cl_face *face, const cl_face_ring *ring, cl_point heading) {
    cl_point best = face->sides[ring->first_side].from;
    for (uint32_t side = ring->first_side; side < ring->first_side + ring->side_count; side++)
        if (cl_dot(cl_sub(face->sides[side].from, best), heading) > 0) best = face->sides[side].from;
    return best;
}

bool cl_seam_cut(const cl_town *town, const cl_face *face, cl_course course, cl_point axis, cl_seam *seam,
                 cl_cut *cut) {
    if (cl_same(seam->heading, (cl_point){0, 0})) *seam = begin(face, axis);
    cl_point heading = seam->heading, tip = seam->tip;
    *seam = (cl_seam){0};
    course.guide = CL_FOLLOW_LINE;
    course.direction = heading;
    for (int i = 0; i < STARTS_TRIED; i++) {
        double aside = (i % 2 ? i + 1 : -i) * town->clearance / 8;
        cl_contact start = cl_face_nearest(face, cl_advance(tip, cl_left(heading), aside));
        cl_pose edge = cl_contact_pose(face, start);
        course.anchor = edge.point;
        if (cl_cross(edge.heading, heading) <= 0) continue;
        if (!cl_cut_from(town, face, &course, start, cl_left(edge.heading), cut) ||
            !cl_cut_is_sound(town, face, cut))
            continue;
        uint32_t reached = face->sides[cut->ends[1].side].ring;
        if (reached != face->sides[start.side].ring && face->rings[reached].area < 0)
            *seam = (cl_seam){heading, farthest_along(face, &face->rings[reached], heading)};
        return true;
    }
    return false;
}
