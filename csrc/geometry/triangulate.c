#include "geometry/triangulate.h"

#include "base/sort.h"
#include "geometry/ring.h"
#include "geometry/rings.h"

/* A point within this of a line, in centimetres, is on it. */
static const double ON_LINE = 1e-5;

typedef struct node {
    cl_point point;
    uint32_t vertex;
    bool clipped;
    struct node *previous, *next;
} node;

typedef CL_ARRAY(node *) node_list;

static void join(node *from, node *to) { from->next = to, to->previous = from; }

static bool plainly_left(cl_point a, cl_point b, cl_point p) {
    double turn = cl_turn(a, b, p);
    return turn > 0 && turn * turn > ON_LINE * ON_LINE * cl_distance_squared(a, b);
}

static bool is_convex(const node *at) {
    return plainly_left(at->next->point, at->previous->point, at->point);
}

/* Its edges included. */
static bool in_triangle(cl_point a, cl_point b, cl_point c, cl_point p) {
    return !plainly_left(b, a, p) && !plainly_left(c, b, p) && !plainly_left(a, c, p);
}

/* Whether a line from a corner to `p` starts inside the area. */
static bool opens_toward(const node *at, cl_point p) {
    bool past_in = cl_turn(at->previous->point, at->point, p) >= 0,
         past_out = cl_turn(at->point, at->next->point, p) >= 0;
    return is_convex(at) ? past_in && past_out : past_in || past_out;
}

/* The outline so far, in bands from south to north, so that joining a hole reads only the part level with it.
 * A band lists the first node of each edge that enters it, or once did. */
typedef struct {
    cl_arena *arena;
    node_list *lists;
    uint32_t count;
    double south, per_centimetre;
} bands;

static node_list *band_at(const bands *outline, double z) {
    double place = (z - outline->south) * outline->per_centimetre;
    return outline->lists + (uint32_t)cl_clamp(place, 0, outline->count - 1);
}

static void list_edge(bands *outline, node *from) {
    cl_box box = cl_box_of(from->point, from->next->point);
    for (node_list *band = band_at(outline, box.low.z); band <= band_at(outline, box.high.z); band++)
        CL_PUSH(outline->arena, *band, from);
}

static void list_ring(bands *outline, node *first) {
    node *at = first;
    do list_edge(outline, at);
    while ((at = at->next) != first);
}

static bands bands_of(cl_arena *arena, node *ring, cl_box box, uint32_t hole_count) {
    enum { BANDS_PER_ROW_OF_HOLES = 4 };
    uint32_t count = BANDS_PER_ROW_OF_HOLES * (uint32_t)sqrt(hole_count);
    bands outline = {arena, CL_NEW_ZEROED(arena, node_list, count), count, box.low.z,
                     count / (box.high.z - box.low.z + 1)};
    list_ring(&outline, ring);
    return outline;
}

/* The eastern end of the first edge that a ray to the east meets, at `hit`; NULL if it meets none. */
static node *cast_east(const bands *outline, cl_point from, cl_point *hit) {
    *hit = (cl_point){INFINITY, from.z};
    node *end = NULL;
    const node_list *band = band_at(outline, from.z);
    for (uint32_t i = 0; i < band->count; i++) {
        node *at = band->items[i];
        cl_point a = at->point, b = at->next->point;
        if (a.z > from.z || b.z < from.z || a.z == b.z) continue;
        double x = a.x + (b.x - a.x) * (from.z - a.z) / (b.z - a.z);
        if (x >= from.x - ON_LINE && x < hit->x) hit->x = x, end = a.x > b.x ? at : at->next;
    }
    return end;
}

/* A corner of the outline that can be seen from a hole's eastmost point, or NULL for a hole outside it. */
static node *corner_seen_from(const bands *outline, cl_point from) {
    cl_point hit;
    node *seen = cast_east(outline, from, &hit);
    if (!seen) return NULL;

    /* Of the corners that might hide it, the one nearest in angle to the ray cannot itself be hidden. */
    cl_point end = seen->point;
    cl_box box = cl_box_grown(cl_box_of(from, end), ON_LINE);
    double least = INFINITY;
    for (const node_list *band = band_at(outline, box.low.z); band <= band_at(outline, box.high.z); band++)
        for (uint32_t i = 0; i < band->count; i++) {
            node *at = band->items[i];
            cl_point p = at->point;
            if (p.x < from.x || p.x > end.x || !opens_toward(at, from)) continue;
            if (cl_same(p, from)) return at;
            if (!(end.z > from.z ? in_triangle(from, hit, end, p) : in_triangle(from, end, hit, p))) continue;
            double slope = fabs(p.z - from.z) / (p.x - from.x);
            if (slope < least || (slope == least && p.x < seen->point.x)) seen = at, least = slope;
        }
    return seen;
}

static void sort_by_x(node **nodes, uint32_t count) {
    CL_SORT(node *, nodes, count, a->point.x < b->point.x);
}

/* Links a ring's nodes, and returns its eastmost. */
static node *link_ring(cl_ring ring, node *nodes, uint32_t first) {
    node *own = nodes + first, *eastmost = own;
    for (uint32_t i = 0; i < ring.count; i++) {
        own[i] = (node){ring.points[i], first + i, false, &own[(i ? i : ring.count) - 1],
                        &own[(i + 1) % ring.count]};
        if (own[i].point.x > eastmost->point.x) eastmost = &own[i];
    }
    return eastmost;
}

/* Cuts a slit from each hole to the outline, eastmost first. Each takes two of the `spare` nodes. */
static void join_holes(bands outline, node **holes, uint32_t count, node *spare) {
    sort_by_x(holes, count);
    while (count--) {
        node *inner = holes[count], *outer = corner_seen_from(&outline, inner->point);
        if (!outer) continue;
        list_ring(&outline, inner);
        if (cl_same(inner->point, outer->point)) {
            node *after = outer->next;
            join(outer, inner->next);
            join(inner, after);
            list_edge(&outline, outer);
            list_edge(&outline, inner);
            continue;
        }
        node *inner_again = spare++, *outer_again = spare++;
        *inner_again = *inner, *outer_again = *outer;
        join(inner->previous, inner_again);
        join(inner_again, outer_again);
        join(outer_again, outer->next);
        join(outer, inner);
        list_edge(&outline, outer);
        list_edge(&outline, inner_again);
        list_edge(&outline, outer_again);
    }
}

/* Only a corner that is not convex can be in an ear. They are kept in a k-d tree. */
typedef struct thicket {
    cl_box box;
    node **corners;
    uint32_t count; /* no fewer than are not yet clipped */
    struct thicket *halves;
} thicket;

static thicket thicket_of(cl_arena *arena, node **corners, uint32_t count) {
    enum { LARGEST_LEAF = 16 };
    thicket own = {CL_EMPTY_BOX, corners, count, NULL};
    for (uint32_t i = 0; i < count; i++) own.box = cl_box_with(own.box, corners[i]->point);
    if (count <= LARGEST_LEAF) return own;
    if (own.box.high.x - own.box.low.x > own.box.high.z - own.box.low.z) sort_by_x(corners, count);
    else CL_SORT(node *, corners, count, a->point.z < b->point.z);
    own.halves = CL_NEW(arena, thicket, 2);
    own.halves[0] = thicket_of(arena, corners, count / 2);
    own.halves[1] = thicket_of(arena, corners + count / 2, count - count / 2);
    return own;
}

static bool box_plainly_left(cl_point a, cl_point b, cl_box box) {
    return plainly_left(a, b,
                        (cl_point){b.z > a.z ? box.high.x : box.low.x, b.x > a.x ? box.low.z : box.high.z});
}

typedef struct {
    cl_point a, b, c;
    cl_box box;
} ear;

/* Forgets the clipped corners that it comes across. */
static bool blocks(thicket *own, const ear *e) {
    if (!own->count || !cl_boxes_meet(own->box, e->box)) return false;
    if (own->halves) {
        if (box_plainly_left(e->b, e->a, own->box) || box_plainly_left(e->c, e->b, own->box) ||
            box_plainly_left(e->a, e->c, own->box))
            return false;
        bool is_blocked = blocks(own->halves, e) || blocks(own->halves + 1, e);
        own->count = own->halves[0].count + own->halves[1].count;
        return is_blocked;
    }
    for (uint32_t i = own->count; i--;) {
        cl_point p = own->corners[i]->point;
        if (own->corners[i]->clipped) own->corners[i] = own->corners[--own->count];
        else if (cl_boxes_meet(e->box, (cl_box){p, p}) && !cl_same(p, e->a) && !cl_same(p, e->b) &&
                 !cl_same(p, e->c) && in_triangle(e->a, e->b, e->c, p))
            return true;
    }
    return false;
}

static bool is_ear(const node *tip, thicket *blockers) {
    cl_point a = tip->previous->point, b = tip->point, c = tip->next->point;
    return is_convex(tip) &&
           !blocks(blockers, &(ear){a, b, c, cl_box_grown(cl_box_with(cl_box_of(a, b), c), ON_LINE)});
}

/* With no ear left, the corner whose loss changes least. */
static node *flattest(node *ring) {
    node *best = ring, *at = ring;
    double least = INFINITY;
    do {
        double size = fabs(cl_turn(at->previous->point, at->point, at->next->point));
        if (size < least) least = size, best = at;
    } while ((at = at->next) != ring);
    return best;
}

/* A corner is tried again only when a neighbour goes, and then last, which keeps triangles stout. */
static cl_indices clip_ears(cl_arena *arena, node *ring, uint32_t most) {
    node_list queue = {CL_NEW(arena, node *, 3 * most), 0, 3 * most}, hollows = {0};
    cl_indices corners = {CL_NEW(arena, uint32_t, 3 * most), 0, 3 * most};
    node *at = ring;
    do {
        queue.items[queue.count++] = at;
        if (!is_convex(at)) CL_PUSH(arena, hollows, at);
    } while ((at = at->next) != ring);
    thicket blockers = thicket_of(arena, hollows.items, hollows.count);

    for (uint32_t head = 0, left = queue.count; left > 2;) {
        bool forced = head == queue.count;
        node *tip = forced ? flattest(ring) : queue.items[head++];
        if (!forced && (tip->clipped || !is_ear(tip, &blockers))) continue;
        corners.items[corners.count++] = tip->previous->vertex;
        corners.items[corners.count++] = tip->vertex;
        corners.items[corners.count++] = tip->next->vertex;
        queue.items[queue.count++] = ring = tip->previous;
        queue.items[queue.count++] = tip->next;
        join(tip->previous, tip->next);
        tip->clipped = true;
        left--;
    }
    return corners;
}

/* Triangles about the corner that turns furthest right. There are none unless it sees every edge. */
static cl_indices fan(cl_arena *arena, cl_ring ring) {
    const cl_point *points = ring.points;
    uint32_t apex = 0, count = ring.count;
    double least = 0;
    for (uint32_t i = 0; i < count; i++) {
        double turn = cl_turn(points[cl_before(i, count)], points[i], points[cl_after(i, count)]);
        if (turn < least) least = turn, apex = i;
    }
    cl_indices corners = {CL_NEW(arena, uint32_t, 3 * (count - 2)), 0, 3 * (count - 2)};
    for (uint32_t from = cl_after(apex, count), to; (to = cl_after(from, count)) != apex; from = to) {
        if (!plainly_left(points[to], points[apex], points[from])) return (cl_indices){0};
        corners.items[corners.count++] = apex;
        corners.items[corners.count++] = from;
        corners.items[corners.count++] = to;
    }
    return corners;
}

cl_triangles cl_triangulate(cl_arena *arena, const cl_area *area) {
    cl_ring outline = area->rings[0];
    if (outline.count < 3) return (cl_triangles){0};
    if (area->ring_count == 1) {
        cl_indices corners = fan(arena, outline);
        if (corners.count) return (cl_triangles){outline, corners};
    }
    uint32_t total = 0, count = 0, ring_count = 0;
    for (uint32_t i = 0; i < area->ring_count; i++) total += area->rings[i].count;
    uint32_t most = total + 2 * area->ring_count;
    node *nodes = CL_NEW(arena, node, most), **eastmost = CL_NEW(arena, node *, area->ring_count);
    for (uint32_t i = 0; i < area->ring_count; i++) {
        if (area->rings[i].count < 3) continue;
        eastmost[ring_count++] = link_ring(area->rings[i], nodes, count);
        count += area->rings[i].count;
    }
    cl_point *vertices = CL_NEW(arena, cl_point, count);
    for (uint32_t i = 0; i < count; i++) vertices[i] = nodes[i].point;
    if (ring_count > 1)
        join_holes(bands_of(arena, nodes, cl_ring_box(vertices, count), ring_count - 1), eastmost + 1,
                   ring_count - 1, nodes + count);
    return (cl_triangles){{vertices, count}, clip_ears(arena, nodes, most)};
}
