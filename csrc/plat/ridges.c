/* Two segments are equally near along a straight line, and the part of it that lies in both their slabs is
 * their ridge. It is worked out once and given to both, so they agree. */
#include "plat/ridges.h"

#include "geometry/crowding.h"
#include "plat/envelope.h"
#include "plat/openings.h"
#include "plat/slabs.h"

static const double DEPTH_MARGIN = 1e-6;

/* Segments whose directions differ by less, squared, face the same way and have no ridge. */
static const double PARALLEL = 1e-14;

enum { LINES_AT_ONCE = 1024 };

typedef struct {
    cl_land *land;
    cl_slabs slabs;
    const cl_line **lines; /* the list of each segment */
    cl_line *room, *room_end;
    cl_budget budget;
} finder;

/* In the frame of `own`. There the rival's own x is `mirror - x`. */
typedef struct {
    const cl_slab *own, *rival;
    double from, to, ahead, depth /* at `ahead` */, slope, mirror;
} ridge;

static inline void reserve_lines(finder *self, uint32_t count) {
    if ((size_t)(self->room_end - self->room) >= count) return;
    count += LINES_AT_ONCE;
    self->room = CL_NEW(self->land->arena, cl_line, count);
    self->room_end = self->room + count;
}

static inline void add_line(finder *self, uint32_t segment, cl_line line) {
    line.sibling = self->lines[segment];
    *self->room = line;
    self->lines[segment] = self->room++;
}

/* Segments that meet where the kerb turns away are parted by their bisectors alone. */
static inline bool share_a_fan(const cl_segment *from, const cl_segment *to) {
    if (!cl_same(from->next->start, to->start)) return false;
    for (; from->end_lean > 0; from = from->next) {
        if (from->next == to) return true;
        if (from->next->length > 0) break;
    }
    return false;
}

typedef struct {
    cl_two least, most;
} bounds;

/* Narrows a range of u to where `room + rate * u` is not negative, in each lane, without a branch. */
static inline bounds narrowed(bounds range, cl_two room, cl_two rate) {
    cl_two limit = -room / (rate + 0.0);
    cl_two_flags falls = rate < 0;
    /* All bits set is NaN, which is passed over. */
    return (bounds){cl_two_max((cl_two)((cl_two_flags)limit | falls), range.least),
                    cl_two_min((cl_two)((cl_two_flags)limit | ~falls), range.most)};
}

/* A slab is known to narrow only as far as its own reach. */
static inline cl_two leans_within(const cl_slab *own, double reach) {
    return __builtin_expect(own->segment->reach < reach, 0) ? cl_outward_leans(own->segment) : own->leans;
}

/* A quick test that most pairs with no ridge fail. The two feet of a point of a ridge are apart by its depth
 * times the difference of the kerbs' normals. */
static inline bool may_have_ridge(const cl_slab *a, const cl_slab *b, double reach) {
    cl_point change = cl_sub(a->along, b->along), apart = cl_sub(b->middle, a->middle);
    double play = a->half_length + b->half_length, half_squared = cl_dot(change, change) / 2;
    double middle_depth = half_squared * (reach + 1);
    cl_two misses = {cl_cross(change, apart) - middle_depth, cl_dot(change, apart)};
    cl_two allowed = {play * fabs(cl_cross(a->along, b->along)) + middle_depth, play * half_squared};
    return cl_two_bits(cl_two_abs(misses) <= allowed + 1e-9) == 3;
}

/* Tells whether there is one. Each side of each slab bounds it, and so do the kerbs and the reach. */
static inline bool find_ridge(ridge *out) {
    const cl_segment *own = out->own->segment, *rival = out->rival->segment;
    double difference = cl_distance_squared(own->along, rival->along), per_gap = 2 / difference;
    cl_point start = cl_to_frame(own, rival->start);
    double slope = -cl_cross(own->along, rival->along) * per_gap, depth = start.z - start.z * per_gap;
    double across = slope * start.z, reach = cl_max(own->reach, rival->reach);

    const cl_two sides = {1, -1};
    cl_two own_leans = leans_within(out->own, reach), rival_leans = leans_within(out->rival, reach);
    bounds range = {cl_both(-INFINITY), cl_both(INFINITY)};
    range = narrowed(range, sides * depth + (cl_two){DEPTH_MARGIN, reach + 1}, sides * slope);
    range = narrowed(range, (cl_two){start.x, own->length - start.x} + own_leans * depth + CL_SLAB_MARGIN,
                     own_leans * slope + sides);
    range = narrowed(range, (cl_two){across, rival->length - across} + rival_leans * depth + CL_SLAB_MARGIN,
                     rival_leans * slope - sides);
    double from = start.x + cl_max(range.least[0], range.least[1]),
           to = start.x + cl_min(range.most[0], range.most[1]);
    *out = (ridge){out->own, out->rival, from, to, start.x, depth, slope, start.x + across};
    return (from <= to) & (difference >= PARALLEL);
}

static void add_ridges(finder *self, const ridge *ridges, const ridge *end) {
    reserve_lines(self, 2 * (uint32_t)(end - ridges));
    for (const ridge *found = ridges; found < end; found++) {
        const cl_segment *own = found->own->segment, *rival = found->rival->segment;
        if (share_a_fan(own, rival) || share_a_fan(rival, own)) continue;
        cl_two depths = found->depth + found->slope * ((cl_two){found->from, found->to} - found->ahead);
        add_line(self, own->number,
                 (cl_line){found->from, found->to, depths[0], found->slope, .rival = rival->number});
        add_line(self, rival->number,
                 (cl_line){found->mirror - found->to, found->mirror - found->from, depths[1], -found->slope,
                           .rival = own->number});
    }
}

static void test_pairs(void *context, const cl_pair *pairs, uint32_t count) {
    finder *self = context;
    cl_spend(&self->budget, count);
    ridge ridges[CL_MOST_PAIRS_AT_ONCE], *end = ridges, *found = ridges;
    for (const cl_pair *pair = pairs; pair < pairs + count; pair++) {
        uint32_t other = self->slabs.indexed[pair->b];
        const cl_slab *a = end->own = &self->slabs.items[self->slabs.indexed[pair->a]],
                      *b = end->rival = &self->slabs.items[other];
        end += (a->fan != b->fan) & (a->next != other) & (a->previous != other);
    }
    ridge *near = ridges;
    for (const ridge *pair = ridges; pair < end; pair++) {
        const cl_slab *a = near->own = pair->own, *b = near->rival = pair->rival;
        near += may_have_ridge(a, b, self->slabs.longest_reach);
    }
    for (const ridge *candidate = ridges; candidate < near; candidate++) {
        /* Directions decide whose frame is used, so that the bits do not depend on any numbering. */
        const cl_slab *both[] = {candidate->own, candidate->rival};
        bool swaps = both[1]->bearing < both[0]->bearing;
        found->own = both[swaps];
        found->rival = both[!swaps];
        found += find_ridge(found);
    }
    add_ridges(self, ridges, found);
}

static void add_walls(finder *self, const cl_segment *segment) {
    cl_pace_site(self->land->site);
    cl_area_map *walls = &self->land->site->walls;
    cl_indices near = cl_area_edges_near(walls, cl_slab_box(segment, segment->reach));
    reserve_lines(self, near.count);
    cl_two range = cl_fan_range(segment, segment->reach);
    for (uint32_t i = 0; i < near.count; i++) {
        cl_point a = cl_to_frame(segment, walls->rings.path.points[near.items[i]]);
        cl_point b = cl_to_frame(segment, walls->rings.path.points[walls->next[near.items[i]]]);
        cl_point first = a.x < b.x ? a : b, last = a.x < b.x ? b : a;
        if (last.x - first.x < DEPTH_MARGIN || cl_max(a.z, b.z) < CL_WALL_INSET ||
            cl_min(a.z, b.z) >= segment->reach)
            continue;
        double slope = (last.z - first.z) / (last.x - first.x),
               at_kerb = first.x + (CL_WALL_INSET - first.z) / slope;
        double from = first.z < CL_WALL_INSET ? at_kerb : first.x,
               to = last.z < CL_WALL_INSET ? at_kerb : last.x;
        if (to > range[0] && from < range[1])
            add_line(self, segment->number,
                     (cl_line){from, to, first.z + slope * (from - first.x), slope, .rival = CL_WALL});
    }
}

/* Whether a slab's sides are seams, or lean outward, and leave open land between them. */
static inline bool is_open_behind(const cl_slab *own) {
    const cl_segment *segment = own->segment;
    cl_two inward = cl_two_max(-own->leans, cl_both(0));
    return !cl_two_bits(inward * CL_SEAM_SLOPE >= 1) &
           ((inward[0] + inward[1]) * segment->reach <= segment->length);
}

static void add_seams(finder *self, const cl_segment *segment, uint32_t previous, uint32_t next) {
    reserve_lines(self, 2);
    double reach = segment->reach;
    if (next != CL_NONE)
        add_line(self, segment->number,
                 (cl_line){segment->length + segment->end_lean * reach, segment->length, reach,
                           1 / segment->end_lean, .rival = next});
    if (previous != CL_NONE)
        add_line(self, segment->number,
                 (cl_line){0, -segment->start_lean * reach, 0, -1 / segment->start_lean, .rival = previous});
}

void cl_find_ridges(cl_land *land) {
    uint32_t count = land->segments.count;
    finder self = {land, cl_slabs_of(land), CL_NEW_ZEROED(land->arena, const cl_line *, count),
                   .budget = cl_budget_for(count, 2000, 100000000)};
    cl_visit_box_pairs(&self.slabs.index, test_pairs, &self);

    cl_envelope envelope = {0};
    for (cl_segment *segment = land->segments.items, *end = segment + count; segment < end; segment++) {
        if (land->is_near_walls) add_walls(&self, segment);
        const cl_slab *own = &self.slabs.items[segment->number];
        uint32_t previous = own->previous, next = own->next;
        if (!self.lines[segment->number] && is_open_behind(own)) {
            cl_set_open_rear_line(land->arena, &envelope, segment, previous, next);
            continue;
        }
        add_seams(&self, segment, previous, next);
        cl_set_rear_line(land->arena, &envelope, segment, self.lines[segment->number]);
    }
    cl_mark_openings(land);
}
