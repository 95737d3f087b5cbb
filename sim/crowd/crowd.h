/* Pedestrians: all that the rest of the simulation needs to know of them. */
#ifndef SIM_CROWD_CROWD_H
#define SIM_CROWD_CROWD_H

#include "base/population.h"
#include "map/graph.h"

#include <waypoint/layout.h>

/* People keep this many metres beyond the edge of a road, and more where vehicles swing out. */
#define KERB_MARGIN 0.5

/* The footpaths of a network. It never changes, so any number of crowds may share it. */
typedef struct foot_map foot_map;

struct roads;

/*
 * `lanes` need only have their paths and their tree yet, to show where vehicles swing out. `layout`
 * is one of the network with no lanes widened, which saves making another, or NULL.
 */
wpt_status foot_map_bake(const wpt_network *network, const link_graph *footpaths,
                         const struct roads *lanes, wpt_layout *layout, foot_map **map,
                         wpt_error *error);

/* An empty one, to be filled; or NULL without memory. */
foot_map *foot_map_new(const wpt_allocator *allocator);
void foot_map_free(foot_map *map);

/* Folds in what the graph does not show: the walls that people keep out of. */
uint64_t foot_map_hash(const foot_map *map, uint64_t hash);

/* Each crossing has a crossing_state in the world, under its index. */
uint32_t foot_map_crossing_count(const foot_map *map);

/* The waypoint that it runs through, one with a signal if there is a choice; or WPT_NO_ID. */
wpt_id foot_map_crossing_waypoint(const foot_map *map, uint32_t crossing);

/* In order of crossing. The map owns them. */
size_t foot_map_spans(const foot_map *map, const crossing_span **spans);

/* Where people wait to step onto a crossing, facing it. */
typedef struct crossing_kerb {
    wpt_point position;
    double heading;
    float width;
    uint32_t crossing;
} crossing_kerb;

/* The map owns them. */
size_t foot_map_kerbs(const foot_map *map, const crossing_kerb **kerbs);

/* A pace of 0 gives them their own again. */
void crowd_set_pace(population *self, uint32_t slot, float pace);
void crowd_set_held(population *self, uint32_t slot, bool is_held);

/* An empty crowd, or NULL without memory. The map and the world must outlast it. */
population *crowd_new(const foot_map *map, world *surroundings);

#endif
