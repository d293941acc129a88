#include "plat/slabs.h"

/* The leans of a fan add up to less than this, so it turns by less than half a circle. */
static const double WIDEST_FAN_LEAN = 1.5;

/* Whether a segment ends in a turn toward the land whose bisector stays in front of both sides. */
static inline bool ends_at_bisector(const cl_segment *before) {
    const cl_segment *after = before->next;
    double spread = -before->end_lean * cl_max(before->reach, after->reach);
    return (spread > CL_HAIR / 4) & (spread + 1 < cl_min(before->length, after->length));
}

cl_slabs cl_slabs_of(const cl_land *land) {
    const cl_segment *segments = land->segments.items, *end = segments + land->segments.count;
    cl_slab *slabs = CL_NEW(land->arena, cl_slab, land->segments.count);
    double longest_reach = 0, lean = 0;
    for (const cl_segment *segment = segments; segment < end; segment++) {
        longest_reach = cl_max(longest_reach, segment->reach);
        bool narrows = ends_at_bisector(segment);
        slabs[segment->number].next = narrows ? segment->next->number : CL_NONE;
        slabs[segment->next->number].previous = narrows ? segment->number : CL_NONE;
    }
    cl_box *boxes = CL_NEW(land->arena, cl_box, land->segments.count);
    uint32_t *indexed = CL_NEW(land->arena, uint32_t, land->segments.count), count = 0, fan = 0;
    for (const cl_segment *segment = segments; segment < end; segment++) {
        lean += segment->start_lean;
        bool runs_on = (segment->previous < segment) & (segment->start_lean > 0) & (lean < WIDEST_FAN_LEAN);
        lean *= runs_on;
        cl_slab *own = &slabs[segment->number];
        cl_two range = cl_fan_range(segment, longest_reach + 1);
        own->segment = segment;
        own->along = segment->along;
        own->middle = cl_advance(segment->start, segment->along, (range[0] + range[1]) / 2);
        own->half_length = (range[1] - range[0]) / 2 + 1;
        own->bearing = cl_bearing(segment->along);
        own->fan = fan += !runs_on;
        own->leans =
            cl_two_choose((cl_two_flags){own->previous, own->next} == CL_NONE, cl_outward_leans(segment),
                          (cl_two){segment->start_lean, segment->end_lean});
        indexed[count] = segment->number;
        boxes[count] = cl_slab_box(segment, longest_reach);
        count += segment->access != CL_OUT_OF_SIGHT;
    }
    return (cl_slabs){slabs, cl_index_boxes(land->arena, boxes, count), indexed, longest_reach};
}
