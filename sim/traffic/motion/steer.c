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
        all->motion.curvature[*slot] = view_under(all, *slot)->curvature;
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

/* From the course and the curvature that it had on the piece before. */
static void average_curvature(traffic *all, uint32_t slot, float course, float curvature)
{
    motion *moves = &all->motion;
    float distance = moves->speed[slot] * all->population.world->step;
    float more = (float)angle_wrap((double)course_of(all, slot) - course);
    moves->curvature[slot] = distance > 0.01F ? curvature + more / distance : curvature;
}

void move_to_next_piece(traffic *all, uint32_t slot, bool is_on_new_leg)
{
    float course = course_of(all, slot);
    float curvature = all->motion.curvature[slot];
    find_later_piece(all, slot, is_on_new_leg);
    average_curvature(all, slot, course, curvature);
}

bool passes_end_of_piece(traffic *all, uint32_t slot)
{
    motion *moves = &all->motion;
    odometer position = moves->position[slot];
    if (after(position, moves->alert[slot]) < 0 || after(position, moves->decision[slot]) >= 0 ||
        after(all->now, moves->alarm[slot]) >= 0 ||
        metres_between(moves->horizon[slot], position) <= foresight(all, slot))
        return false;
    render_state *shown = &all->render[slot];
    float course = course_of(all, slot);
    while (after(position, piece_end(all, slot)) >= 0 && !view_under(all, slot)->ends_path) {
        shown->anchor = piece_end(all, slot);
        shown->piece++;
        if (all->placed)
            all->placed[slot].view = all->roads->views[shown->piece];
    }
    average_curvature(all, slot, course, moves->curvature[slot]);
    moves->alert[slot] = earlier(piece_end(all, slot), moves->decision[slot]);
    return true;
}
