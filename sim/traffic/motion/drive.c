/* Moves every vehicle along its legs, and lists those that need attention. */
#include "traffic/motion/fetching.h"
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
        float to_wall = (float)MAX(after(m.wall[i], position), 0) * (1.0F / FIXED_METRE);
        float to_leader = (float)MAX(after(pursued, position), 0) * (1.0F / FIXED_METRE);
        float receding = (float)after(pursued, m.pursued[i]) * (1 / k.step_units);
        float braking = m.braking[i];
        float wish = least_float(approach(&k, m.speed[i], to_wall, 0, braking, m.headway[i]),
                                 m.acceleration[i]);
        wish =
            least_float(approach(&k, m.speed[i], to_leader, receding, braking, m.headway[i]), wish);
        float speed = next_speed(&k, wish, least_float(to_wall, to_leader), m.cap[i], m.speed[i],
                                 m.pedal_before[i], braking);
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

/*
 * The wide kernel takes a block of vehicles through one stage after another. A whole step is one
 * long chain of square roots, and only short loops let the processor overlap them.
 */
#define BLOCK 128

typedef struct block {
    float to_leader[BLOCK], receding[BLOCK], clear[BLOCK], wish[BLOCK];
} block;

#define EACH_EIGHT(i, first, end) for (uint32_t i = (first); (i) < (end); (i) += 8)

WIDE static inline void look_at_leaders(const motion *m, const step_constants *k, uint32_t first,
                                        uint32_t end, block *work)
{
    EACH_EIGHT(i, first, end)
    {
        const uint32_t *leaders = &m->leader[i];
        __m256i stops = _mm256_setr_epi32((int)m->stop[leaders[0]], (int)m->stop[leaders[1]],
                                          (int)m->stop[leaders[2]], (int)m->stop[leaders[3]],
                                          (int)m->stop[leaders[4]], (int)m->stop[leaders[5]],
                                          (int)m->stop[leaders[6]], (int)m->stop[leaders[7]]);
        __m256i pursued = _mm256_add_epi32(stops, WORDS(m->offset));
        _mm256_storeu_ps(&work->to_leader[i - first], metres_ahead(pursued, WORDS(m->position)));
        _mm256_storeu_ps(&work->receding[i - first],
                         _mm256_cvtepi32_ps(_mm256_sub_epi32(pursued, WORDS(m->pursued))) *
                             ALL(1 / k->step_units));
        _mm256_storeu_si256((__m256i *)&m->pursued[i], pursued);
    }
}

/* Its square roots leave time to fetch the next block, for a large fleet. */
WIDE static inline void choose_speeds(const motion *m, const step_constants *k, uint32_t first,
                                      uint32_t end, block *work, bool fetches)
{
    EACH_EIGHT(i, first, end)
    {
        if (fetches)
            PREFETCH_FIELDS(i + BLOCK, m->position, m->speed, m->stop, m->leader, m->offset,
                            m->pursued);
        __m256 to_wall = metres_ahead(WORDS(m->wall), WORDS(m->position));
        __m256 wish = wide_approach(k, FLOATS(m->speed), to_wall, ALL(0), FLOATS(m->braking),
                                    FLOATS(m->headway));
        _mm256_storeu_ps(&work->wish[i - first], LEAST(wish, FLOATS(m->acceleration)));
        _mm256_storeu_ps(&work->clear[i - first],
                         LEAST(to_wall, _mm256_loadu_ps(&work->to_leader[i - first])));
    }
    EACH_EIGHT(i, first, end)
    {
        if (fetches)
            PREFETCH_FIELDS(i + BLOCK, m->wall, m->braking, m->headway, m->acceleration, m->cap,
                            m->pedal_before);
        __m256 wish = wide_approach(
            k, FLOATS(m->speed), _mm256_loadu_ps(&work->to_leader[i - first]),
            _mm256_loadu_ps(&work->receding[i - first]), FLOATS(m->braking), FLOATS(m->headway));
        _mm256_storeu_ps(&work->wish[i - first],
                         LEAST(wish, _mm256_loadu_ps(&work->wish[i - first])));
    }
    EACH_EIGHT(i, first, end)
    {
        if (fetches)
            PREFETCH_FIELDS(i + BLOCK, m->pedal, m->stopping, m->next_stop, m->horizon, m->alert,
                            m->alarm);
        __m256 speed = wide_next_speed(
            k, _mm256_loadu_ps(&work->wish[i - first]), _mm256_loadu_ps(&work->clear[i - first]),
            FLOATS(m->cap), FLOATS(m->speed), FLOATS(m->pedal_before), FLOATS(m->braking));
        _mm256_storeu_ps(&m->pedal[i], (speed - FLOATS(m->speed)) * ALL(1 / k->step));
        _mm256_storeu_ps(&m->speed[i], speed);
    }
}

WIDE static void drive_block(traffic *all, uint32_t first, uint32_t end, batch *lists)
{
    const motion m = all->motion;
    const step_constants k = constants_of(all);
    const __m256i now = _mm256_set1_epi32((int)all->now);
    uint32_t *alerted = lists->alerted + lists->alerted_count;
    block work;
    uint64_t due_bits[BLOCK / 64] = {0};
    look_at_leaders(&m, &k, first, end, &work);
    choose_speeds(&m, &k, first, end, &work, is_worth_fetching(all, end + BLOCK));
    EACH_EIGHT(i, first, end)
    {
        __m256 braking = FLOATS(m.braking);
        __m256 speed = FLOATS(m.speed);
        __m256i position = _mm256_add_epi32(
            WORDS(m.position), _mm256_cvttps_epi32(speed * ALL(k.step_units) + ALL(0.5F)));
        __m256 momentum = speed * (speed * FLOATS(m.stopping) - ALL(0.5F * k.step_units));
        momentum = _mm256_min_ps(_mm256_max_ps(momentum, ALL(0)), ALL((float)FAR_AHEAD));
        _mm256_storeu_si256((__m256i *)&m.position[i], position);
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
        due_bits[(i - first) / 64] |= (uint64_t)due << (i - first) % 64;
    }
    for (uint32_t word = 0; word < BLOCK / 64; word++)
        for (uint64_t due = due_bits[word]; due; due &= due - 1)
            *alerted++ = first + 64 * word + (uint32_t)__builtin_ctzll(due);
    lists->alerted_count = (uint32_t)(alerted - lists->alerted);
}
#endif

void drive(traffic *all, uint32_t first, uint32_t end, batch *lists)
{
#ifdef HAS_WIDE_KERNEL
    while (all->has_vectors && end - first >= 8) {
        uint32_t count = MIN((end - first) / 8 * 8, BLOCK);
        drive_block(all, first, first + count, lists);
        first += count;
    }
#endif
    drive_narrow(all, first, end, lists);
}
