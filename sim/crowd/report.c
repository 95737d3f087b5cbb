/* What a crowd tells the game: poses, and why somebody waits. */
#include "crowd/people.h"

/* Slower than this, in metres a second, counts as standing. */
#define STANDING_SPEED 0.15F

static inline wpt_pose pose_of(const walker *person)
{
    static const uint8_t states[] = {
        [ACTIVITY_WALKING] = WPT_STATE_MOVING,  [ACTIVITY_STOPPED] = WPT_STATE_STOPPED,
        [ACTIVITY_SHUT_IN] = WPT_STATE_WAITING, [ACTIVITY_INSIDE] = WPT_STATE_INSIDE,
        [ACTIVITY_AWAY] = WPT_STATE_AWAY,
    };
    bool stands = person->activity == ACTIVITY_WALKING && person->speed < STANDING_SPEED;
    return (wpt_pose){
        .position = {person->position.x, person->position.y, person->z},
        .heading = person->heading,
        .speed = person->speed,
        .id = person->id,
        .destination = person->destination_id,
        .type = (uint16_t)person->type,
        .kind = WPT_KIND_FOOTPATH,
        .state = stands ? WPT_STATE_WAITING : states[person->activity],
    };
}

/* Takes a pose back by this share of the last step. */
static void rewind_pose(wpt_pose *pose, const walker *person, double share, double step)
{
    pose->position.x -= person->velocity.x * step * share;
    pose->position.y -= person->velocity.y * step * share;
    pose->position.z -= step * share * person->speed * person->grade;
    pose->heading = (float)angle_wrap(person->heading - share * person->turned);
}

uint32_t crowd_read_poses(const population *self, float blend, uint32_t first, uint32_t end,
                          wpt_pose *poses)
{
    const walker *walkers = ((const crowd *)self)->walkers;
    wpt_pose *next = poses;
    for (uint32_t slot = first; slot < end; slot++) {
        const walker *person = &walkers[slot];
        if (person->activity == ACTIVITY_NONE)
            continue;
        *next = pose_of(person);
        next->variant = (uint16_t)agent_birthmark(self->world, person->id);
        if (blend != 1)
            rewind_pose(next, person, 1 - blend, self->world->step);
        next++;
    }
    return (uint32_t)(next - poses);
}

static const uint8_t public_waits[WAIT_REASON_COUNT] = {
    [WAIT_NONE] = WPT_WAIT_NONE,         [WAIT_QUEUE] = WPT_WAIT_QUEUE,
    [WAIT_PERSON] = WPT_WAIT_QUEUE,      [WAIT_GIVING_WAY] = WPT_WAIT_PRIORITY,
    [WAIT_BODY] = WPT_WAIT_BODY,         [WAIT_LIGHT] = WPT_WAIT_SIGNAL,
    [WAIT_NARROWS] = WPT_WAIT_PRIORITY,  [WAIT_CORNER] = WPT_WAIT_ROOM,
    [WAIT_BUILDING] = WPT_WAIT_BUILDING, [WAIT_DOORWAY] = WPT_WAIT_ROOM,
    [WAIT_CLOSED] = WPT_WAIT_CLOSED,
};

static wpt_wait wait_of(const crowd *people, const walker *person, wpt_state state)
{
    wpt_wait noted = public_waits[person->wait];
    switch (person->activity) {
    case ACTIVITY_STOPPED:
        return WPT_WAIT_STOP;
    case ACTIVITY_SHUT_IN:
        return WPT_WAIT_CLOSED;
    case ACTIVITY_INSIDE:
    case ACTIVITY_AWAY:
        return noted;
    default:
        break;
    }
    if (state != WPT_STATE_WAITING)
        return WPT_WAIT_NONE;
    if (person->stage != STAGE_WAITING)
        return noted;
    uint32_t crossing = people->map->gates.items[person->gate].crossing;
    const crossing_state *ahead = &people->base.world->crossings[crossing];
    return ahead->open ? noted : ahead->signalled ? WPT_WAIT_SIGNAL : WPT_WAIT_TRAFFIC;
}

void crowd_describe(const population *self, uint32_t slot, wpt_agent *agent)
{
    const crowd *people = (const crowd *)self;
    const walker *person = &people->walkers[slot];
    const itinerary *plans = &people->itineraries[slot];
    const catalogue *known = self->world->catalogue;
    wpt_pose pose = pose_of(person);
    wpt_wait wait = wait_of(people, person, pose.state);
    bool for_someone =
        (wait == WPT_WAIT_QUEUE || wait == WPT_WAIT_PRIORITY || wait == WPT_WAIT_ROOM) &&
        person->waits_for < self->slot_count;
    *agent = (wpt_agent){
        .size = sizeof *agent,
        .id = pose.id,
        .type = pose.type,
        .kind = WPT_KIND_FOOTPATH,
        .state = pose.state,
        .position = pose.position,
        .heading = pose.heading,
        .speed = pose.speed,
        .length = known->types[pose.type].length,
        .width = known->types[pose.type].width,
        .destination = pose.destination,
        .order = plans->order == NONE ? -1 : known->orders[plans->order].id,
        .trips = plans->trips,
        .track = WPT_NONE,
        .wait = wait,
        .waits_for = for_someone ? self->class->id_at(self, person->waits_for) : WPT_NO_AGENT,
    };
}
