/* Runs a crowd for a test, and fails the test on an overlap, a jump or a step into an obstacle. */
#include "crowd/rig.h"

#include "map/map.h"

#include <stdio.h>
#include <stdlib.h>

wpt_network *rig_network(const char *elements)
{
    static char text[16384];
    wpt_network *network;
    wpt_error error;
    int length = snprintf(text, sizeof text, "<waypoints>%s</waypoints>", elements);
    ck_assert_int_lt(length, sizeof text);
    ASSERT_OK(wpt_network_load_memory(text, length, NULL, &network, &error), error);
    return network;
}

rig *rig_on(wpt_network *network, wpt_mode mode)
{
    wpt_error error;
    rig *scene = calloc(1, sizeof *scene);
    ck_assert_ptr_nonnull(scene);
    scene->network = network;
    ASSERT_OK(wpt_map_bake(network, NULL, &scene->baked, &error), error);
    scene->map = scene->baked->footpaths;
    ck_assert_uint_le(foot_map_crossing_count(scene->map), RIG_MOST_CROSSINGS);
    scene->known.type_count = wpt_network_agent_type_count(network);
    for (size_t i = 0; i < scene->known.type_count; i++)
        wpt_network_get_agent_type(network, i, &scene->known.types[i], sizeof(wpt_agent_type));
    scene->known.orders = &scene->order;
    scene->known.order_count = wpt_network_order_count(network) > 0;
    if (scene->known.order_count)
        wpt_network_get_order(network, wpt_network_order_id_at(network, 0), &scene->order,
                              sizeof scene->order);
    ASSERT_OK(jobs_start(&scene->jobs, 1, NULL, NULL, &error), error);
    ck_assert(events_reserve(&scene->events, 4096));
    scene->surroundings = (world){.catalogue = &scene->known,
                                  .seed = 1,
                                  .step = 0.1F,
                                  .mode = mode,
                                  .jobs = &scene->jobs,
                                  .events = &scene->events,
                                  .crossings = scene->crossings,
                                  .busy_crossings = &scene->busy_crossings};
    scene->people = crowd_new(scene->map, &scene->surroundings);
    ck_assert_ptr_nonnull(scene->people);
    scene->call = scene->people->class;
    return scene;
}

rig *rig_new(const char *elements, wpt_mode mode)
{
    return rig_on(rig_network(elements), mode);
}

void rig_free(rig *scene)
{
    scene->call->free(scene->people);
    jobs_stop(&scene->jobs);
    free(scene->events.items);
    wpt_map_free(scene->baked);
    wpt_network_free(scene->network);
    free(scene);
}

void rig_spread(rig *scene, uint32_t count)
{
    uint32_t slots[RIG_MOST_PEOPLE], fitting;
    ck_assert_int_eq(scene->call->spread(scene->people, WPT_TYPE_PEDESTRIAN, count, scene->next_id,
                                         slots, &fitting),
                     WPT_OK);
    scene->next_id += count;
    scene->call->read_poses(scene->people, 1, 0, scene->people->slot_count, scene->poses);
}

uint32_t rig_add(rig *scene, double x, double y, wpt_id destination)
{
    uint32_t slot;
    ck_assert_int_eq(scene->call->add(scene->people, WPT_TYPE_PEDESTRIAN, scene->next_id++,
                                      (wpt_point){x, y, 0}, &slot),
                     WPT_OK);
    ck_assert(scene->call->set_destination(scene->people, slot, destination));
    scene->call->read_poses(scene->people, 1, 0, scene->people->slot_count, scene->poses);
    return slot;
}

static vector flat(wpt_point point)
{
    return (vector){point.x, point.y};
}

static bool touches(const wpt_obstacle *obstacle, vector at)
{
    if (obstacle->point_count == 0)
        return vector_distance(flat(obstacle->position), at) < obstacle->radius + 0.24;
    double winding = 0;
    for (size_t i = 0; i < obstacle->point_count; i++) {
        vector a = flat(obstacle->points[i]);
        vector b = flat(obstacle->points[(i + 1) % obstacle->point_count]);
        vector nearest = vector_along(a, vector_subtract(b, a), segment_nearest(a, b, at));
        if (vector_distance(nearest, at) < 0.24)
            return true;
        winding += vector_turn(vector_subtract(a, at), vector_subtract(b, at));
    }
    return fabs(winding) > 1;
}

static bool is_seen(const wpt_pose *person)
{
    return person->state < WPT_STATE_INSIDE;
}

static const char *fault_of(const rig *scene, const wpt_pose *before, const wpt_pose *now)
{
    vector at = flat(now->position);
    if (is_seen(before) && !(vector_distance(flat(before->position), at) < now->speed * 0.1 + 1e-3))
        return "jumped";
    for (const wpt_pose *other = scene->poses; other < now; other++)
        if (fabs(other->position.x - at.x) < 0.5 && is_seen(other) &&
            vector_distance(flat(other->position), at) < 0.499 &&
            fabs(other->position.z - now->position.z) < 2.5)
            return "overlaps somebody";
    for (size_t i = 0; i < wpt_network_obstacle_count(scene->network); i++) {
        wpt_obstacle obstacle;
        wpt_network_get_obstacle(scene->network, wpt_network_obstacle_id_at(scene->network, i),
                                 &obstacle, sizeof obstacle);
        if (touches(&obstacle, at) && fabs(obstacle.position.z - now->position.z) < 1)
            return "is in an obstacle";
    }
    return NULL;
}

static bool zigzags(double first, double second, double least)
{
    return first * second < 0 && fabs(first) > least && fabs(second) > least;
}

static void count_reversals(rig *scene, uint32_t index, const wpt_pose *before)
{
    const wpt_pose *now = &scene->poses[index];
    rig_motion *last = &scene->motions[index];
    rig_motion next = {.stride = vector_subtract(flat(now->position), flat(before->position)),
                       .turn = angle_wrap((double)now->heading - before->heading)};
    if (now->speed > 0.5 && before->speed > 0.5)
        next.bend = vector_turn(last->stride, next.stride);
    scene->reversals += zigzags(last->turn, next.turn, 0.1) || zigzags(last->bend, next.bend, 0.26);
    *last = next;
}

void rig_step(rig *scene)
{
    static wpt_pose before[RIG_MOST_PEOPLE];
    scene->call->read_poses(scene->people, 1, 0, scene->people->slot_count, before);
    scene->call->step(scene->people);
    scene->surroundings.step_count++;
    scene->call->read_poses(scene->people, 1, 0, scene->people->slot_count, scene->poses);
    for (uint32_t i = 0; i < scene->people->count; i++) {
        const wpt_pose *now = &scene->poses[i];
        const char *fault = is_seen(now) ? fault_of(scene, &before[i], now) : NULL;
        if (fault)
            ck_abort_msg("%u %s at (%.2f, %.2f) after %.1f s", now->id, fault, now->position.x,
                         now->position.y, rig_time(scene));
        count_reversals(scene, i, &before[i]);
    }
    const char *broken = scene->call->validate(scene->people);
    if (broken)
        ck_abort_msg("%s after %.1f s", broken, rig_time(scene));
    while (events_take(&scene->events, &scene->last_event))
        scene->event_counts[scene->last_event.type]++;
}

double rig_time(const rig *scene)
{
    return (double)scene->surroundings.step_count / 10;
}

void rig_run(rig *scene, double seconds)
{
    for (int i = 0; i < seconds * 10; i++)
        rig_step(scene);
}

double rig_await(rig *scene, wpt_event_type type, double seconds)
{
    unsigned count = scene->event_counts[type];
    for (int i = 0; i < seconds * 10 && scene->event_counts[type] == count; i++)
        rig_step(scene);
    ck_assert_msg(scene->event_counts[type] > count, "no event %d; the first is at (%.1f, %.1f)",
                  type, scene->poses[0].position.x, scene->poses[0].position.y);
    return rig_time(scene);
}

wpt_agent rig_agent(const rig *scene, uint32_t slot)
{
    wpt_agent agent;
    scene->call->describe(scene->people, slot, &agent);
    return agent;
}

uint32_t rig_fewest_trips(const rig *scene)
{
    uint32_t fewest = UINT32_MAX;
    for (uint32_t slot = 0; slot < scene->people->count; slot++)
        fewest = MIN(fewest, rig_agent(scene, slot).trips);
    return fewest;
}

uint64_t rig_hash(const rig *scene)
{
    archive state = {0};
    scene->call->archive(scene->people, &state);
    return state.hash;
}
