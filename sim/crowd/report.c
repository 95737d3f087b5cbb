/* What a crowd tells the game: poses, and why somebody waits. */
#include "crowd/people.h"

/* Slower than this, in metres a second, counts as standing. */
#define STANDING_SPEED 0.15F

static wpt_pose pose_of(const crowd *people, uint32_t slot, float blend, float step)
{
    static const uint8_t states[] = {
        [ACTIVITY_WALKING] = WPT_STATE_MOVING,  [ACTIVITY_STOPPED] = WPT_STATE_STOPPED,
        [ACTIVITY_SHUT_IN] = WPT_STATE_WAITING, [ACTIVITY_INSIDE] = WPT_STATE_INSIDE,
        [ACTIVITY_AWAY] = WPT_STATE_AWAY,
    };
    const walker *person = &people->walkers[slot];
    double back = blend - 1;
    vector position = vector_along(person->position, person->velocity, back * step);
    float speed = person->speed;
    bool stands = person->activity == ACTIVITY_WALKING && speed < STANDING_SPEED;
    return (wpt_pose){
        .position = {position.x, position.y, person->z + back * step * speed * person->grade},
        .heading = (float)angle_wrap(person->heading + back * person->turned),
        .speed = speed,
        .id = person->id,
        .destination = person->destination_id,
        .type = (uint16_t)person->type,
        .kind = WPT_KIND_FOOTPATH,
        .state = stands ? WPT_STATE_WAITING : states[person->activity],
    };
}

void crowd_read_poses(const population *self, float blend, wpt_pose *poses)
{
    const crowd *people = (const crowd *)self;
    for (uint32_t slot = 0; slot < self->slot_count; slot++)
        if (people->walkers[slot].activity != ACTIVITY_NONE)
            *poses++ = pose_of(people, slot, blend, self->world->step);
}

static wpt_wait wait_of(const crowd *people, const walker *person, wpt_state state)
{
    switch (person->activity) {
    case ACTIVITY_STOPPED:
        return WPT_WAIT_STOP;
    case ACTIVITY_SHUT_IN:
        return WPT_WAIT_CLOSED;
    case ACTIVITY_INSIDE:
    case ACTIVITY_AWAY:
        return person->wait;
    default:
        break;
    }
    if (state != WPT_STATE_WAITING)
        return WPT_WAIT_NONE;
    if (person->stage != STAGE_WAITING)
        return person->wait;
    uint32_t crossing = people->map->gates.items[person->gate].crossing;
    const crossing_state *ahead = &people->base.world->crossings[crossing];
    return ahead->open ? person->wait : ahead->signalled ? WPT_WAIT_SIGNAL : WPT_WAIT_TRAFFIC;
}

void crowd_describe(const population *self, uint32_t slot, wpt_agent *agent)
{
    const crowd *people = (const crowd *)self;
    const walker *person = &people->walkers[slot];
    const traveller *plans = &people->travellers[slot];
    const catalogue *known = self->world->catalogue;
    wpt_pose pose = pose_of(people, slot, 1, self->world->step);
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
