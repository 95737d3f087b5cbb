/* Runs the phases of a step, on as many threads as there are. */
#include "traffic/step/step.h"
#include "traffic/driver/driver.h"
#include "traffic/encounters/encounters.h"
#include "traffic/junctions/junctions.h"
#include "traffic/motion/motion.h"
#include "traffic/routes/routes.h"
#include "traffic/step/prefetch_attention.h"
#include "traffic/step/prefetch_chores.h"
#include "traffic/step/prefetch_grants.h"

static void drive_part(void *context, work_part part)
{
    traffic *all = context;
    batch *lists = &all->batches[part.index];
    lists->alerted = all->alerted + part.first;
    lists->requests = all->requests + part.first;
    lists->chores = all->chores + part.first;
    lists->alerted_count = lists->request_count = lists->chore_count = 0;
    drive(all, part.first, part.end, lists);
}

static void attend_each(traffic *all, workspace *work, batch *lists, const uint32_t *slots,
                        uint32_t count)
{
    for (uint32_t i = 0; i < MIN(count, PREFETCH_GROUP); i++)
        prefetch_driver(all, slots[i]);
    for (uint32_t i = 0; i < count; i++) {
        if (i % PREFETCH_GROUP == 0)
            prefetch_for_attention(all, &slots[i], MIN(count - i, PREFETCH_GROUP));
        if (i + PREFETCH_GROUP < count)
            prefetch_driver(all, slots[i + PREFETCH_GROUP]);
        attend(all, work, lists, slots[i]);
    }
}

static void attend_part(void *context, work_part part)
{
    traffic *all = context;
    batch *lists = &all->batches[part.index];
    uint32_t picked[512];
    for (uint32_t next = 0; next < lists->alerted_count;) {
        uint32_t count = 0;
        for (; next < lists->alerted_count && count < COUNT_OF(picked); next++) {
            prefetch_next_piece(all, lists->alerted, lists->alerted_count, next);
            picked[count] = lists->alerted[next];
            count += !passes_end_of_piece(all, picked[count]);
        }
        attend_each(all, &all->workspaces[part.job], lists, picked, count);
    }
    steer(all, part.first, part.end, lists);
}

static void answer_requests(traffic *all, const request *requests, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (i % PREFETCH_GROUP == 0)
            prefetch_for_grants(all, &requests[i], MIN(count - i, PREFETCH_GROUP));
        answer_request(all, requests[i]);
    }
}

/* A part is a range of junctions, which hear those who ask there in order of slot. */
static void grant_part(void *context, work_part part)
{
    traffic *all = context;
    request picked[512];
    uint32_t count = 0;
    for (const batch *lists = all->batches; lists < all->batches + all->batch_count; lists++) {
        for (uint32_t i = 0; i < lists->request_count; i++) {
            picked[count] = lists->requests[i];
            count += picked[count].junction - part.first < part.end - part.first;
            if (count == COUNT_OF(picked)) {
                answer_requests(all, picked, count);
                count = 0;
            }
        }
    }
    answer_requests(all, picked, count);
}

static void do_chores(traffic *all, const chore *chores, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (i % PREFETCH_GROUP == 0)
            prefetch_for_chores(all, &chores[i], MIN(count - i, PREFETCH_GROUP));
        do_chore(all, chores[i]);
    }
}

static void swap_floats(float **a, float **b)
{
    float *first = *a;
    *a = *b;
    *b = first;
}

void step_traffic(population *self)
{
    traffic *all = (traffic *)self;
    const job_runner *jobs = self->world->jobs;
    all->now++;
    step_signals(all);
    step_crossings(all);
    if (!self->count)
        return;
    spread_news(all);
    begin_encounters(all);
    swap_floats(&all->motion.pedal, &all->motion.pedal_before);
    swap_floats(&all->motion.steer, &all->motion.steer_before);
    all->batch_count = jobs_part_count(jobs, self->slot_count, LEAST_PART);
    jobs_run(jobs, all->batch_count, self->slot_count, drive_part, all);
    odometer *spare = all->motion.stop;
    all->motion.stop = all->motion.next_stop;
    all->motion.next_stop = spare;
    jobs_run(jobs, all->batch_count, self->slot_count, attend_part, all);
    jobs_run(jobs, all->batch_count, (uint32_t)all->roads->junctions.count, grant_part, all);
    for (const batch *lists = all->batches; lists < all->batches + all->batch_count; lists++)
        do_chores(all, lists->chores, lists->chore_count);
    end_encounters(all);
}
