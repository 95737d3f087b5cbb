/* Limits that the game has set. Equal roads share their pieces, so those cannot hold them. */
#include "traffic/motion/posted.h"
#include "traffic/motion/motion.h"

static float limit_of(const traffic *all, uint32_t link)
{
    return all->link_limits[link] > 0 ? all->link_limits[link]
                                      : all->roads->graph->links[link].speed;
}

static void reckon_road(traffic *all, uint32_t index)
{
    const roads *baked = all->roads;
    road_limits found = {0};
    double lost = 0;
    for (uint32_t link = baked->roads.items[index].first_link; link != NONE;
         link = roads_next_link(baked, link)) {
        const graph_link *part = &baked->graph->links[link];
        found.is_changed |= all->link_limits[link] > 0;
        lost += (double)part->length / limit_of(all, link) - (double)part->length / part->speed;
    }
    /* A search's bounds would not hold for a road that had become quicker. */
    found.cost = seconds_to_cost(MAX(lost, 0));
    all->road_limits[index] = found;
}

bool set_link_limit(population *self, wpt_id from, wpt_id to, float speed)
{
    traffic *all = (traffic *)self;
    uint32_t link = graph_find_link(all->roads->graph, from, to);
    if (link == NONE || all->link_limits[link] == speed)
        return link != NONE;
    all->changed_limit_count += (speed > 0) - (all->link_limits[link] > 0);
    all->link_limits[link] = speed;
    if (all->roads->link_road[link] != NONE)
        reckon_road(all, all->roads->link_road[link]);
    all->news.left = self->slot_count;
    for (uint32_t slot = 0; slot < self->slot_count; slot++) {
        forget_stretch(all, slot);
        if (is_on_road(vehicle_at(all, slot)))
            wake(all, slot);
    }
    return true;
}

/* The link of its road that a piece of a lane was laid for. */
static uint32_t link_of_piece(const roads *baked, const track *on, const piece *part)
{
    const link_graph *graph = baked->graph;
    vector middle =
        vector_add(piece_pose(part, part->length / 2).at, baked->bundles[on->bundle].origin);
    uint32_t found = baked->roads.items[on->owner].first_link;
    double least = INFINITY;
    for (uint32_t link = found; link != NONE; link = roads_next_link(baked, link)) {
        vector from = graph->points[graph->links[link].from].at;
        vector to = graph->points[graph->links[link].to].at;
        double distance =
            vector_distance(vector_between(from, to, segment_nearest(from, to, middle)), middle);
        found = distance < least ? link : found;
        least = MIN(least, distance);
    }
    return found;
}

/* The lowest limit of the links that a turn joins, or 0 if the game has changed none of them. */
static float limit_of_turn(const traffic *all, const track *on)
{
    const roads *baked = all->roads;
    const movement *move = &baked->movements.items[on->owner];
    uint32_t in = movement_origin(baked, on->owner)->last_link;
    uint32_t out = baked->roads.items[move->to].first_link;
    bool is_changed = all->link_limits[in] > 0 || all->link_limits[out] > 0;
    float limit = MIN(limit_of(all, in), limit_of(all, out));
    for (const uint32_t *link = &baked->via_links.items[move->via]; *link != NONE; link++) {
        is_changed |= all->link_limits[*link] > 0;
        limit = MIN(limit, limit_of(all, *link));
    }
    return is_changed ? limit : 0;
}

float changed_piece_speed(const traffic *all, const track *on, const piece *part)
{
    float limit = on->flags & TRACK_TURN ? limit_of_turn(all, on)
                  : all->road_limits[on->owner].is_changed
                      ? all->link_limits[link_of_piece(all->roads, on, part)]
                      : 0;
    if (limit == 0)
        return part->speed;
    if (limit <= part->limit || part->speed < part->limit)
        return MIN(limit, part->speed);
    double bend = fabs(part->curvature);
    return bend > 0 ? MIN(limit, (float)sqrt(all->roads->fleet.cornering / bend)) : limit;
}
