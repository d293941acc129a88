#include "build/footprint.h"

#include "geometry/ring.h"

static const double CELL = 50;
/* A first guess that reaches this share of the allowed area is not improved on. */
static const double GOOD_SHARE = 0.88;
/* The first guess leaves out the rest of the envelope's depth, where a slanted rear line may be. */
static const double GUESSED_DEPTH = 0.8;
/* A second wing must add this share of the allowed area. */
static const double WING_GAIN = 0.12;
static const double NARROWEST_BACK_WING = 400;
/* Where coverage binds, a building gets shallower until it is this many times as wide as deep. */
static const double WIDEST_PROPORTION = 2.5;
/* The search cuts the envelope into about this many rows. */
enum { ROWS = 10, MOST_ROWS = ROWS + 2 };

/* Wings from the street back, each starting where the one before it ends. */
typedef struct {
    cl_rect wings[2];
    uint32_t count;
} plan;

static double rect_area(cl_rect rect) { return cl_run_length(rect.x) * cl_run_length(rect.z); }

/* The z of a rect that fits, once it has grown forward and back. */
static cl_run depth_at(cl_ring ring, cl_rect rect) {
    cl_run free = cl_free_along(ring, rect.x, cl_run_middle(rect.z));
    return cl_run_length(free) > 0 ? (cl_run){cl_min(free.low, rect.z.low), cl_max(free.high, rect.z.high)}
                                   : rect.z;
}

typedef struct {
    double levels[MOST_ROWS + 1];
    cl_run runs[MOST_ROWS];
    uint32_t count;
    uint32_t front; /* the row that starts on the front line */
} rows;

static void cut_rows(cl_ring ring, cl_run depth, double front_line, rows *cut) {
    double step = cl_run_length(depth) / ROWS;
    cl_run before = {depth.low, front_line}, behind = {front_line, depth.high};
    cut->front = (uint32_t)(cl_run_length(before) / step + 0.5);
    cut->count = cut->front + (uint32_t)(cl_run_length(behind) / step + 0.5);
    for (uint32_t i = 0; i < cut->front; i++)
        cut->levels[i] = before.low + cl_run_length(before) * i / cut->front;
    cut->levels[cut->front] = front_line;
    for (uint32_t i = cut->front + 1; i <= cut->count; i++)
        cut->levels[i] = behind.low + cl_run_length(behind) * (i - cut->front) / (cut->count - cut->front);
    for (uint32_t i = 0; i < cut->count; i++)
        cut->runs[i] = cl_widest_across(ring, (cl_run){cut->levels[i], cut->levels[i + 1]});
}

/* The plan of whole rows with the most area, up to `allowed`. One that starts at the front beats any other.
 */
static plan search_rows(const rows *cut, double allowed) {
    plan best = {0};
    double best_score = 0;
    cl_rect largest_from[MOST_ROWS + 1] = {0};
    for (uint32_t first = cut->count; first-- > 0;) {
        double flush = first <= cut->front ? 2 * allowed : 0;
        cl_run x = cut->runs[first];
        for (uint32_t end = first + 1; end <= cut->count; end++) {
            x = cl_run_overlap(x, cut->runs[end - 1]);
            if (!cl_run_holds(x, CL_SMALLEST_SIDE)) break;
            cl_rect wing = {x, {cut->levels[first], cut->levels[end]}}, back = largest_from[end];
            if (!cl_run_holds(wing.z, CL_SMALLEST_SIDE)) continue;
            double area = rect_area(wing), score = flush + cl_min(area, allowed);
            if (area > rect_area(largest_from[first]) && cl_run_holds(x, NARROWEST_BACK_WING))
                largest_from[first] = wing;
            if (score > best_score || (score == best_score && wing.z.low < best.wings[0].z.low))
                best = (plan){{wing}, 1}, best_score = score;
            score = flush + cl_min(area + rect_area(back), allowed) - WING_GAIN * allowed;
            if (score > best_score && cl_run_holds(cl_run_overlap(x, back.x), CL_SMALLEST_SIDE))
                best = (plan){{wing, back}, 2}, best_score = score;
        }
    }
    return best;
}

/* A plan off the grid, and with no regard to coverage beyond not trying for more than `allowed`. */
static plan rough_plan(const cl_envelope *envelope, double allowed) {
    cl_ring ring = envelope->ring;
    cl_box box = cl_ring_box(ring.points, ring.count);
    double front_line = cl_clamp(envelope->front_line, box.low.z, box.high.z);
    double depth = cl_min(GUESSED_DEPTH * (box.high.z - front_line), allowed / (box.high.x - box.low.x));
    cl_rect guess = {.z = {front_line, front_line + cl_max(depth, CL_SMALLEST_SIDE)}};
    guess.x = cl_widest_across(ring, guess.z);
    if (!cl_run_holds(guess.x, CL_SMALLEST_SIDE)) guess = envelope->room;
    bool flush = guess.z.low <= front_line;
    guess.z = depth_at(ring, guess);
    if ((flush && rect_area(guess) >= GOOD_SHARE * allowed) || front_line == box.high.z)
        return (plan){{guess}, 1};

    rows cut;
    cut_rows(ring, (cl_run){envelope->wraps ? front_line : box.low.z, box.high.z}, front_line, &cut);
    plan found = search_rows(&cut, allowed);
    if (!found.count || (flush && found.wings[0].z.low > front_line)) return (plan){{guess}, 1};
    cl_rect *front = &found.wings[0], *back = &found.wings[found.count - 1];
    cl_run grown = depth_at(ring, *front);
    back->z.high = found.count == 1 ? grown.high : depth_at(ring, *back).high;
    front->z.low = grown.low;
    double area = rect_area(*front) + (found.count == 1 ? 0 : rect_area(*back) - WING_GAIN * allowed);
    bool as_flush = flush || front->z.low > front_line;
    return as_flush && rect_area(guess) > area ? (plan){{guess}, 1} : found;
}

/* A whole number of cells, centred on `run`. */
static cl_run centred(cl_run run, double cells) {
    double low = cl_run_middle(run) - cells * CELL / 2;
    return (cl_run){low, low + cells * CELL};
}

static cl_footprint snap_one(cl_ring ring, cl_rect wing, double cells) {
    double least = CL_SMALLEST_SIDE / CELL, widest = cl_run_count(wing.x, CELL),
           deepest = cl_run_count(wing.z, CELL);
    double shapely = cl_max(floor(sqrt(cells * WIDEST_PROPORTION)), ceil(cells / deepest));
    double width = cl_min(widest, cl_min(shapely, floor(cells / least)));
    double depth = cl_min(deepest, floor(cells / width));
    cl_run x = centred(wing.x, width);
    double front = width < widest ? depth_at(ring, (cl_rect){x, wing.z}).low : wing.z.low;
    double rear = front + depth * CELL;
    return (cl_footprint){
        {{x.low, front}, {x.high, front}, {x.high, rear}, {x.low, rear}}, 4, width * depth * CELL * CELL};
}

/* Returns no points where the grid or the coverage leaves too little for the second wing. */
static cl_footprint snap_two(cl_ring ring, cl_rect front, cl_rect back, double cells) {
    double least = CL_SMALLEST_SIDE / CELL, front_depth = cl_run_count(front.z, CELL);
    /* The joint moves on to the grid at the wider wing's cost, where the narrower one is likely to fit. */
    if (cl_run_length(back.x) > cl_run_length(front.x) && front.z.high - front.z.low > front_depth * CELL)
        front_depth++;
    front.z.high = back.z.low = front.z.low + front_depth * CELL;
    if (!cl_run_holds(back.z, CL_SMALLEST_SIDE)) return (cl_footprint){0};
    double shared = cl_run_middle(cl_run_overlap(front.x, back.x));
    front.x = cl_run_overlap(front.x, cl_free_across(ring, front.z, shared));
    back.x = cl_run_overlap(back.x, cl_free_across(ring, back.z, shared));

    double front_width = cl_run_count(front.x, CELL);
    front.x = centred(front.x, front_width);
    double left = cl_run_count((cl_run){back.x.low, front.x.low}, CELL);
    double right = cl_run_count((cl_run){front.x.high, back.x.high}, CELL);
    /* A step of a cell or two would look like a mistake. */
    left = left > 0 && left <= 2 ? 0 : left;
    right = right > 0 && right <= 2 ? 0 : right;
    back.x = (cl_run){front.x.low - left * CELL, front.x.high + right * CELL};
    if (!cl_run_holds(cl_run_overlap(front.x, back.x), CL_SMALLEST_SIDE)) return (cl_footprint){0};
    double back_width = left + front_width + right, spare = cells - front_width * front_depth;
    double back_depth = cl_min(cl_run_count(back.z, CELL), floor(spare / back_width));
    if (back_depth < least) return (cl_footprint){0};

    double joint = back.z.low, rear = joint + back_depth * CELL;
    cl_footprint made = {{{front.x.low, front.z.low}, {front.x.high, front.z.low}},
                         2,
                         (front_width * front_depth + back_width * back_depth) * CELL * CELL};
    if (right != 0) {
        made.points[made.count++] = (cl_point){front.x.high, joint};
        made.points[made.count++] = (cl_point){back.x.high, joint};
    }
    made.points[made.count++] = (cl_point){back.x.high, rear};
    made.points[made.count++] = (cl_point){back.x.low, rear};
    if (left != 0) {
        made.points[made.count++] = (cl_point){back.x.low, joint};
        made.points[made.count++] = (cl_point){front.x.low, joint};
    }
    return made;
}

cl_footprint cl_place_footprint(const cl_envelope *envelope, double allowed) {
    cl_ring ring = envelope->ring;
    double cells = cl_run_count((cl_run){0, allowed}, CELL * CELL);
    plan rough = rough_plan(envelope, cl_min(allowed, cl_ring_area(ring.points, ring.count)));
    if (rough.count == 2) {
        cl_footprint both = snap_two(ring, rough.wings[0], rough.wings[1], cells);
        if (both.count) return both;
        rough.wings[0].z = depth_at(ring, rough.wings[0]);
    }
    return snap_one(ring, rough.wings[0], cells);
}
