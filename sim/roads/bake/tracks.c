/* Cuts each lane into queues and contested stretches, and lists the turns after them. */
#include "roads/bake/bake.h"
#include "support/sets.h"

/* From one queue to the next is at least this far, so that who is in one is clear of the other. */
static fixed shortest_passage(const roads *baked)
{
    return to_fixed(2 * baked->fleet.design_body.half_length + 1);
}

static const path *lane_path(const roads *baked, const road *street, uint32_t lane)
{
    return &baked->paths.items[road_lane_path(baked, street, lane)];
}

static bool mark_road(bake_context *bake, const road *street)
{
    const roads *baked = bake->baked;
    bool is_within_signal = road_is_within_signal(bake, street);
    for (uint32_t lane = 0; (is_within_signal || street->is_end) && lane < street->lane_count;
         lane++) {
        fixed length = lane_path(baked, street, lane)->length;
        if (!ARRAY_PUSH(bake->marks, (mark){street->first_lane + lane,
                                            is_within_signal ? 0 : length - 1, length}))
            return false;
    }
    const bundle *node = &baked->bundles[baked->run_count + street->to];
    fixed shortest = shortest_passage(baked);
    for (uint32_t i = 0; i < street->movement_count; i++) {
        const movement *move = &baked->movements.items[street->first_movement + i];
        for (uint32_t turn = move->first_turn; turn < move->first_turn + move->turn_count; turn++) {
            fixed lacking =
                shortest - baked->paths.items[node->first_path + turn - node->first].length;
            if (lacking <= 0)
                continue;
            uint32_t lane = baked->roads.items[move->to].first_lane + bake->turns.items[turn].to;
            if (!ARRAY_PUSH(bake->marks, (mark){lane, 0, lacking}))
                return false;
        }
    }
    return true;
}

static int compare_marks(const void *left, const void *right)
{
    const mark *a = left;
    const mark *b = right;
    if (a->lane != b->lane)
        return a->lane < b->lane ? -1 : 1;
    return a->from != b->from ? (a->from > b->from) - (a->from < b->from)
                              : (a->to > b->to) - (a->to < b->to);
}

/* `made` is the lane's last track so far, and is pushed once another begins. */
static bool extend_lane(roads *baked, track *made, fixed to, bool is_queue)
{
    fixed from = made->start + made->length;
    if (to <= from)
        return true;
    uint8_t flags = 0;
    if (is_queue && to - from >= to_fixed(SHORTEST_QUEUE))
        flags = TRACK_QUEUE | (baked->roads.items[made->owner].lane_count > 1 ? TRACK_BESIDE : 0);
    if (made->length > 0 && flags != made->flags) {
        made->next = (uint32_t)baked->tracks.count + 1;
        if (!ARRAY_PUSH(baked->tracks, *made))
            return false;
        made->start = from;
    }
    made->next = NONE;
    made->flags = flags;
    made->length = to - made->start;
    return true;
}

static bool cut_lane(bake_context *bake, uint32_t road_index, uint32_t lane, size_t *next_mark)
{
    roads *baked = bake->baked;
    const road *street = &baked->roads.items[road_index];
    fixed length = lane_path(baked, street, lane)->length;
    track made = {.path = road_lane_path(baked, street, lane),
                  .bundle = street->run,
                  .owner = road_index,
                  .lane = (uint8_t)lane};
    baked->lane_tracks[street->first_lane + lane] = (uint32_t)baked->tracks.count;
    for (; *next_mark < bake->marks.count; ++*next_mark) {
        mark contested = bake->marks.items[*next_mark];
        if (contested.lane != street->first_lane + lane)
            break;
        if (!extend_lane(baked, &made, MIN(contested.from, length), true))
            return false;
        if (made.flags & TRACK_QUEUE)
            contested.to = MAX(contested.to, contested.from + shortest_passage(baked));
        if (!extend_lane(baked, &made, MIN(contested.to, length), false))
            return false;
    }
    return extend_lane(baked, &made, length, true) && ARRAY_PUSH(baked->tracks, made);
}

bool cut_lanes(bake_context *bake)
{
    roads *baked = bake->baked;
    array_sort(bake->marks.items, bake->marks.count, sizeof(mark), compare_marks);
    baked->tracks.count = 0;
    size_t next_mark = 0;
    for (uint32_t i = 0; i < baked->roads.count; i++)
        for (uint32_t lane = 0; lane < baked->roads.items[i].lane_count; lane++)
            if (!cut_lane(bake, i, lane, &next_mark))
                return false;
    baked->lane_tracks[baked->lane_count] = (uint32_t)baked->tracks.count;
    return true;
}

bool add_turn_tracks(bake_context *bake, bool is_long)
{
    roads *baked = bake->baked;
    bundle *nodes = &baked->bundles[(is_long ? small_bundle_count(baked) : 0) + baked->run_count];
    if (!ARRAY_RESERVE(baked->tracks, baked->tracks.count + bake->turns.count))
        return false;
    track *turns = &baked->tracks.items[baked->tracks.count];
    for (size_t i = 0; i < baked->roads.count; i++) {
        const road *from = arriving_road(baked, i);
        for (uint32_t k = from->first_movement; k < from->first_movement + from->movement_count;
             k++) {
            const movement *move = &baked->movements.items[k];
            for (uint32_t turn = move->first_turn; turn < move->first_turn + move->turn_count;
                 turn++) {
                lane_turn lanes = bake->turns.items[turn];
                uint32_t path_index = nodes[from->to].first_path + turn - nodes[from->to].first;
                uint32_t lane = baked->roads.items[move->to].first_lane + lanes.to;
                turns[turn] =
                    (track){.path = path_index,
                            .bundle = baked->run_count + from->to,
                            .length = baked->paths.items[path_index].length,
                            .owner = k,
                            .next = baked->lane_tracks[sized_lane(baked, lane, is_long)],
                            .first_piece = baked->paths.items[path_index].first_piece,
                            .lane = lanes.from,
                            .flags = TRACK_TURN | (lanes.is_last_resort ? TRACK_LAST_RESORT : 0) |
                                     (is_long ? TRACK_LONG : 0)};
            }
        }
    }
    for (uint32_t node = 0; node < baked->node_count; node++)
        nodes[node].first += (uint32_t)baked->tracks.count;
    baked->tracks.count += bake->turns.count;
    return true;
}

bool bake_tracks(bake_context *bake)
{
    const wpt_allocator *allocator = bake->baked->allocator;
    roads *baked = bake->baked;
    for (size_t i = 0; i < baked->roads.count; i++)
        if (!mark_road(bake, arriving_road(baked, i)))
            return false;
    baked->lane_tracks =
        memory_calloc(allocator, sized_lane(baked, baked->lane_count, baked->fleet.long_types) + 1,
                      sizeof *baked->lane_tracks);
    if (!baked->lane_tracks ||
        !ARRAY_RESERVE(baked->tracks, baked->lane_count + bake->turns.count + 1))
        return false;
    PREFER_LARGE_PAGES(baked->tracks.items, baked->lane_count + bake->turns.count);
    if (!cut_lanes(bake) || !part_queues_between_stands(bake) || !add_turn_tracks(bake, false))
        return false;
    baked->small_track_count = (uint32_t)baked->tracks.count;
    if (!add_long_tracks(bake))
        return false;
    /* Movements have counted their turns from 0 so far. */
    for (size_t i = 0; i < baked->movements.count; i++)
        baked->movements.items[i].first_turn += baked->lane_tracks[baked->lane_count];
    bake->sets = sets_new(allocator, set_count(baked) + 1);
    return bake->sets != NULL;
}
