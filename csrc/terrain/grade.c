#include "terrain/grade.h"

enum { MOST_SAMPLES = 1 << 24, MOST_SEGMENTS = 1 << 21 };
/* A shorter span, in centimetres, is a repeated point, and its grade would be rounding noise. */
static const double SHORTEST_SPAN = 1e-3;
/* Heights are floats, so ground made to be exactly at a limit reads up to this much steeper. */
static const double GRADE_SLACK = 1e-4;

struct cl_profile {
    const cl_roads *roads;
    cl_points points;
    double *ground;
    CL_ARRAY(cl_grade_segment) segments;
    cl_indices last_samples; /* for each segment */
    cl_road_grade *totals;
};

static void add_span(cl_arena *arena, cl_profile *profile, cl_span span, double start, double segment_length,
                     double step) {
    double segments = ceil(span.length / segment_length), steps = ceil(span.length / segments / step);
    if (profile->points.count + segments * steps > MOST_SAMPLES)
        cl_fail("the roads are too long to grade: they would need over 16 million samples of the ground");
    if (profile->segments.count + segments > MOST_SEGMENTS)
        cl_fail(
            "the roads are too long to grade: they would have over 2 million segments; raise segmentLength");
    for (uint32_t i = 0; i < segments; i++) {
        cl_grade_segment segment = {.from = CL_LAST(profile->points),
                                    .start = start + span.length * (i / segments),
                                    .end = start + span.length * ((i + 1) / segments)};
        for (uint32_t j = 1; j <= steps; j++) {
            double share = (i * steps + j) / (segments * steps);
            CL_PUSH(arena, profile->points, cl_span_pose(&span, span.length * share).point);
        }
        segment.to = CL_LAST(profile->points);
        CL_PUSH(arena, profile->segments, segment);
        CL_PUSH(arena, profile->last_samples, profile->points.count - 1);
    }
}

cl_profile *cl_profile_of(cl_call *call, const cl_roads *roads, double segment_length, double step) {
    cl_profile *profile = CL_NEW_ZEROED(&call->result, cl_profile, 1);
    profile->roads = roads;
    profile->totals = CL_NEW_ZEROED(&call->result, cl_road_grade, roads->count);
    for (uint32_t r = 0; r < roads->count; r++) {
        cl_spline spline = roads->items[r].spline;
        cl_road_grade *total = profile->totals + r;
        CL_PUSH(&call->result, profile->points, spline.points[0]);
        for (uint32_t i = 0; i + 1 < spline.count; i++) {
            cl_span span = cl_spline_span(spline, i);
            if (span.length < SHORTEST_SPAN) continue;
            add_span(&call->result, profile, span, total->length, segment_length, step);
            total->length += span.length;
        }
        total->segments_end = profile->segments.count;
    }
    profile->ground = CL_NEW(&call->result, double, profile->points.count);
    return profile;
}

const cl_column *cl_profile_samples(cl_call *call, const cl_profile *profile) {
    cl_column table[] = {CL_COLUMN("points", CL_F64, profile->points),
                         {"ground", CL_F64, profile->ground, profile->points.count}};
    return CL_TABLE(call, table);
}

typedef struct {
    const cl_costs *costs;
    double limit, per_centimetre;
    bool is_straight; /* a bridge or a tunnel */
    double straight_grade;
} road_terms;

/* `ground` has the heights at the ends of the segment's steps. */
static void grade_segment(cl_grade_segment *segment, const double *ground, uint32_t steps, road_terms terms) {
    double length = segment->end - segment->start, step = length / steps;
    for (uint32_t i = 0; i < steps; i++) {
        double grade = terms.is_straight ? terms.straight_grade : (ground[i + 1] - ground[i]) / step;
        segment->rise += grade * step;
        grade = isnan(grade) ? 0 : fabs(grade);
        segment->grade = cl_max(segment->grade, grade);
        segment->cost +=
            terms.per_centimetre * step *
            (1 + terms.costs->slope * grade + terms.costs->excess * cl_max(grade - terms.limit, 0));
    }
    segment->violation = segment->grade > terms.limit + GRADE_SLACK;
    if (isnan(segment->rise)) segment->grade = NAN;
}

static road_terms terms_of(const cl_road *road, const cl_costs *costs, double straight_grade) {
    double structure = road->level > 0 ? costs->bridge : road->level < 0 ? costs->tunnel : 1;
    return (road_terms){costs, costs->limits[road->kind], costs->per_metre[road->kind] * structure / 100,
                        road->level != 0, straight_grade};
}

const cl_column *cl_profile_grades(cl_call *call, cl_profile *profile, const cl_costs *costs) {
    const double *ground = profile->ground;
    for (uint32_t r = 0, i = 0, sample = 0; r < profile->roads->count; r++, sample++) {
        cl_road_grade *total = profile->totals + r;
        uint32_t end = (uint32_t)total->segments_end;
        uint32_t last = end > i ? profile->last_samples.items[end - 1] : sample;
        for (uint32_t j = sample; j <= last; j++)
            if (isnan(ground[j])) total->off_terrain = true;
        road_terms terms =
            terms_of(profile->roads->items + r, costs, (ground[last] - ground[sample]) / total->length);
        total->limit = terms.limit;
        total->steepest = end > i || total->off_terrain ? NAN : 0;
        for (; i < end; sample = profile->last_samples.items[i++]) {
            cl_grade_segment *segment = profile->segments.items + i;
            grade_segment(segment, ground + sample, profile->last_samples.items[i] - sample, terms);
            total->steepest = fmax(total->steepest, segment->grade);
            total->violation = total->violation || segment->violation;
            total->cost += segment->cost;
        }
    }
    cl_column table[] = {
        CL_COLUMN("segments", CL_F64, profile->segments),
        {"roads", CL_F64, profile->totals, profile->roads->count * (sizeof(cl_road_grade) / sizeof(double))}};
    return CL_TABLE(call, table);
}
