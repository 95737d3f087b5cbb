/* Links that the game has closed, and the roads that lead only to them. */
#include "traffic/routes/routes.h"

/* Drivers who hear of a change to the roads in one step, however few there are. */
#define LEAST_HEARERS 8U

closure movement_closure(const traffic *all, const movement *move)
{
    if (!all->closed_count)
        return CLOSURE_NONE;
    for (const uint32_t *link = &all->roads->via_links.items[move->via]; *link != NONE; link++)
        if (all->closed_links[*link])
            return CLOSURE_CLOSED;
    return all->closed_roads[move->to];
}

static bool is_cut_off(const traffic *all, const road *street)
{
    for (uint32_t i = 0; i < street->movement_count; i++)
        if (movement_closure(all, &all->roads->movements.items[street->first_movement + i]) ==
            CLOSURE_NONE)
            return false;
    return street->movement_count > 0;
}

static void update_closures(traffic *all)
{
    const roads *baked = all->roads;
    memset(all->closed_roads, CLOSURE_NONE, baked->roads.count);
    all->closed_count = 0;
    for (uint32_t i = 0; i < baked->graph->link_count; i++) {
        all->closed_count += all->closed_links[i] != 0;
        if (all->closed_links[i] && baked->link_road[i] != NONE)
            all->closed_roads[baked->link_road[i]] = CLOSURE_CLOSED;
    }
    /* Sweeps both ways, so that a long one-way street is done in a pass or two. */
    for (bool has_changed = all->closed_count > 0, backwards = false; has_changed;
         backwards = !backwards) {
        has_changed = false;
        for (size_t k = 0; k < baked->roads.count; k++) {
            size_t i = backwards ? baked->roads.count - 1 - k : k;
            if (!all->closed_roads[i] && is_cut_off(all, &baked->roads.items[i])) {
                all->closed_roads[i] = CLOSURE_SHUNNED;
                has_changed = true;
            }
        }
    }
}

bool close_link(population *self, wpt_id from, wpt_id to, bool closed)
{
    traffic *all = (traffic *)self;
    uint32_t link = graph_find_link(all->roads->graph, from, to);
    if (link == NONE)
        return false;
    if (all->closed_links[link] == closed)
        return true;
    all->closed_links[link] = closed;
    update_closures(all);
    all->news.left = self->slot_count;
    return true;
}

/* Each who hears searches for a new route, and all at once would make one step a hundred long. */
void spread_news(traffic *all)
{
    uint32_t slots = all->population.slot_count;
    uint32_t count = MAX(slots / (uint32_t)steps_in(all, POLICY.news_delay), LEAST_HEARERS);
    for (; count > 0 && all->news.left > 0; count--, all->news.left--) {
        all->news.next = (all->news.next + 1) % slots;
        vehicle_at(all, all->news.next)->navigation.has_route = false;
    }
}
