/* An outline is the sum of a rectangle for each chord and a sector for each bend and end. It may cross
 * itself, but winds at least once round each point of the corridor, and round no other. */
#include "plat/corridors.h"

#include "geometry/noding.h"

static const double WIDEST_STEP = CL_PI / 12 + 1e-9;

typedef struct {
    cl_arena *arena;
    cl_corridors out;
    uint32_t road;
    double half_width;
    double step, step_cosine; /* the widest turn of one chord of a join */
    cl_point pen;             /* before rounding */
    cl_edge_origin origin;    /* of the edges being drawn */
} drawing;

static void line_to(drawing *self, cl_point to) {
    double squared = cl_distance_squared(self->pen, to);
    uint32_t parts =
        squared > CL_LONGEST_EDGE * CL_LONGEST_EDGE ? (uint32_t)ceil(sqrt(squared) / CL_LONGEST_EDGE) : 1;
    cl_point from = cl_on_lattice(self->pen);
    for (uint32_t i = 1; i <= parts; i++) {
        cl_point next = cl_on_lattice(i < parts ? cl_lerp(self->pen, to, (double)i / parts) : to);
        if (cl_same(from, next)) continue;
        cl_path_push(self->arena, &self->out.rings.path, from, self->road);
        CL_PUSH(self->arena, self->out.origins, self->origin);
        from = next;
    }
    self->pen = to;
}

static cl_point rim(const drawing *self, const cl_waypoint *centre, cl_point direction) {
    return cl_advance(centre->point, direction, self->half_width);
}

/* Turns clockwise, by half a circle at most. The side changes on passing the direction `tip`, if given. */
static void arc_to(drawing *self, const cl_waypoint *centre, cl_point from, cl_point to,
                   const cl_point *tip) {
    double angle = fabs(atan2(cl_cross(from, to), cl_dot(from, to)));
    uint32_t chords = (uint32_t)ceil(angle / self->step);
    cl_point turn = {1, 0};
    if (chords > 1) turn = (cl_point){cos(angle / chords), -sin(angle / chords)};
    bool arrived_right = self->origin.right;
    for (uint32_t i = 1; i == 1 || i <= chords; i++) {
        cl_point next = i < chords ? cl_rotate(from, turn) : to;
        self->origin =
            (cl_edge_origin){centre, true, arrived_right != (tip && cl_cross(*tip, cl_add(from, next)) < 0)};
        line_to(self, rim(self, centre, next));
        from = next;
    }
}

/* Draws the kerb up to a bend, and round it. */
static void draw_bend(drawing *self, const cl_waypoint *at, cl_point in, cl_point out, double shorter) {
    double cosine = cl_dot(in, out), sine = cl_cross(in, out);
    bool mitred =
        sine > 0 ? cosine > 0 && self->half_width * sine <= shorter / 2 : cosine >= self->step_cosine;
    if (mitred) {
        line_to(self, rim(self, at, cl_scale(cl_left(cl_add(in, out)), 1 / (1 + cosine))));
        return;
    }
    line_to(self, rim(self, at, cl_left(in)));
    if (sine <= 0) {
        arc_to(self, at, cl_left(in), cl_left(out), NULL);
        return;
    }
    self->origin = (cl_edge_origin){at, true, self->origin.right};
    line_to(self, at->point);
    line_to(self, rim(self, at, cl_left(out)));
}

static void draw_cap(drawing *self, const cl_waypoint *at, cl_point heading, cl_cap cap) {
    cl_point left = cl_left(heading), right = cl_scale(left, -1);
    line_to(self, rim(self, at, left));
    self->origin = (cl_edge_origin){at, true, self->origin.right};
    bool whole = !cap.covered && cl_same(cap.from, (cl_point){0, 0});
    /* A point into the next road, so that rounding opens no crack between two square ends. */
    if (cap.covered || (!whole && cl_cross(heading, cap.from) < 0))
        line_to(self, rim(self, at, cl_scale(heading, 0.5)));
    line_to(self, rim(self, at, cap.covered ? right : whole ? left : cap.from));
    if (!cap.covered) arc_to(self, at, whole ? left : cap.from, right, &heading);
}

/* Draws the left kerb forwards or the right kerb backwards, and the cap that it leads to. */
static void draw_side(drawing *self, const cl_waypoint *first, uint32_t count, bool right, cl_cap cap) {
    int step = right ? -1 : 1;
    const cl_waypoint *at = first + (right ? count - 1 : 0);
    cl_point heading = {0, 0};
    double length = 0;
    for (uint32_t i = 0; i + 1 < count; i++, at += step) {
        cl_point chord = cl_sub(at[step].point, at->point);
        double next_length = cl_length(chord);
        cl_point next_heading = cl_unit(chord);
        if (i) draw_bend(self, at, heading, next_heading, cl_min(length, next_length));
        else self->pen = rim(self, at, cl_left(next_heading));
        self->origin = (cl_edge_origin){right ? at - 1 : at, false, right};
        heading = next_heading;
        length = next_length;
    }
    draw_cap(self, at, heading, cap);
}

static void draw_disc(drawing *self, const cl_waypoint *centre) {
    const cl_point north = {0, 1}, south = {0, -1};
    self->pen = rim(self, centre, north);
    self->origin.right = false;
    arc_to(self, centre, north, south, NULL);
    arc_to(self, centre, south, north, NULL);
}

/* Draws from the chord before the first that comes into the window to the chord after the last. */
static void draw_road(drawing *self, const cl_centreline *line, const cl_cap *caps, cl_box window) {
    const cl_waypoint *start = line->waypoints, *end = start + line->count - 1, *first = start, *last = end;
    window = cl_box_grown(window, self->half_width);
    while (first + 2 < last &&
           !cl_boxes_meet(cl_box_with(cl_box_of(first->point, first[1].point), first[2].point), window))
        first++;
    while (first + 2 < last &&
           !cl_boxes_meet(cl_box_with(cl_box_of(last->point, last[-1].point), last[-2].point), window))
        last--;
    const cl_cap cut_short = {.covered = true};
    draw_side(self, first, (uint32_t)(last - first) + 1, false, last == end ? caps[1] : cut_short);
    draw_side(self, first, (uint32_t)(last - first) + 1, true, first == start ? caps[0] : cut_short);
}

cl_corridors cl_outline_corridors(cl_arena *arena, cl_centrelines lines, const cl_cap *caps, cl_box window) {
    drawing self = {.arena = arena};
    uint32_t likely = 0;
    for (uint32_t i = 0; i < lines.count; i++)
        likely += 3 * lines.items[i].count + 2 * (uint32_t)(lines.items[i].length / CL_LONGEST_EDGE) + 12;
    cl_path_grow(arena, &self.out.rings.path, likely);
    CL_RESERVE(arena, self.out.origins, likely);

    for (; self.road < lines.count; self.road++) {
        const cl_centreline *line = &lines.items[self.road];
        if (line->road->level < 0 || line->is_copy) continue;
        if (self.half_width != line->road->width / 2) {
            self.half_width = line->road->width / 2;
            /* A mitre stands out further than a chord cuts in, so the mitre sets the step. */
            self.step =
                cl_min(2 * acos(self.half_width / (self.half_width + CL_JOIN_TOLERANCE)), WIDEST_STEP);
            self.step_cosine = cos(self.step);
        }
        if (line->count == 1) draw_disc(&self, line->waypoints);
        else draw_road(&self, line, caps + 2 * self.road, window);
        cl_rings_close(arena, &self.out.rings);
        self.out.origins.count = self.out.rings.path.count;
    }
    return self.out;
}
