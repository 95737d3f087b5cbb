/* Finding the tracks that a record describes, by geometry alone. */
#include "traffic/junctions/junctions.h"
#include "traffic/motion/motion.h"
#include "traffic/records/reinstate.h"

/* A misfit is in metres. These add to it: */
#define PER_RADIAN 4.0
#define OTHER_LANE 2.5          /* so that neighbours keep apart when all lanes have moved aside */
#define PAST_THE_LINE 0.5       /* for one that had no grant */
#define PAST_THE_STAND 3.0      /* and for a long one, which could seldom be granted there */
#define PER_METRE_OF_DETOUR 0.1 /* on the way to its exit */
#define TIE_BREAK 0.002

/* Most records come from a bake with the very same tracks, which a narrow search finds. */
#define CLOSE_REACH 0.25
#define CLOSE_MISFIT 0.02

void track_tree_start(track_tree *tree, uint32_t track_index, double start)
{
    tree->branches[0] = (struct track_branch){.track = track_index, .start = start};
    tree->count = 1;
}

static void add_branch(track_tree *tree, const roads *baked, uint32_t before, uint32_t track_index)
{
    const struct track_branch *from = &tree->branches[before];
    if (tree->count < MOST_BRANCHES)
        tree->branches[tree->count++] =
            (struct track_branch){track_index, (uint16_t)before, (uint16_t)(from->depth + 1),
                                  from->start + to_metres(baked->tracks.items[from->track].length)};
}

void track_tree_grow(track_tree *tree, const roads *baked, uint32_t branch)
{
    const track *last = &baked->tracks.items[tree->branches[branch].track];
    if (last->next != NONE) {
        add_branch(tree, baked, branch, last->next);
        return;
    }
    const road *from = &baked->roads.items[last->owner];
    for (uint32_t i = 0; i < from->movement_count; i++) {
        const movement *move = &baked->movements.items[from->first_movement + i];
        for (uint32_t turn = move->first_turn; turn < move->first_turn + move->turn_count; turn++)
            if (baked->tracks.items[turn].lane == last->lane)
                add_branch(tree, baked, branch,
                           turn + (last->flags & TRACK_LONG ? baked->long_turn_offset : 0));
    }
}

static uint32_t region_of(const traffic *all, uint32_t type, const track *on)
{
    return all->specs[type].territory->region[track_road(all->roads, on)];
}

static bool may_drive(const traffic *all, uint32_t type, uint32_t region, const track *on)
{
    const territory *land = all->specs[type].territory;
    if (!(on->flags & TRACK_LONG) == all->specs[type].is_long || region == NONE ||
        region_of(all, type, on) != region)
        return false;
    return on->flags & TRACK_TURN ? turn_is_usable(all->roads, land, type, region,
                                                   on - turn_for_type(all->roads, type, 0))
                                  : land->usable[track_lane(all->roads, on)];
}

static wpt_point mark_position(const agent_record *record, lane_mark mark)
{
    return (wpt_point){record->position.x + mark.x, record->position.y + mark.y,
                       record->position.z + mark.z};
}

/* INFINITY if it is too far off, or runs another way. */
static double misfit(const roads *baked, lane_spot spot, lane_mark mark)
{
    const track *on = &baked->tracks.items[spot.track];
    double turn = vector_distance(track_pose(baked, on, spot.along).direction,
                                  vector_from_angle(mark.heading));
    if (spot.distance > MATCH_REACH || turn > 1)
        return INFINITY;
    return spot.distance + PER_RADIAN * turn + (on->lane == mark.lane ? 0 : OTHER_LANE);
}

typedef struct way_search {
    const traffic *all;
    const agent_record *record;
    lane_mark mark;
    track_choice choice;
    bool seeks_exit;
    double reach;
    lane_spot best; /* its distance is its misfit */
} way_search;

/* Grows the tree towards the record's exit. Gives the branch that is most like it, or NONE. */
static uint32_t find_exit(const way_search *search, lane_spot from, track_tree *tree, double *least)
{
    const roads *baked = search->all->roads;
    const vehicle_record *way = &search->record->vehicle;
    uint32_t type = search->record->type;
    uint32_t region = region_of(search->all, type, &baked->tracks.items[from.track]);
    wpt_point goal = mark_position(search->record, way->exit);
    uint32_t best = NONE;
    *least = MATCH_REACH;
    track_tree_start(tree, from.track, -to_metres(from.along));
    for (uint32_t i = 0; i < tree->count; i++) {
        const struct track_branch *branch = &tree->branches[i];
        const track *on = &baked->tracks.items[branch->track];
        double to_go = vector_distance(track_pose(baked, on, 0).at, (vector){goal.x, goal.y});
        if (branch->depth + 1U > search->all->leg_mask ||
            !may_drive(search->all, type, region, on) ||
            (i > 0 && branch->start + to_go > way->exit_distance + 2 * search->reach))
            continue;
        if (is_exit(baked, on)) {
            lane_spot spot = track_nearest(baked, branch->track, goal);
            double detour = fabs(branch->start + to_metres(spot.along) - way->exit_distance);
            double found = misfit(baked, spot, way->exit) + PER_METRE_OF_DETOUR * detour;
            found += on->flags & TRACK_QUEUE ? TIE_BREAK : 0; /* a one-way end may have no length */
            best = found < *least ? i : best;
            *least = MIN(*least, found);
        }
        track_tree_grow(tree, baked, i);
    }
    return best;
}

static void consider(void *context, lane_spot spot)
{
    way_search *search = context;
    const track *on = &search->all->roads->tracks.items[spot.track];
    uint32_t type = search->record->type;
    bool is_queue = on->flags & TRACK_QUEUE;
    if ((!is_queue && search->choice == QUEUES_ONLY) ||
        !may_drive(search->all, type, region_of(search->all, type, on), on))
        return;
    double found = misfit(search->all->roads, spot, search->mark);
    if (!is_queue)
        found += search->record->vehicle.has_exit ? TIE_BREAK
                 : on->flags & TRACK_LONG         ? PAST_THE_STAND
                                                  : PAST_THE_LINE;
    if (search->seeks_exit && found < search->best.distance) {
        track_tree tree;
        double exit_misfit;
        find_exit(search, spot, &tree, &exit_misfit);
        found += exit_misfit;
    }
    if (found < search->best.distance)
        search->best = (lane_spot){spot.track, spot.along, found};
}

static void run_search(way_search *search)
{
    static const double reaches[] = {CLOSE_REACH, MATCH_REACH};
    search->best = (lane_spot){NONE, 0, INFINITY};
    for (size_t i = 0; i < COUNT_OF(reaches) && search->best.distance > CLOSE_MISFIT; i++) {
        search->reach = reaches[i];
        roads_visit_near(search->all->roads, mark_position(search->record, search->mark),
                         search->reach, consider, search);
    }
}

lane_spot match_mark(const traffic *all, const agent_record *record, lane_mark mark,
                     track_choice choice)
{
    way_search search = {.all = all, .record = record, .mark = mark, .choice = choice};
    run_search(&search);
    return search.best;
}

static void put_on_track(traffic *all, uint32_t slot, lane_spot spot)
{
    vehicle *driver = vehicle_at(all, slot);
    set_activity(all, slot, ACTIVITY_DRIVING);
    driver->region = region_of(all, driver->type, &all->roads->tracks.items[spot.track]);
    /* The leg behind is the same one, so that nothing stale is read from it. */
    *leg_at(all, driver, driver->current) = *leg_at(all, driver, driver->current - 1) =
        (leg){spot.track, all->motion.position[slot] - (uint32_t)spot.along};
    find_piece(all, slot);
}

bool match_way(traffic *all, uint32_t slot, const agent_record *record, track_choice choice)
{
    way_search search = {.all = all,
                         .record = record,
                         .mark = record->vehicle.course,
                         .choice = choice,
                         .seeks_exit = record->vehicle.has_exit && choice == ANY_TRACK};
    run_search(&search);
    if (search.best.track == NONE)
        return false;
    put_on_track(all, slot, search.best);
    track_tree tree;
    double exit_misfit;
    uint32_t last = search.seeks_exit ? find_exit(&search, search.best, &tree, &exit_misfit) : NONE;
    uint32_t tracks[MOST_BRANCHES];
    uint32_t count = 0;
    for (uint32_t at = last; at != NONE && at > 0; at = tree.branches[at].before)
        tracks[count++] = tree.branches[at].track;
    while (count > 0)
        add_leg(all, vehicle_at(all, slot), tracks[--count]);
    return true;
}
