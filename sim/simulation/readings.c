/* Reading poses, agents and loads out of a simulation. */
#include "simulation/simulation.h"
#include "support/heap.h"
#include "support/sized.h"
#include "traffic/traffic.h"

size_t wpt_sim_agent_count(const wpt_sim *sim)
{
    return sim->state->agents.count;
}

static void convert_poses(const wpt_frame *frame, wpt_pose *poses, size_t count)
{
    float units = (float)wpt_frame_units_per_metre(frame);
    for (wpt_pose *shown = poses; shown < poses + count; shown++) {
        shown->position = wpt_frame_from_metres(frame, shown->position);
        shown->heading = (float)wpt_frame_yaw(frame, shown->heading);
        shown->pitch *= 180 / PI_F;
        shown->steering *= 180 / PI_F;
        shown->roll *= 180 / PI_F;
        shown->speed *= units;
        shown->acceleration *= units;
    }
}

static uint32_t read_slots(const sim_state *current, const population *some, double blend,
                           uint32_t first, uint32_t end, wpt_pose *poses)
{
    if (!some->count)
        return 0;
    uint32_t count =
        some->class->read_poses(some, blend >= 0 ? (float)MIN(blend, 1) : 0, first, end, poses);
    for (uint32_t i = 0; current->controls.handed.count > 0 && i < count; i++)
        if (poses[i].state == WPT_STATE_HANDED_OVER)
            state_show_handed(current, &poses[i]);
    return count;
}

void state_read_poses(const sim_state *current, wpt_kind kind, float blend, wpt_pose *poses)
{
    const population *some = current->populations[kind];
    read_slots(current, some, blend, 0, some->slot_count, poses);
}

static void read_all_poses(const sim_state *current, double blend, wpt_pose *poses)
{
    for (int kind = 0; kind < KINDS; kind++) {
        const population *some = current->populations[kind];
        poses += read_slots(current, some, blend, 0, some->slot_count, poses);
    }
}

/* `filled` is either the caller's `poses` themselves, or ours. */
static void give_poses(const wpt_frame *frame, wpt_pose *filled, size_t count, void *poses,
                       size_t item_size)
{
    if (frame)
        convert_poses(frame, filled, count);
    for (size_t i = 0; filled != poses && i < count; i++)
        give_item(poses, i, item_size, &filled[i], sizeof *filled);
}

size_t wpt_sim_read_poses_in(const wpt_sim *sim, const wpt_frame *frame, double blend,
                             wpt_pose *poses, size_t capacity, size_t item_size)
{
    const sim_state *current = sim->state;
    size_t count = current->agents.count;
    if (capacity == 0 || count == 0)
        return count;
    wpt_pose *filled =
        item_size == sizeof *poses && capacity >= count ? poses : current->poses.items;
    read_all_poses(current, blend, filled);
    give_poses(frame, filled, MIN(count, capacity), poses, item_size);
    return count;
}

size_t wpt_sim_read_poses(const wpt_sim *sim, wpt_pose *poses, size_t capacity, size_t item_size)
{
    return wpt_sim_read_poses_in(sim, NULL, 1, poses, capacity, item_size);
}

/* The cursor counts slots, through one population after another. */
size_t wpt_sim_read_pose_batch(const wpt_sim *sim, const wpt_frame *frame, double blend,
                               size_t *cursor, wpt_pose *poses, size_t capacity, size_t item_size)
{
    const sim_state *current = sim->state;
    size_t count = 0, start = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        const population *some = current->populations[kind];
        while (count < capacity && *cursor - start < some->slot_count) {
            uint32_t first = (uint32_t)(*cursor - start);
            uint32_t slots = (uint32_t)MIN(some->slot_count - first, capacity - count);
            void *next = (char *)poses + count * item_size;
            wpt_pose *filled = item_size == sizeof *poses ? next : current->poses.items;
            uint32_t found = read_slots(current, some, blend, first, first + slots, filled);
            give_poses(frame, filled, found, next, item_size);
            count += found;
            *cursor += slots;
        }
        start += some->slot_count;
    }
    return count;
}

static int compare_keys(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

size_t wpt_sim_read_poses_near(const wpt_sim *sim, const wpt_frame *frame, double blend,
                               wpt_point centre, double radius, wpt_pose *poses, size_t capacity,
                               size_t item_size)
{
    const sim_state *current = sim->state;
    if (frame) {
        centre = wpt_frame_to_metres(frame, centre);
        radius /= wpt_frame_units_per_metre(frame);
    }
    if (current->agents.count == 0 || !(radius >= 0))
        return 0;
    wpt_pose *all = current->poses.items;
    uint64_t *keys = current->sort_keys.items;
    size_t count = 0;
    read_all_poses(current, blend, all);
    for (uint32_t i = 0; i < current->agents.count; i++) {
        vector offset = {all[i].position.x - centre.x, all[i].position.y - centre.y};
        double rise = all[i].position.z - centre.z;
        double square = vector_dot(offset, offset) + rise * rise;
        if (square <= radius * radius && all[i].state != WPT_STATE_INSIDE &&
            all[i].state != WPT_STATE_AWAY)
            keys[count++] = heap_key((float)MIN(square, 1e30), i);
    }
    if (capacity > 0)
        array_sort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 0; i < MIN(count, capacity); i++) {
        wpt_pose *near = &all[(uint32_t)keys[i]];
        if (frame)
            convert_poses(frame, near, 1);
        give_item(poses, i, item_size, near, sizeof *near);
    }
    return count;
}

const char *wpt_state_name(wpt_state state)
{
    static const char *const names[] = {"moving", "waiting", "stopped", "inside", "away", "handed"};
    return (size_t)state < COUNT_OF(names) ? names[state] : NULL;
}

const char *wpt_wait_name(wpt_wait wait)
{
    static const char *const names[] = {"none",        "queue",   "crossing", "priority",
                                        "room",        "signal",  "stop",     "building",
                                        "pedestrians", "traffic", "body",     "closed"};
    return (size_t)wait < COUNT_OF(names) ? names[wait] : NULL;
}

wpt_agent state_describe(const sim_state *current, const agent_entry *entry)
{
    const population *some = current->populations[entry->kind];
    wpt_agent agent;
    some->class->describe(some, entry->slot, &agent);
    if (agent.state == WPT_STATE_HANDED_OVER) {
        wpt_pose shown = {.id = agent.id};
        state_show_handed(current, &shown);
        agent.position = shown.position;
        agent.heading = shown.heading;
        agent.pitch = shown.pitch;
        agent.speed = shown.speed;
    }
    return agent;
}

bool wpt_sim_get_agent(const wpt_sim *sim, wpt_agent_id id, wpt_agent *agent, size_t size)
{
    const agent_entry *entry = state_find_agent(sim->state, id);
    if (!entry)
        return false;
    const wpt_map *map = sim->state->map;
    wpt_agent found = state_describe(sim->state, entry);
    found.track = MAP_INDEX(map, &map->ways[entry->kind == WPT_KIND_WATERWAY], found.track,
                            small_track_count);
    sized_give(agent, size, &found, sizeof found);
    return true;
}

size_t wpt_sim_agent_route(const wpt_sim *sim, wpt_agent_id id, wpt_id *waypoints, size_t capacity)
{
    const agent_entry *entry = state_find_agent(sim->state, id);
    if (!entry)
        return 0;
    const population *some = sim->state->populations[entry->kind];
    return some->class->route(some, entry->slot, waypoints, capacity);
}

bool wpt_sim_get_lane_load(const wpt_sim *sim, uint32_t track_index, wpt_load *load, size_t size)
{
    const roads *baked = MAP_WAYS_OF(sim->state->map, &track_index, small_track_count);
    if (!baked || !(baked->tracks.items[track_index].flags & TRACK_QUEUE))
        return false;
    wpt_load found = traffic_load(sim->state->populations[baked->kind],
                                  baked->tracks.items[track_index].place, 1);
    sized_give(load, size, &found, sizeof found);
    return true;
}

static uint32_t next_part(const wpt_map *map, const roads *baked, uint32_t part)
{
    return map->junctions[baked - map->ways].parts[part].next;
}

bool wpt_sim_get_junction_load(const wpt_sim *sim, uint32_t junction_index, wpt_load *load,
                               size_t size)
{
    const wpt_map *map = sim->state->map;
    const roads *baked;
    const named_junction *named = map_junction(map, junction_index, &baked);
    if (!named)
        return false;
    wpt_load sum = {0};
    double length = 0; /* of the lanes, which weighs their fullness */
    for (uint32_t part = named->first_part; part != NONE; part = next_part(map, baked, part)) {
        const junction *ahead = &baked->junctions.items[part];
        for (uint32_t i = ahead->first_queue; i < ahead->first_queue + ahead->queue_count; i++) {
            wpt_load lane = traffic_load(sim->state->populations[baked->kind], i, 1);
            double metres = to_metres(baked->tracks.items[baked->queues.items[i].track].length);
            sum.passed += lane.passed;
            sum.flow += lane.flow;
            sum.delay += lane.delay;
            sum.vehicles += lane.vehicles;
            sum.queue += lane.queue;
            sum.fullness += lane.fullness * metres;
            length += metres;
        }
    }
    sum.mean_delay = sum.passed ? sum.delay / (double)sum.passed : 0;
    sum.fullness = length > 0 ? sum.fullness / length : 0;
    sized_give(load, size, &sum, sizeof sum);
    return true;
}

static double delay_at(const wpt_sim *sim, uint32_t index)
{
    const wpt_map *map = sim->state->map;
    const roads *baked;
    const named_junction *named = map_junction(map, index, &baked);
    double delay = 0;
    for (uint32_t part = named ? named->first_part : NONE; part != NONE;
         part = next_part(map, baked, part))
        delay += traffic_delay(sim->state->populations[baked->kind], part);
    return delay;
}

size_t wpt_sim_worst_junctions(const wpt_sim *sim, uint32_t *junctions, size_t capacity)
{
    size_t count = 0;
    for (uint32_t index = 0; capacity && index < wpt_map_junction_count(sim->state->map); index++) {
        double delay = delay_at(sim, index);
        if (delay <= 0 || (count == capacity && delay <= delay_at(sim, junctions[count - 1])))
            continue;
        count += count < capacity;
        size_t place = count - 1;
        for (; place > 0 && delay_at(sim, junctions[place - 1]) < delay; place--)
            junctions[place] = junctions[place - 1];
        junctions[place] = index;
    }
    return count;
}
