#include "geometry/triangulate_outline.h"

#include "geometry/box_index.h"
#include "geometry/point_table.h"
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

static bands bands_of(cl_arena *arena, node_list rings, cl_box box, uint32_t hole_count) {
    enum { BANDS_PER_ROW_OF_HOLES = 4 };
    uint32_t count = BANDS_PER_ROW_OF_HOLES * (uint32_t)sqrt(hole_count);
    bands outline = {arena, CL_NEW_ZEROED(arena, node_list, count), count, box.low.z,
                     count / (box.high.z - box.low.z + 1)};
    for (uint32_t i = 0; i < rings.count; i++) list_ring(&outline, rings.items[i]);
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

/* Whether `p` is nearer in angle than `other` to the ray east from `from`, or else in line and in front. */
static bool hides(cl_point from, cl_point p, cl_point other, bool northward) {
    bool left = plainly_left(from, other, p), right = plainly_left(other, from, p);
    return left || right ? right == northward : p.x < other.x;
}

/* A corner of the outline that can be seen from a hole's eastmost point, or NULL for a hole outside it. */
static node *corner_seen_from(const bands *outline, cl_point from) {
    cl_point hit;
    node *seen = cast_east(outline, from, &hit);
    if (!seen) return NULL;

    /* Of the corners that might hide it, the one nearest in angle to the ray cannot itself be hidden. */
    cl_point end = seen->point;
    cl_box box = cl_box_grown(cl_box_of(from, end), ON_LINE);
    bool northward = end.z > from.z, found = false;
    for (const node_list *band = band_at(outline, box.low.z); band <= band_at(outline, box.high.z); band++)
        for (uint32_t i = 0; i < band->count; i++) {
            node *at = band->items[i];
            cl_point p = at->point;
            if (p.x < from.x || p.x > end.x || !opens_toward(at, from)) continue;
            if (!(northward ? in_triangle(from, hit, end, p) : in_triangle(from, end, hit, p))) continue;
            if (!found || hides(from, p, seen->point, northward)) seen = at;
            found = true;
        }
    return seen;
}

static void link_ring(cl_ring ring, node *nodes, uint32_t first) {
    node *own = nodes + first;
    for (uint32_t i = 0; i < ring.count; i++)
        own[i] = (node){.point = ring.points[i],
                        .vertex = first + i,
                        .previous = &own[cl_before(i, ring.count)],
                        .next = &own[cl_after(i, ring.count)]};
}

static bool within_edge(const node *from, cl_point p) {
    cl_point a = from->point, b = from->next->point;
    return cl_dot(cl_sub(a, p), cl_sub(b, p)) < 0 &&
           cl_segment_distance_squared(p, a, b) <= ON_LINE * ON_LINE;
}

/* Lists all the corners, with a new one wherever a corner touches the middle of an edge. */
static node_list split_touched_edges(cl_arena *arena, node *nodes, uint32_t count) {
    node_list corners = {0};
    cl_box *boxes = CL_NEW(arena, cl_box, count);
    for (uint32_t i = 0; i < count; i++) {
        boxes[i] = cl_box_grown(cl_box_of(nodes[i].point, nodes[i].next->point), ON_LINE);
        CL_PUSH(arena, corners, &nodes[i]);
    }
    cl_box_index edges = cl_index_boxes(arena, boxes, count);
    cl_indices near = {0};
    for (uint32_t i = 0; i < count; i++) {
        cl_find_boxes(&edges, (cl_box){nodes[i].point, nodes[i].point}, arena, &near);
        for (uint32_t j = 0; j < near.count; j++) {
            /* The edge may have been split already. */
            node *from = &nodes[near.items[j]];
            while (from->next->added && !within_edge(from, nodes[i].point)) from = from->next;
            if (!within_edge(from, nodes[i].point)) continue;
            node *added = CL_NEW(arena, node, 1);
            *added = (node){.point = nodes[i].point, .vertex = i, .added = true};
            join(added, from->next);
            join(from, added);
            CL_PUSH(arena, corners, added);
        }
    }
    return corners;
}

/* Where rings share a point, leads each edge into it on to the edge out that turns furthest left. Then no
 * corner has another ring within its angle. */
static void relink_where_touching(cl_arena *arena, node_list corners) {
    uint32_t count = corners.count;
    cl_point_table places = cl_point_table_for(arena, count);
    uint32_t *place_of = CL_NEW(arena, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) place_of[i] = cl_point_number(&places, corners.items[i]->point);
    cl_groups groups = cl_group_by(arena, place_of, count, places.count);
    for (uint32_t i = 0; i < count; i++) {
        node *at = corners.items[groups.members[i]];
        cl_point heading = cl_sub(at->point, at->previous->point);
        for (uint32_t j = i + 1; j < groups.starts[place_of[groups.members[i]] + 1]; j++) {
            node *twin = corners.items[groups.members[j]], *own = at->next, *other = twin->next;
            if (!cl_is_further_left(heading, cl_sub(other->point, at->point), cl_sub(own->point, at->point)))
                continue;
            join(at, other);
            join(twin, own);
        }
    }
}

/* Appends a corner of each ring to `outlines`, or its eastmost to `holes` if it runs clockwise. */
static void trace_rings(cl_arena *arena, node_list corners, node_list *outlines, node_list *holes) {
    for (uint32_t i = 0; i < corners.count; i++) {
        node *first = corners.items[i];
        if (first->traced) continue;
        node *eastmost = first;
        double twice_area = 0;
        for (node *at = first; !at->traced; at = at->next) {
            at->traced = true;
            twice_area += cl_turn(first->point, at->point, at->next->point);
            if (at->point.x > eastmost->point.x || (at->point.x == eastmost->point.x && !is_convex(at)))
                eastmost = at;
        }
        if (twice_area < 0) CL_PUSH(arena, *holes, eastmost);
        else CL_PUSH(arena, *outlines, first);
    }
}

/* Cuts a slit from each hole to the outline, eastmost first. */
static void join_holes(bands outline, node_list holes) {
    sort_by_x(holes.items, holes.count);
    for (uint32_t i = holes.count; i--;) {
        node *inner = holes.items[i], *outer = corner_seen_from(&outline, inner->point);
        if (!outer) continue;
        list_ring(&outline, inner);
        node *inner_again = CL_NEW(outline.arena, node, 2), *outer_again = inner_again + 1;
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
    uint32_t total = 0, count = 0;
    for (uint32_t i = 0; i < area->ring_count; i++) total += area->rings[i].count;
    node *nodes = CL_NEW(arena, node, total);
    for (uint32_t i = 0; i < area->ring_count; i++) {
        if (area->rings[i].count < 3) continue;
        link_ring(area->rings[i], nodes, count);
        count += area->rings[i].count;
    }
    cl_point *vertices = CL_NEW(arena, cl_point, count);
    for (uint32_t i = 0; i < count; i++) vertices[i] = nodes[i].point;

    node_list outlines = {0}, holes = {0};
    if (area->ring_count == 1) {
        CL_PUSH(arena, outlines, nodes);
    } else {
        node_list corners = split_touched_edges(arena, nodes, count);
        relink_where_touching(arena, corners);
        trace_rings(arena, corners, &outlines, &holes);
    }
    if (holes.count) join_holes(bands_of(arena, outlines, cl_ring_box(vertices, count), holes.count), holes);
    return (cl_linked_outline){{vertices, count}, outlines};
}
