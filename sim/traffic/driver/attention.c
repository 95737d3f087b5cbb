/* What a driver does when something has changed: moves on a leg, arrives, nears a line. */
#include "traffic/driver/driver.h"
#include "traffic/junctions/junctions.h"
#include "traffic/motion/motion.h"
#include "traffic/routes/routes.h"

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
    if (driver->activity == ACTIVITY_HALTING && after(all->now, all->trips[slot].resume) >= 0) {
        driver->approach.has_stopped = true;
        set_activity(all, slot, ACTIVITY_DRIVING);
    }
    if (driver->passage.has_stop && !driver->approach.has_stopped) {
        if (is_on_line && driver->activity != ACTIVITY_HALTING) {
            float wait = all->roads->graph->points[passage_halt(all, driver, false)].stop_wait;
            set_activity(all, slot, ACTIVITY_HALTING);
            all->trips[slot].resume = moment_after(all, wait);

            tasks->tasks |= CHORE_STOPPED;
        }
        return true;
    }
    if (!driver->passage.has_building || !uses_door(all, driver))
        return false;
    tasks->tasks |= is_on_line ? CHORE_GO_INSIDE : 0;
    return true;
}

/* A plan keeps a vehicle in its lane. */
static bool is_settled_in_lane(traffic *all, workspace *work, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    const track *on = leg_track(all, driver, driver->granted);
    return driver->planned != driver->granted || !(on->flags & TRACK_BESIDE) ||
           wanted_lanes(all, work, slot, on->owner) >> on->lane & 1;
}

/*
 * A long vehicle plans early, if it is in a lane that it wants. One that needs another lane, or has
 * missed its lane before, slows down and goes on trying for as long as there is room to change.
 */
static bool is_time_to_plan(traffic *all, workspace *work, uint32_t slot, bool is_first,
                            float distance)
{
    const vehicle *driver = vehicle_at(all, slot);
    bool is_long = all->specs[driver->type].is_long;
    bool is_due = is_first && (!is_long || distance <= foresight(all, slot));
    if (is_due && (driver->navigation.lanes_missed || changes_needed(all, work, slot)))
        return distance < sidestep_length(all, slot, 0, 0, 1) ||
               is_settled_in_lane(all, work, slot);
    return is_due || (is_long && is_settled_in_lane(all, work, slot));
}

/* Returns whether it has asked, and so will be told when to ask again. */
static bool approach_line(traffic *all, workspace *work, batch *lists, uint32_t slot, chore *tasks)
{
    vehicle *driver = vehicle_at(all, slot);
    bool is_long = all->specs[driver->type].is_long;
    if (all->claim_count && driver->recess == 0 &&
        (!driver->approach.has_promise || is_claimed(all, driver->queue, ZONE_EXIT))) {
        keep_out_of_exit_zone(all, slot);
        driver->approach.has_promise &= driver->recess == 0;
    }
    float distance = metres_between(line_of(all, driver), all->motion.position[slot]);
    float spare = distance - foresight(all, slot);
    if (spare > notice_distance(all, slot))
        return false;
    tasks->tasks |= is_long ? CHORE_CLAIM : 0;
    bool is_first = is_first_in_queue(all, slot);
    if (!is_time_to_plan(all, work, slot, is_first, distance))
        return false;
    if (driver->planned != driver->granted && all->closed_count && !passage_is_open(all, driver))
        drop_passage(all, slot);
    if (driver->planned == driver->granted && !plan_passage(all, work, slot))
        return false;

    if (!is_first || is_halting(all, slot, distance < 0.5F && all->motion.speed[slot] == 0, tasks))
        return false;
    const queue *place = &all->roads->queues.items[driver->queue];
    if (spare <= 0)
        grow_impatient(all, work, slot, tasks);
    if (spare <= 0 && place->is_outranked && !all->claim_count) {
        tasks->tasks |= CHORE_CALL_FOR_NOTICE;
        if (!is_notice_wanted(all, place))
            return false;
    }
    look_for_room(all, slot);
    if (is_long)
        tasks->tasks |= spare > 0 ? CHORE_ASK_EARLY : CHORE_ASK;
    else
        lists->requests[lists->request_count++] = (request){slot, place->junction, spare > 0};
    return true;
}

static void advance(traffic *all, uint32_t slot, chore *tasks)
{
    vehicle *driver = vehicle_at(all, slot);
    odometer position = all->motion.position[slot];
    uint32_t before = driver->current;
    for (;;) {
        if (driver->navigation.is_arriving && after(position, all->trips[slot].arrival) >= 0 &&
            !tasks->tasks)
            arrive(all, slot, tasks);
        if (driver->current == driver->granted ||
            after(position, leg_at(all, driver, driver->current + 1)->start) < 0)
            break;
        driver->current++;
        driver->lane_review = all->now;
        watch_for_goal(all, slot);
    }
    move_to_next_piece(all, slot, driver->current != before);
    if (driver->queue == NONE && after(position, leg_end(all, driver, driver->granted)) >= 0)
        tasks->tasks |= CHORE_GO_AWAY;
}

static void finish_sidestep(traffic *all, uint32_t slot, chore *tasks)
{
    const trip *journey = &all->trips[slot];
    if (vehicle_at(all, slot)->activity == ACTIVITY_PULLING_OVER)
        tasks->tasks |= has_reached_spot(all, slot) ? CHORE_PARK : 0;
    /* Poses between steps need the move until the whole step lies beyond it. */
    else if (journey->shift_to == 0 &&
             metres_between(all->motion.position[slot], journey->shift_end) >=
                 all->motion.speed[slot] * all->population.world->step)
        set_activity(all, slot, ACTIVITY_DRIVING);
}

/* One that is about to halt in this queue, or is not back in its lane, asks for no way out of it.
 */
static bool keeps_from_junction(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    if (!driver->special.is_watched)
        return false;
    const trip *journey = &all->trips[slot];
    return driver->special.is_held || driver->special.has_crashed ||
           driver->activity == ACTIVITY_PULLING_OVER ||
           (driver->activity == ACTIVITY_PASSING && journey->shift_to != 0) ||
           is_nearing_kerb(all, slot) || journey->errand.is_close_behind;
}

static void attend_on_road(traffic *all, workspace *work, batch *lists, uint32_t slot, chore *tasks)
{
    vehicle *driver = vehicle_at(all, slot);
    if (after(all->motion.position[slot], all->motion.alert[slot]) >= 0)
        advance(all, slot, tasks);
    drop_spent_yields(all, driver);
    if (is_sidestepping(driver))
        finish_sidestep(all, slot, tasks);
    errand call;
    bool nears_bay = all->roads->bays.count > 0 && find_bay_call(all, slot, &call);
    tasks->tasks |= nears_bay ? CHORE_CALL_AT_BAY : 0;
    bool has_asked = driver->queue != NONE && !nears_bay && !keeps_from_junction(all, slot) &&
                     approach_line(all, work, lists, slot, tasks);
    if (driver->activity == ACTIVITY_DRIVING &&
        leg_track(all, driver, driver->current)->flags & TRACK_BESIDE)
        tasks->tasks |= wish_for_lane(all, work, slot);
    driver->approach.holds_out &= (tasks->tasks & CHORE_HOLD_OUT) != 0;
    set_limits_after_asking(all, slot, has_asked);
    if (driver->planned != driver->current || all->motion.cues[slot] & INDICATORS)
        show_indicators(all, slot);
}

void attend(traffic *all, workspace *work, batch *lists, uint32_t slot)
{
    chore tasks = {.slot = slot};
    switch (vehicle_at(all, slot)->activity) {
    case ACTIVITY_DRIVING:
    case ACTIVITY_CHANGING_LANE:
    case ACTIVITY_PASSING:
    case ACTIVITY_PULLING_OVER:
    case ACTIVITY_HALTING:
        attend_on_road(all, work, lists, slot, &tasks);
        break;
    case ACTIVITY_INSIDE:
    case ACTIVITY_AWAY:
        tasks.tasks = CHORE_COME_BACK;
        all->motion.alarm[slot] = all->now + NEVER;
        break;
    default:
        all->motion.alarm[slot] = all->now + NEVER;
    }
    if (tasks.tasks)
        lists->chores[lists->chore_count++] = tasks;
}
