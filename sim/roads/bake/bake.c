/* Runs the stages of a bake, and owns what they make. */
#include "roads/bake/bake.h"

#include "roads/bake/release_1/geometry.h"

#include <stdlib.h>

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

static wpt_status run_stages(bake_context *bake)
{
    if (bake->rules->follows_layout) {
        TRY(wpt_layout_new(bake->network, &bake->layout, bake->error));
        wpt_layout_widen_lanes(bake->layout,
                               2 * bake->baked->fleet.bodies[1].half_width + PASSING_GAP);
    }
    TRY(bake_layout(bake));
    TRY(bake_check(bake, bake->layout ? bake_lanes(bake) : release_1_bake_lanes(bake)));
    TRY(bake_movements(bake));
    TRY(bake_check(bake, bake_turns(bake, false) && bake_long_paths(bake) && group_signals(bake)));
    wpt_layout_free(bake->layout);
    bake->layout = NULL;
    TRY(bake_conflict_zones(bake));
    TRY(bake_check(bake, bake_tracks(bake)));
    TRY(bake_conflicts(bake));
    return bake_check(bake, bake_junctions(bake) && bake_signal_plans(bake));
}

void roads_start(roads *baked, const wpt_network *network, const link_graph *graph,
                 const catalogue *types, const bake_rules *rules, wpt_kind kind)
{
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    *baked = (roads){.kind = kind,
                     .kerb_side = settings.drive == WPT_DRIVE_LEFT ? 1 : -1,
                     .rules = rules,
                     .graph = graph,
                     .catalogue = types,
                     .fleet = survey_fleet(types, kind, rules)};
}

wpt_status roads_bake(roads *baked, const wpt_network *network, crossing_list crossings,
                      wpt_error *error)
{
    const link_graph *graph = baked->graph;
    /* Real towns need about a fiftieth of this for each link. */
    bake_context bake = {.baked = baked,
                         .rules = baked->rules,
                         .graph = graph,
                         .network = network,
                         .crossings = crossings,
                         .error = error,
                         .budget = 100000000 + 200000 * (uint64_t)graph->link_count};
    wpt_status status = run_stages(&bake);
    void *scratch[] = {
        bake.signal_source, bake.runs.items,      bake.run_links.items, bake.first_member,
        bake.members,       bake.first_departure, bake.departures,      bake.turns.items,
        bake.node_signal,   bake.pairs.items,     bake.marks.items,     bake.crossed.items,
        bake.sets,          bake.long_lanes,      bake.offcuts.items,   bake.first_offcuts.items,
        bake.is_long_road,  bake.joins_lanes};
    wpt_layout_free(bake.layout);
    for (size_t i = 0; i < COUNT_OF(scratch); i++)
        free(scratch[i]);
    TRY(status);
    return bake_check(&bake, bake_views(baked) && bake_territories(baked) && bake_landmarks(baked));
}

void roads_free(roads *baked)
{
    void *arrays[] = {baked->link_road,       baked->point_bundle,
                      baked->first_arrival,   baked->arrivals,
                      baked->roads.items,     baked->movements.items,
                      baked->via_links.items, baked->starts.items,
                      baked->pieces.items,    baked->paths.items,
                      baked->bundles,         baked->patches.items,
                      baked->lane_tracks,     baked->tracks.items,
                      baked->conflicts.items, baked->queues.items,
                      baked->junctions.items, baked->signals.items,
                      baked->greens.items,    baked->lights.items,
                      baked->crossings.items, baked->track_crossings.items,
                      baked->landmark_costs,  baked->views,
                      baked->stand_queues};
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        free(arrays[i]);
    box_tree_free(&baked->tree);
    for (size_t i = 0; i < 2 * WPT_MAX_AGENT_TYPES; i++) {
        territory *land = &baked->territories[i / 2][i % 2];
        if (land->is_shared)
            continue;
        free(land->region);
        free(land->usable);
        free(land->serving);
        free(land->populated);
        free(land->first_goal);
        free(land->goals);
    }
}
