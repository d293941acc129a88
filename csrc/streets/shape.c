#include "streets/shape.h"

#include "streets/slopes.h"

/* Lots stretch to meet across a block this many lot depths from its kerbs to its middle. */
static const double LONGEST_LOT = 1.19;
enum { CORE_SAMPLES = 16 };

static double reach_of(const cl_town *town, const cl_street_face *face, cl_point p, cl_point direction) {
    cl_contact hit = cl_face_cast(face, p, direction);
    if (hit.distance == INFINITY) return 0;
    return hit.distance - cl_contact_half_width(town, face, hit) + town->half_width[CL_STREET];
}

cl_chord cl_chord_through(const cl_town *town, const cl_street_face *face, cl_point p, cl_point direction) {
    double behind = reach_of(town, face, p, cl_reversed(direction));
    return (cl_chord){cl_advance(p, direction, -behind), direction,
                      behind + reach_of(town, face, p, direction)};
}

/* The line straight into the face from a place on its edge. */
static cl_chord chord_from(const cl_street_face *face, cl_contact contact) {
    const cl_side *side = &face->sides[contact.side];
    cl_point from = cl_lerp(side->from, side->to, contact.t);
    cl_point inward = cl_left(cl_scale(cl_sub(side->to, side->from), 1 / side->length));
    double length = cl_face_cast(face, from, inward).distance;
    return (cl_chord){from, inward, length < INFINITY ? length : 0};
}

static cl_point middle_of(cl_chord chord) {
    return cl_advance(chord.from, chord.direction, chord.length / 2);
}

bool cl_find_core(const cl_town *town, const cl_street_face *face, cl_point *core) {
    *core = face->centroid;
    double depth = cl_face_contains(face, *core) ? cl_face_nearest(face, *core).distance : 0;
    if (depth > 0.75 * face->area / face->perimeter) return depth > town->clearance / 2;
    double best = -INFINITY;
    for (cl_contact at = {0}; cl_face_step(face, face->perimeter / CORE_SAMPLES, &at);) {
        cl_point middle = middle_of(chord_from(face, at));
        double room = cl_face_nearest(face, middle).distance;
        double score = room - 0.2 * cl_distance(middle, face->centroid);
        if (room > town->clearance / 2 && score > best && cl_face_contains(face, middle))
            best = score, *core = middle;
    }
    return best > -INFINITY;
}

cl_backland cl_find_backland(const cl_town *town, const cl_street_face *face) {
    cl_backland backland = {0};
    double spacing = cl_max(0.6 * town->pitch, face->perimeter / 200), deepest = 0;
    double reach = LONGEST_LOT * town->lot_depth;
    for (cl_contact at = {0}; cl_face_step(face, spacing, &at);) {
        cl_chord chord = chord_from(face, at);
        if (chord.length / 2 < reach + town->half_width[CL_STREET]) continue;
        cl_contact near = cl_face_nearest(face, middle_of(chord));
        double depth = near.distance - cl_contact_half_width(town, face, near);
        if (depth < reach) continue;
        backland.area += (depth - town->lot_depth) * spacing / 2;
        if (depth > deepest) deepest = depth, backland.deepest = middle_of(chord);
    }
    return backland;
}

cl_lie cl_lie_of(const cl_town *town, const cl_street_face *face, cl_point core) {
    if (!town->terrain) return (cl_lie){0, {1, 0}};
    /* Squaring a gradient as a complex number makes uphill and downhill agree. */
    cl_point squared = {0, 0};
    double sum = 0, count = 0;
    for (cl_contact at = {0}; cl_face_step(face, face->perimeter / 8, &at); count++) {
        cl_point gradient = cl_gradient(town->terrain, cl_lerp(core, face->sides[at.side].from, 0.6));
        squared = cl_add(squared, cl_rotate(gradient, gradient));
        sum += cl_dot(gradient, gradient);
    }
    cl_point uphill = {squared.x + cl_length(squared), squared.z};
    return (cl_lie){sqrt(sum / count), uphill.x > 1e-12 ? cl_left(cl_unit(uphill)) : (cl_point){1, 0}};
}
