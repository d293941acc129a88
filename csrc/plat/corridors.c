/* An outline is the sum of a slab for each side of a chord and a sector for each bend and end. It may cross
 * itself, but winds at least once round each point of the corridor, and round no other. */
#include "plat/corridors.h"

#include "geometry/noding.h"

static const double WIDEST_STEP = CL_PI / 12 + 1e-9;

static const double SHARPEST_MITRE_COSINE = -0.9;

/* One side of a chord. Its ground ends at the bisector of a mitred bend, and square at any other. On the
 * inside of a curve tighter than the road is wide, the two ends meet short of the kerb. */
typedef struct {
    const cl_waypoint *start;
    cl_point heading;
    double length;
    double lean; /* the tangent of half the turn at its start, if that is mitred; positive on the inside */
    bool mitred;
} leg;

typedef struct {
    cl_arena *arena;
    CL_ARRAY(leg) legs;
    cl_corridors out;
    uint32_t road;
    double half_width;
    double step, step_cosine; /* the widest turn of one chord of a join */
    cl_point pen;             /* before rounding */
    cl_edge_origin origin;    /* of the edges being drawn */
} drawing;

static void line_to(drawing *self, cl_point to) {
    if (cl_same(self->pen, to)) return;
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

static double mitre_depth(const drawing *self, const leg *on) {
    double narrowing = on[0].lean + on[1].lean;
    return narrowing * self->half_width > on->length ? on->length / narrowing : self->half_width;
}

/* Ground past the bisector is nearer to the next chord only as far along as that chord is long. */
static bool can_mitre(const drawing *self, const leg *after) {
    const leg *before = after - 1;
    return after->lean * mitre_depth(self, before) <= after->length &&
           after->lean * mitre_depth(self, after) <= before->length;
}

/* Lays out the legs of one side in the order of drawing, and one more to stand for the end. */
static void plan_side(drawing *self, const cl_centreline *line, bool right) {
    self->legs.count = 0;
    CL_RESERVE(self->arena, self->legs, line->count);
    leg *legs = self->legs.items;
    int step = right ? -1 : 1;
    const cl_waypoint *at = line->waypoints + (right ? line->count - 1 : 0);
    for (uint32_t i = 0; i + 1 < line->count; i++, at += step) {
        cl_point chord = cl_sub(at[step].point, at->point);
        legs[i] = (leg){at, cl_unit(chord), cl_length(chord), 0, false};
        if (!i) continue;
        double cosine = cl_dot(legs[i - 1].heading, legs[i].heading),
               sine = cl_cross(legs[i - 1].heading, legs[i].heading);
        legs[i].mitred = cosine >= (sine > 0 ? SHARPEST_MITRE_COSINE : self->step_cosine);
        if (legs[i].mitred) legs[i].lean = sine / (1 + cosine);
    }
    legs[line->count - 1] = (leg){.start = at};
    /* Giving up one mitre deepens the legs beside it, so the one before is looked at again. */
    for (uint32_t i = 1; i + 1 < line->count; i++) {
        if (legs[i].lean <= 0 || can_mitre(self, &legs[i])) continue;
        legs[i].lean = 0;
        legs[i].mitred = false;
        i -= i > 1 ? 2 : 1;
    }
}

static cl_point on_mitre(const leg *after, double depth) {
    return cl_advance(after->start->point, cl_advance(cl_left(after->heading), after->heading, after->lean),
                      depth);
}

/* Draws the kerb up to a bend, and round it. */
static void draw_bend(drawing *self, const leg *after) {
    const cl_waypoint *at = after->start;
    cl_point in = cl_left(after[-1].heading), out = cl_left(after->heading);
    double depth = mitre_depth(self, after - 1), next_depth = mitre_depth(self, after);
    line_to(self, after->mitred ? on_mitre(after, depth) : cl_advance(at->point, in, depth));
    if (after->mitred && depth == next_depth) return;
    self->origin = (cl_edge_origin){at, true, self->origin.right};
    if (!after->mitred && cl_cross(in, out) > 0) line_to(self, at->point);
    else if (!after->mitred) {
        line_to(self, rim(self, at, in));
        arc_to(self, at, in, out, NULL);
    }
    line_to(self, on_mitre(after, next_depth));
}

static void draw_cap(drawing *self, const cl_waypoint *at, cl_point heading, cl_cap cap) {
    cl_point left = cl_left(heading), right = cl_scale(left, -1);
    self->origin = (cl_edge_origin){at, true, self->origin.right};
    line_to(self, rim(self, at, left));
    bool whole = !cap.covered && cl_same(cap.from, (cl_point){0, 0});
    /* A point into the next road, so that rounding opens no crack between two square ends. */
    if (cap.covered || (!whole && cl_cross(heading, cap.from) < 0))
        line_to(self, rim(self, at, cl_scale(heading, 0.5)));
    line_to(self, rim(self, at, cap.covered ? right : whole ? left : cap.from));
    if (!cap.covered) arc_to(self, at, whole ? left : cap.from, right, &heading);
}

/* Draws the left kerb forwards or the right kerb backwards, from leg `first` to before `end`, and the cap
 * that it leads to. */
static void draw_side(drawing *self, const cl_centreline *line, uint32_t first, uint32_t end, bool right,
                      cl_cap cap) {
    plan_side(self, line, right);
    leg *legs = self->legs.items;
    legs[first].lean = legs[end].lean = 0;
    self->pen = rim(self, legs[first].start, cl_left(legs[first].heading));
    self->origin = (cl_edge_origin){legs[first].start, true, right};
    line_to(self, on_mitre(&legs[first], mitre_depth(self, &legs[first])));
    for (uint32_t i = first; i < end; i++) {
        self->origin = (cl_edge_origin){legs[i + right].start, false, right};
        if (i + 1 < end) draw_bend(self, &legs[i + 1]);
    }
    line_to(self, cl_advance(legs[end].start->point, cl_left(legs[end - 1].heading),
                             mitre_depth(self, &legs[end - 1])));
    draw_cap(self, legs[end].start, legs[end - 1].heading, cap);
}

static void draw_disc(drawing *self, const cl_waypoint *centre) {
    const cl_point north = {0, 1}, south = {0, -1};
    self->pen = rim(self, centre, north);
    self->origin.right = false;
    arc_to(self, centre, north, south, NULL);
    arc_to(self, centre, south, north, NULL);
}

/* Draws the chords that come into the window, and one more each way so that their bends are right. */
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
    draw_side(self, line, (uint32_t)(first - start), (uint32_t)(last - start), false,
              last == end ? caps[1] : cut_short);
    draw_side(self, line, (uint32_t)(end - last), (uint32_t)(end - first), true,
              first == start ? caps[0] : cut_short);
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
