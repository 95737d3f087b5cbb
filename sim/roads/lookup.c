/* Finding one's way about baked roads. */
#include "roads/roads.h"

uint32_t roads_next_link(const roads *baked, uint32_t link)
{
    const graph_link *edge = &baked->graph->links[link];
    if (link == baked->roads.items[baked->link_road[link]].last_link)
        return NONE;
    uint32_t first = baked->graph->points[edge->to].first_link;
    return first + (first == edge->reverse);
}

const piece *path_piece(const roads *baked, uint32_t path_index, fixed position)
{
    const path *curve = &baked->paths.items[path_index];
    const piece *first = &baked->pieces.items[curve->first_piece];
    for (uint32_t count = curve->piece_count; count > 1;) {
        uint32_t half = count / 2;
        first += first[half].from <= position ? half : 0;
        count -= half;
    }
    return first;
}

pose track_pose(const roads *baked, const track *stretch, fixed along)
{
    const piece *on = path_piece(baked, stretch->path, stretch->start + along);
    pose at = piece_pose(on, to_metres(stretch->start + along - on->from));
    at.at = vector_add(at.at, baked->bundles[stretch->bundle].origin);
    return at;
}

lane_mark track_mark(const roads *baked, const track *on, fixed along, wpt_point origin)
{
    pose at = track_pose(baked, on, along);
    return (lane_mark){(float)(at.at.x - origin.x), (float)(at.at.y - origin.y),
                       (float)(at.z - origin.z), (float)vector_angle(at.direction), on->lane};
}

fixed path_nearest(const roads *baked, uint32_t path_index, vector point)
{
    const path *curve = &baked->paths.items[path_index];
    double least = INFINITY;
    fixed nearest = 0;
    for (uint32_t i = 0; i < curve->piece_count; i++) {
        const piece *on = &baked->pieces.items[curve->first_piece + i];
        if (vector_distance(on->start.at, point) - on->length >= least)
            continue;
        double along = piece_nearest(on, point);
        double distance = vector_distance(piece_pose(on, along).at, point);
        if (distance < least) {
            least = distance;
            nearest = MIN(on->from + to_fixed(along), on->to);
        }
    }
    return nearest;
}

uint32_t lane_track_at(const roads *baked, uint32_t lane, fixed position)
{
    uint32_t index = baked->lane_tracks[lane];
    while (index + 1 < baked->lane_tracks[lane + 1] &&
           baked->tracks.items[index + 1].start <= position)
        index++;
    return index;
}

uint32_t patch_pieces(const roads *baked, patch item, uint32_t index, const piece **pieces)
{
    const path *on = &baked->paths.items[baked->bundles[item.bundle].first_path + index];
    *pieces = &baked->pieces.items[on->first_piece];
    if (item.piece == NONE)
        return on->piece_count;
    *pieces += on->is_backward ? on->piece_count - 1 - item.piece : item.piece;
    return 1;
}

uint32_t bundle_tracks(const roads *baked, uint32_t bundle_index, uint32_t index, uint32_t *first)
{
    uint32_t member = baked->bundles[bundle_index].first + index;
    if (!bundle_is_run(baked, bundle_index)) {
        *first = member;
        return 1;
    }
    *first = baked->lane_tracks[member];
    return baked->lane_tracks[member + 1] - *first;
}

static bool fits_radius(const roads *baked, double turning_radius, const path *curve)
{
    return turning_radius <= baked->fleet.agile_radius || curve->radius >= turning_radius * 0.98;
}

bool path_body(const roads *baked, const path *curve, bool is_long, footprint *body)
{
    bool fits = fits_radius(baked, baked->fleet.long_radius, curve) && !curve->bars_long;
    *body = baked->fleet.bodies[(is_long || baked->fleet.is_shared) && fits];
    return fits || !is_long;
}

uint32_t small_track_at(const roads *baked, uint32_t index, fixed along)
{
    const track *stretch = &baked->tracks.items[index];
    if (!(stretch->flags & TRACK_LONG))
        return index;
    return stretch->flags & TRACK_TURN
               ? index - baked->long_turn_offset
               : lane_track_at(baked, track_lane(baked, stretch), stretch->start + along);
}

uint32_t stand_junction(const roads *baked, const track *stand)
{
    const road *street = &baked->roads.items[stand->owner];
    if (stand->next != NONE)
        return baked->tracks.items[stand->next].place;
    if (!street->movement_count)
        return NONE;
    uint32_t turn = baked->movements.items[street->first_movement].first_turn;
    return baked->tracks.items[turn + baked->long_turn_offset].place;
}

bool type_fits_path(const roads *baked, uint32_t type, uint32_t path_index)
{
    if (type_is_long(baked, type) && baked->paths.items[path_index].bars_long)
        return false;
    return fits_radius(baked, baked->catalogue->types[type].turning_radius,
                       &baked->paths.items[path_index]);
}

bool turn_is_usable(const roads *baked, const territory *where, uint32_t type, uint32_t region,
                    const track *turn)
{
    const movement *move = &baked->movements.items[turn->owner];
    if (where->region[move->to] != region ||
        (where->has_dead_lanes && !where->usable[track_lane(baked, turn)]))
        return false;
    if (!where->is_restricted)
        return true;
    for (const uint32_t *link = &baked->via_links.items[move->via]; *link != NONE; link++)
        if (graph_closed_to(baked->graph, *link) >> type & 1)
            return false;
    return type_fits_path(baked, type, turn[turn_for_type(baked, type, 0)].path);
}

size_t roads_crossings_on(const roads *baked, uint32_t track_index, const track_crossing **first)
{
    const track_crossing *all = baked->track_crossings.items;
    size_t low = 0;
    for (size_t high = baked->track_crossings.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (all[middle].track < track_index)
            low = middle + 1;
        else
            high = middle;
    }
    size_t count = 0;
    while (low + count < baked->track_crossings.count && all[low + count].track == track_index)
        count++;
    *first = count ? all + low : NULL;
    return count;
}

uint32_t lane_first_queue(const roads *baked, uint32_t lane)
{
    for (uint32_t i = baked->lane_tracks[lane]; i < baked->lane_tracks[lane + 1]; i++)
        if (baked->tracks.items[i].flags & TRACK_QUEUE)
            return i;
    return NONE;
}

uint32_t lane_entry(const roads *baked, uint32_t lane, uint32_t type)
{
    uint32_t first = lane_first_queue(baked, sized_lane(baked, lane, type_is_long(baked, type)));
    return first != NONE && baked->tracks.items[first].start < to_fixed(START_REACH) ? first : NONE;
}

signal_group lane_signal(const roads *baked, const track *last)
{
    const road *from = &baked->roads.items[last->owner];
    uint64_t phases = 0;
    for (uint32_t i = 0; baked->movement_phases.count && i < from->movement_count; i++) {
        const movement *move = &baked->movements.items[from->first_movement + i];
        const track *turns = &baked->tracks.items[move->first_turn];
        for (uint32_t k = 0; k < move->turn_count; k++)
            if (turns[k].lane == last->lane && !(turns[k].flags & TRACK_LAST_RESORT))
                phases |= baked->movement_phases.items[from->first_movement + i];
    }
    return (signal_group){from->signal, phases ? phases : from->phases};
}

static const bay *first_bay_from(const roads *baked, uint32_t track_index)
{
    size_t low = 0;
    for (size_t high = baked->bays.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (baked->bays.items[middle].track < track_index)
            low = middle + 1;
        else
            high = middle;
    }
    return &baked->bays.items[low];
}

size_t road_bays(const roads *baked, uint32_t road_index, const bay **first)
{
    if (baked->bays.count == 0)
        return 0;
    const uint32_t *lane = &baked->lane_tracks[baked->roads.items[road_index].first_lane];
    *first = first_bay_from(baked, lane[0]);
    return (size_t)(first_bay_from(baked, lane[1]) - *first);
}

uint32_t roads_to_point(const roads *baked, uint32_t point, uint32_t pair[2],
                        const uint32_t **found)
{
    if (baked->point_bundle[point] >= baked->run_count) {
        const uint32_t *first =
            &baked->first_arrival[baked->point_bundle[point] - baked->run_count];
        *found = &baked->arrivals[first[0]];
        return first[1] - first[0];
    }
    const graph_point *vertex = &baked->graph->points[point];
    uint32_t count = vertex[1].first_link - vertex[0].first_link;
    for (uint32_t i = 0; i < count; i++)
        pair[i] = baked->link_road[vertex->first_link + i];
    *found = pair;
    return count;
}

const road *movement_origin(const roads *baked, uint32_t index)
{
    uint32_t node = baked->roads.items[baked->movements.items[index].to].from;
    for (const uint32_t *arrival = &baked->arrivals[baked->first_arrival[node]];; arrival++) {
        const road *from = &baked->roads.items[*arrival];
        if (index - from->first_movement < from->movement_count)
            return from;
    }
}

uint32_t roads_track_before(const roads *baked, const track *on)
{
    if (on->flags & TRACK_TURN)
        return baked->lane_tracks[movement_origin(baked, on->owner)->first_lane + on->lane + 1] - 1;
    uint32_t index = (uint32_t)(on - baked->tracks.items);
    return index > baked->lane_tracks[track_lane(baked, on)] ? index - 1 : NONE;
}
