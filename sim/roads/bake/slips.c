/* How far the vehicles of each size class may point off their course, on every piece. */
#include "roads/bake/bake.h"

#include <string.h>

/* A slip dies away within a few short lanes and turns. */
#define PASSES 3

/* Radians that make no difference to where a body is. */
#define NEGLIGIBLE 0.002

/* What vehicles bring onto a path. All runs and nodes of one shape share it. */
typedef struct path_entry {
    slip_range brought;
    fixed first, last; /* the positions between which they join it */
    bool is_entered;
} path_entry;

/* From a lane over a turn to another lane. */
typedef struct handover {
    uint32_t from, turn, to; /* paths */
    fixed leaves, joins;     /* on the two lanes */
} handover;

/* A place on a path, with all that a pass needs of its piece. */
typedef struct slip_place {
    double curvature, along;
    uint32_t piece;
} slip_place;

typedef struct handover_places {
    slip_place lane_end, turn_end;
} handover_places;

typedef struct slip_finder {
    const bake_context *bake;
    bool is_long;
    double rear_axle;
    piece_slip *slips;
    path_entry *entries;
    ARRAY(handover) handovers;
    handover_places *places; /* for each handover */
    uint32_t *last_handover; /* for each turn: one more than its index */
} slip_finder;

static void follow_own_bends(const slip_finder *finder, const path *curve)
{
    double slip = 0;
    for (uint32_t i = curve->first_piece; i < curve->first_piece + curve->piece_count; i++) {
        const piece *on = &finder->bake->baked->pieces.items[i];
        finder->slips[i].own = fabs(slip) < NEGLIGIBLE ? 0 : (float)slip;
        slip = own_slip(&finder->slips[i], on->curvature, finder->rear_axle, on->length);
    }
}

static void spread_entry(const slip_finder *finder, const path *curve, const path_entry *entry)
{
    if (MAX(-entry->brought.low, entry->brought.high) < NEGLIGIBLE)
        return;
    for (uint32_t i = curve->first_piece; i < curve->first_piece + curve->piece_count; i++) {
        const piece *on = &finder->bake->baked->pieces.items[i];
        piece_slip *slip = &finder->slips[i];
        double fading = to_metres(entry->last - on->from);
        double left = on->to < entry->first ? 0 : slip_left(-fading / finder->rear_axle);
        bool counts = left * MAX(-entry->brought.low, entry->brought.high) >= NEGLIGIBLE;
        /* What is brought only grows from pass to pass, so the rest have none yet. */
        if (!counts && fading <= 0)
            return;
        slip->brought = counts ? entry->brought : (slip_range){0, 0};
        slip->fading = counts ? (float)fading : 0;
    }
}

static slip_place place_on_path(const roads *baked, uint32_t path_index, fixed position)
{
    const path *curve = &baked->paths.items[path_index];
    const piece *on = position == curve->length
                          ? &baked->pieces.items[curve->first_piece + curve->piece_count - 1]
                          : path_piece(baked, path_index, position);
    return (slip_place){on->curvature, to_metres(position - on->from),
                        (uint32_t)(on - baked->pieces.items)};
}

static slip_range slip_at_place(const slip_finder *finder, slip_place at)
{
    return slip_at(&finder->slips[at.piece], at.curvature, finder->rear_axle, at.along);
}

static void enter_path(const slip_finder *finder, uint32_t path_index, fixed position,
                       slip_range slip)
{
    const roads *baked = finder->bake->baked;
    float own = 0;
    if (position > 0) {
        const piece *on = path_piece(baked, path_index, position);
        own = (float)own_slip(&finder->slips[on - baked->pieces.items], on->curvature,
                              finder->rear_axle, to_metres(position - on->from));
    }
    path_entry *entry = &finder->entries[path_index];
    *entry = (path_entry){
        {MIN(entry->brought.low, slip.low - own), MAX(entry->brought.high, slip.high - own)},
        entry->is_entered ? MIN(entry->first, position) : position,
        MAX(entry->last, position),
        true};
}

static lane_range driven_part(const slip_finder *finder, const road *street, uint32_t lane)
{
    const roads *baked = finder->bake->baked;
    return finder->is_long
               ? finder->bake->long_lanes[street->first_lane + lane]
               : (lane_range){0, baked->paths.items[road_lane_path(baked, street, lane)].length};
}

/* Nodes of one shape mostly have lanes of one shape too, and then add nothing. */
static bool add_handover(slip_finder *finder, handover made)
{
    uint32_t *last = &finder->last_handover[made.turn];
    if (*last && memcmp(&finder->handovers.items[*last - 1], &made, sizeof made) == 0)
        return true;
    *last = (uint32_t)finder->handovers.count + 1;
    return ARRAY_PUSH(finder->handovers, made);
}

static bool list_handovers(slip_finder *finder, const road *from)
{
    const roads *baked = finder->bake->baked;
    uint32_t index =
        (finder->is_long ? small_bundle_count(baked) : 0) + baked->run_count + from->to;
    uint32_t first_turn = baked->bundles[baked->run_count + from->to].first;
    uint64_t unused = unused_long_paths(finder->bake, index);
    const movement *move = &baked->movements.items[from->first_movement];
    for (const movement *end = move + from->movement_count; move < end; move++) {
        const road *to = &baked->roads.items[move->to];
        for (uint32_t k = move->first_turn; k < move->first_turn + move->turn_count; k++) {
            lane_turn lanes = finder->bake->turns.items[k];
            uint32_t turn = baked->bundles[index].first_path + k - first_turn;
            footprint body;
            if (unused >> (k - first_turn) % 64 & 1 ||
                !path_body(baked, &baked->paths.items[turn], finder->is_long, &body))
                continue;
            handover made = {
                road_lane_path(baked, from, lanes.from), turn, road_lane_path(baked, to, lanes.to),
                driven_part(finder, from, lanes.from).to, driven_part(finder, to, lanes.to).from};
            if (!add_handover(finder, made))
                return false;
        }
    }
    return true;
}

static bool find_places(slip_finder *finder)
{
    const roads *baked = finder->bake->baked;
    finder->places =
        memory_alloc(baked->allocator, finder->handovers.count * sizeof *finder->places);
    for (size_t i = 0; finder->places && i < finder->handovers.count; i++) {
        handover way = finder->handovers.items[i];
        finder->places[i] =
            (handover_places){place_on_path(baked, way.from, way.leaves),
                              place_on_path(baked, way.turn, baked->paths.items[way.turn].length)};
    }
    return finder->places != NULL;
}

static void pass_slips_on(const slip_finder *finder)
{
    const roads *baked = finder->bake->baked;
    for (size_t i = 0; i < finder->handovers.count; i++) {
        handover way = finder->handovers.items[i];
        enter_path(finder, way.turn, 0, slip_at_place(finder, finder->places[i].lane_end));
        enter_path(finder, way.to, way.joins, slip_at_place(finder, finder->places[i].turn_end));
    }
    for (size_t i = 0; i < baked->paths.count; i++)
        spread_entry(finder, &baked->paths.items[i], &finder->entries[i]);
}

static bool find_slips(const bake_context *bake, bool is_long)
{
    roads *baked = bake->baked;
    const wpt_allocator *allocator = baked->allocator;
    slip_finder finder = {
        .bake = bake,
        .is_long = is_long,
        .rear_axle = AXLE_SHARE * baked->fleet.bodies[is_long].half_length,
        .slips = baked->slips.items + (is_long ? baked->pieces.count : 0),
        .entries = memory_calloc(allocator, baked->paths.count + 1, sizeof *finder.entries),
        .handovers.allocator = allocator,
        .last_handover = memory_calloc(allocator, baked->paths.count + 1, sizeof(uint32_t))};
    bool has_memory = finder.entries && finder.last_handover;
    for (size_t i = 0; i < baked->paths.count; i++)
        follow_own_bends(&finder, &baked->paths.items[i]);
    for (size_t i = 0; has_memory && i < baked->roads.count; i++)
        has_memory = list_handovers(&finder, arriving_road(baked, i));
    has_memory = has_memory && find_places(&finder);
    for (int pass = 0; has_memory && pass < PASSES; pass++)
        pass_slips_on(&finder);
    memory_free(allocator, finder.entries);
    memory_free(allocator, finder.last_handover);
    memory_free(allocator, finder.places);
    ARRAY_FREE(finder.handovers);
    return has_memory;
}

bool bake_slips(bake_context *bake)
{
    roads *baked = bake->baked;
    if (!bake->rules->trails_rear_axle)
        return true;
    size_t count = (baked->fleet.long_types ? 2 : 1) * baked->pieces.count;
    if (!ARRAY_RESERVE(baked->slips, count))
        return false;
    for (; baked->slips.count < count; baked->slips.count++)
        baked->slips.items[baked->slips.count] = (piece_slip){0};
    return find_slips(bake, false) && (!baked->fleet.long_types || find_slips(bake, true));
}
