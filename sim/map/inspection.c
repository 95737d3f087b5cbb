/* The tracks, junctions and plans of a map, for those who draw it or move their own agents on it.
 */
#include "map/map.h"
#include "support/sized.h"

size_t wpt_map_track_count(const wpt_map *map)
{
    return map->ways[0].small_track_count + map->ways[1].small_track_count;
}

/* The road that a turn comes from. */
static const road *road_before(const roads *baked, const track *turn)
{
    uint32_t node = turn->bundle - baked->run_count;
    const uint32_t *arrival = &baked->arrivals[baked->first_arrival[node]];
    while (turn->owner - baked->roads.items[*arrival].first_movement >=
           baked->roads.items[*arrival].movement_count)
        arrival++;
    return &baked->roads.items[*arrival];
}

static uint32_t public_junction(const wpt_map *map, const roads *baked, uint32_t part)
{
    if (part == NONE)
        return WPT_NONE;
    if (baked == &map->ways[0])
        return map->junctions[0].parts[part].named;
    return (uint32_t)map->junctions[0].named.count + map->junctions[1].parts[part].named;
}

bool wpt_map_get_track(const wpt_map *map, uint32_t index, wpt_track *track_found, size_t size)
{
    const roads *baked = MAP_WAYS_OF(map, &index, small_track_count);
    if (!baked)
        return false;
    const link_graph *graph = baked->graph;
    const track *own = &baked->tracks.items[index];
    const road *on = &baked->roads.items[track_road(baked, own)];
    uint32_t place =
        own->flags & TRACK_QUEUE ? baked->queues.items[own->place].junction : own->place;
    wpt_track made = {.kind = baked->kind,
                      .role = own->flags & TRACK_QUEUE ? WPT_TRACK_LANE : WPT_TRACK_CONTESTED,
                      .length = to_metres(own->length),
                      .width = baked->paths.items[own->path].width,
                      .limit = path_piece(baked, own->path, own->start + own->length / 2)->limit,
                      .from = graph->points[graph->links[on->first_link].from].id,
                      .to = graph->points[graph->links[on->last_link].to].id,
                      .lane = own->lane,
                      .junction = public_junction(map, baked, place),
                      .signal = WPT_NONE};
    if (own->flags & TRACK_TURN) {
        const road *before = road_before(baked, own);
        made.role = WPT_TRACK_TURN;
        made.from = graph->points[graph->links[before->last_link].from].id;
        made.to = graph->points[graph->links[on->first_link].to].id;
        made.signal = MAP_INDEX(map, baked, before->signal, signals.count);
        made.phases = movement_signal(baked, before, own->owner).phases;
    }
    sized_give(track_found, size, &made, sizeof made);
    return true;
}

size_t wpt_map_track_points(const wpt_map *map, uint32_t index, wpt_point *points, size_t capacity)
{
    const roads *baked = MAP_WAYS_OF(map, &index, small_track_count);
    if (!baked)
        return 0;
    const track *own = &baked->tracks.items[index];
    size_t count = 0;
    for (fixed along = 0;;) {
        pose at = track_pose(baked, own, along);
        if (count++ < capacity)
            points[count - 1] = (wpt_point){at.at.x, at.at.y, at.z};
        if (along == own->length)
            return count;
        /* A chord of this length lies 4 cm inside its arc. */
        const piece *on = path_piece(baked, own->path, own->start + along);
        fixed left = MIN(on->to - own->start, own->length) - along;
        double chords = ceil(to_metres(left) * sqrt(fabs(on->curvature) / 0.32));
        along += chords > 1 ? (fixed)(left / chords) + 1 : left;
    }
}

static void add_index(const wpt_map *map, const roads *baked, uint32_t index, uint32_t *tracks,
                      size_t capacity, size_t *count)
{
    if ((*count)++ < capacity)
        tracks[*count - 1] = MAP_INDEX(map, baked, index, small_track_count);
}

size_t wpt_map_track_next(const wpt_map *map, uint32_t index, uint32_t *tracks, size_t capacity)
{
    const roads *baked = MAP_WAYS_OF(map, &index, small_track_count);
    size_t count = 0;
    if (!baked)
        return 0;
    const track *own = &baked->tracks.items[index];
    if (own->next != NONE) {
        add_index(map, baked, own->next, tracks, capacity, &count);
        return count;
    }
    const road *on = &baked->roads.items[own->owner];
    for (uint32_t i = 0; i < on->movement_count; i++) {
        const movement *move = &baked->movements.items[on->first_movement + i];
        for (uint32_t turn = move->first_turn; turn < move->first_turn + move->turn_count; turn++)
            if (baked->tracks.items[turn].lane == own->lane)
                add_index(map, baked, turn, tracks, capacity, &count);
    }
    return count;
}

size_t wpt_map_track_conflicts(const wpt_map *map, uint32_t index, uint32_t *tracks,
                               size_t capacity)
{
    const roads *baked = MAP_WAYS_OF(map, &index, small_track_count);
    size_t count = 0;
    for (uint32_t i = 0; baked && i < baked->tracks.items[index].conflict_count; i++) {
        int32_t other = baked->conflicts.items[baked->tracks.items[index].first_conflict + i].other;
        if (other != 0 && index + (uint32_t)other < baked->small_track_count)
            add_index(map, baked, index + (uint32_t)other, tracks, capacity, &count);
    }
    return count;
}

bool wpt_map_nearest_lane(const wpt_map *map, wpt_kind kind, wpt_point position,
                          wpt_lane_point *point, size_t size)
{
    if (kind != WPT_KIND_ROAD && kind != WPT_KIND_WATERWAY)
        return false;
    const roads *baked = &map->ways[kind == WPT_KIND_WATERWAY];
    lane_spot spot = roads_nearest(baked, position, NULL, NULL);
    if (spot.track == NONE)
        return false;
    pose at = track_pose(baked, &baked->tracks.items[spot.track], spot.along);
    wpt_lane_point made = {.track = MAP_INDEX(map, baked, spot.track, small_track_count),
                           .along = to_metres(spot.along),
                           .position = {at.at.x, at.at.y, at.z},
                           .heading = vector_angle(at.direction)};
    sized_give(point, size, &made, sizeof made);
    return true;
}

size_t wpt_map_junction_count(const wpt_map *map)
{
    return map->junctions[0].named.count + map->junctions[1].named.count;
}

const named_junction *map_junction(const wpt_map *map, uint32_t index, const roads **ways)
{
    *ways = map_ways_of(map, &index, map->junctions[0].named.count, map->junctions[1].named.count);
    return *ways ? &map->junctions[*ways - map->ways].named.items[index] : NULL;
}

bool wpt_map_get_junction(const wpt_map *map, uint32_t index, wpt_junction *junction_found,
                          size_t size)
{
    const roads *baked;
    const named_junction *named = map_junction(map, index, &baked);
    if (!named)
        return false;
    wpt_junction made = {.kind = baked->kind,
                         .waypoint = baked->graph->points[named->point].id,
                         .position = junction_part_position(baked, named->first_part)};
    sized_give(junction_found, size, &made, sizeof made);
    return true;
}

size_t wpt_map_signal_count(const wpt_map *map)
{
    return map->ways[0].signals.count + map->ways[1].signals.count;
}

bool wpt_map_get_plan(const wpt_map *map, uint32_t index, wpt_plan *plan, size_t size)
{
    const roads *baked = MAP_WAYS_OF(map, &index, signals.count);
    if (!baked)
        return false;
    const signal_plan *own = &baked->signals.items[index];
    wpt_plan made = {.waypoint = baked->graph->points[own->point].id,
                     .phase_count = own->phase_count,
                     .green = own->phase_count ? &baked->greens.items[own->first_phase] : NULL,
                     .pedestrian_phases = own->pedestrian_phases,
                     .amber = own->amber,
                     .clearance = own->clearance,
                     .offset = own->offset,
                     .sensors = own->sensors,
                     .turn_on_red = own->turn_on_red,
                     .on_call_phases = own->walk_on_call ? own->pedestrian_phases : 0};
    sized_give(plan, size, &made, sizeof made);
    return true;
}
