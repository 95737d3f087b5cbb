/* Runs the stages of a bake, and owns what they make. */
#include "roads/bake/bake.h"

#include "roads/bake/release_1/geometry.h"
#include "roads/bake/surroundings.h"

/* Metres between the widest vehicles in neighbouring lanes. */
#define PASSING_GAP 0.5

wpt_status bake_too_tangled(const bake_context *bake, uint32_t bundle_index)
{
    bundle_index %= small_bundle_count(bake->baked);
    uint32_t point = bundle_index < bake->baked->run_count
                         ? bake->runs.items[bundle_index].ends[0]
                         : bake->members[bake->first_member[bundle_index - bake->baked->run_count]];
    return FAIL(bake->error, WPT_ERROR_LIMIT,
                _("Too many ways meet or overlap near waypoint %d to lay out a junction"),
                (int)bake->graph->points[point].id);
}

wpt_status bake_check_work(const bake_context *bake, uint32_t bundle_index)
{
    return bake->work <= bake->budget ? WPT_OK : bake_too_tangled(bake, bundle_index);
}

static void end_layout(bake_context *bake)
{
    wpt_layout_free(bake->layout);
    bake->layout = NULL;
}

static bool start_layout(bake_context *bake)
{
    if (wpt_layout_new(bake->network, &bake->layout, NULL) != WPT_OK)
        return false;
    bake->is_widened = wpt_layout_widen_lanes(
        bake->layout, 2 * bake->baked->fleet.bodies[1].half_width + PASSING_GAP);
    return true;
}

static bool find_surroundings(bake_context *bake)
{
    bake->surroundings =
        memory_calloc(bake->baked->allocator, bake->graph->point_count, sizeof *bake->surroundings);
    return bake->surroundings &&
           (!bake->layout || hash_surroundings(bake->graph, bake->network, bake->surroundings));
}

static wpt_status run_stages(bake_context *bake, bake_depth depth)
{
    TRY(bake_check(bake, !bake->rules->follows_layout || start_layout(bake)));
    TRY(bake_layout(bake));
    TRY(bake_check(bake, find_surroundings(bake)));
    TRY(bake_check(bake, bake->layout ? bake_lanes(bake) : release_1_bake_lanes(bake)));
    TRY(bake_movements(bake));
    if (depth == BAKE_MOVEMENTS)
        return WPT_OK;
    TRY(bake_check(bake, bake_turns(bake, false) && bake_long_paths(bake) && group_signals(bake)));
    if (depth == BAKE_TURNS)
        return bake_check(bake, bake_tracks(bake));
    if (bake->is_widened || !bake->crossings.wants_layout)
        end_layout(bake);
    TRY(bake_check(bake, bake_slips(bake) && bake_patches(bake->baked) && bake_chains(bake)));
    TRY(bake_conflict_zones(bake));
    end_layout(bake);
    TRY(bake_check(bake, bake_tracks(bake)));
    TRY(bake_conflicts(bake));
    place_bays(bake);
    return bake_check(bake, bake_junctions(bake) && bake_signal_plans(bake));
}

void roads_start(roads *baked, const wpt_network *network, const link_graph *graph,
                 const catalogue *types, const bake_rules *rules, wpt_kind kind)
{
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    const wpt_allocator *allocator = graph->allocator;
    *baked = (roads){
        .kind = kind,
        .kerb_side = settings.drive == WPT_DRIVE_LEFT ? 1 : -1,
        .rules = rules,
        .graph = graph,
        .catalogue = types,
        .fleet = survey_fleet(types, kind, rules),
        .allocator = allocator,
        .roads.allocator = allocator,
        .movements.allocator = allocator,
        .via_links.allocator = allocator,
        .starts.allocator = allocator,
        .hierarchy.levels.allocator = allocator,
        .hierarchy.ways = {{.climbs.allocator = allocator, .parts.allocator = allocator},
                           {.climbs.allocator = allocator, .parts.allocator = allocator}},
        .hierarchy.access = {{.nodes.allocator = allocator}, {.nodes.allocator = allocator}},
        .pieces.allocator = allocator,
        .slips.allocator = allocator,
        .paths.allocator = allocator,
        .patches.allocator = allocator,
        .tree.allocator = allocator,
        .tracks.allocator = allocator,
        .conflicts.allocator = allocator,
        .queues.allocator = allocator,
        .junctions.allocator = allocator,
        .signals.allocator = allocator,
        .greens.allocator = allocator,
        .bays.allocator = allocator,
        .movement_phases.allocator = allocator,
        .lights.allocator = allocator,
        .crossings.allocator = allocator,
        .track_crossings.allocator = allocator};
}

wpt_status roads_bake(roads *baked, const wpt_network *network, crossing_list crossings,
                      bake_depth depth, wpt_error *error)
{
    const wpt_allocator *allocator = baked->allocator;
    const link_graph *graph = baked->graph;
    /* Real towns need about a fiftieth of this for each link. */
    bake_context bake = {.baked = baked,
                         .rules = baked->rules,
                         .graph = graph,
                         .network = network,
                         .crossings = crossings,
                         .error = error,
                         .budget = 100000000 + 200000 * (uint64_t)graph->link_count,
                         .runs.allocator = allocator,
                         .run_links.allocator = allocator,
                         .path_ends.allocator = allocator,
                         .offcuts.allocator = allocator,
                         .first_offcuts.allocator = allocator,
                         .turns.allocator = allocator,
                         .slides.allocator = allocator,
                         .chains.allocator = allocator,
                         .pairs.allocator = allocator,
                         .marks.allocator = allocator,
                         .crossed.allocator = allocator};
    wpt_status status = run_stages(&bake, depth);
    free_chains(&bake);
    ARRAY_FREE(bake.runs);
    ARRAY_FREE(bake.run_links);
    ARRAY_FREE(bake.turns);
    ARRAY_FREE(bake.pairs);
    ARRAY_FREE(bake.marks);
    ARRAY_FREE(bake.crossed);
    ARRAY_FREE(bake.path_ends);
    ARRAY_FREE(bake.offcuts);
    ARRAY_FREE(bake.first_offcuts);
    void *scratch[] = {bake.signal_source, bake.first_member, bake.members,   bake.first_departure,
                       bake.departures,    bake.node_signal,  bake.sets,      bake.long_lanes,
                       bake.is_long_road,  bake.joins_lanes,  bake.design_of, bake.surroundings};
    wpt_layout_free(bake.layout);
    for (size_t i = 0; i < COUNT_OF(scratch); i++)
        memory_free(allocator, scratch[i]);
    if (status != WPT_OK || depth != BAKE_ALL)
        return status;
    return bake_check(&bake, bake_views(baked) && bake_sources(baked) && bake_territories(baked) &&
                                 bake_hierarchy(baked) &&
                                 (has_hierarchy(baked) ? bake_core(baked) && order_levels(baked) &&
                                                             bake_access_nodes(baked)
                                                       : bake_landmarks(baked)));
}

void roads_free(roads *baked)
{
    const wpt_allocator *allocator = baked->allocator;
    ARRAY_FREE(baked->roads);
    ARRAY_FREE(baked->hierarchy.levels);
    memory_free(allocator, baked->hierarchy.core_costs);
    for (size_t way = 0; way < CLIMB_WAYS; way++) {
        memory_free(allocator, baked->hierarchy.ways[way].first);
        ARRAY_FREE(baked->hierarchy.ways[way].climbs);
        ARRAY_FREE(baked->hierarchy.ways[way].parts);
        memory_free(allocator, baked->hierarchy.access[way].lists);
        ARRAY_FREE(baked->hierarchy.access[way].nodes);
    }
    ARRAY_FREE(baked->movements);
    ARRAY_FREE(baked->via_links);
    ARRAY_FREE(baked->starts);
    ARRAY_FREE(baked->pieces);
    ARRAY_FREE(baked->slips);
    ARRAY_FREE(baked->paths);
    ARRAY_FREE(baked->patches);
    ARRAY_FREE(baked->tracks);
    ARRAY_FREE(baked->conflicts);
    ARRAY_FREE(baked->queues);
    ARRAY_FREE(baked->junctions);
    ARRAY_FREE(baked->signals);
    ARRAY_FREE(baked->greens);
    ARRAY_FREE(baked->bays);
    ARRAY_FREE(baked->movement_phases);
    ARRAY_FREE(baked->lights);
    ARRAY_FREE(baked->crossings);
    ARRAY_FREE(baked->track_crossings);
    void *arrays[] = {baked->link_road,      baked->point_bundle, baked->first_arrival,
                      baked->arrivals,       baked->bundles,      baked->lane_tracks,
                      baked->landmark_costs, baked->views,        baked->steps,
                      baked->stand_queues,   baked->zones,        baked->through_ends};
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        memory_free(allocator, arrays[i]);
    box_tree_free(&baked->tree);
    for (size_t i = 0; i < 2 * WPT_MAX_AGENT_TYPES; i++) {
        territory *land = &baked->territories[i / 2][i % 2];
        if (land->is_shared)
            continue;
        memory_free(allocator, land->region);
        memory_free(allocator, land->usable);
        memory_free(allocator, land->serving);
        memory_free(allocator, land->populated);
        memory_free(allocator, land->first_goal);
        memory_free(allocator, land->goals);
    }
}
