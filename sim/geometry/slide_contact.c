/*
 * Compares each slide of one chain with each of the other. Two that overlap deeply surely touch.
 * Two that only graze are split and compared again, if they would add much to the bounds.
 */
#include "geometry/slide_contact.h"

#include "base/maths.h"
#include "base/wide.h"

#include <float.h>
#include <string.h>

/* Metres that a graze may add to the bounds without being checked. */
#define UNCHECKED 0.7F

/* An overlap is deep at this many times what the two slides were widened by. */
#define DEEP 1.25F

#define NEARLY_ZERO 5e-7F

enum {
    LANES = 2 * BLOCK_SLIDES,
    BATCH_ROWS = 128,
    KEPT_SPLITS = 512
};

/* Each bound is kept as a least value, so the two upper ones have their signs turned. */
enum {
    FROM_FIRST,
    FROM_SECOND,
    LAG_FIRST,
    TO_FIRST,
    TO_SECOND,
    LAG_SECOND,
    BOUNDS
};

/* One slide of the first chain and a block of the second, which take half of the lanes. */
typedef struct slide_row {
    const slide_block *a, *b;
    size_t index; /* in `a` */
} slide_row;

typedef struct slide_lanes {
    float x[LANES], y[LANES], z[LANES];
    float cosine[LANES], sine[LANES], slope[LANES];
    float half_length[LANES], half_width[LANES];
    float middle[LANES], travel[LANES];
} slide_lanes;

/* In each lane, a slide of either chain, and where the two touch. */
typedef struct slide_pairs {
    slide_lanes a, b;
    float bounds[BOUNDS][LANES]; /* infinite for a miss */
    float doubt[LANES];          /* infinite for a graze, and otherwise 0 */
} slide_pairs;

struct slide_workspace {
    slide_pairs batch[BATCH_ROWS / 2];
    slide_pairs closer[BLOCK_SLIDES / 2]; /* the parts of a graze */
    slide_row rows[BATCH_ROWS];
    slide_block splits[KEPT_SPLITS]; /* of the slides that were split last */
    size_t split_keys[KEPT_SPLITS];
};

/* Two chains, each with positions from its own start. */
typedef struct chain_pair {
    float x, y, z; /* of the second, from the first */
    float from[2], to[2];
    float least_width; /* of their two halves */
    float known_lead;  /* the second adds nothing to the bounds until it is farther ahead */
    const slide_chain *chains[2];
    const slide_block *blocks;
    slide_workspace *space;
    uint64_t work;
    uint32_t row_count;        /* in the batch */
    float sure[BOUNDS][LANES]; /* of what touches */
    float unchecked[BOUNDS][LANES];
} chain_pair;

slide_workspace *slide_workspace_new(const wpt_allocator *allocator)
{
    return memory_calloc(allocator, 1, sizeof(slide_workspace));
}

/* Metres between two boxes on the axis that parts them most; below 0 if they overlap. */
static inline float hull_gap(const chain_pair *pair, slide_hull a, slide_hull b)
{
    float x = b.x + pair->x - a.x, y = b.y + pair->y - a.y;
    float along = fabsf(a.cosine * b.cosine + a.sine * b.sine);
    float across = fabsf(a.cosine * b.sine - a.sine * b.cosine);
    float beside_a = fabsf(a.cosine * y - a.sine * x) -
                     (a.half_width + b.half_length * across + b.half_width * along);
    float beside_b = fabsf(b.cosine * y - b.sine * x) -
                     (b.half_width + a.half_length * across + a.half_width * along);
    float beyond_a = fabsf(a.cosine * x + a.sine * y) -
                     (a.half_length + b.half_length * along + b.half_width * across);
    float beyond_b = fabsf(b.cosine * x + b.sine * y) -
                     (b.half_length + a.half_length * along + a.half_width * across);
    return greater(greater(beside_a, beside_b), greater(beyond_a, beyond_b));
}

static inline slide_hull hull_of(const slide_block *block, int i)
{
    return (slide_hull){block->x[i],
                        block->y[i],
                        block->cosine[i],
                        block->sine[i],
                        block->half_length[i] + block->travel[i],
                        block->half_width[i]};
}

/* A bit for each slide of a block of the first chain that reaches a box of the second. */
static inline uint32_t slides_near(const chain_pair *restrict pair, const slide_block *restrict a,
                                   slide_hull b)
{
    static const uint32_t bits[BLOCK_SLIDES] = {1, 2, 4, 8};
    uint32_t near = 0;
    for (int i = 0; i < BLOCK_SLIDES; i++)
        near |= bits[i] & (0 - (uint32_t)(hull_gap(pair, hull_of(a, i), b) < 0));
    return near & ((1U << a->count) - 1);
}

typedef struct span {
    float low, high;
} span;

static inline span narrowed(span whole, float middle, float reach)
{
    float low = middle - reach, high = middle + reach;
    return (span){MAX(whole.low, low), MIN(whole.high, high)};
}

static inline float span_middle(span whole)
{
    return (whole.low + whole.high) * 0.5F;
}

static inline float span_reach(span whole)
{
    return (whole.high - whole.low) * 0.5F;
}

/*
 * The slides `a` and `b` of each lane, when they have moved s and t from their middles. The boxes
 * touch if they overlap on all four of their axes. Across `a` that depends only on t, and across
 * `b` only on s. Along each it ties s to t, which also bounds the lag, s - t.
 */
static void touch_slides(const chain_pair *restrict pair, slide_pairs *restrict found)
{
    const slide_lanes *a = &found->a, *b = &found->b;
    for (int k = 0; k < LANES; k++) {
        float x = b->x[k] + (pair->x - a->x[k]), y = b->y[k] + (pair->y - a->y[k]);
        float cosine = a->cosine[k] * b->cosine[k] + a->sine[k] * b->sine[k];
        float sine = a->cosine[k] * b->sine[k] - a->sine[k] * b->cosine[k];
        float along = fabsf(cosine), across = fabsf(sine);

        float aside_a = a->sine[k] * x - a->cosine[k] * y;
        float aside_b = b->sine[k] * x - b->cosine[k] * y;
        float width_a = a->half_width[k] + b->half_length[k] * across + b->half_width[k] * along;
        float width_b = b->half_width[k] + a->half_length[k] * across + a->half_width[k] * along;
        /* The metres that either moves for each metre that it comes across the other. */
        float run = 1 / (across + NEARLY_ZERO), signed_run = copysignf(run, sine);
        span s = {greater(-a->travel[k], pair->from[0] - a->middle[k]),
                  lesser(a->travel[k], pair->to[0] - a->middle[k])};
        s = narrowed(s, aside_b * signed_run, width_b * run);
        span t = {greater(-b->travel[k], pair->from[1] - b->middle[k]),
                  lesser(b->travel[k], pair->to[1] - b->middle[k])};
        t = narrowed(t, aside_a * signed_run, width_a * run);
        float depth = lesser(width_a + b->travel[k] * across - fabsf(aside_a),
                             width_b + a->travel[k] * across - fabsf(aside_b));
        float widening = b->half_width[k] + (a->half_width[k] - pair->least_width);

        /* s - t cosine is within reach_a of ahead_a, and s cosine - t within reach_b of ahead_b. */
        float ahead_a = a->cosine[k] * x + a->sine[k] * y;
        float ahead_b = b->cosine[k] * x + b->sine[k] * y;
        float reach_a = a->half_length[k] + b->half_length[k] * along + b->half_width[k] * across;
        float reach_b = b->half_length[k] + a->half_length[k] * along + a->half_width[k] * across;
        s = narrowed(s, ahead_a + span_middle(t) * cosine, reach_a + span_reach(t) * along);
        t = narrowed(t, span_middle(s) * cosine - ahead_b, reach_b + span_reach(s) * along);

        float parting = 1 - cosine, share = 1 / (1 + cosine + NEARLY_ZERO);
        span lag = {s.low - t.high, s.high - t.low};
        lag = narrowed(lag, ahead_a - span_middle(t) * parting, reach_a + span_reach(t) * parting);
        lag = narrowed(lag, ahead_b + span_middle(s) * parting, reach_b + span_reach(s) * parting);
        lag = narrowed(lag, (ahead_a + ahead_b) * share, (reach_a + reach_b) * fabsf(share));

        float above = b->z[k] + (pair->z - a->z[k]) + span_middle(t) * b->slope[k] -
                      span_middle(s) * a->slope[k];
        float headroom = (float)LEVEL_CLEARANCE + span_reach(t) * fabsf(b->slope[k]) +
                         span_reach(s) * fabsf(a->slope[k]) - fabsf(above);
        float overlap =
            lesser(lesser(span_reach(s), span_reach(t)), lesser(span_reach(lag), headroom));

        float miss = overlap < 0 ? INFINITY : 0;
        float apart = a->middle[k] - b->middle[k];
        found->bounds[FROM_FIRST][k] = miss + (a->middle[k] + s.low);
        found->bounds[TO_FIRST][k] = miss - (a->middle[k] + s.high);
        found->bounds[FROM_SECOND][k] = miss + (b->middle[k] + t.low);
        found->bounds[TO_SECOND][k] = miss - (b->middle[k] + t.high);
        found->bounds[LAG_FIRST][k] = miss + (apart + lag.low);
        found->bounds[LAG_SECOND][k] = miss - (apart + lag.high);
        found->doubt[k] = depth + miss < DEEP * widening ? INFINITY : 0;
    }
}

static inline void adjoin(float *restrict lanes, const float *first, const float *second)
{
#if defined(HAS_WIDE_KERNEL) && (defined(__clang__) || __GNUC__ >= 12)
    /* In one store, since reading a vector that has just been written in halves stalls. */
    typedef float half __attribute__((vector_size(BLOCK_SLIDES * sizeof(float))));
    typedef float whole __attribute__((vector_size(LANES * sizeof(float))));
    half low, high;
    memcpy(&low, first, sizeof low);
    memcpy(&high, second, sizeof high);
    whole both = __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7);
    memcpy(lanes, &both, sizeof both);
#else
    memcpy(lanes, first, BLOCK_SLIDES * sizeof *lanes);
    memcpy(lanes + BLOCK_SLIDES, second, BLOCK_SLIDES * sizeof *lanes);
#endif
}

static inline void spread(float *restrict lanes, float a, float b)
{
    adjoin(lanes, (float[BLOCK_SLIDES]){a, a, a, a}, (float[BLOCK_SLIDES]){b, b, b, b});
}

static void lay_rows(slide_pairs *restrict into, slide_row first, slide_row second)
{
#define LAY(field)                                                                                 \
    (spread(into->a.field, first.a->field[first.index], second.a->field[second.index]),            \
     adjoin(into->b.field, first.b->field, second.b->field))
    LAY(x), LAY(y), LAY(z), LAY(cosine), LAY(sine), LAY(slope);
    LAY(half_length), LAY(half_width), LAY(middle), LAY(travel);
#undef LAY
}

static inline void add_sure(chain_pair *restrict pair, const slide_pairs *restrict found)
{
    UNROLLED
    for (int bound = 0; bound < BOUNDS; bound++)
        for (int k = 0; k < LANES; k++)
            pair->sure[bound][k] =
                lesser(pair->sure[bound][k], found->bounds[bound][k] + found->doubt[k]);
}

static inline float least_of_lanes(const float values[LANES])
{
    float halves[BLOCK_SLIDES];
    for (int k = 0; k < BLOCK_SLIDES; k++)
        halves[k] = lesser(values[k], values[BLOCK_SLIDES + k]);
    return least_in_block(halves);
}

static inline float most_of_lanes(const float values[LANES])
{
    float halves[BLOCK_SLIDES];
    for (int k = 0; k < BLOCK_SLIDES; k++)
        halves[k] = greater(values[k], values[BLOCK_SLIDES + k]);
    return greater(greater(halves[0], halves[1]), greater(halves[2], halves[3]));
}

static inline void gather_least(float lanes[BOUNDS][LANES], float bounds[BOUNDS])
{
    UNROLLED
    for (int bound = 0; bound < BOUNDS; bound++)
        bounds[bound] = least_of_lanes(lanes[bound]);
}

static const slide_block *split(chain_pair *pair, int side, const slide_block *whole,
                                uint32_t index)
{
    slide_workspace *space = pair->space;
    size_t key = (size_t)(whole - pair->blocks) * BLOCK_SLIDES + index + 1;
    /* The two sides never share a slot, so neither drives the other out. */
    size_t slot = (2 * key + (size_t)side) % KEPT_SPLITS;
    if (space->split_keys[slot] != key)
        slide_split(pair->chains[side], whole, index, &space->splits[slot]);
    space->split_keys[slot] = key;
    return &space->splits[slot];
}

static void check_graze(chain_pair *pair, slide_row row, uint32_t k)
{
    slide_pairs *closer = pair->space->closer;
    const slide_block *a = split(pair, 0, row.a, (uint32_t)row.index);
    uint32_t near = slides_near(pair, a, hull_of(row.b, (int)k)), count = 0;
    const slide_block *b = near ? split(pair, 1, row.b, k) : NULL;
    while (near) {
        uint32_t first = lowest_bit(near);
        near &= near - 1;
        lay_rows(&closer[count++], (slide_row){a, b, first},
                 (slide_row){a, b, near ? lowest_bit(near) : first});
        near &= near - 1;
    }
    for (uint32_t i = 0; i < count; i++) {
        touch_slides(pair, &closer[i]);
        memset(closer[i].doubt, 0, sizeof closer[i].doubt);
        add_sure(pair, &closer[i]);
    }
    pair->work += a->count;
}

/* Sets how much each graze would add to the sure bounds, and takes in those that add little. */
static inline bool weigh_grazes(chain_pair *restrict pair, const slide_pairs *restrict found,
                                const float sure[BOUNDS], float added[restrict LANES])
{
    for (int k = 0; k < LANES; k++) {
        added[k] = 0;
        UNROLLED
        for (int bound = 0; bound < BOUNDS; bound++)
            added[k] = greater(added[k], sure[bound] - found->bounds[bound][k]);
        float skipped = added[k] > UNCHECKED ? INFINITY : 0;
        UNROLLED
        for (int bound = 0; bound < BOUNDS; bound++)
            pair->unchecked[bound][k] =
                lesser(pair->unchecked[bound][k], found->bounds[bound][k] + skipped);
    }
    return most_of_lanes(added) > UNCHECKED;
}

typedef struct graze {
    float added;
    uint32_t lane; /* in the whole batch */
} graze;

/* Those that would add much, the largest first, since checking it may make the others needless. */
static uint32_t list_grazes(chain_pair *pair, const float sure[BOUNDS], graze *listed)
{
    const slide_workspace *space = pair->space;
    uint32_t count = 0;
    for (uint32_t first = 0; first < pair->row_count * BLOCK_SLIDES; first += LANES) {
        float added[LANES];
        if (!weigh_grazes(pair, &space->batch[first / LANES], sure, added))
            continue;
        for (uint32_t k = 0; k < LANES; k++) {
            uint32_t row = (first + k) / BLOCK_SLIDES;
            if (added[k] <= UNCHECKED || row == pair->row_count ||
                k % BLOCK_SLIDES >= space->rows[row].b->count)
                continue;
            uint32_t place = count++;
            for (; place > 0 && listed[place - 1].added < added[k]; place--)
                listed[place] = listed[place - 1];
            listed[place] = (graze){added[k], first + k};
        }
    }
    return count;
}

static void settle_grazes(chain_pair *pair)
{
    float sure[BOUNDS];
    graze listed[BATCH_ROWS * BLOCK_SLIDES];
    gather_least(pair->sure, sure);
    /* Finite, so that a miss adds nothing even where nothing is sure. */
    UNROLLED
    for (int bound = 0; bound < BOUNDS; bound++)
        sure[bound] = lesser(sure[bound], FLT_MAX);
    for (uint32_t i = 0, count = list_grazes(pair, sure, listed); i < count; i++) {
        const slide_pairs *found = &pair->space->batch[listed[i].lane / LANES];
        uint32_t k = listed[i].lane % LANES;
        float added = 0;
        UNROLLED
        for (int bound = 0; bound < BOUNDS; bound++)
            added = greater(added, sure[bound] - found->bounds[bound][k]);
        if (added > UNCHECKED) {
            check_graze(pair, pair->space->rows[listed[i].lane / BLOCK_SLIDES], k % BLOCK_SLIDES);
            gather_least(pair->sure, sure);
            continue;
        }
        UNROLLED
        for (int bound = 0; bound < BOUNDS; bound++)
            pair->unchecked[bound][k] = lesser(pair->unchecked[bound][k], found->bounds[bound][k]);
    }
}

static void touch_batch(chain_pair *pair)
{
    slide_workspace *space = pair->space;
    uint32_t count = pair->row_count;
    for (uint32_t i = 0; i < count; i += 2)
        lay_rows(&space->batch[i / 2], space->rows[i], space->rows[MIN(i + 1, count - 1)]);
    float doubt[LANES] = {0};
    for (slide_pairs *found = space->batch; found < space->batch + (count + 1) / 2; found++) {
        touch_slides(pair, found);
        add_sure(pair, found);
        for (int k = 0; k < LANES; k++)
            doubt[k] = greater(doubt[k], found->doubt[k]);
    }
    if (most_of_lanes(doubt) > 0)
        settle_grazes(pair);
    pair->row_count = 0;
}

static void add_rows(chain_pair *pair, const slide_block *a, const slide_block *b)
{
    float last = b->middle[BLOCK_SLIDES - 1] + b->travel[BLOCK_SLIDES - 1];
    uint32_t count = pair->row_count;
    for (uint32_t near = slides_near(pair, a, b->hull); near; near &= near - 1) {
        uint32_t i = lowest_bit(near);
        if (last - (a->middle[i] - a->travel[i]) <= pair->known_lead)
            break;
        pair->space->rows[count++] = (slide_row){a, b, i};
    }
    pair->work += 1 + count - pair->row_count;
    pair->row_count = count;
}

static void touch_chains(chain_pair *pair)
{
    const slide_chain *second = pair->chains[1];
    const slide_block *a = &pair->blocks[pair->chains[0]->first_block];
    const slide_block *others = &pair->blocks[second->first_block];
    for (const slide_block *end = a + pair->chains[0]->block_count; a < end; a++) {
        for (const slide_block *b = pair->known_lead >= 0 ? a : others;
             b < others + second->block_count; b++) {
            if (pair->row_count + BLOCK_SLIDES > BATCH_ROWS)
                touch_batch(pair);
            add_rows(pair, a, b);
        }
    }
    touch_batch(pair);
}

/*
 * Two bodies on one stretch touch everywhere, and at any distance up to their length. That leaves
 * only how much farther apart they can touch, which is the same whichever of them leads.
 */
static void presume_following(chain_pair *pair)
{
    const slide_chain *chain = pair->chains[0];
    float from = greater(pair->from[0], 0);
    float to = lesser(pair->to[0],
                      (float)to_metres(chain->pieces[chain->piece_count - 1].to - chain->start));
    if (from > to)
        return;
    pair->known_lead = lesser(2 * (float)(chain->body.half_length + SWEEP_MARGIN), to - from);
    pair->sure[FROM_FIRST][0] = pair->sure[FROM_SECOND][0] = from;
    pair->sure[TO_FIRST][0] = pair->sure[TO_SECOND][0] = -to;
    pair->sure[LAG_FIRST][0] = pair->sure[LAG_SECOND][0] = -pair->known_lead;
}

static uint64_t find_contact(const slide_block *blocks, slide_workspace *space,
                             const chain_sweep sweeps[2], contact *found)
{
    const slide_chain *first = sweeps[0].chain, *second = sweeps[1].chain;
    vector apart = vector_add(vector_subtract(sweeps[1].origin, sweeps[0].origin),
                              vector_subtract(second->at, first->at));
    chain_pair pair; /* too large to clear for each of the many that are apart */
    pair.x = (float)apart.x;
    pair.y = (float)apart.y;
    *found = (contact){0};
    if (hull_gap(&pair, first->hull, second->hull) >= 0)
        return 1;
    pair.z = (float)(second->z - first->z);
    pair.least_width = least_half_width(first) + least_half_width(second);
    pair.blocks = blocks;
    pair.space = space;
    pair.work = pair.row_count = 0;
    double starts[2];
    for (int side = 0; side < 2; side++) {
        pair.chains[side] = sweeps[side].chain;
        starts[side] = to_metres(sweeps[side].chain->start) - sweeps[side].zero;
        pair.from[side] = (float)(sweeps[side].from - starts[side]);
        pair.to[side] = (float)(sweeps[side].to - starts[side]);
    }
    UNROLLED
    for (int bound = 0; bound < BOUNDS; bound++)
        for (int k = 0; k < LANES; k++)
            pair.sure[bound][k] = pair.unchecked[bound][k] = INFINITY;
    bool is_itself = first == second && apart.x == 0 && apart.y == 0 &&
                     pair.from[0] == pair.from[1] && pair.to[0] == pair.to[1];
    pair.known_lead = -INFINITY;
    if (is_itself)
        presume_following(&pair);
    touch_chains(&pair);

    float bounds[BOUNDS];
    UNROLLED
    for (int bound = 0; bound < BOUNDS; bound++)
        for (int k = 0; k < LANES; k++)
            pair.sure[bound][k] = lesser(pair.sure[bound][k], pair.unchecked[bound][k]);
    gather_least(pair.sure, bounds);
    if (is_itself)
        bounds[LAG_SECOND] = bounds[LAG_FIRST];
    if (bounds[FROM_FIRST] < INFINITY)
        *found =
            (contact){.found = true,
                      .from = {starts[0] + bounds[FROM_FIRST], starts[1] + bounds[FROM_SECOND]},
                      .to = {starts[0] - bounds[TO_FIRST], starts[1] - bounds[TO_SECOND]},
                      .lag = {starts[0] - starts[1] + bounds[LAG_FIRST],
                              starts[1] - starts[0] + bounds[LAG_SECOND]}};
    return pair.work;
}

#ifdef HAS_WIDE_KERNEL
WIDE __attribute__((flatten)) static uint64_t find_contact_widely(const slide_block *blocks,
                                                                  slide_workspace *space,
                                                                  const chain_sweep sweeps[2],
                                                                  contact *found)
{
    return find_contact(blocks, space, sweeps, found);
}
#endif

uint64_t chains_touch(const slide_block *blocks, slide_workspace *space,
                      const chain_sweep sweeps[2], contact *found)
{
#ifdef HAS_WIDE_KERNEL
    if (has_wide_vectors())
        return find_contact_widely(blocks, space, sweeps, found);
#endif
    return find_contact(blocks, space, sweeps, found);
}
