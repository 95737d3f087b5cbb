/* Cuts paths into slides. */
#include "geometry/slides.h"

/* By how much a slide may be wider than its body on each side: metres, or a share of its length. */
#define MOST_WIDENING 0.3
#define MOST_WIDENING_SHARE 0.025

/* Metres that a slide may climb, unless that makes too many of one piece. */
#define MOST_RISE 1.0
#define MOST_SLIDES_FOR_RISE 64

/* Allows for working in floats, as a share of the distances involved. */
#define ROUNDING 2e-6F

#define SHORTEST_SLIDE 0.01 /* metres */

/* The stretches of piece that become a block, in the chain's floats. */
typedef struct block_plan {
    float x[BLOCK_SLIDES], y[BLOCK_SLIDES], z[BLOCK_SLIDES]; /* where the piece starts */
    float cosine[BLOCK_SLIDES], sine[BLOCK_SLIDES], start[BLOCK_SLIDES];
    float curvature[BLOCK_SLIDES], slope[BLOCK_SLIDES];
    float own[BLOCK_SLIDES], low[BLOCK_SLIDES], high[BLOCK_SLIDES], fading[BLOCK_SLIDES];
    float middle[BLOCK_SLIDES], travel[BLOCK_SLIDES]; /* along the piece */
    uint32_t piece[BLOCK_SLIDES];
} block_plan;

static const piece_slip *slip_of(const slide_chain *chain, uint32_t index)
{
    static const piece_slip none = {0};
    return chain->slips ? &chain->slips[index] : &none;
}

static inline void plan_slide(block_plan *plan, uint32_t k, const slide_chain *chain,
                              uint32_t index, double from, double to)
{
    const piece *on = &chain->pieces[index];
    const piece_slip *slip = slip_of(chain, index);
    plan->x[k] = (float)(on->start.at.x - chain->at.x);
    plan->y[k] = (float)(on->start.at.y - chain->at.y);
    plan->z[k] = (float)(on->start.z - chain->z);
    plan->cosine[k] = (float)on->start.direction.x;
    plan->sine[k] = (float)on->start.direction.y;
    plan->start[k] = (float)to_metres(on->from - chain->start);
    plan->curvature[k] = (float)on->curvature;
    plan->slope[k] = on->slope;
    plan->own[k] = slip->own;
    plan->low[k] = slip->brought.low;
    plan->high[k] = slip->brought.high;
    plan->fading[k] = slip->fading;
    plan->middle[k] = (float)((from + to) / 2);
    plan->travel[k] = (float)((to - from) / 2);
    plan->piece[k] = index;
}

typedef struct heading {
    float cosine, sine;
} heading;

static inline heading turned(heading a, heading by)
{
    return (heading){a.cosine * by.cosine - a.sine * by.sine,
                     a.cosine * by.sine + a.sine * by.cosine};
}

/* sin(x) / x and cos(x) from the square of x, for up to a right angle. */
static inline float sine_ratio(float square)
{
    return 1 - square * (1 / 6.0F -
                         square * (1 / 120.0F - square * (1 / 5040.0F - square * (1 / 362880.0F))));
}

static inline float cosine_of(float square)
{
    return 1 -
           square * (0.5F - square * (1 / 24.0F - square * (1 / 720.0F - square * (1 / 40320.0F))));
}

/* As slip_left(), without a branch. */
static inline float still_left(float x)
{
    x = (x + fabsf(x)) * 0.5F;
    return 1 / (1 + x * (1 + x * (0.5F + x * (1 / 6.0F + x * (1 / 24.0F + x * (1 / 90.0F))))));
}

static inline slip_range slip_in_plan(const block_plan *plan, int k, float rear_axle, float along)
{
    float steady = plan->curvature[k] * rear_axle, per_metre = 1 / rear_axle;
    float own = steady + (plan->own[k] - steady) * still_left(along * per_metre);
    float left = still_left((along - plan->fading[k]) * per_metre);
    return (slip_range){own + plan->low[k] * left, own + plan->high[k] * left};
}

/* As with the boxes of sweep.c, the heading turns by the slip, over the distance to the rear axle.
 */
static void make_block(slide_block *restrict made, const block_plan *restrict plan, footprint body)
{
    float half_length = (float)body.half_length, half_width = (float)body.half_width;
    float rear_axle = (float)AXLE_SHARE * half_length;
    for (int k = 0; k < BLOCK_SLIDES; k++) {
        float along = plan->middle[k], travel = plan->travel[k], bend = fabsf(plan->curvature[k]);
        slip_range there = slip_in_plan(plan, k, rear_axle, along);
        slip_range first = slip_in_plan(plan, k, rear_axle, along - travel);
        float slip = (there.low + there.high) * 0.5F;
        float most = greater(greater(-first.low, first.high), bend * rear_axle);
        float swing =
            lesser(travel * most / rear_axle, travel * bend + 2 * most) + (there.high - slip);
        float skew = fabsf(slip) + bend * travel;
        float drift = travel * (fabsf(slip) + bend * travel * 0.5F);
        /* A body whose course is askew falls behind a box that moves straight on. */
        float behind = travel * skew * skew * 0.5F;
        float rounding = ROUNDING * (plan->start[k] + along + travel);
        float margin = (float)SWEEP_MARGIN + rounding;
        made->half_length[k] = half_length + swing * half_width + behind + margin;
        made->half_width[k] = half_width + swing * half_length + drift + margin;
        made->middle[k] = plan->start[k] + along;
        made->travel[k] = travel + rounding;

        float angle = plan->curvature[k] * along * 0.5F, ratio = sine_ratio(angle * angle);
        heading half = {cosine_of(angle * angle), angle * ratio};
        heading chord = turned((heading){plan->cosine[k], plan->sine[k]}, half);
        angle = slip * -0.5F;
        heading half_slip = {cosine_of(angle * angle), angle * sine_ratio(angle * angle)};
        heading axis = turned(turned(chord, half), turned(half_slip, half_slip));
        made->x[k] = plan->x[k] + chord.cosine * (along * ratio);
        made->y[k] = plan->y[k] + chord.sine * (along * ratio);
        made->z[k] = plan->z[k] + plan->slope[k] * along;
        made->cosine[k] = axis.cosine;
        made->sine[k] = axis.sine;
        made->slope[k] = plan->slope[k];
        made->piece[k] = plan->piece[k];
    }
}

/* The least box with the given axis round the slides of some blocks. */
static slide_hull hull_round(const slide_block *blocks, uint32_t count, float cosine, float sine)
{
    float low[2][BLOCK_SLIDES], high[2][BLOCK_SLIDES];
    for (int k = 0; k < BLOCK_SLIDES; k++) {
        low[0][k] = low[1][k] = INFINITY;
        high[0][k] = high[1][k] = -INFINITY;
    }
    for (const slide_block *block = blocks; block < blocks + count; block++) {
        for (int k = 0; k < BLOCK_SLIDES; k++) {
            float along = fabsf(cosine * block->cosine[k] + sine * block->sine[k]);
            float across = fabsf(cosine * block->sine[k] - sine * block->cosine[k]);
            float length = block->half_length[k] + block->travel[k];
            float ahead = cosine * block->x[k] + sine * block->y[k];
            float aside = cosine * block->y[k] - sine * block->x[k];
            float reach = length * along + block->half_width[k] * across;
            float width = length * across + block->half_width[k] * along;
            low[0][k] = lesser(low[0][k], ahead - reach);
            high[0][k] = greater(high[0][k], ahead + reach);
            low[1][k] = lesser(low[1][k], aside - width);
            high[1][k] = greater(high[1][k], aside + width);
        }
    }
    float middle[2], half[2];
    for (int axis = 0; axis < 2; axis++) {
        const float *ends = high[axis];
        float most = greater(greater(ends[0], ends[1]), greater(ends[2], ends[3]));
        half[axis] = (most - least_in_block(low[axis])) / 2;
        middle[axis] = most - half[axis];
    }
    return (slide_hull){cosine * middle[0] - sine * middle[1],
                        sine * middle[0] + cosine * middle[1],
                        cosine,
                        sine,
                        half[0],
                        half[1]};
}

typedef struct chain_cutter {
    slide_chain *chain;
    slide_blocks *blocks;
    block_plan plan;
    uint32_t planned;
} chain_cutter;

static bool add_block(chain_cutter *cutter)
{
    if (!ARRAY_RESERVE(*cutter->blocks, cutter->blocks->count + 1))
        return false;
    slide_block *made = &cutter->blocks->items[cutter->blocks->count++];
    make_block(made, &cutter->plan, cutter->chain->body);
    made->count = cutter->planned;
    made->hull = hull_round(made, 1, made->cosine[made->count / 2], made->sine[made->count / 2]);
    cutter->chain->block_count++;
    cutter->planned = 0;
    return true;
}

/* Over which a body that slips by no more than `slip` swings no farther aside than is allowed. */
static double longest_slide(footprint body, double curvature, double slip)
{
    double allowed = MAX(MOST_WIDENING, MOST_WIDENING_SHARE * 2 * body.half_length);
    /* On a straight, the body has only its slip left to lose. */
    if (curvature == 0 && 4 * slip * body.half_length < allowed)
        return slip > 0 ? allowed / slip : INFINITY;
    double rate = slip * (1 + 1 / AXLE_SHARE);
    return 4 * allowed / (rate + sqrt(rate * rate + 2 * fabs(curvature) * allowed));
}

static bool cut_piece(chain_cutter *cutter, uint32_t index)
{
    const slide_chain *chain = cutter->chain;
    const piece *on = &chain->pieces[index];
    double rise = fabs((double)on->slope) * on->length;
    double longest =
        rise > MOST_RISE ? on->length / MIN(rise / MOST_RISE, MOST_SLIDES_FOR_RISE) : INFINITY;
    double rear_axle = AXLE_SHARE * chain->body.half_length;
    double steady = fabs(on->curvature) * rear_axle, slip = INFINITY, length = 0;
    double from = 0;
    do {
        if (slip > steady) {
            slip_range there = slip_at(slip_of(chain, index), on->curvature, rear_axle, from);
            slip = MAX(steady, MAX(-there.low, there.high));
            length = longest_slide(chain->body, on->curvature, slip);
            length = MAX(MIN(length, longest), SHORTEST_SLIDE);
        }
        double to = from + length < on->length - SHORTEST_SLIDE ? from + length : on->length;
        bool is_last = to >= on->length && index + 1 == chain->piece_count;
        for (uint32_t k = cutter->planned++; k < (is_last ? BLOCK_SLIDES : cutter->planned); k++)
            plan_slide(&cutter->plan, k, chain, index, from, to);
        if ((is_last || cutter->planned == BLOCK_SLIDES) && !add_block(cutter))
            return false;
        from = to;
    } while (from < on->length);
    return true;
}

bool slide_chain_cut(slide_chain *chain, slide_blocks *blocks)
{
    chain->at = chain->pieces->start.at;
    chain->z = chain->pieces->start.z;
    chain->start = chain->pieces->from;
    chain->first_block = (uint32_t)blocks->count;
    chain->block_count = 0;
    chain_cutter cutter = {.chain = chain, .blocks = blocks};
    for (uint32_t i = 0; i < chain->piece_count; i++)
        if (!cut_piece(&cutter, i))
            return false;
    const slide_block *first = &blocks->items[chain->first_block];
    const slide_hull *middle = &first[chain->block_count / 2].hull;
    chain->hull = chain->block_count == 1
                      ? *middle
                      : hull_round(first, chain->block_count, middle->cosine, middle->sine);
    return true;
}

void slide_split(const slide_chain *chain, const slide_block *whole, uint32_t index,
                 slide_block *parts)
{
    const piece *on = &chain->pieces[whole->piece[index]];
    double travel = whole->travel[index], length = 2 * travel / BLOCK_SLIDES;
    double from = whole->middle[index] - travel - to_metres(on->from - chain->start);
    block_plan plan;
    for (uint32_t k = 0; k < BLOCK_SLIDES; k++)
        plan_slide(&plan, k, chain, whole->piece[index], from + length * k,
                   from + length * (k + 1));
    make_block(parts, &plan, chain->body);
    parts->count = BLOCK_SLIDES;
}
