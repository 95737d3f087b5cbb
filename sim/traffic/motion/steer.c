/* Turns every vehicle's body after its centre, once it is known which piece that has reached. */
#include "traffic/motion/kernels.h"

static void steer_narrow(const motion *m, const step_constants *k, uint32_t first, uint32_t end)
{
    for (uint32_t i = first; i < end; i++) {
        m->steer[i] = next_steer(k, m->speed[i], m->pedal[i], m->steer_before[i], m->slip[i],
                                 m->curvature[i], m->rear_axle[i]);
        m->slip[i] += (m->curvature[i] - m->steer[i] / m->rear_axle[i]) * (m->speed[i] * k->step);
        m->slip[i] = fabsf(m->slip[i]) < NO_SLIP ? 0 : m->slip[i];
    }
}

#ifdef HAS_WIDE_KERNEL
/* Returns where it left off. */
WIDE static uint32_t steer_wide(const motion m, const step_constants k, uint32_t i, uint32_t end)
{
    for (; i + 8 <= end; i += 8) {
        __m256 steer = wide_next_steer(&k, FLOATS(m.speed), FLOATS(m.pedal), FLOATS(m.steer_before),
                                       FLOATS(m.slip), FLOATS(m.curvature), FLOATS(m.rear_axle));
        __m256 slip = FLOATS(m.slip) + (FLOATS(m.curvature) - steer / FLOATS(m.rear_axle)) *
                                           (FLOATS(m.speed) * k.step);
        _mm256_storeu_ps(&m.steer[i], steer);
        _mm256_storeu_ps(&m.slip[i], CHOOSE_IF_LESS(MOST(slip, -slip), ALL(NO_SLIP), ALL(0), slip));
    }
    return i;
}
#endif

void steer(traffic *all, uint32_t first, uint32_t end, const batch *lists)
{
    const step_constants k = constants_of(all);
#ifdef HAS_WIDE_KERNEL
    if (all->has_vectors)
        first = steer_wide(all->motion, k, first, end);
#endif
    steer_narrow(&all->motion, &k, first, end);
    for (const uint32_t *slot = lists->alerted; slot < lists->alerted + lists->alerted_count;
         slot++)
        all->motion.curvature[*slot] = all->roads->views[all->render[*slot].piece].curvature;
}

void settle_heading(traffic *all, uint32_t slot)
{
    motion *moves = &all->motion;
    const render_state *shown = &all->render[slot];
    const vehicle_spec *spec = &all->specs[shown->type];
    double slip = roads_slip_at(all->roads, shown->piece, spec->is_long,
                                metres_between(moves->position[slot], shown->anchor));
    moves->slip[slot] = moves->steer[slot] = moves->steer_before[slot] =
        (float)(slip * to_metres(spec->half_length) /
                all->roads->fleet.bodies[spec->is_long].half_length);
}

void move_to_next_piece(traffic *all, uint32_t slot)
{
    motion *moves = &all->motion;
    float before = course_of(all, slot);
    float curvature = moves->curvature[slot];
    find_piece(all, slot);
    float distance = moves->speed[slot] * all->population.world->step;
    float more = (float)angle_wrap((double)course_of(all, slot) - before);
    moves->curvature[slot] = distance > 0.01F ? curvature + more / distance : curvature;
}
