/* Obstacles as shapes, and as the stretches of track that they block. */
#include "traffic/motion/obstacles.h"

body_shape outline_of(const traffic *all, uint32_t type, pose at, double margin)
{
    const wpt_agent_type *size = &all->roads->catalogue->types[type];
    return (body_shape){at.at, at.direction, size->length / 2 + margin, size->width / 2 + margin,
                        0};
}

obstacle vehicle_as_obstacle(const traffic *all, uint32_t slot)
{
    uint32_t type = vehicle_at(all, slot)->type;
    pose at = vehicle_pose(all, slot);
    return (obstacle){outline_of(all, type, at, 0),
                      vector_scale(at.direction, all->motion.speed[slot]),
                      at.z,
                      all->roads->catalogue->types[type].height,
                      0,
                      slot};
}

bool next_obstacle(const traffic *all, uint32_t *cursor, obstacle *found)
{
    const world *surroundings = all->population.world;
    uint32_t bodies = (uint32_t)surroundings->body_count;
    if (*cursor < bodies) {
        const wpt_body *body = &surroundings->bodies[(*cursor)++];
        *found = (obstacle){shape_of_body(body),
                            body_velocity(body),
                            body->position.z,
                            body->height,
                            body->id,
                            NONE};
        return true;
    }
    for (uint32_t slot = next_watched(all, *cursor - bodies); slot != NONE;
         slot = next_watched(all, slot + 1)) {
        const vehicle *driver = vehicle_at(all, slot);
        if (driver->activity != ACTIVITY_PULLING_OVER && driver->activity != ACTIVITY_PARKED)
            continue;
        *found = vehicle_as_obstacle(all, slot);
        *cursor = bodies + slot + 1;
        return true;
    }
    return false;
}

bool is_level_with(const traffic *all, uint32_t type, double z, const obstacle *other)
{
    return other->z < z + MAX(all->roads->catalogue->types[type].height, 1) &&
           other->z + MAX(other->height, 1) > z;
}

bool stands_on_obstacle(const traffic *all, uint32_t type, uint32_t slot, pose at)
{
    body_shape outline = outline_of(all, type, at, POLICY.clearance);
    obstacle other;
    for (uint32_t cursor = 0; next_obstacle(all, &cursor, &other);)
        if ((slot == NONE || other.slot != slot) && is_level_with(all, type, at.z, &other) &&
            shape_touches_box(&other.shape, &outline))
            return true;
    return false;
}

sidestep_plan present_sidestep(const traffic *all, uint32_t slot)
{
    const vehicle *driver = vehicle_at(all, slot);
    const trip *journey = &all->trips[slot];
    odometer position = all->motion.position[slot];
    return (sidestep_plan){leg_track(all, driver, driver->current),
                           after(position, leg_at(all, driver, driver->current)->start),
                           journey->shift,
                           journey->shift_to,
                           metres_between(journey->shift_end, journey->shift_start),
                           metres_between(position, journey->shift_start)};
}

typedef struct look_ahead {
    float metres, margin;
    float headway; /* the seconds to keep between itself and whatever moves */
    bool only_ahead;
} look_ahead;

static pose pose_in_sidestep(const traffic *all, uint32_t slot, const sidestep_plan *plan,
                             float ahead)
{
    return pose_beside(track_pose(all->roads, plan->on, plan->along + to_fixed(ahead)),
                       sidestep_at(plan->from, plan->to, plan->length, plan->driven + ahead),
                       all->motion.rear_axle[slot]);
}

/* It reckons that an obstacle keeps its velocity, and that it keeps or gains a little speed itself.
 */
static float first_touch(const traffic *all, uint32_t slot, const sidestep_plan *plan,
                         look_ahead look)
{
    uint32_t type = vehicle_at(all, slot)->type;
    float speed = MAX(all->motion.speed[slot], POLICY.turning_speed);
    float stride = MAX(0.1F, look.metres / 96);
    float nearest = INFINITY;
    pose here = pose_in_sidestep(all, slot, plan, 0);
    obstacle other;
    for (uint32_t cursor = 0; next_obstacle(all, &cursor, &other);) {
        double pace = vector_length(other.velocity);
        vector apart = vector_subtract(other.shape.centre, here.at);
        if (other.slot == slot || (look.only_ahead && vector_dot(apart, here.direction) < 0) ||
            vector_length(apart) > look.metres + pace * (look.metres / speed + look.headway + 1) +
                                       shape_extent(&other.shape, vector_unit(apart)) +
                                       to_metres(4 * all->specs[type].half_length))
            continue;
        for (int i = 0; (float)i * stride <= MIN(look.metres, nearest); i++) {
            float ahead = (float)i * stride;
            pose at = pose_in_sidestep(all, slot, plan, ahead);
            body_shape outline = outline_of(all, type, at, look.margin);
            outline.half_length += pace * (look.headway + stride / speed / 2);
            body_shape there = other.shape;
            /* A row of discs mostly stands for a car, whose corners lie outside them. */
            there.radius *= look.only_ahead ? 1 : 1.35;
            there.centre = vector_along(there.centre, other.velocity, ahead / speed);
            if (is_level_with(all, type, at.z, &other) && shape_touches_box(&there, &outline))
                nearest = MAX(ahead - stride, 0);
        }
    }
    return nearest;
}

bool sidestep_is_clear(const traffic *all, uint32_t slot, sidestep_plan plan)
{
    if (!all->population.world->body_count && !all->watched_count)
        return true;
    look_ahead look = {plan.length - plan.driven + all->motion.speed[slot] * POLICY.body_foresight,
                       POLICY.clearance, POLICY.body_headway, false};
    return first_touch(all, slot, &plan, look) == INFINITY;
}

float room_in_sidestep(const traffic *all, uint32_t slot, sidestep_plan plan)
{
    return first_touch(all, slot, &plan,
                       (look_ahead){foresight(all, slot) + 3, POLICY.clearance / 4, 0, true});
}

static uint32_t stopping_distance_at(const traffic *all, uint32_t slot, float speed, float effort)
{
    return fixed_ahead(speed * speed / (2 * effort * all->motion.braking[slot]));
}

/* It keeps a stand-off only if it need not brake hard for that. */
static odometer wall_before(const traffic *all, uint32_t slot, const blockage *met, odometer from)
{
    const motion *moves = &all->motion;
    const vehicle *driver = vehicle_at(all, slot);
    odometer last =
        from - BERTH + stopping_distance_at(all, slot, met->speed, (float)PANIC_BRAKING);
    uint32_t leader = moves->leader[slot];
    bool has_one_between =
        leader != slot && leader != met->slot && moves->speed[leader] < POLICY.slow_body &&
        after(moves->position[leader] + moves->offset[slot], from - FIXED_METRE) < 0;
    if (met->kind != BLOCKAGE_SOLID || has_one_between)
        return last;
    fixed usual = all->specs[driver->type].gap;
    fixed standing = stand_off(all, driver->type) / (met->is_queueing ? 2 : 1);
    float stillness = CLAMP(1.5F - met->speed / (2 * POLICY.slow_body), 0, 1);
    odometer wanted = from - (uint32_t)usual -
                      (uint32_t)(stillness * (float)MAX(standing - usual, 0)) +
                      stopping_distance_at(all, slot, met->speed, (float)EMERGENCY_BRAKING);
    odometer bearable = moves->position[slot] +
                        fixed_ahead(moves->speed[slot] * moves->headway[slot]) +
                        stopping_distance_at(all, slot, moves->speed[slot], POLICY.firm_braking);
    /* Just beyond a junction, getting clear of that comes first. */
    if (all->roads->tracks.items[met->track].flags & TRACK_QUEUE)
        wanted = later(wanted, from - (uint32_t)met->from + FIXED_METRE / 2);
    return earlier(last, later(wanted, bearable));
}

static bool is_heeded(const traffic *all, uint32_t slot, uint32_t number, const blockage *met)
{
    const vehicle *driver = vehicle_at(all, slot);
    fixed along = after(all->motion.position[slot], leg_at(all, driver, number)->start);
    /* It drives on from one that is behind its centre. */
    if (met->slot == slot || along >= met->middle)
        return false;
    if (met->kind == BLOCKAGE_FORECAST)
        return along + (int64_t)stopping_distance_at(all, slot, all->motion.speed[slot],
                                                     POLICY.firm_braking) <=
               met->from;
    return driver->activity != ACTIVITY_PASSING || number != driver->current ||
           met->kind != BLOCKAGE_SOLID ||
           after(leg_at(all, driver, number)->start + (uint32_t)met->from,
                 all->trips[slot].pass.end) > 0;
}

bool sight_blockage(const traffic *all, uint32_t slot, uint32_t last, sighting *found)
{
    const vehicle *driver = vehicle_at(all, slot);
    *found = (sighting){NULL};
    for (uint32_t number = driver->current; after(number, last) <= 0; number++) {
        const leg *driven = leg_at(all, driver, number);
        for (const blockage *met = first_blockage_on(all, driven->track); met;
             met = blockage_after(all, met)) {
            if (!is_heeded(all, slot, number, met))
                continue;
            odometer from = driven->start + (uint32_t)met->from;
            odometer wall = wall_before(all, slot, met, from);
            if (!found->blockage || after(wall, found->wall) < 0 ||
                (wall == found->wall && after(from, found->from) < 0))
                *found = (sighting){met, number, from, wall};
        }
    }
    return found->blockage != NULL;
}

void block_path(traffic *all, uint32_t bundle_index, uint32_t index, blockage made)
{
    uint32_t next;
    for (uint32_t k = bundle_tracks(all->roads, bundle_index, index, &next); k-- > 0; next++) {
        const track *on = &all->roads->tracks.items[next];
        if (on->start > made.to || on->start + on->length < made.from ||
            all->blockage_count == MOST_BLOCKAGES)
            continue;
        blockage *added = &all->blockages[all->blockage_count++];
        *added = made;
        added->track = next;
        added->next = all->first_blockage[next];
        added->from -= on->start;
        added->middle -= on->start;
        added->to -= on->start;
        all->first_blockage[next] = all->blockage_count;
    }
}

void block_lane(traffic *all, const track *on, fixed from, fixed to, blockage_kind kind,
                uint32_t slot)
{
    const roads *baked = all->roads;
    uint32_t index = track_lane(baked, on) - baked->bundles[on->bundle].first;
    blockage made = {.from = on->start + from,
                     .middle = on->start + to,
                     .to = on->start + to,
                     .slot = slot,
                     .kind = kind};
    block_path(all, on->bundle, index, made);
    made.from -= to_fixed(baked->fleet.bodies[1].half_length - baked->fleet.bodies[0].half_length);
    if (baked->fleet.long_types)
        block_path(all, on->bundle + small_bundle_count(baked), index, made);
}
