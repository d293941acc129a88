#include "streets/choose.h"

/* The weights of the terms of a cut's cost. */
static const double UNEVEN = 0.7, MISFIT = 9, CROSS_STREET_MISFIT = 1.5, OBLIQUE = 2.5, BEND = 0.28,
                    STEEP = 10;
/* On a slope a misfit costs this instead, or avoiding steep places would leave blocks of any width. */
static const double SLOPE_MISFIT = 17;
static const double CROSSROADS = -0.13, THROUGH_ROUTE = -0.4, NEAR_MISS = 0.2, WHIM = 0.05;
/* A part with less area than the second, in square pitches, costs up to the first. */
static const double CRAMPED = 1.5, SMALLEST_BLOCK = 1.5;
/* A cut shorter than this many pitches can close later if it is steep, so that costs it less. */
static const double SHORT_CUT = 3.4;
static const double GOOD_ENOUGH = 0.06, PASSABLE = 0.3;
/* A junction further than this share of the chord from the ideal cut is not tried. */
static const double WORST_OPENING = 0.36;
enum { JUNCTIONS_TRIED = 2, SEEDS_TRIED = 3 };

/* How badly a width divides into strips of one. */
static double misfit(double width) {
    double error = width / cl_max(1, floor(width + 0.55)) - 1;
    return error * error;
}

/* The share of the face that lies on one side of a cut; a half, if the cut only joins two rings. */
static double share_of(const cl_street_face *face, const cl_street_cut *cut) {
    const cl_side *start = &face->sides[cut->ends[0].side], *end = &face->sides[cut->ends[1].side];
    if (start->ring != end->ring) return 0.5;
    const cl_point *points = cut->path.items;
    double twice =
        cl_turn(face->origin, start->from, points[0]) - cl_turn(face->origin, end->from, CL_LAST(cut->path));
    for (uint32_t i = 1; i < cut->path.count; i++) twice += cl_turn(face->origin, points[i - 1], points[i]);
    double area = fabs(twice / 2 + start->area_before - end->area_before),
           whole = face->rings[start->ring].area;
    if (whole > 0) return cl_clamp(area / whole, 0, 1);
    return cl_clamp(cl_min(area, fabs(area + whole)) / face->area, 0, 1);
}

/* The mean misfit of the land to both sides of a cut, at three places along it. Land more than `widest`
 * pitches wide counts as that wide. */
static double strips_misfit(const cl_town *town, const cl_street_face *face, const cl_street_cut *cut,
                            double widest) {
    const cl_point *points = cut->path.items;
    double own_extra = town->half_width[cl_is_wide(cut->kind)] - town->half_width[CL_STREET];
    double sum = 0, at = 0.18 * cut->length, passed = 0;
    for (uint32_t i = 1; i < cut->path.count; i++) {
        double length = cl_distance(points[i - 1], points[i]);
        while (at < passed + length) {
            cl_point p = cl_lerp(points[i - 1], points[i], (at - passed) / length);
            cl_chord chord = cl_chord_through(
                town, face, p, cl_left(cl_scale(cl_sub(points[i], points[i - 1]), 1 / length)));
            double behind = cl_distance(chord.from, p);
            sum += misfit(cl_min(widest, (behind - own_extra) / town->pitch)) +
                   misfit(cl_min(widest, (chord.length - behind - own_extra) / town->pitch));
            at += 0.32 * cut->length;
        }
        passed += length;
    }
    return sum / 6;
}

static double obliqueness(const cl_street_face *face, cl_contact end, cl_point heading) {
    const cl_side *side = &face->sides[end.side];
    cl_point along = cl_sub(side->to, side->from);
    double cosine = cl_dot(heading, along), sine = cl_cross(heading, along);
    /* At a corner, running straight on from one street is as good as being square to it. */
    return cl_min(cosine * cosine, sine * sine) / (cosine * cosine + sine * sine);
}

static double shape_cost(const cl_street_face *face, const cl_street_cut *cut) {
    const cl_point *points = cut->path.items;
    cl_point heading = cl_unit(cl_sub(points[1], points[0]));
    double cost = OBLIQUE * obliqueness(face, cut->ends[0], heading);
    for (uint32_t i = 2; i < cut->path.count; i++) {
        cl_point next = cl_unit(cl_sub(points[i], points[i - 1]));
        double sine = cl_cross(heading, next);
        cost += BEND * (fabs(sine) + 4 * sine * sine) * cl_min(1, 8.0 / cut->path.count);
        heading = next;
    }
    return cost + OBLIQUE * obliqueness(face, cut->ends[1], heading) + CROSSROADS * cut->crossroads +
           NEAR_MISS * cut->near_misses + (cut->kind == CL_AVENUE ? THROUGH_ROUTE * cut->avenues : 0);
}

/* The dearer terms are left out once a cut has lost. */
static void consider(cl_choice *choice, cl_street_cut *cut, cl_cut_family family) {
    const cl_town *town = choice->town;
    const cl_street_face *face = choice->face;
    double share = share_of(face, cut), uneven = 1 - 2 * share;
    double cost = family.handicap + shape_cost(face, cut) + UNEVEN * uneven * uneven * (1 + uneven * uneven) +
                  WHIM * cl_chance(town, cut->path.items[0], 0);
    double smaller = cl_min(share, 1 - share) * face->area / (town->pitch * town->pitch);
    cost += CRAMPED * cl_max(0, 1 - smaller / SMALLEST_BLOCK);
    if (!(cost < choice->cost)) return;
    if (family.spacing == town->pitch) {
        cost +=
            (choice->course.minds_grade ? SLOPE_MISFIT : MISFIT) * strips_misfit(town, face, cut, INFINITY);
    } else {
        double strips = family.chord.length / family.spacing;
        cost += CROSS_STREET_MISFIT * (misfit(share * strips) + misfit((1 - share) * strips)) / 2;
        /* A cross street that bends to the contours may end up slicing its block lengthwise. */
        if (choice->course.minds_grade) cost += SLOPE_MISFIT * strips_misfit(town, face, cut, 1);
    }
    if (cost < choice->cost && choice->course.minds_grade)
        cost += STEEP * cl_cut_steep_length(town, cut) / cl_max(cut->length, SHORT_CUT * town->pitch);
    if (cost < choice->cost && cl_cut_is_sound(town, face, cut)) choice->cut = *cut, choice->cost = cost;
}

typedef struct {
    uint32_t side;
    cl_point heading;
    double error;
} opening;

/* Keeps the openings with the least errors, in order. */
static void rank(opening *best, opening next) {
    for (int i = 0; i < JUNCTIONS_TRIED; i++)
        if (next.error < best[i].error) {
            opening displaced = best[i];
            best[i] = next;
            next = displaced;
        }
}

/* Carries on the streets that end on the face's edge, or turn a corner there, nearest to the ideal cut. */
static void try_junctions(cl_choice *choice, cl_cut_family family, double strips) {
    const cl_street_face *face = choice->face;
    const cl_network *network = face->network;
    cl_chord chord = family.chord;
    opening best[JUNCTIONS_TRIED];
    for (int i = 0; i < JUNCTIONS_TRIED; i++) best[i] = (opening){.error = WORST_OPENING};
    for (uint32_t side = 0; side < face->side_count; side++) {
        double share = cl_dot(cl_sub(face->sides[side].from, chord.from), chord.direction) / chord.length;
        double error = fabs(share - 0.5) / 2 + fabs(share * strips - floor(share * strips + 0.5)) / strips;
        if (share < 0.15 || share > 0.85) continue;
        if (choice->course.kind == CL_AVENUE && cl_avenue_arrives(face, side)) error += THROUGH_ROUTE;
        if (error > best[JUNCTIONS_TRIED - 1].error) continue;
        uint32_t edge = face->sides[side].edge, arm = edge;
        do {
            cl_point heading = cl_reversed(cl_edge_at(network, arm)->heading);
            if (fabs(cl_dot(heading, chord.direction)) < 0.6 &&
                cl_leaves_fairly(face, (cl_contact){side, 0, 0}, heading))
                rank(best, (opening){side, heading, error});
        } while ((arm = cl_edge_beside(network, arm)) != edge);
    }
    for (int i = 0; i < JUNCTIONS_TRIED && best[i].error < WORST_OPENING && choice->cost > GOOD_ENOUGH; i++) {
        cl_street_cut cut;
        if (cl_cut_from(choice->town, face, &choice->course, (cl_contact){best[i].side, 0, 0},
                        best[i].heading, &cut))
            consider(choice, &cut, family);
    }
}

static void try_seed(cl_choice *choice, const cl_course *course, cl_pose seed, cl_cut_family family) {
    cl_street_cut cut;
    if (cl_cut_through(choice->town, choice->face, course, seed, &cut)) consider(choice, &cut, family);
}

bool cl_try_family(cl_choice *choice, cl_cut_family family) {
    cl_chord chord = family.chord;
    if (!(chord.length > 0)) return false;
    double strips = cl_max(2, floor(chord.length / family.spacing + 0.55));
    try_junctions(choice, family, strips);

    /* Seeds go out from the middle: on the lines between strips, or off them when those run out. */
    double side = cl_chance(choice->town, chord.from, 1) < 0.5 ? -1 : 1;
    double step = cl_max(1, floor(strips / 9)) / strips, first = floor(strips / 2) / strips - 0.5;
    if (strips < 4) step = strips == 2 ? 0.1 : 1 / 3.0;
    for (int i = 0; i < SEEDS_TRIED && choice->cost > GOOD_ENOUGH * (1 + i); i++) {
        int steps = i % 2 ? (i + 1) / 2 : -i / 2;
        double offset = first + steps * step;
        if (fabs(offset) > 0.35) offset /= 5;
        cl_point seed = cl_advance(chord.from, chord.direction, (0.5 + side * offset) * chord.length);
        try_seed(choice, &choice->course, (cl_pose){seed, cl_left(chord.direction)}, family);
    }
    /* A cross street that bends badly may do better straight up the hill. */
    if (choice->course.minds_grade && family.spacing != choice->town->pitch && choice->cost > PASSABLE) {
        cl_course direct = choice->course;
        direct.minds_grade = false;
        cl_pose seed = {cl_advance(chord.from, chord.direction, chord.length / 2), cl_left(chord.direction)};
        try_seed(choice, &direct, seed, family);
    }
    return choice->cost < PASSABLE;
}

void cl_try_through(cl_choice *choice, cl_pose seed, int directions) {
    static const cl_point TURNS[] = {{1, 0}, {0, 1}, {0.6, 0.8}, {-0.8, 0.6}};
    for (int i = 0; i < directions; i++)
        try_seed(choice, &choice->course, (cl_pose){seed.point, cl_rotate(seed.heading, TURNS[i])},
                 (cl_cut_family){.spacing = choice->town->pitch});
}

void cl_try_from_ring(cl_choice *choice, uint32_t ring) {
    const cl_street_face *face = choice->face;
    cl_contact at = {.side = face->rings[ring].first_side};
    while (cl_face_step(face, face->rings[ring].perimeter / 16, &at) && face->sides[at.side].ring == ring) {
        cl_street_cut cut;
        if (cl_cut_from(choice->town, face, &choice->course, at, cl_left(cl_contact_pose(face, at).heading),
                        &cut))
            consider(choice, &cut, (cl_cut_family){.spacing = choice->town->pitch});
    }
}
