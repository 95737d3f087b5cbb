/* Listing the recorded passages, and granting them until none is left. */
#include "traffic/records/regrant.h"

static int compare_passages(const void *left, const void *right)
{
    const passage *a = left;
    const passage *b = right;
    const uint32_t keys[][2] = {{a->junction, b->junction},
                                {a->precedence, b->precedence},
                                {a->legs.slot, b->legs.slot},
                                {a->legs.first, b->legs.first}};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

static bool list_junction(regrant *job, const passage *wanted, uint32_t index)
{
    for (size_t i = job->near.count; i-- > wanted->first_near;)
        if (job->near.items[i] == index)
            return true;
    return ARRAY_PUSH(job->near, index);
}

/* A long vehicle may sweep the queue that a car has yet to leave, so all its legs count. */
static bool list_near_junctions(regrant *job, passage *wanted)
{
    const traffic *all = job->all;
    const vehicle *driver = vehicle_at(all, wanted->legs.slot);
    wanted->first_near = (uint32_t)job->near.count;
    bool has_memory = list_junction(job, wanted, wanted->junction);
    for (uint32_t number = driver->current; all->claim_count && number != wanted->legs.end;
         number++) {
        const track *on = leg_track(all, driver, number);
        for (uint32_t i = 0; has_memory && i < on->conflict_count; i++) {
            const track *touched = &on[all->roads->conflicts.items[on->first_conflict + i].other];
            has_memory = touched->flags & TRACK_QUEUE || list_junction(job, wanted, touched->place);
        }
    }
    wanted->end_near = (uint32_t)job->near.count;
    return has_memory;
}

static bool list_passages(regrant *job, uint32_t slot, const vehicle_record *way)
{
    const traffic *all = job->all;
    const vehicle *driver = vehicle_at(all, slot);
    bool is_in_queue = leg_track(all, driver, driver->current)->flags & TRACK_QUEUE;
    job->ungranted[slot] = driver->current + is_in_queue;
    passage next = {.precedence = way->has_exit ? way->grants_before : NONE,
                    .legs = {slot, job->ungranted[slot], 0}};
    for (uint32_t number = next.legs.first; after(number, driver->planned) <= 0; number++) {
        if (!is_exit(all->roads, leg_track(all, driver, number)))
            continue;
        next.junction = leg_track(all, driver, next.legs.first)->place;
        next.legs.end = number + 1;
        if (!list_near_junctions(job, &next) || !ARRAY_PUSH(job->passages, next))
            return false;
        next.legs.first = next.legs.end;
        next.precedence = NONE;
    }
    return true;
}

/* It waits at its line instead or, if it is past that, is lifted. */
static void give_up(regrant *job, uint32_t slot)
{
    drop_passage(job->all, slot);
    if (is_within_junction(job, slot)) {
        leave_lanes(job->all, slot);
        take_off_road(job->all, slot, ACTIVITY_AWAY);
    }
}

static bool is_clear_of_last(const traffic *all, const passage *wanted)
{
    const vehicle *driver = vehicle_at(all, wanted->legs.slot);
    const track *exit = passage_exit(all, wanted);
    if (!(exit->flags & TRACK_QUEUE))
        return true;
    member last = last_member(all, exit->place);
    member joining = {wanted->legs.slot, leg_queue_start(all, driver, wanted->legs.end - 1), 0};
    return last.slot == NONE || last.slot == joining.slot || member_along(all, last) < 0 ||
           clearance_between(all, joining, last) >= LEAST_CLEARANCE;
}

static bool yield_to_older_grants(regrant *job, const passage *wanted)
{
    traffic *all = job->all;
    uint32_t slot = wanted->legs.slot;
    for (uint32_t i = wanted->first_near; i < wanted->end_near; i++) {
        grant *grants;
        for (uint32_t k = live_grants(all, job->near.items[i], &grants); k-- > 0;) {
            leg_range theirs = {grants[k].slot, vehicle_at(all, grants[k].slot)->current,
                                grants[k].end};
            yield made;
            if (theirs.slot != slot && yield_between(all, wanted->legs, theirs, ZONES, &made) &&
                !give_yield(all, slot, made, yield_room(all)))
                return false;
        }
    }
    return vehicle_at(all, slot)->yield_count <= yield_room(all);
}

static bool make_grant(regrant *job, const passage *wanted, demand most)
{
    traffic *all = job->all;
    uint32_t slot = wanted->legs.slot;
    vehicle *driver = vehicle_at(all, slot);
    const junction *site = &all->roads->junctions.items[wanted->junction];
    bool has_place = driver->queue != NONE && driver->granted == wanted->legs.end - 1;
    if (!yield_to_older_grants(job, wanted) ||
        all->grant_counts[wanted->junction] == site->grant_capacity ||
        !(has_place || is_clear_of_last(all, wanted)) || !share_sweep(job, wanted, most, true))
        return false;
    job->ungranted[slot] = wanted->legs.end;
    if (has_place) {
        all->grants[site->first_grant + all->grant_counts[wanted->junction]++] =
            (grant){slot, driver->granted};
        return true;
    }
    uint32_t planned = driver->planned;
    driver->planned = wanted->legs.end - 1;
    admit(all, slot, wanted->junction);
    driver->planned = planned;
    return true;
}

/* Whether it is no longer pending. */
static bool try_to_settle(regrant *job, const passage *wanted, demand most)
{
    if (!passage_is_due(job, wanted) || !passage_has_room(job, wanted) ||
        find_obstacle(job, wanted, most) || !share_sweep(job, wanted, most, false))
        return false;
    vehicle *driver = vehicle_at(job->all, wanted->legs.slot);
    uint8_t yield_count = driver->yield_count;
    if (!make_grant(job, wanted, most)) {
        /* Cars that it has held already must be let go, which only lifting it does. */
        driver->yield_count = yield_count;
        if (job->all->specs[driver->type].is_long)
            job->ungranted[wanted->legs.slot] = driver->current;
        give_up(job, wanted->legs.slot);
    }
    return true;
}

/* Follows the obstacles from a passage, into a circle or to one that is stuck for its own reason.
 */
static const passage *find_culprit(const regrant *job, const passage *held_up, size_t most_hops,
                                   demand most)
{
    for (; most_hops > 0 && passage_has_room(job, held_up); most_hops--) {
        const passage *obstacle = find_obstacle(job, held_up, most);
        if (!obstacle)
            break;
        held_up = obstacle;
    }
    return held_up;
}

/*
 * Lets a long vehicle go, or else one that it has to follow. Any other car that went before it
 * might come to stand in its sweep.
 */
static bool make_way_for_long(regrant *job, const passage *wanted, size_t most_hops)
{
    if (!job->all->specs[vehicle_at(job->all, wanted->legs.slot)->type].is_long ||
        !passage_is_due(job, wanted))
        return false;
    return try_to_settle(job, find_culprit(job, wanted, most_hops, DEMAND_BRAKING), DEMAND_BRAKING);
}

/* Where nothing can be granted gently, it takes the mildest measure that changes something. */
static void force_progress(regrant *job, const passage *const *pending, size_t count)
{
    size_t most_hops = MIN(count, 64);
    for (size_t i = 0; i < count; i++)
        if (make_way_for_long(job, pending[i], most_hops))
            return;
    for (size_t i = 0; i < count; i++)
        if (try_to_settle(job, pending[i], DEMAND_BRAKING))
            return;
    for (size_t i = 0; i < count; i++)
        if (try_to_settle(job, pending[i], DEMAND_HALT))
            return;
    const passage *due = NULL;
    for (size_t i = 0; i < count; i++) {
        if (!passage_is_due(job, pending[i]))
            continue;
        due = pending[i];
        if (!is_within_junction(job, due->legs.slot) &&
            (!passage_has_room(job, due) || !find_obstacle(job, due, DEMAND_HALT))) {
            give_up(job, due->legs.slot);
            return;
        }
    }
    give_up(job, (due ? find_culprit(job, due, most_hops, DEMAND_HALT) : pending[0])->legs.slot);
}

/* A vehicle that is behind one with no passage cannot keep its own. */
static void drop_if_hopeless(regrant *job, const passage *wanted)
{
    const traffic *all = job->all;
    uint32_t slot = wanted->legs.slot;
    if (!passage_is_pending(job, wanted) || is_within_junction(job, slot) ||
        job->ungranted[slot] != wanted->legs.first)
        return;
    const vehicle *driver = vehicle_at(all, slot);
    member ahead = member_ahead(all, (member){slot, driver->queue_start, 0});
    if (ahead.slot != NONE && member_has_place(all, driver->queue, ahead) &&
        vehicle_at(all, ahead.slot)->planned == vehicle_at(all, ahead.slot)->granted)
        give_up(job, slot);
}

static void settle_all(regrant *job, const passage **pending, size_t count)
{
    while (count > 0) {
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            try_to_settle(job, pending[i], DEMAND_NOTHING);
            drop_if_hopeless(job, pending[i]);
            if (passage_is_pending(job, pending[i]))
                pending[kept++] = pending[i];
        }
        if (kept == count)
            force_progress(job, pending, count);
        count = kept;
    }
}

static bool sort_and_settle(regrant *job)
{
    const wpt_allocator *allocator = job->all->roads->allocator;
    size_t count = job->passages.count;
    const passage **pending = memory_alloc(allocator, (count + 1) * sizeof(const passage *));
    if (!pending)
        return false;
    array_sort(job->passages.items, count, sizeof(passage), compare_passages);
    for (size_t i = 0; i < count; i++) {
        pending[i] = &job->passages.items[i];
        job->first_passage[pending[i]->junction + 1]++;
    }
    for (size_t i = 0; i < job->all->roads->junctions.count; i++)
        job->first_passage[i + 1] += job->first_passage[i];
    settle_all(job, pending, count);
    memory_free(allocator, pending);
    return true;
}

bool grant_again(traffic *all, const agent_record *records)
{
    const wpt_allocator *allocator = all->roads->allocator;
    regrant job = {.all = all,
                   .first_passage =
                       memory_calloc(allocator, all->roads->junctions.count + 1, sizeof(uint32_t)),
                   .ungranted =
                       memory_calloc(allocator, all->population.slot_count + 1, sizeof(uint32_t)),
                   .passages.allocator = allocator,
                   .near.allocator = allocator};
    bool has_memory = job.first_passage && job.ungranted;
    for (uint32_t slot = 0; has_memory && slot < all->population.slot_count; slot++)
        if (is_on_road(vehicle_at(all, slot)))
            has_memory = list_passages(&job, slot, &records[slot].vehicle);
    has_memory = has_memory && sort_and_settle(&job);
    ARRAY_FREE(job.passages);
    ARRAY_FREE(job.near);
    memory_free(allocator, job.first_passage);
    memory_free(allocator, job.ungranted);
    return has_memory;
}
