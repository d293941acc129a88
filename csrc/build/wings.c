#include "build/wings.h"

static const double NARROWEST_BACK_WING = 400;
/* Less ground than this before the front line, in centimetres, gets no row of its own. */
static const double THINNEST_ROW = 25;
/* The depth is cut into about this many rows. */
enum { ROWS = 8, MOST_ROWS = ROWS + 2 };

typedef struct {
    double levels[MOST_ROWS + 1];
    cl_run runs[MOST_ROWS];
    uint32_t count;
    uint32_t front; /* the row that starts on the front line */
} rows;

static void add_levels(rows *cut, cl_run z, double step) {
    uint32_t count = cl_run_length(z) < THINNEST_ROW ? 0 : (uint32_t)cl_max(1, cl_run_length(z) / step + 0.5);
    for (uint32_t i = 0; i < count; i++) cut->levels[cut->count++] = z.low + cl_run_length(z) * i / count;
    cut->levels[cut->count] = z.high;
}

/* An edge that runs towards the street bounds the rows it meets on the left, and any other on the right. */
static void narrow_rows(rows *cut, cl_point a, cl_point b) {
    bool left = b.z < a.z;
    cl_point low = left ? b : a, high = left ? a : b;
    double slope = high.z > low.z ? (high.x - low.x) / (high.z - low.z) : 0;
    for (uint32_t i = 0; i < cut->count && cut->levels[i] + CL_FIT_SLACK < high.z; i++) {
        double bottom = cut->levels[i], top = cut->levels[i + 1];
        if (top - CL_FIT_SLACK <= low.z) continue;
        double from = low.x + slope * cl_max(0, bottom - low.z),
               to = high.x - slope * cl_max(0, high.z - top);
        if (left) cut->runs[i].low = cl_max(cut->runs[i].low, cl_max(from, to));
        else cut->runs[i].high = cl_min(cut->runs[i].high, cl_min(from, to));
    }
}

static void measure_rows(cl_ring ring, rows *cut) {
    for (uint32_t i = 0; i < cut->count; i++) cut->runs[i] = (cl_run){-INFINITY, INFINITY};
    for (uint32_t i = 0, previous = ring.count - 1; i < ring.count; previous = i++)
        narrow_rows(cut, ring.points[previous], ring.points[i]);
    /* That shuts a row which the ring crosses more than twice. At the two ends it is seldom worth a look. */
    for (uint32_t i = 1; i + 1 < cut->count; i++)
        if (cl_run_length(cut->runs[i]) <= 0)
            cut->runs[i] = cl_widest_across(ring, (cl_run){cut->levels[i], cut->levels[i + 1]});
}

typedef struct {
    cl_run x;
    uint32_t end;
    double area;
} wing;

static cl_rect rect_of(const rows *cut, uint32_t first, wing of) {
    return (cl_rect){of.x, {cut->levels[first], cut->levels[of.end]}};
}

/* Works from the rear, so that the largest wing that could stand behind each one is already known. */
static cl_wings search_rows(const rows *cut, double allowed) {
    wing back_from[MOST_ROWS + 1], best = {0};
    uint32_t best_first = 0, best_count = 0;
    double best_score = 0;
    back_from[cut->count] = (wing){0};
    for (uint32_t first = cut->count; first-- > 0;) {
        /* More than any area can score, so that a wing on the front line always wins. */
        double flush = first <= cut->front ? 2 * allowed : 0;
        wing tried = {cut->runs[first], first, 0}, largest = {0};
        while (tried.end < cut->count) {
            tried.x = cl_run_overlap(tried.x, cut->runs[tried.end++]);
            if (!cl_run_holds(tried.x, CL_SMALLEST_SIDE)) break;
            cl_run z = {cut->levels[first], cut->levels[tried.end]};
            if (!cl_run_holds(z, CL_SMALLEST_SIDE)) continue;
            tried.area = cl_run_length(tried.x) * cl_run_length(z);
            if (tried.area > largest.area && cl_run_holds(tried.x, NARROWEST_BACK_WING)) largest = tried;
            const wing *back = &back_from[tried.end];
            double alone = flush + cl_min(tried.area, allowed);
            double both = flush + cl_min(tried.area + back->area, allowed) - CL_WING_GAIN * allowed;
            if (alone > best_score || (alone == best_score && first < best_first))
                best = tried, best_first = first, best_count = 1, best_score = alone;
            if (both > best_score && cl_run_holds(cl_run_overlap(tried.x, back->x), CL_SMALLEST_SIDE))
                best = tried, best_first = first, best_count = 2, best_score = both;
        }
        back_from[first] = largest;
    }
    return (cl_wings){{rect_of(cut, best_first, best), rect_of(cut, best.end, back_from[best.end])},
                      best_count};
}

cl_wings cl_search_wings(cl_ring ring, cl_run depth, double front_line, double allowed) {
    rows cut;
    cut.count = 0;
    add_levels(&cut, (cl_run){depth.low, front_line}, cl_run_length(depth) / ROWS);
    cut.front = cut.count;
    add_levels(&cut, (cl_run){front_line, depth.high}, cl_run_length(depth) / ROWS);
    measure_rows(ring, &cut);
    return search_rows(&cut, allowed);
}
