/*
 * Who may enter a corner, a crossing or a narrow passage. Nobody is let into a place that they
 * cannot clear, unless it has room for them to stand. These run on the stepping thread.
 */
#include "crowd/journey/journey.h"

/* A way through one crossing or corner over more links than this is taken to be clear. */
#define MOST_LINKS_AHEAD 16

/* What somebody will do in a corner. */
typedef enum corner_use {
    USE_PASSING,
    USE_KERB,  /* wait to cross */
    USE_QUEUE, /* wait at the tail of a queue on the way out */
} corner_use;

/* A pavement on somebody's way, as far as that is decided. */
typedef struct route_cursor {
    uint32_t link; /* NONE where it is not */
    uint32_t gate; /* that the pavement ends at */
    uint32_t choice;
} route_cursor;

static void move_to_next_link(const crowd *people, uint32_t slot, route_cursor *at)
{
    const foot_map *map = people->map;
    const itinerary *plans = &people->itineraries[slot];
    slice ways = map->nodes.items[map->links.items[at->link].to].links;
    if (slice_count(ways) == 1)
        at->link = ways.first;
    else if (at->link == people->walkers[slot].link)
        at->link = plans->next_link;
    else if (plans->routed)
        at->link = route_follow(map, plans, at->link, &at->choice);
    else
        at->link = route_only_way_on(map, at->link);
    if (at->link != NONE)
        at->gate = map->links.items[at->link].gates.first;
}

bool pavement_is_full(const crowd *people, uint32_t index, uint32_t gate)
{
    const foot_link *link = &people->map->links.items[index];
    return people->queues[index + gate].in_corners >=
           2 * MAX(link->way.radius, CROWD_POLICY.least_half_width);
}

static corner_use foresee_use(const crowd *people, uint32_t slot, route_cursor at, uint32_t corner)
{
    const foot_map *map = people->map;
    for (int i = 0; i < MOST_LINKS_AHEAD && at.link != NONE; i++) {
        const foot_link *link = &map->links.items[at.link];
        if (corner_ahead(map, link, at.gate) != corner)
            return pavement_is_full(people, at.link, at.gate) ? USE_QUEUE : USE_PASSING;
        if (at.gate < link->gates.end)
            return USE_KERB;
        move_to_next_link(people, slot, &at);
    }
    return USE_PASSING;
}

/* Moves from a kerb to the pavement beyond its crossing, and gives the corner there, or NONE. */
static uint32_t find_landing(const crowd *people, uint32_t slot, route_cursor *at)
{
    for (int i = 0; i < MOST_LINKS_AHEAD && at->link != NONE; i++) {
        uint32_t corner = people->map->gates.items[at->gate++].far_corner;
        if (corner != NONE)
            return corner;
        move_to_next_link(people, slot, at);
    }
    return NONE;
}

/* People cannot spill onto a road, so a corner at a kerb has fewer places. */
static double usable_share(const foot_corner *corner)
{
    return corner->has_kerb ? CROWD_POLICY.kerb_share : 1;
}

static double standing_places(const foot_corner *corner)
{
    return MAX(usable_share(corner) * corner->area * CROWD_POLICY.standing_density,
               CROWD_POLICY.least_standing);
}

static double passing_places(const foot_corner *corner)
{
    return usable_share(corner) *
           MAX(corner->area * CROWD_POLICY.passing_density, CROWD_POLICY.least_passing);
}

/* Below 0 in an overfull corner. */
static double free_landing_places(const crowd *people, uint32_t corner)
{
    return CROWD_POLICY.landing_share * standing_places(&people->map->corners.items[corner]) -
           people->loads[corner].landed;
}

static uint32_t count_in(const crowd *people, uint32_t corner)
{
    return people->loads[corner].standing + people->loads[corner].passing;
}

/* Those of somebody's own stream who have waited longer for a corner. */
static uint32_t count_ahead(const crowd *people, const walker *person, uint32_t corner)
{
    const uint32_t *claims = people->loads[corner].claims[person->stage != STAGE_CLEAR];
    uint32_t count = 0;
    for (uint32_t i = seniority_of(person) + 1; i < SENIORITIES; i++)
        count += claims[i];
    return count;
}

/* No wait earns a way into a crush, except out of a worse one, which is enough to undo any lock. */
static bool would_crush(const crowd *people, const walker *person, uint32_t corner, double earned,
                        uint32_t ahead)
{
    const foot_corner *room = &people->map->corners.items[corner];
    uint32_t count = count_in(people, corner);
    double most = MAX(room->area * CROWD_POLICY.crush_density, CROWD_POLICY.least_crush);
    if (!room->has_kerb)
        return false;
    if (person->stage == STAGE_CLEAR)
        return count + ahead >= most + MIN(earned, CROWD_POLICY.crush_leeway);
    return count >= most + CROWD_POLICY.crush_leeway && person->corner != NONE &&
           count > count_in(people, person->corner);
}

/*
 * Those from a pavement and those from over a crossing each have places of their own, so neither
 * stream can starve the other. Places are kept for those who came first. The longer somebody has
 * waited, the more they may overfill theirs, so corners that wait for each other cannot lock.
 */
static bool has_room(const crowd *people, const walker *person, uint32_t corner, corner_use use)
{
    const foot_corner *room = &people->map->corners.items[corner];
    double earned = sqrt(person->waited / CROWD_POLICY.overfilling);
    uint32_t ahead = use == USE_PASSING ? 0 : count_ahead(people, person, corner);
    if (would_crush(people, person, corner, earned, ahead))
        return false;
    corner_load load = people->loads[corner];
    double standing = standing_places(room), taken = load.standing - load.landed;
    /* The overfull take the room of those who pass. */
    if (use == USE_PASSING)
        return load.passing + MAX(taken - standing, 0) + 1 <= passing_places(room) + earned;
    /* Or two corners would each fill up with the queue for the other's kerb. */
    double leaving = use == USE_KERB ? MIN(load.leaving, floor(standing / 2)) : load.leaving;
    if (person->stage != STAGE_CLEAR) {
        /* So that two overfull corners can trade people. */
        if (person->corner != NONE && person->place & PLACE_LANDING)
            earned += MAX(-free_landing_places(people, person->corner), 0);
        return leaving + ahead + 1 <= free_landing_places(people, corner) + earned;
    }
    if (use == USE_KERB) /* its crossing will open, however full the pavement is */
        earned = MIN(earned, standing * CROWD_POLICY.kerb_leeway + 1);
    return taken - load.leaving + leaving + ahead + 1 <= standing + earned;
}

static void look_for_another_way(crowd *people, uint32_t slot)
{
    walker *person = &people->walkers[slot];
    itinerary *plans = &people->itineraries[slot];
    if (plans->next_link == NONE || !link_is_full(people, plans->next_link))
        return;
    if (plans->destination != NONE)
        person->wants_route = true;
    else
        plans->next_link = wander_choose(people, slot, link_of(people, person)->to, person->link);
}

void admit_to_corner(crowd *people, uint32_t slot)
{
    walker *person = &people->walkers[slot];
    route_cursor at = {person->link, person->gate, people->itineraries[slot].choice};
    uint32_t corner = corner_ahead(people->map, link_of(people, person), person->gate);
    corner_use use = foresee_use(people, slot, at, corner);
    bool stands = use != USE_PASSING;
    bool was_refused = person->refused;
    /* Those who will stand there go in by the order of their queue. */
    bool is_next =
        person->wait != WAIT_QUEUE || people->walkers[person->waits_for].corner == corner;
    person->refused = (stands && !is_next) || !has_room(people, person, corner, use);
    person->claim = use == USE_KERB && is_next ? corner : NONE;
    if (!person->refused)
        walker_take_corner(person, corner, stands ? PLACE_STANDING : PLACE_PASSING);
    else if (!was_refused)
        look_for_another_way(people, slot);
}

void admit_to_crossing(crowd *people, uint32_t slot)
{
    walker *person = &people->walkers[slot];
    route_cursor at = {person->link, person->gate, people->itineraries[slot].choice};
    uint32_t landing = find_landing(people, slot, &at);
    corner_use use = landing == NONE ? USE_PASSING : foresee_use(people, slot, at, landing);
    bool stands = use != USE_PASSING;
    person->refused =
        landing != NONE && landing != person->corner && !has_room(people, person, landing, use);
    person->claim = use == USE_KERB ? landing : NONE;
    if (person->refused)
        return;
    walker_take_corner(person, stands ? landing : NONE,
                       stands ? PLACE_LANDING | PLACE_STANDING : PLACE_PASSING);
    walker_set_stage(person, STAGE_ADMITTED);
}

void admit_to_narrows(crowd *people, uint32_t slot)
{
    walker *person = &people->walkers[slot];
    const foot_link *link = link_of(people, person);
    narrows_load nobody = {0}, *here = &people->narrows[person->link];
    narrows_load *far_end = link->reverse == NONE ? &nobody : &people->narrows[link->reverse];
    double length = link->narrows.high - link->narrows.low + 3 * CROWD_POLICY.mouth;
    bool has_turn =
        far_end->inside == 0 && (far_end->waiting == 0 || here->in_a_row < CROWD_POLICY.turn_size);
    /* Those at the back of a queue would block their own side's turn. */
    bool is_next = person->wait != WAIT_QUEUE ||
                   people->walkers[person->waits_for].narrows_stage == STAGE_ADMITTED;
    if (!has_turn || !is_next || here->inside >= length / CROWD_POLICY.file_spacing) {
        person->narrows_stage = STAGE_WAITING;
        return;
    }
    person->narrows_stage = STAGE_ADMITTED;
    here->in_a_row = MIN(here->in_a_row + 1, CROWD_POLICY.turn_size);
    far_end->in_a_row = 0;
}
