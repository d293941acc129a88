#include "geometry/triangulate_outline.h"

#include "geometry/ring.h"
#include "geometry/rings.h"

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

/* Links a ring's nodes, and returns its eastmost. */
static node *link_ring(cl_ring ring, node *nodes, uint32_t first) {
    node *own = nodes + first, *eastmost = own;
    for (uint32_t i = 0; i < ring.count; i++) {
        own[i] = (node){ring.points[i], first + i, false, &own[cl_before(i, ring.count)],
                        &own[cl_after(i, ring.count)]};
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

cl_linked_outline cl_link_outline(cl_arena *arena, const cl_area *area) {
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
    return (cl_linked_outline){{vertices, count}, nodes, most};
}
