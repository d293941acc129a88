#include "plat/openings.h"

#include "plat/stretch.h"

/* Marks the steep ridge that comes down from the open land at a piece, as far as the lot depth. */
static void mark_opening(const cl_land *land, const cl_segment *segment, uint32_t index, bool forward) {
    for (;;) {
        if (forward ? ++index == segment->piece_count : index-- == 0) {
            segment = cl_neighbour(land, segment, forward);
            index = forward ? 0 : segment->piece_count - 1;
        }
        cl_piece *piece = &segment->pieces[index];
        double near = forward ? piece->from.z : piece->to.z, far = forward ? piece->to.z : piece->from.z;
        if (piece->rival == CL_OPEN_LAND) return;
        if (cl_is_seam(piece) || piece->to.x - piece->from.x < CL_LATTICE_WOBBLE) continue;
        if (near <= segment->depth || far > near || !cl_is_steeper(piece, CL_FACING_SLOPE)) return;
        piece->opens_out = true;
    }
}

void cl_mark_openings(const cl_land *land) {
    for (const cl_segment *segment = land->segments.items, *end = segment + land->segments.count;
         segment < end; segment++)
        for (uint32_t i = 0; i < segment->piece_count; i++) {
            if (segment->pieces[i].rival != CL_OPEN_LAND) continue;
            if (segment->is_plain && cl_neighbour(land, segment, false)->is_plain &&
                cl_neighbour(land, segment, true)->is_plain)
                break;
            mark_opening(land, segment, i, false);
            mark_opening(land, segment, i, true);
        }
}
