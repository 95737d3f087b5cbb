/* What a driver does when something has changed: moves on a leg, arrives, nears a line. */
#include "traffic/junctions/junctions.h"
#include "traffic/lanes/lanes.h"
#include "traffic/motion/motion.h"
#include "traffic/routes/routes.h"
#include "traffic/step/step.h"

/* Seconds before it has to ask at which a vehicle with right of way makes itself known. */
#define NOTICE_SECONDS 3.5F

static float notice_distance(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    if (!all->roads->queues.items[driver->queue].outranks)
        return 0;
    bool is_queued = all->motion.speed[slot] < 1 && all->motion.leader[slot] != slot;
    return is_queued ? 0 : NOTICE_SECONDS * all->motion.cap[slot];
}

void watch_line(traffic *all, uint32_t slot, odometer line, bool has_asked)
{
    motion *moves = &all->motion;
    const vehicle *driver = vehicle_at(all, slot);
    float spare = metres_between(line, moves->position[slot]) - foresight(all, slot);
    float notice = notice_distance(all, slot);
    if (spare > notice)
        moves->horizon[slot] = earlier(moves->horizon[slot], line - fixed_ahead(notice));
    else if (spare > 0)
        moves->horizon[slot] = earlier(moves->horizon[slot], line);
    /* One who stands in a queue on a main road gives notice again once it is under way. */
    if (notice == 0 && all->roads->queues.items[driver->queue].outranks)
        moves->alert[slot] = earlier(moves->alert[slot], moves->position[slot] + FIXED_METRE);
    /* One who has asked is told by the junction when to ask again. */
    if (spare <= notice && !has_asked)
        wake_by(all, slot, spare <= 0 && moves->speed[slot] > 0 ? 0.2F : 0.5F);
    if (leg_track(all, driver, driver->current)->flags & TRACK_BESIDE)
        wake_by(all, slot, moves->speed[slot] > 0 ? 1 : 3);
}

static bool is_first_in_queue(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    member ahead = member_ahead(all, (member){slot, driver->queue_start, 0});
    return ahead.slot == NONE || !member_has_place(all, driver->queue, ahead);
}

static bool is_near_door(const traffic *all, const vehicle *driver, const graph_point *door,
                         const track *on, fixed along)
{
    double reach = door->width / 2 + 1.5 + to_metres(2 * all->specs[driver->type].half_length);
    return vector_distance(track_pose(all->roads, on, along).at, door->at) < reach;
}

/* A door deep within a large junction has nowhere to wait beside it, and is driven past. */
static bool uses_door(const traffic *all, const vehicle *driver)
{
    const graph_point *door = &all->roads->graph->points[passage_halt(all, driver, true)];
    const track *before = leg_track(all, driver, driver->granted);
    return is_near_door(all, driver, door, before, before->length) &&
           (passage_target(all, driver) == NONE ||
            is_near_door(all, driver, door, leg_track(all, driver, driver->planned), 0));
}

/* False once it has done all that it must at the line. */
static bool is_halting(traffic *all, uint32_t slot, bool is_on_line, chore *tasks)
{
    vehicle *driver = vehicle_at(all, slot);
    if (driver->flags & VEHICLE_HALTING && after(all->now, all->trips[slot].resume) >= 0) {
        driver->flags = (driver->flags & ~(uint32_t)VEHICLE_HALTING) | VEHICLE_HAS_STOPPED;
        all->render[slot].state = WPT_STATE_MOVING;
    }
    if (driver->flags & PASSAGE_STOPS && !(driver->flags & VEHICLE_HAS_STOPPED)) {
        if (is_on_line && !(driver->flags & VEHICLE_HALTING)) {
            float wait = all->roads->graph->points[passage_halt(all, driver, false)].stop_wait;
            driver->flags |= VEHICLE_HALTING;
            all->trips[slot].resume = all->now + (uint32_t)steps_in(all, wait);
            all->render[slot].state = WPT_STATE_STOPPED;
            tasks->tasks |= CHORE_STOPPED;
        }
        return true;
    }
    if (!(driver->flags & PASSAGE_BUILDING) || !uses_door(all, driver))
        return false;
    tasks->tasks |= is_on_line ? CHORE_GO_INSIDE : 0;
    return true;
}

static void approach_line(traffic *all, workspace *work, batch *lists, uint32_t slot, chore *tasks)
{
    vehicle *driver = vehicle_at(all, slot);
    float distance =
        metres_between(leg_end(all, driver, driver->granted), all->motion.position[slot]);
    float spare = distance - foresight(all, slot);
    if (spare > notice_distance(all, slot) || !is_first_in_queue(all, slot))
        return;
    if (driver->planned != driver->granted && all->closed_count && !passage_is_open(all, driver))
        drop_passage(all, slot);
    if (driver->planned == driver->granted && !plan_passage(all, work, slot))
        return;
    if (is_halting(all, slot, distance < 0.5F && all->motion.speed[slot] == 0, tasks))
        return;
    if (spare <= 0)
        grow_impatient(all, work, slot, tasks);
    look_for_room(all, slot);
    lists->requests[lists->request_count++] =
        (request){slot, all->roads->queues.items[driver->queue].junction, spare > 0};
}

static void advance(traffic *all, uint32_t slot, chore *tasks)
{
    vehicle *driver = vehicle_at(all, slot);
    odometer position = all->motion.position[slot];
    for (;;) {
        if (driver->flags & VEHICLE_ARRIVING && after(position, all->trips[slot].arrival) >= 0 &&
            !tasks->tasks)
            arrive(all, slot, tasks);
        if (driver->current == driver->granted ||
            after(position, leg_at(all, driver, driver->current + 1)->start) < 0)
            break;
        driver->current++;
        watch_for_goal(all, slot);
    }
    /* Poses between steps need the change of lane until the whole step lies beyond it. */
    if (driver->flags & VEHICLE_SHIFTING &&
        metres_between(position, all->trips[slot].shift_end) >=
            all->motion.speed[slot] * all->population.world->step) {
        driver->flags &= ~(uint32_t)VEHICLE_SHIFTING;
        all->render[slot].state = WPT_STATE_MOVING;
    }
    find_piece(all, slot);
    if (driver->queue == NONE && after(position, leg_end(all, driver, driver->granted)) >= 0)
        tasks->tasks |= CHORE_GO_AWAY;
}

void attend(traffic *all, workspace *work, batch *lists, uint32_t slot)
{
    vehicle *driver = vehicle_at(all, slot);
    chore tasks = {.slot = slot};
    if (driver->activity != ACTIVITY_DRIVING) {
        all->motion.alarm[slot] = all->now + NEVER;
        tasks.tasks = driver->activity == ACTIVITY_NONE ? 0 : CHORE_COME_BACK;
    } else {
        if (after(all->motion.position[slot], all->motion.alert[slot]) >= 0)
            advance(all, slot, &tasks);
        drop_spent_yields(all, driver);
        uint32_t requests = lists->request_count;
        if (driver->queue != NONE)
            approach_line(all, work, lists, slot, &tasks);
        if (leg_track(all, driver, driver->current)->flags & TRACK_BESIDE)
            tasks.tasks |= wish_for_lane(all, work, slot);
        set_limits_after_asking(all, slot, lists->request_count > requests);
    }
    if (tasks.tasks)
        lists->chores[lists->chore_count++] = tasks;
}
