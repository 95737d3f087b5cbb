/* Moves every vehicle along its legs, and lists those that need attention. */
#include "traffic/motion/kernels.h"

/* Braking in steps covers half a step's distance less than braking smoothly. */
static inline odometer stop_from(const step_constants *k, odometer position, float speed,
                                 float stopping)
{
    float ahead = speed * (speed * stopping - 0.5F * k->step_units);
    return position + (uint32_t)(int32_t)CLAMP(ahead, 0, (float)FAR_AHEAD);
}

odometer certain_stop(const traffic *all, uint32_t slot)
{
    const motion *moves = &all->motion;
    step_constants k = constants_of(all);
    return stop_from(&k, moves->position[slot], moves->speed[slot], moves->stopping[slot]);
}

static void drive_narrow(traffic *all, uint32_t first, uint32_t end, batch *lists)
{
    const motion m = all->motion;
    const step_constants k = constants_of(all);
    for (uint32_t i = first; i < end; i++) {
        odometer position = m.position[i];
        odometer pursued = m.stop[m.leader[i]] + m.offset[i];
        road_ahead ahead = {(float)MAX(after(m.wall[i], position), 0) * (1.0F / FIXED_METRE),
                            (float)MAX(after(pursued, position), 0) * (1.0F / FIXED_METRE),
                            (float)after(pursued, m.pursued[i]) * (1 / k.step_units), m.cap[i]};
        float braking = m.braking[i];
        float speed = next_speed(&k, ahead, m.speed[i], m.pedal_before[i], m.acceleration[i],
                                 braking, m.headway[i]);
        position += (uint32_t)(int32_t)(speed * k.step_units + 0.5F);
        m.pedal[i] = (speed - m.speed[i]) * (1 / k.step);
        m.pursued[i] = pursued;
        m.position[i] = position;
        m.speed[i] = speed;
        m.next_stop[i] = stop_from(&k, position, speed, m.stopping[i]);
        float spare = (float)after(m.horizon[i], position) * (1.0F / FIXED_METRE) -
                      (speed * (m.headway[i] + FORESIGHT_SECONDS) + FORESIGHT_METRES);
        if ((int)(after(position, m.alert[i]) >= 0) | (after(all->now, m.alarm[i]) >= 0) |
            (spare * (braking + braking) < speed * speed))
            lists->alerted[lists->alerted_count++] = i;
    }
}

#ifdef HAS_WIDE_KERNEL
WIDE static inline __m256 metres_ahead(__m256i there, __m256i position)
{
    return _mm256_cvtepi32_ps(
               _mm256_max_epi32(_mm256_sub_epi32(there, position), _mm256_setzero_si256())) *
           ALL(1.0F / FIXED_METRE);
}

/* Returns where it left off. */
WIDE static uint32_t drive_wide(traffic *all, uint32_t i, uint32_t end, batch *lists)
{
    const motion m = all->motion;
    const step_constants k = constants_of(all);
    const __m256i now = _mm256_set1_epi32((int)all->now);
    uint32_t *alerted = lists->alerted;
    for (; i + 8 <= end; i += 8) {
        const uint32_t *leaders = &m.leader[i];
        __m256i stops = _mm256_setr_epi32((int)m.stop[leaders[0]], (int)m.stop[leaders[1]],
                                          (int)m.stop[leaders[2]], (int)m.stop[leaders[3]],
                                          (int)m.stop[leaders[4]], (int)m.stop[leaders[5]],
                                          (int)m.stop[leaders[6]], (int)m.stop[leaders[7]]);
        __m256i position = WORDS(m.position);
        __m256i pursued = _mm256_add_epi32(stops, WORDS(m.offset));
        wide_road_ahead ahead = {
            metres_ahead(WORDS(m.wall), position), metres_ahead(pursued, position),
            _mm256_cvtepi32_ps(_mm256_sub_epi32(pursued, WORDS(m.pursued))) * ALL(1 / k.step_units),
            FLOATS(m.cap)};
        __m256 braking = FLOATS(m.braking);
        __m256 speed = wide_next_speed(&k, ahead, FLOATS(m.speed), FLOATS(m.pedal_before),
                                       FLOATS(m.acceleration), braking, FLOATS(m.headway));
        position =
            _mm256_add_epi32(position, _mm256_cvttps_epi32(speed * ALL(k.step_units) + ALL(0.5F)));
        __m256 momentum = speed * (speed * FLOATS(m.stopping) - ALL(0.5F * k.step_units));
        momentum = _mm256_min_ps(_mm256_max_ps(momentum, ALL(0)), ALL((float)FAR_AHEAD));
        _mm256_storeu_ps(&m.pedal[i], (speed - FLOATS(m.speed)) * ALL(1 / k.step));
        _mm256_storeu_si256((__m256i *)&m.pursued[i], pursued);
        _mm256_storeu_si256((__m256i *)&m.position[i], position);
        _mm256_storeu_ps(&m.speed[i], speed);
        _mm256_storeu_si256((__m256i *)&m.next_stop[i],
                            _mm256_add_epi32(position, _mm256_cvttps_epi32(momentum)));
        __m256 spare =
            _mm256_cvtepi32_ps(_mm256_sub_epi32(WORDS(m.horizon), position)) *
                ALL(1.0F / FIXED_METRE) -
            (speed * (FLOATS(m.headway) + ALL(FORESIGHT_SECONDS)) + ALL(FORESIGHT_METRES));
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
