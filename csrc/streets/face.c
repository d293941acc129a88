#include "streets/face.h"

#include "streets/quad.h"

/* Four sides, about the face's origin. */
struct cl_side_pack {
    cl_quad x, z, dx, dz, inverse_squared, half_length, cross_x, cross_z, end_z;
};

/* Spare lanes hold a side that is too far away to matter. */
static const float FAR_AWAY = 1e9f;
/* Sides are taken this much longer, so that no ray slips between two. */
static const float OVERLAP = 1e-3f;

static uint32_t pack_count(const cl_street_face *face) { return (face->side_count + 3) / 4; }

static void pack_side(cl_street_face *face, uint32_t index) {
    const cl_side *side = &face->sides[index];
    cl_side_pack *pack = &face->packs[index / 4];
    cl_point from = cl_sub(side->from, face->origin), span = cl_sub(side->to, side->from);
    double inverse = 1 / side->length;
    cl_point cross = cl_scale(cl_cross_of(cl_scale(span, inverse)), side->length);
    uint32_t lane = index % 4;
    pack->x[lane] = (float)from.x;
    pack->z[lane] = (float)from.z;
    pack->dx[lane] = (float)span.x;
    pack->dz[lane] = (float)span.z;
    pack->inverse_squared[lane] = (float)(inverse * inverse);
    pack->half_length[lane] = (float)(side->length / 2);
    pack->cross_x[lane] = (float)cross.x;
    pack->cross_z[lane] = (float)cross.z;
    pack->end_z[lane] = (float)(side->to.z - face->origin.z);
}

static void add_ring(cl_street_face *face, uint32_t first_edge) {
    cl_face_ring ring = {.first_side = face->side_count};
    uint32_t edge = first_edge, index = ring.first_side;
    do {
        cl_point from = cl_edge_at(face->network, edge)->from, to = cl_edge_end(face->network, edge);
        double length = cl_distance(from, to), swept = cl_turn(face->origin, from, to) / 2;
        face->sides[index] =
            (cl_side){edge, face->ring_count, index + 1, index - 1, from, to, length, ring.area};
        pack_side(face, index++);
        ring.area += swept;
        ring.perimeter += length;
        face->centroid = cl_advance(face->centroid, cl_advance(cl_add(from, to), face->origin, -2), swept);
    } while ((edge = cl_edge_at(face->network, edge)->next) != first_edge);
    face->sides[index - 1].next = ring.first_side;
    face->sides[ring.first_side].previous = index - 1;
    ring.side_count = index - ring.first_side;
    face->rings[face->ring_count++] = ring;
    face->side_count = index;
    face->area += ring.area;
    face->perimeter += ring.perimeter;
}

cl_street_face cl_face_of(const cl_town *town, const cl_indices *rings) {
    const cl_network *network = &town->network;
    uint32_t count = 0;
    for (uint32_t i = 0; i < rings->count; i++) {
        uint32_t edge = rings->items[i];
        do count++;
        while ((edge = cl_edge_at(network, edge)->next) != rings->items[i]);
    }
    cl_street_face face = {.network = network, .origin = cl_edge_at(network, rings->items[0])->from};
    face.sides = CL_NEW(town->scratch, cl_side, count);
    face.rings = CL_NEW(town->scratch, cl_face_ring, rings->count);
    face.packs = CL_NEW(town->scratch, cl_side_pack, count / 4 + 1);
    face.packs[count / 4] =
        (cl_side_pack){.x = cl_quad_of(FAR_AWAY), .z = cl_quad_of(FAR_AWAY), .end_z = cl_quad_of(FAR_AWAY)};
    for (uint32_t i = 0; i < rings->count; i++) add_ring(&face, rings->items[i]);
    face.centroid = cl_advance(face.origin, face.centroid, face.area != 0 ? 1 / (3 * face.area) : 0);
    return face;
}

/* The least of four running minima, and the side that gave it. */
static inline cl_contact least_lane(cl_quad values, cl_four packs) {
    cl_quad least = cl_quad_least(values);
    const cl_four lanes = {0, 1, 2, 3};
    int32_t first = __builtin_ctz(cl_int_quad_sum((values == least) & (1 << lanes)));
    return (cl_contact){cl_int_quad_sum((4 * packs + lanes) & (lanes == first)), 0, least[0]};
}

cl_contact cl_face_cast(const cl_street_face *face, cl_point from, cl_point heading) {
    cl_quad x = cl_quad_of(from.x - face->origin.x), z = cl_quad_of(from.z - face->origin.z);
    cl_quad hx = cl_quad_of(heading.x), hz = cl_quad_of(heading.z), nearest = cl_quad_of(INFINITY);
    cl_four packs = {0};
    for (int32_t i = 0, count = (int32_t)pack_count(face); i < count; i++) {
        const cl_side_pack *pack = &face->packs[i];
        cl_quad ax = pack->x - x, az = pack->z - z, facing = hx * pack->dz - hz * pack->dx;
        cl_quad along = ax * hz - az * hx, distance = (ax * pack->dz - az * pack->dx) / facing;
        /* A ray that starts on a street with this face on both sides must not meet that street's chord. */
        cl_four hit = (along > -OVERLAP * facing) & (along < (1 + OVERLAP) * facing) &
                      (distance > (float)(1.5 * CL_EDGE_SAGITTA)) & (distance < nearest);
        nearest = cl_quad_choose(hit, distance, nearest);
        packs = (hit & i) | (~hit & packs);
    }
    cl_contact contact = least_lane(nearest, packs);
    const cl_side *side = &face->sides[contact.side];
    if (contact.distance < INFINITY)
        contact.t = cl_project(cl_advance(from, heading, contact.distance), side->from, side->to);
    return contact;
}

static inline cl_quad squared_distances(const cl_side_pack *pack, cl_quad x, cl_quad z) {
    return cl_quad_gaps((cl_point_quad){x - pack->x, z - pack->z}, (cl_point_quad){pack->dx, pack->dz},
                        pack->inverse_squared);
}

cl_contact cl_face_nearest(const cl_street_face *face, cl_point p) {
    cl_quad x = cl_quad_of(p.x - face->origin.x), z = cl_quad_of(p.z - face->origin.z),
            nearest = cl_quad_of(INFINITY);
    cl_four packs = {0};
    for (int32_t i = 0, count = (int32_t)pack_count(face); i < count; i++) {
        cl_quad squared = squared_distances(&face->packs[i], x, z);
        cl_four nearer = squared < nearest;
        nearest = cl_quad_min(nearest, squared);
        packs = (nearer & i) | (~nearer & packs);
    }
    cl_contact contact = least_lane(nearest, packs);
    const cl_side *side = &face->sides[contact.side];
    return (cl_contact){contact.side, cl_project(p, side->from, side->to), sqrt(contact.distance)};
}

bool cl_face_contains(const cl_street_face *face, cl_point p) {
    cl_quad x = cl_quad_of(p.x - face->origin.x), z = cl_quad_of(p.z - face->origin.z);
    cl_four odd = {0};
    for (const cl_side_pack *pack = face->packs; pack < face->packs + pack_count(face); pack++) {
        cl_four below = pack->z <= z, on_left = pack->dx * (z - pack->z) > pack->dz * (x - pack->x);
        odd ^= (below ^ (pack->end_z <= z)) & ~(below ^ on_left);
    }
    /* The face outside all streets has a negative area, and holds the points that no ring does. */
    return (odd[0] ^ odd[1] ^ odd[2] ^ odd[3]) ? face->area > 0 : face->area < 0;
}

/* Each side counts about as the integral of 1 / distance³ along it, however the street is cut into sides. */
cl_face_reading cl_face_survey(const cl_street_face *face, cl_point p) {
    cl_quad x = cl_quad_of(p.x - face->origin.x), z = cl_quad_of(p.z - face->origin.z);
    cl_quad nearest = cl_quad_of(INFINITY), sum_x = {0}, sum_z = {0};
    for (const cl_side_pack *pack = face->packs; pack < face->packs + pack_count(face); pack++) {
        cl_quad squared = squared_distances(pack, x, z) + 1;
        cl_quad weight = 1 / (squared * (cl_quad_sqrt(squared) + pack->half_length));
        nearest = cl_quad_min(nearest, squared);
        sum_x += weight * pack->cross_x;
        sum_z += weight * pack->cross_z;
    }
    return (cl_face_reading){{cl_quad_sum(sum_x), cl_quad_sum(sum_z)}, sqrtf(cl_quad_least(nearest)[0])};
}

cl_point cl_cross_arm(cl_point cross, cl_point heading) {
    cl_point turn = cl_in_frame(cross, cl_cross_of(heading));
    /* Adding its length to a vector's x halves its angle. */
    turn.x += cl_length(turn);
    turn.x += cl_length(turn);
    return turn.x > 0 ? cl_unit(cl_rotate(heading, turn)) : heading;
}

bool cl_face_step(const cl_street_face *face, double spacing, cl_contact *contact) {
    contact->distance += contact->distance > 0 || contact->side > 0 ? spacing : spacing / 2;
    while (contact->distance >= face->sides[contact->side].length) {
        contact->distance -= face->sides[contact->side].length;
        if (++contact->side == face->side_count) return false;
    }
    contact->t = contact->distance / face->sides[contact->side].length;
    return true;
}
