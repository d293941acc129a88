#include "streets/cut.h"

#include "geometry/ring.h"
#include "streets/curve.h"
#include "streets/slopes.h"

/* The cosine of the sharpest junction. */
static const double SHARPEST_JUNCTION = 0.72;
/* A face has a corner where its edge turns left by an angle with less than this cosine. */
static const double CORNER_COSINE = 0.8;
/* An end this near a vertex, in centimetres, moves to it. */
static const double VERTEX_SNAP = 20;

static const cl_edge *edge_of(const cl_street_face *face, uint32_t side) {
    return cl_edge_at(face->network, face->sides[side].edge);
}

/* The heading back along the street that arrives where a side starts. */
static cl_point heading_back(const cl_street_face *face, uint32_t side) {
    return cl_edge_at(face->network, edge_of(face, side)->previous ^ 1)->heading;
}

static bool is_corner(const cl_street_face *face, uint32_t side) {
    cl_point ahead = edge_of(face, side)->heading, back = heading_back(face, side);
    return cl_cross(ahead, back) > 0 && cl_dot(ahead, back) > -CORNER_COSINE;
}

/* The nearest junction within `reach` of a contact, one way round. */
static cl_contact junction_near(const cl_street_face *face, cl_contact contact, bool forward, double reach) {
    const cl_side *sides = face->sides;
    uint32_t side = forward ? sides[contact.side].next : contact.side;
    double distance = sides[contact.side].length * (forward ? 1 - contact.t : contact.t);
    while (distance < reach) {
        if (cl_network_degree(face->network, sides[side].edge) > 2) return (cl_contact){side, 0, distance};
        if (!forward) side = sides[side].previous;
        distance += sides[side].length;
        if (forward) side = sides[side].next;
    }
    return (cl_contact){.distance = INFINITY};
}

bool cl_avenue_arrives(const cl_street_face *face, uint32_t side) {
    uint32_t edge = face->sides[side].edge, arm = cl_edge_beside(face->network, edge);
    while ((arm = cl_edge_beside(face->network, arm)) != edge)
        if (cl_is_wide(cl_edge_at(face->network, arm)->kind)) return true;
    return false;
}

/* Moves an end to `contact`, and the points near it by less and less. */
static void move_end(const cl_street_face *face, cl_street_cut *cut, int end, cl_contact contact) {
    uint32_t last = cut->path.count - 1;
    cl_point *tip = &cut->path.items[end ? last : 0], target = cl_contact_pose(face, contact).point;
    cl_point shift = cl_sub(target, *tip);
    double reach = cl_min(cut->length, 12 * contact.distance);
    for (uint32_t i = 1; i < last; i++) {
        cl_point *p = &cut->path.items[i];
        double distance = cl_distance(*p, *tip);
        if (distance < reach) *p = cl_advance(*p, shift, 1 - distance / reach);
    }
    *tip = target;
    cut->ends[end] = contact;
}

/* Makes a crossroads of an end that comes near a junction, if the street is long enough to hide the bend.
 * Returns false for an end that crowds a junction in a corner of the face. */
static bool snap_end(const cl_town *town, const cl_street_face *face, const cl_course *course,
                     cl_street_cut *cut, int end) {
    cl_contact contact = cut->ends[end];
    double reach = town->clearance / 2;
    if (course->guide == CL_FOLLOW_FIELD) reach = cl_clamp(0.16 * cut->length, reach, 1.3 * town->clearance);
    double search = cl_max(reach, town->clearance);
    cl_contact ahead = junction_near(face, contact, true, search),
               behind = junction_near(face, contact, false, search);
    cl_contact junction = ahead.distance < behind.distance ? ahead : behind;
    if (junction.distance > 0 && junction.distance < INFINITY && is_corner(face, junction.side)) {
        if (junction.distance < 0.7 * town->clearance) return false;
        junction.distance = INFINITY;
    }
    const cl_side *side = &face->sides[contact.side];
    if (junction.distance < reach) {
        move_end(face, cut, end, junction);
        cut->crossroads++;
        cut->avenues += cl_avenue_arrives(face, junction.side);
        return true;
    }
    cut->near_misses += junction.distance < town->clearance;
    if (contact.t * side->length < VERTEX_SNAP) move_end(face, cut, end, (cl_contact){contact.side, 0, 0});
    else if ((1 - contact.t) * side->length < VERTEX_SNAP)
        move_end(face, cut, end, (cl_contact){side->next, 0, 0});
    return true;
}

static bool finish(const cl_town *town, const cl_street_face *face, const cl_course *course,
                   cl_street_cut *cut) {
    const cl_point *points = cut->path.items;
    for (uint32_t i = 1; i < cut->path.count; i++) cut->length += cl_distance(points[i - 1], points[i]);
    return snap_end(town, face, course, cut, 0) && snap_end(town, face, course, cut, 1) &&
           cl_distance(points[0], CL_LAST(cut->path)) > town->clearance / 2;
}

bool cl_cut_through(const cl_town *town, const cl_street_face *face, const cl_course *course, cl_pose seed,
                    cl_street_cut *cut) {
    *cut = (cl_street_cut){.kind = course->kind};
    if (!cl_face_contains(face, seed.point)) return false;
    CL_PUSH(town->scratch, cut->path, seed.point);
    if (course->guide == CL_FOLLOW_FIELD) seed.heading = cl_ease_grade(town, course, seed, seed.heading);
    cl_pose back = {seed.point, cl_reversed(seed.heading)};
    if (!cl_trace(town, face, course, back, false, &cut->path, &cut->ends[0])) return false;
    cl_ring_reverse(cut->path.items, cut->path.count);
    return cl_trace(town, face, course, seed, false, &cut->path, &cut->ends[1]) &&
           finish(town, face, course, cut);
}

bool cl_cut_from(const cl_town *town, const cl_street_face *face, const cl_course *course, cl_contact start,
                 cl_point heading, cl_street_cut *cut) {
    *cut = (cl_street_cut){.ends = {start}, .kind = course->kind};
    cl_pose pose = {cl_contact_pose(face, start).point, heading};
    CL_PUSH(town->scratch, cut->path, pose.point);
    return cl_trace(town, face, course, pose, true, &cut->path, &cut->ends[1]) &&
           finish(town, face, course, cut);
}

bool cl_cut_straight(const cl_town *town, const cl_street_face *face, cl_contact start, cl_point heading,
                     cl_street_cut *cut) {
    cl_point from = cl_contact_pose(face, start).point;
    *cut = (cl_street_cut){.ends = {start, cl_face_cast(face, from, heading)}};
    if (cut->ends[1].distance == INFINITY) return false;
    CL_PUSH(town->scratch, cut->path, from);
    CL_PUSH(town->scratch, cut->path, cl_contact_pose(face, cut->ends[1]).point);
    return finish(town, face, &(cl_course){.guide = CL_FOLLOW_LINE}, cut);
}

bool cl_leaves_fairly(const cl_street_face *face, cl_contact contact, cl_point heading) {
    cl_point ahead = cl_contact_pose(face, contact).heading;
    cl_point back = contact.t > 0 ? cl_reversed(ahead) : heading_back(face, contact.side);
    bool left_of_ahead = cl_cross(ahead, heading) > 0, right_of_back = cl_cross(heading, back) > 0;
    return cl_max(cl_dot(heading, ahead), cl_dot(heading, back)) < SHARPEST_JUNCTION &&
           (cl_cross(ahead, back) > 0 ? left_of_ahead && right_of_back : left_of_ahead || right_of_back);
}

/* Each sample clears a disc that holds the next, so nothing lies between them either. */
static bool keeps_clear(const cl_town *town, const cl_street_face *face, const cl_street_cut *cut) {
    const cl_point *points = cut->path.items;
    double clearance = 0.9 * town->clearance + town->half_width[cl_is_wide(cut->kind)] - town->half_width[0];
    double at = cl_min(town->clearance / 2, cut->length / 3), passed = 0;
    /* Rays overlook a street right beside their start, as in a neck of land. */
    if (!cl_face_contains(face, cl_advance(points[0], cl_unit(cl_sub(points[1], points[0])), at)))
        return false;
    for (uint32_t i = 1; i < cut->path.count; i++) {
        double length = cl_distance(points[i - 1], points[i]);
        if (length < VERTEX_SNAP) return false;
        if (i > 1 && cl_dot(cl_sub(points[i], points[i - 1]), cl_sub(points[i - 1], points[i - 2])) <= 0)
            return false;
        while (at < passed + length) {
            cl_point p = cl_lerp(points[i - 1], points[i], (at - passed) / length);
            double to_end = cl_min(cl_distance(p, points[0]), cl_distance(p, CL_LAST(cut->path)));
            double room = cl_face_nearest(face, p).distance;
            if (room < cl_min(clearance, 0.62 * to_end - CL_EDGE_SAGITTA / 2)) return false;
            at += cl_max(room - 0.6 * clearance, 0.4 * clearance);
        }
        passed += length;
    }
    return true;
}

/* Whether a path comes back near a point that it left some steps before. */
static bool doubles_back(const cl_town *town, const cl_points *path) {
    double longest = 0;
    for (uint32_t i = 1; i < path->count; i++)
        longest = cl_max(longest, cl_distance_squared(path->items[i - 1], path->items[i]));
    longest = sqrt(longest);
    for (uint32_t i = 0; i + 5 < path->count; i++)
        for (uint32_t j = i + 5; j < path->count; j++) {
            double spare = cl_distance(path->items[i], path->items[j]) - town->clearance - longest / 2;
            if (spare < 0) return true;
            j += (uint32_t)(spare / longest);
        }
    return false;
}

bool cl_cut_is_sound(const cl_town *town, const cl_street_face *face, cl_street_cut *cut) {
    if (!keeps_clear(town, face, cut) || doubles_back(town, &cut->path)) return false;
    cut->arcs = cl_round_path(town->scratch, &cut->path);
    cl_pose arrival = cl_arc_pose(cut->arcs.items[cut->arcs.count - 2], CL_LAST(cut->path), 1);
    return cl_leaves_fairly(face, cut->ends[0], cut->arcs.items[0].heading) &&
           cl_leaves_fairly(face, cut->ends[1], cl_reversed(arrival.heading));
}

double cl_cut_steep_length(const cl_town *town, const cl_street_cut *cut) {
    double steep = 0, limit = town->grade_limit[cl_is_wide(cut->kind)];
    for (uint32_t i = 1; i < cut->path.count; i++)
        steep += cl_steep_length(town->terrain, cut->path.items[i - 1], cut->path.items[i], limit);
    return steep;
}

static cl_points ring_points(const cl_town *town, uint32_t first) {
    cl_points points = {0};
    uint32_t edge = first;
    do CL_PUSH(town->scratch, points, cl_edge_at(&town->network, edge)->from);
    while ((edge = cl_edge_at(&town->network, edge)->next) != first);
    return points;
}

static void add_ring(cl_town *town, cl_region *region, uint32_t edge) {
    CL_PUSH(town->arena, region->rings, edge);
}

uint32_t cl_cut_build(cl_town *town, const cl_street_face *face, const cl_street_cut *cut, cl_region region,
                      cl_regions *regions) {
    cl_network *network = &town->network;
    const cl_side *start = &face->sides[cut->ends[0].side], *end = &face->sides[cut->ends[1].side];
    uint32_t first = cl_network_join(network, &cut->arcs, cut->kind, start->edge, end->edge);

    cl_indices others = region.rings;
    region.rings = (cl_indices){0};
    region.depth++;
    cl_region parts[2] = {region, region};
    bool splits = start->ring == end->ring;
    /* Of a cut from a hole to the same hole, one side is still a hole. The other sorts the rings. */
    uint32_t enclosing = first;
    cl_points outline = {0};
    if (splits && others.count > 1) {
        outline = ring_points(town, first);
        if (cl_ring_area(outline.items, outline.count) < 0) outline = ring_points(town, enclosing ^= 1);
    }
    add_ring(town, &parts[0], enclosing);
    if (splits) add_ring(town, &parts[1], enclosing ^ 1);
    for (uint32_t i = 0; i < others.count; i++) {
        if (i == start->ring || i == end->ring) continue;
        bool outside = splits && !cl_ring_contains(outline.items, outline.count,
                                                   cl_edge_at(network, others.items[i])->from);
        add_ring(town, &parts[outside], others.items[i]);
    }
    CL_PUSH(town->arena, *regions, parts[0]);
    if (splits) CL_PUSH(town->arena, *regions, parts[1]);
    return first;
}
