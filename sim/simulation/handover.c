/* Vehicles that the game moves for a while. The traffic keeps their slots, and this their motion.
 */
#include "base/body.h"
#include "simulation/frames.h"
#include "simulation/simulation.h"
#include "support/sized.h"
#include "traffic/traffic.h"

/* Metres a second. No type drives faster. */
#define HIGHEST_SPEED 1000

static handed_vehicle *find_handed(const sim_state *current, wpt_agent_id id)
{
    for (size_t i = 0; i < current->controls.handed.count; i++)
        if (current->controls.handed.items[i].id == id)
            return &current->controls.handed.items[i];
    return NULL;
}

static double speed_of(const wpt_motion *motion)
{
    return vector_length((vector){motion->velocity.x, motion->velocity.y});
}

bool motion_is_sound(const wpt_motion *motion)
{
    const double values[] = {motion->position.x, motion->position.y, motion->position.z,
                             motion->heading,    motion->pitch,      motion->roll};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (!(fabs(values[i]) <= WPT_MAX_COORDINATE))
            return false;
    return speed_of(motion) <= HIGHEST_SPEED && fabs(motion->velocity.z) <= HIGHEST_SPEED;
}

static double within_half_turn(double angle)
{
    return fabs(angle) <= PI ? angle : angle - 2 * PI * floor(angle / (2 * PI) + 0.5);
}

void state_show_handed(const sim_state *current, wpt_pose *shown)
{
    const wpt_motion *motion = &find_handed(current, shown->id)->motion;
    *shown = (wpt_pose){.position = motion->position,
                        .heading = (float)within_half_turn(motion->heading),
                        .pitch = (float)within_half_turn(motion->pitch),
                        .speed = (float)speed_of(motion),
                        .id = shown->id,
                        .destination = shown->destination,
                        .type = shown->type,
                        .kind = shown->kind,
                        .state = shown->state,
                        .roll = (float)within_half_turn(motion->roll),
                        .variant = shown->variant};
}

void state_forget_handed(sim_state *current, wpt_agent_id id)
{
    const handed_vehicle *lent = find_handed(current, id);
    if (lent) {
        ARRAY_REMOVE(current->controls.handed, (size_t)(lent - current->controls.handed.items));
        state_publish_bodies(current);
    }
}

static bool is_handed_over(const sim_state *current, const agent_entry *entry)
{
    return entry->kind != WPT_KIND_FOOTPATH &&
           traffic_is_handed_over(current->populations[entry->kind], entry->slot);
}

wpt_status state_take_handed(sim_state *current, const game_controls *saved)
{
    if (!state_reserve_bodies(current, current->bodies.count, saved->handed.count) ||
        !ARRAY_RESERVE(current->controls.handed, saved->handed.count))
        return WPT_ERROR_MEMORY;
    for (size_t i = 0; i < saved->handed.count; i++) {
        handed_vehicle lent = saved->handed.items[i];
        const agent_entry *entry = state_find_agent(current, lent.id);
        if (!entry || !is_handed_over(current, entry) || find_handed(current, lent.id))
            continue;
        handed_vehicle *taken = &current->controls.handed.items[current->controls.handed.count++];
        *taken = lent;
        taken->type = state_describe(current, entry).type;
    }
    size_t count = 0;
    for (size_t i = 0; i < current->agents.count; i++)
        count += is_handed_over(current, &current->agents.items[i]);
    state_publish_bodies(current);
    return count == current->controls.handed.count ? WPT_OK : WPT_ERROR_FORMAT;
}

bool wpt_sim_get_motion(const wpt_sim *sim, wpt_agent_id id, const wpt_frame *frame,
                        wpt_motion *motion, size_t size)
{
    const handed_vehicle *lent = find_handed(sim->state, id);
    if (!lent)
        return false;
    wpt_motion shown = lent->motion;
    if (frame) {
        wpt_frame directions = frame_of_directions(frame);
        shown.position = wpt_frame_from_metres(frame, shown.position);
        shown.velocity = wpt_frame_from_metres(&directions, shown.velocity);
        shown.heading = wpt_frame_yaw(frame, shown.heading);
        shown.pitch *= 180 / PI;
        shown.roll *= 180 / PI;
    }
    sized_give(motion, size, &shown, sizeof shown);
    return true;
}

static wpt_motion motion_of(const wpt_agent *agent)
{
    vector velocity = vector_scale(vector_from_angle(agent->heading), agent->speed);
    vector slope = vector_from_angle(agent->pitch);
    return (wpt_motion){
        .size = sizeof(wpt_motion),
        .position = agent->position,
        .velocity = {velocity.x, velocity.y,
                     CLAMP(agent->speed * slope.y / slope.x, -HIGHEST_SPEED, HIGHEST_SPEED)},
        .heading = agent->heading,
        .pitch = agent->pitch};
}

static wpt_status lend(sim_state *current, const agent_entry *entry, wpt_error *error)
{
    wpt_agent agent = state_describe(current, entry);
    if (agent.kind == WPT_KIND_FOOTPATH)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("Agent %u is not a vehicle"), (unsigned)agent.id);
    if (agent.state == WPT_STATE_INSIDE || agent.state == WPT_STATE_AWAY)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("Agent %u is inside a building, or away"),
                    (unsigned)agent.id);
    if (current->controls.handed.count == WPT_MAX_HANDED_OVER)
        return FAIL(error, WPT_ERROR_LIMIT, _("At most %d vehicles can be handed over at once"),
                    WPT_MAX_HANDED_OVER);
    if (!state_reserve_bodies(current, current->bodies.count, current->controls.handed.count + 1) ||
        !ARRAY_PUSH(current->controls.handed,
                    (handed_vehicle){agent.id, agent.type, motion_of(&agent)}))
        return FAIL_MEMORY(error);
    traffic_hand_over(current->populations[entry->kind], entry->slot);
    state_publish_bodies(current);
    return WPT_OK;
}

wpt_status wpt_sim_hand_over(wpt_sim *sim, wpt_agent_id id, const wpt_frame *frame,
                             wpt_motion *motion, size_t size, wpt_error *error)
{
    agent_entry *entry;
    TRY(state_need_agent(sim->state, id, &entry, error));
    if (!find_handed(sim->state, id))
        TRY(lend(sim->state, entry, error));
    if (motion)
        wpt_sim_get_motion(sim, id, frame, motion, size);
    return WPT_OK;
}

static wpt_status need_handed(const sim_state *current, wpt_agent_id id, agent_entry **entry,
                              handed_vehicle **lent, wpt_error *error)
{
    TRY(state_need_agent(current, id, entry, error));
    *lent = find_handed(current, id);
    return *lent ? WPT_OK
                 : FAIL(error, WPT_ERROR_ARGUMENT, _("Agent %u has not been handed over"),
                        (unsigned)id);
}

wpt_status wpt_sim_set_motion(wpt_sim *sim, wpt_agent_id id, const wpt_frame *frame,
                              const wpt_motion *motion, wpt_error *error)
{
    agent_entry *entry;
    handed_vehicle *lent;
    wpt_motion taken = {0};
    TRY(need_handed(sim->state, id, &entry, &lent, error));
    TRY(sized_take(&taken, sizeof taken, motion, error));
    if (frame) {
        wpt_frame directions = frame_of_directions(frame);
        taken.position = wpt_frame_to_metres(frame, taken.position);
        taken.velocity = wpt_frame_to_metres(&directions, taken.velocity);
        taken.heading = wpt_frame_heading(frame, taken.heading);
        taken.pitch *= PI / 180;
        taken.roll *= PI / 180;
    }
    if (!motion_is_sound(&taken))
        return FAIL(error, WPT_ERROR_ARGUMENT,
                    _("A motion needs finite values, and a speed of at most %d m/s"),
                    HIGHEST_SPEED);
    lent->motion = taken;
    state_publish_bodies(sim->state);
    return WPT_OK;
}

static body_shape outline_of_pose(const sim_state *current, const wpt_pose *shown)
{
    const wpt_agent_type *type = &current->map->catalogue.types[shown->type];
    return (body_shape){{shown->position.x, shown->position.y},
                        vector_from_angle(shown->heading),
                        type->length / 2,
                        type->width / 2,
                        0};
}

/* The game may have pushed it into another of its kind, which the traffic could never undo. */
static bool touches_another(const sim_state *current, const agent_entry *entry)
{
    wpt_pose self = {.id = entry->id, .type = (uint16_t)find_handed(current, entry->id)->type};
    state_show_handed(current, &self);
    body_shape outline = outline_of_pose(current, &self);
    wpt_pose *others = current->poses.items;
    state_read_poses(current, entry->kind, 1, others);
    for (const wpt_pose *other = others; other < others + current->populations[entry->kind]->count;
         other++) {
        const wpt_agent_type *type = &current->map->catalogue.types[other->type];
        if (other->id == self.id || other->state == WPT_STATE_INSIDE ||
            other->state == WPT_STATE_AWAY ||
            fabs(other->position.z - self.position.z) >= LEVEL_CLEARANCE ||
            fabs(other->position.x - self.position.x) >
                type->length + type->width + outline.half_length + outline.half_width)
            continue;
        body_shape theirs = outline_of_pose(current, other);
        if (shape_touches_box(&theirs, &outline))
            return true;
    }
    return false;
}

wpt_status wpt_sim_take_back(wpt_sim *sim, wpt_agent_id id, wpt_error *error)
{
    sim_state *current = sim->state;
    agent_entry *entry;
    handed_vehicle *lent;
    TRY(need_handed(current, id, &entry, &lent, error));
    const wpt_motion *motion = &lent->motion;
    pose at = {{motion->position.x, motion->position.y},
               vector_from_angle(within_half_turn(motion->heading)),
               motion->position.z};
    /* It cannot drive backwards, so one that rolls back starts from a standstill. */
    double speed = vector_dot((vector){motion->velocity.x, motion->velocity.y}, at.direction);
    wpt_status status =
        touches_another(current, entry)
            ? WPT_ERROR_NO_ROOM
            : traffic_take_back(current->populations[entry->kind], entry->slot, at, MAX(speed, 0));
    if (status == WPT_ERROR_NO_ROOM)
        return FAIL(error, status, _("Agent %u cannot safely join the traffic just now"),
                    (unsigned)id);
    if (status != WPT_OK)
        return FAIL(error, status, _("There is no lane near agent %u that runs its way"),
                    (unsigned)id);
    state_forget_handed(current, id);
    return WPT_OK;
}
