/* Telling one agent what to do, and lending it to the game's physics. */
#include "methods.h"

#include <string.h>

static Variant set_destination(Traffic *self, const Argument *arguments)
{
    return RESULT_OF(self, wpt_sim_set_destination, to_agent(arguments[0]), to_id(arguments[1]));
}

static bool find_order(Traffic *self, const char *name, int32_t *id)
{
    const wpt_network *network = traffic_network(self);
    wpt_order order;
    for (size_t i = 0; i < wpt_network_order_count(network); i++) {
        *id = wpt_network_order_id_at(network, i);
        if (wpt_network_get_order(network, *id, &order, sizeof order) &&
            strcmp(order.name, name) == 0)
            return true;
    }
    return traffic_fail(self, WPT_ERROR_ARGUMENT, "The map has no order \"%.100s\"", name);
}

static Variant set_order(Traffic *self, const Argument *arguments)
{
    int32_t order = -1;
    if (self->sim && *arguments[1].text && !find_order(self, arguments[1].text, &order))
        return NIL;
    return RESULT_OF(self, wpt_sim_set_order, to_agent(arguments[0]), order);
}

static Variant set_pinned(Traffic *self, const Argument *arguments)
{
    return RESULT_OF(self, wpt_sim_set_pinned, to_agent(arguments[0]), arguments[1].flag);
}

static Variant set_pace(Traffic *self, const Argument *arguments)
{
    return RESULT_OF(self, wpt_sim_set_pace, to_agent(arguments[0]), arguments[1].number);
}

static Variant set_held(Traffic *self, const Argument *arguments)
{
    return RESULT_OF(self, wpt_sim_set_held, to_agent(arguments[0]), arguments[1].flag);
}

static Variant set_siren(Traffic *self, const Argument *arguments)
{
    return RESULT_OF(self, wpt_sim_set_siren, to_agent(arguments[0]), arguments[1].flag);
}

static Variant pull_over(Traffic *self, const Argument *arguments)
{
    return RESULT_OF(self, wpt_sim_pull_over, to_agent(arguments[0]), NULL,
                     traffic_locate(self, arguments[1].vector), arguments[2].number);
}

static Variant carry_on(Traffic *self, const Argument *arguments)
{
    return RESULT_OF(self, wpt_sim_carry_on, to_agent(arguments[0]));
}

static Variant hand_over(Traffic *self, const Argument *arguments)
{
    return RESULT_OF(self, wpt_sim_hand_over, to_agent(arguments[0]), NULL, NULL, 0);
}

static Variant is_handed_over(Traffic *self, const Argument *arguments)
{
    wpt_motion motion;
    return variant_bool(self->sim && wpt_sim_get_motion(self->sim, to_agent(arguments[0]), NULL,
                                                        &motion, sizeof motion));
}

static Variant set_motion(Traffic *self, const Argument *arguments)
{
    Stance stance = traffic_stance(self, &arguments[1]);
    const wpt_motion motion = {.size = sizeof motion,
                               .position = stance.position,
                               .velocity = space_vector_to_map(&self->space, arguments[2].vector),
                               .heading = stance.heading,
                               .pitch = stance.pitch,
                               .roll = stance.roll};
    return RESULT_OF(self, wpt_sim_set_motion, to_agent(arguments[0]), NULL, &motion);
}

static Variant take_back(Traffic *self, const Argument *arguments)
{
    return RESULT_OF(self, wpt_sim_take_back, to_agent(arguments[0]));
}

/* clang-format off */
const Method command_methods[] = {
    {"set_destination", set_destination, TYPE_BOOL, {AGENT, WAYPOINT},
     "Sends it to a waypoint, in place of any order. With -1 it chooses for itself again."},
    {"set_order", set_order, TYPE_BOOL, {AGENT, {"order", TYPE_STRING}},
     "Gives it the map's order of this name, such as a bus line. An empty name takes it away."},
    {"set_pinned", set_pinned, TYPE_BOOL, {AGENT, {"pinned", TYPE_BOOL}},
     "A pinned agent stays however far away the player is."},
    {"set_pace", set_pace, TYPE_BOOL, {AGENT, {"pace", TYPE_FLOAT}},
     "The share of the speed limit that it keeps to, up to 2. With 0 it has its own pace again."},
    {"set_held", set_held, TYPE_BOOL, {AGENT, {"held", TYPE_BOOL}},
     "A held agent halts clear of any junction, and others pass it."},
    {"set_siren", set_siren, TYPE_BOOL, {AGENT, {"on", TYPE_BOOL}},
     "Others make way for it, and it crosses on red with care."},
    {"pull_over", pull_over, TYPE_BOOL, {AGENT, {"point", TYPE_VECTOR}, {"seconds", TYPE_FLOAT}},
     "It drives to the nearest kerb, emits [signal agent_stopped], and waits there, for ever with "
     "INF."},
    {"carry_on", carry_on, TYPE_BOOL, {AGENT}, "Ends its pulling over, chasing or fleeing."},
    {"hand_over", hand_over, TYPE_BOOL, {AGENT},
     "Stops driving a vehicle. It is still drawn, and others avoid it. Move it with "
     "[method set_motion]."},
    {"is_handed_over", is_handed_over, TYPE_BOOL, {AGENT}, "Whether the game moves it."},
    {"set_motion", set_motion, TYPE_BOOL,
     {AGENT, {"footprint", TYPE_TRANSFORM}, {"velocity", TYPE_VECTOR}},
     "Says where the game has moved a vehicle that was handed over."},
    {"take_back", take_back, TYPE_BOOL, {AGENT},
     "Drives it again from where it is. It fails unless a lane close by runs its way and has room; "
     "[method move_agent] takes it back from anywhere."},
    {0},
};
/* clang-format on */
