/* One look: from where somebody wants to go, through what they see, to a velocity and a heading. */
#include "crowd/walk/walk.h"

/* Seconds of being held up that are remembered. */
#define MOST_HELD_UP 4.0F

static void set_speed(const crowd *people, const walker *person, vector goal, intent *want,
                      const step_timing *time)
{
    vector span = vector_subtract(want->target, person->position);
    double distance = vector_length(span);
    want->direction = distance > 1e-6 ? vector_scale(span, 1 / distance)
                                      : (vector){person->gaze_x, person->gaze_y};
    want->full_speed = walking_speed(people, person);
    want->speed = want->full_speed;
    distance = vector_distance(goal, person->position);
    if (want->waiting)
        want->speed =
            distance < 0.35 ? 0 : MIN(want->speed, distance / (0.7 + time->decision_interval));
}

/* Whoever was held up first goes first, and anybody on a carriageway before all others. */
static uint32_t new_priority(const crowd *people, uint32_t slot)
{
    const world *surroundings = people->base.world;
    uint32_t seconds = (uint32_t)(uint64_t)((double)surroundings->step_count * surroundings->step);
    return (~seconds & 0xfffffU) << 10 | (slot & 0x7fU) << 3 | PRIORITY_LOANS;
}

static void update_priority(const crowd *people, uint32_t slot, const intent *want, bool opposed,
                            const step_timing *time)
{
    walker *person = &people->walkers[slot];
    double progress = vector_dot(person->velocity, want->direction);
    bool is_held_up = !want->waiting && progress < 0.3 * want->full_speed;
    if (is_held_up || !opposed)
        person->held_up = (float)CLAMP(
            person->held_up + (is_held_up ? time->decision_interval : -time->decision_interval), 0,
            MOST_HELD_UP);
    bool on_road = person->stage == STAGE_ADMITTED;
    if (person->held_up == 0 || want->waiting)
        person->earned_priority = 0;
    else if (!person->earned_priority &&
             person->held_up > (on_road ? CROWD_POLICY.patience_on_road : CROWD_POLICY.patience))
        person->earned_priority = new_priority(people, slot);
    if (person->earned_priority)
        person->earned_priority =
            (person->earned_priority & ~PRIORITY_ON_ROAD) | (on_road ? PRIORITY_ON_ROAD : 0);
}

static uint32_t note_progress(walker *person, vector goal, const intent *want,
                              const step_timing *time)
{
    float distance = (float)vector_distance(goal, person->position);
    if (want->waiting ||
        distance < person->nearest - (float)(want->full_speed * time->decision_interval / 2)) {
        bool new_target = person->nearest == FAR_OFF;
        person->nearest = distance;
        if (want->waiting || !new_target) {
            person->no_progress = 0;
            return 0;
        }
    }
    person->no_progress =
        MIN(person->no_progress + (float)time->decision_interval, CROWD_POLICY.giving_up);
    return person->no_progress >= CROWD_POLICY.giving_up ? TASK_TURN_BACK : 0;
}

/* Of a unit vector, to within 0.01. It takes a third of the time of the exact one. */
static float rough_angle(float x, float y)
{
    float ratio = (fabsf(y) - fabsf(x)) / (fabsf(y) + fabsf(x) + 1e-9F);
    float acute = PI_F / 4 + ratio * (0.9724F - 0.187F * ratio * ratio);
    return copysignf(PI_F / 2 + copysignf(PI_F / 2 - acute, -x), y);
}

/* People face where they go. Those who only step aside, or stand, face where they want to go. */
static void turn_gaze(walker *person, const intent *want, vector wanted)
{
    double speed = vector_length(person->chosen);
    vector gaze = wanted;
    if (speed > 0.55 * want->full_speed && !want->yielding)
        gaze = vector_scale(person->chosen, 1 / speed);
    else if (want->waiting && (speed < 0.2 || want->yielding))
        return;
    person->gaze_x = (float)gaze.x;
    person->gaze_y = (float)gaze.y;
    person->facing = rough_angle(person->gaze_x, person->gaze_y);
}

static void set_grade(const foot_link *link, walker *person, const step_timing *time)
{
    person->grade = 0;
    if (link->slope == 0 && fabs(person->z - link->z) < 0.005) {
        person->z = link->z;
        return;
    }
    vector stride = vector_scale(person->chosen, time->decision_interval);
    double along = capsule_along(&link->way, vector_add(person->position, stride));
    double length = vector_length(stride);
    double grade = (link_height(link, along) - person->z) / MAX(length, 0.2);
    person->grade = (float)CLAMP(grade, -1, 1);
}

/*
 * Whoever is held up in a crowd heads a queue, so that those behind do not press on. By a stop or a
 * light everybody is held up for a moment, and a queue would have them halt one at a time.
 */
static bool heads_queue(const foot_map *map, const foot_link *link, const walker *person)
{
    return person->held_up > 1 && person->stage != STAGE_ADMITTED && person->corner == NONE &&
           person->narrows_stage != STAGE_ADMITTED &&
           person->contact_count >= CROWD_POLICY.jammed &&
           (person->no_progress > CROWD_POLICY.pressing_on || !link_has_halt(map, link));
}

/* One whom the game holds first gets off the road, and out of a single file. */
static bool stands_as_told(const walker *person)
{
    return person->is_held && person->stage != STAGE_ADMITTED &&
           person->narrows_stage != STAGE_ADMITTED;
}

uint32_t walk_decide(crowd *people, uint32_t slot, const step_timing *time)
{
    walker *person = &people->walkers[slot];
    const foot_link *link = link_of(people, person);
    bool walks = person->activity == ACTIVITY_WALKING && !stands_as_told(person);
    intent want = {.target = person->position, .waiting = !walks};
    uint32_t tasks = (person->wants_route ? TASK_PLAN : 0) | (person->pace > 1 ? TASK_HURRY : 0);
    tally counted = tally_of(person);
    want.was_queuing = person->queue != NONE;
    person->wait = WAIT_NONE;
    person->waits_for = person->queue = NONE;
    if (walks) {
        tasks |= walk_find_target(people, person, &want);
        person->timer =
            person->stage == STAGE_ADMITTED ? person->timer + (float)time->decision_interval : 0;
    } else if (person->activity == ACTIVITY_WALKING) {
        /* Nobody is to wait for them to cross. */
        walker_set_stage(person, STAGE_CLEAR);
        person->narrows_stage = STAGE_CLEAR;
        person->refused = false;
    }
    vector goal = want.target;
    if (person->refused || person->stage == STAGE_WAITING)
        person->waited += (float)time->decision_interval;
    if (person->detour == NONE && person->no_progress < 1)
        walk_keep_lane(people, person, &want);
    if (slice_count(link->detours) > 0)
        walk_detour(people, person, &want);
    set_speed(people, person, goal, &want, time);
    want.blind = person->stage == STAGE_ADMITTED && person->no_progress > CROWD_POLICY.pressing_on;
    intent unhindered = want;

    perception view;
    view.threat_count = view.bound_count = 0;
    view.opposed = view.outranked = false;
    walk_see_people(people, slot, &want, &view);
    if (people->bodies[slot].count > 0)
        walk_see_bodies(people, slot, &want, &view);
    walk_see_walls(people, person, &want, &view);
    person->chosen = walk_choose_velocity(person, &want, &view, people->map->side);

    unhindered.waiting = want.waiting;
    tasks |=
        note_progress(person, person->detour == NONE ? goal : unhindered.target, &unhindered, time);
    update_priority(people, slot, &unhindered, view.opposed, time);
    if (heads_queue(people->map, link, person))
        person->queue = person->link;
    if (!tally_equals(counted, tally_of(person)))
        tasks |= TASK_RECOUNT;
    turn_gaze(person, &want, unhindered.direction);
    set_grade(link, person, time);
    return tasks;
}
