/* Taking turns with people at a crossing. It is barred to new grants first, and opens once clear.
 */
#include "traffic/junctions/junctions.h"

/* Seconds that each side keeps the crossing for once the other side wants it. */
#define PEOPLES_TURN 8.0F
#define VEHICLES_TURN 8.0F
#define LONGEST_TURN 100000000U /* steps; a turn that seems longer is one that ended long ago */

/* Seconds after which people go at their next chance, even if those who gave way have not gone. */
#define LONGEST_WAIT 120.0F

/* Seconds more that they wait if another crossing has only just cleared: enough to meet a green. */
#define SURE_TURN 60.0F

/* Seconds that it stays open at least, so that those at the kerb can step off. */
#define SHORTEST_OPENING 2.0F
#define SHORTEST_GREEN 6.0F /* even if vehicles were slow to clear it, and its phase is over */

uint32_t barred_crossing(const traffic *all, const vehicle *driver)
{
    for (uint32_t number = driver->granted + 1; after(number, driver->planned) <= 0; number++) {
        const track_crossing *met;
        if (leg_track(all, driver, number)->flags & TRACK_CROSSING)
            for (size_t i =
                     roads_crossings_on(all->roads, leg_at(all, driver, number)->track, &met);
                 i-- > 0;)
                if (all->gates[met[i].crossing].stage != GATE_FREE)
                    return met[i].crossing;
    }
    return NONE;
}

static bool is_clear_of_vehicles(traffic *all, uint32_t crossing)
{
    grant *grants;
    for (uint32_t k = live_grants(all, all->roads->crossings.items[crossing].junction, &grants);
         k-- > 0;) {
        const vehicle *driver = vehicle_at(all, grants[k].slot);
        for (uint32_t number = driver->current; number != grants[k].end; number++) {
            const leg *driven = leg_at(all, driver, number);
            const track_crossing *met;
            for (size_t i = roads_crossings_on(all->roads, driven->track, &met); i-- > 0;)
                if (met[i].crossing == crossing &&
                    after(all->motion.position[grants[k].slot], driven->start) < met[i].until)
                    return false;
        }
    }
    return true;
}

void keep_vehicles_turn(traffic *all, uint32_t junction_index, moment then)
{
    moment until = then + (uint32_t)steps_in(all, VEHICLES_TURN);
    moment *turn = &all->vehicles_turns[junction_index].until;
    *turn = *turn - all->now < LONGEST_TURN ? later(*turn, until) : until;
}

/*
 * The turn is the whole junction's, and lasts until those who gave way have gone. Otherwise a
 * passage over two crossings, or at a short green, might never find its way free.
 */
static bool vehicles_have_turn(const traffic *all, const crossing_site *site)
{
    return all->vehicles_turns[site->junction].until - all->now - 1 < LONGEST_TURN;
}

static bool is_peoples_phase(const traffic *all, const crossing_site *site)
{
    const signal_state *state = &all->signals[site->signal];
    return state->stage == STAGE_GREEN &&
           all->roads->signals.items[site->signal].pedestrian_phases >> state->phase & 1;
}

static void step_gate(traffic *all, uint32_t index, crossing_state *people)
{
    const crossing_site *site = &all->roads->crossings.items[index];
    gate *control = &all->gates[index];
    bool is_signalled = site->signal != NONE;
    people->signalled = is_signalled;
    if (is_signalled && people->waiting && !people->open)
        call_phases(all, site->signal, all->roads->signals.items[site->signal].pedestrian_phases);
    bool is_due = !is_signalled || is_peoples_phase(all, site);
    control->waited = control->stage == GATE_FREE ? control->waited + 1 : 0;
    /* All its crossings then go at once: one by one, they could bar the junction for good. */
    vehicles_turn *turn = &all->vehicles_turns[site->junction];
    bool is_new_turn = all->now - turn->since < (uint32_t)steps_in(all, SURE_TURN);
    float longest = LONGEST_WAIT + (is_new_turn ? SURE_TURN : 0);
    if (is_due && people->waiting && control->waited > (uint32_t)steps_in(all, longest))
        turn->until = all->now;
    if (control->stage == GATE_FREE && people->waiting && is_due && !vehicles_have_turn(all, site))
        control->stage = GATE_EMPTYING;
    if (control->stage == GATE_EMPTYING && is_clear_of_vehicles(all, index)) {
        control->stage = GATE_OPEN;
        control->since = all->now;
    }
    if (control->stage == GATE_OPEN && seconds_since(all, control->since) > SHORTEST_OPENING) {
        float open_for = seconds_since(all, control->since);
        bool is_over = is_signalled ? !is_due && (open_for > SHORTEST_GREEN || !people->waiting)
                                    : control->is_wanted && open_for > PEOPLES_TURN;
        if (is_over || (!is_signalled && !people->waiting && !people->occupying))
            control->stage = GATE_CLOSING;
    } else if (control->stage == GATE_CLOSING && !people->occupying) {
        control->stage = GATE_FREE;
        turn->since = all->now;
    }
    control->is_wanted &= control->stage != GATE_FREE;
    people->open = control->stage == GATE_OPEN;
}

void step_gates(traffic *all)
{
    crossing_state *people = all->population.world->crossings;
    for (uint32_t i = 0; i < all->roads->crossings.count; i++) {
        if (all->roads->crossings.items[i].junction == NONE)
            people[i].open = true;
        else if (people[i].waiting || all->gates[i].stage != GATE_FREE)
            step_gate(all, i, &people[i]);
    }
}
