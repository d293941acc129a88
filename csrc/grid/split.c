#include "grid/split.h"

/* A stretch of one axis that will hold `count` blocks. Each is measured with the road after it, which lets
 * cl_take_parts divide it with no thought for the gaps. */
typedef struct {
    int32_t start, length, count;
} span;

typedef enum { Z, X } axis;

/* Pieces of one district that have the same span cut it alike, so their streets line up and cross. */
typedef struct {
    span along[2];
    uint64_t district;
} piece;

typedef struct {
    const cl_grid_options *options;
    cl_cell_rect bounds;
    uint64_t seed;
    cl_size_range size; /* of a block with its road */
} splitter;

/* The share of cuts, out of 256, that start a new district. More gives more tees and fewer crossings. */
enum { NEW_DISTRICT_CHANCE = 80 };

/* No district starts this high on the stack. In a district, a cut leaves at most two thirds of a span's
 * blocks on either side, so 2^24 cells take fewer than 48 more cuts on each axis. */
enum { LAST_DISTRICT_LEVEL = 64, STACK_SIZE = LAST_DISTRICT_LEVEL + 2 * 48 };

uint64_t cl_most_blocks(const cl_grid_options *options) {
    /* With its roads, each block covers a point of a lattice this fine, in the window or near it. */
    int32_t pitch = options->block.least + 1;
    return (uint64_t)(options->window.width / pitch + 3) * (options->window.depth / pitch + 3) + 1;
}

static inline cl_cell_rect piece_rect(const piece *p) {
    return (cl_cell_rect){p->along[X].start, p->along[Z].start, p->along[X].length - 1,
                          p->along[Z].length - 1};
}

static inline bool needs_cut(const splitter *s, span along) {
    return (along.count > 1) & (along.length > s->size.most);
}

static inline void start_district(const splitter *s, piece *p, uint64_t random) {
    p->district = random;
    p->along[X].count =
        cl_count_parts(p->along[X].length, s->size, cl_aim(s->size, random >> 8), random >> 14);
    p->along[Z].count =
        cl_count_parts(p->along[Z].length, s->size, cl_aim(s->size, random >> 20), random >> 26);
}

/* With no ring, the first road runs the long way, and the next on each side of it runs off it. Every piece
 * then has roads on two adjoining sides, so that any later road meets one. */
static inline axis keep_connected(const splitter *s, const piece *p, axis chosen) {
    int32_t width = s->options->width + 1, depth = s->options->depth + 1;
    axis lengthways = width >= depth ? X : Z;
    span whole = p->along[lengthways], across = p->along[!lengthways];
    if (whole.length != cl_greater(width, depth) || !needs_cut(s, whole)) return chosen;
    bool first_road = across.length == cl_lesser(width, depth) && across.length >= 2 * s->size.least;
    return first_road ? !lengthways : lengthways;
}

/* The longer side is cut, unless the other is nearly as long and chance says so. */
static inline axis choose_axis(const splitter *s, const piece *p, uint64_t random) {
    bool x_needs = needs_cut(s, p->along[X]), z_needs = needs_cut(s, p->along[Z]);
    bool x_longer = p->along[X].length * (128 + (random >> 57)) > p->along[Z].length * (uint64_t)191;
    axis chosen = x_needs & (x_longer | !z_needs) ? X : Z;
    return s->options->ring ? chosen : keep_connected(s, p, chosen);
}

/* Divides the piece on top of the stack with a road, and leaves its west or south side above the other. */
static inline void cut(const splitter *s, piece *top, axis divided) {
    span whole = top->along[divided], other = top->along[!divided];
    /* keep_connected may ask for a cut where only one block was planned. */
    int32_t count = cl_greater(whole.count, 2), third = (count + 2) / 3;
    uint64_t random = cl_hash(top->district, (uint64_t)whole.start << 32 | whole.length << 1 | divided);
    int32_t taken = cl_pick(third, count - third, random >> 32);
    int32_t length = cl_take_parts(whole.length, count, taken, s->size, random);
    top[0].along[divided] = (span){whole.start + length, whole.length - length, count - taken};
    top[1].along[divided] = (span){whole.start, length, taken};
    top[1].along[!divided] = other;
    top[1].district = top->district;
}

static inline bool reaches(cl_cell_rect a, cl_cell_rect b) {
    return (a.x < b.x + b.width) & (b.x < a.x + a.width) & (a.z < b.z + b.depth) & (b.z < a.z + a.depth);
}

static uint32_t split(const splitter *s, piece land, cl_grid_block *blocks) {
    piece stack[STACK_SIZE];
    uint32_t count = 0;
    stack[0] = land;
    for (int level = 0; level >= 0;) {
        piece *top = &stack[level];
        cl_cell_rect rect = piece_rect(top);
        bool x_needs = needs_cut(s, top->along[X]), z_needs = needs_cut(s, top->along[Z]);
        bool wanted = reaches(rect, s->bounds);
        if (!(wanted & (x_needs | z_needs))) {
            /* Written either way, which saves a branch that cannot be predicted. */
            blocks[count].rect = rect;
            count += wanted;
            level--;
            continue;
        }
        uint64_t size = (uint64_t)top->along[X].length << 32 | top->along[Z].length;
        uint64_t random = cl_hash(s->seed + size * 0x9e3779b97f4a7c15u, (uint64_t)rect.x << 32 | rect.z);
        if ((random & 255) < NEW_DISTRICT_CHANCE && level < LAST_DISTRICT_LEVEL)
            start_district(s, top, random);
        cut(s, top, choose_axis(s, top, random));
        level++;
    }
    return count;
}

uint32_t cl_split_grid(const cl_grid_options *options, cl_cell_rect bounds, cl_grid_block *blocks) {
    int32_t ring = options->ring;
    splitter s = {options,
                  bounds,
                  cl_hash_double(0, options->seed),
                  {options->block.least + 1, options->block.most + 1}};
    piece land = {.along[X] = {ring, options->width - 2 * ring + 1, 0},
                  .along[Z] = {ring, options->depth - 2 * ring + 1, 0}};
    if (land.along[X].length <= 1 || land.along[Z].length <= 1) return 0;
    start_district(&s, &land, s.seed);
    return split(&s, land, blocks);
}
