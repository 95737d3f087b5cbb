/* The bodies that agents keep clear of: the game's own, and the vehicles that it has been handed.
 */
#include "simulation/frames.h"
#include "simulation/simulation.h"

#include <string.h>

bool body_is_sound(const wpt_body *body)
{
    const double values[] = {body->position.x, body->position.y, body->position.z, body->velocity_x,
                             body->velocity_y, body->height,     body->heading};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (!(fabs(values[i]) <= WPT_MAX_COORDINATE))
            return false;
    const double sizes[] = {body->radius, body->length, body->width};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        if (!(sizes[i] >= 0 && sizes[i] <= 1000))
            return false;
    return (body->length > 0 ? body->width : body->radius) > 0 && body->height >= 0;
}

static wpt_body body_in_metres(const wpt_frame *frame, wpt_body body)
{
    wpt_frame directions = frame_of_directions(frame);
    bool has_y_up = frame->axes == WPT_AXES_UNITY || frame->axes == WPT_AXES_GODOT;
    wpt_point velocity = wpt_frame_to_metres(
        &directions, has_y_up ? (wpt_point){body.velocity_x, 0, body.velocity_y}
                              : (wpt_point){body.velocity_x, body.velocity_y, 0});
    double units = wpt_frame_units_per_metre(frame);
    body.position = wpt_frame_to_metres(frame, body.position);
    body.velocity_x = velocity.x;
    body.velocity_y = velocity.y;
    body.radius /= units;
    body.height /= units;
    body.length /= units;
    body.width /= units;
    body.heading = wpt_frame_heading(frame, body.heading);
    return body;
}

static wpt_body take_body(const wpt_frame *frame, const wpt_body *bodies, size_t index,
                          size_t item_size)
{
    wpt_body body = {0};
    memcpy(&body, (const char *)bodies + index * item_size, MIN(item_size, sizeof body));
    return frame ? body_in_metres(frame, body) : body;
}

bool state_reserve_bodies(sim_state *current, size_t count, size_t handed_count)
{
    if (!ARRAY_RESERVE(current->bodies, count + handed_count))
        return false;
    current->world.bodies = current->bodies.items;
    return true;
}

void state_publish_bodies(sim_state *current)
{
    size_t count = current->bodies.count;
    for (size_t i = 0; i < current->controls.handed.count; i++) {
        const handed_vehicle *lent = &current->controls.handed.items[i];
        const wpt_agent_type *type = &current->map->catalogue.types[lent->type];
        current->bodies.items[count++] = (wpt_body){.position = lent->motion.position,
                                                    .velocity_x = lent->motion.velocity.x,
                                                    .velocity_y = lent->motion.velocity.y,
                                                    .height = type->height,
                                                    .length = type->length,
                                                    .width = type->width,
                                                    .heading = lent->motion.heading,
                                                    .id = WPT_BODY_OF_AGENT(lent->id)};
    }
    current->world.body_count = count;
}

bool state_set_bodies(sim_state *current, const wpt_frame *frame, const wpt_body *bodies,
                      size_t count, size_t item_size)
{
    if (!state_reserve_bodies(current, count, current->controls.handed.count))
        return false;
    for (size_t i = 0; i < count; i++)
        current->bodies.items[i] = take_body(frame, bodies, i, item_size);
    current->bodies.count = count;
    state_publish_bodies(current);
    return true;
}

wpt_status wpt_sim_set_bodies_in(wpt_sim *sim, const wpt_frame *frame, const wpt_body *bodies,
                                 size_t count, size_t item_size, wpt_error *error)
{
    if (count > WPT_MAX_BODIES)
        return FAIL(error, WPT_ERROR_LIMIT, _("There can be at most %d bodies"), WPT_MAX_BODIES);
    for (size_t i = 0; i < count; i++) {
        wpt_body body = take_body(frame, bodies, i, item_size);
        if (!body_is_sound(&body))
            return FAIL(error, WPT_ERROR_ARGUMENT,
                        _("Body %zu needs finite values, and a radius, or a length and a width, "
                          "above 0 and up to 1000 m"),
                        i);
    }
    return state_set_bodies(sim->state, frame, bodies, count, item_size) ? WPT_OK
                                                                         : FAIL_MEMORY(error);
}

wpt_status wpt_sim_set_bodies(wpt_sim *sim, const wpt_body *bodies, size_t count, size_t item_size,
                              wpt_error *error)
{
    return wpt_sim_set_bodies_in(sim, NULL, bodies, count, item_size, error);
}
