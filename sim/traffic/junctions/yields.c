/* How a passage keeps clear of those that were granted before it. */
#include "traffic/junctions/junctions.h"

float seconds_to(const traffic *all, uint32_t slot, odometer there)
{
    const motion *moves = &all->motion;
    float distance = metres_between(there, moves->position[slot]);
    if (distance <= 0)
        return 0;
    float speed = moves->speed[slot];
    float reached = sqrtf(speed * speed + 2 * moves->acceleration[slot] * distance);
    return 2 * distance / MAX(speed + MIN(reached, moves->cap[slot]), 0.1F);
}

uint32_t live_grants(traffic *all, uint32_t junction_index, grant **first)
{
    grant *grants = *first = &all->grants[all->roads->junctions.items[junction_index].first_grant];
    uint32_t kept = 0;
    for (uint32_t i = 0; i < all->grant_counts[junction_index]; i++)
        if (grant_is_live(all, grants[i]))
            grants[kept++] = grants[i];
    return all->grant_counts[junction_index] = kept;
}

static void merge_yield(yield *made, yield more)
{
    *made = made->to == NONE
                ? more
                : (yield){more.to, earlier(made->floor, more.floor),
                          earlier(made->offset, more.offset), later(made->until, more.until)};
}

bool yield_between(const traffic *all, leg_range ours, leg_range theirs, uint32_t zone, yield *made)
{
    const vehicle *driver = vehicle_at(all, ours.slot);
    const vehicle *other = vehicle_at(all, theirs.slot);
    made->to = NONE;
    for (uint32_t our_leg = ours.first; our_leg != ours.end; our_leg++) {
        const leg *driven = leg_at(all, driver, our_leg);
        if (!all->roads->tracks.items[driven->track].conflict_count)
            continue;
        for (uint32_t their_leg = theirs.first; their_leg != theirs.end; their_leg++) {
            const leg *crossed = leg_at(all, other, their_leg);
            fixed along = after(all->motion.position[theirs.slot], crossed->start);
            const conflict *met;
            for (uint32_t i =
                     roads_conflicts_between(all->roads, driven->track, crossed->track, &met);
                 i-- > 0;) {
                const clearance *clear = &met[i].clearance;
                if (along < clear->until && (zone == ZONES || met[i].zone == zone))
                    merge_yield(made, (yield){theirs.slot, driven->start + (uint32_t)clear->from,
                                              driven->start - crossed->start + (uint32_t)clear->lag,
                                              crossed->start + (uint32_t)clear->until});
            }
        }
    }
    if (made->to == NONE)
        return false;
    /* A clearance has about a metre to spare already. */
    made->offset -= (uint32_t)(all->specs[driver->type].gap - FIXED_METRE);
    return true;
}

bool passages_conflict(const traffic *all, const vehicle *driver, const vehicle *other)
{
    const conflict *met;
    for (uint32_t ours = driver->granted + 1; after(ours, driver->planned) <= 0; ours++)
        for (uint32_t theirs = other->granted + 1; after(theirs, other->planned) <= 0; theirs++)
            if (roads_conflicts_between(all->roads, leg_at(all, driver, ours)->track,
                                        leg_at(all, other, theirs)->track, &met))
                return true;
    return false;
}

uint32_t yield_room(const traffic *all)
{
    return all->yield_capacity - 1 - (all->ghost_count ? GHOSTS : 0);
}

bool add_yield(traffic *all, uint32_t slot, leg_range theirs, uint32_t zone, uint32_t *count)
{
    vehicle *driver = vehicle_at(all, slot);
    yield made;
    if (theirs.slot == slot || !yield_between(all, planned_legs(all, slot), theirs, zone, &made))
        return true;
    float hold_up = seconds_to(all, made.to, earlier(made.until, made.floor - made.offset)) -
                    seconds_to(all, slot, made.floor);
    if (*count >= yield_room(all) || hold_up > POLICY.hold_up)
        return refuse(all, slot,
                      hold_up > POLICY.long_hold_up ? REFUSAL_LONG_CONFLICT : REFUSAL_CONFLICT,
                      made.to, CLAMP(0.6F * (hold_up - POLICY.hold_up), 0.2F, 1));
    yields_of(driver)[(*count)++] = made;
    return true;
}

bool yield_to_grants(traffic *all, uint32_t slot, const neighbourhood *near, uint32_t *count)
{
    const junction *junctions = all->roads->junctions.items;
    grant *grants;
    uint32_t granted = live_grants(all, near->junctions[0], &grants);
    if (granted == junctions[near->junctions[0]].grant_capacity || *count > yield_room(all))
        return refuse(all, slot, REFUSAL_CONFLICT, granted ? grants[0].slot : NONE, 0.3F);
    /* Other jobs may be reading the other junctions' lists too, so those are left as they are. */
    for (const uint32_t *index = near->junctions; index < near->junctions + near->junction_count;
         index++) {
        grants = &all->grants[junctions[*index].first_grant];
        for (uint32_t i = all->grant_counts[*index]; i-- > 0;) {
            leg_range theirs = {grants[i].slot, vehicle_at(all, grants[i].slot)->current,
                                grants[i].end};
            if (grant_is_live(all, grants[i]) && !add_yield(all, slot, theirs, ZONES, count))
                return false;
        }
    }
    return true;
}
