/*
 * Compares each slide of one chain with each of the other. Two that overlap deeply surely touch.
 * Two that only graze are split and compared again, if they would add much to the bounds.
 */
#include "geometry/slide_contact.h"

#include <string.h>

/* Metres that a graze may add to the bounds without being checked. */
#define UNCHECKED 0.7F

/* An overlap is deep at this many times what the two slides were widened by. */
#define DEEP 1.25F

#define NEARLY_ZERO 5e-7F

/* Each bound is kept as a least value, so the two upper ones have their signs turned. */
enum {
    FROM_FIRST,
    FROM_SECOND,
    LAG_FIRST,
    TO_FIRST,
    TO_SECOND,
    LAG_SECOND,
    BOUNDS,
    MOST_GRAZES = 64
};

/* Of one slide with each of a block. */
typedef struct slide_contacts {
    float bounds[BOUNDS][BLOCK_SLIDES]; /* infinite for a miss */
    float doubt[BLOCK_SLIDES];          /* infinite for a graze, and otherwise 0 */
    const slide_block *a, *b;
    uint32_t index; /* in `a` */
} slide_contacts;

/* Two chains, each with positions from its own start. */
typedef struct chain_pair {
    float x, y, z; /* of the second, from the first */
    float from[2], to[2];
    float least_width; /* of their two halves */
    float known_lead;  /* the second adds nothing to the bounds until it is farther ahead */
    const slide_chain *chains[2];
    const slide_block *blocks;
    split_cache *splits;
    uint64_t work;
    float sure[BOUNDS][BLOCK_SLIDES]; /* of what touches, for each place in a block */
    float unchecked[BOUNDS];
    uint32_t graze_count;
    slide_contacts grazes[MOST_GRAZES];
} chain_pair;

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

/* Lists the slides of a block of the first chain that reach a box of the second, and counts them.
 */
static inline uint32_t slides_near(const chain_pair *restrict pair, const slide_block *restrict a,
                                   slide_hull b, uint32_t near[BLOCK_SLIDES])
{
    float gaps[BLOCK_SLIDES];
    for (int i = 0; i < BLOCK_SLIDES; i++)
        gaps[i] = hull_gap(pair, hull_of(a, i), b);
    uint32_t count = 0;
    for (uint32_t i = 0; i < a->count; i++) {
        near[count] = i;
        count += gaps[i] < 0;
    }
    return count;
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
 * Slide `i` of `a` against each of `b`, when they have moved s and t from their middles. The boxes
 * touch if they overlap on all four of their axes. Across `a` that depends only on t, and across
 * `b` only on s. Along each it ties s to t, which also bounds the lag, s - t.
 */
static void touch_slides(const chain_pair *restrict pair, const slide_block *restrict a, uint32_t i,
                         const slide_block *restrict b, slide_contacts *restrict found)
{
    span moves = {greater(-a->travel[i], pair->from[0] - a->middle[i]),
                  lesser(a->travel[i], pair->to[0] - a->middle[i])};
    for (int k = 0; k < BLOCK_SLIDES; k++) {
        float x = b->x[k] + (pair->x - a->x[i]), y = b->y[k] + (pair->y - a->y[i]);
        float cosine = a->cosine[i] * b->cosine[k] + a->sine[i] * b->sine[k];
        float sine = a->cosine[i] * b->sine[k] - a->sine[i] * b->cosine[k];
        float along = fabsf(cosine), across = fabsf(sine);

        float aside_a = a->sine[i] * x - a->cosine[i] * y;
        float aside_b = b->sine[k] * x - b->cosine[k] * y;
        float width_a = a->half_width[i] + b->half_length[k] * across + b->half_width[k] * along;
        float width_b = b->half_width[k] + a->half_length[i] * across + a->half_width[i] * along;
        /* The metres that either moves for each metre that it comes across the other. */
        float run = 1 / (across + NEARLY_ZERO), signed_run = copysignf(run, sine);
        span s = narrowed(moves, aside_b * signed_run, width_b * run);
        span t = {greater(-b->travel[k], pair->from[1] - b->middle[k]),
                  lesser(b->travel[k], pair->to[1] - b->middle[k])};
        t = narrowed(t, aside_a * signed_run, width_a * run);
        float depth = lesser(width_a + b->travel[k] * across - fabsf(aside_a),
                             width_b + a->travel[i] * across - fabsf(aside_b));
        float widening = b->half_width[k] + (a->half_width[i] - pair->least_width);

        /* s - t cosine is within reach_a of ahead_a, and s cosine - t within reach_b of ahead_b. */
        float ahead_a = a->cosine[i] * x + a->sine[i] * y;
        float ahead_b = b->cosine[k] * x + b->sine[k] * y;
        float reach_a = a->half_length[i] + b->half_length[k] * along + b->half_width[k] * across;
        float reach_b = b->half_length[k] + a->half_length[i] * along + a->half_width[i] * across;
        s = narrowed(s, ahead_a + span_middle(t) * cosine, reach_a + span_reach(t) * along);
        t = narrowed(t, span_middle(s) * cosine - ahead_b, reach_b + span_reach(s) * along);

        float parting = 1 - cosine, share = 1 / (1 + cosine + NEARLY_ZERO);
        span lag = {s.low - t.high, s.high - t.low};
        lag = narrowed(lag, ahead_a - span_middle(t) * parting, reach_a + span_reach(t) * parting);
        lag = narrowed(lag, ahead_b + span_middle(s) * parting, reach_b + span_reach(s) * parting);
        lag = narrowed(lag, (ahead_a + ahead_b) * share, (reach_a + reach_b) * fabsf(share));

        float above = b->z[k] + (pair->z - a->z[i]) + span_middle(t) * b->slope[k] -
                      span_middle(s) * a->slope[i];
        float headroom = (float)LEVEL_CLEARANCE + span_reach(t) * fabsf(b->slope[k]) +
                         span_reach(s) * fabsf(a->slope[i]) - fabsf(above);
        float overlap =
            lesser(lesser(span_reach(s), span_reach(t)), lesser(span_reach(lag), headroom));

        float miss = overlap < 0 ? INFINITY : 0;
        float apart = a->middle[i] - b->middle[k];
        found->bounds[FROM_FIRST][k] = miss + (a->middle[i] + s.low);
        found->bounds[TO_FIRST][k] = miss - (a->middle[i] + s.high);
        found->bounds[FROM_SECOND][k] = miss + (b->middle[k] + t.low);
        found->bounds[TO_SECOND][k] = miss - (b->middle[k] + t.high);
        found->bounds[LAG_FIRST][k] = miss + (apart + lag.low);
        found->bounds[LAG_SECOND][k] = miss - (apart + lag.high);
        found->doubt[k] = depth + miss < DEEP * widening ? INFINITY : 0;
    }
}

static inline void add_sure(chain_pair *restrict pair, const slide_contacts *restrict found)
{
    for (int bound = 0; bound < BOUNDS; bound++)
        for (int k = 0; k < BLOCK_SLIDES; k++)
            pair->sure[bound][k] =
                lesser(pair->sure[bound][k], found->bounds[bound][k] + found->doubt[k]);
}

static inline void gather_sure(const chain_pair *pair, float bounds[BOUNDS])
{
    for (int bound = 0; bound < BOUNDS; bound++)
        bounds[bound] = least_in_block(pair->sure[bound]);
}

static const slide_block *split(chain_pair *pair, int side, const slide_block *whole,
                                uint32_t index)
{
    size_t key = (size_t)(whole - pair->blocks) * BLOCK_SLIDES + index + 1;
    /* The two sides never share a slot, so neither drives the other out. */
    size_t slot = (2 * key + (size_t)side) % KEPT_SPLITS;
    if (pair->splits->keys[slot] != key)
        slide_split(pair->chains[side], whole, index, &pair->splits->parts[slot]);
    pair->splits->keys[slot] = key;
    return &pair->splits->parts[slot];
}

static void check_graze(chain_pair *pair, const slide_contacts *graze, uint32_t k)
{
    const slide_block *a = split(pair, 0, graze->a, graze->index);
    uint32_t near[BLOCK_SLIDES];
    uint32_t count = slides_near(pair, a, hull_of(graze->b, (int)k), near);
    const slide_block *b = count ? split(pair, 1, graze->b, k) : NULL;
    for (uint32_t i = 0; i < count; i++) {
        slide_contacts found;
        touch_slides(pair, a, near[i], b, &found);
        memset(found.doubt, 0, sizeof found.doubt);
        add_sure(pair, &found);
    }
    pair->work += a->count;
}

static void settle_grazes(chain_pair *pair)
{
    float sure[BOUNDS];
    gather_sure(pair, sure);
    for (const slide_contacts *graze = pair->grazes; graze < pair->grazes + pair->graze_count;
         graze++) {
        for (uint32_t k = 0; k < graze->b->count; k++) {
            if (graze->doubt[k] == 0)
                continue;
            float added = 0;
            for (int bound = 0; bound < BOUNDS; bound++)
                added = greater(added, sure[bound] - graze->bounds[bound][k]);
            if (added > UNCHECKED) {
                check_graze(pair, graze, k);
                gather_sure(pair, sure);
            } else {
                for (int bound = 0; bound < BOUNDS; bound++)
                    pair->unchecked[bound] =
                        lesser(pair->unchecked[bound], graze->bounds[bound][k]);
            }
        }
    }
    pair->graze_count = 0;
}

static void touch_blocks(chain_pair *pair, const slide_block *a, const slide_block *b)
{
    if (pair->graze_count + BLOCK_SLIDES > MOST_GRAZES)
        settle_grazes(pair);
    uint32_t near[BLOCK_SLIDES];
    uint32_t count = slides_near(pair, a, b->hull, near);
    float last = b->middle[BLOCK_SLIDES - 1] + b->travel[BLOCK_SLIDES - 1];
    for (uint32_t i = 0; i < count; i++) {
        if (last - (a->middle[near[i]] - a->travel[near[i]]) <= pair->known_lead)
            break;
        slide_contacts *found = &pair->grazes[pair->graze_count];
        touch_slides(pair, a, near[i], b, found);
        add_sure(pair, found);
        found->a = a;
        found->b = b;
        found->index = near[i];
        pair->graze_count +=
            (found->doubt[0] + found->doubt[1]) + (found->doubt[2] + found->doubt[3]) > 0;
    }
    pair->work += 1 + count;
}

static void touch_chains(chain_pair *pair)
{
    const slide_chain *second = pair->chains[1];
    const slide_block *a = &pair->blocks[pair->chains[0]->first_block];
    const slide_block *others = &pair->blocks[second->first_block];
    for (const slide_block *end = a + pair->chains[0]->block_count; a < end; a++)
        for (const slide_block *b = pair->known_lead >= 0 ? a : others;
             b < others + second->block_count; b++)
            touch_blocks(pair, a, b);
    settle_grazes(pair);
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

uint64_t chains_touch(const slide_block *blocks, split_cache *splits, const chain_sweep sweeps[2],
                      contact *found)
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
    pair.splits = splits;
    pair.work = pair.graze_count = 0;
    double starts[2];
    for (int side = 0; side < 2; side++) {
        pair.chains[side] = sweeps[side].chain;
        starts[side] = to_metres(sweeps[side].chain->start) - sweeps[side].zero;
        pair.from[side] = (float)(sweeps[side].from - starts[side]);
        pair.to[side] = (float)(sweeps[side].to - starts[side]);
    }
    for (int bound = 0; bound < BOUNDS; bound++) {
        pair.unchecked[bound] = INFINITY;
        for (int k = 0; k < BLOCK_SLIDES; k++)
            pair.sure[bound][k] = INFINITY;
    }
    bool is_itself = first == second && apart.x == 0 && apart.y == 0 &&
                     pair.from[0] == pair.from[1] && pair.to[0] == pair.to[1];
    pair.known_lead = -INFINITY;
    if (is_itself)
        presume_following(&pair);
    touch_chains(&pair);

    float bounds[BOUNDS];
    gather_sure(&pair, bounds);
    for (int bound = 0; bound < BOUNDS; bound++)
        bounds[bound] = lesser(bounds[bound], pair.unchecked[bound]);
    if (is_itself)
        bounds[LAG_SECOND] = bounds[LAG_FIRST];
    if (bounds[FROM_FIRST] < INFINITY)
        *found = (contact){true,
                           {starts[0] + bounds[FROM_FIRST], starts[1] + bounds[FROM_SECOND]},
                           {starts[0] - bounds[TO_FIRST], starts[1] - bounds[TO_SECOND]},
                           {starts[0] - starts[1] + bounds[LAG_FIRST],
                            starts[1] - starts[0] + bounds[LAG_SECOND]}};
    return pair.work;
}
