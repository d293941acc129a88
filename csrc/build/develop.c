#include "build/develop.h"

#include "base/hash.h"
#include "geometry/ring.h"

/* This and site_counts are read by js/build/unpack.js. */
typedef struct {
    double scale;
    cl_point origin, axis;
    double floors, floor_area, required_stalls;
} site_numbers;

/* How many points each ring has, and how many rects there are, in the order that their points come. */
typedef struct {
    uint32_t envelope, footprint, parking_ground, driveway, aisles, stalls;
    uint32_t has_room; /* 1 or 0 */
} site_counts;

typedef struct {
    cl_arena *arena;
    cl_points points;
    const cl_lot *lot;
    cl_ring outline;
} writer;

static cl_point *take_points(writer *to, uint32_t count) {
    CL_RESERVE(to->arena, to->points, count);
    to->points.count += count;
    return to->points.items + to->points.count - count;
}

/* The whole lot comes back with the very points that it was given. */
static uint32_t write_ring(writer *to, cl_ring ring) {
    bool whole = ring.points == to->lot->ring.points && ring.count == to->outline.count;
    if (!ring.count) return 0;
    cl_point *points = take_points(to, ring.count);
    const cl_frame frame = to->lot->frame;
    for (uint32_t i = 0; i < ring.count; i++)
        points[i] = whole ? to->outline.points[i] : cl_out_of_frame(&frame, ring.points[i]);
    return ring.count;
}

/* Takes a counter-clockwise ring of the driveway's frame to the world, in place. */
static void leave_driveway(const writer *to, const cl_frame *frame, cl_point *points, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        points[i] = cl_out_of_frame(&to->lot->frame, cl_out_of_frame(frame, points[i]));
    if (cl_frame_mirrors(frame)) cl_ring_reverse(points, count);
}

static uint32_t write_rects(writer *to, const cl_frame *frame, cl_rects rects) {
    for (uint32_t i = 0; i < rects.count; i++) {
        cl_run x = rects.items[i].x, z = rects.items[i].z;
        cl_point *corners = take_points(to, 4);
        corners[0] = (cl_point){x.low, z.low}, corners[1] = (cl_point){x.high, z.low};
        corners[2] = (cl_point){x.high, z.high}, corners[3] = (cl_point){x.low, z.high};
        leave_driveway(to, frame, corners, 4);
    }
    return rects.count;
}

static uint32_t write_driveway(writer *to, const cl_driveway *driveway, double end) {
    uint32_t count = driveway->mouth.count;
    cl_point *points = take_points(to, count + 2);
    for (uint32_t i = 0; i < count; i++) points[i] = driveway->mouth.points[i];
    points[count] = (cl_point){CL_DRIVEWAY.high, end};
    points[count + 1] = (cl_point){CL_DRIVEWAY.low, end};
    leave_driveway(to, &driveway->frame, points, count + 2);
    return count + 2;
}

static site_counts write_site(writer *to, const cl_development *site) {
    site_counts counts = {.has_room = site->envelope.has_room};
    counts.envelope = write_ring(to, site->envelope.ring);
    counts.footprint = write_ring(to, site->footprint);
    counts.parking_ground = write_ring(to, site->parking_ground);
    if (!site->parking.stalls.count) return counts;
    counts.driveway = write_driveway(to, &site->driveway, site->parking.driveway_end);
    counts.aisles = write_rects(to, &site->driveway.frame, site->parking.aisles);
    counts.stalls = write_rects(to, &site->driveway.frame, site->parking.stalls);
    return counts;
}

/* The grid starts at a corner of the building that stands on it, and otherwise on the frontage. */
static site_numbers numbers_of(const cl_lot *lot, const cl_development *site) {
    bool on_grid = site->footprint.count && site->footprint.points != site->envelope.ring.points;
    cl_point origin = on_grid ? cl_out_of_frame(&lot->frame, site->footprint.points[0]) : lot->frame.origin;
    /* Adding 0 turns -0, which JSON would lose, into 0. */
    cl_point axis = cl_add(lot->frame.x_axis, (cl_point){0, 0});
    return (site_numbers){.scale = site->envelope.scale,
                          .origin = origin,
                          .axis = axis,
                          .floors = site->floors,
                          .floor_area = site->floor_area,
                          .required_stalls = site->required_stalls};
}

const cl_column *CL_EXPORT(cl_develop)(cl_call *call, const cl_point *points, const uint8_t *kinds,
                                       const uint32_t *ends, const double *seeds,
                                       const uint32_t *rule_indices, uint32_t count, const cl_rules *rules) {
    CL_ARRAY(site_numbers) numbers = {0};
    CL_ARRAY(site_counts) counts = {0};
    cl_indices fault = {0};
    cl_lot lot;
    writer to = {.arena = &call->result, .lot = &lot};
    CL_RESERVE(to.arena, numbers, count);
    CL_RESERVE(to.arena, counts, count);
    if (count) CL_RESERVE(to.arena, to.points, 2 * ends[count - 1]);
    cl_arena mark = cl_mark_for_loop(&call->scratch);
    for (uint32_t i = 0, start = 0; i < count; start = ends[i++]) {
        to.outline = (cl_ring){points + start, ends[i] - start};
        cl_lot_fault found = cl_read_lot(&call->scratch, to.outline, kinds + start, &lot);
        if (found) {
            CL_PUSH(to.arena, fault, i);
            CL_PUSH(to.arena, fault, found);
            break;
        }
        cl_development site;
        cl_develop_site(&call->scratch, &lot, &rules[rule_indices[i]], cl_hash_double(0, seeds[i]), &site);
        numbers.items[numbers.count++] = numbers_of(&lot, &site);
        counts.items[counts.count++] = write_site(&to, &site);
        cl_rewind(&call->scratch, mark);
    }
    cl_column columns[] = {CL_COLUMN("numbers", CL_F64, numbers), CL_COLUMN("counts", CL_U32, counts),
                           CL_COLUMN("points", CL_F64, to.points), CL_COLUMN("fault", CL_U32, fault)};
    return CL_TABLE(call, columns);
}
