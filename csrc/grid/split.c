#include "grid/split.h"

/* A stretch of one axis that will hold `count` blocks. Each is measured with the road after it, which lets
 * cl_take_parts divide it with no thought for the gaps. */
typedef struct {
    int32_t start, length, count;
} span;

/* Pieces of one district that have the same span cut it alike, so their streets line up and cross. */
typedef struct {
    span x, z;
    uint64_t district;
} piece;

typedef struct {
    const cl_grid_options *options;
    const cl_canvas *canvas;
    uint64_t seed;
    cl_size_range size; /* of a block with its road */
    cl_grid_block *blocks;
    cl_grid_counts counts;
} splitter;

/* The share of cuts, out of 256, that start a new district. More gives more tees and fewer crossings. */
enum { NEW_DISTRICT_CHANCE = 80 };

/* No district starts with this many pieces pending. Within one, a cut leaves at most two thirds of a span's
 * blocks on either side, so 2^24 cells take fewer than 48 more cuts on each axis. */
enum { LAST_DISTRICT_LEVEL = 64, MOST_PENDING = LAST_DISTRICT_LEVEL + 2 * 48 };

/* The kind of cut that must come next, if any. */
typedef enum { ANY_AXIS, CUT_X, CUT_Z } axis_rule;

uint64_t cl_most_blocks(const cl_grid_options *options) {
    /* With its roads, each block covers a point of a lattice this fine, in the window or next to it. */
    int32_t pitch = options->block.least + 1;
    return (uint64_t)(options->window.width / pitch + 3) * (options->window.depth / pitch + 3);
}

static inline cl_rect piece_rect(piece p) {
    return (cl_rect){p.x.start, p.z.start, p.x.length - 1, p.z.length - 1};
}

static inline bool needs_cut(const splitter *s, span along) {
    return (along.count > 1) & (along.length > s->size.most);
}

static inline piece new_district(const splitter *s, piece p, uint64_t random) {
    p.district = random;
    p.x.count = cl_count_parts(p.x.length, s->size, random >> 16);
    p.z.count = cl_count_parts(p.z.length, s->size, random >> 32);
    return p;
}

static inline void add_block(splitter *s, cl_rect rect) {
    cl_rect window = s->options->window, seen = cl_rect_overlap(rect, window);
    if (!seen.width || !seen.depth) return;
    cl_grid_block *block = &s->blocks[s->counts.blocks];
    *block = cl_plan_block(rect, s->options, s->seed);
    cl_rect yard = cl_block_yard(block);
    bool has_yard = yard.width && yard.depth;
    if (has_yard) cl_paint(s->canvas, yard, CL_CELL_YARD);
    s->counts.roads -= seen.width * seen.depth;
    if (s->options->owned && (rect.x < window.x || rect.z < window.z)) return;
    s->counts.blocks++;
    s->counts.lots += cl_block_lot_count(block);
    s->counts.yards += has_yard;
}

/* Runs a road across `p`, which keeps the west or south side. Returns the other side. */
static inline piece cut(const splitter *s, piece *p, bool cut_x) {
    span whole = cut_x ? p->x : p->z;
    uint64_t random = cl_hash(p->district, (uint64_t)whole.start << 32 | whole.length << 1 | cut_x);
    int32_t third = (whole.count + 2) / 3, taken = cl_pick(third, whole.count - third, random >> 32);
    int32_t length = cl_take_parts(whole.length, whole.count, taken, s->size, random);
    span first = {whole.start, length, taken};
    span second = {whole.start + length, whole.length - length, whole.count - taken};
    piece rest = *p;
    cl_rect road = piece_rect(*p);
    if (cut_x) p->x = first, rest.x = second, road.x = second.start - 1, road.width = 1;
    else p->z = first, rest.z = second, road.z = second.start - 1, road.depth = 1;
    cl_paint(s->canvas, road, CL_CELL_ROAD);
    return rest;
}

/* With no ring, the first road runs the long way, and the next on each side of it runs off it. Every piece
 * then has roads on two adjoining sides, so that any later road meets one. */
static inline axis_rule ringless_rule(const splitter *s, piece *p) {
    int32_t width = s->options->width + 1, depth = s->options->depth + 1;
    bool wide = width >= depth;
    span *lengthways = wide ? &p->x : &p->z, *across = wide ? &p->z : &p->x;
    if (lengthways->length != (wide ? width : depth) || !needs_cut(s, *lengthways)) return ANY_AXIS;
    if (across->length != (wide ? depth : width) || across->length < 2 * s->size.least)
        return wide ? CUT_X : CUT_Z;
    across->count = cl_greater(across->count, 2);
    return wide ? CUT_Z : CUT_X;
}

static inline bool reaches(cl_rect a, cl_rect b) {
    return (a.x < b.x + b.width) & (b.x < a.x + a.width) & (a.z < b.z + b.depth) & (b.z < a.z + a.depth);
}

static void split(splitter *s, piece p) {
    piece pending[MOST_PENDING];
    for (int waiting = 0;; p = pending[--waiting]) {
        while (reaches(piece_rect(p), s->canvas->bounds)) {
            if (!needs_cut(s, p.x) && !needs_cut(s, p.z)) {
                add_block(s, piece_rect(p));
                break;
            }
            uint64_t random =
                cl_hash(s->seed + ((uint64_t)p.x.length << 32 | p.z.length) * 0x9e3779b97f4a7c15u,
                        (uint64_t)p.x.start << 32 | p.z.start);
            if ((random & 255) < NEW_DISTRICT_CHANCE && waiting < LAST_DISTRICT_LEVEL)
                p = new_district(s, p, random);
            axis_rule rule = s->options->ring ? ANY_AXIS : ringless_rule(s, &p);
            /* The longer side is cut, unless the other is nearly as long and chance says so. */
            bool longer_x = p.x.length * (uint64_t)(128 + (random >> 57)) > p.z.length * (uint64_t)191;
            bool cut_x = needs_cut(s, p.x) && (longer_x || !needs_cut(s, p.z));
            pending[waiting++] = cut(s, &p, rule ? rule == CUT_X : cut_x);
        }
        if (!waiting) return;
    }
}

cl_grid_counts cl_split_grid(const cl_grid_options *options, const cl_canvas *canvas, cl_grid_block *blocks) {
    int32_t width = options->width, depth = options->depth, ring = options->ring;
    splitter s = {.options = options,
                  .canvas = canvas,
                  .seed = cl_hash_double(0, options->seed),
                  .size = {options->block.least + 1, options->block.most + 1},
                  .blocks = blocks,
                  .counts.roads = options->window.width * options->window.depth};
    if (ring) {
        cl_paint(canvas, (cl_rect){0, 0, width, 1}, CL_CELL_ROAD);
        cl_paint(canvas, (cl_rect){0, depth - 1, width, 1}, CL_CELL_ROAD);
        cl_paint(canvas, (cl_rect){0, 0, 1, depth}, CL_CELL_ROAD);
        cl_paint(canvas, (cl_rect){width - 1, 0, 1, depth}, CL_CELL_ROAD);
    }
    piece land = {{ring, width - 2 * ring + 1, 0}, {ring, depth - 2 * ring + 1, 0}, 0};
    if (land.x.length > 1 && land.z.length > 1) split(&s, new_district(&s, land, s.seed));
    return s.counts;
}
