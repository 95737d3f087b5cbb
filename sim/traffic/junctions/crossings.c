/*
 * Taking turns with people at a crossing: whoever has waited longer goes first. A crossing is
 * barred to new grants, opens once it is clear, and is free again when the last person is across.
 * A large junction does not wait for all its crossings at once: people cross ahead of a vehicle
 * that is still far off, and it stops for them if it must.
 */
#include "traffic/junctions/junctions.h"
#include "traffic/motion/motion.h"
#include "traffic/traffic.h"

static bool is_near(const traffic *all, uint32_t slot, uint32_t number, const track_crossing *met)
{
    odometer edge = leg_at(all, vehicle_at(all, slot), number)->start + (uint32_t)met->from;
    return metres_between(edge, all->motion.position[slot]) <
           foresight(all, slot) + POLICY.crossing_metres;
}

static bool has_waited_longer(const traffic *all, const vehicle *driver,
                              const crossing_control *people)
{
    return people->steps <= (driver->approach.is_asking ? all->now - driver->since : 0);
}

uint32_t barred_crossing(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    for (uint32_t number = driver->granted + 1; after(number, driver->planned) <= 0; number++) {
        const track_crossing *met;
        for (size_t i = crossings_on_leg(all, driver, number, &met); i-- > 0;) {
            const crossing_control *control = &all->crossings[met[i].crossing];
            if (control->turn != CROSSING_FREE &&
                (is_near(all, slot, number, &met[i]) ||
                 (control->turn == CROSSING_EMPTYING && !has_waited_longer(all, driver, control))))
                return met[i].crossing;
        }
    }
    return NONE;
}

static bool has_grant_near(traffic *all, uint32_t junction_index, uint32_t crossing)
{
    grant *grants;
    for (uint32_t k = junction_index == NONE ? 0 : live_grants(all, junction_index, &grants);
         k-- > 0;) {
        uint32_t slot = grants[k].slot;
        const vehicle *driver = vehicle_at(all, slot);
        for (uint32_t number = driver->current; number != grants[k].end; number++) {
            const track_crossing *met;
            for (size_t i = crossings_on_leg(all, driver, number, &met); i-- > 0;)
                if (met[i].crossing == crossing && is_near(all, slot, number, &met[i]) &&
                    after(all->motion.position[slot], leg_at(all, driver, number)->start) <
                        met[i].until)
                    return true;
        }
    }
    return false;
}

/* Whether a vehicle that has been let through is on a crossing, or near it. */
static bool has_vehicle_near(traffic *all, uint32_t crossing)
{
    const crossing_site *site = &all->roads->crossings.items[crossing];
    return has_grant_near(all, site->junction, crossing) ||
           has_grant_near(all, site->long_junction, crossing);
}

static void warn_vehicles(traffic *all, uint32_t junction_index)
{
    grant *grants;
    for (uint32_t k = junction_index == NONE ? 0 : live_grants(all, junction_index, &grants);
         k-- > 0;)
        wake(all, grants[k].slot);
}

/* The clock wraps round, so a moment that seems very far ahead is one that passed long ago. */
static bool is_kept(const traffic *all, const crossing_control *control)
{
    return control->kept_until - all->now - 1 < NEVER / 8;
}

static bool waits_for_stranded(const traffic *all, const vehicle *driver)
{
    for (uint32_t number = driver->granted + 1; after(number, driver->planned) <= 0; number++) {
        const track_crossing *met;
        for (size_t i = crossings_on_leg(all, driver, number, &met); i-- > 0;)
            if (all->population.world->crossings[met[i].crossing].stranded)
                return true;
    }
    return false;
}

/*
 * People who have crossed start to wait afresh. So each crossing on a passage is taken once at
 * most, and from then on they are all kept free together.
 */
void claim_crossings(traffic *all, uint32_t slot, moment then)
{
    const vehicle *driver = vehicle_at(all, slot);
    /* Those in a stranded person's way may need a free crossing to leave by. */
    bool is_blocked = waits_for_stranded(all, driver);
    moment until = then + (uint32_t)steps_in(all, POLICY.vehicles_turn);
    for (uint32_t number = driver->granted + 1; after(number, driver->planned) <= 0; number++) {
        const track_crossing *met;
        for (size_t i = crossings_on_leg(all, driver, number, &met); i-- > 0;) {
            crossing_control *control = &all->crossings[met[i].crossing];
            if (!is_near(all, slot, number, &met[i]))
                continue;
            control->is_wanted = control->turn != CROSSING_FREE;
            if (control->is_wanted || (!is_blocked && has_waited_longer(all, driver, control)))
                control->kept_until =
                    is_kept(all, control) ? later(control->kept_until, until) : until;
        }
    }
}

/* Whether people may start to cross: at any time, or else in their phase until it nearly ends. */
static bool is_due(const traffic *all, uint32_t signal)
{
    if (signal == NONE)
        return true;
    const signal_plan *plan = &all->roads->signals.items[signal];
    const signal_state *state = &all->signals[signal];
    float green = all->roads->greens.items[plan->first_phase + state->phase];
    return state->stage == STAGE_GREEN && plan->pedestrian_phases >> state->phase & 1 &&
           -seconds_since(all, state->until) >= MIN(POLICY.stepping_off, green / 2);
}

static bool should_close(traffic *all, uint32_t index, const crossing_state *people)
{
    uint32_t signal = all->roads->crossings.items[index].signal;
    const crossing_control *control = &all->crossings[index];
    if (people->waiting && control->steps <= (uint32_t)steps_in(all, POLICY.peoples_turn))
        return false;
    if (signal != NONE)
        return !is_due(all, signal);
    return control->is_wanted || (!people->waiting && !people->occupying) ||
           has_vehicle_near(all, index);
}

static crossing_turn next_turn(traffic *all, uint32_t index, const crossing_state *people)
{
    uint32_t signal = all->roads->crossings.items[index].signal;
    const crossing_control *control = &all->crossings[index];
    switch (control->turn) {
    case CROSSING_FREE:
        if (people->occupying) /* in a game that has just been restored */
            return CROSSING_CLOSING;
        return people->waiting && !is_kept(all, control) && is_due(all, signal) ? CROSSING_EMPTYING
                                                                                : CROSSING_FREE;
    case CROSSING_EMPTYING:
        return has_vehicle_near(all, index) ? CROSSING_EMPTYING : CROSSING_OPEN;
    case CROSSING_OPEN:
        return should_close(all, index, people) ? CROSSING_CLOSING : CROSSING_OPEN;
    default:
        return people->occupying ? CROSSING_CLOSING : CROSSING_FREE;
    }
}

static void step_crossing(traffic *all, uint32_t index, crossing_state *people)
{
    uint32_t signal = all->roads->crossings.items[index].signal;
    crossing_control *control = &all->crossings[index];
    crossing_turn turn = next_turn(all, index, people);
    bool goes_on = turn == control->turn || turn == CROSSING_EMPTYING;
    control->steps = goes_on && (turn != CROSSING_FREE || people->waiting) ? control->steps + 1 : 0;
    if (turn >= CROSSING_OPEN && control->turn < CROSSING_OPEN) {
        warn_vehicles(all, all->roads->crossings.items[index].junction);
        warn_vehicles(all, all->roads->crossings.items[index].long_junction);
    }
    all->has_crossing_in_use |= turn >= CROSSING_OPEN;
    control->turn = turn;
    control->is_wanted &= turn != CROSSING_FREE;
    people->open = turn == CROSSING_OPEN;
    people->signalled = signal != NONE;
    if (signal != NONE && people->waiting && !people->open)
        call_phases(all, signal, all->roads->signals.items[signal].pedestrian_phases);
    if (signal != NONE && turn != CROSSING_FREE)
        hold_walk_clearance(all, signal);
}

/* False once it is idle, as it stays until somebody comes to it. */
static bool tend_crossing(traffic *all, uint32_t index)
{
    crossing_state *people = &all->population.world->crossings[index];
    const crossing_site *site = &all->roads->crossings.items[index];
    const crossing_control *control = &all->crossings[index];
    if (site->junction == NONE && site->long_junction == NONE) {
        people->open = true;
        return false;
    }
    if (!people->waiting && !people->occupying && control->turn == CROSSING_FREE && !control->steps)
        return false;
    step_crossing(all, index, people);
    return true;
}

void step_crossings(traffic *all)
{
    uint64_t *busy = all->population.world->busy_crossings;
    uint32_t count = (uint32_t)all->roads->crossings.count;
    all->has_crossing_in_use = false;
    for (uint32_t first = 0; first < count; first += 64, busy++) {
        for (uint64_t left = *busy; left; left &= left - 1) {
            uint32_t bit = lowest_bit(left);
            if (first + bit < count && !tend_crossing(all, first + bit))
                *busy &= ~((uint64_t)1 << bit);
        }
    }
}

wpt_colour traffic_walk_colour(const population *self, uint32_t crossing)
{
    const traffic *all = (const traffic *)self;
    uint32_t signal = all->roads->crossings.items[crossing].signal;
    const signal_state *state = &all->signals[signal];
    uint32_t turn = all->crossings[crossing].turn;
    if (turn == CROSSING_OPEN || is_due(all, signal))
        return WPT_GREEN;
    bool is_their_phase = all->roads->signals.items[signal].pedestrian_phases >> state->phase & 1;
    return turn == CROSSING_CLOSING || (is_their_phase && state->stage == STAGE_GREEN) ? WPT_AMBER
                                                                                       : WPT_RED;
}
