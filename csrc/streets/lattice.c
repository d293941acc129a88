#include "streets/lattice.h"

#include "streets/shape.h"
#include "streets/slopes.h"

/* About how far apart avenues are, in pitches. */
static const double AVENUE_SPACING = 8.5;
/* A grid's blocks differ in length by up to this share. */
static const double LENGTH_VARIETY = 0.22;
/* The radius of the central circus, in pitches. */
static const double CIRCUS_RADIUS = 0.62;

/* Places for a center are tried along a sunflower's spiral. */
enum { CENTER_SAMPLES = 64 };
static const cl_point GOLDEN_ANGLE = {-0.7373688780783197, 0.6754902942615238};

static double avenue_extra(const cl_town *town) {
    return town->half_width[CL_AVENUE] - town->half_width[CL_STREET];
}

/* Fills the room between two shores with lines about `spacing` apart, widened beside avenues. */
static cl_lattice_lines fill_lines(const cl_town *town, double low, double high, double spacing,
                                   double variety) {
    cl_point place = cl_add(town->boundary->box.low, (cl_point){spacing, 0});
    double room = high - low,
           districts = floor(room / (AVENUE_SPACING * town->pitch) + cl_chance(town, place, 2) / 2 + 0.3);
    districts = cl_max(districts, room > 3.5 * town->pitch ? 2 : 1);
    double count = cl_max(1, floor((room - 2 * (districts - 1) * avenue_extra(town)) / spacing + 0.55));
    districts = cl_min(districts, count);

    cl_lattice_lines lines = {0};
    double sum = 0, avenues = 0, shift = 0.36 * cl_chance(town, place, 3) - 0.18;
    for (uint32_t i = 1; i <= count; i++) {
        sum += 1 + variety * (2 * cl_chance(town, place, 4 + i) - 1);
        bool avenue =
            i < count && avenues + 1 < districts && i + 0.5 >= (avenues + 1 + shift) * count / districts;
        avenues += avenue;
        if (i < count)
            CL_PUSH(town->arena, lines, (cl_lattice_line){.at = sum, .kind = avenue ? CL_AVENUE : CL_STREET});
    }
    double scale = (room - 2 * avenues * avenue_extra(town)) / sum;
    for (uint32_t i = 0; i < lines.count; i++) {
        double extra = lines.items[i].kind == CL_AVENUE ? avenue_extra(town) : 0;
        lines.items[i].at = lines.items[i].at * scale + low + extra;
        low += 2 * extra;
    }
    return lines;
}

/* The extent of the shores in the frame of `axis`. */
static cl_box extent_of(const cl_town *town, cl_point origin, cl_point axis) {
    cl_box box = CL_EMPTY_BOX;
    for (uint32_t edge = 0; edge < town->network.edges.count; edge += 2)
        box = cl_box_with(box, cl_in_frame(cl_sub(cl_edge_at(&town->network, edge)->from, origin), axis));
    return box;
}

/* The way that most of the boundary runs or is square to, along the land's greater extent. */
static cl_point natural_axis(const cl_town *town) {
    const cl_ring *outline = town->boundary->rings;
    cl_point cross = {0, 0}, origin = outline->points[0];
    for (uint32_t i = 0, before = outline->count - 1; i < outline->count; before = i++) {
        cl_point span = cl_sub(outline->points[i], outline->points[before]);
        cross = cl_advance(cross, cl_cross_of(cl_unit(span)), cl_dot(span, span));
    }
    cl_point axis = cl_cross_arm(cross, (cl_point){1, 0});
    cl_box box = extent_of(town, origin, axis);
    return box.high.z - box.low.z > 1.01 * (box.high.x - box.low.x) ? cl_left(axis) : axis;
}

cl_lattice cl_grid_lattice(const cl_town *town, const cl_point *axis) {
    cl_lattice lattice = {.origin = town->boundary->box.low, .axis = axis ? *axis : natural_axis(town)};
    cl_box box = extent_of(town, lattice.origin, lattice.axis);
    lattice.lines[0] = fill_lines(town, box.low.z, box.high.z, town->pitch, 0);
    lattice.lines[1] = fill_lines(town, box.low.x, box.high.x, town->block_length, LENGTH_VARIETY);
    return lattice;
}

static cl_lattice_lines rings_of(const cl_town *town, double farthest) {
    cl_lattice_lines rings = {0};
    double radius = CIRCUS_RADIUS * town->pitch + 2 * avenue_extra(town);
    uint32_t avenue = 3 + (uint32_t)(2 * cl_chance(town, town->boundary->box.low, 2));
    for (uint32_t i = 1; radius < farthest; i++) {
        double extra = i == avenue ? avenue_extra(town) : 0;
        radius += town->pitch + extra;
        CL_PUSH(town->arena, rings,
                (cl_lattice_line){.at = radius, .kind = i == avenue ? CL_AVENUE : CL_STREET});
        radius += extra;
        if (i == avenue) avenue += (uint32_t)AVENUE_SPACING - 1;
    }
    return rings;
}

/* Each gap between spokes is halved from the radius at which it has grown too wide. */
static cl_lattice_lines spokes_of(const cl_town *town, double farthest) {
    uint32_t main = 6 + (uint32_t)(3 * cl_chance(town, town->boundary->box.low, 3)), count = main;
    double widest = 1.25 * town->block_length;
    while (2 * CL_PI * farthest / count > widest) count *= 2;
    cl_lattice_lines spokes = {0};
    for (uint32_t i = 0; i < count; i++) {
        uint32_t gap = i % (count / main) ? i & -i : 0; /* to the spokes that it lies between */
        double start = gap ? widest * count / (4 * CL_PI * gap) : 0;
        CL_PUSH(town->arena, spokes,
                (cl_lattice_line){2 * CL_PI * i / count, start, gap ? CL_STREET : CL_AVENUE});
    }
    return spokes;
}

/* The mean slope round a circus at `center`. */
static double slope_around(const cl_town *town, cl_point center) {
    double sum = 0;
    cl_point out = {CIRCUS_RADIUS * town->pitch, 0};
    for (int i = 0; town->terrain && i < 4; i++, out = cl_left(out))
        sum += cl_length(cl_gradient(town->terrain, cl_add(center, out)));
    return sum / 4;
}

static void lay_circus(cl_town *town, cl_regions *regions, cl_point center) {
    double radius = CIRCUS_RADIUS * town->pitch + avenue_extra(town);
    double slope = slope_around(town, center);
    if (slope > town->grade_limit[CL_STREET]) return;
    cl_street_kind kind = slope > 0.8 * town->grade_limit[CL_AVENUE] ? CL_STREET : CL_AVENUE;
    for (uint32_t i = 0; i < regions->count; i++) {
        cl_street_face face = cl_face_of(town, &regions->items[i].rings);
        if (!cl_face_contains(&face, center) ||
            cl_face_nearest(&face, center).distance < radius + 2 * town->clearance)
            continue;
        cl_poses arcs = {0};
        for (cl_point out = {1, 0}; arcs.count < 5; out = cl_left(out))
            CL_PUSH(town->scratch, arcs, (cl_pose){cl_advance(center, out, radius), cl_left(out)});
        uint32_t edge = cl_network_add(&town->network, &arcs, kind, CL_NO_EDGE, CL_NO_EDGE);
        CL_PUSH(town->arena, regions->items[i].rings, edge ^ 1);
        return;
    }
}

/* The middle of the boundary if a lake lies there, and else the nearest level place with room for a circus.
 */
static cl_point natural_center(const cl_town *town, const cl_regions *regions) {
    cl_point middle = {0, 0};
    double area = 0;
    cl_street_face *faces = CL_NEW(town->scratch, cl_street_face, regions->count), *largest = faces;
    for (uint32_t i = 0; i < regions->count; i++) {
        faces[i] = cl_face_of(town, &regions->items[i].rings);
        area += faces[i].area;
        middle = cl_lerp(middle, faces[i].centroid, faces[i].area / area);
        if (faces[i].area > largest->area) largest = &faces[i];
    }
    cl_contact shore = cl_face_nearest(largest, middle);
    if (largest->sides[shore.side].ring > 0 && !cl_face_contains(largest, middle)) {
        cl_street_face lake = cl_face_of(town, &(cl_indices){&largest->sides[shore.side].edge, 1, 1});
        return lake.centroid;
    }

    cl_point best = middle, turn = {1, 0};
    double least = INFINITY, reach = 0.3 * sqrt(area);
    for (int i = 0; i < CENTER_SAMPLES; i++, turn = cl_rotate(turn, GOLDEN_ANGLE)) {
        double share = sqrt((double)i / CENTER_SAMPLES);
        cl_point p = cl_advance(middle, turn, share * reach);
        double room = cl_face_contains(largest, p) ? cl_face_nearest(largest, p).distance / town->pitch : 0;
        double cost = share + 2 * cl_max(0, 2.7 - room) +
                      20 * cl_max(0, slope_around(town, p) - town->grade_limit[CL_AVENUE] / 2);
        if (cost < least) least = cost, best = p;
    }
    return best;
}

cl_lattice cl_radial_lattice(cl_town *town, cl_regions *regions, const cl_point *axis,
                             const cl_point *center) {
    double angle = 2 * CL_PI * cl_chance(town, town->boundary->box.low, 4);
    cl_lattice lattice = {.origin = center ? *center : natural_center(town, regions),
                          .axis = axis ? *axis : (cl_point){cos(angle), sin(angle)}};
    cl_box box = extent_of(town, lattice.origin, lattice.axis);
    double farthest = cl_length((cl_point){cl_max(-box.low.x, box.high.x), cl_max(-box.low.z, box.high.z)});
    lattice.lines[0] = rings_of(town, farthest);
    lattice.lines[1] = spokes_of(town, farthest);
    lay_circus(town, regions, lattice.origin);
    return lattice;
}
