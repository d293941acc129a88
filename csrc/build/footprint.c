#include "build/footprint.h"

#include "build/wings.h"
#include "geometry/ring.h"

/* The side of a cell of the construction grid, in centimetres. */
static const double CELL = 50;
/* A wing that stood out by fewer cells than this would look like a mistake. */
static const double LEAST_STEP = 3;
/* A first guess that reaches this share of the allowed area is not improved on. */
static const double GOOD_SHARE = 0.88;
/* The first guess leaves out the rest of the envelope's depth, where a slanted rear line may be. */
static const double GUESSED_DEPTH = 0.8;
/* Where coverage binds, a building gets shallower until it is this many times as wide as deep. */
static const double WIDEST_PROPORTION = 2.5;

/* The z of a rect that fits, once it has grown forward and back. */
static cl_run depth_at(cl_ring ring, cl_rect rect) {
    cl_run free = cl_free_along(ring, rect.x, cl_run_middle(rect.z));
    return cl_run_length(free) > 0 ? (cl_run){cl_min(free.low, rect.z.low), cl_max(free.high, rect.z.high)}
                                   : rect.z;
}

/* A plan off the grid, and with no regard to coverage beyond not trying for more than `allowed`. */
static cl_wings rough_plan(const cl_buildable *envelope, double allowed) {
    cl_ring ring = envelope->ring;
    cl_box box = cl_ring_box(ring.points, ring.count);
    double front_line = cl_clamp(envelope->front_line, box.low.z, box.high.z);
    double depth = cl_min(GUESSED_DEPTH * (box.high.z - front_line), allowed / (box.high.x - box.low.x));
    cl_rect guess = {.z = {front_line, front_line + cl_max(depth, CL_SMALLEST_SIDE)}};
    guess.x = cl_widest_across(ring, guess.z);
    if (!cl_run_holds(guess.x, CL_SMALLEST_SIDE)) guess = envelope->room;
    bool flush = guess.z.low <= front_line;
    guess.z = depth_at(ring, guess);
    if (flush && cl_rect_area(guess) >= GOOD_SHARE * allowed) return (cl_wings){{guess}, 1};

    cl_run depth_searched = {envelope->wraps ? front_line : box.low.z, box.high.z};
    cl_wings found = cl_search_wings(ring, depth_searched, front_line, allowed);
    if (!found.count || (flush && found.rects[0].z.low > front_line)) return (cl_wings){{guess}, 1};
    cl_rect *front = &found.rects[0], *back = &found.rects[found.count - 1];
    cl_run grown = depth_at(ring, *front);
    back->z.high = found.count == 1 ? grown.high : depth_at(ring, *back).high;
    front->z.low = grown.low;
    double area =
        cl_rect_area(*front) + (found.count == 1 ? 0 : cl_rect_area(*back) - CL_WING_GAIN * allowed);
    bool as_flush = flush || front->z.low > front_line;
    return as_flush && cl_rect_area(guess) > area ? (cl_wings){{guess}, 1} : found;
}

/* A whole number of cells, centred on `run`. */
static cl_run centred(cl_run run, double cells) {
    double low = cl_run_middle(run) - cells * CELL / 2;
    return (cl_run){low, low + cells * CELL};
}

static void add_corner(cl_footprint *to, double x, double z) { to->points[to->count++] = (cl_point){x, z}; }

/* One rectangle is its own front and back. */
static void draw_outline(cl_rect front, cl_rect back, double cells, cl_footprint *to) {
    to->count = 0;
    to->area = cells * CELL * CELL;
    add_corner(to, front.x.low, front.z.low);
    add_corner(to, front.x.high, front.z.low);
    if (back.x.high != front.x.high)
        add_corner(to, front.x.high, back.z.low), add_corner(to, back.x.high, back.z.low);
    add_corner(to, back.x.high, back.z.high);
    add_corner(to, back.x.low, back.z.high);
    if (back.x.low != front.x.low)
        add_corner(to, back.x.low, back.z.low), add_corner(to, front.x.low, back.z.low);
}

static void snap_one(cl_ring ring, cl_rect wing, double cells, double wanted, cl_footprint *placed) {
    double least = CL_SMALLEST_SIDE / CELL, widest = cl_run_count(wing.x, CELL),
           deepest = cl_run_count(wing.z, CELL);
    double shapely = cl_max(floor(sqrt(cells * WIDEST_PROPORTION)), ceil(cells / deepest));
    double width = cl_min(widest, cl_min(shapely, floor(cells / least)));
    cl_run x = centred(wing.x, width), z = wing.z;
    /* Narrowed, it may go further forward or back between slanting lines. */
    if (width < widest || width * deepest < GOOD_SHARE * wanted / (CELL * CELL))
        z = depth_at(ring, (cl_rect){x, z});
    double depth = cl_min(cl_run_count(z, CELL), floor(cells / width));
    cl_rect snapped = {x, {z.low, z.low + depth * CELL}};
    draw_outline(snapped, snapped, width * depth, placed);
}

/* Fails where the grid or the coverage leaves too little for the second wing. */
static bool snap_two(cl_ring ring, cl_rect front, cl_rect back, double cells, cl_footprint *placed) {
    double least = CL_SMALLEST_SIDE / CELL, front_depth = cl_run_count(front.z, CELL);
    /* The joint moves on to the grid at the wider wing's cost, where the narrower one is likely to fit. */
    if (cl_run_length(back.x) > cl_run_length(front.x) && front.z.high - front.z.low > front_depth * CELL)
        front_depth++;
    front.z.high = back.z.low = front.z.low + front_depth * CELL;
    if (!cl_run_holds(back.z, CL_SMALLEST_SIDE)) return false;
    double shared = cl_run_middle(cl_run_overlap(front.x, back.x));
    front.x = cl_run_overlap(front.x, cl_free_across(ring, front.z, shared));
    back.x = cl_run_overlap(back.x, cl_free_across(ring, back.z, shared));

    double front_width = cl_run_count(front.x, CELL);
    front.x = centred(front.x, front_width);
    double left = cl_run_count((cl_run){back.x.low, front.x.low}, CELL);
    double right = cl_run_count((cl_run){front.x.high, back.x.high}, CELL);
    if (left > 0 && left < LEAST_STEP) left = 0;
    if (right > 0 && right < LEAST_STEP) right = 0;
    back.x = (cl_run){front.x.low - left * CELL, front.x.high + right * CELL};
    if (!cl_run_holds(cl_run_overlap(front.x, back.x), CL_SMALLEST_SIDE)) return false;
    double back_width = left + front_width + right, spare = cells - front_width * front_depth;
    double back_depth = cl_min(cl_run_count(back.z, CELL), floor(spare / back_width));
    if (back_depth < least) return false;

    back.z.high = back.z.low + back_depth * CELL;
    draw_outline(front, back, front_width * front_depth + back_width * back_depth, placed);
    return true;
}

void cl_place_footprint(const cl_buildable *envelope, double allowed, cl_footprint *placed) {
    cl_ring ring = envelope->ring;
    double cells = cl_run_count((cl_run){0, allowed}, CELL * CELL);
    double wanted = cl_min(allowed, cl_ring_area(ring.points, ring.count));
    cl_wings rough = rough_plan(envelope, wanted);
    if (rough.count == 2) {
        if (snap_two(ring, rough.rects[0], rough.rects[1], cells, placed)) return;
        rough.rects[0].z = depth_at(ring, rough.rects[0]);
    }
    snap_one(ring, rough.rects[0], cells, wanted, placed);
}
