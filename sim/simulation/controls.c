/* What the game does to the world: bodies in the way, and closed links. */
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

static wpt_body take_body(const wpt_body *bodies, size_t index, size_t item_size)
{
    wpt_body body = {0};
    memcpy(&body, (const char *)bodies + index * item_size, MIN(item_size, sizeof body));
    return body;
}

static bool set_bodies(sim_state *current, const wpt_body *bodies, size_t count, size_t item_size)
{
    if (!ARRAY_RESERVE(current->bodies, count))
        return false;
    for (size_t i = 0; i < count; i++)
        current->bodies.items[i] = take_body(bodies, i, item_size);
    current->world.bodies = current->bodies.items;
    current->world.body_count = current->bodies.count = count;
    return true;
}

wpt_status wpt_sim_set_bodies(wpt_sim *sim, const wpt_body *bodies, size_t count, size_t item_size,
                              wpt_error *error)
{
    if (count > WPT_MAX_BODIES)
        return FAIL(error, WPT_ERROR_LIMIT, _("There can be at most %d bodies"), WPT_MAX_BODIES);
    for (size_t i = 0; i < count; i++) {
        wpt_body body = take_body(bodies, i, item_size);
        if (!body_is_sound(&body))
            return FAIL(error, WPT_ERROR_ARGUMENT,
                        _("Body %zu needs finite values, and a radius, or a length and a width, "
                          "above 0 and up to 1000 m"),
                        i);
    }
    return set_bodies(sim->state, bodies, count, item_size) ? WPT_OK : FAIL_MEMORY(error);
}

/* The list of closed links has room for one more. False if there is no such link. */
static bool state_close_link(sim_state *current, closed_link link, bool closed)
{
    bool exists = false;
    for (int kind = 0; kind < KINDS; kind++)
        exists |= current->populations[kind]->class->set_closed(current->populations[kind],
                                                                link.from, link.to, closed);
    for (size_t i = current->closed.count; i-- > 0;)
        if (current->closed.items[i].from == link.from && current->closed.items[i].to == link.to)
            ARRAY_REMOVE(current->closed, i);
    if (exists && closed)
        current->closed.items[current->closed.count++] = link;
    return exists;
}

wpt_status wpt_sim_set_link_closed(wpt_sim *sim, wpt_id from, wpt_id to, bool closed,
                                   wpt_error *error)
{
    if (!ARRAY_RESERVE(sim->state->closed, sim->state->closed.count + 1))
        return FAIL_MEMORY(error);
    if (!state_close_link(sim->state, (closed_link){from, to}, closed))
        return FAIL(error, WPT_ERROR_NOT_FOUND, _("There is no link from waypoint %d to %d"),
                    (int)from, (int)to);
    return WPT_OK;
}

bool state_take_controls(sim_state *current, const sim_state *model)
{
    if (!ARRAY_RESERVE(current->closed, model->closed.count))
        return false;
    for (size_t i = 0; i < model->closed.count; i++)
        state_close_link(current, model->closed.items[i], true);
    return set_bodies(current, model->bodies.items, model->bodies.count, sizeof(wpt_body));
}
