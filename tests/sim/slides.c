/* The bounds that slides give, against trying the two bodies at every pair of places. */
#include "base/random.h"
#include "geometry/slide_contact.h"
#include "support/support.h"

#include <stdlib.h>

enum {
    PIECES = 4,
    SAMPLES = 150,
    PAIRS = 150
};

typedef struct course {
    piece pieces[PIECES];
    piece_slip slips[PIECES];
    slide_chain chain;
    chain_sweep sweep;
    pose poses[SAMPLES];
    double positions[SAMPLES];
} course;

static random_stream stream;
static slide_blocks blocks;
static slide_workspace *space;

static double between(double low, double high)
{
    return low + (high - low) * random_unit(&stream);
}

static void lay_pieces(course *made, double rear_axle, double spread)
{
    piece next = {.start = {{between(-9, 9), between(-9, 9)},
                            vector_from_angle(between(-PI, PI)),
                            between(0, 3)},
                  .from = to_fixed(between(0, 50))};
    float slip = 0, start = (float)to_metres(next.from);
    for (int i = 0; i < PIECES; i++) {
        next.curvature = random_below(&stream, 3) ? between(-0.3, 0.3) / rear_axle : 0;
        next.to = next.from + to_fixed(between(0.05, 5));
        next.length = to_metres(next.to - next.from);
        next.slope = (float)between(-0.15, 0.15);
        made->pieces[i] = next;
        made->slips[i] = (piece_slip){
            slip, {(float)-spread, (float)spread / 2}, start + 1 - (float)to_metres(next.from)};
        slip = (float)own_slip(&made->slips[i], next.curvature, rear_axle, next.length);
        next.start = piece_pose(&next, next.length);
        next.from = next.to;
    }
}

static void lay_course(course *made, footprint body, double spread)
{
    double rear_axle = AXLE_SHARE * body.half_length;
    lay_pieces(made, rear_axle, spread);
    made->chain = (slide_chain){
        .piece_count = PIECES, .pieces = made->pieces, .slips = made->slips, .body = body};
    ck_assert(slide_chain_cut(&made->chain, &blocks));
    double zero = to_metres(made->pieces->from),
           length = to_metres(made->pieces[PIECES - 1].to) - zero;
    made->sweep = (chain_sweep){&made->chain,
                                {1e5 + between(0, 2), -1e5},
                                zero,
                                between(0, 0.2) * length,
                                between(0.8, 1) * length};
    for (int i = 0, k = 0; i < SAMPLES; i++) {
        made->positions[i] =
            made->sweep.from + (made->sweep.to - made->sweep.from) * i / (SAMPLES - 1);
        while (k + 1 < PIECES && zero + made->positions[i] > to_metres(made->pieces[k].to))
            k++;
        double along = zero + made->positions[i] - to_metres(made->pieces[k].from);
        slip_range slip = slip_at(&made->slips[k], made->pieces[k].curvature, rear_axle, along);
        pose at = piece_pose(&made->pieces[k], along);
        made->poses[i] = (pose){vector_add(at.at, made->sweep.origin),
                                slipped(at.direction, i % 2 ? slip.low : slip.high), at.z};
    }
}

static double reach_along(pose at, footprint body, vector axis)
{
    return body.half_length * fabs(vector_dot(at.direction, axis)) +
           body.half_width * fabs(vector_cross(at.direction, axis));
}

/* Metres between two bodies; below 0 if they overlap. */
static double gap_between(pose a, footprint body_a, pose b, footprint body_b)
{
    const vector axes[] = {a.direction, vector_left(a.direction), b.direction,
                           vector_left(b.direction)};
    double gap = fabs(a.z - b.z) - LEVEL_CLEARANCE;
    for (size_t i = 0; i < COUNT_OF(axes); i++)
        gap = fmax(gap, fabs(vector_dot(vector_subtract(a.at, b.at), axes[i])) -
                            reach_along(a, body_a, axes[i]) - reach_along(b, body_b, axes[i]));
    return gap;
}

static bool is_within(const contact *found, double first, double second)
{
    const double rounding = 1e-3;
    return found->found && first > found->from[0] - rounding && first < found->to[0] + rounding &&
           second > found->from[1] - rounding && second < found->to[1] + rounding &&
           first - second > found->lag[0] - rounding && second - first > found->lag[1] - rounding;
}

/* Returns whether they were found to touch. */
static bool check_pair(const course *a, const course *b)
{
    contact found;
    chains_touch(blocks.items, space, (chain_sweep[]){a->sweep, b->sweep}, &found);
    double least = INFINITY;
    for (int i = 0; i < SAMPLES; i++) {
        for (int k = 0; k < SAMPLES; k++) {
            double gap = gap_between(a->poses[i], a->chain.body, b->poses[k], b->chain.body);
            least = MIN(least, gap);
            if (gap < SWEEP_MARGIN && fabs(a->poses[i].z - b->poses[k].z) < LEVEL_CLEARANCE &&
                !is_within(&found, a->positions[i], b->positions[k]))
                ck_abort_msg("They touch at %g and %g", a->positions[i], b->positions[k]);
        }
    }
    ck_assert_msg(!found.found || least < 0.8, "They are %g m apart", least);
    return found.found;
}

START_TEST(bounds_hold_every_touch_and_bodies_well_apart_have_none)
{
    static const footprint car = {2.25, 0.9}, bus = {6, 1.275};
    static course a, b;
    stream = random_start(1, (uint64_t)_i);
    space = slide_workspace_new(NULL);
    int touching = 0;
    for (int i = 0; i < PAIRS; i++) {
        lay_course(&a, _i & 1 ? bus : car, i % 2 * 0.04);
        lay_course(&b, _i & 2 ? bus : car, i % 3 * 0.02);
        touching += check_pair(&a, &b);
        ck_assert(check_pair(&a, &a));
    }
    ck_assert(touching > PAIRS / 10 && touching < PAIRS);
    free(blocks.items);
    blocks = (slide_blocks){0};
    free(space);
}

TEST_SUITE(slides)
{
    tcase_add_loop_test(tests, bounds_hold_every_touch_and_bodies_well_apart_have_none, 0, 4);
}
