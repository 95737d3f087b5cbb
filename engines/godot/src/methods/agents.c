/* Asking about agents, and adding and removing them. */
#include "methods.h"

#include <stdlib.h>

static const wpt_pose *find_pose(Traffic *self, Argument agent)
{
    const wpt_pose *poses;
    size_t count = traffic_poses(self, &poses);
    for (size_t i = 0; i < count; i++)
        if (poses[i].id == agent.integer)
            return &poses[i];
    traffic_fail(self, WPT_ERROR_NOT_FOUND, "There is no such agent");
    return NULL;
}

static Variant wrap_size(const wpt_agent_type *type)
{
    return variant_wrap(TYPE_VECTOR3,
                        &(Vector3){(float)type->width, (float)type->height, (float)type->length});
}

static Variant get_agent_types(Traffic *self, const Argument *arguments)
{
    Variant types = variant_new(TYPE_ARRAY);
    size_t count = self->sim ? wpt_network_agent_type_count(traffic_network(self)) : 0;
    for (size_t i = 0; i < count; i++) {
        wpt_agent_type type = traffic_agent_type(self, i);
        Variant entry = variant_new(TYPE_DICTIONARY);
        dictionary_set(&entry, "name", variant_string(type.name));
        dictionary_set(&entry, "kind", variant_string(wpt_kind_name(type.kind)));
        dictionary_set(&entry, "size", wrap_size(&type));
        dictionary_set(&entry, "colour", variant_int((int64_t)type.colour << 8 | 0xFF));
        array_append(&types, entry);
    }
    return types;
}

static Variant get_agents(Traffic *self, const Argument *arguments)
{
    const wpt_pose *poses;
    size_t count = traffic_poses(self, &poses);
    int32_t *ids;
    Variant result = packed_new(TYPE_INT32S, count, (void **)&ids);
    for (size_t i = 0; ids && i < count; i++)
        ids[i] = (int32_t)poses[i].id;
    return result;
}

static Variant get_agents_near(Traffic *self, const Argument *arguments)
{
    if (!traffic_is_ready(self))
        return NIL;
    size_t count = wpt_sim_agent_count(self->sim);
    wpt_pose *near = malloc((count + 1) * sizeof *near);
    count = near ? wpt_sim_read_poses_near(self->sim, NULL, self->blend,
                                           traffic_locate(self, arguments[0].vector),
                                           arguments[1].number, near, count, sizeof *near)
                 : 0;
    Variant found = variant_new(TYPE_DICTIONARY);
    for (size_t i = 0; i < count; i++)
        dictionary_put(&found, variant_agent(near[i].id),
                       space_transform(&self->space, pose_stance(&near[i])));
    free(near);
    return found;
}

static Variant get_agent_transform(Traffic *self, const Argument *arguments)
{
    const wpt_pose *pose = find_pose(self, arguments[0]);
    return pose ? space_transform(&self->space, pose_stance(pose)) : NIL;
}

static Variant get_agent_state(Traffic *self, const Argument *arguments)
{
    wpt_agent agent;
    return self->sim && wpt_sim_get_agent(self->sim, to_agent(arguments[0]), &agent, sizeof agent)
               ? variant_string(wpt_state_name(agent.state))
               : NIL;
}

static Variant get_agent(Traffic *self, const Argument *arguments)
{
    wpt_agent agent;
    const wpt_pose *pose = find_pose(self, arguments[0]);
    if (!pose || !wpt_sim_get_agent(self->sim, pose->id, &agent, sizeof agent))
        return NIL;
    wpt_agent_type type = traffic_agent_type(self, agent.type);
    wpt_point velocity =
        point_along((wpt_point){0}, stance_axes(pose_stance(pose)).forward, pose->speed);
    Variant entry = variant_new(TYPE_DICTIONARY);
    dictionary_set(&entry, "type", variant_string(type.name));
    dictionary_set(&entry, "kind", variant_string(wpt_kind_name(agent.kind)));
    dictionary_set(&entry, "size", wrap_size(&type));
    dictionary_set(&entry, "state", variant_string(wpt_state_name(agent.state)));
    dictionary_set(&entry, "transform", space_transform(&self->space, pose_stance(pose)));
    dictionary_set(&entry, "velocity",
                   space_wrap(&self->space, space_vector(&self->space, velocity)));
    dictionary_set(&entry, "speed", variant_float(pose->speed));
    dictionary_set(&entry, "destination", variant_int(agent.destination));
    dictionary_set(&entry, "order", variant_int(agent.order));
    dictionary_set(&entry, "trips", variant_int(agent.trips));
    dictionary_set(&entry, "wait", variant_string(wpt_wait_name(agent.wait)));
    dictionary_set(&entry, "waits_for", variant_agent(agent.waits_for));
    dictionary_set(&entry, "pinned", variant_bool(wpt_sim_is_pinned(self->sim, agent.id)));
    dictionary_set(&entry, "steering", variant_float(pose->steering));
    dictionary_set(&entry, "braking", variant_bool(pose->cues & WPT_CUE_BRAKE_LIGHTS));
    dictionary_set(&entry, "left_indicator", variant_bool(pose->cues & WPT_CUE_LEFT_INDICATOR));
    dictionary_set(&entry, "right_indicator", variant_bool(pose->cues & WPT_CUE_RIGHT_INDICATOR));
    dictionary_set(&entry, "horn", variant_bool(pose->cues & WPT_CUE_HORN));
    dictionary_set(&entry, "siren", variant_bool(pose->cues & WPT_CUE_SIREN));
    return entry;
}

static Variant get_agent_route(Traffic *self, const Argument *arguments)
{
    if (!traffic_is_ready(self))
        return NIL;
    size_t count = wpt_sim_agent_route(self->sim, to_agent(arguments[0]), NULL, 0);
    void *ids;
    Variant route = packed_new(TYPE_INT32S, count, &ids);
    if (ids)
        wpt_sim_agent_route(self->sim, to_agent(arguments[0]), ids, count);
    return route;
}

static Variant add_agent(Traffic *self, const Argument *arguments)
{
    size_t type;
    wpt_agent_id id;
    bool added =
        traffic_find_type(self, arguments[0].text, &type) &&
        traffic_succeeded(self, wpt_sim_add_agent(self->sim, type,
                                                  traffic_locate(self, arguments[1].vector), &id,
                                                  &self->error));
    return variant_agent(added ? id : WPT_NO_AGENT);
}

static Variant add_agents(Traffic *self, const Argument *arguments)
{
    size_t type;
    wpt_agent_id first = WPT_NO_AGENT;
    size_t count = arguments[1].integer > 0 ? (size_t)arguments[1].integer : 0;
    bool added =
        traffic_find_type(self, arguments[0].text, &type) &&
        traffic_succeeded(self, wpt_sim_add_agents(self->sim, type, count, &first, &self->error));
    return variant_agent(added ? first : WPT_NO_AGENT);
}

static Variant add_agent_on_link(Traffic *self, const Argument *arguments)
{
    size_t type;
    wpt_agent_id id;
    bool added =
        traffic_find_type(self, arguments[0].text, &type) &&
        traffic_succeeded(self, wpt_sim_add_agent_on_link(self->sim, type, to_id(arguments[1]),
                                                          to_id(arguments[2]), to_id(arguments[3]),
                                                          arguments[4].number, arguments[5].number,
                                                          &id, &self->error));
    return variant_agent(added ? id : WPT_NO_AGENT);
}

static Variant move_agent(Traffic *self, const Argument *arguments)
{
    return RESULT_OF(self, wpt_sim_move_agent, to_agent(arguments[0]),
                     traffic_locate(self, arguments[1].vector));
}

static Variant remove_agent(Traffic *self, const Argument *arguments)
{
    return RESULT_OF(self, wpt_sim_remove_agent, to_agent(arguments[0]));
}

/* clang-format off */
const Method agent_methods[] = {
    {"get_agent_types", get_agent_types, TYPE_ARRAY, {{0}},
     "A dictionary for each type: name, kind, size (width, height and length) and colour (for "
     "[method Color.hex])."},
    {"get_agents", get_agents, TYPE_INT32S, {{0}}, "The ids of all agents."},
    {"get_agents_near", get_agents_near, TYPE_DICTIONARY,
     {{"point", TYPE_VECTOR}, {"radius", TYPE_FLOAT}},
     "The transform of each visible agent within the radius, by id and nearest first."},
    {"get_agent_transform", get_agent_transform, TYPE_TRANSFORM, {AGENT},
     "The middle of its footprint. Its front is +Z in 3D and +X in 2D."},
    {"get_agent_state", get_agent_state, TYPE_STRING, {AGENT},
     "One word, such as moving, waiting, stopped, inside or away. Empty if there is no such agent."},
    {"get_agent", get_agent, TYPE_DICTIONARY, {AGENT},
     "Its type, kind, size, state, transform, velocity, speed, destination, order, trips, wait (why "
     "it stands), waits_for, pinned, steering, braking, left_indicator, right_indicator, horn and "
     "siren."},
    {"get_agent_route", get_agent_route, TYPE_INT32S, {AGENT}, "The waypoints ahead of it."},
    {"add_agent", add_agent, TYPE_INT, {{"type", TYPE_STRING}, {"point", TYPE_VECTOR}},
     "Adds one at the nearest free place, and gives its id."},
    {"add_agents", add_agents, TYPE_INT, {{"type", TYPE_STRING}, {"count", TYPE_INT}},
     "Spreads all of them over the map, or none, and gives the first id."},
    {"add_agent_on_link", add_agent_on_link, TYPE_INT,
     {{"type", TYPE_STRING}, FROM_TO, {"lane", TYPE_INT}, {"along", TYPE_FLOAT},
      {"speed", TYPE_FLOAT}},
     "Adds one at exactly this place and speed, or not at all. Lane 0 is at the kerb."},
    {"move_agent", move_agent, TYPE_BOOL, {AGENT, {"point", TYPE_VECTOR}},
     "Puts it at the nearest free place."},
    {"remove_agent", remove_agent, TYPE_BOOL, {AGENT}, "Takes it out of the simulation."},
    {0},
};
/* clang-format on */
