/* The places on the lanes: one that the game names, and all of those round a focus. */
#include "traffic/driver/driver.h"

#define LONGEST_SITE (20 * FIXED_METRE)

bool locate_on_lane(const population *self, wpt_id from, wpt_id to, int32_t lane, double along,
                    way_place *place)
{
    const roads *baked = ((const traffic *)self)->roads;
    uint32_t link = graph_find_link(baked->graph, from, to);
    if (link == NONE || baked->link_road[link] == NONE)
        return false;
    const road *street = &baked->roads.items[baked->link_road[link]];
    if (lane >= street->lane_count || along > baked->graph->links[link].length)
        return false;
    vector direction = graph_direction(baked->graph, link);
    vector wanted =
        vector_along(baked->graph->points[baked->graph->links[link].from].at, direction, along);
    uint32_t path_index = road_lane_path(baked, street, (uint32_t)lane);
    fixed nearest = path_nearest(baked, path_index,
                                 vector_subtract(wanted, baked->bundles[street->run].origin));
    uint32_t index = lane_track_at(baked, street->first_lane + (uint32_t)lane, nearest);
    const track *on = &baked->tracks.items[index];
    *place = (way_place){.way = index, .along = to_metres(nearest - on->start)};
    /* A lane stops short of a junction, so its end may be nearest and still be elsewhere. */
    pose found = track_pose(baked, on, nearest - on->start);
    return fabs(vector_dot(vector_subtract(wanted, found.at), found.direction)) < 0.05;
}

double track_density(const roads *baked, const track *on)
{
    const link_graph *graph = baked->graph;
    const road *street = &baked->roads.items[on->owner];
    return (graph->points[graph->links[street->first_link].from].density +
            graph->points[graph->links[street->last_link].to].density) /
           2.0;
}

typedef struct site_listing {
    const traffic *all;
    habitat *home;
    bool has_memory;
} site_listing;

static void list_stretch(site_listing *listing, uint32_t index, const piece *part)
{
    const roads *baked = listing->all->roads;
    const track *on = &baked->tracks.items[index];
    const graph_link *last = &baked->graph->links[baked->roads.items[on->owner].last_link];
    fixed first = MAX(part->from, on->start);
    int64_t length = (int64_t)MIN(part->to, on->start + on->length) - first;
    int64_t count = (length + LONGEST_SITE - 1) / LONGEST_SITE;
    float density = (float)track_density(baked, on);
    for (int64_t i = 0; density > 0 && i < count; i++) {
        double from = to_metres((fixed)(first + length * i / count));
        double to = to_metres((fixed)(first + length * (i + 1) / count));
        pose middle = piece_pose(part, (from + to) / 2 - to_metres(part->from));
        spawn_site found = {.at = vector_add(middle.at, baked->bundles[on->bundle].origin),
                            .direction = middle.direction,
                            .z = (float)middle.z,
                            .reach = (float)(to - from) / 2,
                            .way = index,
                            .from = (float)(from - to_metres(on->start)),
                            .to = (float)(to - to_metres(on->start)),
                            .goal = last->to,
                            .metres = (float)(to - from) * density};
        found.weight = found.metres * rank_weight(last->rank);
        if (habitat_holds(listing->home, found.at))
            listing->has_memory &= ARRAY_PUSH(listing->home->sites, found);
    }
}

static bool suits_any_type(const traffic *all, uint32_t queue_index)
{
    for (uint32_t type = 0; type < all->roads->catalogue->type_count; type++)
        if (all->specs[type].territory && queue_suits(all, queue_index, type))
            return true;
    return false;
}

static void list_patch(void *context, uint32_t item)
{
    site_listing *listing = context;
    const roads *baked = listing->all->roads;
    patch cell = baked->patches.items[item];
    if (cell.piece == NONE || bundle_is_long(baked, cell.bundle))
        return;
    for (uint32_t i = 0; i < baked->bundles[cell.bundle].path_count; i++) {
        const piece *part;
        uint32_t index;
        patch_pieces(baked, cell, i, &part);
        for (uint32_t left = bundle_tracks(baked, cell.bundle, i, &index); left-- > 0; index++) {
            const track *on = &baked->tracks.items[index];
            if (on->flags & TRACK_QUEUE && suits_any_type(listing->all, on->place))
                list_stretch(listing, index, part);
        }
    }
}

bool list_lane_sites(const population *self, habitat *home)
{
    site_listing listing = {(const traffic *)self, home, true};
    box_tree_query(&listing.all->roads->tree, home->area, list_patch, &listing);
    return listing.has_memory;
}
