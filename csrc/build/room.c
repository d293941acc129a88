#include "build/room.h"

#include "geometry/ring.h"

enum { MOST_WALLS = 16, MOST_CORNERS_TRIED = 64 };

/* Where a stretch of the outline lies in a band, and whether it goes right through. */
typedef struct {
    cl_run run;
    bool through;
} wall;

/* Keeps walls in order of their low ends. With no room left one is widened, which only hides a gap. */
static inline void add_wall(wall *walls, uint32_t *count, wall added) {
    if (*count == MOST_WALLS) {
        wall last = walls[--*count];
        added = (wall){{cl_min(added.run.low, last.run.low), cl_max(added.run.high, last.run.high)},
                       added.through != last.through};
    }
    uint32_t at = (*count)++;
    for (; at && walls[at - 1].run.low > added.run.low; at--) walls[at] = walls[at - 1];
    walls[at] = added;
}

/* The walls in a band of z, or of x if `turned`. */
static inline __attribute__((always_inline)) uint32_t find_walls(cl_ring ring, cl_run band, bool turned,
                                                                 wall *walls) {
    double low = band.low + CL_FIT_SLACK, high = band.high - CL_FIT_SLACK, middle = cl_run_middle(band);
    uint32_t count = 0;
    wall open = {{INFINITY, -INFINITY}, false};
    cl_point b = ring.points[ring.count - 1];
    if (turned) b = (cl_point){b.z, b.x};
    for (uint32_t i = 0; i < ring.count; i++) {
        cl_point a = b;
        b = turned ? (cl_point){ring.points[i].z, ring.points[i].x} : ring.points[i];
        double from = cl_clamp(a.z, low, high), to = cl_clamp(b.z, low, high), from_x = a.x, to_x = b.x;
        if (from != to) {
            double slope = (b.x - a.x) / (b.z - a.z);
            from_x += (from - a.z) * slope;
            to_x += (to - b.z) * slope;
        } else if (from != a.z && to != b.z) continue;
        open =
            (wall){{cl_min(open.run.low, cl_min(from_x, to_x)), cl_max(open.run.high, cl_max(from_x, to_x))},
                   open.through != ((a.z < middle) != (b.z < middle))};
        if (to == b.z) continue;
        add_wall(walls, &count, open);
        open = (wall){{INFINITY, -INFINITY}, false};
    }
    if (open.run.low <= open.run.high) add_wall(walls, &count, open);
    return count;
}

/* The longest gap inside the ring that meets `near`. */
static cl_run pick_gap(const wall *walls, uint32_t count, cl_run near) {
    cl_run best = {0, 0};
    double reached = -INFINITY;
    bool inside = false;
    for (uint32_t i = 0; i < count; i++) {
        cl_run gap = {reached, walls[i].run.low};
        if (inside && gap.low <= near.high && near.low <= gap.high &&
            cl_run_length(gap) > cl_run_length(best))
            best = gap;
        reached = cl_max(reached, walls[i].run.high);
        inside ^= walls[i].through;
    }
    return best;
}

static cl_run gap_across(cl_ring ring, cl_run z, cl_run near) {
    wall walls[MOST_WALLS];
    return pick_gap(walls, find_walls(ring, z, false, walls), near);
}

cl_run cl_widest_across(cl_ring ring, cl_run z) { return gap_across(ring, z, (cl_run){-INFINITY, INFINITY}); }

cl_run cl_free_across(cl_ring ring, cl_run z, double x) { return gap_across(ring, z, (cl_run){x, x}); }

cl_run cl_free_along(cl_ring ring, cl_run x, double z) {
    wall walls[MOST_WALLS];
    return pick_gap(walls, find_walls(ring, x, true, walls), (cl_run){z, z});
}

static bool has_room_at(cl_ring ring, double z, cl_rect *room) {
    room->z = (cl_run){z, z + CL_SMALLEST_SIDE};
    room->x = cl_widest_across(ring, room->z);
    return cl_run_holds(room->x, CL_SMALLEST_SIDE);
}

/* A ring is widest near its corners, so bands are tried above, below and astride them. */
bool cl_find_room(cl_ring ring, double first_z, cl_rect *room) {
    if (!ring.count) return false;
    if (has_room_at(ring, first_z, room)) return true;
    cl_box box = cl_ring_box(ring.points, ring.count);
    if (!cl_run_holds((cl_run){box.low.x, box.high.x}, CL_SMALLEST_SIDE)) return false;
    for (uint32_t i = 0; i < ring.count; i += 1 + ring.count / MOST_CORNERS_TRIED)
        for (int halves = 0; halves <= 2; halves++) {
            double z = ring.points[i].z - halves * CL_SMALLEST_SIDE / 2;
            if (z >= box.low.z - CL_FIT_SLACK && cl_run_holds((cl_run){z, box.high.z}, CL_SMALLEST_SIDE) &&
                has_room_at(ring, z, room))
                return true;
        }
    return false;
}
