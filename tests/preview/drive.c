/* The designer at the wheel. */
#include "preview/rig.h"

#include <math.h>

static const WpDrive *begin(Rig *rig, wpt_agent_id agent, wpt_point near)
{
    wp_player_drive(rig->player, agent, near);
    rig_settle(rig);
    ck_assert_ptr_nonnull(wp_player_get_drive(rig->player));
    return wp_player_get_drive(rig->player);
}

static void hold(Rig *rig, WpControls controls, double seconds)
{
    wp_player_steer(rig->player, controls);
    for (int frame = 0; frame < seconds * 20; frame++) {
        wp_player_advance(rig->player, 0.05);
        rig_settle(rig);
    }
}

START_TEST(the_traffic_follows_a_drive_and_goes_back_afterwards)
{
    g_autoptr(Rig) rig = rig_new(_i ? make_large_town(20) : make_streets(10, 100));
    rig_play(rig, 7);
    const uint64_t before = wpt_sim_hash(rig_sim(rig));
    const WpDrive *drive = begin(rig, WPT_NO_AGENT, (wpt_point){40, 78, 0});
    const wpt_point start = drive->position;
    hold(rig, (WpControls){1, 0}, 2);
    ck_assert_double_gt(hypot(drive->position.x - start.x, drive->position.y - start.y), 3);
    size_t count = 0;
    const wpt_pose *poses = wp_player_get_poses(rig->player, &count);
    ck_assert_uint_gt(count, 10);
    for (size_t i = 0; i < count; i++)
        ck_assert_double_lt(
            hypot(poses[i].position.x - drive->position.x, poses[i].position.y - drive->position.y),
            drive->focus.cars.outer_radius + 25);
    hold(rig, (WpControls){0, 1}, 5);
    wp_player_stop_driving(rig->player);
    rig_settle(rig);
    ck_assert(!wp_player_get_drive(rig->player) && wpt_sim_hash(rig_sim(rig)) == before);
    ck_assert_double_eq_tol(wp_timeline_end(wp_player_get_timeline(rig->player)), 7, 0.11);
}
END_TEST

START_TEST(a_drive_takes_the_selected_car_and_outlasts_an_edit)
{
    g_autoptr(Rig) rig = rig_new(make_streets(4, 10));
    wpt_error error;
    rig_play(rig, 3);
    wpt_agent car = rig_agent(rig, 4);
    const WpDrive *drive = begin(rig, car.id, (wpt_point){0, 0, 0});
    ck_assert(drive->position.x == car.position.x && drive->speed == car.speed);
    ck_assert(!wpt_sim_get_agent(rig_sim(rig), car.id, &car, sizeof car));
    ASSERT_OK(wpt_network_connect(rig->network, 1, 6, true, &error), error);
    hold(rig, (WpControls){-1, 0}, 1);
    ck_assert_ptr_nonnull(wp_player_get_drive(rig->player));
    wp_player_seek(rig->player, 1);
    rig_settle(rig);
    ck_assert(!wp_player_is_driving(rig->player) && wpt_sim_agent_count(rig_sim(rig)) == 10);
}
END_TEST

START_TEST(without_a_road_there_is_no_drive)
{
    g_autoptr(Rig) rig = rig_new(load_network(
        "",
        "<waypoint id='1' x='0' y='0'><neighbours>2</neighbours><kind>footpath</kind></waypoint>"
        "<waypoint id='2' x='90' y='0'><neighbours>1</neighbours></waypoint>"));
    wp_player_drive(rig->player, WPT_NO_AGENT, (wpt_point){0, 0, 0});
    rig_settle(rig);
    ck_assert(!wp_player_is_driving(rig->player) && strstr(rig->message, "no free place"));
}
END_TEST

TEST_SUITE(drive)
{
    tcase_add_loop_test(tests, the_traffic_follows_a_drive_and_goes_back_afterwards, 0, 2);
    tcase_add_test(tests, a_drive_takes_the_selected_car_and_outlasts_an_edit);
    tcase_add_test(tests, without_a_road_there_is_no_drive);
}
