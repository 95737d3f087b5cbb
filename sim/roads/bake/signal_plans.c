/* Which nodes share a signal, and its phases: the designer's, or else ones that work. */
#include "base/buckets.h"
#include "roads/bake/bake.h"
#include "roads/bake/clumps.h"
#include "support/sets.h"

#include <waypoint/junction.h>

static size_t own_phases(const bake_context *bake, uint32_t point)
{
    return wpt_network_phase_count(bake->network, bake->graph->points[point].id);
}

/* Of two points with signals, either of which may be NONE, the one whose plan counts. */
static uint32_t ruling_point(const bake_context *bake, uint32_t a, uint32_t b)
{
    return a == NONE || (b != NONE && own_phases(bake, b) > own_phases(bake, a)) ? b : a;
}

/* `node_signal` holds points for now. */
static bool join_signalled_nodes(bake_context *bake, uint32_t *sets)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    const roads *baked = bake->baked;
    ARRAY(clump_bond) bonds = {.allocator = allocator};
    box *bounds = memory_alloc(allocator, (baked->node_count + 1) * sizeof *bounds);
    bool has_memory = bounds != NULL;
    for (uint32_t i = 0; has_memory && i < baked->node_count; i++)
        bounds[i] = box_around(baked->bundles[baked->run_count + i].origin, 0);
    for (uint32_t i = 0; has_memory && i < baked->run_count; i++) {
        const road *street = &baked->roads.items[bake->runs.items[i].roads[0]];
        uint32_t from = bake->node_signal[street->from];
        uint32_t to = bake->node_signal[street->to];
        float length = bake->runs.items[i].length;
        if (length < SIGNAL_SPREAD && from != NONE && to != NONE &&
            !(own_phases(bake, from) && own_phases(bake, to)) && !plan_names_turns(bake, from) &&
            !plan_names_turns(bake, to))
            has_memory = ARRAY_PUSH(
                bonds, (clump_bond){street->from, street->to, length, 1.6F * SIGNAL_SPREAD});
    }
    if (has_memory)
        clumps_join(sets, bounds, bonds.items, bonds.count);
    ARRAY_FREE(bonds);
    memory_free(allocator, bounds);
    return has_memory;
}

bool group_signals(bake_context *bake)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    roads *baked = bake->baked;
    uint32_t *sets = sets_new(allocator, baked->node_count);
    uint32_t *signals = bake->node_signal =
        memory_calloc(allocator, baked->node_count + 1, sizeof *signals);
    for (uint32_t node = 0; signals && node < baked->node_count; node++) {
        signals[node] = NONE;
        for (uint32_t i = bake->first_member[node]; i < bake->first_member[node + 1]; i++)
            signals[node] =
                ruling_point(bake, signals[node], bake->signal_source[bake->members[i]]);
    }
    bool has_memory = sets && signals && join_signalled_nodes(bake, sets);
    for (uint32_t node = 0; has_memory && node < baked->node_count; node++) {
        uint32_t point = signals[node];
        if (point == NONE)
            continue;
        uint32_t first = sets_find(sets, node);
        signals[node] = first == node ? (uint32_t)baked->signals.count : signals[first];
        has_memory = first != node || ARRAY_PUSH(baked->signals, (signal_plan){.point = point});
        if (has_memory)
            baked->signals.items[signals[node]].point =
                ruling_point(bake, baked->signals.items[signals[node]].point, point);
    }
    memory_free(allocator, sets);
    return has_memory;
}

typedef struct plan_maker {
    bake_context *bake;
    signal_plan *plan;
    const uint32_t *approaches; /* roads */
    uint32_t approach_count;
    bool has_crossing;
    bool names_turns; /* so each movement has phases of its own */
} plan_maker;

static road *approach_at(const plan_maker *maker, uint32_t index)
{
    return &maker->bake->baked->roads.items[maker->approaches[index]];
}

static double or_default(double seconds, double usual)
{
    return seconds < 0 ? usual : MIN(seconds, 86400);
}

/* Gives the new phase's bit. Once there are too many, the last one takes in the rest. */
static bool add_phase(plan_maker *maker, double green, uint64_t *bit)
{
    bool is_full = maker->plan->phase_count == WPT_MAX_PHASES;
    *bit = (uint64_t)1 << (is_full ? WPT_MAX_PHASES - 1 : maker->plan->phase_count++);
    return is_full || ARRAY_PUSH(maker->bake->baked->greens, (float)CLAMP(green, 0.1, 86400));
}

/* Whether traffic from a road comes over a link, at its end or within its node. */
static bool feeds_link(const roads *baked, const road *street, uint32_t link)
{
    for (uint32_t i = 0; link != NONE && i < street->movement_count; i++)
        if (baked->via_links.items[baked->movements.items[street->first_movement + i].via] == link)
            return true;
    return street->last_link == link;
}

static uint64_t *phases_of_movements(const plan_maker *maker, const road *street)
{
    return &maker->bake->baked->movement_phases.items[street->first_movement];
}

static void give_turn_green(const plan_maker *maker, wpt_movement named, uint64_t bit)
{
    const roads *baked = maker->bake->baked;
    for (uint32_t a = 0; a < maker->approach_count; a++) {
        road *street = approach_at(maker, a);
        for (uint32_t i = 0; i < street->movement_count; i++) {
            const movement *move = &baked->movements.items[street->first_movement + i];
            if (way_passes(baked, street, move->via, move->to, named)) {
                phases_of_movements(maker, street)[i] |= bit;
                street->phases |= bit;
            }
        }
    }
}

static bool lacks_green(const plan_maker *maker, const road *street)
{
    for (uint32_t i = 0; maker->names_turns && i < street->movement_count; i++)
        if (!phases_of_movements(maker, street)[i])
            return true;
    return !street->phases;
}

/* To those of its movements that have none. */
static void give_green(const plan_maker *maker, road *street, uint64_t bit)
{
    street->phases |= bit;
    for (uint32_t i = 0; maker->names_turns && i < street->movement_count; i++)
        if (!phases_of_movements(maker, street)[i])
            phases_of_movements(maker, street)[i] = bit;
}

static bool add_designed_phases(plan_maker *maker, wpt_id id)
{
    const roads *baked = maker->bake->baked;
    wpt_phase phase;
    for (size_t i = 0; wpt_network_get_phase(maker->bake->network, id, i, &phase, sizeof phase);
         i++) {
        uint64_t bit;
        if (!add_phase(maker, phase.green, &bit))
            return false;
        maker->plan->pedestrian_phases |= phase.pedestrians ? bit : 0;
        for (size_t k = 0; k < phase.turn_count; k++)
            give_turn_green(maker, phase.turns[k], bit);
        for (size_t k = 0; maker->names_turns && k < phase.from_count; k++)
            give_turn_green(maker, (wpt_movement){phase.from[k], id, WPT_NO_ID, WPT_NO_ID}, bit);
        for (size_t k = 0; !maker->names_turns && k < phase.from_count; k++) {
            uint32_t link = graph_find_link(baked->graph, phase.from[k], id);
            for (uint32_t a = 0; a < maker->approach_count; a++)
                approach_at(maker, a)->phases |=
                    feeds_link(baked, approach_at(maker, a), link) ? bit : 0;
        }
    }
    return true;
}

/* Every approach without a phase gets one, which it shares with the one that faces it best. */
static bool add_automatic_phases(plan_maker *maker, double green)
{
    const roads *baked = maker->bake->baked;
    for (uint32_t i = 0; i < maker->approach_count; i++) {
        road *street = approach_at(maker, i);
        uint64_t bit;
        if (!lacks_green(maker, street))
            continue;
        if (!add_phase(maker, green, &bit))
            return false;
        give_green(maker, street, bit);
        vector direction = lane_end_pose(maker->bake, street, 0, true, NULL).direction;
        road *facing = NULL;
        double best = baked->rules->facing_cosine;
        for (uint32_t k = i + 1; k < maker->approach_count; k++) {
            road *other = approach_at(maker, k);
            double cosine =
                vector_dot(direction, lane_end_pose(maker->bake, other, 0, true, NULL).direction);
            if (lacks_green(maker, other) && cosine < best) {
                best = cosine;
                facing = other;
            }
        }
        if (facing)
            give_green(maker, facing, bit);
    }
    return true;
}

static bool is_lone(const plan_maker *maker)
{
    for (uint32_t i = 0; i < maker->approach_count; i++)
        if (approach_at(maker, i)->movement_count > 1)
            return false;
    return maker->approach_count < 2 ||
           (maker->approach_count == 2 &&
            maker->bake->graph
                    ->points[maker->bake->graph->links[approach_at(maker, 0)->last_link].to]
                    .degree == 2);
}

static bool add_lone_phases(plan_maker *maker, const wpt_signal *settings)
{
    signal_plan *plan = maker->plan;
    uint64_t green;
    plan->clearance = (float)or_default(settings->clearance, 0);
    if (!add_phase(maker, or_default(settings->green, LONE_GREEN), &green))
        return false;
    for (uint32_t i = 0; i < maker->approach_count; i++)
        approach_at(maker, i)->phases = green;
    return add_phase(maker, or_default(settings->red, LONE_RED) - 2 * plan->clearance,
                     &plan->pedestrian_phases);
}

static bool make_plan(plan_maker *maker)
{
    roads *baked = maker->bake->baked;
    signal_plan *plan = maker->plan;
    wpt_id id = baked->graph->points[plan->point].id;
    wpt_signal settings;
    wpt_network_get_signal(maker->bake->network, id, &settings, sizeof settings);
    plan->first_phase = (uint32_t)baked->greens.count;
    plan->amber = (float)or_default(settings.amber, AMBER);
    plan->clearance = (float)or_default(settings.clearance, CLEARANCE);
    plan->offset = (float)CLAMP(settings.offset, -1e6, 1e6);
    plan->sensors = settings.sensors;
    plan->turn_on_red = settings.turn_on_red;
    if (!add_designed_phases(maker, id))
        return false;
    bool is_designed = plan->phase_count > 0;
    if (!is_designed && is_lone(maker))
        return add_lone_phases(maker, &settings);
    plan->runs_on = !is_designed && settings.green == WPT_DEFAULT;
    double usual = maker->approach_count > 4 ? MANY_PHASE_GREEN : TWO_PHASE_GREEN;
    if (!add_automatic_phases(maker, or_default(settings.green, usual)))
        return false;
    if (!maker->has_crossing || plan->pedestrian_phases)
        return true;
    plan->walk_on_call =
        is_designed && baked->rules->walk_on_call && plan->phase_count < WPT_MAX_PHASES;
    return (is_designed && !plan->walk_on_call) ||
           add_phase(maker, PEDESTRIAN_GREEN, &plan->pedestrian_phases);
}

static bool add_lights(const plan_maker *maker)
{
    roads *baked = maker->bake->baked;
    maker->plan->first_light = (uint32_t)baked->lights.count;
    for (uint32_t i = 0; i < maker->approach_count; i++) {
        const road *street = approach_at(maker, i);
        maker->plan->vehicle_phases |= street->phases;
        for (uint32_t lane = street->first_lane; lane < street->first_lane + street->lane_count;
             lane++)
            if (!ARRAY_PUSH(baked->lights, baked->lane_tracks[lane + 1] - 1))
                return false;
    }
    maker->plan->light_count = (uint32_t)baked->lights.count - maker->plan->first_light;
    return true;
}

static bool list_movement_phases(roads *baked)
{
    while (baked->movement_phases.count < baked->movements.count)
        if (!ARRAY_PUSH(baked->movement_phases, 0))
            return false;
    return true;
}

/* Under the other plans, a movement has green with its road. */
static void complete_movement_phases(roads *baked)
{
    for (size_t i = 0; baked->movement_phases.count && i < baked->roads.count; i++) {
        const road *street = &baked->roads.items[i];
        uint64_t *phases = &baked->movement_phases.items[street->first_movement];
        for (uint32_t k = 0; k < street->movement_count; k++)
            phases[k] = phases[k] ? phases[k] : street->phases;
    }
}

bool bake_signal_plans(bake_context *bake)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    roads *baked = bake->baked;
    for (size_t i = 0; i < baked->roads.count; i++) {
        road *street = &baked->roads.items[i];
        street->signal = road_is_within_signal(bake, street) ? NONE : bake->node_signal[street->to];
    }
    uint32_t *first = NULL;
    uint32_t *approaches = NULL;
    bool *has_crossing = memory_calloc(allocator, baked->signals.count + 1, sizeof *has_crossing);
    bool has_memory =
        has_crossing &&
        buckets_fill(allocator, &baked->roads.items->signal, sizeof(road), baked->roads.count,
                     (uint32_t)baked->signals.count, &first, &approaches);
    for (size_t i = 0; has_memory && i < baked->crossings.count; i++)
        if (baked->crossings.items[i].signal != NONE)
            has_crossing[baked->crossings.items[i].signal] = true;
    for (size_t i = 0; has_memory && i < baked->signals.count; i++) {
        plan_maker maker = {bake,
                            &baked->signals.items[i],
                            &approaches[first[i]],
                            first[i + 1] - first[i],
                            has_crossing[i],
                            plan_names_turns(bake, baked->signals.items[i].point)};
        has_memory = (!maker.names_turns || list_movement_phases(baked)) && make_plan(&maker) &&
                     add_lights(&maker);
    }
    if (has_memory)
        complete_movement_phases(baked);
    /* Under a plan with no phase for people, they cross as at a zebra. */
    for (size_t i = 0; has_memory && i < baked->crossings.count; i++) {
        crossing_site *site = &baked->crossings.items[i];
        if (site->signal != NONE && !baked->signals.items[site->signal].pedestrian_phases)
            site->signal = NONE;
    }
    memory_free(allocator, first);
    memory_free(allocator, approaches);
    memory_free(allocator, has_crossing);
    return has_memory;
}
