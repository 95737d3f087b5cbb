/* The stretches of track that the game's bodies are on, or are about to step onto. */
#include "traffic/driver/driver.h"
#include "traffic/junctions/junctions.h"

static void wake_those_on(traffic *all, const track *on)
{
    if (on->flags & TRACK_QUEUE) {
        for (member at = last_member(all, on->place); at.slot != NONE; at = member_ahead(all, at))
            wake(all, at.slot);
        return;
    }
    grant *grants;
    for (uint32_t i = live_grants(all, on->place, &grants); i-- > 0;)
        wake(all, grants[i].slot);
}

static void block_stretch(void *context, uint32_t bundle_index, uint32_t index, fixed from,
                          fixed to)
{
    traffic *all = context;
    uint32_t next;
    for (uint32_t k = bundle_tracks(all->roads, bundle_index, index, &next); k-- > 0; next++) {
        const track *on = &all->roads->tracks.items[next];
        if (on->start > to || on->start + on->length < from ||
            all->blockage_count == MOST_BLOCKAGES)
            continue;
        if (!all->first_blockage[next])
            wake_those_on(all, on);
        all->blockages[all->blockage_count++] = (blockage){
            next, all->first_blockage[next], from - on->start, from + (to - from) / 2 - on->start};
        all->first_blockage[next] = all->blockage_count;
    }
}

void step_blockages(traffic *all)
{
    const world *surroundings = all->population.world;
    for (; all->blockage_count > 0; all->blockage_count--)
        all->first_blockage[all->blockages[all->blockage_count - 1].track] = 0;
    for (size_t i = 0; i < surroundings->body_count; i++) {
        const wpt_body *body = &surroundings->bodies[i];
        vector velocity = {body->velocity_x, body->velocity_y};
        /* Only a walker's worth: a fast body is a vehicle, and its lane ahead is its own. */
        double half_path = MIN(vector_length(velocity) * POLICY.body_foresight, 2) / 2;
        vector direction = vector_unit(velocity);
        pose at = {vector_along((vector){body->position.x, body->position.y}, direction, half_path),
                   direction, body->position.z};
        roads_touching(all->roads, at, (footprint){body->radius + half_path, body->radius},
                       block_stretch, all);
    }
}
