/* Runs the stages of a bake, and owns what they make. */
#include "roads/bake/bake.h"

#include <stdlib.h>

static fleet survey_fleet(const catalogue *types, wpt_kind kind)
{
    const wpt_agent_type *usual =
        &types->types[kind == WPT_KIND_ROAD ? WPT_TYPE_CAR : WPT_TYPE_BOAT];
    footprint small = {usual->length / 2, usual->width / 2};
    fleet sizes = {
        .bodies = {small, small},
        .agile_radius = usual->turning_radius,
        .large_radius = INFINITY,
        /* Few drive on full lock. A boat needs the whole channel to turn round as it is. */
        .design_radius = MAX(usual->turning_radius * (kind == WPT_KIND_ROAD ? 1.25 : 1), 2),
        .shortest = usual->length,
        .least_gap = INFINITY,
        .cornering = kind == WPT_KIND_ROAD ? 3.7 : 0.8,
    };
    for (size_t i = 0; i < types->type_count; i++) {
        const wpt_agent_type *type = &types->types[i];
        if (type->kind != kind || !(types->baked >> i & 1))
            continue;
        sizes.design_radius = MAX(sizes.design_radius, type->turning_radius);
        sizes.shortest = MIN(sizes.shortest, type->length);
        sizes.least_gap = MIN(sizes.least_gap, type_gap(type));
        sizes.hardest_braking = MAX(sizes.hardest_braking, type_braking(type) * EMERGENCY_BRAKING);
        if (type->length / 2 > small.half_length || type->width / 2 > small.half_width) {
            sizes.has_large = true;
            sizes.large_radius = MIN(sizes.large_radius, type->turning_radius);
            sizes.bodies[1].half_length = MAX(sizes.bodies[1].half_length, type->length / 2);
            sizes.bodies[1].half_width = MAX(sizes.bodies[1].half_width, type->width / 2);
        }
    }
    return sizes;
}

wpt_status bake_too_tangled(const bake_context *bake, uint32_t bundle_index)
{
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
    TRY(bake_layout(bake));
    TRY(bake_check(bake, bake_lanes(bake)));
    TRY(bake_movements(bake));
    TRY(bake_check(bake, bake_turns(bake) && group_signals(bake)));
    TRY(bake_conflict_zones(bake));
    TRY(bake_check(bake, bake_tracks(bake)));
    TRY(bake_conflicts(bake));
    return bake_check(bake, bake_junctions(bake) && bake_signal_plans(bake));
}

wpt_status roads_bake(roads *baked, const wpt_network *network, const link_graph *graph,
                      const catalogue *types, const bake_rules *rules, wpt_kind kind,
                      crossing_list crossings, wpt_error *error)
{
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    *baked = (roads){.kind = kind,
                     .kerb_side = settings.drive == WPT_DRIVE_LEFT ? 1 : -1,
                     .rules = rules,
                     .graph = graph,
                     .catalogue = types,
                     .fleet = survey_fleet(types, kind)};
    /* Real towns need about a fiftieth of this for each link. */
    bake_context bake = {.baked = baked,
                         .rules = rules,
                         .graph = graph,
                         .network = network,
                         .crossings = crossings,
                         .error = error,
                         .budget = 100000000 + 200000 * (uint64_t)graph->link_count};
    wpt_status status = run_stages(&bake);
    void *scratch[] = {bake.signal_source, bake.runs.items,  bake.run_links.items,
                       bake.first_member,  bake.members,     bake.first_departure,
                       bake.departures,    bake.turns.items, bake.node_signal,
                       bake.pairs.items,   bake.marks.items, bake.crossed.items,
                       bake.sets};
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
                      baked->landmark_costs,  baked->views};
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
