/* From odometers to positions and headings. */
#include "traffic/motion/fetching.h"
#include "traffic/motion/motion.h"
#include "traffic/motion/wide.h"

#include <stddef.h>

/* Metres from its bundle's origin within which floats place a vehicle to a fraction of a
 * millimetre. */
#define NEAR_ORIGIN 4096.0F

static fixed within_path(const track *on, fixed along)
{
    return on->start + MIN(along, on->length - 1);
}

static void show_on_piece(traffic *all, uint32_t slot, const track *on, fixed along, uint32_t index)
{
    render_state *shown = &all->render[slot];
    const piece_view *view = &all->roads->views[index];
    shown->piece = index;
    shown->bundle = on->bundle;
    shown->anchor = all->motion.position[slot] - (uint32_t)along +
                    (uint32_t)(all->roads->steps[index].to - view->length - on->start);
    all->motion.curvature[slot] = view->curvature;
    copy_view(all, slot);
}

/* The piece of a track's path that holds a place, going on from one that does not lie beyond it. */
static uint32_t piece_from(const roads *baked, const track *on, fixed along, uint32_t index)
{
    while (baked->steps[index].to <= within_path(on, along))
        index++;
    return index;
}

void show_on_track(traffic *all, uint32_t slot, const track *on, fixed along)
{
    uint32_t first = along < 0 ? all->roads->paths.items[on->path].first_piece : on->first_piece;
    show_on_piece(all, slot, on, along, piece_from(all->roads, on, along, first));
    forget_stretch(all, slot);
}

void find_later_piece(traffic *all, uint32_t slot, bool is_on_new_leg)
{
    const vehicle *driver = vehicle_at(all, slot);
    const track *on = leg_track(all, driver, driver->current);
    fixed along = distance_on_leg(all, slot);
    uint32_t first = is_on_new_leg ? on->first_piece : all->render[slot].piece;
    show_on_piece(all, slot, on, along, piece_from(all->roads, on, along, first));
}

void find_piece(traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    show_on_track(all, slot, leg_track(all, driver, driver->current),
                  after(all->motion.position[slot], leg_at(all, driver, driver->current)->start));
}

/* sin(a) / a and (1 - cos(a)) / a / a from the square of a, good to 2e-6 up to a right angle. */
#define AHEAD_SHARE(square)                                                                        \
    (1.F +                                                                                         \
     (square) * (-1.F / 6 +                                                                        \
                 (square) * (1.F / 120 + (square) * (-1.F / 5040 + (square) * (1.F / 362880)))))
#define ASIDE_SHARE(square)                                                                        \
    (0.5F +                                                                                        \
     (square) * (-1.F / 24 +                                                                       \
                 (square) * (1.F / 720 + (square) * (-1.F / 40320 + (square) * (1.F / 3628800)))))

static void write_pose(const roads *baked, const render_state *shown, fixed driven, float speed,
                       wpt_pose *made)
{
    const piece_view *on = &baked->views[shown->piece];
    float along = (float)driven * (1.0F / FIXED_METRE);
    float angle = along * on->curvature;
    float square = angle * angle;
    float ahead = along * AHEAD_SHARE(square);
    float aside = along * angle * ASIDE_SHARE(square);
    vector at = {on->x + (ahead * on->cosine - aside * on->sine),
                 on->y + (ahead * on->sine + aside * on->cosine)};
    if (MAX(fabs(at.x), fabs(at.y)) > NEAR_ORIGIN || along > NEAR_ORIGIN)
        at = piece_pose(&baked->pieces.items[shown->piece], to_metres(driven)).at;
    at = vector_add(at, baked->bundles[shown->bundle].origin);
    made->position = (wpt_point){at.x, at.y, on->z + along * on->slope};
    made->heading = on->heading + angle;
    made->pitch = on->pitch;
    made->speed = speed;
    made->id = shown->id;
    made->destination = shown->destination;
    made->type = shown->type;
    made->kind = (uint8_t)baked->kind;
    made->state = (uint8_t)(shown->state + (shown->state == WPT_STATE_MOVING && speed == 0));
}

/* The leg that holds a position, of those behind it that the ring still has and those ahead. */
static uint32_t leg_holding(const traffic *all, const vehicle *driver, odometer position)
{
    uint32_t number = driver->current;
    while (after(position, leg_at(all, driver, number)->start) < 0 &&
           driver->planned - number < all->leg_mask &&
           leg_end(all, driver, number - 1) == leg_at(all, driver, number)->start)
        number--;
    while (number != driver->planned && after(position, leg_end(all, driver, number)) > 0)
        number++;
    return number;
}

/* A step back can reach into the piece before, or the legs before. */
static void pose_behind_anchor(const traffic *all, const vehicle *driver, odometer position,
                               wpt_pose *made)
{
    uint32_t number = leg_holding(all, driver, position);
    pose at = track_pose(all->roads, leg_track(all, driver, number),
                         after(position, leg_at(all, driver, number)->start));
    made->position = (wpt_point){at.at.x, at.at.y, at.z};
    made->heading = (float)vector_angle(at.direction);
}

/* The height of the road at `along` from the start of its piece, or beyond either end of that. */
static double height_at(const traffic *all, uint32_t slot, fixed along)
{
    odometer position = all->render[slot].anchor + (uint32_t)along;
    const piece_view *view = &all->roads->views[all->render[slot].piece];
    while (along < 0 && !view->starts_path)
        along += (--view)->length;
    while (along > view->length && !view->ends_path)
        along -= view++->length;
    if (along >= 0 && along <= view->length)
        return view->z + view->slope * to_metres(along);
    const vehicle *driver = vehicle_at(all, slot);
    uint32_t number = leg_holding(all, driver, position);
    const track *on = leg_track(all, driver, number);
    along = after(position, leg_at(all, driver, number)->start);
    uint32_t index = piece_from(all->roads, on, along, on->first_piece);
    view = &all->roads->views[index];
    return view->z +
           view->slope * to_metres(on->start + along - all->roads->steps[index].to + view->length);
}

/* is_on_road(), without a look at the vehicle itself, which is seldom in the cache. */
static bool is_shown_on_road(const render_state *shown)
{
    return shown->state == WPT_STATE_MOVING || shown->state == WPT_STATE_STOPPED ||
           shown->state == RENDER_BESIDE_LANE;
}

/* atan(slope), to a tenth of a degree at 45 degrees and far better below that. */
static double gentle_angle(double slope)
{
    return 3 * slope / (1 + 2 * sqrt(1 + slope * slope));
}

static void pitch_on_axles(const traffic *all, uint32_t slot, odometer position, wpt_pose *made)
{
    const render_state *shown = &all->render[slot];
    fixed axle = (fixed)fixed_ahead(all->motion.rear_axle[slot]);
    fixed along = after(position, shown->anchor);
    const piece_view *view = view_under(all, slot);
    if (!(view->uneven &
          ((along < axle ? UNEVEN_START : 0) | (along + axle > view->length ? UNEVEN_END : 0))) ||
        !is_shown_on_road(shown))
        return;
    double rise = height_at(all, slot, along + axle) - height_at(all, slot, along - axle);
    made->pitch = (float)gentle_angle(rise / to_metres(2 * axle));
}

/* A quintic, on which the wheel starts and ends straight: the curve of least jerk. */
sidestep sidestep_at(double from, double to, double length, double driven)
{
    double done = CLAMP(driven / length, 0, 1);
    double rest = 1 - done;
    double step = to - from;
    return (sidestep){from + step * done * done * done * (10 - done * (15 - 6 * done)),
                      step * 30 * done * done * rest * rest / length,
                      step * 60 * done * rest * (rest - done) / (length * length)};
}

/* It is the rear axle that follows the curve. */
pose pose_beside(pose on_lane, sidestep aside, double rear_axle)
{
    vector turned = vector_unit((vector){1, aside.drift});
    vector moved = {rear_axle * (turned.x - 1), aside.left + rear_axle * turned.y};
    return (pose){vector_add(on_lane.at, vector_rotate(moved, on_lane.direction)),
                  vector_rotate(on_lane.direction, turned), on_lane.z};
}

/* Moves it off its lane, and gives the turn of its heading and of its wheel that go with that. */
static vector add_shift(const traffic *all, uint32_t slot, odometer position, wpt_pose *made)
{
    const trip *journey = &all->trips[slot];
    double rear_axle = all->motion.rear_axle[slot];
    sidestep aside = sidestep_at(journey->shift, journey->shift_to,
                                 metres_between(journey->shift_end, journey->shift_start),
                                 metres_between(position, journey->shift_start));
    pose at = pose_beside(
        (pose){{made->position.x, made->position.y}, vector_from_angle(made->heading), 0}, aside,
        rear_axle);
    made->position.x = at.at.x;
    made->position.y = at.at.y;
    /* Its odometer counts only what it covers along its lane. */
    made->speed *= (float)vector_length((vector){1, aside.drift});
    made->state = all->render[slot].state == RENDER_PARKED ? WPT_STATE_STOPPED
                  : all->motion.speed[slot] > 0            ? WPT_STATE_MOVING
                                                           : WPT_STATE_WAITING;
    return (vector){gentle_angle(aside.drift), aside.bend * rear_axle};
}

/* The front axle is as far from the centre as the rear one. This is atan(2 * steer) to a degree. */
#define WHEEL_ANGLE(steer) (2.F * (steer) / (1.F + 1.12F * (steer) * (steer)))

wpt_pose exact_pose(const traffic *all, uint32_t slot, float blend)
{
    const render_state *shown = &all->render[slot];
    const motion *moves = &all->motion;
    float speed = moves->speed[slot];
    float rewound = 1 - blend;
    float seconds = rewound * all->population.world->step;
    odometer position = moves->position[slot] - fixed_ahead(seconds * speed);
    wpt_pose made;
    write_pose(all->roads, shown, after(position, shown->anchor), speed, &made);
    if (after(position, shown->anchor) < 0 && speed > 0)
        pose_behind_anchor(all, vehicle_at(all, slot), position, &made);
    pitch_on_axles(all, slot, position, &made);
    float heading = course_of(all, slot) - moves->slip[slot];
    float steer = moves->steer[slot];
    made.acceleration = moves->pedal[slot];
    if (rewound != 0) {
        heading -= steer / moves->rear_axle[slot] * (seconds * speed);
        made.speed = fabsf(speed - made.acceleration * seconds);
        made.acceleration += rewound * (moves->pedal_before[slot] - made.acceleration);
        steer += rewound * (moves->steer_before[slot] - steer);
    }
    if (shown->state == RENDER_BESIDE_LANE || shown->state == RENDER_PARKED) {
        vector turn = add_shift(all, slot, position, &made);
        heading += (float)turn.x;
        steer += (float)turn.y;
    }
    made.heading = heading + (heading > PI_F ? -2 * PI_F : heading < -PI_F ? 2 * PI_F : 0);
    made.steering = WHEEL_ANGLE(steer);
    made.roll = POLICY.roll * made.speed * made.speed * steer / moves->rear_axle[slot];
    bool is_braking =
        made.acceleration < -POLICY.brake_lights || (speed < 1 && !(made.acceleration > 0));
    made.cues = (uint16_t)(moves->cues[slot] | (is_braking ? WPT_CUE_BRAKE_LIGHTS : 0));
    made.variant = (uint16_t)(moves->cues[slot] >> 16);
    return made;
}

pose vehicle_pose(const traffic *all, uint32_t slot)
{
    wpt_pose shown = exact_pose(all, slot, 1);
    return (pose){
        {shown.position.x, shown.position.y}, vector_from_angle(shown.heading), shown.position.z};
}

typedef struct pose_reading {
    const traffic *all;
    float blend;
    uint32_t first_slot, room;
    wpt_pose *poses;
} pose_reading;

static wpt_pose *read_narrow(const pose_reading *reading, uint32_t first, uint32_t end,
                             wpt_pose *next)
{
    for (uint32_t slot = first; slot < end; slot++)
        if (reading->all->render[slot].state != RENDER_UNUSED)
            *next++ = exact_pose(reading->all, slot, reading->blend);
    return next;
}

#ifdef HAS_WIDE_KERNEL
/* Four words from each of eight rows, as four vectors of eight. */
WIDE static inline void load_columns(const void *const rows[8], size_t offset, __m256 columns[4])
{
    __m256 pairs[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        pairs[i] = _mm256_loadu2_m128((const float *)((const char *)rows[i + 4] + offset),
                                      (const float *)((const char *)rows[i] + offset));
    transpose(pairs, columns);
}

/* Of four transposed vectors, the four words of vehicle `k`. */
#define HALF_FOR(vectors, k)                                                                       \
    ((k) < 4 ? _mm256_castps256_ps128((vectors)[(k) % 4])                                          \
             : _mm256_extractf128_ps((vectors)[(k) % 4], 1))

/* The last four words of eight poses. They are written apart, which keeps both parts in registers.
 */
WIDE __attribute__((noinline)) static void write_eight_cues(const pose_reading *reading, uint32_t i,
                                                            wpt_pose *made)
{
    const motion *moves = &reading->all->motion;
    float rewound = 1 - reading->blend;
    __m256 pedal = FLOATS(moves->pedal);
    __m256 steer = FLOATS(moves->steer);
    __m256 speed = FLOATS(moves->speed);
    if (rewound != 0) {
        speed -= pedal * (rewound * reading->all->population.world->step);
        pedal += rewound * (FLOATS(moves->pedal_before) - pedal);
        steer += rewound * (FLOATS(moves->steer_before) - steer);
    }
    __m256i is_braking =
        (__m256i)((pedal < -POLICY.brake_lights) | ((FLOATS(moves->speed) < 1.F) & (pedal <= 0.F)));
    __m256i cues = WORDS(moves->cues) | (is_braking & _mm256_set1_epi32(WPT_CUE_BRAKE_LIGHTS));
    __m256 words[4];
    transpose((__m256[]){pedal, WHEEL_ANGLE(steer),
                         POLICY.roll * speed * speed * steer / FLOATS(moves->rear_axle),
                         (__m256)cues},
              words);
#pragma GCC unroll 8
    for (int k = 0; k < 8; k++)
        _mm_storeu_ps(&made[k].acceleration, HALF_FOR(words, k));
}

/* A bit for each of eight vehicles that pitch_on_axles() has work for. */
WIDE static inline unsigned near_uneven_ends(const traffic *all, uint32_t i,
                                             const void *const views[8], __m256i driven)
{
    __m256 rest[4]; /* slope, pitch, length, and `uneven` in the low bits */
    load_columns(views, offsetof(piece_view, slope), rest);
    __m256i axle = _mm256_cvttps_epi32(FLOATS(all->motion.rear_axle) * ALL(FIXED_METRE));
    __m256i at_start = _mm256_cmpgt_epi32(axle, driven);
    __m256i at_end = _mm256_cmpgt_epi32(_mm256_add_epi32(driven, axle), (__m256i)rest[2]);
    return (unsigned)_mm256_movemask_ps(
        (__m256)((at_start & _mm256_slli_epi32((__m256i)rest[3], 31)) |
                 (at_end & _mm256_slli_epi32((__m256i)rest[3], 30))));
}

/* Slots ahead at which the arrays are fetched, and the origins that those lead to. */
enum {
    ARRAYS_AHEAD = 160,
    ORIGINS_AHEAD = 32
};

/* What the poses of eight vehicles some way after slot `i` will need. */
PREFETCHER void prefetch_for_poses(const traffic *all, uint32_t i)
{
    const motion *m = &all->motion;
    const render_state *render = &all->render[i];
    if (is_worth_fetching(all, i + ARRAYS_AHEAD + 8)) {
        for (size_t at = 0; at < 8 * sizeof *render; at += CACHE_LINE)
            PREFETCH((const char *)&render[ARRAYS_AHEAD] + at);
        PREFETCH_FIELDS(i + ARRAYS_AHEAD, m->position, m->speed, m->slip, m->pedal, m->steer,
                        m->rear_axle, m->cues);
        for (int k = ORIGINS_AHEAD; !all->placed && k < ORIGINS_AHEAD + 8; k++)
            PREFETCH(&all->roads->bundles[render[k].bundle]);
    }
}

/*
 * Eight plain poses, with the arithmetic of exact_pose(). Returns a bit for each that is not plain,
 * and sets one in `tilted` for each that lacks its pitch.
 */
WIDE __attribute__((always_inline)) static inline unsigned write_eight(const pose_reading *reading,
                                                                       uint32_t i, bool is_placed,
                                                                       wpt_pose *made,
                                                                       unsigned *tilted)
{
    const traffic *all = reading->all;
    const render_state *render = &all->render[i];
    const placed_view *placed = is_placed ? &all->placed[i] : NULL;
    prefetch_for_poses(all, i);
    const void *owners[8];
    const void *views[8];
#pragma GCC unroll 8
    for (int k = 0; k < 8; k++) {
        owners[k] = &render[k];
        views[k] = is_placed ? &placed[k].view : &all->roads->views[render[k].piece];
    }
    __m256 who[4];   /* anchor, id, destination, type and state */
    __m256 place[4]; /* x, y, cosine, sine */
    __m256 bend[4];  /* heading, curvature, z, slope */
    load_columns(owners, 0, who);
    load_columns(views, offsetof(piece_view, x), place);
    load_columns(views, offsetof(piece_view, heading), bend);
    __m256 speed = FLOATS(all->motion.speed);
    float seconds = (1 - reading->blend) * all->population.world->step;
    __m256i reached = _mm256_sub_epi32(WORDS(all->motion.position), (__m256i)who[0]);
    __m256i driven =
        _mm256_sub_epi32(reached, _mm256_cvttps_epi32(seconds * speed * ALL(FIXED_METRE)));
    __m256 along = _mm256_cvtepi32_ps(driven) * ALL(1.0F / FIXED_METRE);
    __m256 angle = along * bend[1];
    __m256 square = angle * angle;
    __m256 ahead = along * AHEAD_SHARE(square);
    __m256 aside = along * angle * ASIDE_SHARE(square);
    __m256 heading = bend[0] + bend[1] * (_mm256_cvtepi32_ps(reached) * ALL(1.0F / FIXED_METRE)) -
                     FLOATS(all->motion.slip);
    __m256 blended = speed;
    if (seconds != 0) {
        heading -= FLOATS(all->motion.steer) / FLOATS(all->motion.rear_axle) * (seconds * speed);
        blended = _mm256_andnot_ps(ALL(-0.F), speed - FLOATS(all->motion.pedal) * seconds);
    }
    heading +=
        _mm256_or_ps(_mm256_and_ps(_mm256_cmp_ps(heading, ALL(PI_F), _CMP_GT_OQ), ALL(-2 * PI_F)),
                     _mm256_and_ps(_mm256_cmp_ps(heading, ALL(-PI_F), _CMP_LT_OQ), ALL(2 * PI_F)));
    __m256 x = place[0] + (ahead * place[2] - aside * place[3]);
    __m256 y = place[1] + (ahead * place[3] + aside * place[2]);
    __m256i state = _mm256_srli_epi32((__m256i)who[3], 16);
    __m256i is_waiting = _mm256_cmpeq_epi32(state | (__m256i)speed, _mm256_setzero_si256());
    __m256i tag = ((__m256i)who[3] & _mm256_set1_epi32(0xffff)) |
                  _mm256_set1_epi32((int)all->roads->kind << 16) |
                  _mm256_slli_epi32(_mm256_sub_epi32(state, is_waiting), 24);
    __m256 heads[4]; /* of vehicles n and n + 4 */
    __m256 tails[4];
    transpose((__m256[]){x, y, bend[2] + along * bend[3], heading}, heads);
    transpose((__m256[]){blended, who[1], who[2], (__m256)tag}, tails);
    unsigned uneven = 0;
    const bundle *bundles = all->roads->bundles;
#pragma GCC unroll 8
    for (int k = 0; k < 8; k++) {
        __m128 head = HALF_FOR(heads, k);
        __m256d origin = _mm256_zextpd128_pd256(
            _mm_loadu_pd(is_placed ? &placed[k].origin.x : &bundles[render[k].bundle].origin.x));
        _mm256_storeu_pd((double *)&made[k], _mm256_cvtps_pd(head) + origin);
        _mm_store_ss(&made[k].heading, _mm_permute_ps(head, 3));
        made[k].pitch = ((const piece_view *)views[k])->pitch;
        uneven |= ((const piece_view *)views[k])->uneven;
        _mm_storeu_ps(&made[k].speed, HALF_FOR(tails, k));
    }
    *tilted = uneven ? near_uneven_ends(all, i, views, driven) : 0;
    __m256 farthest =
        _mm256_max_ps(_mm256_max_ps(_mm256_max_ps(x, -x), _mm256_max_ps(y, -y)), along);
    return (unsigned)_mm256_movemask_ps(
        (__m256)(driven | _mm256_cmpgt_epi32(state, _mm256_set1_epi32(RENDER_BESIDE_LANE - 1)) |
                 (__m256i)_mm256_cmp_ps(farthest, ALL(NEAR_ORIGIN), _CMP_GT_OQ)));
}

_Static_assert(offsetof(wpt_pose, heading) == 24 && offsetof(wpt_pose, speed) == 32 &&
                   offsetof(wpt_pose, type) == 44 && offsetof(wpt_pose, variant) == 62 &&
                   offsetof(render_state, state) == 14 &&
                   offsetof(piece_view, uneven) == offsetof(piece_view, slope) + 12,
               "write_eight() knows where the fields lie");

/* A pose that takes more than the wide kernel does. It waits until that has been fetched. */
typedef struct unfinished_pose {
    wpt_pose *made;
    uint32_t slot;
    bool lacks_only_pitch;
} unfinished_pose;

PREFETCHER void prefetch_unfinished(const traffic *all, const unfinished_pose *waiting)
{
    uint32_t index = all->render[waiting->slot].piece;
    PREFETCH(&all->roads->views[index - (index > 0)].slope);
    PREFETCH_WHOLE(&all->roads->views[index]);
    PREFETCH(&all->roads->views[index + 1].length);
    PREFETCH(&vehicle_at(all, waiting->slot)->current);
    if (!waiting->lacks_only_pitch) {
        PREFETCH(&all->trips[waiting->slot].shift_start);
        PREFETCH(&all->roads->bundles[all->render[waiting->slot].bundle]);
    }
}

static void finish_poses(const pose_reading *reading, const unfinished_pose *poses, uint32_t count)
{
    const traffic *all = reading->all;
    float seconds = (1 - reading->blend) * all->population.world->step;
    for (const unfinished_pose *next = poses; next < poses + count; next++) {
        const vehicle *driver = vehicle_at(all, next->slot);
        PREFETCH(leg_at(all, driver, driver->current));
    }
    for (const unfinished_pose *next = poses; next < poses + count; next++) {
        uint32_t slot = next->slot;
        if (next->lacks_only_pitch)
            pitch_on_axles(all, slot,
                           all->motion.position[slot] -
                               fixed_ahead(seconds * all->motion.speed[slot]),
                           next->made);
        else
            *next->made = exact_pose(all, slot, reading->blend);
    }
}

/* There is room for eight poses whenever eight vehicles are still to come. */
WIDE static wpt_pose *read_wide(const pose_reading *reading, uint32_t *slot, uint32_t end,
                                wpt_pose *next, const wpt_pose *limit)
{
    const traffic *all = reading->all;
    unfinished_pose unfinished[32];
    uint32_t count = 0;
    for (; *slot + 8 <= end && limit - next >= 8; *slot += 8) {
        unsigned tilted;
        unsigned others = all->placed ? write_eight(reading, *slot, true, next, &tilted)
                                      : write_eight(reading, *slot, false, next, &tilted);
        write_eight_cues(reading, *slot, next);
        uint32_t done = 8;
        for (unsigned left = others | tilted; left; left &= left - 1) {
            uint32_t k = lowest_bit(left);
            if (all->render[*slot + k].state == RENDER_UNUSED) {
                done = k;
                break;
            }
            unfinished[count] = (unfinished_pose){&next[k], *slot + k, !(others >> k & 1)};
            prefetch_unfinished(all, &unfinished[count++]);
        }
        next = done == 8 ? next + 8 : read_narrow(reading, *slot + done, *slot + 8, next + done);
        if (count + 8 > COUNT_OF(unfinished)) {
            finish_poses(reading, unfinished, count);
            count = 0;
        }
    }
    finish_poses(reading, unfinished, count);
    return next;
}
#endif

static wpt_pose *read_range(const pose_reading *reading, uint32_t first, uint32_t end,
                            wpt_pose *next)
{
#ifdef HAS_WIDE_KERNEL
    if (reading->all->has_vectors)
        next = read_wide(reading, &first, end, next, reading->poses + reading->room);
#endif
    return read_narrow(reading, first, end, next);
}

static void read_part(void *context, work_part part)
{
    const pose_reading *reading = context;
    read_range(reading, reading->first_slot + part.first, reading->first_slot + part.end,
               reading->poses + part.first);
}

uint32_t read_vehicle_poses(const population *self, float blend, uint32_t first, uint32_t end,
                            wpt_pose *poses)
{
    uint32_t slots = end - first;
    pose_reading reading = {(const traffic *)self, blend, first, MIN(slots, self->count), poses};
    /* With free slots among them, a job could not tell where its poses go. */
    if (self->count < self->slot_count)
        return (uint32_t)(read_range(&reading, first, end, poses) - poses);
    const job_runner *jobs = self->world->jobs;
    jobs_run(jobs, jobs_part_count(jobs, slots, LEAST_PART), slots, read_part, &reading);
    return slots;
}
