/* What attend() will read. */
#ifndef SIM_TRAFFIC_STEP_PREFETCH_ATTENTION_H
#define SIM_TRAFFIC_STEP_PREFETCH_ATTENTION_H

#include "traffic/motion/motion.h"
#include "traffic/step/prefetch.h"

/* What passes_end_of_piece() will read, some entries after `next` in the list of those alerted. */
PREFETCHER void prefetch_next_piece(const traffic *all, const uint32_t *slots, uint32_t count,
                                    uint32_t next)
{
    const uint32_t lead = 11;
    if (next + 2 * lead < count)
        PREFETCH(&all->render[slots[next + 2 * lead]]);
    if (next + lead >= count)
        return;
    uint32_t slot = slots[next + lead];
    if (after(all->motion.position[slot], all->motion.alert[slot]) >= 0) {
        PREFETCH_WHOLE(&all->roads->views[all->render[slot].piece + 1]);
        PREFETCH(&view_under(all, slot)->heading);
    }
}

static inline const track *next_track(const traffic *all, const vehicle *driver)
{
    return leg_track(all, driver, earlier(driver->current + 1, driver->planned));
}

PREFETCHER void prefetch_leaders(const traffic *all, const vehicle *driver)
{
    for (uint32_t k = 0; k < driver->yield_count; k++) {
        uint32_t other = yield_slot(&yields_of(driver)[k]);
        PREFETCH(&all->motion.position[other]);
        PREFETCH(&all->motion.stop[other]);
        PREFETCH(&all->motion.speed[other]);
        PREFETCH(&all->motion.stopping[other]);
        PREFETCH(&all->render[other].type);
    }
}

PREFETCHER void prefetch_legs(const traffic *all, const uint32_t *slots, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const vehicle *driver = vehicle_at(all, slots[i]);
        PREFETCH(leg_at(all, driver, driver->current));
        PREFETCH(leg_at(all, driver, driver->planned + 2));
        PREFETCH(&all->roads->queues.items[or_first(driver->queue)].next_on_ring);
        PREFETCH(&view_under(all, slots[i])->length);
    }
    for (uint32_t i = 0; i < count; i++) {
        const vehicle *driver = vehicle_at(all, slots[i]);
        PREFETCH_WHOLE(leg_track(all, driver, driver->current));
        PREFETCH_WHOLE(next_track(all, driver));
        PREFETCH_WHOLE(leg_track(all, driver, driver->granted));
        if (is_large_fleet(all))
            prefetch_leaders(all, driver);
    }
}

/* For those who have come to the end of their stretch, which is mostly that of their leg. */
PREFETCHER void prefetch_pieces(const traffic *all, const index_list *slots)
{
    const roads *baked = all->roads;
    for (uint32_t i = 0; i < slots->count; i++) {
        const vehicle *driver = vehicle_at(all, slots->items[i]);
        const track *next = next_track(all, driver);
        PREFETCH(&baked->steps[next->first_piece]);
        PREFETCH(&baked->steps[leg_track(all, driver, driver->granted)->first_piece]);
        PREFETCH_WHOLE(&baked->views[next->first_piece]);
        PREFETCH(&baked->bundles[next->bundle]);
    }
}

PREFETCHER void prefetch_room_on(const traffic *all, const track *on)
{
    PREFETCH(&all->queues[queue_or_first(on)].freed);
    PREFETCH(&all->roads->queues.items[queue_or_first(on)].next_on_ring);
}

/* For those who are about to choose their way: the movement that their route has next. */
PREFETCHER void prefetch_ways_on(const traffic *all, const index_list *slots)
{
    const roads *baked = all->roads;
    struct way_on {
        const road *from;
        const route *kept; /* or NULL */
        const territory *land;
        uint32_t index; /* of a movement, and then of a track */
    } ways[PREFETCH_GROUP], *end = ways;
    for (uint32_t i = 0; baked->movements.count && i < slots->count; i++, end++) {
        const vehicle *driver = vehicle_at(all, slots->items[i]);
        end->from = &baked->roads.items[leg_track(all, driver, driver->granted)->owner];
        end->kept = driver->navigation.has_route ? &all->trips[slots->items[i]].route : NULL;
        end->land = all->specs[driver->type].territory;
        PREFETCH_WHOLE(end->from);
        if (end->kept) {
            PREFETCH(end->kept);
            PREFETCH(&end->kept->exits[ROUTE_EXITS / 4]);
        }
    }
    for (struct way_on *way = ways; way < end; way++) {
        uint32_t exit = way->kept ? way->kept->exits[way->kept->next % ROUTE_EXITS] : 0;
        way->index = MIN(way->from->first_movement + exit, (uint32_t)baked->movements.count - 1);
        PREFETCH(&baked->movements.items[way->index]);
        if (way->land->serving)
            PREFETCH(&way->land->serving[way->index]);
    }
    for (struct way_on *way = ways; way < end; way++) {
        const movement *move = &baked->movements.items[way->index];
        way->index = move->first_turn;
        PREFETCH_WHOLE(&baked->roads.items[move->to]);
        PREFETCH(&way->land->region[move->to]);
        PREFETCH_WHOLE(&baked->tracks.items[way->index]);
    }
    for (struct way_on *way = ways; way < end; way++) {
        way->index = baked->tracks.items[way->index].next;
        PREFETCH_WHOLE(&baked->tracks.items[way->index]);
    }
    for (const struct way_on *way = ways; way < end; way++)
        prefetch_room_on(all, &baked->tracks.items[way->index]);
}

/* For those who are about to ask for a passage. */
PREFETCHER void prefetch_lines(const traffic *all, const index_list *slots)
{
    for (uint32_t i = 0; i < slots->count; i++) {
        uint32_t slot = slots->items[i];
        const vehicle *driver = vehicle_at(all, slot);
        PREFETCH_WHOLE(&all->queues[driver->queue]);
        PREFETCH_WHOLE(leg_track(all, driver, driver->planned));
        PREFETCH(&vehicle_at(all, all->motion.leader[slot])->queue);
        PREFETCH(&all->trips[driver->destination == NONE ? 0 : slot].set_out);
    }
}

/* For a group whose drivers have been fetched. */
PREFETCHER void prefetch_for_attention(const traffic *all, const uint32_t *slots, uint32_t count)
{
    const roads *baked = all->roads;
    index_list moving_on, asking, choosing;
    moving_on.count = asking.count = choosing.count = 0;
    prefetch_legs(all, slots, count);
    for (uint32_t i = 0; i < count; i++) {
        const vehicle *driver = vehicle_at(all, slots[i]);
        odometer position = all->motion.position[slots[i]];
        if (driver->queue == NONE || !is_on_road(driver))
            continue;
        bool has_plan = driver->planned != driver->granted;
        bool is_near = metres_between(line_of(all, driver), position) <= foresight(all, slots[i]);
        bool has_lanes = leg_track(all, driver, driver->granted)->flags & TRACK_BESIDE;
        bool is_in_queue = after(position, driver->queue_start) >= 0;
        list_if(&moving_on, slots[i], after(position, driver->stretch.end) >= 0);
        list_if(&asking, slots[i], has_plan | is_near);
        list_if(&choosing, slots[i], (!has_plan) & (is_near | (has_lanes & is_in_queue)));
        PREFETCH(&all->notice_until[or_first(baked->queues.items[driver->queue].junction)]);
        PREFETCH(&baked->point_bundle[or_first(driver->destination)]);
    }
    prefetch_pieces(all, &moving_on);
    prefetch_lines(all, &asking);
    prefetch_ways_on(all, &choosing);
    for (uint32_t i = 0; i < asking.count; i++) {
        const vehicle *driver = vehicle_at(all, asking.items[i]);
        prefetch_room_on(all, leg_track(all, driver, driver->planned));
    }
}

#endif
