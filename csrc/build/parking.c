#include "build/parking.h"

#include "geometry/ring.h"
#include "geometry/subtract.h"

/* In centimetres. Stalls are square to a two-way aisle. */
static const double STALL_WIDTH = 250, STALL_LENGTH = 500, AISLE_WIDTH = 600;
/* An aisle is at least long enough to turn in. */
static const double SHORTEST_AISLE = 500;
/* Between a wall and the nearest stall or aisle. */
static const double WALL_GAP = 50;

cl_ring cl_ground_behind(cl_arena *arena, const cl_lot *lot, cl_ring footprint) {
    cl_box around = cl_box_grown(lot->box, 1);
    double rear = cl_ring_box(footprint.points, footprint.count).high.z;
    cl_point front[] = {
        around.low, {around.low.x, rear}, {around.high.x, rear}, {around.high.x, around.low.z}};
    return cl_subtract_box(arena, lot->ring, front);
}

bool cl_might_park(cl_ring ground) {
    cl_box box = cl_ring_box(ground.points, ground.count);
    return cl_run_holds((cl_run){box.low.z, box.high.z}, STALL_WIDTH);
}

/* Where a layout may go, in the driveway's frame. */
typedef struct {
    cl_arena *arena;
    cl_ring ground;
    cl_run reach; /* the z over which the driveway is behind the building */
    uint32_t most;
} car_park;

/* Fills `row` with stalls side by side, along z if `turned`. Returns where the last one ends. */
static double fill_row(const car_park *on, cl_parking *parking, cl_rect row, bool turned) {
    cl_run run = turned ? row.z : row.x;
    uint32_t count = (uint32_t)cl_clamp(cl_run_count(run, STALL_WIDTH), 0, on->most - parking->stalls.count);
    CL_RESERVE(on->arena, parking->stalls, count);
    for (uint32_t i = 0; i < count; i++) {
        cl_run own = {run.low + i * STALL_WIDTH, run.low + (i + 1) * STALL_WIDTH};
        parking->stalls.items[parking->stalls.count++] =
            turned ? (cl_rect){row.x, own} : (cl_rect){own, row.z};
    }
    return count ? run.low + count * STALL_WIDTH : -INFINITY;
}

/* One stall, straight ahead. */
static cl_parking head_in(const car_park *on) {
    cl_parking parking = {.driveway_end = on->reach.low};
    if (cl_run_holds(on->reach, STALL_LENGTH))
        fill_row(on, &parking, (cl_rect){CL_DRIVEWAY, {on->reach.low, on->reach.low + STALL_LENGTH}}, false);
    return parking;
}

/* The driveway widens into an aisle, with one row of stalls beside it. */
static cl_parking along_driveway(const car_park *on) {
    cl_run across = {CL_DRIVEWAY.low, CL_DRIVEWAY.low + AISLE_WIDTH},
           row = {across.high, across.high + STALL_LENGTH};
    double middle = cl_run_middle(on->reach);
    cl_run aisle = cl_run_overlap(on->reach, cl_free_along(on->ground, across, middle));
    cl_parking parking = {.driveway_end = aisle.low};
    if (!cl_run_holds(aisle, SHORTEST_AISLE)) return parking;
    cl_run beside = cl_run_overlap(aisle, cl_free_along(on->ground, row, middle));
    double end = fill_row(on, &parking, (cl_rect){row, beside}, true);
    if (parking.stalls.count)
        CL_PUSH(on->arena, parking.aisles,
                (cl_rect){across, {aisle.low, cl_max(end, aisle.low + SHORTEST_AISLE)}});
    return parking;
}

/* An aisle that leaves the driveway at `z`, with a row before it if `both_sides`, and one after it. */
static void add_bay(const car_park *on, cl_parking *parking, double z, bool both_sides, bool last) {
    cl_run band = {z, z + AISLE_WIDTH};
    cl_run aisle = {CL_DRIVEWAY.high, cl_free_across(on->ground, band, cl_run_middle(CL_DRIVEWAY)).high};
    if (!cl_run_holds(aisle, STALL_WIDTH)) return;
    double end = -INFINITY;
    for (int after = !both_sides; after <= 1; after++) {
        cl_run row = after ? (cl_run){band.high, band.high + STALL_LENGTH} : (cl_run){z - STALL_LENGTH, z};
        cl_run served = {after && last ? CL_DRIVEWAY.low : aisle.low, aisle.high};
        cl_rect stalls = {cl_run_overlap(served, cl_widest_across(on->ground, row)), row};
        end = cl_max(end, fill_row(on, parking, stalls, false));
    }
    if (end == -INFINITY) return;
    if (end > aisle.low) CL_PUSH(on->arena, parking->aisles, (cl_rect){{aisle.low, end}, band});
    parking->driveway_end = band.high;
}

/* Aisles branch off the driveway like the teeth of a comb. */
static cl_parking across_driveway(const car_park *on) {
    cl_parking parking = {0};
    double back = cl_ring_box(on->ground.points, on->ground.count).high.z;
    /* How far the next aisle may start, with room for the row behind it. */
    double limit = cl_min(on->reach.high, back - STALL_LENGTH) - AISLE_WIDTH + CL_FIT_SLACK;
    for (double z = on->reach.low; z <= limit && parking.stalls.count < on->most;) {
        bool both_sides = z + STALL_LENGTH <= limit;
        double aisle = both_sides ? z + STALL_LENGTH : z;
        z = aisle + AISLE_WIDTH + STALL_LENGTH;
        add_bay(on, &parking, aisle, both_sides, z > limit);
    }
    return parking;
}

cl_parking cl_lay_out_parking(cl_arena *arena, const cl_driveway *driveway, cl_ring ground, cl_ring footprint,
                              uint32_t most) {
    car_park on = {arena, cl_seen_from_driveway(arena, driveway, ground), driveway->open, most};
    if (driveway->second_street) {
        on.reach.low += WALL_GAP;
    } else {
        cl_ring walls = cl_seen_from_driveway(arena, driveway, footprint);
        on.reach.low = cl_max(on.reach.low, cl_ring_box(walls.points, walls.count).high.z + WALL_GAP);
    }
    on.reach = cl_run_overlap(on.reach, cl_free_along(on.ground, CL_DRIVEWAY, cl_run_middle(on.reach)));

    /* In order of how much they pave, so that a tie goes to the least. */
    static cl_parking (*const layouts[])(const car_park *) = {head_in, along_driveway, across_driveway};
    cl_parking best = {0};
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts && best.stalls.count < most; i++) {
        cl_parking tried = layouts[i](&on);
        if (tried.stalls.count > best.stalls.count) best = tried;
    }
    return best;
}
