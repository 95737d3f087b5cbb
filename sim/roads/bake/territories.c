/*
 * Where each type can drive for ever: the strongly connected regions of the roads, by the turns
 * that it can make. A vehicle never leaves its region, so it never meets a trap.
 */
#include "base/buckets.h"
#include "roads/bake/bake.h"
#include "support/components.h"
#include "support/sets.h"

#include <string.h>

/* A region that can be driven to or from one this many times its size gets no vehicles. */
#define DWARFED 5

/* The graph of roads that one type can drive. The road after the last stands for being away. */
typedef struct region_finder {
    const roads *baked;
    territory *territory;
    uint32_t type, away;
    bool may_leave;
    bool *is_open;                /* for each movement */
    uint32_t *first_exit, *exits; /* the roads that are open from each */
    components components;
    uint32_t *region_of_component;
} region_finder;

static bool exit_at(const void *graph, uint32_t from, uint32_t index, uint32_t *to)
{
    const region_finder *finder = graph;
    if (index >= finder->first_exit[from + 1] - finder->first_exit[from])
        return false;
    *to = finder->exits[finder->first_exit[from] + index];
    return true;
}

/* Packed, since the search for components jumps all over them. */
static void list_exits(region_finder *finder)
{
    const roads *baked = finder->baked;
    uint32_t count = 0;
    for (uint32_t i = 0; i < finder->away; i++) {
        const road *street = &baked->roads.items[i];
        for (uint32_t k = street->first_movement;
             k < street->first_movement + street->movement_count; k++)
            if (finder->is_open[k])
                finder->exits[count++] = baked->movements.items[k].to;
        if (street->is_end && finder->may_leave)
            finder->exits[count++] = finder->away;
        finder->first_exit[i + 1] = count;
    }
    for (size_t i = 0; i < baked->starts.count; i++) {
        uint32_t lane = baked->roads.items[baked->starts.items[i]].first_lane;
        if (finder->territory->usable[lane] && lane_entry(baked, lane, finder->type) != NONE)
            finder->exits[count++] = baked->starts.items[i];
    }
    finder->first_exit[finder->away + 1] = count;
}

/* A region is a component in which one can drive round. */
static void number_regions(region_finder *finder)
{
    components *found = &finder->components;
    territory *area = finder->territory;
    list_exits(finder);
    components_find(found, finder->away + 1, exit_at, finder);
    area->region_count = 0;
    for (uint32_t i = 0; i < found->count; i++)
        finder->region_of_component[i] = found->has_cycle[i] ? area->region_count++ : NONE;
    for (uint32_t i = 0; i <= finder->away; i++)
        area->region[i] = finder->region_of_component[found->of_node[i]];
}

/* Which lanes have a usable turn, and which movements have one from such a lane. */
static bool prune_lanes(region_finder *finder)
{
    const roads *baked = finder->baked;
    territory *land = finder->territory;
    bool has_changed = false;
    for (size_t i = 0; i < baked->roads.count; i++) {
        const road *from = &baked->roads.items[i];
        uint32_t served = from->is_end ? UINT32_MAX : 0;
        if (land->region[i] == NONE)
            continue;
        for (uint32_t k = from->first_movement; k < from->first_movement + from->movement_count;
             k++) {
            const movement *move = &baked->movements.items[k];
            uint32_t lanes = 0;
            for (uint32_t t = move->first_turn; t < move->first_turn + move->turn_count; t++) {
                const track *turn = &baked->tracks.items[t];
                if (land->usable[from->first_lane + turn->lane] &&
                    turn_is_usable(baked, land, finder->type, land->region[i], turn))
                    lanes |= 1U << turn->lane;
            }
            has_changed |=
                finder->is_open[k] && !lanes && land->region[move->to] == land->region[i];
            finder->is_open[k] = lanes != 0;
            served |= lanes;
        }
        for (uint32_t lane = 0; lane < from->lane_count; lane++) {
            bool *usable = &land->usable[from->first_lane + lane];
            if (*usable && !(served >> lane & 1)) {
                *usable = false;
                has_changed = land->has_dead_lanes = true;
            }
        }
    }
    return has_changed;
}

static void find_regions(region_finder *finder)
{
    const roads *baked = finder->baked;
    territory *land = finder->territory;
    land->is_restricted =
        type_is_long(baked, finder->type) ||
        baked->catalogue->types[finder->type].turning_radius > baked->fleet.agile_radius;
    for (uint32_t i = 0; i < baked->graph->closure_count; i++)
        land->is_restricted |= graph_closed_to(baked->graph, i) >> finder->type & 1;
    land->has_dead_lanes = land->is_restricted;
    for (size_t i = 0; i < baked->roads.count; i++) {
        const road *on = &baked->roads.items[i];
        for (uint32_t lane = 0; lane < on->lane_count; lane++)
            land->usable[on->first_lane + lane] =
                !land->is_restricted ||
                (!(graph_closed_to(baked->graph, on->first_link) >> finder->type & 1) &&
                 type_fits_path(baked, finder->type, road_lane_path(baked, on, lane)));
    }
    memset(finder->is_open, true, baked->movements.count);
    /* All roads start in region 0, so the first pruning shuts only what the type cannot drive. */
    if (land->is_restricted)
        prune_lanes(finder);
    do {
        number_regions(finder);
    } while (baked->lane_count > baked->roads.count && prune_lanes(finder));
}

/* A route search asks this of every movement that it meets. Last resorts are the upper bits. */
static bool list_serving_lanes(const roads *baked, territory *land, uint32_t type)
{
    if (baked->lane_count == baked->roads.count && !land->is_restricted)
        return true;
    land->serving =
        memory_calloc(baked->allocator, baked->movements.count + 1, sizeof *land->serving);
    for (size_t i = 0; land->serving && i < baked->movements.count; i++) {
        const movement *move = &baked->movements.items[i];
        for (uint32_t k = move->first_turn; k < move->first_turn + move->turn_count; k++) {
            const track *turn = &baked->tracks.items[k];
            if (turn_is_usable(baked, land, type, land->region[move->to], turn))
                land->serving[i] |=
                    1U << (turn->lane + (turn->flags & TRACK_LAST_RESORT ? WPT_MAX_LANES : 0));
        }
    }
    return land->serving != NULL;
}

static bool choose_populated(const roads *baked, territory *land)
{
    const wpt_allocator *allocator = baked->allocator;
    uint32_t *islands = sets_new(allocator, baked->node_count);
    double *sizes = memory_calloc(allocator, land->region_count + 1, sizeof *sizes);
    double *largest = memory_calloc(allocator, baked->node_count + 1, sizeof *largest);
    land->populated = memory_calloc(allocator, land->region_count + 1, sizeof *land->populated);
    bool has_memory = islands && sizes && largest && land->populated;
    for (int pass = 0; has_memory && pass < 3; pass++) {
        for (size_t i = 0; i < baked->roads.count; i++) {
            const road *on = &baked->roads.items[i];
            double *most = &largest[pass ? sets_find(islands, on->from)
                                         : sets_join(islands, on->from, on->to)];
            uint32_t region = land->region[i];
            if (region == NONE)
                continue;
            if (pass == 0)
                sizes[region] += to_metres(baked->paths.items[road_lane_path(baked, on, 0)].length);
            else if (pass == 1)
                *most = MAX(*most, sizes[region]);
            else
                land->populated[region] |= sizes[region] * DWARFED >= *most;
        }
    }
    memory_free(allocator, islands);
    memory_free(allocator, sizes);
    memory_free(allocator, largest);
    return has_memory;
}

typedef struct goal {
    uint32_t region, point;
} goal;

/* A point is a goal for each region that has a road through it or into its node. */
static bool list_goals(const roads *baked, territory *land)
{
    ARRAY(goal) goals = {.allocator = baked->allocator};
    bool has_memory = ARRAY_RESERVE(goals, (size_t)baked->graph->point_count + 1);
    for (uint32_t point = 0; has_memory && point < baked->graph->point_count; point++) {
        uint32_t pair[2];
        const uint32_t *through;
        size_t first = goals.count;
        for (uint32_t i = roads_to_point(baked, point, pair, &through); has_memory && i-- > 0;) {
            size_t seen = first;
            while (seen < goals.count && goals.items[seen].region != land->region[through[i]])
                seen++;
            has_memory =
                seen < goals.count || ARRAY_PUSH(goals, (goal){land->region[through[i]], point});
        }
    }
    has_memory = has_memory &&
                 buckets_fill(baked->allocator, &goals.items->region, sizeof(goal), goals.count,
                              land->region_count, &land->first_goal, &land->goals);
    for (uint32_t i = 0; has_memory && i < land->first_goal[land->region_count]; i++)
        land->goals[i] = goals.items[land->goals[i]].point;
    ARRAY_FREE(goals);
    return has_memory;
}

static bool bake_territory(roads *baked, uint32_t type, wpt_mode mode)
{
    const wpt_allocator *allocator = baked->allocator;
    size_t count = baked->roads.count + 1;
    territory *land = &baked->territories[type][mode];
    land->region = memory_calloc(allocator, count, sizeof *land->region);
    land->usable = memory_calloc(allocator, baked->lane_count + 1, sizeof *land->usable);
    region_finder finder = {
        .baked = baked,
        .territory = land,
        .type = type,
        .away = (uint32_t)baked->roads.count,
        .may_leave = mode == WPT_MODE_WANDER || baked->catalogue->through_traffic,
        .is_open = memory_alloc(allocator, baked->movements.count + 1),
        .first_exit = memory_calloc(allocator, count + 1, sizeof(uint32_t)),
        .exits = memory_alloc(allocator, (baked->movements.count + count + baked->starts.count) *
                                             sizeof(uint32_t)),
        .region_of_component = memory_calloc(allocator, count, sizeof(uint32_t))};
    bool has_memory = components_init(allocator, &finder.components, (uint32_t)count) &&
                      land->region && land->usable && finder.is_open && finder.first_exit &&
                      finder.exits && finder.region_of_component;
    if (has_memory)
        find_regions(&finder);
    components_free(&finder.components);
    memory_free(allocator, finder.is_open);
    memory_free(allocator, finder.first_exit);
    memory_free(allocator, finder.exits);
    memory_free(allocator, finder.region_of_component);
    return has_memory && list_serving_lanes(baked, land, type) && choose_populated(baked, land) &&
           list_goals(baked, land);
}

bool bake_territories(roads *baked)
{
    for (uint32_t type = 0; type < baked->catalogue->type_count; type++) {
        if (!roads_have_type(baked, type))
            continue;
        territory *modes = baked->territories[type];
        if (!bake_territory(baked, type, WPT_MODE_TRIPS))
            return false;
        if (!baked->starts.count || baked->catalogue->through_traffic) {
            modes[WPT_MODE_WANDER] = modes[WPT_MODE_TRIPS];
            modes[WPT_MODE_WANDER].is_shared = true;
        } else if (!bake_territory(baked, type, WPT_MODE_WANDER)) {
            return false;
        }
    }
    return true;
}
