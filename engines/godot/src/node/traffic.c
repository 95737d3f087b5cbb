/* What a traffic node holds, and what its methods have in common. */
#include "traffic.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Traffic *traffic_new(Variant object, bool flat)
{
    Traffic *self = calloc(1, sizeof *self);
    if (self) {
        self->object = object;
        self->space = space_local(flat);
    }
    return self;
}

void traffic_free(Traffic *self)
{
    wpt_sim_free(self->sim);
    free(self->poses);
    free(self->bodies);
    free(self);
}

const wpt_map *traffic_map(const Traffic *self)
{
    return wpt_sim_map(self->sim);
}

const wpt_network *traffic_network(const Traffic *self)
{
    return wpt_map_network(traffic_map(self));
}

bool traffic_is_ready(Traffic *self)
{
    return self->sim || traffic_fail(self, WPT_ERROR_NOT_FOUND, "No map is loaded");
}

bool traffic_succeeded(Traffic *self, wpt_status status)
{
    self->poses_are_current = false;
    if (status == WPT_ERROR_ARGUMENT || status == WPT_ERROR_MEMORY)
        engine_error(self->error.message);
    return status == WPT_OK;
}

bool traffic_fail(Traffic *self, wpt_status status, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(self->error.message, sizeof self->error.message, format, values);
    va_end(values);
    self->error.status = status;
    return traffic_succeeded(self, status);
}

bool traffic_reserve(Traffic *self, void *items, size_t *capacity, size_t count, size_t item_size)
{
    if (count <= *capacity)
        return true;
    void *array;
    memcpy(&array, items, sizeof array);
    array = realloc(array, 2 * count * item_size);
    if (!array)
        return traffic_fail(self, WPT_ERROR_MEMORY, "Out of memory");
    memcpy(items, &array, sizeof array);
    *capacity = 2 * count;
    return true;
}

size_t traffic_poses(Traffic *self, const wpt_pose **poses)
{
    if (!self->poses_are_current) {
        size_t count = self->sim ? wpt_sim_agent_count(self->sim) : 0;
        self->pose_count = 0;
        if (count > 0 &&
            traffic_reserve(self, &self->poses, &self->pose_capacity, count, sizeof *self->poses))
            self->pose_count = wpt_sim_read_poses_in(self->sim, NULL, self->blend, self->poses,
                                                     count, sizeof *self->poses);
        self->poses_are_current = true;
    }
    *poses = self->poses;
    return self->pose_count;
}

bool traffic_find_type(Traffic *self, const char *name, size_t *type)
{
    if (!traffic_is_ready(self))
        return false;
    *type = wpt_network_find_agent_type(traffic_network(self), name);
    return *type != WPT_NO_INDEX ||
           traffic_fail(self, WPT_ERROR_ARGUMENT, "The map has no agent type \"%.100s\"", name);
}

bool traffic_find_kind(Traffic *self, const char *name, wpt_kind *kind)
{
    if (!traffic_is_ready(self))
        return false;
    for (*kind = WPT_KIND_ROAD; wpt_kind_name(*kind); (*kind)++)
        if (strcmp(wpt_kind_name(*kind), name) == 0)
            return true;
    return traffic_fail(self, WPT_ERROR_ARGUMENT,
                        "\"%.100s\" is not \"road\", \"footpath\" or \"waterway\"", name);
}

wpt_agent_type traffic_agent_type(const Traffic *self, size_t index)
{
    wpt_agent_type type = {0};
    wpt_network_get_agent_type(traffic_network(self), index, &type, sizeof type);
    return type;
}

static wpt_point on_nearest_road(const Traffic *self, wpt_point place)
{
    wpt_lane_point lane;
    if (self->space.flat && self->sim &&
        wpt_map_nearest_lane(traffic_map(self), WPT_KIND_ROAD, place, &lane, sizeof lane))
        place.z = lane.position.z;
    return place;
}

wpt_point traffic_locate(const Traffic *self, Vector3 position)
{
    return on_nearest_road(self, space_point_to_map(&self->space, position));
}

Stance traffic_stance(const Traffic *self, const Argument *transform)
{
    Stance stance = space_stance(&self->space, transform);
    stance.position = on_nearest_road(self, stance.position);
    return stance;
}

wpt_agent_id to_agent(Argument argument)
{
    return argument.integer >= 0 && argument.integer < WPT_NO_AGENT ? (wpt_agent_id)argument.integer
                                                                    : WPT_NO_AGENT;
}

wpt_id to_id(Argument argument)
{
    return argument.integer >= WPT_NO_ID && argument.integer <= INT32_MAX ? (wpt_id)argument.integer
                                                                          : INT32_MIN;
}

Variant variant_agent(wpt_agent_id id)
{
    return variant_int(id == WPT_NO_AGENT ? -1 : (int64_t)id);
}
