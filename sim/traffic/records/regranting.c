/*
 * Granting again the passages that vehicles are in, or had been let into. A grant yields to all
 * older ones, so a passage is granted only once all that are still waiting could yield to it.
 *
 * Until one that is within a junction has its grant, its leg `granted` is the one before its own.
 */
#include "traffic/junctions/junctions.h"
#include "traffic/motion/motion.h"
#include "traffic/records/reinstate.h"

#include <stdlib.h>

/* By which a vehicle may be closer to one that it follows than it would like. */
#define GAP_SLACK (FIXED_METRE / 2)

typedef struct claim {
    uint32_t junction;
    uint32_t precedence; /* the order in which they are tried */
    uint32_t slot;
    uint32_t before, last; /* it is for the legs after `before`, up to `last` */
    bool is_settled;
} claim;

typedef ARRAY(claim) claim_list;

/* The claims on one junction. */
typedef struct contenders {
    claim *first, *end;
} contenders;

typedef enum stopping {
    AS_USUAL,
    AT_ONCE, /* it loses its speed for it */
} stopping;

static int compare_claims(const void *left, const void *right)
{
    const claim *a = left;
    const claim *b = right;
    const uint32_t keys[][2] = {{a->junction, b->junction},
                                {a->precedence, b->precedence},
                                {a->slot, b->slot},
                                {a->last, b->last}};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

static bool list_claims(traffic *all, uint32_t slot, const vehicle_record *way, claim_list *claims)
{
    vehicle *driver = vehicle_at(all, slot);
    driver->granted -= driver->queue == NONE;
    claim next = {.precedence = way->has_exit ? way->grants_before : NONE,
                  .slot = slot,
                  .before = driver->granted};
    for (next.last = next.before + 1; after(next.last, driver->planned) <= 0; next.last++) {
        if (!is_exit(all->roads, leg_track(all, driver, next.last)))
            continue;
        next.junction = leg_track(all, driver, next.before + 1)->place;
        if (!ARRAY_PUSH(*claims, next))
            return false;
        next.before = next.last;
        next.precedence = NONE;
    }
    return true;
}

static bool is_within_junction(const vehicle *driver)
{
    return after(driver->granted, driver->current) < 0;
}

static bool is_open(const traffic *all, const claim *wanted)
{
    const vehicle *driver = vehicle_at(all, wanted->slot);
    return !wanted->is_settled && is_on_road(driver) && after(driver->planned, wanted->last) >= 0;
}

static bool has_room_beyond(const traffic *all, const claim *wanted)
{
    const vehicle *driver = vehicle_at(all, wanted->slot);
    const track *target = leg_track(all, driver, wanted->last);
    return !(target->flags & TRACK_QUEUE) ||
           queue_has_room(all, target->place, all->queues[target->place].freed,
                          all->specs[driver->type].place);
}

/* Whether it is the vehicle's next, and nobody ahead of it in its queue has yet to be granted. */
static bool is_due(const traffic *all, const claim *wanted)
{
    const vehicle *driver = vehicle_at(all, wanted->slot);
    if (!is_open(all, wanted) || driver->granted != wanted->before)
        return false;
    if (driver->queue == NONE)
        return true;
    member ahead = member_ahead(all, (member){wanted->slot, driver->queue_start, 0});
    return ahead.slot == NONE || !(member_has_place(all, driver->queue, ahead) ||
                                   is_within_junction(vehicle_at(all, ahead.slot)));
}

static grant grant_for(const traffic *all, const claim *wanted)
{
    const track *last = leg_track(all, vehicle_at(all, wanted->slot), wanted->last);
    return (grant){wanted->slot, wanted->last + !(last->flags & TRACK_QUEUE)};
}

static bool yield_for_claim(traffic *all, const claim *wanted, grant held, yield *made)
{
    vehicle *driver = vehicle_at(all, wanted->slot);
    uint32_t granted = driver->granted;
    uint32_t planned = driver->planned;
    driver->granted = wanted->before;
    driver->planned = wanted->last;
    bool must_yield = held.slot != wanted->slot && yield_to_grant(all, driver, held, made);
    driver->granted = granted;
    driver->planned = planned;
    return must_yield;
}

static bool can_follow(traffic *all, const claim *follower, const claim *leader, stopping manner)
{
    yield made;
    if (!yield_for_claim(all, follower, grant_for(all, leader), &made))
        return true;
    uint32_t slot = follower->slot;
    const vehicle *driver = vehicle_at(all, slot);
    odometer position = all->motion.position[slot];
    /* A conflict that starts with the track that it is on really starts somewhere behind it. */
    if (made.floor == leg_at(all, driver, driver->current)->start)
        made.floor -= FAR_AHEAD;
    if (manner == AT_ONCE)
        return after(made.floor, position) >= -ROUNDING ||
               after(all->motion.position[leader->slot] + made.offset, position) >= -GAP_SLACK;
    return after(yield_wall(all, slot, &made), position) + ROUNDING >=
           stopping_distance(all, slot, all->motion.braking[slot]);
}

/* A claim that could not yield to this one, or NULL. */
static claim *find_obstacle(traffic *all, contenders here, const claim *wanted, stopping manner)
{
    for (claim *other = here.first; other < here.end; other++)
        if (is_open(all, other) && !can_follow(all, other, wanted, manner))
            return other;
    return NULL;
}

/* It waits at its line instead or, if it is past that, is lifted. */
static void give_up(traffic *all, uint32_t slot)
{
    if (is_within_junction(vehicle_at(all, slot)))
        take_off_road(all, slot, ACTIVITY_AWAY);
    else
        drop_passage(all, slot);
}

static bool is_clear_of_last(const traffic *all, const claim *wanted)
{
    const vehicle *driver = vehicle_at(all, wanted->slot);
    const track *target = leg_track(all, driver, wanted->last);
    member last =
        target->flags & TRACK_QUEUE ? last_member(all, target->place) : (member){.slot = NONE};
    if (last.slot == NONE || last.slot == wanted->slot || member_along(all, last) < 0)
        return true;
    member joining = {wanted->slot, leg_at(all, driver, wanted->last)->start, 0};
    return (int64_t)member_along(all, last) - member_along(all, joining) - LEAST_CLEARANCE >=
           all->specs[driver->type].half_length +
               all->specs[vehicle_at(all, last.slot)->type].half_length;
}

static void settle(traffic *all, claim *wanted)
{
    vehicle *driver = vehicle_at(all, wanted->slot);
    grant *grants;
    uint32_t granted = live_grants(all, wanted->junction, &grants);
    uint32_t count = driver->yield_count;
    uint32_t room = room_for_yields(all);
    wanted->is_settled = true;
    for (uint32_t i = granted; i-- > 0 && count <= room;)
        count += yield_for_claim(all, wanted, grants[i], &yields_of(all, driver)[count]);
    if (count > room || granted == all->roads->junctions.items[wanted->junction].grant_capacity ||
        !is_clear_of_last(all, wanted)) {
        give_up(all, wanted->slot);
        return;
    }
    uint32_t planned = driver->planned;
    driver->yield_count = (uint8_t)count;
    driver->planned = wanted->last;
    admit(all, wanted->slot, wanted->junction);
    driver->planned = planned;
}

static contenders contenders_from(claim *first, const claim *end)
{
    contenders here = {first, first};
    while (here.end < end && here.end->junction == first->junction)
        here.end++;
    return here;
}

static bool settle_next(traffic *all, contenders here, stopping manner)
{
    for (claim *wanted = here.first; wanted < here.end; wanted++) {
        if (is_due(all, wanted) && has_room_beyond(all, wanted) &&
            !find_obstacle(all, here, wanted, manner)) {
            settle(all, wanted);
            return true;
        }
    }
    return false;
}

/* Follows the obstacles from a claim, which leads into a circle or to one that has no room. */
static const claim *find_culprit(traffic *all, contenders here, const claim *held_up)
{
    for (ptrdiff_t hops = here.end - here.first; hops > 0 && has_room_beyond(all, held_up);
         hops--) {
        const claim *obstacle = find_obstacle(all, here, held_up, AT_ONCE);
        held_up = obstacle ? obstacle : held_up;
    }
    return held_up;
}

/* Where none can be granted as usual, it takes the mildest measure that changes something. */
static void force_progress(traffic *all, claim *first, const claim *end)
{
    for (contenders here = {first, first}; here.end < end;) {
        here = contenders_from(here.end, end);
        if (settle_next(all, here, AT_ONCE))
            return;
    }
    for (const claim *wanted = first; wanted < end; wanted++) {
        if (!is_within_junction(vehicle_at(all, wanted->slot)) && is_due(all, wanted) &&
            !has_room_beyond(all, wanted)) {
            give_up(all, wanted->slot);
            return;
        }
    }
    for (contenders here = {first, first}; here.end < end;) {
        here = contenders_from(here.end, end);
        for (const claim *wanted = here.first; wanted < here.end; wanted++) {
            if (is_due(all, wanted)) {
                give_up(all, find_culprit(all, here, wanted)->slot);
                return;
            }
        }
    }
    give_up(all, first->slot);
}

/* A vehicle that is behind one with no claim cannot keep its own. */
static void drop_hopeless(traffic *all, const claim *wanted)
{
    const vehicle *driver = vehicle_at(all, wanted->slot);
    if (!is_open(all, wanted) || driver->queue == NONE || driver->granted != wanted->before)
        return;
    member ahead = member_ahead(all, (member){wanted->slot, driver->queue_start, 0});
    if (ahead.slot != NONE && member_has_place(all, driver->queue, ahead) &&
        vehicle_at(all, ahead.slot)->planned == vehicle_at(all, ahead.slot)->granted)
        give_up(all, wanted->slot);
}

static void settle_all(traffic *all, claim_list *claims)
{
    while (claims->count > 0) {
        const claim *end = claims->items + claims->count;
        for (contenders here = {claims->items, claims->items}; here.end < end;) {
            here = contenders_from(here.end, end);
            while (settle_next(all, here, AS_USUAL))
                continue;
        }
        size_t kept = 0;
        for (const claim *wanted = claims->items; wanted < end; wanted++) {
            drop_hopeless(all, wanted);
            if (is_open(all, wanted))
                claims->items[kept++] = *wanted;
        }
        if (kept == claims->count)
            force_progress(all, claims->items, end);
        claims->count = kept;
    }
}

bool grant_again(traffic *all, const agent_record *records)
{
    claim_list claims = {0};
    bool has_memory = true;
    for (uint32_t slot = 0; has_memory && slot < all->population.slot_count; slot++)
        if (is_on_road(vehicle_at(all, slot)))
            has_memory = list_claims(all, slot, &records[slot].vehicle, &claims);
    if (has_memory) {
        array_sort(claims.items, claims.count, sizeof(claim), compare_claims);
        settle_all(all, &claims);
    }
    free(claims.items);
    return has_memory;
}
