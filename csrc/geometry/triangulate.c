#include "geometry/triangulate.h"

#include "geometry/rings.h"
#include "geometry/triangulate_outline.h"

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
static void clip_ears(cl_arena *arena, node *ring, cl_indices *corners) {
    uint32_t count = 1;
    for (const node *at = ring->next; at != ring; at = at->next) count++;
    node_list queue = {0}, hollows = {0};
    CL_RESERVE(arena, queue, 3 * count);
    CL_RESERVE(arena, *corners, 3 * count);
    node *at = ring;
    do {
        queue.items[queue.count++] = at;
        if (!is_convex(at)) CL_PUSH(arena, hollows, at);
    } while ((at = at->next) != ring);
    thicket blockers = thicket_of(arena, hollows.items, hollows.count);

    for (uint32_t head = 0, left = count; left > 2;) {
        bool forced = head == queue.count;
        node *tip = forced ? flattest(ring) : queue.items[head++];
        if (!forced && (tip->clipped || !is_ear(tip, &blockers))) continue;
        corners->items[corners->count++] = tip->previous->vertex;
        corners->items[corners->count++] = tip->vertex;
        corners->items[corners->count++] = tip->next->vertex;
        queue.items[queue.count++] = ring = tip->previous;
        queue.items[queue.count++] = tip->next;
        join(tip->previous, tip->next);
        tip->clipped = true;
        left--;
    }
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
    if (area->rings[0].count < 3) return (cl_triangles){0};
    if (area->ring_count == 1) {
        cl_indices corners = fan(arena, area->rings[0]);
        if (corners.count) return (cl_triangles){area->rings[0], corners};
    }
    cl_linked_outline outline = cl_link_outline(arena, area);
    cl_triangles triangles = {.vertices = outline.vertices};
    for (uint32_t i = 0; i < outline.rings.count; i++)
        clip_ears(arena, outline.rings.items[i], &triangles.corners);
    return triangles;
}

cl_slit_rings cl_slit_area(cl_arena *arena, const cl_area *area) {
    if (area->rings[0].count < 3) return (cl_slit_rings){0};
    if (area->ring_count == 1) {
        uint32_t count = area->rings[0].count, *list = CL_NEW(arena, uint32_t, count + 1);
        list[0] = count;
        for (uint32_t i = 0; i < count; i++) list[i + 1] = i;
        return (cl_slit_rings){area->rings[0], {list, count + 1, count + 1}};
    }
    cl_linked_outline outline = cl_link_outline(arena, area);
    cl_indices list = {0};
    for (uint32_t i = 0; i < outline.rings.count; i++) {
        uint32_t start = list.count;
        CL_PUSH(arena, list, 0);
        const node *at = outline.rings.items[i];
        do CL_PUSH(arena, list, at->vertex);
        while ((at = at->next) != outline.rings.items[i]);
        list.items[start] = list.count - start - 1;
        if (list.items[start] < 3) list.count = start;
    }
    return (cl_slit_rings){outline.vertices, list};
}
