#include "build/road_mesh.h"

#include "build/surface.h"
#include "geometry/ring.h"

/* How far a chord may be from its curve, in centimetres. */
static const double CHORD_TOLERANCE = 5;
/* On a curve the outer strips are this much wider, to hide the gaps between their chords and the lots'. */
static const double KERB_OVERLAP = 6;
/* A bridge rises clear of the surfaces under it over this distance, so that its ends join roads flush. */
static const double RAMP = 3000;
/* Twice the area, in cm², of a triangle too thin to draw. */
static const double HAIRLINE = 0.01;
/* An edge whose chords are shorter, in centimetres, gets no face: it is at the point that a piece turns
 * about. */
static const double SHORTEST_KERB = 0.1;
/* A piece of road has no more chords than this, which are too few to come round and meet. */
enum { MOST_CHORDS = 16 };

typedef struct {
    cl_mesh *mesh;
    const cl_road *road;
    const cl_strip *strips; /* left to right */
    uint32_t strip_count;
    const cl_section *section;
    double longest_piece;
    double length; /* of a bridge */
} roadway;

/* A line across a road, and the height there of a bridge's deck. */
typedef struct {
    cl_point centre, leftward;
    double deck;
} rib;

/* Ribs at equal steps along one line or arc, or round one point. */
typedef struct {
    rib ribs[MOST_CHORDS + 1];
    uint32_t count;
} piece;

static cl_point left_of(rib at, double offset) { return cl_advance(at.centre, at.leftward, offset); }

static void lay_triangle(const roadway *way, cl_finish finish, const cl_point points[3],
                         const double decks[3]) {
    cl_point u = cl_sub(points[1], points[0]), v = cl_sub(points[2], points[0]);
    double twice_area = cl_cross(u, v);
    if (fabs(twice_area) < HAIRLINE) return;
    cl_point rise = cl_sub(cl_scale(u, decks[2] - decks[0]), cl_scale(v, decks[1] - decks[0]));
    cl_plane deck = {points[0], cl_scale(cl_left(rise), 1 / twice_area), decks[0]};
    if (way->road->level > 0) finish.deck = &deck;
    /* Inside a curve that is tighter than the road is wide, the strip runs backwards. */
    bool backwards = twice_area < 0;
    cl_point ordered[] = {points[0], points[1 + backwards], points[2 - backwards]};
    cl_lay_ring(way->mesh, finish, (cl_ring){ordered, 3});
}

static void lay_chord(const roadway *way, cl_finish finish, rib from, rib to, double right, double left) {
    lay_triangle(way, finish, (cl_point[]){left_of(from, right), left_of(to, right), left_of(to, left)},
                 (double[]){from.deck, to.deck, to.deck});
    lay_triangle(way, finish, (cl_point[]){left_of(from, right), left_of(to, left), left_of(from, left)},
                 (double[]){from.deck, to.deck, from.deck});
}

/* How far a piece's first chord moves the line at `offset` forward. */
static double progress_at(const piece *of, double offset) {
    return cl_cross(cl_sub(left_of(of->ribs[1], offset), left_of(of->ribs[0], offset)), of->ribs[0].leftward);
}

/* One outline is cut into far fewer triangles than its chords would be. But each triangle of a bridge has a
 * plane of its own, and a strip whose edges run opposite ways crosses itself. */
static void lay_strip(const roadway *way, cl_material material, const piece *of, double right, double left) {
    cl_finish finish = {material, -1, NULL};
    if (way->road->level > 0 || progress_at(of, right) * progress_at(of, left) < 0) {
        for (uint32_t i = 1; i < of->count; i++)
            lay_chord(way, finish, of->ribs[i - 1], of->ribs[i], right, left);
        return;
    }
    cl_point outline[2 * (MOST_CHORDS + 1)];
    uint32_t count = 0;
    for (uint32_t i = 0; i < 2 * of->count; i++) {
        outline[count] =
            i < of->count ? left_of(of->ribs[i], right) : left_of(of->ribs[2 * of->count - 1 - i], left);
        count += !count || !cl_same(outline[count], outline[count - 1]);
    }
    double area = cl_ring_area(outline, count);
    if (area < 0) cl_ring_reverse(outline, count);
    if (2 * fabs(area) >= HAIRLINE) cl_lay_ring(way->mesh, finish, (cl_ring){outline, count});
}

/* The face of a strip's edge. `outward` is 1 for its left edge and -1 for its right. */
static void lay_kerb(const roadway *way, cl_material material, cl_material beside, const piece *of,
                     double offset, double outward) {
    double progress = progress_at(of, offset);
    if (fabs(progress) < SHORTEST_KERB) return;
    cl_point path[MOST_CHORDS + 1];
    double decks[MOST_CHORDS + 1];
    for (uint32_t i = 0; i < of->count; i++) {
        rib at = of->ribs[progress * outward < 0 ? i : of->count - 1 - i];
        path[i] = left_of(at, offset);
        decks[i] = at.deck;
    }
    if (way->road->level == 0) {
        cl_lay_step(way->mesh, (cl_finish){material, -1, NULL}, (cl_ring){path, of->count}, beside);
        return;
    }
    for (uint32_t i = 0; i + 1 < of->count; i++) {
        cl_point chord = cl_sub(path[i + 1], path[i]);
        cl_plane deck = {path[i], cl_scale(chord, (decks[i + 1] - decks[i]) / cl_dot(chord, chord)),
                         decks[i]};
        cl_lay_step(way->mesh, (cl_finish){material, -1, &deck}, (cl_ring){path + i, 2}, beside);
    }
}

/* The material of a strip, or of the land beyond the first and the last. */
static cl_material material_at(const roadway *way, int64_t strip) {
    return strip >= 0 && strip < way->strip_count ? (cl_material)way->strips[strip].material : CL_LOT;
}

typedef enum { RIGHT_HALF = -1, BOTH_HALVES, LEFT_HALF } half;

static void lay_piece(const roadway *way, const piece *of, half side) {
    double overlap = cl_same(of->ribs[0].leftward, of->ribs[1].leftward) ? 0 : KERB_OVERLAP;
    double edge = way->road->width / 2;
    for (uint32_t i = 0; i < way->strip_count; i++) {
        double left = edge + (i ? 0 : overlap);
        edge -= way->strips[i].width;
        double right = edge - (i + 1 < way->strip_count ? 0 : overlap);
        if (side == LEFT_HALF) right = cl_max(right, 0);
        if (side == RIGHT_HALF) left = cl_min(left, 0);
        if (left <= right) continue;
        cl_material material = material_at(way, i);
        lay_strip(way, material, of, right, left);
        lay_kerb(way, material, material_at(way, (int64_t)i - 1), of, left, 1);
        lay_kerb(way, material, material_at(way, i + 1), of, right, -1);
    }
}

/* Swings one half of the road about a point: the outside of a bend, or half of a round end. */
static void lay_swing(const roadway *way, rib from, double angle, half side) {
    if (fabs(angle) * way->road->width * way->road->width < HAIRLINE ||
        !cl_tile_holds(way->mesh, from.centre))
        return;
    uint32_t steps = cl_span_chords(&(cl_span){.sweep = angle}, way->road->width / 2, CHORD_TOLERANCE);
    cl_point step = {cos(angle / steps), sin(angle / steps)};
    for (uint32_t done = 0; done < steps;) {
        piece swung = {{from}, 1};
        for (; done < steps && swung.count <= MOST_CHORDS; done++) {
            from.leftward = cl_rotate(from.leftward, step);
            swung.ribs[swung.count++] = from;
        }
        lay_piece(way, &swung, side);
    }
}

/* `outward` is 1 at a road's end and -1 at its start. */
static void lay_end(const roadway *way, rib at, double outward) {
    lay_swing(way, at, -outward * CL_PI / 2, LEFT_HALF);
    lay_swing(way, at, outward * CL_PI / 2, RIGHT_HALF);
}

static double deck_at(const roadway *way, double station) {
    if (way->length == 0) return 0;
    const cl_section *ends = way->section;
    double risen = cl_min(station, way->length - station) / cl_min(RAMP, way->length / 2);
    return ends->start_height + (ends->end_height - ends->start_height) * station / way->length +
           CL_TOP_LIFT * way->road->level * cl_min(risen, 1);
}

/* Lays a span that starts `station` along its road, and returns its last rib. */
static rib lay_span(const roadway *way, const cl_span *span, rib from, double station) {
    double longest = way->longest_piece;
    uint32_t chords = (uint32_t)cl_max(cl_span_chords(span, way->road->width / 2, CHORD_TOLERANCE),
                                       ceil(span->length / longest));
    uint32_t chords_in_piece = (uint32_t)cl_clamp(chords * longest / span->length, 1, MOST_CHORDS);
    for (uint32_t done = 0; done < chords;) {
        piece next = {{from}, 1};
        while (done < chords && next.count <= chords_in_piece) {
            double distance = ++done == chords ? span->length : span->length * done / chords;
            cl_pose pose = cl_span_pose(span, distance);
            from = (rib){pose.point, cl_left(pose.heading), deck_at(way, station + distance)};
            next.ribs[next.count++] = from;
        }
        if (cl_tile_holds(way->mesh, cl_lerp(next.ribs[0].centre, from.centre, 0.5)))
            lay_piece(way, &next, BOTH_HALVES);
    }
    return from;
}

static void lay_road(const roadway *way) {
    cl_spline spline = way->road->spline;
    rib at = {spline.points[0], {0, 1}, way->section->start_height};
    double station = 0;
    for (uint32_t i = 0; i + 1 < spline.count; i++) {
        cl_span span = cl_spline_span(spline, i);
        if (span.length == 0) continue;
        rib start = {span.from, cl_left(span.heading), at.deck};
        double turn = atan2(cl_cross(at.leftward, start.leftward), cl_dot(at.leftward, start.leftward));
        if (station > 0) lay_swing(way, at, turn, turn > 0 ? RIGHT_HALF : LEFT_HALF);
        else lay_end(way, start, -1);
        at = lay_span(way, &span, start, station);
        station += span.length;
    }
    if (station == 0) lay_end(way, at, -1);
    lay_end(way, at, 1);
}

static bool box_holds(cl_box box, cl_span span) {
    return cl_boxes_meet(box, (cl_box){span.from, span.from}) &&
           cl_boxes_meet(box, (cl_box){span.to, span.to});
}

/* About the fewest triangles that the spans within the tile can make. */
static double fewest_triangles(const roadway *way) {
    const cl_terrain *terrain = way->mesh->terrain;
    double quads = 0;
    for (uint32_t i = 0; i + 1 < way->road->spline.count; i++) {
        cl_span span = cl_spline_span(way->road->spline, i);
        if (!box_holds(way->mesh->tile, span)) continue;
        quads += way->strip_count * span.length / way->longest_piece;
        if (terrain && box_holds(cl_terrain_box(terrain), span))
            quads += span.length * way->road->width / (terrain->cell_size * terrain->cell_size);
    }
    return 2 * quads;
}

static double bridge_length(const cl_road *road) {
    double length = 0;
    for (uint32_t i = 0; road->level > 0 && i + 1 < road->spline.count; i++)
        length += cl_spline_span(road->spline, i).length;
    return length;
}

void CL_EXPORT(cl_mesh_roads)(cl_call *call, cl_mesh *mesh, const cl_roads *roads, const cl_section *sections,
                              const cl_strip *strips, double longest_piece) {
    CL_ARRAY(roadway) drawn = {0};
    double expected = 0;
    for (uint32_t i = 0; i < roads->count; i++) {
        const cl_road *road = &roads->items[i];
        if (road->level < 0) continue;
        uint32_t first = i ? (uint32_t)sections[i - 1].strips_end : 0;
        roadway way = {.mesh = mesh,
                       .road = road,
                       .strips = strips + first,
                       .strip_count = (uint32_t)sections[i].strips_end - first,
                       .section = &sections[i],
                       .longest_piece = road->level > 0 ? cl_min(longest_piece, RAMP / 2) : longest_piece,
                       .length = bridge_length(road)};
        expected += fewest_triangles(&way);
        CL_PUSH(&call->result, drawn, way);
    }
    cl_mesh_expect(mesh, expected);
    for (uint32_t i = 0; i < drawn.count; i++) lay_road(&drawn.items[i]);
}
