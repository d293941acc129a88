#include "plat/openings.h"

/* Marks the steep ridge that comes down from the open land at a piece, as far as the lot depth. */
static inline void mark_opening(const cl_segment *segment, uint32_t index, bool forward) {
    for (;;) {
        if (forward ? ++index == segment->piece_count : index-- == 0) {
            segment = cl_neighbour(segment, forward);
            index = forward ? 0 : segment->piece_count - 1;
        }
        cl_piece *piece = &segment->pieces[index];
        double near = forward ? piece->from.z : piece->to.z, far = forward ? piece->to.z : piece->from.z;
        if (piece->rival == CL_OPEN_LAND) return;
        if (piece->kind >= CL_SEAM) continue;
        if (near <= segment->depth || far > near || piece->kind != CL_STEEP) return;
        piece->opens_out = true;
    }
}

void cl_mark_openings(const cl_land *land) {
    for (const cl_segment *segment = land->segments.items, *end = segment + land->segments.count;
         segment < end; segment++) {
        if (segment->is_plain & segment->previous->is_plain & segment->next->is_plain) continue;
        for (uint32_t i = 0; i < segment->piece_count; i++) {
            if (segment->pieces[i].rival != CL_OPEN_LAND) continue;
            mark_opening(segment, i, false);
            mark_opening(segment, i, true);
        }
    }
}
