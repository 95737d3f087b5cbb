/* Going back in time. */
#include "preview/rig.h"

static uint64_t hash_at(Rig *rig, double time)
{
    wp_player_seek(rig->player, time);
    rig_settle(rig);
    return wpt_sim_hash(rig_sim(rig));
}

static uint64_t hash_after(Rig *rig, double seconds)
{
    rig_play(rig, seconds);
    return wpt_sim_hash(rig_sim(rig));
}

START_TEST(scrubbing_finds_the_very_same_moment)
{
    g_autoptr(Rig) rig = rig_new(make_streets(4, 30));
    const uint64_t early = hash_after(rig, 12.5);
    const uint64_t late = hash_after(rig, 30);
    ck_assert_uint_eq(hash_at(rig, 12.5), early);
    rig_play(rig, 3);
    ck_assert_uint_eq(hash_at(rig, 1e6), late);
}
END_TEST

START_TEST(meddling_is_part_of_the_record_until_the_past_is_played_again)
{
    g_autoptr(Rig) rig = rig_new(make_streets(4, 30));
    const uint64_t before = hash_after(rig, 6);
    rig_play(rig, 1);
    ck_assert(wp_player_remove(rig->player, 3));
    const uint64_t after = hash_after(rig, 2);
    ck_assert_uint_eq(hash_at(rig, 6), before);
    ck_assert_uint_eq(hash_at(rig, 9), after);

    hash_at(rig, 6);
    rig_play(rig, 2);
    ck_assert_double_eq_tol(wp_timeline_end(wp_player_get_timeline(rig->player)), 8, 1e-6);
    ck_assert_uint_eq(wpt_sim_agent_count(rig_sim(rig)), 30);
    ck_assert_int_eq(wp_player_count_removed(rig->player), 0);
}
END_TEST

START_TEST(the_past_can_be_played_again_on_a_mended_network)
{
    g_autoptr(Rig) rig = rig_new(make_streets(4, 30));
    rig_play(rig, 20);
    wpt_error error;
    ASSERT_OK(wpt_network_delete_waypoint(rig->network, 1, &error), error);
    rig_settle(rig);
    hash_at(rig, 7);
    ck_assert_uint_eq(wpt_sim_step_count(rig_sim(rig)), 70);
    ck_assert_ptr_eq(wpt_sim_map(rig_sim(rig)), wp_baker_get_bake(rig->baker)->map);
    ck_assert_ptr_null(rig->message);
}
END_TEST

START_TEST(a_long_run_thins_out_and_keeps_its_start)
{
    g_autoptr(Rig) rig = rig_new(make_streets(3, 8));
    use_trips(rig->network);
    const uint64_t early = hash_after(rig, 8);
    wp_player_set_pace(rig->player, WP_PACE_FLAT_OUT);
    while (wp_player_get_time(rig->player) < 3600)
        g_main_context_iteration(NULL, TRUE);

    const WpTimeline *timeline = wp_player_get_timeline(rig->player);
    size_t count = 0;
    const WpMoment *moments = wp_timeline_moments(timeline, &count);
    ck_assert_uint_le(count, 240);
    ck_assert_uint_ge(count, 100);
    double plotted = 0;
    for (size_t i = 1; i < count; i++)
        plotted +=
            wp_timeline_trip_rate(timeline, i) * (moments[i].time - moments[i - 1].time) / 3600;
    ck_assert_double_eq_tol(plotted, (double)moments[count - 1].trips, 0.1 * plotted);
    ck_assert_uint_eq(hash_at(rig, 8), early);
}
END_TEST

static void do_anything(Rig *rig, GRand *random)
{
    const wpt_agent_id agent = (wpt_agent_id)g_rand_int_range(random, 0, 20);
    const wpt_id waypoint = g_rand_int_range(random, 1, 17);
    wpt_point position = wpt_network_position(rig->network, waypoint);
    position.x += g_rand_double_range(random, -9, 9);
    switch (g_rand_int_range(random, 0, 10)) {
    case 0:
        wpt_network_set_position(rig->network, waypoint, position, NULL);
        break;
    case 1:
        set_cars(rig->network, 5 + waypoint);
        break;
    case 2:
        wpt_network_undo(rig->network);
        break;
    case 3:
        wp_player_seek(rig->player, g_rand_double_range(random, -5, 40));
        break;
    case 4:
        wp_player_send(rig->player, agent, waypoint);
        wp_player_move(rig->player, agent, position);
        break;
    case 5:
        wp_player_remove(rig->player, agent);
        break;
    case 6:
        if (waypoint < 4)
            wp_player_reset(rig->player);
        wp_player_step(rig->player);
        break;
    default:
        wp_player_set_pace(rig->player, WP_PACE_PLAYING);
        wp_player_advance(rig->player, 0.25);
        g_main_context_iteration(NULL, FALSE);
    }
}

START_TEST(any_run_of_actions_ends_on_the_present_network_with_an_ordered_timeline)
{
    g_autoptr(Rig) rig = rig_new(_i % 2 ? make_large_town(20) : make_streets(4, 20));
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)_i);
    wpt_network_keep_history(rig->network, true);
    wp_player_set_speed(rig->player, 32);
    for (int round = 0; round < 5; round++) {
        for (int action = 0; action < 25; action++)
            do_anything(rig, random);
        rig_play(rig, 1);
        ck_assert(wp_baker_is_current(rig->baker));
        ck_assert_ptr_eq(wpt_sim_map(rig_sim(rig)), wp_baker_get_bake(rig->baker)->map);
        ck_assert_int_eq(wpt_sim_agent_count(rig_sim(rig)) + wp_player_count_removed(rig->player),
                         wp_baker_get_bake(rig->baker)->types[WPT_TYPE_CAR].count);
        size_t count = 0;
        const WpMoment *moments = wp_timeline_moments(wp_player_get_timeline(rig->player), &count);
        for (size_t i = 1; i < count; i++)
            ck_assert_uint_gt(moments[i].step, moments[i - 1].step);
    }
}
END_TEST

START_TEST(new_agents_are_not_marked_as_a_jam)
{
    g_autoptr(Rig) rig = rig_new(make_streets(4, 2));
    rig_play(rig, 7);
    set_cars(rig->network, 60);
    rig_settle(rig);
    ck_assert_double_le(wp_timeline_find(wp_player_get_timeline(rig->player), 7)->standing, 0.5);
}
END_TEST

TEST_SUITE(timeline)
{
    tcase_add_loop_test(
        tests, any_run_of_actions_ends_on_the_present_network_with_an_ordered_timeline, 0, 6);
    tcase_add_test(tests, scrubbing_finds_the_very_same_moment);
    tcase_add_test(tests, meddling_is_part_of_the_record_until_the_past_is_played_again);
    tcase_add_test(tests, the_past_can_be_played_again_on_a_mended_network);
    tcase_add_test(tests, a_long_run_thins_out_and_keeps_its_start);
    tcase_add_test(tests, new_agents_are_not_marked_as_a_jam);
}
