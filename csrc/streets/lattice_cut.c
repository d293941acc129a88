#include "streets/lattice.h"

#include "streets/shape.h"

/* A line must leave this much room, in pitches, on both sides of it. */
static const double LEAST_ROOM = 0.56;
/* The share of each that may be too steep: an avenue, a street that keeps to its line, and one that bends. */
static const double STEEPEST_AVENUE = 0.08, STEEPEST_STREET = 0.25, STEEPEST_BENT = 0.15;
enum { LINES_TRIED = 4 };
/* What the room beside a line is multiplied by, to rank it: a main spoke, and any other avenue. */
static const double SPOKE_FAVOUR = 1e6, AVENUE_FAVOUR = 1e3;

/* Where a face lies among one family of lines, on the chord through its core that crosses them. */
typedef struct {
    double low, high;
    double scale; /* centimetres for each unit of the above */
    double inner_radius;
} window;

typedef struct {
    const cl_lattice_line *line;
    int family;
    double score;
} offer;

static void rank(offer *best, offer next) {
    for (int i = 0; i < LINES_TRIED; i++)
        if (!best[i].line || next.score > best[i].score) {
            offer displaced = best[i];
            best[i] = next;
            next = displaced;
            if (!next.line) return;
        }
}

static uint32_t first_beyond(const cl_lattice_lines *lines, double at) {
    uint32_t low = 0, high = lines->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (lines->items[middle].at > at) high = middle;
        else low = middle + 1;
    }
    return low;
}

/* Avenues come first, and then the lines that leave the most room on their narrower side. */
static void offer_lines(const cl_town *town, const cl_lattice *lattice, int family, window view,
                        offer *best) {
    const cl_lattice_lines *lines = &lattice->lines[family];
    double margin = LEAST_ROOM * town->pitch / view.scale;
    for (uint32_t i = first_beyond(lines, view.low + margin); i < lines->count; i++) {
        const cl_lattice_line *line = &lines->items[i];
        if (line->at > view.high - margin) break;
        if (line->start > view.inner_radius) continue;
        double room = cl_min(line->at - view.low, view.high - line->at) * view.scale;
        bool is_spoke = town->pattern == CL_RADIAL && family;
        double favour = line->kind != CL_AVENUE ? 1 : is_spoke ? SPOKE_FAVOUR : AVENUE_FAVOUR;
        rank(best, (offer){line, family, room * favour});
    }
}

static void offer_grid(const cl_town *town, const cl_lattice *lattice, const cl_street_face *face,
                       cl_point core, offer *best) {
    for (int family = 0; family < 2; family++) {
        cl_chord chord = cl_chord_through(town, face, core, family ? lattice->axis : cl_left(lattice->axis));
        double low = cl_dot(cl_sub(chord.from, lattice->origin), chord.direction);
        offer_lines(town, lattice, family, (window){low, low + chord.length, 1, 0}, best);
    }
}

static void offer_radial(const cl_town *town, const cl_lattice *lattice, const cl_street_face *face,
                         cl_point core, offer *best) {
    double radius = cl_distance(core, lattice->origin);
    cl_point out = radius > 0 ? cl_unit(cl_sub(core, lattice->origin)) : lattice->axis;
    cl_chord chord = cl_chord_through(town, face, core, out);
    double inner = cl_max(0, radius - cl_distance(chord.from, core));
    offer_lines(town, lattice, 0,
                (window){inner, radius - cl_distance(chord.from, core) + chord.length, 1, 0}, best);

    chord = cl_chord_through(town, face, core, cl_left(out));
    double angle = atan2(cl_cross(lattice->axis, out), cl_dot(lattice->axis, out));
    double behind = cl_distance(chord.from, core);
    window view = {angle - atan2(behind, radius), angle + atan2(chord.length - behind, radius), radius,
                   inner};
    if (radius == 0) return;
    offer_lines(town, lattice, 1, view, best);
    view.low += 2 * CL_PI, view.high += 2 * CL_PI;
    offer_lines(town, lattice, 1, view, best);
}

/* Sets a course along a line, and returns its pose nearest to `core`. */
static cl_pose follow(const cl_town *town, const cl_lattice *lattice, offer chosen, cl_point core,
                      cl_course *course) {
    cl_point offset = cl_sub(core, lattice->origin), axis = lattice->axis;
    double at = chosen.line->at;
    course->kind = chosen.line->kind;
    course->anchor = lattice->origin;
    course->guide = CL_FOLLOW_LINE;
    if (town->pattern == CL_GRID) {
        cl_point across = chosen.family ? axis : cl_left(axis);
        course->direction = cl_left(across);
        course->anchor = cl_advance(core, across, at - cl_dot(offset, across));
        return (cl_pose){course->anchor, course->direction};
    }
    if (chosen.family) {
        course->direction = cl_rotate(axis, (cl_point){cos(at), sin(at)});
        return (cl_pose){cl_advance(lattice->origin, course->direction, cl_length(offset)),
                         course->direction};
    }
    cl_point out = cl_length(offset) > 0 ? cl_unit(offset) : axis;
    course->guide = CL_FOLLOW_CIRCLE;
    course->radius = at;
    course->step = cl_min(course->step, at / 3);
    return (cl_pose){cl_advance(lattice->origin, out, at), cl_left(out)};
}

static bool try_line(const cl_town *town, const cl_street_face *face, const cl_course *course, cl_pose seed,
                     double steepest_share, cl_street_cut *cut) {
    return cl_cut_through(town, face, course, seed, cut) &&
           (!town->terrain || cl_cut_steep_length(town, cut) <= steepest_share * cut->length) &&
           cl_cut_is_sound(town, face, cut);
}

bool cl_lattice_cut(const cl_town *town, const cl_lattice *lattice, const cl_street_face *face, cl_point core,
                    cl_course course, cl_street_cut *cut) {
    offer best[LINES_TRIED] = {0};
    if (town->pattern == CL_GRID) offer_grid(town, lattice, face, core, best);
    else offer_radial(town, lattice, face, core, best);
    for (int i = 0; i < LINES_TRIED && best[i].line; i++) {
        cl_course bending = course;
        cl_pose seed = follow(town, lattice, best[i], core, &bending);
        cl_course true_to_line = bending;
        true_to_line.minds_grade = false;
        if (bending.guide == CL_FOLLOW_LINE) true_to_line.step = cl_max(course.step, town->pitch);
        if (bending.kind == CL_AVENUE) {
            if (try_line(town, face, &true_to_line, seed, STEEPEST_AVENUE, cut)) return true;
            if (!town->terrain) continue;
            if (try_line(town, face, &bending, seed, STEEPEST_AVENUE, cut)) return true;
            true_to_line.kind = bending.kind = CL_STREET;
        }
        /* A cross street of one block may be steep, since it can close later at no loss of land. */
        bool is_link = best[i].family && face->area < 0.7 * town->pitch * face->perimeter;
        if (try_line(town, face, &true_to_line, seed, is_link ? INFINITY : STEEPEST_STREET, cut)) return true;
        if (course.minds_grade && try_line(town, face, &bending, seed, STEEPEST_BENT, cut)) return true;
    }
    return false;
}
