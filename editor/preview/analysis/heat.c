/* The congestion heat map. */
#include "preview/analysis/heat.h"

#include <math.h>

enum {
    TRACKS_EACH_UPDATE = 20000
};
/* Seconds over which a lane warms and cools, so that one red light does not make it flicker. */
static const double memory = 6;
/* A queue of this many counts as half congested, however long its lane. */
static const double notable_queue = 12;
static const double least_level = 0.04;

struct WpHeat {
    GHashTable *lanes; /* track index to WpHotLane */
    WpBake *bake;
    uint32_t next;    /* the track to be read next */
    double pass_time; /* when this pass over the tracks began */
    double weight;    /* of its readings against the old levels */
};

WpHeat *wp_heat_new(void)
{
    WpHeat *heat = g_new0(WpHeat, 1);
    heat->lanes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return heat;
}

void wp_heat_free(WpHeat *heat)
{
    g_hash_table_unref(heat->lanes);
    g_clear_pointer(&heat->bake, wp_bake_unref);
    g_free(heat);
}

static WpHotLane *add_lane(WpHeat *heat, uint32_t index)
{
    const wpt_map *map = heat->bake->map;
    const size_t count = wpt_map_track_points(map, index, NULL, 0);
    WpHotLane *lane = g_malloc0(sizeof *lane + count * sizeof *lane->points);
    wpt_track track = {0};
    wpt_map_get_track(map, index, &track, sizeof track);
    lane->width = track.width;
    lane->point_count = wpt_map_track_points(map, index, lane->points, count);
    g_hash_table_insert(heat->lanes, GUINT_TO_POINTER(index), lane);
    return lane;
}

static void read_lane(WpHeat *heat, const wpt_sim *sim, uint32_t index)
{
    wpt_load load;
    if (!wpt_sim_get_lane_load(sim, index, &load, sizeof load))
        return;
    const double now = load.queue == 0 ? 0
                                       : fmax(load.fullness * load.queue / MAX(load.vehicles, 1),
                                              load.queue / (load.queue + notable_queue));
    WpHotLane *lane = g_hash_table_lookup(heat->lanes, GUINT_TO_POINTER(index));
    if (!lane && now < least_level)
        return;
    if (!lane)
        lane = add_lane(heat, index);
    lane->level += (now - lane->level) * heat->weight;
    if (lane->level < least_level && now < least_level)
        g_hash_table_remove(heat->lanes, GUINT_TO_POINTER(index));
}

bool wp_heat_update(WpHeat *heat, const wpt_sim *sim, WpBake *bake)
{
    const double time = wpt_sim_time(sim);
    const size_t count = wpt_map_track_count(bake->map);
    if (bake != heat->bake) {
        g_clear_pointer(&heat->bake, wp_bake_unref);
        g_hash_table_remove_all(heat->lanes);
        *heat = (WpHeat){heat->lanes, wp_bake_ref(bake), .pass_time = time, .weight = 1};
    } else if (heat->next == count && time != heat->pass_time) {
        heat->weight = time > heat->pass_time ? 1 - exp((heat->pass_time - time) / memory) : 1;
        heat->pass_time = time;
        heat->next = 0;
    }
    for (const size_t end = MIN(heat->next + TRACKS_EACH_UPDATE, count); heat->next < end;
         heat->next++)
        read_lane(heat, sim, heat->next);
    return heat->next == count && time == heat->pass_time;
}

GHashTable *wp_heat_get_lanes(const WpHeat *heat)
{
    return heat->lanes;
}

void wp_heat_paint(const WpHeat *heat, const WpImage *image, const WpCamera *camera)
{
    const WpCamera metric = wp_metric_camera(camera);
    GHashTableIter iterator;
    void *data = NULL;
    g_hash_table_iter_init(&iterator, heat->lanes);
    while (g_hash_table_iter_next(&iterator, NULL, &data)) {
        const WpHotLane *lane = data;
        const uint32_t colour = wp_colour_pack(wp_colour_heat(lane->level));
        const double width = CLAMP(0.8 * lane->width * metric.zoom, 1.5 + 2.5 * lane->level, 12);
        for (size_t i = 1; i < lane->point_count; i++)
            wp_stamp_line(image, wp_camera_place(&metric, lane->points[i - 1]),
                          wp_camera_place(&metric, lane->points[i]), width, colour);
    }
}
