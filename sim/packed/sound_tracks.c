/* Checks what vehicles drive on in an unpacked bake: its paths, tracks, junctions and signals. */
#include "packed/sound.h"

#define MOST_FIXED (1 << 30)
#define LONGEST_SECONDS 1e7

static bool is_distance(fixed distance)
{
    return distance >= -MOST_FIXED && distance <= MOST_FIXED;
}

static bool piece_is_sound(const piece *part, const piece_view *view, speed_step step)
{
    EXPECT(step.to == part->to && step.speed == part->speed);
    EXPECT(is_place(part->start.at, FARTHEST) && is_direction(part->start.direction) &&
           is_within(part->start.z, FARTHEST) && is_between(part->length, 0, LONGEST) &&
           is_within(part->curvature * part->length, 2 * PI) && is_within(part->curvature, 1e9) &&
           is_within(part->slope, FARTHEST));
    EXPECT(is_between(part->limit, 0.01, 1e4) && is_between(part->speed, 0.01, 1e4) &&
           part->from >= 0 && part->from <= part->to && part->to <= MOST_FIXED);
    return view->x == (float)part->start.at.x && view->y == (float)part->start.at.y &&
           view->z == (float)part->start.z && view->curvature == (float)part->curvature &&
           view->slope == part->slope && is_within(view->cosine, 2) && is_within(view->sine, 2) &&
           is_within(view->heading, 4) && is_within(view->pitch, 2) &&
           view->length == part->to - part->from && view->uneven <= (UNEVEN_START | UNEVEN_END);
}

static bool path_is_sound(const roads *baked, const path *curve)
{
    EXPECT(curve->piece_count > 0 &&
           is_range(curve->first_piece, curve->piece_count, baked->pieces.count));
    EXPECT(is_flag(&curve->is_backward) && is_flag(&curve->bars_long) && curve->radius >= 0 &&
           is_between(curve->width, 0, 1e4) && is_between(curve->limit, 0.01, 1e4));
    const piece *pieces = &baked->pieces.items[curve->first_piece];
    for (uint32_t i = 0; i < curve->piece_count; i++)
        EXPECT(piece_is_sound(&pieces[i], &baked->views[curve->first_piece + i],
                              baked->steps[curve->first_piece + i]) &&
               pieces[i].from == (i > 0 ? pieces[i - 1].to : 0));
    EXPECT(baked->views[curve->first_piece].starts_path &&
           baked->views[curve->first_piece + curve->piece_count - 1].ends_path);
    return pieces[curve->piece_count - 1].to == curve->length;
}

static size_t size_classes(const roads *baked)
{
    return baked->fleet.long_types ? 2 : 1;
}

static bool bundle_is_sound(const roads *baked, uint32_t index)
{
    const bundle *group = &baked->bundles[index];
    size_t members = bundle_is_run(baked, index) ? size_classes(baked) * (baked->lane_count + 1) - 1
                                                 : baked->tracks.count;
    return is_place(group->origin, FARTHEST) &&
           is_range(group->first_path, group->path_count, baked->paths.count) &&
           is_range(group->first, group->path_count, members);
}

static bool geometry_is_sound(const roads *baked)
{
    size_t bundle_count = size_classes(baked) * small_bundle_count(baked);
    for (size_t i = 0; i < baked->slips.count; i++) {
        const piece_slip *slip = &baked->slips.items[i];
        EXPECT(is_within(slip->own, FARTHEST) && is_within(slip->brought.low, FARTHEST) &&
               is_within(slip->brought.high, FARTHEST) && is_within(slip->fading, FARTHEST));
    }
    for (size_t i = 0; i < baked->paths.count; i++)
        EXPECT(path_is_sound(baked, &baked->paths.items[i]));
    for (uint32_t i = 0; i < bundle_count; i++)
        EXPECT(bundle_is_sound(baked, i));
    for (size_t i = 0; i < baked->patches.count; i++) {
        patch cell = baked->patches.items[i];
        EXPECT(cell.bundle < bundle_count);
        const bundle *group = &baked->bundles[cell.bundle];
        for (uint32_t k = 0; cell.piece != NONE && k < group->path_count; k++)
            EXPECT(cell.piece < baked->paths.items[group->first_path + k].piece_count);
    }
    return tree_is_sound(&baked->tree, baked->patches.count);
}

/* A queue is in the way only of long vehicles that sweep it, and a stand of nobody. */
static bool may_conflict(const roads *baked, uint32_t index, uint32_t other)
{
    EXPECT(other < baked->tracks.count);
    const unsigned kinds = TRACK_QUEUE | TRACK_LONG;
    unsigned first = baked->tracks.items[index].flags & kinds;
    unsigned second = baked->tracks.items[other].flags & kinds;
    return !((first | second) & TRACK_QUEUE) || (first == TRACK_QUEUE && second == TRACK_LONG) ||
           (first == TRACK_LONG && second == TRACK_QUEUE);
}

static bool track_is_sound(const roads *baked, uint32_t index)
{
    const track *stretch = &baked->tracks.items[index];
    bool is_long = index >= baked->small_track_count;
    EXPECT(is_long == !!(stretch->flags & TRACK_LONG));
    EXPECT(stretch->path < baked->paths.count && stretch->bundle < small_bundle_count(baked));
    EXPECT(stretch->start >= 0 && stretch->length >= 0 &&
           stretch->length <= baked->paths.items[stretch->path].length - stretch->start);
    const path *curve = &baked->paths.items[stretch->path];
    EXPECT(stretch->first_piece - curve->first_piece < curve->piece_count);
    EXPECT(is_range(stretch->first_conflict, stretch->conflict_count, baked->conflicts.count));
    const conflict *met = &baked->conflicts.items[stretch->first_conflict];
    for (uint32_t i = 0; i < stretch->conflict_count; i++)
        EXPECT(may_conflict(baked, index, index + (uint32_t)met[i].other) &&
               (i == 0 || met[i - 1].other <= met[i].other));
    if (!(stretch->flags & TRACK_QUEUE))
        return stretch->place < baked->junctions.count &&
               is_long == (stretch->place >= baked->small_junction_count);
    EXPECT(stretch->place < baked->queues.count && !(stretch->flags & TRACK_TURN));
    const queue *place = &baked->queues.items[stretch->place];
    return (is_long ? place->stand : place->track) == index;
}

static bool lane_is_sound(const roads *baked, uint32_t road_index, uint32_t lane, bool is_long)
{
    const road *street = &baked->roads.items[road_index];
    const uint32_t *ends =
        &baked->lane_tracks[sized_lane(baked, street->first_lane + lane, is_long)];
    EXPECT(ends[0] < ends[1] && ends[1] <= baked->tracks.count);
    for (uint32_t i = ends[0]; i < ends[1]; i++) {
        const track *stretch = &baked->tracks.items[i];
        EXPECT(!(stretch->flags & TRACK_TURN) && is_long == !!(stretch->flags & TRACK_LONG) &&
               stretch->owner == road_index && stretch->lane == lane &&
               stretch->bundle == street->run &&
               stretch->path == road_lane_path(baked, street, lane));
        EXPECT(stretch->next == (i + 1 < ends[1] ? i + 1 : NONE));
        EXPECT(i == ends[0] || stretch->start == stretch[-1].start + stretch[-1].length);
    }
    return true;
}

static bool turns_are_sound(const roads *baked, const road *from, uint32_t index, bool is_long)
{
    const movement *move = &baked->movements.items[index];
    const road *to = &baked->roads.items[move->to];
    uint32_t first = move->first_turn + (is_long ? baked->long_turn_offset : 0);
    EXPECT(is_range(first, move->turn_count, baked->tracks.count));
    for (uint32_t i = first; i < first + move->turn_count; i++) {
        const track *turn = &baked->tracks.items[i];
        EXPECT(turn->flags & TRACK_TURN && is_long == !!(turn->flags & TRACK_LONG) &&
               turn->owner == index && turn->lane < from->lane_count &&
               turn->next < baked->tracks.count);
        uint32_t lane = baked->tracks.items[turn->next].lane;
        EXPECT(lane < to->lane_count &&
               turn->next == baked->lane_tracks[sized_lane(baked, to->first_lane + lane, is_long)]);
    }
    return true;
}

/* Each track is reached once, from its lane or from its movement. */
static bool roads_own_all_tracks(const roads *baked, bool is_long)
{
    const uint32_t *lanes = &baked->lane_tracks[sized_lane(baked, 0, is_long)];
    size_t end = lanes[baked->lane_count];
    for (uint32_t i = 0; i < baked->roads.count; i++) {
        const road *street = &baked->roads.items[i];
        for (uint32_t lane = 0; lane < street->lane_count; lane++)
            EXPECT(lane_is_sound(baked, i, lane, is_long));
        for (uint32_t k = street->first_movement;
             k < street->first_movement + street->movement_count; k++) {
            EXPECT(turns_are_sound(baked, street, k, is_long));
            end += baked->movements.items[k].turn_count;
        }
    }
    return lanes[0] == (is_long ? baked->small_track_count : 0) &&
           end == (is_long ? baked->tracks.count : baked->small_track_count);
}

static bool is_queue_track(const roads *baked, uint32_t index, size_t place)
{
    return index < baked->tracks.count && baked->tracks.items[index].flags & TRACK_QUEUE &&
           baked->tracks.items[index].place == place;
}

/* The junction that a car comes to at the end of a queue, or NONE. */
static uint32_t junction_after(const roads *baked, const track *lane)
{
    const road *street = &baked->roads.items[lane->owner];
    if (lane->next == NONE && street->movement_count == 0)
        return NONE;
    uint32_t next =
        lane->next != NONE ? lane->next : baked->movements.items[street->first_movement].first_turn;
    return baked->tracks.items[next].flags & TRACK_QUEUE ? NONE : baked->tracks.items[next].place;
}

/* Following the queues round a roundabout comes back to the first. */
static bool ring_closes(const roads *baked, size_t first)
{
    uint32_t at = baked->queues.items[first].next_on_ring;
    if (at == NONE)
        return true;
    for (size_t left = baked->queues.count; left > 0 && at != first; left--) {
        EXPECT(at < baked->queues.count);
        at = baked->queues.items[at].next_on_ring;
    }
    return at == first;
}

static bool queue_is_sound(const roads *baked, size_t index)
{
    const queue *place = &baked->queues.items[index];
    EXPECT(place->track < baked->small_track_count && is_queue_track(baked, place->track, index));
    EXPECT(place->stand == NONE || (place->stand >= baked->small_track_count &&
                                    is_queue_track(baked, place->stand, index)));
    EXPECT(place->junction == junction_after(baked, &baked->tracks.items[place->track]));
    EXPECT(place->junction != NONE || !(place->outranks || place->is_outranked));
    return ring_closes(baked, index) && is_between(place->limit, 0.01, 1e4) &&
           is_distance(zones_of(baked, (uint32_t)index).entry) &&
           is_distance(zones_of(baked, (uint32_t)index).exit) &&
           is_within(place->rank, 4 * WPT_MAX_RANK);
}

static bool junctions_are_sound(const roads *baked)
{
    uint64_t grants = 0;
    for (size_t i = 0; i < baked->junctions.count; i++) {
        const junction *place = &baked->junctions.items[i];
        EXPECT(is_range(place->first_queue, place->queue_count, baked->queues.count) &&
               place->track < baked->tracks.count && place->grant_capacity >= 4);
        const track *inside = &baked->tracks.items[place->track];
        EXPECT(!(inside->flags & TRACK_QUEUE) && inside->place == i &&
               is_range(place->first_grant, place->grant_capacity, baked->grant_capacity));
        grants += place->grant_capacity;
    }
    for (size_t i = 0; i < baked->queues.count; i++)
        EXPECT(queue_is_sound(baked, i));
    for (size_t i = 0; i < baked->conflicts.count; i++) {
        const conflict *met = &baked->conflicts.items[i];
        EXPECT(met->zone < ZONES && is_distance(met->clearance.from) &&
               is_distance(met->clearance.until) && is_distance(met->clearance.lag));
    }
    EXPECT(!baked->stand_queues ||
           are_indices(baked->stand_queues, baked->queues.count, baked->queues.count));
    return grants <= baked->grant_capacity &&
           baked->grant_capacity <= 32 * (baked->tracks.count + 1) &&
           is_between(baked->longest_passage, 2, UINT8_MAX);
}

static bool plan_is_sound(const roads *baked, const signal_plan *plan)
{
    return plan->point < baked->graph->point_count &&
           is_between(plan->phase_count, 1, WPT_MAX_PHASES) &&
           is_range(plan->first_phase, plan->phase_count, baked->greens.count) &&
           is_range(plan->first_light, plan->light_count, baked->lights.count) &&
           is_between(plan->amber, 0, LONGEST_SECONDS) &&
           is_between(plan->clearance, 0, LONGEST_SECONDS) &&
           is_within(plan->offset, LONGEST_SECONDS) && is_flag(&plan->sensors) &&
           is_flag(&plan->runs_on) && is_flag(&plan->turn_on_red) && is_flag(&plan->walk_on_call);
}

static bool bays_are_sound(const roads *baked)
{
    for (const bay *at = baked->bays.items; at && at < baked->bays.items + baked->bays.count; at++)
        EXPECT(at->track < baked->lane_tracks[baked->lane_count] &&
               baked->tracks.items[at->track].flags & TRACK_QUEUE && is_distance(at->along) &&
               at->link < baked->graph->link_count && is_within(at->aside, WIDEST_BAY));
    return true;
}

static bool signals_are_sound(const roads *baked)
{
    EXPECT(baked->movement_phases.count == 0 ||
           baked->movement_phases.count == baked->movements.count);
    for (size_t i = 0; i < baked->signals.count; i++)
        EXPECT(plan_is_sound(baked, &baked->signals.items[i]));
    for (size_t i = 0; i < baked->greens.count; i++)
        EXPECT(is_between(baked->greens.items[i], 0.01, LONGEST_SECONDS));
    for (size_t i = 0; i < baked->lights.count; i++) {
        EXPECT(baked->lights.items[i] < baked->lane_tracks[baked->lane_count]);
        const track *last = &baked->tracks.items[baked->lights.items[i]];
        EXPECT(baked->roads.items[last->owner].signal != NONE);
    }
    for (size_t i = 0; i < baked->crossings.count; i++) {
        const crossing_site *site = &baked->crossings.items[i];
        EXPECT(is_index_or_none(site->junction, baked->junctions.count) &&
               is_index_or_none(site->long_junction, baked->junctions.count) &&
               is_index_or_none(site->signal, baked->signals.count));
    }
    for (size_t i = 0; i < baked->track_crossings.count; i++) {
        const track_crossing *over = &baked->track_crossings.items[i];
        EXPECT(over->track < baked->tracks.count && over->crossing < baked->crossings.count &&
               is_distance(over->from) && is_distance(over->until));
    }
    return true;
}

bool tracks_are_sound(const roads *baked)
{
    EXPECT(baked->small_junction_count <= baked->junctions.count && geometry_is_sound(baked));
    EXPECT(baked->fleet.long_types || baked->small_track_count == baked->tracks.count);
    for (uint32_t i = 0; i < baked->tracks.count; i++)
        EXPECT(track_is_sound(baked, i));
    EXPECT(roads_own_all_tracks(baked, false) &&
           (!baked->fleet.long_types || roads_own_all_tracks(baked, true)));
    return junctions_are_sound(baked) && signals_are_sound(baked) && bays_are_sound(baked);
}
