/*
 * Moves every vehicle at the greatest speed from which it could still stop at its wall, and behind
 * the point that its leader is certain to reach (Gipps's safe speed). The wide kernel does the very
 * same operations in the same order, so both give the same bits.
 */
#include "traffic/motion/motion.h"
#include "traffic/motion/wide.h"

typedef struct drive_constants {
    float step, headway, foresight;
    float step_units; /* the distance that a step covers, for each metre a second */
} drive_constants;

static drive_constants constants_of(const traffic *all)
{
    float step = all->population.world->step;
    return (drive_constants){step, all->headway, all->headway + FORESIGHT_SECONDS,
                             step * FIXED_METRE};
}

/* Braking in steps covers half a step's distance less than braking smoothly. */
static inline odometer stop_from(const drive_constants *k, odometer position, float speed,
                                 float stopping)
{
    float ahead = speed * (speed * stopping - 0.5F * k->step_units);
    return position + (uint32_t)(int32_t)CLAMP(ahead, 0, (float)FAR_AHEAD);
}

odometer certain_stop(const traffic *all, uint32_t slot)
{
    const motion *moves = &all->motion;
    drive_constants k = constants_of(all);
    return stop_from(&k, moves->position[slot], moves->speed[slot], moves->stopping[slot]);
}

static void drive_narrow(traffic *all, uint32_t first, uint32_t end, batch *lists)
{
    const motion m = all->motion;
    const drive_constants k = constants_of(all);
    for (uint32_t i = first; i < end; i++) {
        odometer position = m.position[i];
        int32_t to_wall = after(m.wall[i], position);
        int32_t to_leader = after(m.stop[m.leader[i]] + m.offset[i], position);
        float clear = (float)MAX(MIN(to_wall, to_leader), 0) * (2.0F / FIXED_METRE);
        float braking = m.braking[i];
        float lag = braking * k.headway;
        float safe = sqrtf(lag * lag + braking * clear) - lag;
        safe = safe < CRAWL ? 0 : safe;
        float wanted = MIN(m.cap[i], safe);
        float throttle = MIN(m.acceleration[i], MAX(wanted - m.speed[i], 0) * POLICY.eagerness +
                                                    POLICY.gentle_throttle);
        wanted = MIN(m.speed[i] + throttle * k.step, wanted);
        float speed = MAX(wanted, m.speed[i] - braking * k.step);
        position += (uint32_t)(int32_t)(speed * k.step_units + 0.5F);
        m.position[i] = position;
        m.speed[i] = speed;
        m.next_stop[i] = stop_from(&k, position, speed, m.stopping[i]);
        float spare = (float)after(m.horizon[i], position) * (1.0F / FIXED_METRE) -
                      (speed * k.foresight + FORESIGHT_METRES);
        if ((int)(after(position, m.alert[i]) >= 0) | (after(all->now, m.alarm[i]) >= 0) |
            (spare * (braking + braking) < speed * speed))
            lists->alerted[lists->alerted_count++] = i;
    }
}

#ifdef HAS_WIDE_KERNEL
/* Returns where it left off. */
WIDE static uint32_t drive_wide(traffic *all, uint32_t i, uint32_t end, batch *lists)
{
    const motion m = all->motion;
    const drive_constants k = constants_of(all);
    const __m256i now = _mm256_set1_epi32((int)all->now);
    uint32_t *alerted = lists->alerted;
    for (; i + 8 <= end; i += 8) {
        const uint32_t *leaders = &m.leader[i];
        __m256i stops = _mm256_setr_epi32((int)m.stop[leaders[0]], (int)m.stop[leaders[1]],
                                          (int)m.stop[leaders[2]], (int)m.stop[leaders[3]],
                                          (int)m.stop[leaders[4]], (int)m.stop[leaders[5]],
                                          (int)m.stop[leaders[6]], (int)m.stop[leaders[7]]);
        __m256i position = WORDS(m.position);
        __m256i nearer =
            _mm256_min_epi32(_mm256_sub_epi32(WORDS(m.wall), position),
                             _mm256_sub_epi32(_mm256_add_epi32(stops, WORDS(m.offset)), position));
        __m256 clear = _mm256_cvtepi32_ps(_mm256_max_epi32(nearer, _mm256_setzero_si256())) *
                       ALL(2.0F / FIXED_METRE);
        __m256 braking = FLOATS(m.braking);
        __m256 lag = braking * ALL(k.headway);
        __m256 safe = _mm256_sqrt_ps(lag * lag + braking * clear) - lag;
        safe = _mm256_andnot_ps(_mm256_cmp_ps(safe, ALL(CRAWL), _CMP_LT_OQ), safe);
        __m256 speed = FLOATS(m.speed);
        __m256 wanted = _mm256_min_ps(FLOATS(m.cap), safe);
        __m256 throttle = _mm256_min_ps(
            FLOATS(m.acceleration), _mm256_max_ps(wanted - speed, ALL(0)) * ALL(POLICY.eagerness) +
                                        ALL(POLICY.gentle_throttle));
        wanted = _mm256_min_ps(speed + throttle * ALL(k.step), wanted);
        speed = _mm256_max_ps(wanted, speed - braking * ALL(k.step));
        position =
            _mm256_add_epi32(position, _mm256_cvttps_epi32(speed * ALL(k.step_units) + ALL(0.5F)));
        __m256 ahead = speed * (speed * FLOATS(m.stopping) - ALL(0.5F * k.step_units));
        ahead = _mm256_min_ps(_mm256_max_ps(ahead, ALL(0)), ALL((float)FAR_AHEAD));
        _mm256_storeu_si256((__m256i *)&m.position[i], position);
        _mm256_storeu_ps(&m.speed[i], speed);
        _mm256_storeu_si256((__m256i *)&m.next_stop[i],
                            _mm256_add_epi32(position, _mm256_cvttps_epi32(ahead)));
        __m256 spare = _mm256_cvtepi32_ps(_mm256_sub_epi32(WORDS(m.horizon), position)) *
                           ALL(1.0F / FIXED_METRE) -
                       (speed * ALL(k.foresight) + ALL(FORESIGHT_METRES));
        /* Sign bits: set while neither the alert nor the alarm is due. */
        __m256i early =
            _mm256_sub_epi32(position, WORDS(m.alert)) & _mm256_sub_epi32(now, WORDS(m.alarm));
        __m256 nearing = _mm256_cmp_ps(spare * (braking + braking), speed * speed, _CMP_LT_OQ);
        unsigned due = (unsigned)(_mm256_movemask_ps(nearing) |
                                  (255 ^ _mm256_movemask_ps(_mm256_castsi256_ps(early))));
        /* One is common and two are rare, so the first is written without a branch. */
        *alerted = i + (uint32_t)__builtin_ctz(due | 256);
        alerted += due != 0;
        for (due &= due - 1; due; due &= due - 1)
            *alerted++ = i + (uint32_t)__builtin_ctz(due);
    }
    lists->alerted_count = (uint32_t)(alerted - lists->alerted);
    return i;
}
#endif

bool drive_has_vectors(void)
{
#ifdef HAS_WIDE_KERNEL
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

void drive(traffic *all, uint32_t first, uint32_t end, batch *lists)
{
#ifdef HAS_WIDE_KERNEL
    if (all->has_vectors)
        first = drive_wide(all, first, end, lists);
#endif
    drive_narrow(all, first, end, lists);
}
