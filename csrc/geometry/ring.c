#include "geometry/ring.h"

double cl_ring_area(const cl_point *ring, uint32_t count) {
    double twice = 0;
    for (uint32_t i = 2; i < count; i++) twice += cl_turn(ring[0], ring[i - 1], ring[i]);
    return twice / 2;
}

cl_box cl_ring_box(const cl_point *ring, uint32_t count) {
    cl_box box = CL_EMPTY_BOX;
    for (uint32_t i = 0; i < count; i++) box = cl_box_with(box, ring[i]);
    return box;
}

bool cl_ring_contains(const cl_point *ring, uint32_t count, cl_point p) {
    bool inside = false;
    for (uint32_t i = 0, j = count - 1; i < count; j = i++) inside ^= cl_passes_east_of(ring[j], ring[i], p);
    return inside;
}

void cl_ring_reverse(cl_point *ring, uint32_t count) {
    for (uint32_t i = 0; i < count / 2; i++) {
        cl_point kept = ring[i];
        ring[i] = ring[count - 1 - i];
        ring[count - 1 - i] = kept;
    }
}

double cl_ring_length(const cl_point *ring, uint32_t count) {
    double length = 0;
    for (uint32_t i = 0, j = count - 1; i < count; j = i++) length += cl_distance(ring[j], ring[i]);
    return length;
}
