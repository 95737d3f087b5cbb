/* Where an obstacle is in the way, and where it is about to be. */
#include "traffic/encounters/encounters.h"
#include "traffic/junctions/junctions.h"

/* A body follows a track that is this many metres from its centre, and whose cosine with its
 * velocity is this. */
#define ON_TRACK 2.2
#define ALONG_TRACK 0.85

#define MOST_TRACKS_AHEAD 24

typedef struct projection {
    traffic *all;
    const obstacle *other;
    blockage_kind kind;
} projection;

/* Near the line, or close behind one who stands, a body is most likely waiting its turn. */
static void look_beyond(const traffic *all, blockage *made)
{
    const track *on = &all->roads->tracks.items[made->track];
    if (!(on->flags & TRACK_QUEUE))
        return;
    fixed reach = to_fixed(POLICY.queueing_metres);
    fixed along = made->middle + start_in_queue(all, on);
    made->is_queueing = along + reach > queue_track(all, on->place)->length;
    for (member at = last_member(all, on->place); at.slot != NONE; at = member_ahead(all, at)) {
        fixed ahead = member_along(all, at) - along;
        made->is_queueing |=
            ahead > 0 && ahead < reach && all->motion.speed[at.slot] < POLICY.slow_body;
        if (ahead > 0 && member_has_place(all, on->place, at))
            made->room_beyond += room_taken(all, on->place, vehicle_at(all, at.slot)->type);
    }
    made->is_queueing &= made->slot == NONE;
}

static void block_stretch(void *context, uint32_t bundle_index, uint32_t index, fixed from,
                          fixed to)
{
    const projection *made = context;
    traffic *all = made->all;
    const obstacle *other = made->other;
    const bundle *group = &all->roads->bundles[bundle_index];
    fixed middle = from + (to - from) / 2;
    const piece *on = path_piece(all->roads, group->first_path + index, middle);
    pose at = piece_pose(on, to_metres(middle - on->from));
    vector apart = vector_subtract(other->shape.centre, vector_add(at.at, group->origin));
    double aside = vector_cross(at.direction, apart);
    double extent = shape_extent(&other->shape, vector_left(at.direction));
    blockage found = {
        .from = from, .middle = to, .to = to, .slot = other->slot, .kind = made->kind};
    if (made->kind == BLOCKAGE_SOLID) {
        found.middle = middle + to_fixed(vector_dot(apart, at.direction));
        found.speed = (float)MAX(vector_dot(other->velocity, at.direction), 0);
        found.left = (float)(aside + extent);
        found.right = (float)(aside - extent);
    }
    uint32_t first = all->blockage_count;
    block_path(all, bundle_index, index, found);
    for (; made->kind == BLOCKAGE_SOLID && first < all->blockage_count; first++)
        look_beyond(all, &all->blockages[first]);
}

/* The obstacle as it moves on by `metres`. */
static void block_tracks(traffic *all, const obstacle *other, blockage_kind kind, double metres)
{
    const body_shape *shape = &other->shape;
    bool is_moving = vector_length(other->velocity) > 0;
    vector direction = is_moving && (metres > 0 || shape->radius > 0) ? vector_unit(other->velocity)
                                                                      : shape->direction;
    roads_touching(all->roads,
                   (pose){vector_along(shape->centre, direction, metres / 2), direction, other->z},
                   (footprint){shape_extent(shape, direction) + metres / 2,
                               shape_extent(shape, vector_left(direction)) + POLICY.clearance},
                   block_stretch, &(projection){all, other, kind});
}

typedef struct course_search {
    const roads *baked;
    vector direction;
    lane_spot best;
} course_search;

static void consider_course(void *context, lane_spot spot)
{
    course_search *search = context;
    const track *on = &search->baked->tracks.items[spot.track];
    double cosine =
        vector_dot(track_pose(search->baked, on, spot.along).direction, search->direction);
    /* Where turns part, they are equally near, and only its direction tells them apart. */
    spot.distance += 20 * (1 - cosine) + (on->flags & (TRACK_TO_LEFT | TRACK_TO_RIGHT) ? 0.2 : 0);
    if (!(on->flags & TRACK_LONG) && cosine > ALONG_TRACK && spot.distance < search->best.distance)
        search->best = spot;
}

static void expect(traffic *all, visitor coming)
{
    if (all->visitor_count == MOST_VISITORS)
        return;
    coming.next = all->first_visitor[coming.track];
    all->visitors[all->visitor_count++] = coming;
    all->first_visitor[coming.track] = all->visitor_count;
}

/* The turn on which it would go straight on. If there is none, it is expected on all. */
static uint32_t choose_turn(traffic *all, const track *last, visitor coming)
{
    const roads *baked = all->roads;
    const road *from = &baked->roads.items[last->owner];
    for (int is_any = 0; is_any < 2; is_any++) {
        const movement *move = &baked->movements.items[from->first_movement];
        for (const movement *end = move + from->movement_count; move < end; move++) {
            for (coming.track = move->first_turn;
                 coming.track < move->first_turn + move->turn_count; coming.track++) {
                const track *turn = &baked->tracks.items[coming.track];
                if (turn->lane == last->lane && is_any)
                    expect(all, coming);
                else if (turn->lane == last->lane &&
                         !(turn->flags & (TRACK_TO_LEFT | TRACK_TO_RIGHT | TRACK_LAST_RESORT)))
                    return coming.track;
            }
        }
    }
    return NONE;
}

static bool has_to_stop(const traffic *all, const road *street)
{
    return (street->signal != NONE &&
            colour_for(all, (signal_group){street->signal, street->phases}) == WPT_RED) ||
           (street->movement_count &&
            all->roads->movements.items[street->first_movement].flags & MOVEMENT_STOPS);
}

/* It has the rank of its road, unless it is clearly not going to stop. */
static void expect_along_road(traffic *all, lane_spot start, float speed)
{
    const roads *baked = all->roads;
    float metres = (float)-to_metres(start.along);
    visitor coming = {.track = start.track, .queue = NONE, .speed = speed, .rank = INT32_MAX};
    for (int i = 0;
         i < MOST_TRACKS_AHEAD && coming.track != NONE && metres < speed * POLICY.body_notice;
         i++) {
        const track *on = &baked->tracks.items[coming.track];
        coming.enters = metres / speed;
        metres += (float)to_metres(on->length);
        if (on->flags & TRACK_QUEUE) {
            bool can_stop = speed * speed < 2 * POLICY.body_braking * metres;
            if (can_stop && has_to_stop(all, &baked->roads.items[on->owner]))
                return;
            coming.queue = on->place;
            coming.rank = can_stop ? baked->queues.items[on->place].rank : INT32_MAX;
        } else {
            expect(all, coming);
        }
        coming.enters = metres / speed;
        coming.track = on->next != NONE ? on->next : choose_turn(all, on, coming);
    }
}

void project_obstacle(traffic *all, const obstacle *other)
{
    block_tracks(all, other, BLOCKAGE_SOLID, 0);
    double speed = vector_length(other->velocity);
    if (other->slot != NONE || speed < 0.2)
        return;
    course_search search = {all->roads, vector_unit(other->velocity), {NONE, 0, INFINITY}};
    roads_visit_near(all->roads,
                     (wpt_point){other->shape.centre.x, other->shape.centre.y, other->z}, ON_TRACK,
                     consider_course, &search);
    /* A straight line would take one that follows a bend into the oncoming lane. */
    if (search.best.track == NONE)
        block_tracks(all, other, BLOCKAGE_FORECAST, MIN(speed, 30) * POLICY.body_foresight);
    else if (speed > 1)
        expect_along_road(all, search.best, (float)speed);
}
