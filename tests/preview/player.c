/* Playing, numbers of agents, and editing while it plays. */
#include "preview/analysis/inspect.h"
#include "preview/rig.h"

#include <math.h>

START_TEST(the_preview_is_the_game)
{
    g_autoptr(Rig) rig = rig_new(_i ? make_large_town(30) : make_streets(4, 30));
    wp_player_set_speed(rig->player, 4);
    rig_play(rig, 20);

    wpt_map *map = NULL;
    wpt_sim *game = NULL;
    wpt_error error;
    ASSERT_OK(wpt_map_bake(rig->network, NULL, &map, &error), error);
    ASSERT_OK(wpt_sim_new(map, NULL, &game, &error), error);
    for (int step = 0; step < 200; step++)
        wpt_sim_step(game);
    ck_assert_uint_eq(wpt_sim_hash(rig_sim(rig)), wpt_sim_hash(game));
    wpt_sim_free(game);
    wpt_map_free(map);
}
END_TEST

START_TEST(pause_step_and_reset)
{
    g_autoptr(Rig) rig = rig_new(make_streets(3, 10));
    wp_player_step(rig->player);
    rig_settle(rig);
    ck_assert_uint_eq(wpt_sim_step_count(rig_sim(rig)), 1);
    wp_player_advance(rig->player, 1);
    wp_player_step(rig->player);
    rig_settle(rig);
    ck_assert_uint_eq(wpt_sim_step_count(rig_sim(rig)), 2);
    const uint64_t hash = wpt_sim_hash(rig_sim(rig));

    wp_player_reset(rig->player);
    ck_assert_ptr_null(wp_player_get_sim(rig->player));
    rig_play(rig, 0.2);
    ck_assert_uint_eq(wpt_sim_hash(rig_sim(rig)), hash);
}
END_TEST

START_TEST(a_reset_while_it_prepares_leaves_no_traffic)
{
    g_autoptr(Rig) rig = rig_new(make_streets(3, 10));
    wp_player_set_pace(rig->player, WP_PACE_PLAYING);
    wp_player_reset(rig->player);
    rig_settle(rig);
    ck_assert_ptr_null(wp_player_get_sim(rig->player));
}
END_TEST

START_TEST(fast_forward_runs_by_itself)
{
    g_autoptr(Rig) rig = rig_new(make_streets(3, 10));
    wp_player_set_pace(rig->player, WP_PACE_FLAT_OUT);
    while (wp_player_get_time(rig->player) == 0)
        g_main_context_iteration(NULL, TRUE);
    ck_assert_double_lt(wp_player_get_time(rig->player), 5); /* it starts gently */
    while (wp_player_get_time(rig->player) < 120)
        g_main_context_iteration(NULL, TRUE);
    wp_player_set_pace(rig->player, WP_PACE_PAUSED);
    const uint64_t steps = wpt_sim_step_count(rig_sim(rig));
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    ck_assert_uint_ge(steps, 1200);
    ck_assert_uint_eq(wpt_sim_step_count(rig_sim(rig)), steps);
}
END_TEST

START_TEST(without_numbers_it_chooses_some_and_leaves_the_file_alone)
{
    g_autoptr(Rig) rig = rig_new(make_streets(3, 0));
    const uint64_t revision = wpt_network_revision(rig->network);
    rig_play(rig, 1);
    ck_assert_uint_gt(wpt_sim_agent_count(rig_sim(rig)), 3);
    ck_assert_uint_eq(wpt_network_revision(rig->network), revision);
}
END_TEST

START_TEST(too_many_cars_become_as_many_as_fit)
{
    g_autoptr(Rig) rig = rig_new(make_streets(3, 5000));
    rig_play(rig, 1);
    g_autofree char *note = wp_describe_population(rig->player);
    ck_assert_uint_gt(wpt_sim_agent_count(rig_sim(rig)), 50);
    ck_assert_ptr_nonnull(strstr(note, "5000"));
}
END_TEST

START_TEST(a_new_number_takes_effect_without_a_restart)
{
    g_autoptr(Rig) rig = rig_new(make_streets(4, 20));
    rig_play(rig, 5);
    for (int count = 35; count > 0; count -= 30) {
        set_cars(rig->network, count);
        rig_settle(rig);
        ck_assert_uint_eq(wpt_sim_agent_count(rig_sim(rig)), count);
        ck_assert_uint_eq(wpt_sim_step_count(rig_sim(rig)), 50);
    }
}
END_TEST

START_TEST(a_new_bus_line_runs_at_once_or_says_why_not)
{
    g_autoptr(Rig) rig = rig_new(make_streets(4, 20));
    rig_play(rig, 5);
    wpt_error error;
    wpt_order line;
    wpt_order_defaults(&line, sizeof line);
    line.name = "Circle";
    line.agent_type = "bus";
    line.agent_count = 2;
    line.loop = true;
    line.waypoints = (wpt_id[]){2, 11};
    line.waypoint_count = 2;
    ASSERT_OK(wpt_network_add_order(rig->network, &line, &line.id, &error), error);
    rig_settle(rig);
    ck_assert_uint_eq(wpt_sim_step_count(rig_sim(rig)), 50);
    ck_assert(rig_agent(rig, 20).order == line.id && rig_agent(rig, 21).order == line.id);
    ck_assert_ptr_null(wp_player_get_order_fault(rig->player));

    line.agent_type = "pedestrian";
    ASSERT_OK(wpt_network_set_order(rig->network, line.id, &line, &error), error);
    rig_settle(rig);
    g_autofree char *note = wp_describe_population(rig->player);
    ck_assert_ptr_nonnull(strstr(note, "Circle"));
    ck_assert_str_eq(rig->message, note);
    ck_assert_uint_eq(wpt_sim_agent_count(rig_sim(rig)), 20);
}
END_TEST

START_TEST(a_new_mode_starts_again)
{
    g_autoptr(Rig) rig = rig_new(make_streets(4, 20));
    rig_play(rig, 5);
    ck_assert_int_eq(rig_agent(rig, 0).destination, WPT_NO_ID);
    use_trips(rig->network);
    rig_settle(rig);
    rig_play(rig, 1);
    ck_assert_uint_eq(wpt_sim_step_count(rig_sim(rig)), 10);
    ck_assert_int_ne(rig_agent(rig, 0).destination, WPT_NO_ID);
}
END_TEST

START_TEST(an_edit_takes_effect_and_agents_elsewhere_carry_on)
{
    enum {
        CARS = 60
    };
    g_autoptr(Rig) rig = rig_new(make_streets(5, CARS));
    rig_play(rig, 20);
    wpt_point before[CARS];
    for (wpt_agent_id id = 0; id < CARS; id++)
        before[id] = rig_agent(rig, id).position;
    wpt_error error;
    ASSERT_OK(wpt_network_delete_waypoint(rig->network, 1, &error), error);
    rig_settle(rig);

    ck_assert_int_ne(
        wpt_map_nearest_waypoint(wpt_sim_map(rig_sim(rig)), WPT_KIND_ROAD, (wpt_point){0, 0, 0}),
        1);
    ck_assert_uint_eq(wpt_sim_agent_count(rig_sim(rig)), CARS);
    for (wpt_agent_id id = 0; id < CARS; id++) {
        const wpt_point after = rig_agent(rig, id).position;
        if (before[id].x > 170 || before[id].y > 170)
            ck_assert_double_lt(hypot(after.x - before[id].x, after.y - before[id].y), 0.05);
    }
}
END_TEST

START_TEST(an_edit_costs_no_bake_while_nobody_wants_one)
{
    g_autoptr(Rig) rig = rig_new(make_streets(3, 10));
    rig_play(rig, 1);
    wp_player_reset(rig->player);
    set_cars(rig->network, 12);
    ck_assert(!wp_baker_is_busy(rig->baker));
    ck_assert(!wp_baker_is_current(rig->baker));
    rig_play(rig, 1);
    ck_assert_uint_eq(wpt_sim_agent_count(rig_sim(rig)), 12);
}
END_TEST

START_TEST(an_empty_network_says_why_nothing_moves)
{
    g_autoptr(Rig) rig = rig_new(load_network("", ""));
    rig_play(rig, 1);
    g_autofree char *note = wp_describe_population(rig->player);
    ck_assert(note || rig->message);
}
END_TEST

static Rig *play_large_town(void)
{
    Rig *rig = rig_new(make_large_town(30));
    rig_play(rig, 7);
    return rig;
}

static void edit_until_the_run_is_lent(Rig *rig)
{
    wpt_error error;
    ASSERT_OK(wpt_network_delete_waypoint(rig->network, 1, &error), error);
    while (wp_player_get_sim(rig->player))
        g_main_context_iteration(NULL, TRUE);
}

START_TEST(a_large_run_stays_on_show_while_another_thread_moves_it)
{
    g_autoptr(Rig) rig = play_large_town();
    const wpt_point before = wp_player_find_pose(rig->player, 20)->position;
    edit_until_the_run_is_lent(rig);
    ck_assert(wp_player_is_busy(rig->player));
    ck_assert_double_eq(wp_player_find_pose(rig->player, 20)->position.x, before.x);
    ck_assert(!wp_player_remove(rig->player, 20));
    ck_assert_ptr_nonnull(rig->message);
    wp_player_step(rig->player);
    rig_settle(rig);
    ck_assert_uint_eq(wpt_sim_step_count(rig_sim(rig)), 71);
    ck_assert_uint_eq(wpt_sim_agent_count(rig_sim(rig)), 30);
    ck_assert_ptr_eq(wpt_sim_map(rig_sim(rig)), wp_baker_get_bake(rig->baker)->map);
}
END_TEST

START_TEST(the_last_seek_waits_for_a_chore_and_a_reset_abandons_one)
{
    g_autoptr(Rig) rig = play_large_town();
    edit_until_the_run_is_lent(rig);
    wp_player_seek(rig->player, 6);
    wp_player_seek(rig->player, 2);
    rig_settle(rig);
    ck_assert_uint_eq(wpt_sim_step_count(rig_sim(rig)), 20);
    wp_player_seek(rig->player, 1);
    wp_player_reset(rig->player);
    ck_assert_ptr_null(wp_player_get_bake(rig->player));
    rig_play(rig, 0.5);
    ck_assert_uint_eq(wpt_sim_step_count(rig_sim(rig)), 5);
}
END_TEST

TEST_SUITE(player)
{
    tcase_add_loop_test(tests, the_preview_is_the_game, 0, 2);
    tcase_add_test(tests, pause_step_and_reset);
    tcase_add_test(tests, a_reset_while_it_prepares_leaves_no_traffic);
    tcase_add_test(tests, fast_forward_runs_by_itself);
    tcase_add_test(tests, without_numbers_it_chooses_some_and_leaves_the_file_alone);
    tcase_add_test(tests, too_many_cars_become_as_many_as_fit);
    tcase_add_test(tests, a_new_number_takes_effect_without_a_restart);
    tcase_add_test(tests, a_new_bus_line_runs_at_once_or_says_why_not);
    tcase_add_test(tests, a_new_mode_starts_again);
    tcase_add_test(tests, an_edit_takes_effect_and_agents_elsewhere_carry_on);
    tcase_add_test(tests, an_edit_costs_no_bake_while_nobody_wants_one);
    tcase_add_test(tests, an_empty_network_says_why_nothing_moves);
    tcase_add_test(tests, a_large_run_stays_on_show_while_another_thread_moves_it);
    tcase_add_test(tests, the_last_seek_waits_for_a_chore_and_a_reset_abandons_one);
}
