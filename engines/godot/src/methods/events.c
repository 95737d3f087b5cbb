/* The simulation's events, as signals. */
#include "methods.h"

#include <string.h>

/* By wpt_event_type. Each parameter gets the field of the event that it is named for. */
/* clang-format off */
const Method event_signals[] = {
    [WPT_EVENT_ARRIVED] = {"agent_arrived", .parameters = {AGENT, WAYPOINT},
        "An agent has reached its destination."},
    [WPT_EVENT_STOPPED] = {"agent_stopped", .parameters = {AGENT, WAYPOINT},
        "An agent has begun its wait at a stop."},
    [WPT_EVENT_ENTERED_BUILDING] = {"agent_entered_building", .parameters = {AGENT, WAYPOINT},
        "An agent has gone inside, and is not drawn."},
    [WPT_EVENT_LEFT_BUILDING] = {"agent_left_building", .parameters = {AGENT, WAYPOINT},
        "An agent has come out."},
    [WPT_EVENT_WENT_AWAY] = {"agent_went_away", .parameters = {AGENT, WAYPOINT},
        "An agent has left at a one-way end, and is not drawn."},
    [WPT_EVENT_CAME_BACK] = {"agent_came_back", .parameters = {AGENT, WAYPOINT},
        "An agent has entered again at a start."},
    [WPT_EVENT_ORDER_FINISHED] = {"agent_finished_order", .parameters = {AGENT, WAYPOINT},
        "An agent has visited the last waypoint of its order."},
    [WPT_EVENT_SIGNAL_CHANGED] = {"lights_changed", .parameters = {WAYPOINT},
        "A traffic light at this waypoint has changed its colour."},
    [WPT_EVENT_DISPLACED] = {"agent_displaced", .parameters = {AGENT},
        "New roads have moved an agent."},
    [WPT_EVENT_REMOVED] = {"agent_removed", .parameters = {AGENT},
        "New roads had no room for an agent."},
    [WPT_EVENT_CONTACT] = {"agent_touched",
        .parameters = {AGENT, {"body", TYPE_INT}, {"speed", TYPE_FLOAT}},
        "A vehicle and a body have met at this speed. The player is body 1."},
    [WPT_EVENT_SPAWNED] = {"agent_spawned", .parameters = {AGENT},
        "An agent has been added near the player."},
    [WPT_EVENT_RETIRED] = {"agent_retired", .parameters = {AGENT},
        "An agent far from the player has been removed."},
    {0},
};
/* clang-format on */

static Variant field_of(const wpt_event *event, const char *name)
{
    if (strcmp(name, "agent") == 0)
        return variant_agent(event->agent);
    if (strcmp(name, "body") == 0)
        return variant_int(event->body);
    return strcmp(name, "speed") == 0 ? variant_float(event->speed) : variant_int(event->waypoint);
}

void emit_events(Traffic *self)
{
    const size_t known = sizeof event_signals / sizeof *event_signals - 1;
    wpt_event event;
    while (self->sim && wpt_sim_drain_events(self->sim, &event, 1, sizeof event) == 1) {
        if ((size_t)event.type >= known)
            continue;
        const Method *signal = &event_signals[event.type];
        Variant arguments[MOST_PARAMETERS + 1] = {variant_string(signal->name)};
        size_t count = method_parameter_count(signal);
        for (size_t i = 0; i < count; i++)
            arguments[i + 1] = field_of(&event, signal->parameters[i].name);
        variant_call(&self->object, "emit_signal", arguments, count + 1);
    }
}
