/* Stops in bays. They cut no lane, so that other traffic drives on as if they were not there. */
#include "roads/bake/bake.h"

bool find_bays(bake_context *bake)
{
    const link_graph *graph = bake->graph;
    roads *baked = bake->baked;
    for (uint32_t i = 0; bake->layout && i < graph->link_count; i++) {
        const graph_link *link = &graph->links[i];
        wpt_layout_bay laid;
        if (!link->stops || graph->points[link->to].stop.place != WPT_STOP_IN_BAY ||
            !wpt_layout_get_bay(bake->layout, graph->points[link->from].id,
                                graph->points[link->to].id, &laid, sizeof laid))
            continue;
        bay found = {.link = i, .aside = (float)(baked->kerb_side * MIN(laid.offset, WIDEST_BAY))};
        if (!ARRAY_PUSH(baked->bays, found))
            return false;
    }
    return true;
}

bool link_has_bay(const roads *baked, const graph_link *link)
{
    for (size_t i = 0; i < baked->bays.count; i++)
        if (&baked->graph->links[baked->bays.items[i].link] == link)
            return true;
    return false;
}

/* False if its waypoint has become a node after all, at which vehicles halt in their lane. */
static bool place_bay(const roads *baked, bay *placed)
{
    uint32_t point = baked->graph->links[placed->link].to;
    if (baked->point_bundle[point] >= baked->run_count)
        return false;
    const graph_point *stop = &baked->graph->points[point];
    uint32_t lane = baked->roads.items[baked->link_road[placed->link]].first_lane;
    double least = INFINITY;
    for (uint32_t i = baked->lane_tracks[lane]; i < baked->lane_tracks[lane + 1]; i++) {
        lane_spot spot = track_nearest(baked, i, (wpt_point){stop->at.x, stop->at.y, stop->z});
        if (baked->tracks.items[i].flags & TRACK_QUEUE && spot.distance < least) {
            least = spot.distance;
            placed->track = i;
            placed->along = spot.along;
        }
    }
    return least < INFINITY;
}

static int compare_bays(const void *first, const void *second)
{
    const bay *a = first, *b = second;
    if (a->track != b->track)
        return a->track < b->track ? -1 : 1;
    if (a->along != b->along)
        return a->along < b->along ? -1 : 1;
    return (a->link > b->link) - (a->link < b->link);
}

void place_bays(bake_context *bake)
{
    roads *baked = bake->baked;
    size_t kept = 0;
    for (size_t i = 0; i < baked->bays.count; i++)
        if (place_bay(baked, &baked->bays.items[i]))
            baked->bays.items[kept++] = baked->bays.items[i];
    baked->bays.count = kept;
    array_sort(baked->bays.items, kept, sizeof(bay), compare_bays);
}
