#include "streets/cover.h"

#include "streets/quad.h"

/* Samples are counted four at a time, so a row has this many more, off the land. */
enum { SPARE_COLUMNS = 3 };
static const double SAMPLES_PER_PITCH = 4;
/* Some lots stretch beyond their depth, so on average they reach this many depths. */
static const double LOT_REACH = 1.07;

void cl_cover_count(cl_cover *cover, uint32_t edge, int change) {
    const cl_town *town = cover->town;
    const cl_edge *own = cl_edge_at(&town->network, edge);
    if (cl_is_bridge(own->kind)) return;
    double reach = LOT_REACH * town->lot_depth + town->half_width[cl_is_wide(own->kind)], cell = cover->cell;
    cl_point from = cl_sub(own->from, cover->origin),
             span = cl_sub(cl_edge_end(&town->network, edge), own->from);
    cl_box box = cl_box_grown(cl_box_of(from, cl_add(from, span)), reach);
    int32_t west = cl_node_after(box.low.x, cell, cover->columns - SPARE_COLUMNS),
            east = cl_node_after(box.high.x, cell, cover->columns - SPARE_COLUMNS);
    int32_t south = cl_node_after(box.low.z, cell, cover->rows),
            north = cl_node_after(box.high.z, cell, cover->rows);
    cl_point_quad spans = {cl_quad_of(span.x), cl_quad_of(span.z)};
    cl_quad inverse = cl_quad_of(1 / cl_dot(span, span));
    cl_four bared = {0};
    for (int32_t column = west; column < east; column += 4) {
        cl_point_quad p = {CL_QUAD_STEPS * (float)cell + (float)(column * cell - from.x),
                           cl_quad_of(south * cell - from.z)};
        for (int32_t row = south; row < north; row++, p.z += (float)cell) {
            cl_four *counts = (cl_four *)&cover->counts[row * cover->columns + column], before = *counts;
            *counts += change & (cl_quad_gaps(p, spans, inverse) < (float)(reach * reach));
            bared += (before == 0) - (*counts == 0);
        }
    }
    cover->bare_area += cl_int_quad_sum(bared) * cell * cell;
}

cl_cover cl_cover_of(const cl_town *town, const cl_land_raster *land) {
    int32_t stride = (int32_t)cl_max(1, floor(town->pitch / SAMPLES_PER_PITCH / CL_LAND_CELL));
    cl_cover cover = {town, .columns = (land->columns + stride - 1) / stride + SPARE_COLUMNS,
                      .rows = (land->rows + stride - 1) / stride, .origin = land->origin,
                      .cell = stride * CL_LAND_CELL};
    cover.counts = CL_NEW(town->scratch, int32_t, (size_t)cover.columns * cover.rows);
    for (int32_t row = 0; row < cover.rows; row++)
        for (int32_t column = 0; column < cover.columns; column++) {
            bool is_land = column * stride < land->columns &&
                           land->distances[(row * land->columns + column) * stride] > 0;
            cover.counts[row * cover.columns + column] = !is_land;
            cover.land_area += is_land * cover.cell * cover.cell;
        }
    cover.bare_area = cover.land_area;
    for (uint32_t edge = 0; edge < town->network.edges.count; edge += 2)
        if (!cl_edge_at(&town->network, edge)->closed) cl_cover_count(&cover, edge, 1);
    return cover;
}
