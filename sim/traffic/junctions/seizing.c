/*
 * A passage for a car that is in a junction already, or too fast to stop at its line. Its grant
 * slips in among the others: the newest yield to it as far as they still can, and it yields to the
 * rest. So a grant still yields only to those before it, and there can be no circle.
 */
#include "traffic/junctions/junctions.h"
#include "traffic/motion/motion.h"

typedef struct seizure {
    traffic *all;
    leg_range ours;
    uint32_t junction, target;
    queue_neighbours beside;
    uint32_t older_count; /* of the junction's grants, that come before its own */
    bool is_made;         /* and not only tried */
    /* Those between whom it joins the queue beyond. */
    member ahead, behind;
} seizure;

static bool can_stop_by(const traffic *all, uint32_t slot, odometer wall)
{
    float speed = all->motion.speed[slot];
    float braking = all->specs[vehicle_at(all, slot)->type].braking;
    return metres_between(wall, all->motion.position[slot]) >= speed * speed / (2 * braking);
}

static leg_range legs_of(const traffic *all, grant held)
{
    return (leg_range){held.slot, vehicle_at(all, held.slot)->current, held.end};
}

static bool drives_on(const traffic *all, leg_range legs, uint32_t track_index)
{
    for (uint32_t number = legs.first; number != legs.end; number++)
        if (leg_at(all, vehicle_at(all, legs.slot), number)->track == track_index)
            return true;
    return false;
}

/* False if the first cannot keep clear of the second. It adds 1 to `count` if it has to. */
static bool give_way(const seizure *job, leg_range first, leg_range second, uint32_t *count)
{
    traffic *all = job->all;
    vehicle *driver = vehicle_at(all, first.slot);
    yield made;
    if (!yield_between(all, first, second, ZONES, &made))
        return true;
    /* One who comes up behind may be a little nearer than it likes. */
    const vehicle *other = vehicle_at(all, second.slot);
    bool is_following = drives_on(all, first, leg_at(all, other, other->current)->track);
    odometer wall = yield_wall(all, first.slot, &made) +
                    (uint32_t)(is_following ? all->specs[driver->type].gap * 3 / 4 : 0);
    if (++*count > yield_room(all) || !can_stop_by(all, first.slot, wall))
        return false;
    if (job->is_made) {
        yields_of(driver)[driver->yield_count++] = made;
        set_limits(all, first.slot);
    }
    return true;
}

static bool is_bound_for_target(const seizure *job, grant held)
{
    const vehicle *other = vehicle_at(job->all, held.slot);
    const track *exit = leg_track(job->all, other, held.end);
    return after(held.end, other->granted) <= 0 && exit->flags & TRACK_QUEUE &&
           exit->place == job->target;
}

/* Whether this grant can come after ours. Those newer than it can. */
static bool lets_us_first(seizure *job, grant held)
{
    traffic *all = job->all;
    uint32_t count = vehicle_at(all, held.slot)->yield_count;
    bool is_joining = is_bound_for_target(job, held);
    yield unused;
    if (held.slot == job->beside.leader)
        return false;
    if (is_joining && (held.slot != job->ahead.slot ||
                       !yield_between(all, legs_of(all, held), job->ours, ZONES, &unused)))
        return false;
    if (!give_way(job, legs_of(all, held), job->ours, &count))
        return false;
    if (is_joining) {
        job->behind = job->ahead;
        job->ahead = member_ahead(all, job->ahead);
    }
    return true;
}

static bool share_junction(seizure *job)
{
    traffic *all = job->all;
    grant *grants;
    uint32_t older = live_grants(all, job->junction, &grants), count = 1;
    if (older == all->roads->junctions.items[job->junction].grant_capacity)
        return false;
    job->behind = (member){.slot = NONE};
    job->ahead = job->target == NONE ? job->behind : last_member(all, job->target);
    while (older > 0 && lets_us_first(job, grants[older - 1]))
        older--;
    job->older_count = older;
    while (older-- > 0)
        if (grants[older].slot == job->beside.follower ||
            !give_way(job, job->ours, legs_of(all, grants[older]), &count))
            return false;
    return true;
}

/* Long vehicles have junctions of their own, whose grants have no order with ours. */
static bool meets_long_vehicle(const seizure *job, const track *on)
{
    traffic *all = job->all;
    for (uint32_t i = 0; i < on->conflict_count; i++) {
        const track *other = &on[all->roads->conflicts.items[on->first_conflict + i].other];
        grant *grants;
        if (other->flags & TRACK_LONG && !(other->flags & TRACK_QUEUE) &&
            live_grants(all, other->place, &grants) > 0)
            return true;
    }
    return false;
}

static bool way_is_clear(const seizure *job)
{
    const traffic *all = job->all;
    const vehicle *driver = vehicle_at(all, job->ours.slot);
    for (uint32_t number = job->ours.first; number != job->ours.end; number++) {
        const track_crossing *met;
        fixed along =
            after(all->motion.position[job->ours.slot], leg_at(all, driver, number)->start);
        for (size_t i = crossings_on_leg(all, driver, number, &met); i-- > 0;)
            if (along < met[i].until && all->crossings[met[i].crossing].turn >= CROSSING_OPEN &&
                (along >= met[i].from ||
                 !can_stop_by(all, job->ours.slot,
                              leg_at(all, driver, number)->start + (uint32_t)met[i].from)))
                return false;
        if (meets_long_vehicle(job, leg_track(all, driver, number)))
            return false;
    }
    return true;
}

static bool has_room_beyond(const seizure *job)
{
    const traffic *all = job->all;
    uint32_t slot = job->ours.slot;
    const vehicle *driver = vehicle_at(all, slot);
    if (job->target == NONE)
        return true;
    member joining = {slot, leg_queue_start(all, driver, driver->planned), 0};
    odometer line = joining.start + (uint32_t)waiting_line(all, job->target, driver->type);
    if (job->ahead.slot != NONE) {
        yield following = yield_behind(all, job->target, joining, job->ahead);
        line = earlier(line, yield_wall(all, slot, &following) +
                                 (uint32_t)all->specs[driver->type].gap / 2);
    }
    return queue_admits(all, job->target, all->queues[job->target].freed, 0, driver->type) &&
           !count_ghosts(all, job->target) && can_stop_by(all, slot, line);
}

static seizure seizure_for(traffic *all, uint32_t slot, queue_neighbours beside, bool is_made)
{
    const vehicle *driver = vehicle_at(all, slot);
    uint32_t first =
        driver->current + !!(leg_track(all, driver, driver->current)->flags & TRACK_QUEUE);
    return (seizure){.all = all,
                     .ours = {slot, driver->current, driver->planned + 1},
                     .junction = leg_track(all, driver, first)->place,
                     .target = passage_target(all, driver),
                     .beside = beside,
                     .is_made = is_made};
}

bool may_seize_passage(traffic *all, uint32_t slot, queue_neighbours beside)
{
    seizure job = seizure_for(all, slot, beside, false);
    return way_is_clear(&job) && share_junction(&job) && has_room_beyond(&job);
}

void seize_passage(traffic *all, uint32_t slot, queue_neighbours beside)
{
    seizure job = seizure_for(all, slot, beside, true);
    vehicle *driver = vehicle_at(all, slot);
    share_junction(&job);
    /* A grant puts it last in the queue beyond, so those who let it go first stand aside. */
    member last = job.behind.slot == NONE ? job.behind : last_member(all, job.target);
    if (last.slot != NONE)
        queue_link(all, job.target, (member){.slot = NONE}, job.ahead);
    admit(all, slot, job.junction);
    grant *grants = &all->grants[all->roads->junctions.items[job.junction].first_grant];
    uint32_t newest = all->grant_counts[job.junction] - 1;
    grant made = grants[newest];
    array_open_gap(grants, newest, job.older_count, sizeof *grants);
    grants[job.older_count] = made;
    if (last.slot != NONE) {
        queue_link(all, job.target, job.behind, (member){slot, driver->queue_start, 0});
        queue_link(all, job.target, (member){.slot = NONE}, last);
        set_limits(all, job.behind.slot);
    }
    drop_passage(all, slot);
}
