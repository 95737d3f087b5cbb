/* Making the traffic, and what the rest of the simulation may call in it. */
#include "traffic/traffic.h"
#include "base/wide.h"
#include "traffic/driver/driver.h"
#include "traffic/junctions/junctions.h"
#include "traffic/motion/motion.h"
#include "traffic/motion/posted.h"
#include "traffic/records/records.h"
#include "traffic/routes/routes.h"
#include "traffic/step/step.h"

static void free_traffic(population *self)
{
    traffic *all = (traffic *)self;
    for (uint32_t i = 0; all->workspaces && i < self->world->jobs->count; i++)
        workspace_free(&all->workspaces[i], all->roads->allocator);
    slots_free(all);
    void *arrays[] = {all->queues,
                      all->holds,
                      all->grants,
                      all->grant_counts,
                      all->notice_until,
                      all->signals,
                      all->crossings,
                      all->closed_links,
                      all->closed_roads,
                      all->link_limits,
                      all->road_limits,
                      all->blockages,
                      all->first_visitor,
                      all->visitors,
                      all->workspaces,
                      all->first_blockage,
                      all->jams,
                      all->ghosts,
                      all->batches,
                      all->claims,
                      all->swept.junctions,
                      all->swept.zones,
                      all};
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        memory_free(all->roads->allocator, arrays[i]);
}

static wpt_agent_id vehicle_id(const population *self, uint32_t slot)
{
    return ((const traffic *)self)->render[slot].id;
}

static bool reserve_vehicles(population *self, uint32_t count)
{
    return slots_reserve((traffic *)self, count - MIN(count, self->count));
}

static const population_class traffic_class = {
    .free = free_traffic,
    .step = step_traffic,
    .id_at = vehicle_id,
    .spread = spread_vehicles,
    .add = add_vehicle,
    .add_at = add_vehicle_at,
    .locate = locate_on_lane,
    .reserve = reserve_vehicles,
    .list_sites = list_lane_sites,
    .move = move_vehicle,
    .remove = remove_vehicle,
    .set_destination = send_vehicle,
    .set_order = order_vehicle,
    .set_closed = close_link,
    .set_limit = set_link_limit,
    .force_signal = force_signal,
    .read_poses = read_vehicle_poses,
    .describe = describe_vehicle,
    .route = list_vehicle_route,
    .read_lights = read_traffic_lights,
    .validate = validate_traffic,
    .archive = archive_traffic,
    .record = record_vehicle,
    .next_signal = record_next_signal,
    .reinstate = reinstate_traffic,
};

static void measure_specs(traffic *all)
{
    const roads *baked = all->roads;
    for (uint32_t i = 0; i < baked->catalogue->type_count; i++) {
        const wpt_agent_type *type = &baked->catalogue->types[i];
        const territory *land = &baked->territories[i][all->population.world->mode];
        if (land->region)
            all->specs[i] = (vehicle_spec){.half_length = to_fixed(type->length / 2),
                                           .gap = to_fixed(type_gap(type)),
                                           .place = to_fixed(type->length + type_gap(type)) +
                                                    stopping_short(all, type_braking(type)),
                                           .top_speed = (float)CLAMP(type->top_speed, 0.1, 1000),
                                           .braking = (float)type_braking(type),
                                           .is_long = type_is_long(baked, i),
                                           .territory = land};
        all->longest_place = MAX(all->longest_place, all->specs[i].place);
    }
}

/* Whether nobody needs a second passage before it has left the first. */
static bool queues_are_long(const traffic *all)
{
    const roads *baked = all->roads;
    for (uint32_t i = 0; i < baked->queues.count; i++) {
        const track *on = queue_track(all, i);
        double limit = track_limit(baked, on);
        if (to_metres(on->length) < limit * (limit / 4 + 4))
            return false;
    }
    return true;
}

/* Plain roads need few legs and yields, and a million vehicles are mostly these. */
static void size_vehicles(traffic *all)
{
    const roads *baked = all->roads;
    bool is_plain = baked->longest_passage == 2 && baked->lane_count == baked->roads.count &&
                    !baked->fleet.long_types && queues_are_long(all);
    all->yield_capacity = is_plain ? 3 : baked->fleet.long_types ? 16 : 12;
    all->yield_capacity += baked->lane_count > baked->roads.count ? GHOSTS - 1 : 0;
    /* The leg behind, the current one, some short passages, and a way in to a goal and out again.
     */
    all->leg_mask = 3;
    while (!is_plain &&
           all->leg_mask < baked->longest_passage + MIN(baked->longest_passage, 16) + 3)
        all->leg_mask = 2 * all->leg_mask + 1;
}

static bool allocate(traffic *all)
{
    const wpt_allocator *allocator = all->roads->allocator;
    const roads *baked = all->roads;
    uint32_t jobs = all->population.world->jobs->count;
    all->queues = memory_calloc(allocator, baked->queues.count + 1, sizeof *all->queues);
    PREFER_LARGE_PAGES(all->queues, baked->queues.count);
    all->holds = memory_calloc_sparse(allocator, baked->queues.count + 1, sizeof *all->holds);
    all->ghost_count = baked->lane_count > baked->roads.count ? GHOSTS * baked->queues.count : 0;
    all->ghosts = memory_calloc(allocator, all->ghost_count + 1, sizeof *all->ghosts);
    all->claim_count = baked->fleet.long_types ? baked->queues.count : 0;
    all->claims = memory_calloc(allocator, all->claim_count + 1, sizeof *all->claims);
    all->swept.zones =
        memory_calloc(allocator, ZONES * all->claim_count + 1, sizeof *all->swept.zones);
    all->swept.junctions =
        memory_calloc(allocator, all->claim_count ? baked->small_junction_count + 1 : 1,
                      sizeof *all->swept.junctions);
    all->grants = memory_calloc(allocator, baked->grant_capacity + 1, sizeof *all->grants);
    all->notice_until =
        memory_calloc(allocator, baked->junctions.count + 1, sizeof *all->notice_until);
    all->grant_counts =
        memory_calloc(allocator, baked->junctions.count + 1, sizeof *all->grant_counts);
    all->signals = memory_calloc(allocator, baked->signals.count + 1, sizeof *all->signals);
    all->jams = memory_calloc_sparse(allocator, baked->roads.count + 1, sizeof *all->jams);
    all->crossings = memory_calloc(allocator, baked->crossings.count + 1, sizeof *all->crossings);
    all->closed_links = memory_calloc_sparse(allocator, baked->graph->link_count + 1, 1);
    all->closed_roads = memory_calloc_sparse(allocator, baked->roads.count + 1, 1);
    all->link_limits =
        memory_calloc_sparse(allocator, baked->graph->link_count + 1, sizeof *all->link_limits);
    all->road_limits =
        memory_calloc_sparse(allocator, baked->roads.count + 1, sizeof *all->road_limits);
    all->first_blockage =
        memory_calloc_sparse(allocator, baked->tracks.count + 1, sizeof *all->first_blockage);
    all->blockages = memory_alloc(allocator, (baked->tracks.count ? MOST_BLOCKAGES : 1) *
                                                 sizeof *all->blockages);
    all->first_visitor =
        memory_calloc_sparse(allocator, baked->tracks.count + 1, sizeof *all->first_visitor);
    all->visitors =
        memory_alloc(allocator, (baked->tracks.count ? MOST_VISITORS : 1) * sizeof *all->visitors);
    all->workspaces = memory_calloc(allocator, jobs, sizeof *all->workspaces);
    all->batches = memory_calloc(allocator, jobs, PARTS_PER_JOB * sizeof *all->batches);
    bool has_memory = all->queues && all->holds && all->ghosts && all->grants &&
                      all->grant_counts && all->notice_until && all->signals && all->jams &&
                      all->crossings && all->closed_links && all->closed_roads &&
                      all->link_limits && all->road_limits && all->first_blockage &&
                      all->blockages && all->first_visitor && all->visitors && all->workspaces &&
                      all->batches && all->claims && all->swept.zones && all->swept.junctions;
    for (uint32_t i = 0; has_memory && i < jobs; i++)
        has_memory = workspace_init(&all->workspaces[i], baked);
    return has_memory;
}

population *traffic_new(const roads *baked, world *surroundings)
{
    traffic *all = memory_calloc(baked->allocator, 1, sizeof *all);
    if (!all)
        return NULL;
    all->population = (population){.class = &traffic_class, .world = surroundings};
    all->roads = baked;
    all->now = all->started = (moment)surroundings->step_count;
    all->last_block = all->now - NEVER;
    all->steps_per_second = 1 / surroundings->step;
    all->longest_headway = surroundings->step + POLICY.most_reaction + POLICY.long_reaction;
    all->has_vectors = has_wide_vectors();
    size_vehicles(all);
    all->stride =
        sizeof(vehicle) + (all->leg_mask + 1) * sizeof(leg) + all->yield_capacity * sizeof(yield);
    measure_specs(all);
    if (!allocate(all)) {
        free_traffic(&all->population);
        return NULL;
    }
    for (size_t i = 0; i < baked->queues.count; i++)
        all->queues[i] = (queue_state){
            .last = NONE, .asker = NONE, .blocked_on = NONE, .pressed_at = all->now - NEVER};
    for (size_t i = 0; i < all->ghost_count; i++)
        all->ghosts[i].slot = NONE;
    for (size_t i = 0; i < all->claim_count; i++)
        all->claims[i].long_asker = NONE;
    start_signals(all);
    return &all->population;
}
