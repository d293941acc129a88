#include "plat/straighten.h"

#include "plat/outline.h"

typedef struct {
    cl_path *rear;
    double most_given, most_gained, spare_area;
    uint32_t kept;
} straightener;

/* Keeps the points from `first` up to `last` that a chord cannot stand for (Douglas and Peucker). */
static void straighten(straightener *self, uint32_t first, uint32_t last, cl_point from) {
    cl_point *points = self->rear->points, chord = cl_sub(points[last], from);
    double length = cl_length(chord), given = 0, gained = 0, area = 0;
    uint32_t farthest = (first + last) / 2;
    for (uint32_t i = first + 1; i < last; i++) {
        double side = cl_cross(chord, cl_sub(points[i], from));
        if (fabs(side) > cl_max(given, gained)) farthest = i;
        given = cl_max(given, side);
        gained = cl_max(gained, -side);
        area -= cl_turn(from, points[i], points[i + 1]) / 2;
    }
    if (last > first + 1 && (given > self->most_given * length || gained > self->most_gained * length ||
                             area > self->spare_area)) {
        cl_point middle = points[farthest];
        straighten(self, first, farthest, from);
        straighten(self, farthest, last, middle);
        return;
    }
    self->spare_area -= area;
    points[self->kept] = from;
    self->rear->tags[self->kept++] = CL_DEPTH_EDGE;
}

void cl_straighten_depth_edges(cl_path *rear, double most_given, double most_gained, double spare_area) {
    straightener self = {rear, most_given, most_gained, spare_area, 0};
    for (uint32_t i = 0; i < rear->count;) {
        uint32_t last = i;
        while (last + 1 < rear->count && rear->tags[last] == CL_DEPTH_EDGE) last++;
        if (last > i + 1) straighten(&self, i, last, rear->points[i]);
        else {
            rear->points[self.kept] = rear->points[i];
            rear->tags[self.kept++] = rear->tags[i];
        }
        i = last > i + 1 ? last : i + 1;
    }
    rear->count = self.kept;
}
