#include "streets/relax.h"

#include "streets/slopes.h"

/* Grades count from this share of the limit, up to the second: beyond it, steeper is no worse. */
static const double EASY_GRADE = 0.32, HOPELESS_GRADE = 2;
static const double BEND_WEIGHT = 0.35;
/* Points move aside by these shares of a step, in turn. */
static const double NUDGES[] = {0.27, 0.17, 0.11, 0.07};

static cl_quad following(cl_quad a) { return (cl_quad){a[1], a[2], a[3], a[3]}; }
static cl_quad inner_twice(cl_quad a) { return (cl_quad){a[1], a[1], a[2], a[2]}; }

/* All the strain that depends on one point of a path: the bends there and beside it, and the climbs to and
 * from it. The lanes are the four spans around the point; past an end of the path, the last one again. */
static double strain_at(const cl_town *town, const cl_points *path, uint32_t i, double limit) {
    const cl_point *p = path->items + i;
    cl_point in = cl_sub(p[0], p[-1]), out = cl_sub(p[1], p[0]);
    cl_point before = i > 1 ? cl_sub(p[-1], p[-2]) : in,
             after = i + 2 < path->count ? cl_sub(p[2], p[1]) : out;
    cl_quad x = {before.x, in.x, out.x, after.x}, z = {before.z, in.z, out.z, after.z};
    cl_quad lengths = cl_quad_sqrt(x * x + z * z), heading_x = x / lengths, heading_z = z / lengths;
    cl_quad bend_x = following(heading_x) - heading_x, bend_z = following(heading_z) - heading_z;

    const cl_quad shares = {-0.75f, -0.25f, 0.25f, 0.75f};
    cl_point_quad uphill =
        cl_gradients(town->terrain, *p, (cl_point_quad){shares * inner_twice(x), shares * inner_twice(z)});
    cl_quad grades = cl_quad_abs(uphill.x * inner_twice(heading_x) + uphill.z * inner_twice(heading_z));
    cl_quad excess = cl_quad_clamp(grades / (float)limit, EASY_GRADE, HOPELESS_GRADE) - (float)EASY_GRADE;
    return cl_quad_sum((float)BEND_WEIGHT * (bend_x * bend_x + bend_z * bend_z) + excess * excess / 2);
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

void cl_relax_cut(const cl_town *town, const cl_street_face *face, cl_street_cut *cut) {
    cl_street_cut relaxed = *cut;
    relaxed.path = (cl_points){0};
    for (uint32_t i = 0; i < cut->path.count; i++) CL_PUSH(town->scratch, relaxed.path, cut->path.items[i]);
    for (size_t round = 0; round < sizeof NUDGES / sizeof *NUDGES; round++) {
        for (uint32_t i = 1; i + 1 < relaxed.path.count; i++)
            nudge(town, &relaxed.path, i, NUDGES[round], town->grade_limit[cl_is_wide(cut->kind)]);
    }
    if (cl_cut_is_sound(town, face, &relaxed)) *cut = relaxed;
}
