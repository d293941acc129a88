#include "streets/relax.h"

/* Grades count from this share of the limit, up to the second: beyond it, steeper is no worse. */
static const double EASY_GRADE = 0.5, HOPELESS_GRADE = 1.4;
static const double BEND_WEIGHT = 0.4;
/* Points move aside by these shares of a step, in turn. */
static const double NUDGES[] = {0.12, 0.08, 0.05, 0.03};

static double climb_strain(const cl_town *town, cl_point from, cl_point to, cl_point heading, double limit) {
    double strain = 0;
    for (int i = 0; i < 2; i++) {
        cl_point gradient = cl_terrain_gradient(town->terrain, cl_lerp(from, to, 0.25 + 0.5 * i));
        double excess =
            cl_clamp(fabs(cl_dot(gradient, heading)) / limit, EASY_GRADE, HOPELESS_GRADE) - EASY_GRADE;
        strain += excess * excess / 2;
    }
    return strain;
}

/* All the strain that depends on one point of a path. */
static double strain_at(const cl_town *town, const cl_points *path, uint32_t i, double limit) {
    const cl_point *p = path->items + i;
    cl_point in = cl_unit(cl_sub(p[0], p[-1])), out = cl_unit(cl_sub(p[1], p[0]));
    double bends = cl_distance_squared(in, out);
    if (i > 1) bends += cl_distance_squared(cl_unit(cl_sub(p[-1], p[-2])), in);
    if (i + 2 < path->count) bends += cl_distance_squared(cl_unit(cl_sub(p[2], p[1])), out);
    return BEND_WEIGHT * bends + climb_strain(town, p[-1], p[0], in, limit) +
           climb_strain(town, p[0], p[1], out, limit);
}

static void nudge(const cl_town *town, cl_points *path, uint32_t i, double share, double limit) {
    cl_point start = path->items[i], aside = cl_left(cl_sub(path->items[i + 1], path->items[i - 1]));
    double strain = strain_at(town, path, i, limit);
    for (int side = -1; side <= 1; side += 2) {
        path->items[i] = cl_advance(start, aside, side * share / 2);
        if (strain_at(town, path, i, limit) < strain) return;
    }
    path->items[i] = start;
}

void cl_relax_cut(const cl_town *town, const cl_face *face, cl_cut *cut) {
    cl_cut relaxed = *cut;
    relaxed.path = (cl_points){0};
    for (uint32_t i = 0; i < cut->path.count; i++) CL_PUSH(town->scratch, relaxed.path, cut->path.items[i]);
    for (size_t round = 0; round < sizeof NUDGES / sizeof *NUDGES; round++) {
        for (uint32_t i = 1; i + 1 < relaxed.path.count; i++)
            nudge(town, &relaxed.path, i, NUDGES[round], town->grade_limit[cl_is_wide(cut->kind)]);
    }
    if (cl_cut_is_sound(town, face, &relaxed)) *cut = relaxed;
}
