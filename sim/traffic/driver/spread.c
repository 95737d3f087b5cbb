/* Spreading many vehicles over the roads at once. */
#include "base/buckets.h"
#include "traffic/driver/driver.h"

#include "traffic/routes/routes.h"
/* One place in this many stays free in each region: traffic only moves into free places. */
#define SPARE_SHARE 10

/* Something among which vehicles are shared out: a region, or a queue. */
typedef struct portion {
    uint32_t places, given;
    double weight;
} portion;

typedef struct spreading {
    traffic *all;
    uint32_t type;
    bool has_long; /* there are long vehicles already, which may sweep any region */
    random_stream random;
    uint32_t *first, *queues;    /* of each region */
    portion *regions, *portions; /* the latter in the order of `queues` */
    ARRAY(fixed) spots;
} spreading;

/* In proportion to the weights, as far as the places go. They must add up to `count` at least. */
static void share_out(portion *portions, uint32_t portion_count, uint32_t count,
                      random_stream *random)
{
    while (count > 0) {
        double total = 0;
        for (uint32_t i = 0; i < portion_count; i++)
            total += portions[i].given < portions[i].places ? portions[i].weight : 0;
        double rate = count / total;
        double carried = random_unit(random);
        for (uint32_t i = 0; i < portion_count && count > 0; i++) {
            portion *self = &portions[i];
            if (self->given == self->places)
                continue;
            carried += self->weight * rate;
            uint32_t whole = (uint32_t)carried;
            uint32_t taken = MIN(MIN(whole, count), self->places - self->given);
            carried -= whole;
            self->given += taken;
            count -= taken;
        }
    }
}

/* Counts the free spots of a queue, from its start on, and lists them if `spots` has the room. */
static uint32_t find_spots(spreading *job, uint32_t index)
{
    const traffic *all = job->all;
    fixed place = all->specs[job->type].place + 1;
    uint32_t count = 0;
    gap next;
    for (bool has_gap = first_gap(all, index, job->type, &next); has_gap;
         has_gap = next_gap(all, index, job->type, &next)) {
        uint32_t fitting = next.from <= next.to ? (uint32_t)((next.to - next.from) / place) + 1 : 0;
        for (uint32_t i = 0; i < fitting; i++) {
            fixed along = next.to - (fixed)(fitting - 1 - i) * place;
            if (count < job->spots.capacity)
                job->spots.items[count] = along;
            count += !is_on_obstacle(all, index, job->type, along);
        }
    }
    return count;
}

/* How many more of them a queue has room for. */
static uint32_t count_free_places(const traffic *all, uint32_t index, uint32_t type)
{
    const queue_state *state = &all->queues[index];
    int64_t place = room_taken(all, index, type);
    int64_t count =
        MAX(MAX(queue_room(all, index), place) - (state->taken - state->freed), 0) / place;
    /* A long one must also reach its stand. */
    while (count > 0 && !queue_admits(all, index, state->freed, (fixed)((count - 1) * place), type))
        count--;
    return (uint32_t)count;
}

/* Returns how many fit in the region, and raises `most_spots` to what its queues have. */
static uint32_t survey_region(spreading *job, uint32_t region, size_t *most_spots)
{
    const traffic *all = job->all;
    int64_t place = all->specs[job->type].place;
    uint64_t all_places = 0;
    uint64_t free_places = 0;
    uint64_t takeable = 0;
    int64_t long_room = 0;
    /* Densities lie all over the map, and a short loop waits for many at once. */
    for (uint32_t i = job->first[region]; i < job->first[region + 1]; i++)
        job->portions[i].weight = track_density(all->roads, queue_track(all, job->queues[i]));
    for (uint32_t i = job->first[region]; i < job->first[region + 1]; i++) {
        uint32_t index = job->queues[i];
        int64_t room = MAX(queue_room(all, index), place);
        uint32_t left = count_free_places(all, index, job->type);
        uint32_t spots = find_spots(job, index);
        double density = job->portions[i].weight;
        job->portions[i] = (portion){density > 0 ? MIN(spots, left) : 0, 0, density * (double)room};
        job->regions[region].weight += job->portions[i].weight;
        *most_spots = MAX(*most_spots, spots);
        all_places += (uint64_t)(room / place);
        free_places += left;
        long_room += long_places(all, index);
        takeable += job->portions[i].places;
    }
    bool is_long = all->specs[job->type].is_long;
    double spare = (double)MAX(all_places / SPARE_SHARE, 1);
    /* Free places can gather in front of a long vehicle, and still be too few for it. */
    if (job->has_long)
        spare += POLICY.spare_lengths * (double)(long_room + all->longest_place) / (double)place;
    double fitting = MAX((double)free_places - spare, 0);
    /* One alone needs no more than the place that it leaves. */
    if (is_long && fitting >= 1)
        fitting = MAX(fitting / (1 + POLICY.spare_lengths), long_room > 0 ? 0 : 1);
    return (uint32_t)MIN(MIN((double)takeable, fitting), WPT_MAX_AGENTS);
}

/* From the front, so that each is the last of its queue and no list needs walking. */
static void fill_queue(spreading *job, uint32_t index, uint32_t count, wpt_agent_id *id,
                       uint32_t **slots)
{
    traffic *all = job->all;
    for (uint32_t left = count ? find_spots(job, index) : 0; left > 0; left--) {
        if (random_below(&job->random, left) >= count)
            continue;
        count--;
        gap found;
        fixed along = job->spots.items[left - 1];
        gap_around(all, index, job->type, along, &found);
        uint32_t slot = *(*slots)++ = slot_open(all, job->type, (*id)++);
        enter_gap(all, slot, index, &found, along, 0);
        keep_goal(all, slot);
    }
}

typedef struct newcomers {
    traffic *all;
    const uint32_t *slots;
} newcomers;

/* Found now, so that the first steps cost no more than later ones. */
static void find_first_routes(void *context, work_part part)
{
    const newcomers *added = context;
    traffic *all = added->all;
    for (uint32_t i = part.first; i < part.end; i++) {
        const vehicle *driver = vehicle_at(all, added->slots[i]);
        if (driver->destination != NONE)
            choose_movement(all, &all->workspaces[part.job], added->slots[i],
                            queue_track(all, driver->queue)->owner, ANY_LANE);
    }
}

static bool list_queues(spreading *job, uint32_t region_count)
{
    const wpt_allocator *allocator = job->all->roads->allocator;
    const traffic *all = job->all;
    size_t count = all->roads->queues.count;
    uint32_t *keys = memory_calloc(allocator, count + 1, sizeof *keys);
    for (uint32_t i = 0; keys && i < count; i++)
        keys[i] = queue_suits(all, i, job->type)
                      ? all->specs[job->type].territory->region[queue_track(all, i)->owner]
                      : NONE;
    job->regions = memory_calloc(allocator, region_count + 1, sizeof *job->regions);
    job->portions = memory_calloc(allocator, count + 1, sizeof *job->portions);
    bool has_memory =
        keys && job->regions && job->portions &&
        buckets_fill(allocator, keys, sizeof *keys, count, region_count, &job->first, &job->queues);
    memory_free(allocator, keys);
    return has_memory;
}

static wpt_status spread(spreading *job, uint32_t count, wpt_agent_id id, uint32_t *slots,
                         uint32_t *fitting)
{
    uint32_t region_count = job->all->specs[job->type].territory->region_count;
    if (!list_queues(job, region_count))
        return WPT_ERROR_MEMORY;
    for (uint32_t slot = 0; slot < job->all->population.slot_count; slot++) {
        const vehicle *driver = vehicle_at(job->all, slot);
        job->has_long |= driver->activity != ACTIVITY_NONE && job->all->specs[driver->type].is_long;
    }
    uint64_t places = 0;
    size_t most_spots = 1;
    for (uint32_t region = 0; region < region_count; region++)
        places += job->regions[region].places = survey_region(job, region, &most_spots);
    *fitting = (uint32_t)MIN(places, WPT_MAX_AGENTS);
    if (count > places)
        return WPT_ERROR_NO_ROOM;
    if (!ARRAY_RESERVE(job->spots, most_spots) || !slots_reserve(job->all, count))
        return WPT_ERROR_MEMORY;
    share_out(job->regions, region_count, count, &job->random);
    for (uint32_t region = 0; region < region_count; region++) {
        uint32_t first = job->first[region];
        share_out(&job->portions[first], job->first[region + 1] - first, job->regions[region].given,
                  &job->random);
        for (uint32_t i = first; i < job->first[region + 1]; i++)
            fill_queue(job, job->queues[i], job->portions[i].given, &id, &slots);
    }
    return WPT_OK;
}

wpt_status spread_vehicles(population *self, uint32_t type, uint32_t count, wpt_agent_id first,
                           uint32_t *slots, uint32_t *fitting)
{
    spreading job = {.all = (traffic *)self,
                     .type = type,
                     .random = random_start(~self->world->seed, first),
                     .spots.allocator = ((traffic *)self)->roads->allocator};
    wpt_status status = spread(&job, count, first, slots, fitting);
    const job_runner *jobs = self->world->jobs;
    if (status == WPT_OK)
        jobs_run(jobs, jobs_part_count(jobs, count, LEAST_PART), count, find_first_routes,
                 &(newcomers){job.all, slots});
    memory_free(jobs->allocator, job.first);
    memory_free(jobs->allocator, job.queues);
    memory_free(jobs->allocator, job.regions);
    memory_free(jobs->allocator, job.portions);
    ARRAY_FREE(job.spots);
    return status;
}
