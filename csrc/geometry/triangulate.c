#include "geometry/triangulate.h"

#include "base/sort.h"

/* A point within this of a line, in centimetres, is on it. */
static const double ON_LINE = 1e-5;

typedef struct node {
    cl_point point;
    uint32_t vertex;
    bool clipped;
    struct node *previous, *next;
} node;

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

/* A corner of the outline that can be seen from a hole's eastmost point, or NULL for a hole outside it. */
static node *corner_seen_from(node *outline, cl_point from) {
    cl_point hit = {INFINITY, from.z};
    node *seen = NULL, *at = outline;
    do {
        cl_point a = at->point, b = at->next->point;
        if (a.z > from.z || b.z < from.z || a.z == b.z) continue;
        double x = a.x + (b.x - a.x) * (from.z - a.z) / (b.z - a.z);
        if (x >= from.x - ON_LINE && x < hit.x) hit.x = x, seen = a.x > b.x ? at : at->next;
    } while ((at = at->next) != outline);
    if (!seen) return NULL;

    /* Of the corners that might hide it, the one nearest in angle to the ray cannot itself be hidden. */
    cl_point end = seen->point;
    double least = INFINITY;
    do {
        cl_point p = at->point;
        if (p.x < from.x || p.x > end.x || !opens_toward(at, from)) continue;
        if (cl_same(p, from)) return at;
        if (!(end.z > from.z ? in_triangle(from, hit, end, p) : in_triangle(from, end, hit, p))) continue;
        double slope = fabs(p.z - from.z) / (p.x - from.x);
        if (slope < least || (slope == least && p.x < seen->point.x)) seen = at, least = slope;
    } while ((at = at->next) != outline);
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
static void join_holes(node *outline, node **holes, uint32_t count, node *spare) {
    sort_by_x(holes, count);
    while (count--) {
        node *inner = holes[count], *outer = corner_seen_from(outline, inner->point);
        if (!outer) continue;
        if (cl_same(inner->point, outer->point)) {
            node *after = outer->next;
            join(outer, inner->next);
            join(inner, after);
            continue;
        }
        node *inner_again = spare++, *outer_again = spare++;
        *inner_again = *inner, *outer_again = *outer;
        join(inner->previous, inner_again);
        join(inner_again, outer_again);
        join(outer_again, outer->next);
        join(outer, inner);
    }
}

/* Only a corner that is not convex can be in an ear. They are kept in order of x. */
typedef CL_ARRAY(node *) node_list;

static bool is_ear(const node *tip, const node_list *blockers) {
    if (!is_convex(tip)) return false;
    cl_point a = tip->previous->point, b = tip->point, c = tip->next->point;
    cl_box box = cl_box_grown(cl_box_with(cl_box_of(a, b), c), ON_LINE);
    uint32_t low = 0;
    for (uint32_t high = blockers->count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (blockers->items[middle]->point.x < box.low.x) low = middle + 1;
        else high = middle;
    }
    for (; low < blockers->count && blockers->items[low]->point.x <= box.high.x; low++) {
        cl_point p = blockers->items[low]->point;
        if (p.z < box.low.z || p.z > box.high.z || blockers->items[low]->clipped) continue;
        if (!cl_same(p, a) && !cl_same(p, b) && !cl_same(p, c) && in_triangle(a, b, c, p)) return false;
    }
    return true;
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
    node_list queue = {CL_NEW(arena, node *, 3 * most), 0, 3 * most}, blockers = {0};
    cl_indices corners = {CL_NEW(arena, uint32_t, 3 * most), 0, 3 * most};
    node *at = ring;
    do {
        queue.items[queue.count++] = at;
        if (!is_convex(at)) CL_PUSH(arena, blockers, at);
    } while ((at = at->next) != ring);
    sort_by_x(blockers.items, blockers.count);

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

cl_triangles cl_triangulate(cl_arena *arena, const cl_area *area) {
    if (area->rings[0].count < 3) return (cl_triangles){0};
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
    if (ring_count > 1) join_holes(nodes, eastmost + 1, ring_count - 1, nodes + count);
    return (cl_triangles){{vertices, count}, clip_ears(arena, nodes, most)};
}
