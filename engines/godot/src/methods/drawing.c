/* Agents and traffic lights in the forms that the engine draws. */
#include "methods.h"

#include <math.h>
#include <stdlib.h>

/* Metres. The mesh's pavements are this much above the waypoints on which people walk. */
static const double PAVEMENT_HEIGHT = 0.125;
static const double RAMP_LENGTH = 0.8;
/* Farther from the viewer than this, nobody sees that a person on a crossing is too high. */
static const double CLOSE_UP = 50;

enum {
    /* Of an instance in a MultiMesh: its transform, its colour and its custom data. */
    FLOATS_2D = 8 + 4 + 4,
    FLOATS_3D = 12 + 4 + 4,
    SHADES = 1024, /* what the half floats of the Compatibility renderer can tell apart */
};

/* The agents that one MultiMesh shows. */
typedef struct Batch {
    int64_t type, model, model_count;
} Batch;

static bool is_in_batch(const wpt_pose *pose, const Batch *batch)
{
    return pose->type == batch->type && pose->state != WPT_STATE_INSIDE &&
           pose->state != WPT_STATE_AWAY &&
           (batch->model_count <= 1 || pose->variant % batch->model_count == batch->model);
}

/* A crossing is a road waypoint that a footpath runs through, and is as wide as the road. */
static double height_underfoot(const Traffic *self, wpt_point place, wpt_point viewer)
{
    const wpt_network *network = traffic_network(self);
    wpt_waypoint road;
    if (fabs(place.x - viewer.x) > CLOSE_UP || fabs(place.y - viewer.y) > CLOSE_UP ||
        !wpt_network_get_waypoint(network,
                                  wpt_map_nearest_waypoint(traffic_map(self), WPT_KIND_ROAD, place),
                                  &road, sizeof road))
        return PAVEMENT_HEIGHT;
    wpt_point offset = point_along(wpt_network_to_metres(network, road.position), place, -1);
    double beyond_kerb =
        hypot(hypot(offset.x, offset.y), offset.z) - road.width * wpt_network_scale(network) / 2;
    return PAVEMENT_HEIGHT * fmin(fmax(beyond_kerb / RAMP_LENGTH, 0), 1);
}

/* The rows of a transform in the node's own space: see space_local(). */
static float *write_transform(float *out, bool flat, const Axes *axes, wpt_point at)
{
    const wpt_point x = flat ? axes->forward : axes->left, y = axes->up, z = axes->forward;
    const double rows_2d[] = {x.x, x.y, 0, at.x, -x.y, x.x, 0, -at.y};
    const double rows_3d[] = {x.x, y.x, z.x, at.x, x.z, y.z, z.z, at.z, -x.y, -y.y, -z.y, -at.y};
    for (size_t i = 0; i < (flat ? 8 : 12); i++)
        *out++ = (float)(flat ? rows_2d[i] : rows_3d[i]);
    return out;
}

static Variant get_instances(Traffic *self, const Argument *arguments)
{
    const Batch batch = {arguments[0].integer, arguments[1].integer, arguments[2].integer};
    const wpt_point viewer = space_point_to_map(&self->space, arguments[3].vector);
    const double seconds_ahead = arguments[4].number;
    const bool flat = self->space.flat;
    const wpt_pose *poses;
    size_t pose_count = traffic_poses(self, &poses);
    size_t count = 0;
    for (size_t i = 0; i < pose_count; i++)
        count += is_in_batch(&poses[i], &batch);
    float *out;
    Variant buffer =
        packed_new(TYPE_FLOAT32S, count * (flat ? FLOATS_2D : FLOATS_3D), (void **)&out);
    for (const wpt_pose *pose = poses; out && pose < poses + pose_count; pose++) {
        if (!is_in_batch(pose, &batch))
            continue;
        Axes axes = stance_axes(flat ? (Stance){.heading = pose->heading} : pose_stance(pose));
        wpt_point at = point_along(pose->position, axes.forward, pose->speed * seconds_ahead);
        if (pose->kind == WPT_KIND_FOOTPATH && !flat)
            at.z += height_underfoot(self, at, viewer);
        out = write_transform(out, flat, &axes, at);
        /* White. With no colour, the Compatibility renderer makes a mesh's own colours black. */
        for (int channel = 0; channel < 4; channel++)
            *out++ = 1;
        *out++ = pose->cues;
        *out++ = pose->steering;
        *out++ = pose->speed;
        *out++ = floorf((float)pose->variant * SHADES / (UINT16_MAX + 1)) / SHADES;
    }
    return buffer;
}

/* Those for vehicles, then those for people. The caller frees them. */
static wpt_light *read_lights(const Traffic *self, size_t *count)
{
    size_t driving = self->sim ? wpt_sim_read_lights(self->sim, NULL, 0, sizeof(wpt_light)) : 0;
    size_t walking =
        self->sim ? wpt_sim_read_walk_lights(self->sim, NULL, NULL, 0, sizeof(wpt_light)) : 0;
    wpt_light *lights = driving + walking > 0 ? calloc(driving + walking, sizeof *lights) : NULL;
    *count = lights ? driving + walking : 0;
    if (lights) {
        wpt_sim_read_lights(self->sim, lights, driving, sizeof *lights);
        wpt_sim_read_walk_lights(self->sim, NULL, lights + driving, walking, sizeof *lights);
    }
    return lights;
}

static Variant get_lights(Traffic *self, const Argument *arguments)
{
    size_t count;
    wpt_light *lights = read_lights(self, &count);
    const Space local = space_local(self->space.flat);
    Variant entries = variant_new(TYPE_ARRAY);
    for (size_t i = 0; i < count; i++) {
        const wpt_light *light = &lights[i];
        Variant entry = variant_new(TYPE_DICTIONARY);
        dictionary_set(&entry, "transform",
                       space_transform(&local, (Stance){light->position, light->heading, 0, 0}));
        dictionary_set(&entry, "width", variant_float(light->width));
        dictionary_set(&entry, "waypoint", variant_int(light->waypoint));
        dictionary_set(&entry, "kind", variant_string(wpt_kind_name((wpt_kind)light->kind)));
        array_append(&entries, entry);
    }
    free(lights);
    return entries;
}

static Variant get_light_colours(Traffic *self, const Argument *arguments)
{
    size_t count;
    wpt_light *lights = read_lights(self, &count);
    uint8_t *colours;
    Variant packed = packed_new(TYPE_BYTES, count, (void **)&colours);
    for (size_t i = 0; colours && i < count; i++)
        colours[i] = lights[i].colour;
    free(lights);
    return packed;
}

/* clang-format off */
const Method drawing_methods[] = {
    {"get_instances", get_instances, TYPE_FLOAT32S,
     {{"type_index", TYPE_INT}, {"model", TYPE_INT}, {"model_count", TYPE_INT},
      {"viewer", TYPE_VECTOR}, {"seconds_ahead", TYPE_FLOAT, true, 0}},
     "A [member MultiMesh.buffer], in metres from the node, of the visible agents of one type that "
     "have drawn this model. It has colours, and custom data, which "
     "is their cues, steering, speed and a random number."},
    {"get_lights", get_lights, TYPE_ARRAY, {{0}},
     "A dictionary for the light of each lane and each end of a crossing: waypoint, kind, width, "
     "and the transform of those who wait at it, in metres from the node."},
    {"get_light_colours", get_light_colours, TYPE_BYTES, {{0}},
     "For each of [method get_lights]: 0 for red, 1 for amber, 2 for green."},
    {0},
};
/* clang-format on */
