/*
 * The state of the vehicles on one set of roads. The folders of sim/traffic are layers, and each
 * uses only those before it:
 *   state      the data, and the policy
 *   motion     how fast a vehicle may go, and where that puts it
 *   lanes      the order of the vehicles in each queue, and the room that they take
 *   routes     destinations, and which road comes next
 *   junctions  right of way: passages, grants, lights and crossings
 *   driver     what a vehicle is doing, and what it does next
 *   encounters what it does about the player, a halted vehicle or a siren
 *   step       the phases of a step
 *   records    reports, saved games and the validator
 * docs/simulation.md explains the rules that they serve.
 */
#ifndef SIM_TRAFFIC_STATE_STATE_H
#define SIM_TRAFFIC_STATE_STATE_H

#include "base/population.h"
#include "roads/roads.h"
#include "traffic/state/network.h"
#include "traffic/state/policy.h"
#include "traffic/state/vehicle.h"
#include "traffic/state/workspace.h"

/* Handing fewer vehicles than this to another thread costs more than it saves. */
#define LEAST_PART 384

/* With fewer vehicles than this, the arrays that every step runs through stay in the cache. */
#define CACHED_VEHICLES 16000

/* The same for what they drive on. */
#define CACHED_PIECES 10000

/* What a vehicle needs done that only the stepping thread may do. */
enum {
    CHORE_ARRIVED = 1 << 0,
    CHORE_ORDER_FINISHED = 1 << 1,
    CHORE_STOPPED = 1 << 2,
    CHORE_GO_INSIDE = 1 << 3,
    CHORE_GO_AWAY = 1 << 4,
    CHORE_COME_BACK = 1 << 5,
    CHORE_MOVE_IN = 1 << 6, /* a lane away from the kerb */
    CHORE_MOVE_OUT = 1 << 7,
    CHORE_IS_OPTIONAL = 1 << 8, /* the lane change is only worth it if that lane is better */
    CHORE_REPORT_JAM = 1 << 9,
    /* A long vehicle's passage may touch many junctions, so no one of them can answer it. */
    CHORE_CLAIM = 1 << 10,
    CHORE_ASK = 1 << 11,
    CHORE_ASK_EARLY = 1 << 12,
    CHORE_PARK = 1 << 13,
    CHORE_LOOK_ACROSS = 1 << 14, /* for one that it should not pass on the kerb side */
    CHORE_CALL_AT_BAY = 1 << 15,
    CHORE_HOLD_OUT = 1 << 16,     /* for the lane change, since its turn needs it */
    CHORE_CHANGE_TWICE = 1 << 17, /* and another after it */
    CHORE_RESERVE = 1 << 18,
    CHORE_CALL_FOR_NOTICE = 1 << 19,
};

typedef struct chore {
    uint32_t slot, tasks;
    uint32_t arrived_at; /* a point */
} chore;

typedef struct request {
    uint32_t slot, junction;
    bool is_early; /* it only makes itself known */
} request;

/* The part of a queue in which a car's centre would be in the way of a long vehicle's passage. */
typedef struct swept_zone {
    uint32_t queue, zone;
    fixed from, to;
} swept_zone;

/* What a passage touches: its own junction first, then those of the other size class. */
typedef struct neighbourhood {
    uint32_t *junctions;
    swept_zone *zones; /* of a long vehicle */
    uint32_t junction_count, zone_count;
} neighbourhood;

/* What a step has listed for one range of slots, in that range of arrays as long as the slots. */
typedef struct batch {
    uint32_t *alerted;
    request *requests;
    chore *chores;
    uint32_t alerted_count, request_count, chore_count;
    char padding[64]; /* keeps two jobs off one cache line */
} batch;

/* A type's values in the units of a step. */
typedef struct vehicle_spec {
    fixed half_length, gap;
    fixed place; /* the room that it takes in a queue, even if it stops a little short */
    float top_speed, braking;
    bool is_long;
    const territory *territory;
} vehicle_spec;

typedef struct traffic {
    population population;
    const roads *roads;
    moment now;
    moment started; /* when the counts of passed vehicles began */
    float steps_per_second;
    float longest_headway;
    vehicle_spec specs[WPT_MAX_AGENT_TYPES];
    fixed longest_place;

    uint32_t capacity, leg_mask, yield_capacity;
    uint32_t first_free; /* no slot before it is free */
    size_t stride;       /* bytes from one vehicle to the next */
    char *vehicles;
    motion motion;
    render_state *render;
    placed_view *placed; /* for each slot; NULL if the map's own pieces fit in the cache */
    trip *trips;

    queue_state *queues;
    queue_holds *holds;
    ghost_trail *ghosts; /* GHOSTS for each queue, if any road has several lanes */
    size_t ghost_count;
    queue_claims *claims; /* for each queue, if there are long types */
    size_t claim_count;
    neighbourhood swept; /* memory for the long vehicle that is being answered */
    grant *grants;
    uint32_t *grant_counts; /* for each junction */
    moment *notice_until;   /* likewise: someone there may have to give way */
    signal_state *signals;
    moment next_signal_change;
    jam *jams;         /* for each road */
    moment last_block; /* when any road was said to be blocked */
    crossing_control *crossings;
    uint32_t has_crossing_in_use; /* by people, in this step */

    road_news news;
    uint32_t closed_count;
    uint8_t *closed_links;
    uint8_t *closed_roads; /* a closure value */
    uint32_t changed_limit_count;
    float *link_limits; /* or 0 where the game has set none */
    road_limits *road_limits;
    uint32_t *first_blockage; /* for each track, plus 1 */
    blockage *blockages;
    uint32_t blockage_count;
    uint32_t *first_visitor; /* for each track, plus 1 */
    visitor *visitors;
    uint32_t visitor_count;
    uint32_t *watched; /* a bit for each slot that needs looking after in every step */
    uint32_t watched_count;

    workspace *workspaces;
    batch *batches;
    uint32_t batch_count;
    uint32_t *alerted;
    request *requests;
    chore *chores;
    bool has_vectors; /* the processor can run the wide kernel */
} traffic;

static inline vehicle *vehicle_at(const traffic *all, uint32_t slot)
{
    return (vehicle *)(all->vehicles + slot * all->stride);
}

/* The piece that a vehicle is on. */
static inline const piece_view *view_under(const traffic *all, uint32_t slot)
{
    return all->placed ? &all->placed[slot].view : &all->roads->views[all->render[slot].piece];
}

/* After its piece has changed. */
static inline void copy_view(traffic *all, uint32_t slot)
{
    if (all->placed)
        all->placed[slot] = (placed_view){all->roads->views[all->render[slot].piece],
                                          all->roads->bundles[all->render[slot].bundle].origin};
}

/* From centre to centre at a standstill. */
static inline fixed spacing(const traffic *all, uint32_t follower_type, uint32_t leader_type)
{
    return all->specs[follower_type].half_length + all->specs[follower_type].gap +
           all->specs[leader_type].half_length;
}

/* For one of the yields of the vehicle in `slot`. */
static inline odometer yield_floor(const traffic *all, uint32_t slot, const yield *held)
{
    if (!(held->to & YIELD_IS_LEADER))
        return held->floor;
    return held->floor -
           (uint32_t)spacing(all, all->render[slot].type, all->render[yield_slot(held)].type);
}

static inline yield *yields_of(const vehicle *driver)
{
    return (yield *)(driver + 1);
}

static inline leg *leg_at(const traffic *all, const vehicle *driver, uint32_t number)
{
    return (leg *)(yields_of(driver) + all->yield_capacity) + (number & all->leg_mask);
}

static inline const track *leg_track(const traffic *all, const vehicle *driver, uint32_t number)
{
    return &all->roads->tracks.items[leg_at(all, driver, number)->track];
}

static inline odometer leg_end(const traffic *all, const vehicle *driver, uint32_t number)
{
    return leg_at(all, driver, number)->start + (uint32_t)leg_track(all, driver, number)->length;
}

static inline const track *queue_track(const traffic *all, uint32_t index)
{
    return &all->roads->tracks.items[all->roads->queues.items[index].track];
}

/* The track on which a type waits in a queue. NULL for a long one, if the queue has no stand. */
static inline const track *waiting_track(const traffic *all, uint32_t index, uint32_t type)
{
    const queue *place = &all->roads->queues.items[index];
    uint32_t found = all->specs[type].is_long ? place->stand : place->track;
    return found == NONE ? NULL : &all->roads->tracks.items[found];
}

/* How far along its queue a queue track starts. Only a stand starts later than the queue. */
static inline fixed start_in_queue(const traffic *all, const track *on)
{
    return on->flags & TRACK_LONG ? on->start - queue_track(all, on->place)->start : 0;
}

/* Where the queue of one of its legs starts. */
static inline odometer leg_queue_start(const traffic *all, const vehicle *driver, uint32_t number)
{
    return leg_at(all, driver, number)->start -
           (uint32_t)start_in_queue(all, leg_track(all, driver, number));
}

static inline fixed distance_on_leg(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    return after(all->motion.position[slot], leg_at(all, driver, driver->current)->start);
}

/* Where it waits for its next grant. */
static inline odometer line_of(const traffic *all, const vehicle *driver)
{
    return leg_end(all, driver, driver->granted) - (uint32_t)driver->recess;
}

/* A grant stays on its junction's list for a while after it has been used. */
static inline bool grant_is_live(const traffic *all, grant held)
{
    return held.end - vehicle_at(all, held.slot)->current - 1 <= all->leg_mask;
}

/* What sets one driver apart. Each is from 0 to 1. */
typedef enum trait {
    TRAIT_CAUTION = 1,
    TRAIT_PATIENCE,
    TRAIT_HASTE,
} trait;

static inline float trait_of(const traffic *all, uint32_t slot, trait which)
{
    return (float)(agent_birthmark(all->population.world, all->render[slot].id) >> 16 * which &
                   0xffff) *
           0x1p-16F;
}

/* From 0.7 to 1.3, and more for those who drive long vehicles. */
static inline float patience_of(const traffic *all, uint32_t slot)
{
    return (all->specs[all->render[slot].type].is_long ? 1 : 0.7F) +
           0.6F * trait_of(all, slot, TRAIT_PATIENCE);
}

static inline float natural_pace(const traffic *all, uint32_t slot)
{
    return POLICY.slowest_pace + (1 - POLICY.slowest_pace) * trait_of(all, slot, TRAIT_HASTE);
}

static inline void set_cues(traffic *all, uint32_t slot, uint32_t which, uint32_t on)
{
    all->motion.cues[slot] = (all->motion.cues[slot] & ~which) | on;
}

/* At least one step. */
static inline int32_t steps_in(const traffic *all, float seconds)
{
    float steps = seconds * all->steps_per_second + 0.5F;
    return steps < 1 ? 1 : (int32_t)MIN(steps, 1e9F);
}

static inline float seconds_since(const traffic *all, moment then)
{
    return (float)after(all->now, then) * all->population.world->step;
}

static inline moment moment_after(const traffic *all, float seconds)
{
    return all->now + (uint32_t)steps_in(all, seconds);
}

#define BRIEF_STEPS (1 << 14)

/* Whether a moment is still to come, and was set for something brief. */
static inline bool lasts(const traffic *all, moment until)
{
    return until - all->now - 1 < BRIEF_STEPS;
}

/*
 * Every merge halves the share of the roads behind it, so the far end of a jam would hardly move.
 * Serving late trips first evens that out, and one who is overdue goes before all of those.
 */
static inline priority own_priority(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    float age =
        driver->destination == NONE ? 0 : (float)after(driver->since, all->trips[slot].set_out);
    float lost_here = (float)MAX(after(driver->since, driver->due), 0);
    float lateness = (age + lost_here) * all->population.world->step - POLICY.usual_trip;
    float overdue = is_grid(all->roads) ? POLICY.overdue_in_grid : POLICY.overdue;
    float start = seconds_since(all, driver->since) > overdue
                      ? POLICY.most_seniority + POLICY.overdue
                      : CLAMP(lateness * POLICY.seniority, 0, POLICY.most_seniority);
    return (priority){driver->since - (uint32_t)(start * all->steps_per_second), driver->since,
                      all->now};
}

/* Whether a driver has just told of an obstacle there that stays. */
static inline bool road_is_blocked(const traffic *all, uint32_t road_index)
{
    return all->now - all->last_block < 32 && all->jams[road_index].cost == BLOCKED_ROAD_COST &&
           all->now - all->jams[road_index].heard < 32;
}

/*
 * Whether those with right of way at a queue's junction make themselves known. A long vehicle may
 * have to give way at many junctions at once, so among those they always do.
 */
static inline bool is_notice_wanted(const traffic *all, const queue *place)
{
    return all->claim_count || lasts(all, all->notice_until[place->junction]);
}

/* The errand that decides its way, or NULL. */
static inline const errand *errand_of(const traffic *all, uint32_t slot)
{
    return vehicle_at(all, slot)->special.is_watched &&
                   all->trips[slot].errand.kind != ERRAND_NONE &&
                   all->trips[slot].errand.road != NONE
               ? &all->trips[slot].errand
               : NULL;
}

/* Whether it has a place in the queue in which it is to pull over. */
static inline bool is_nearing_kerb(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    const errand *task = errand_of(all, slot);
    return task && task->kind == ERRAND_PULL_OVER && task->queue == driver->queue &&
           task->missed != driver->queue_start;
}

/* It gets attention after the next move. */
static inline void wake(traffic *all, uint32_t slot)
{
    all->motion.alarm[slot] = all->now;
}

static inline void wake_by(traffic *all, uint32_t slot, float seconds)
{
    all->motion.alarm[slot] = earlier(all->motion.alarm[slot], moment_after(all, seconds));
}

/* slots.c: the arrays that have an entry for each vehicle. False without memory. */
bool slots_reserve(traffic *all, size_t extra);
void slots_free(traffic *all);

/* On the stepping thread. */
void watch(traffic *all, uint32_t slot);
void unwatch(traffic *all, uint32_t slot);

/* The first watched slot from this one on, or NONE. */
uint32_t next_watched(const traffic *all, uint32_t slot);

#endif
