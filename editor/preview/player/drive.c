/* A car that steers like a bicycle and stops at what it hits, with a body and a focus on it. */
#include "preview/player/drive.h"

/* Metres and seconds. It is livelier than the traffic, as a player's car is. */
static const double acceleration = 4.5;
static const double braking = 9;
static const double coasting = 1;
static const double cornering = 8;
static const double top_speed = 36;
static const double top_reverse_speed = 7;
static const double steering_time = 0.35; /* from straight to full lock */
static const double longest_move = 0.02;  /* seconds, so that it cannot leap through a car */
static const double road_reach = 12;      /* from a lane, within which it takes that one's height */

enum {
    BODY_ID = 1,
    MOST_NEIGHBOURS = 24
};

static double towards(double value, double goal, double most)
{
    return value + CLAMP(goal - value, -most, most);
}

static void move(WpDrive *drive, double seconds)
{
    const double throttle = drive->controls.throttle;
    if (throttle == 0 || wp_drive_is_braking(drive))
        drive->speed = towards(drive->speed, 0, (throttle == 0 ? coasting : braking) * seconds);
    else
        drive->speed =
            CLAMP(drive->speed + throttle * acceleration * seconds, -top_reverse_speed, top_speed);
    drive->wheel = towards(drive->wheel, drive->controls.steering, seconds / steering_time);
    const double radius = MAX(MAX(drive->type.turning_radius, drive->type.length),
                              drive->speed * drive->speed / cornering);
    const double metres = drive->speed * seconds;
    const double turn = drive->wheel * metres / radius;
    /* The rear axle does not slide, so the centre moves a little into the turn. */
    const vector stride = vector_rotate((vector){metres, turn * 0.3 * drive->type.length},
                                        wp_direction_of(drive->heading));
    drive->position.x += stride.x;
    drive->position.y += stride.y;
    drive->heading = angle_wrap(drive->heading + turn);
}

static double half_extent(const wpt_agent_type *type, vector forward, vector axis)
{
    return (type->length * fabs(vector_dot(forward, axis)) +
            type->width * fabs(vector_cross(forward, axis))) /
           2;
}

/* How far the car is within another vehicle; below 0 if they are apart. */
static double depth_within(const WpDrive *drive, const wpt_pose *other, const wpt_agent_type *type)
{
    const vector ours = wp_direction_of(drive->heading);
    const vector theirs = wp_direction_of(other->heading);
    const vector offset = {other->position.x - drive->position.x,
                           other->position.y - drive->position.y};
    const vector axes[] = {ours, vector_left(ours), theirs, vector_left(theirs)};
    double depth = INFINITY;
    for (size_t i = 0; i < G_N_ELEMENTS(axes); i++)
        depth =
            MIN(depth, half_extent(&drive->type, ours, axes[i]) +
                           half_extent(type, theirs, axes[i]) - fabs(vector_dot(offset, axes[i])));
    return depth;
}

/* It may touch, so that the other feels it, and may back out, but gets no farther in. */
static bool presses_on(const WpDrive *before, const WpDrive *after, const wpt_pose *others,
                       size_t count, const WpBake *bake)
{
    for (const wpt_pose *other = others; other < others + count; other++) {
        const wpt_agent_type *type = &bake->types[other->type];
        const double depth = depth_within(before, other, type);
        if (other->kind == WPT_KIND_ROAD && depth > 0 &&
            fabs(other->position.z - before->position.z) < LEVEL_CLEARANCE &&
            depth_within(after, other, type) > depth)
            return true;
    }
    return false;
}

static wpt_status tell_traffic(WpDrive *drive, wpt_sim *sim, wpt_error *error)
{
    const vector velocity = vector_scale(wp_direction_of(drive->heading), drive->speed);
    const wpt_body body = {.position = drive->position,
                           .velocity_x = velocity.x,
                           .velocity_y = velocity.y,
                           .height = drive->type.height,
                           .length = drive->type.length,
                           .width = drive->type.width,
                           .heading = drive->heading,
                           .id = BODY_ID};
    drive->focus.position = drive->position;
    drive->focus.heading = drive->heading;
    const wpt_status status = wpt_sim_set_bodies(sim, &body, 1, sizeof body, error);
    return status == WPT_OK
               ? wpt_sim_set_foci(sim, NULL, &drive->focus, 1, sizeof drive->focus, error)
               : status;
}

void wp_drive_advance(WpDrive *drive, wpt_sim *sim, const WpBake *bake, double seconds)
{
    const int moves = (int)ceil(seconds / longest_move);
    wpt_pose others[MOST_NEIGHBOURS];
    const size_t count = wpt_sim_read_poses_near(sim, NULL, 1, drive->position,
                                                 2 * drive->type.length + 10 + top_speed * seconds,
                                                 others, MOST_NEIGHBOURS, sizeof *others);
    for (int i = 0; i < moves; i++) {
        WpDrive moved = *drive;
        move(&moved, seconds / moves);
        if (presses_on(drive, &moved, others, MIN(count, MOST_NEIGHBOURS), bake)) {
            drive->speed = 0;
            drive->wheel = moved.wheel;
        } else {
            *drive = moved;
        }
    }
    wpt_lane_point lane;
    if (wpt_map_nearest_lane(bake->map, WPT_KIND_ROAD, drive->position, &lane, sizeof lane) &&
        hypot(lane.position.x - drive->position.x, lane.position.y - drive->position.y) <
            road_reach)
        drive->position.z = lane.position.z;
    tell_traffic(drive, sim, NULL);
}

/* Seen from above, so it keeps more clear all round than a game at street level would. */
static wpt_focus choose_focus(const WpBake *bake)
{
    wpt_focus focus;
    wpt_focus_defaults(NULL, &focus, sizeof focus);
    wpt_population *const kinds[] = {[WPT_KIND_ROAD] = &focus.cars,
                                     [WPT_KIND_FOOTPATH] = &focus.pedestrians,
                                     [WPT_KIND_WATERWAY] = &focus.boats};
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        *kinds[kind] = (wpt_population){
            .inner_radius = 100,
            .view_distance = 160,
            .outer_radius = 220,
            .density = CLAMP(wp_bake_density(bake, (wpt_kind)kind), kinds[kind]->density, 1000),
            .limit = 3 * kinds[kind]->limit};
    }
    return focus;
}

wpt_status wp_drive_begin(WpDrive *drive, wpt_sim *sim, const WpBake *bake, wpt_agent_id agent,
                          wpt_point near, wpt_error *error)
{
    wpt_agent taken = {0};
    wpt_status status = WPT_OK;
    if (!wpt_sim_get_agent(sim, agent, &taken, sizeof taken) || taken.kind != WPT_KIND_ROAD ||
        taken.state == WPT_STATE_INSIDE || taken.state == WPT_STATE_AWAY)
        status = wpt_sim_add_agent(sim, WPT_TYPE_CAR, near, &agent, error);
    if (status != WPT_OK)
        return status;
    wpt_sim_get_agent(sim, agent, &taken, sizeof taken);
    wpt_sim_remove_agent(sim, agent, NULL);
    *drive = (WpDrive){.position = taken.position,
                       .heading = taken.heading,
                       .speed = taken.speed,
                       .type = bake->types[taken.type],
                       .focus = choose_focus(bake)};
    drive->type.name = NULL;
    status = tell_traffic(drive, sim, error);
    if (status == WPT_OK)
        wpt_sim_fill_foci(sim);
    return status;
}
