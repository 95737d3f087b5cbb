/*
 * The fields of the items in a snapshot of version 2, in their order. A new field goes at the end
 * of its item, and reads as 0 from an older snapshot. None is ever moved or taken out.
 */
#include "focus/focus.h"
#include "saves/saves.h"

/* The largest coordinate at the largest scale is well within this. */
#define LARGEST_NUMBER 1e16

static bool pass_double(archive *item, double *value)
{
    archive_wide(item, value, 1);
    return fabs(*value) <= LARGEST_NUMBER;
}

static bool pass_float(archive *item, float *value)
{
    archive_words(item, value, sizeof *value);
    return fabsf(*value) <= LARGEST_NUMBER;
}

static bool pass_point(archive *item, wpt_point *point)
{
    bool is_sound = pass_double(item, &point->x);
    is_sound &= pass_double(item, &point->y);
    is_sound &= pass_double(item, &point->z);
    return is_sound;
}

bool pass_clock(archive *item, sim_state *model)
{
    world *shared = &model->world;
    archive_wide(item, &shared->seed, 1);
    archive_wide(item, &shared->step_count, 1);
    archive_wide(item, &shared->trips, 1);
    archive_wide(item, &model->step, 1);
    archive_wide(item, &model->surplus, 1);
    ARCHIVE(item, shared->mode);
    ARCHIVE(item, shared->local_share);
    ARCHIVE(item, shared->local_radius);
    ARCHIVE(item, model->next_id);
    archive_wide(item, &model->catch_up_limit, 1);
    return model->catch_up_limit >= 0 && model->catch_up_limit <= LONGEST_ADVANCE &&
           shared->step_count <= (uint64_t)1 << 52 && fabs(model->surplus) <= 2 &&
           check_settings(model->step, shared->mode, shared->local_share, shared->local_radius,
                          NULL) == WPT_OK;
}

void pass_order(archive *item, order_record *order)
{
    ARCHIVE(item, order->id);
    ARCHIVE(item, order->type);
    ARCHIVE(item, order->agent_count);
}

bool pass_body(archive *item, wpt_body *body)
{
    pass_point(item, &body->position);
    pass_double(item, &body->velocity_x);
    pass_double(item, &body->velocity_y);
    pass_double(item, &body->radius);
    pass_double(item, &body->height);
    pass_double(item, &body->length);
    pass_double(item, &body->width);
    pass_double(item, &body->heading);
    ARCHIVE(item, body->id);
    return body_is_sound(body);
}

bool pass_limit(archive *item, link_limit *link)
{
    ARCHIVE(item, link->from);
    ARCHIVE(item, link->to);
    ARCHIVE(item, link->speed);
    return limit_is_sound(link->speed);
}

bool pass_handed(archive *item, handed_vehicle *lent)
{
    ARCHIVE(item, lent->id);
    pass_point(item, &lent->motion.position);
    pass_point(item, &lent->motion.velocity);
    pass_double(item, &lent->motion.heading);
    pass_double(item, &lent->motion.pitch);
    pass_double(item, &lent->motion.roll);
    return motion_is_sound(&lent->motion);
}

static void pass_population(archive *item, wpt_population *wanted)
{
    uint32_t limit = (uint32_t)wanted->limit;
    pass_double(item, &wanted->inner_radius);
    pass_double(item, &wanted->view_distance);
    pass_double(item, &wanted->outer_radius);
    pass_double(item, &wanted->density);
    ARCHIVE(item, limit);
    wanted->limit = limit;
}

bool pass_focus(archive *item, wpt_focus *focus)
{
    pass_point(item, &focus->position);
    pass_double(item, &focus->heading);
    pass_double(item, &focus->view_angle);
    archive_wide(item, &focus->types, 1);
    pass_population(item, &focus->cars);
    pass_population(item, &focus->pedestrians);
    pass_population(item, &focus->boats);
    return focus_is_sound(focus);
}

static bool pass_mark(archive *item, lane_mark *mark)
{
    bool is_sound = pass_float(item, &mark->x);
    is_sound &= pass_float(item, &mark->y);
    is_sound &= pass_float(item, &mark->z);
    is_sound &= pass_float(item, &mark->heading);
    ARCHIVE(item, mark->lane);
    return is_sound && fabsf(mark->heading) <= 2 * PI_F;
}

static bool pass_errand(archive *item, errand_record *errand)
{
    ARCHIVE(item, errand->is_held);
    ARCHIVE(item, errand->has_siren);
    ARCHIVE(item, errand->kind);
    ARCHIVE(item, errand->body);
    bool is_sound = pass_mark(item, &errand->kerb);
    is_sound &= pass_float(item, &errand->aside);
    is_sound &= pass_float(item, &errand->seconds);
    ARCHIVE(item, errand->waypoint);
    ARCHIVE(item, errand->is_bay);
    return is_sound;
}

static bool pass_vehicle(archive *item, vehicle_record *vehicle)
{
    bool is_sound = pass_mark(item, &vehicle->course);
    is_sound &= pass_mark(item, &vehicle->exit);
    ARCHIVE(item, vehicle->has_exit);
    is_sound &= pass_float(item, &vehicle->exit_distance);
    ARCHIVE(item, vehicle->grants_before);
    is_sound &= pass_float(item, &vehicle->acceleration_share);
    ARCHIVE(item, vehicle->next_destination);
    ARCHIVE(item, vehicle->door);
    is_sound &= pass_float(item, &vehicle->trip_seconds);
    is_sound &= pass_float(item, &vehicle->waited);
    ARCHIVE(item, vehicle->has_stopped);
    is_sound &= pass_float(item, &vehicle->shift);
    is_sound &= pass_float(item, &vehicle->shift_length);
    is_sound &= pass_float(item, &vehicle->shift_driven);
    is_sound &= pass_errand(item, &vehicle->errand);
    ARCHIVE(item, vehicle->sidestep);
    is_sound &= pass_float(item, &vehicle->shift_to);
    return pass_float(item, &vehicle->pass_left) && is_sound;
}

static bool pass_walker(archive *item, walker_record *walker)
{
    ARCHIVE(item, walker->from);
    ARCHIVE(item, walker->to);
    ARCHIVE(item, walker->next);
    bool is_sound = pass_float(item, &walker->velocity_x);
    is_sound &= pass_float(item, &walker->velocity_y);
    is_sound &= pass_float(item, &walker->lane);
    ARCHIVE(item, walker->is_crossing);
    ARCHIVE(item, walker->is_held);
    return is_sound;
}

bool pass_agent(archive *item, wpt_kind kind, agent_record *agent)
{
    ARCHIVE(item, agent->id);
    ARCHIVE(item, agent->type);
    ARCHIVE(item, agent->activity);
    bool is_sound = pass_point(item, &agent->position);
    is_sound &= pass_float(item, &agent->heading);
    is_sound &= pass_float(item, &agent->speed);
    is_sound &= pass_float(item, &agent->pace);
    is_sound &= pass_float(item, &agent->time_left);
    ARCHIVE(item, agent->destination);
    ARCHIVE(item, agent->order);
    ARCHIVE(item, agent->order_stop);
    ARCHIVE(item, agent->trips);
    ARCHIVE(item, agent->random);
    is_sound &= kind == WPT_KIND_FOOTPATH ? pass_walker(item, &agent->walker)
                                          : pass_vehicle(item, &agent->vehicle);
    return is_sound && agent->id != WPT_NO_AGENT && agent->speed >= 0 && fabsf(agent->heading) <= 4;
}

bool pass_signal(archive *item, signal_record *signal)
{
    ARCHIVE(item, signal->waypoint);
    ARCHIVE(item, signal->phase_count);
    ARCHIVE(item, signal->phase);
    ARCHIVE(item, signal->stage);
    bool is_sound = pass_float(item, &signal->time_left);
    archive_wide(item, &signal->called, 1);
    return is_sound;
}
