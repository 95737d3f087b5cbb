/* Where vehicles without a destination go. */
#include "sim/watch.h"

enum {
    ENTRY = 1,
    FORK,
    LEFT,
    AHEAD,
    RIGHT
};

/* A one-way road that fans out to three ends, where each car's choice shows as an event. */
static void lay_fan(int left_rank, int ahead_rank, int right_rank)
{
    lay_street(2, 80, false);
    SET_WAYPOINT(extend(FORK, 110, 40, false), WPT_FIELD_RANK, .rank = left_rank);
    SET_WAYPOINT(extend(FORK, 130, 0, false), WPT_FIELD_RANK, .rank = ahead_rank);
    SET_WAYPOINT(extend(FORK, 110, -40, false), WPT_FIELD_RANK, .rank = right_rank);
}

static double stated_chance(wpt_id from, wpt_id at, wpt_id to)
{
    wpt_chance chances[4];
    size_t count = wpt_map_chances(wpt_sim_map(sim), WPT_KIND_ROAD, from, at, chances,
                                   COUNT(chances), sizeof *chances);
    for (size_t i = 0; i < count; i++)
        if (chances[i].to == to)
            return chances[i].chance;
    return 0;
}

/* Both in what the map says, and within four standard deviations in what cars do. */
static void assert_shares(double left, double ahead, double right)
{
    START(.step = 0.25);
    for (int i = 0; i < 4; i++)
        add_car(10 + 12 * i, 0);
    run(2400);
    double total = (double)count_events(WPT_EVENT_WENT_AWAY, ANY, ANY);
    ck_assert_double_gt(total, 400);
    const double shares[] = {left, ahead, right};
    for (int i = 0; i < 3; i++) {
        double spread = 4 * sqrt(shares[i] * (1 - shares[i]) / total);
        ck_assert_double_eq_tol(stated_chance(ENTRY, FORK, LEFT + i), shares[i], 1e-6);
        ASSERT_BETWEEN(count_events(WPT_EVENT_WENT_AWAY, ANY, LEFT + i) / total, shares[i] - spread,
                       shares[i] + spread);
    }
}

START_TEST(ways_are_chosen_in_proportion_to_rank)
{
    lay_fan(1, 3, 6);
    assert_shares(0.1, 0.3, 0.6);
}

START_TEST(a_links_own_rank_counts_before_its_waypoints)
{
    lay_fan(1, 1, 9);
    SET_LINK(FORK, LEFT, WPT_LINK_RANK, .rank = 6);
    SET_LINK(FORK, RIGHT, WPT_LINK_RANK, .rank = 1);
    assert_shares(0.75, 0.125, 0.125);
}

START_TEST(rank_zero_is_taken_only_when_nothing_else_is_left)
{
    lay_fan(0, 1, 0);
    assert_shares(0, 1, 0);
    lay_fan(0, 0, 0);
    assert_shares(1.0 / 3, 1.0 / 3, 1.0 / 3);
}

START_TEST(a_branch_is_taken_with_the_branch_ratio)
{
    const double ratio = (const double[]){0, 0.2, 1}[_i];
    lay_fan(50, 1, 3);
    SET_LINK(FORK, LEFT, WPT_LINK_BRANCH, .branch = true);
    SET_WAYPOINT(FORK, WPT_FIELD_BRANCH_RATIO, .branch_ratio = ratio);
    assert_shares(ratio, (1 - ratio) / 4, (1 - ratio) * 3 / 4);
}

START_TEST(a_branch_is_taken_where_only_branches_are_left)
{
    lay_fan(1, 1, 2);
    for (wpt_id end_point = LEFT; end_point <= RIGHT; end_point++)
        SET_LINK(FORK, end_point, WPT_LINK_BRANCH, .branch = true);
    SET_WAYPOINT(FORK, WPT_FIELD_BRANCH_RATIO, .branch_ratio = 0);
    assert_shares(0.25, 0.25, 0.5);
}

START_TEST(a_wanderer_never_turns_back_at_a_junction)
{
    lay_crossroads(WPT_KIND_ROAD, 50);
    START(.cars = 1);
    ck_assert_double_eq(stated_chance(WEST, CENTRE, WEST), 0);
    wpt_id last_arm = WPT_NO_ID;
    int visits[SOUTH + 1] = {0};
    bool is_out = false;
    DURING(900)
    {
        double out = distance_to(0, CENTRE);
        if (!is_out && out > 35) {
            wpt_id arm =
                wpt_map_nearest_waypoint(wpt_sim_map(sim), WPT_KIND_ROAD, poses[0].position);
            ck_assert_int_ne(arm, last_arm);
            visits[last_arm = arm]++;
        }
        is_out = out > (is_out ? 20 : 35);
    }
    for (wpt_id arm = EAST; arm <= SOUTH; arm++)
        ck_assert_int_ge(visits[arm], 3);
}

START_TEST(a_car_turns_round_at_a_dead_end_however_narrow)
{
    lay_street(2, 100, true);
    for (wpt_id id = 1; id <= 2; id++)
        SET_WAYPOINT(id, WPT_FIELD_WIDTH, .width = (const double[]){4.5, 7, 14}[_i]);
    START(.cars = 1);
    for (int lap = 0; lap < 3; lap++) {
        RUN_UNTIL(distance_to(0, 2) < 8, 60);
        RUN_UNTIL(distance_to(0, 1) < 8, 60);
    }
    ck_assert_uint_eq(count_events(WPT_EVENT_WENT_AWAY, ANY, ANY), 0);
}

START_TEST(a_one_way_path_is_run_again_and_again)
{
    lay_street(3, 60, false);
    START(.cars = 1);
    for (size_t lap = 1; lap <= 4; lap++) {
        RUN_UNTIL(poses[0].state == WPT_STATE_AWAY, 30);
        ASSERT_BETWEEN(poses_before[0].position.x, 112, 122);
        ck_assert_uint_eq(count_events(WPT_EVENT_WENT_AWAY, 0, 3), lap);
        RUN_UNTIL(poses[0].state != WPT_STATE_AWAY, 5);
        ASSERT_BETWEEN(poses[0].position.x, 0, 8);
        ck_assert_uint_eq(count_events(WPT_EVENT_CAME_BACK, 0, 1), lap);
    }
}

START_TEST(a_car_stays_away_until_there_is_room_at_the_start)
{
    lay_street(2, 150, false);
    START(0);
    wpt_agent_id leaver = add_car(100, 0), blocker = add_car(0, 0);
    put_body(agent(blocker).position.x + 4, 0, 0);
    run(40);
    ck_assert_int_eq(agent(leaver).state, WPT_STATE_AWAY);
    clear_bodies();
    RUN_UNTIL(count_events(WPT_EVENT_CAME_BACK, leaver, 1) == 1, 10);
}

START_TEST(wanderers_keep_out_of_a_trap)
{
    /* A one-way link leads from the grid into a loop with no way out. */
    lay_grid(3, 60);
    wpt_id mouth = extend(6, 200, 60, false);
    one_way(extend(extend(mouth, 260, 30, false), 260, 90, false), mouth);
    START(0);
    for (int i = 0; i < 6; i++)
        add_car(20 * i, 60);
    DURING(600)
    for (size_t i = 0; i < pose_count; i++)
        ASSERT_BETWEEN(poses[i].position.x, -10, 130);
    ck_assert_double_eq(stated_chance(5, 6, mouth), 0);
}

TEST_SUITE(wandering)
{
    tcase_add_test(tests, ways_are_chosen_in_proportion_to_rank);
    tcase_add_test(tests, a_links_own_rank_counts_before_its_waypoints);
    tcase_add_test(tests, rank_zero_is_taken_only_when_nothing_else_is_left);
    tcase_add_loop_test(tests, a_branch_is_taken_with_the_branch_ratio, 0, 3);
    tcase_add_test(tests, a_branch_is_taken_where_only_branches_are_left);
    tcase_add_test(tests, a_wanderer_never_turns_back_at_a_junction);
    tcase_add_loop_test(tests, a_car_turns_round_at_a_dead_end_however_narrow, 0, 3);
    tcase_add_test(tests, a_one_way_path_is_run_again_and_again);
    tcase_add_test(tests, a_car_stays_away_until_there_is_room_at_the_start);
    tcase_add_test(tests, wanderers_keep_out_of_a_trap);
}
