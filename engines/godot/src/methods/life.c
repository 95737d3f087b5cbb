/* Loading a map, the clock, and saving. */
#include "methods.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static bool unpack(Traffic *self, const Variant *bytes, const char *name, uint64_t extra_types,
                   wpt_map **map)
{
    wpt_map_load_options options;
    wpt_map_load_options_defaults(&options, sizeof options);
    options.extra_types = extra_types;
    size_t size = array_size(bytes);
    const uint8_t *start = size > 0 ? packed_bytes(bytes) : (const uint8_t *)"";
    return wpt_map_load_memory(start, size, name, &options, map, &self->error) == WPT_OK;
}

/* The bits of those named types that the map was not baked for. */
static uint64_t lacking_types(const wpt_map *map, const Variant *names)
{
    uint64_t lacking = 0;
    for (size_t i = 0; i < array_size(names); i++) {
        Variant item = array_get(names, i);
        char *name = variant_copy_text(&item);
        size_t type = name ? wpt_network_find_agent_type(wpt_map_network(map), name) : WPT_NO_INDEX;
        if (type != WPT_NO_INDEX && !wpt_map_has_type(map, type))
            lacking |= UINT64_C(1) << type;
        free(name);
        variant_free(&item);
    }
    return lacking;
}

/* Adds what the scene counts beyond `had` of each type, as far as they fit. */
static void add_missing_agents(Traffic *self, const size_t *had)
{
    wpt_agent_id first = WPT_NO_AGENT;
    for (size_t type = 0; type < wpt_network_agent_type_count(traffic_network(self)); type++) {
        size_t wanted = wpt_map_starting_count(traffic_map(self), type);
        size_t missing = wanted > had[type] ? wanted - had[type] : 0;
        size_t count = missing;
        wpt_agent_id id = WPT_NO_AGENT;
        wpt_error why = {0};
        while (count > 0 && wpt_sim_add_agents(self->sim, type, count, &id, &why) != WPT_OK)
            count /= 2;
        if (count < missing) {
            char text[200];
            snprintf(text, sizeof text, "Not all agents of the type \"%.100s\" fit on the map",
                     traffic_agent_type(self, type).name);
            engine_warning(text);
        }
        if (count > 0 && id < first)
            first = id;
    }
    if (first != WPT_NO_AGENT)
        wpt_sim_give_orders(self->sim, first);
}

static bool start(Traffic *self, wpt_map *map, int64_t seed)
{
    wpt_sim_options options;
    wpt_sim_options_defaults(map, &options, sizeof options);
    if (seed >= 0)
        options.seed = (uint64_t)seed;
    wpt_sim *sim;
    wpt_status status = wpt_sim_new(map, &options, &sim, &self->error);
    options.empty = status == WPT_ERROR_NO_ROOM;
    if (options.empty)
        status = wpt_sim_new(map, &options, &sim, &self->error);
    if (status != WPT_OK)
        return false;
    wpt_sim_free(self->sim);
    self->sim = sim;
    self->blend = 1;
    if (options.empty)
        add_missing_agents(self, (const size_t[WPT_MAX_AGENT_TYPES]){0});
    return true;
}

static bool change_map(Traffic *self, wpt_map *map)
{
    size_t had[WPT_MAX_AGENT_TYPES] = {0};
    for (size_t old = 0; old < wpt_network_agent_type_count(traffic_network(self)); old++) {
        size_t type =
            wpt_network_find_agent_type(wpt_map_network(map), traffic_agent_type(self, old).name);
        if (type != WPT_NO_INDEX)
            had[type] = wpt_map_starting_count(traffic_map(self), old);
    }
    if (wpt_sim_set_map(self->sim, map, &self->error) != WPT_OK)
        return false;
    add_missing_agents(self, had);
    return true;
}

static Variant load_map(Traffic *self, const Argument *arguments)
{
    const Variant *bytes = arguments[0].variant;
    const char *name = arguments[1].text;
    wpt_map *map = NULL;
    bool loaded = unpack(self, bytes, name, 0, &map);
    uint64_t lacking = loaded ? lacking_types(map, arguments[2].variant) : 0;
    if (lacking != 0) {
        wpt_map_free(map);
        map = NULL;
        loaded = unpack(self, bytes, name, lacking, &map);
    }
    loaded = loaded && (self->sim ? change_map(self, map) : start(self, map, arguments[3].integer));
    wpt_map_free(map);
    self->poses_are_current = false;
    return variant_bool(loaded);
}

static Variant unload_map(Traffic *self, const Argument *arguments)
{
    wpt_sim_free(self->sim);
    self->sim = NULL;
    self->poses_are_current = false;
    return NIL;
}

static Variant is_loaded(Traffic *self, const Argument *arguments)
{
    return variant_bool(self->sim != NULL);
}

static Variant place_map(Traffic *self, const Argument *arguments)
{
    space_place(&self->space, &arguments[0]);
    return NIL;
}

static Variant advance(Traffic *self, const Argument *arguments)
{
    if (self->sim && arguments[0].number > 0) {
        report_bodies(self, arguments[0].number);
        self->blend = wpt_sim_advance(self->sim, arguments[0].number);
        self->poses_are_current = false;
    }
    emit_events(self);
    return NIL;
}

static Variant step(Traffic *self, const Argument *arguments)
{
    for (int64_t i = 0; i < arguments[0].integer && self->sim; i++) {
        wpt_sim_step(self->sim);
        self->blend = 1;
        self->poses_are_current = false;
        emit_events(self);
    }
    return NIL;
}

static Variant get_time(Traffic *self, const Argument *arguments)
{
    return variant_float(self->sim ? wpt_sim_time(self->sim) : 0);
}

static Variant get_state_hash(Traffic *self, const Argument *arguments)
{
    if (!traffic_is_ready(self))
        return NIL;
    char text[17];
    snprintf(text, sizeof text, "%016" PRIx64, wpt_sim_hash(self->sim));
    return variant_string(text);
}

static Variant save_state(Traffic *self, const Argument *arguments)
{
    if (!traffic_is_ready(self))
        return NIL;
    size_t size = wpt_sim_save(self->sim, NULL, 0);
    void *bytes;
    Variant state = packed_new(TYPE_BYTES, size, &bytes);
    if (bytes)
        wpt_sim_save(self->sim, bytes, size);
    return state;
}

static Variant restore_state(Traffic *self, const Argument *arguments)
{
    size_t size = array_size(arguments[0].variant);
    const uint8_t *bytes = size > 0 ? packed_bytes(arguments[0].variant) : (const uint8_t *)"";
    return variant_bool(
        traffic_is_ready(self) &&
        traffic_succeeded(self, wpt_sim_restore_edited(self->sim, bytes, size, &self->error)));
}

static Variant get_error(Traffic *self, const Argument *arguments)
{
    return variant_string(self->error.message);
}

static Variant get_library_version(Traffic *self, const Argument *arguments)
{
    return variant_string(wpt_version());
}

/* clang-format off */
const Method life_methods[] = {
    {"load_map", load_map, TYPE_BOOL,
     {{"bytes", TYPE_BYTES}, {"name", TYPE_STRING}, {"extra_types", TYPE_STRINGS},
      {"random_seed", TYPE_INT, true, -1}},
     "Starts the traffic of a packed map. If one is loaded, the traffic carries on over the new "
     "roads. The traffic nodes call this when their map is set."},
    {"unload_map", unload_map, TYPE_NIL, {{0}}, "Ends the traffic."},
    {"is_loaded", is_loaded, TYPE_BOOL, {{0}}, "Whether there is a map."},
    {"place_map", place_map, TYPE_NIL, {{"metres_to_global", TYPE_TRANSFORM}},
     "Says where the map lies. The traffic nodes keep this up to date."},
    {"advance", advance, TYPE_NIL, {{"seconds", TYPE_FLOAT}},
     "Moves the traffic on, and emits its signals. The traffic nodes call this in every physics "
     "tick."},
    {"step", step, TYPE_NIL, {{"count", TYPE_INT, true, 1}},
     "Takes whole steps of 0.1 s, as [code]waypoint simulate[/code] does."},
    {"get_time", get_time, TYPE_FLOAT, {{0}}, "The seconds that have been simulated."},
    {"get_state_hash", get_state_hash, TYPE_STRING, {{0}},
     "Equal for equal states, on every platform."},
    {"save_state", save_state, TYPE_BYTES, {{0}}, "The whole state, for a saved game."},
    {"restore_state", restore_state, TYPE_BOOL, {{"state", TYPE_BYTES}},
     "Goes on from [method save_state], also if the roads have changed since."},
    {"get_error", get_error, TYPE_STRING, {{0}}, "Why the last method that failed did so."},
    {"get_library_version", get_library_version, TYPE_STRING, {{0}}, "Waypoint's release."},
    {0},
};
/* clang-format on */
