/*
 * One step. First each person looks and moves on their own, seeing others as they were, so any
 * number of jobs give one result. Then one thread does what touches the state they share.
 */
#include "crowd/grid.h"
#include "crowd/journey/journey.h"
#include "crowd/prefetch.h"
#include "crowd/walk/walk.h"

/* Handing fewer people than this to another thread costs more than it saves. */
#define LEAST_PART 64

static uint32_t count_down(walker *person, double seconds)
{
    person->timer = (float)MAX(person->timer - seconds, 0);
    return person->timer == 0 ? TASK_RESUME : 0;
}

static uint32_t step_person(crowd *people, uint32_t slot, const step_timing *time, bool decides)
{
    walker *person = &people->walkers[slot];
    if (person->activity == ACTIVITY_NONE)
        return 0;
    uint32_t tasks = person->activity == ACTIVITY_WALKING ? 0 : count_down(person, time->step);
    if (!is_in_sight(person))
        return tasks;
    if (decides)
        tasks |= walk_decide(people, slot, time);
    walk_move(people, slot, time);
    people->bodies[slot].count = 0;
    people->seen_next[slot] = sighting_of(person);
    if (grid_cell_at(&people->grid, person->position) != people->grid.cells[slot])
        tasks |= TASK_NEW_CELL;
    return tasks;
}

static void step_part(void *work, work_part part)
{
    crowd *people = work;
    const world *surroundings = people->base.world;
    double step = surroundings->step;
    uint32_t period = (uint32_t)MAX(CROWD_POLICY.decision_interval / step + 0.01, 1);
    step_timing time = {
        step,
        step * period,
        step / (CROWD_POLICY.velocity_lag + step / 2),
        (float)(step / (CROWD_POLICY.heading_lag + step)),
        (float)(CROWD_POLICY.top_turn_rate * step),
        (float)(MAX(people->top_speed, people->running_steps ? RUNNING_SPEED : 0) * step)};
    time.easing = MIN(time.easing, 1);
    uint32_t first = part.first, end = part.end;
    uint32_t turn = (uint32_t)((surroundings->step_count + first) % period), count = 0;
    for (uint32_t slot = first; slot < end; slot++) {
        if (turn == 0 && slot + 3 * period < end)
            prefetch_decisions(people, slot, period);
        if (slot + PREFETCH_LEAD < end)
            prefetch_move(people, slot);
        uint32_t tasks = step_person(people, slot, &time, turn == 0);
        if (tasks)
            people->deferred[first + count++] = (deferred_work){slot, tasks};
        turn = turn + 1 == period ? 0 : turn + 1;
    }
    people->deferred_counts[part.index] = count;
}

static void file_position(crowd *people, deferred_work job)
{
    if (job.tasks & TASK_NEW_CELL)
        grid_put(&people->grid, job.slot,
                 grid_cell_at(&people->grid, people->seen[job.slot].position));
}

static void run_tasks(crowd *people, deferred_work job)
{
    if (job.tasks & TASK_HURRY)
        crowd_expect_running(people);
    if (job.tasks & TASK_ASK_TO_ENTER)
        admit_to_corner(people, job.slot);
    else if (job.tasks & TASK_ASK_TO_CROSS)
        admit_to_crossing(people, job.slot);
    if (job.tasks & TASK_ASK_TO_PASS)
        admit_to_narrows(people, job.slot);
    if (job.tasks & TASK_REACHED)
        journey_reach(people, job.slot);
    else if (job.tasks & TASK_RESUME)
        journey_resume(people, job.slot);
    else if (job.tasks & TASK_TURN_BACK)
        journey_turn_back(people, job.slot);
    else if (job.tasks & TASK_PLAN)
        journey_plan_ahead(people, job.slot);
    if (job.tasks & ~(uint32_t)TASK_NEW_CELL)
        crowd_recount(people, job.slot);
}

static void for_each_deferred(crowd *people, uint32_t parts, void (*run)(crowd *, deferred_work))
{
    for (uint32_t part = 0; part < parts; part++) {
        const deferred_work *list =
            people->deferred + part_start(part, parts, people->base.slot_count);
        for (uint32_t i = 0; i < people->deferred_counts[part]; i++)
            run(people, list[i]);
    }
}

void crowd_step(population *self)
{
    crowd *people = (crowd *)self;
    crowd_post_light_changes(people);
    if (self->count == 0)
        return;
    walk_hand_out_bodies(people);
    uint32_t parts = jobs_part_count(self->world->jobs, self->slot_count, LEAST_PART);
    jobs_run(self->world->jobs, parts, self->slot_count, step_part, people);
    sighting *last = people->seen;
    people->seen = people->seen_next;
    people->seen_next = last;
    people->search->work = 0;
    for_each_deferred(people, parts, file_position);
    for_each_deferred(people, parts, run_tasks);
}
