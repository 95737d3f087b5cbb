/* What the library tells a game: poses, reasons, loads, events and the lie of the map. */
#include "sim/watch.h"

static wpt_lane_point lane_at(double x, double y)
{
    wpt_lane_point found;
    ck_assert(wpt_map_nearest_lane(wpt_sim_map(sim), WPT_KIND_ROAD, (wpt_point){x, y, 0}, &found,
                                   sizeof found));
    return found;
}

static wpt_load load_at(double x, double y)
{
    wpt_load load;
    ck_assert(wpt_sim_get_lane_load(sim, lane_at(x, y).track, &load, sizeof load));
    return load;
}

START_TEST(a_pose_has_the_height_and_pitch_of_its_slope)
{
    lay_street(2, 200, true);
    SET_WAYPOINT(2, WPT_FIELD_Z, .position.z = 20);
    START(.cars = 4);
    DURING(40)
    {
        for (const wpt_pose *pose = poses; pose < poses + pose_count; pose++) {
            if (fabs(pose->position.x - 100) > 70)
                continue;
            ASSERT_BETWEEN(pose->position.z - pose->position.x / 10, -0.1, 0.1);
            ASSERT_BETWEEN(pose->pitch * cosf(pose->heading), 0.095, 0.105);
        }
    }
}

static void assert_near(const wpt_pose *a, const wpt_pose *b, double metres, double radians)
{
    ASSERT_BETWEEN(distance_between(a->position, b->position), 0, metres);
    ASSERT_BETWEEN(fabs(a->position.z - b->position.z), 0, metres);
    ASSERT_BETWEEN(fabs(remainder(a->heading - b->heading, 2 * M_PI)), 0, radians);
}

START_TEST(blended_poses_lead_smoothly_from_one_step_to_the_next)
{
    enum {
        CARS = 20,
        PARTS = 4
    };
    lay_grid(3, 110);
    set_lanes(4, 5, 2);
    set_lanes(5, 6, 2);
    SET_WAYPOINT(5, WPT_FIELD_Z, .position.z = 6);
    extend(6, 280, 110, true);
    START(.cars = CARS, .mode = WPT_MODE_TRIPS);
    DURING(120)
    {
        wpt_pose blended[PARTS + 1][CARS];
        for (int part = 0; part <= PARTS; part++)
            wpt_sim_read_poses_in(sim, NULL, (double)part / PARTS, blended[part], CARS,
                                  sizeof(wpt_pose));
        for (int i = 0; i < CARS; i++) {
            double share = distance_between(poses[i].position, poses_before[i].position) / PARTS;
            assert_near(&blended[0][i], &poses_before[i], 0.02, 0.01);
            assert_near(&blended[PARTS][i], &poses[i], 0.002, 0.002);
            for (int part = 0; part < PARTS; part++)
                assert_near(&blended[part][i], &blended[part + 1][i], share * 1.1 + 0.02, 0.06);
        }
    }
}

START_TEST(advancing_by_frames_shows_each_frames_own_moment)
{
    lay_street(2, 1000, false);
    START(0);
    add_car(10, 0);
    run(10);
    wpt_pose first = poses[0], shown;
    for (int frame = 1; frame <= 120; frame++) {
        double blend = wpt_sim_advance(sim, 1.0 / 60);
        wpt_sim_read_poses_in(sim, NULL, blend, &shown, 1, sizeof shown);
        ASSERT_BETWEEN(shown.position.x - first.position.x - first.speed * frame / 60, -0.03, 0.03);
    }
    ck_assert_uint_eq(wpt_sim_step_count(sim), 120);
}

START_TEST(poses_come_in_an_engines_axes)
{
    lay_nothing(WPT_KIND_ROAD);
    SET_WAYPOINT(extend(point(0, 0), 400, 300, false), WPT_FIELD_Z, .position.z = 50);
    START(0);
    add_car(40, 30);
    run(5);
    double x = poses[0].position.x, y = poses[0].position.y, z = poses[0].position.z;
    double heading = atan2(3, 4) * 180 / M_PI;
    const struct {
        wpt_axes axes;
        wpt_point position;
        double yaw, units;
    } engines[] = {{WPT_AXES_UNITY, {x, z, y}, 90 - heading, 1},
                   {WPT_AXES_UNREAL, {y, x, z}, 90 - heading, 100},
                   {WPT_AXES_GODOT, {x, z, -y}, heading - 90, 1},
                   {WPT_AXES_SCREEN, {x, -y, z}, -heading, 8}};
    wpt_frame frame = {engines[_i].axes, .pixels_per_metre = 8, .origin = {1, 2, 3}};
    wpt_pose seen;
    wpt_sim_read_poses_in(sim, &frame, 1, &seen, 1, sizeof seen);
    double units = engines[_i].units;
    ck_assert_double_eq_tol(seen.position.x, engines[_i].position.x * units + 1, 0.002 * units);
    ck_assert_double_eq_tol(seen.position.y, engines[_i].position.y * units + 2, 0.002 * units);
    ck_assert_double_eq_tol(seen.position.z, engines[_i].position.z * units + 3, 0.002 * units);
    ck_assert_double_eq_tol(seen.heading, engines[_i].yaw, 0.01);
    ck_assert_double_eq_tol(seen.pitch, atan(0.1) * 180 / M_PI, 0.1);
    ck_assert_double_eq_tol(seen.speed, poses[0].speed * units, 0.01);
}

START_TEST(poses_fit_a_short_array_and_the_structs_of_other_releases)
{
    lay_grid(3, 70);
    START(.cars = 20);
    run(5);
    struct {
        wpt_pose pose;
        double later_field;
    } longer[3] = {[2].pose.id = 77};
    ck_assert_uint_eq(wpt_sim_read_poses(sim, &longer->pose, 2, sizeof *longer), 20);
    ck_assert_mem_eq(&longer[1].pose, &poses[1], sizeof *poses);
    ck_assert_uint_eq(longer[2].pose.id, 77);
    for (const wpt_pose *pose = poses; pose < poses + pose_count; pose++) {
        wpt_agent own = agent(pose->id);
        ASSERT_BETWEEN(distance_between(own.position, pose->position), 0, 0.002);
        ck_assert(own.state == pose->state && own.speed == pose->speed && own.kind == pose->kind);
    }
}

/* The bits of the index ask for free slots, and for the struct of a later release. */
START_TEST(batches_of_any_size_add_up_to_all_poses)
{
    enum {
        MOST = 60
    };
    lay_town(4);
    START(.cars = 50, .boats = 2);
    run(5);
    for (size_t i = 3; _i & 1 && i < 50; i += i < 14 ? 1 : 9)
        OK(wpt_sim_remove_agent(sim, poses[i].id, &failure));
    const wpt_frame frame = {WPT_AXES_UNITY};
    wpt_pose all[MOST], batch[2 * MOST];
    size_t total = wpt_sim_read_poses_in(sim, &frame, 0.5, all, MOST, sizeof *all);
    size_t stride = _i & 2 ? 2 : 1;
    for (size_t capacity = 1; capacity < MOST; capacity++) {
        size_t cursor = 0, done = 0, count;
        batch[capacity * stride].id = 777;
        while ((count = wpt_sim_read_pose_batch(sim, &frame, 0.5, &cursor, batch, capacity,
                                                stride * sizeof *batch)) > 0) {
            ck_assert_uint_eq(count, capacity < total - done ? capacity : total - done);
            for (size_t i = 0; i < count; i++)
                ck_assert_mem_eq(&batch[i * stride], &all[done++], sizeof *all);
        }
        ck_assert(done == total && batch[capacity * stride].id == 777);
    }
}

START_TEST(whoever_has_stood_for_a_while_has_a_reason_and_a_whom)
{
    enum {
        CARS = 50
    };
    lay_grid(3, 50);
    add_signal(5);
    SET_LINK(7, 8, WPT_LINK_RANK, .rank = 3);
    SET_LINK(9, 8, WPT_LINK_RANK, .rank = 3);
    SET_LINK(1, 4, WPT_LINK_RANK, .rank = 3);
    SET_LINK(7, 4, WPT_LINK_RANK, .rank = 3);
    SET_WAYPOINT(2, WPT_FIELD_STOP, .has_stop = true, .stop_wait = 2);
    START(.cars = CARS, .mode = WPT_MODE_TRIPS);
    int steps_stood[CARS] = {0}, steps_unexplained[CARS] = {0};
    unsigned reasons = 0;
    DURING(200)
    {
        for (wpt_agent_id id = 0; id < CARS; id++) {
            steps_stood[id] = poses[id].speed > 0 ? 0 : steps_stood[id] + 1;
            if (steps_stood[id] < 10)
                continue;
            wpt_agent own = agent(id);
            bool is_for_someone = own.wait >= WPT_WAIT_QUEUE && own.wait <= WPT_WAIT_ROOM;
            steps_unexplained[id] = own.wait == WPT_WAIT_NONE ? steps_unexplained[id] + 1 : 0;
            /* A wait ends a moment before the car moves. */
            if (steps_unexplained[id] > 3 ||
                (is_for_someone && (own.waits_for >= CARS || own.waits_for == id)))
                ck_abort_msg("car %u stands at %.1f s: %s for %d", (unsigned)id, now(),
                             wpt_wait_name(own.wait), (int)own.waits_for);
            reasons |= 1U << own.wait;
        }
    }
    for (wpt_wait reason = WPT_WAIT_QUEUE; reason <= WPT_WAIT_STOP; reason++)
        ck_assert_msg(reasons >> reason & 1, "nobody waited for %s", wpt_wait_name(reason));
    ck_assert_str_eq(wpt_state_name(WPT_STATE_INSIDE), "inside");
    ck_assert_str_eq(wpt_state_name(WPT_STATE_AWAY), "away");
    ck_assert_ptr_null(wpt_wait_name((wpt_wait)99));
}

START_TEST(loads_count_queue_flow_and_delay)
{
    lay_crossroads(WPT_KIND_ROAD, 400);
    START(0);
    put_barrier(-30, -HALF_LANE, 0, 0);
    for (int i = 0; i < 3; i++)
        approach(WPT_TYPE_CAR, WEST, 50 + 10 * i, EAST);
    approach(WPT_TYPE_CAR, SOUTH, 200, NORTH);
    run(30);
    wpt_load held = load_at(-100, -HALF_LANE), free_lane = load_at(HALF_LANE, -100);
    ck_assert(held.vehicles == 3 && held.queue == 3 && held.passed == 0);
    ck_assert_double_eq_tol(held.fullness, 3 * 6.5 / 390, 0.005);
    ck_assert(free_lane.vehicles == 0 && free_lane.passed == 1);
    ASSERT_BETWEEN(free_lane.delay, 0, 5);

    clear_bodies();
    run(15);
    held = load_at(-100, -HALF_LANE);
    ck_assert(held.queue == 0 && held.passed == 3);
    ck_assert_double_eq_tol(held.flow, 3 * 3600 / 45.0, 0.1);
    ASSERT_BETWEEN(held.mean_delay, 24, 36);
    ck_assert_double_eq_tol(held.delay, 3 * held.mean_delay, 0.01);

    uint32_t worst;
    wpt_junction junction;
    wpt_load sum;
    ck_assert_uint_eq(wpt_sim_worst_junctions(sim, &worst, 1), 1);
    ck_assert(wpt_map_get_junction(wpt_sim_map(sim), worst, &junction, sizeof junction));
    ck_assert_int_eq(junction.waypoint, CENTRE);
    ck_assert(wpt_sim_get_junction_load(sim, worst, &sum, sizeof sum));
    ck_assert_uint_eq(sum.passed, 4);
    ck_assert_double_eq_tol(sum.delay, held.delay + free_lane.delay, 0.01);
    ck_assert(!wpt_sim_get_lane_load(sim, WPT_NONE, &sum, sizeof sum));
    ck_assert(!wpt_sim_get_junction_load(sim, WPT_NONE, &sum, sizeof sum));
}

/* Each lane has a junction of its own at a hairpin, and the footpath makes another. */
START_TEST(a_waypoint_names_one_junction_with_the_total_of_its_lanes)
{
    lay_crossroads(WPT_KIND_ROAD, 100);
    wpt_id hairpin = extend(EAST, 200, 0, true);
    extend(hairpin, 130, 25, true);
    wpt_id south = point(-30, -20), north = point(-30, 20);
    SET_WAYPOINT(south, WPT_FIELD_KIND, .kind = WPT_KIND_FOOTPATH);
    SET_WAYPOINT(north, WPT_FIELD_KIND, .kind = WPT_KIND_FOOTPATH);
    two_way(south, north);
    START(.cars = 20);
    run(120);

    const wpt_map *map = wpt_sim_map(sim);
    double delays[16] = {0};
    ck_assert_uint_le(wpt_map_junction_count(map), COUNT(delays));
    wpt_track track;
    wpt_load load;
    for (uint32_t i = 0; wpt_map_get_track(map, i, &track, sizeof track); i++)
        if (wpt_sim_get_lane_load(sim, i, &load, sizeof load))
            delays[track.junction] += load.delay;
    uint32_t worst[COUNT(delays)], named = 0;
    size_t count = wpt_sim_worst_junctions(sim, worst, COUNT(worst));
    for (size_t i = 0; i < count; i++) {
        wpt_junction junction;
        ck_assert(wpt_map_get_junction(map, worst[i], &junction, sizeof junction));
        ck_assert(!(named >> junction.waypoint & 1));
        named |= 1U << junction.waypoint;
        ck_assert(wpt_sim_get_junction_load(sim, worst[i], &load, sizeof load));
        ck_assert_double_eq_tol(load.delay, delays[worst[i]], 0.01);
        ck_assert(i == 0 || delays[worst[i]] <= delays[worst[i - 1]] + 0.01);
    }
    ck_assert(named >> CENTRE & 1 && named >> hairpin & 1);
}

START_TEST(undrained_events_keep_the_latest_and_count_the_rest)
{
    lay_street(3, 100, true);
    add_signal(2);
    START(.step = 1);
    wpt_sim_advance(sim, 100000);
    size_t kept = wpt_sim_drain_events(sim, events, 60000, sizeof *events);
    ck_assert_uint_ge(kept, 4096);
    ck_assert_uint_eq(kept + wpt_sim_dropped_events(sim), 3 * 100000 / 40);
    ck_assert_double_eq(events[kept - 1].time, 100000);
    for (size_t i = 1; i < kept; i++)
        ASSERT_BETWEEN(events[i].time - events[i - 1].time, 1, 25);
    ck_assert_uint_eq(wpt_sim_drain_events(sim, events, 1, sizeof *events), 0);
}

START_TEST(the_nearest_waypoint_and_lane_are_found)
{
    lay_grid(4, 70);
    START(0);
    const wpt_map *map = wpt_sim_map(sim);
    ck_assert_int_eq(wpt_map_nearest_waypoint(map, WPT_KIND_ROAD, (wpt_point){130, 80}), 7);
    ck_assert_int_eq(wpt_map_nearest_waypoint(map, WPT_KIND_ROAD, (wpt_point){9e5, 9e5}), 16);
    ck_assert_int_eq(wpt_map_nearest_waypoint(map, WPT_KIND_WATERWAY, (wpt_point){0}), WPT_NO_ID);
    wpt_lane_point found = lane_at(100, 80);
    ASSERT_BETWEEN(distance_between(found.position, (wpt_point){100, 70 + HALF_LANE}), 0, 0.01);
    ASSERT_BETWEEN(cos(found.heading), -1, -0.999);
    wpt_track track;
    ck_assert(wpt_map_get_track(map, found.track, &track, sizeof track));
    ck_assert(track.role == WPT_TRACK_LANE && track.from == 7 && track.to == 6);
}

START_TEST(each_track_ends_where_the_next_begin_and_conflicts_are_mutual)
{
    lay_grid(3, 70);
    set_lanes(4, 5, 2);
    START(0);
    const wpt_map *map = wpt_sim_map(sim);
    size_t all_conflicts = 0;
    for (uint32_t track = 0; track < wpt_map_track_count(map); track++) {
        wpt_point line[256], first;
        uint32_t others[64], back[64];
        size_t points = wpt_map_track_points(map, track, line, COUNT(line));
        size_t count = wpt_map_track_next(map, track, others, COUNT(others));
        ck_assert(points >= 2 && points <= COUNT(line) && count > 0);
        while (count-- > 0) {
            wpt_map_track_points(map, others[count], &first, 1);
            ASSERT_BETWEEN(distance_between(line[points - 1], first), 0, 0.02);
        }
        for (size_t i = wpt_map_track_conflicts(map, track, others, COUNT(others)); i-- > 0;) {
            size_t left = wpt_map_track_conflicts(map, others[i], back, COUNT(back));
            while (left > 0 && back[left - 1] != track)
                left--;
            ck_assert_uint_gt(left, 0);
            all_conflicts++;
        }
    }
    ck_assert_uint_gt(all_conflicts, 0);
}

TEST_SUITE(readings)
{
    tcase_add_test(tests, a_pose_has_the_height_and_pitch_of_its_slope);
    tcase_add_test(tests, blended_poses_lead_smoothly_from_one_step_to_the_next);
    tcase_add_test(tests, advancing_by_frames_shows_each_frames_own_moment);
    tcase_add_loop_test(tests, poses_come_in_an_engines_axes, 0, 4);
    tcase_add_test(tests, poses_fit_a_short_array_and_the_structs_of_other_releases);
    tcase_add_loop_test(tests, batches_of_any_size_add_up_to_all_poses, 0, 4);
    tcase_add_test(tests, whoever_has_stood_for_a_while_has_a_reason_and_a_whom);
    tcase_add_test(tests, loads_count_queue_flow_and_delay);
    tcase_add_test(tests, a_waypoint_names_one_junction_with_the_total_of_its_lanes);
    tcase_add_test(tests, undrained_events_keep_the_latest_and_count_the_rest);
    tcase_add_test(tests, the_nearest_waypoint_and_lane_are_found);
    tcase_add_test(tests, each_track_ends_where_the_next_begin_and_conflicts_are_mutual);
}
