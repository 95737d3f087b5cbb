/* Create, insert, branch, remove, join and split. */
#include "helpers.h"

#define ONE_WAY "1:2 2:3 3:"
#define TWO_WAY "1:2 2:1,3 3:2"

static const struct {
    const char *before;
    char operation; /* create, insert before, insert after, remove */
    wpt_id id;
    const char *after;
} cases[] = {
    {ONE_WAY, 'c', WPT_NO_ID, "1:2 2:3 3:4 4:"},
    {ONE_WAY, 'c', 2, "1:2 2:3,4 3: 4:"},
    {ONE_WAY, 'b', 2, "1:4 2:3 3: 4:2"},
    {ONE_WAY, 'a', 2, "1:2 2:4 3: 4:3"},
    {ONE_WAY, 'b', 1, "1:2 2:3 3: 4:1"},
    {ONE_WAY, 'a', 3, "1:2 2:3 3:4 4:"},
    {"1: 2:1 3:2", 'a', 2, "1: 2:4 3:2 4:1"},
    {TWO_WAY, 'b', 2, "1:4 2:4,3 3:2 4:2,1"},
    {TWO_WAY, 'a', 2, "1:2 2:1,4 3:4 4:3,2"},
    {TWO_WAY, 'a', 1, "1:4 2:4,3 3:2 4:2,1"},
    {TWO_WAY, 'b', 3, "1:2 2:1,4 3:4 4:3,2"},
    {ONE_WAY, 'r', 2, "1:3 3:"},
    {ONE_WAY, 'r', 1, "2:3 3:"},
    {TWO_WAY, 'r', 2, "1:3 3:1"},
    {"1:2 2:1,3 3:", 'r', 2, "1:3 3:"},
    {"1:2 2:3 3:1", 'r', 2, "1:3 3:1"},
    {"1:2 2: 3:2", 'r', 2, "1: 3:"},
};

START_TEST(an_operation_relinks_as_expected)
{
    wpt_network *network = sketch(cases[_i].before);
    wpt_id id = cases[_i].id;
    if (cases[_i].operation == 'c')
        OK(wpt_network_create(network, id, WPT_DEFAULT, false, NULL, &failure));
    else if (cases[_i].operation == 'b')
        OK(wpt_network_insert_before(network, id, false, NULL, &failure));
    else if (cases[_i].operation == 'a')
        OK(wpt_network_insert_after(network, id, false, NULL, &failure));
    else
        OK(wpt_network_remove(network, id, &failure));
    ck_assert_str_eq(links_of(network), cases[_i].after);
    assert_consistent(network);
    ck_assert(wpt_network_undo(network));
    ck_assert_str_eq(links_of(network), cases[_i].before);
}
END_TEST

START_TEST(create_starts_at_the_root_and_then_takes_after_the_last)
{
    wpt_network *network = sketch("1:");
    const wpt_group group = {sizeof group, .name = "Park", .root = {5, 6, 7}};
    int32_t park;
    wpt_id first, second;
    OK(wpt_network_add_group(network, &group, &park, &failure));
    OK(wpt_network_create(network, WPT_NO_ID, park, true, &first, &failure));
    wpt_waypoint values = waypoint_of(network, first);
    ck_assert(values.position.x == 5 && values.position.z == 7 && values.width == 7);
    values = (wpt_waypoint){
        sizeof values, {1, 2, 3},         4, 5, 0, .kind = WPT_KIND_FOOTPATH, .rank = 6,
        .group = park, .has_signal = true};
    OK(wpt_network_set_waypoint(network, first, &values, WPT_FIELD_ALL, &failure));
    OK(wpt_network_create(network, WPT_NO_ID, park, true, &second, &failure));
    values = waypoint_of(network, second);
    ck_assert(values.position.y == 2 && values.width == 4 && values.speed == 5 && values.rank == 6);
    ck_assert(values.kind == WPT_KIND_FOOTPATH && values.group == park && !values.has_signal);
    ck_assert_int_eq(values.previous, first);
    ck_assert_str_eq(links_of(network), "1: 2:3 3:2");
}
END_TEST

static void assert_path(const wpt_network *network, wpt_id before, wpt_id id, wpt_id after)
{
    wpt_id previous, next;
    wpt_network_own_path(network, id, &previous, &next);
    ck_assert_int_eq(previous, before);
    ck_assert_int_eq(next, after);
}

START_TEST(a_junction_follows_its_recorded_path_or_else_the_straightest)
{
    wpt_network *network = sketch("1:2 2:1,3,4 3:2 4:2");
    OK(wpt_network_set_position(network, 3, (wpt_point){20, 10, 0}, &failure));
    assert_path(network, 1, 2, 4);
    OK(wpt_network_set_next(network, 2, 3, &failure));
    OK(wpt_network_set_next(network, 1, 2, &failure));
    assert_path(network, 1, 2, 3);
    OK(wpt_network_remove(network, 2, &failure));
    ck_assert_str_eq(links_of(network), "1:3 3:1 4:");
    ck_assert_int_eq(waypoint_of(network, 1).next, 3);
}
END_TEST

START_TEST(inserting_again_keeps_to_the_same_direction)
{
    wpt_network *network = sketch("1:2 2:1,3 3:2,4 4:3");
    OK(wpt_network_insert_after(network, 2, true, NULL, &failure));
    assert_path(network, 1, 2, 5);
    assert_path(network, 2, 5, 3);
    assert_path(network, 5, 3, 4);
}
END_TEST

START_TEST(a_branch_has_a_way_out_and_keeps_it)
{
    wpt_network *network = sketch(ONE_WAY);
    wpt_id side, beyond;
    OK(wpt_network_branch(network, 3, &side, &failure));
    ck_assert(link_of(network, 3, side).branch && link_of(network, side, 3).branch);
    ck_assert(waypoint_of(network, side).branch_ratio == 1 &&
              waypoint_of(network, side).position.x == 30);
    assert_path(network, 2, 3, WPT_NO_ID);
    OK(wpt_network_create(network, side, WPT_DEFAULT, true, &beyond, &failure));
    OK(wpt_network_remove(network, side, &failure));
    ck_assert(link_of(network, 3, beyond).branch && link_of(network, beyond, 3).branch);
    ck_assert(waypoint_of(network, beyond).branch_ratio == 1);
    ck_assert(waypoint_of(network, 3).branch_ratio == 0.5);
}
END_TEST

START_TEST(rules_follow_a_split_and_a_removal)
{
    wpt_network *network = load_fixture();
    wpt_id middle;
    wpt_phase phase;
    OK(wpt_network_split_link(network, 0, 1, (wpt_point){-100, 0, 0}, &middle, &failure));
    ck_assert(wpt_network_is_banned(network, middle, 0, 3));
    ck_assert(wpt_network_get_phase(network, 0, 0, &phase, sizeof phase) &&
              phase.from[1] == middle);
    ck_assert(link_of(network, 1, middle).lanes == 2 && link_of(network, 1, middle).turns[0] == 0);
    ck_assert(link_of(network, middle, 0).lanes == 2 && link_of(network, middle, 0).turns[0] != 0);
    ck_assert(link_of(network, 0, middle).width == 26 && link_of(network, middle, 1).speed == 20);
    assert_path(network, 1, middle, 0);
    OK(wpt_network_remove(network, middle, &failure));
    ck_assert(wpt_network_is_banned(network, 1, 0, 3) && link_of(network, 1, 0).turns[0] != 0);
    ck_assert(wpt_network_get_phase(network, 0, 0, &phase, sizeof phase) && phase.from[0] == 1);
}
END_TEST

START_TEST(a_deleted_waypoint_leaves_no_reference_and_its_id_is_not_reused)
{
    wpt_network *network = load_fixture();
    wpt_id created;
    OK(wpt_network_create(network, 1, WPT_DEFAULT, true, &created, &failure));
    ck_assert_int_eq(created, 40);
    OK(wpt_network_delete_waypoint(network, created, &failure));
    OK(wpt_network_delete_waypoint(network, 1, &failure));
    ASSERT_LACKS(saved(network), "<ban");
    ASSERT_HAS(saved(network), "waypoints=\"2\"");
    OK(wpt_network_delete_waypoint(network, 0, &failure));
    ck_assert(!waypoint_of(network, 2).has_stop);
    network = load_text(saved(network));
    OK(wpt_network_create(network, 2, WPT_DEFAULT, true, &created, &failure));
    ck_assert_int_eq(created, 41);
}
END_TEST

START_TEST(senseless_links_are_refused)
{
    wpt_network *network = load_fixture();
    ck_assert_int_eq(wpt_network_join(network, 1, 1, true, NULL), WPT_ERROR_ARGUMENT);
    ck_assert_int_eq(wpt_network_join(network, 1, 20, true, NULL), WPT_ERROR_ARGUMENT);
    ck_assert_int_eq(wpt_network_join(network, 1, 99, true, NULL), WPT_ERROR_NOT_FOUND);
    ck_assert_int_eq(wpt_network_remove(network, 99, NULL), WPT_ERROR_NOT_FOUND);
    ck_assert_int_eq(wpt_network_set_banned(network, 4, 0, 1, true, NULL), WPT_ERROR_NOT_FOUND);
    ck_assert(!wpt_network_is_modified(network));
}
END_TEST

TEST_SUITE(path)
{
    tcase_add_loop_test(tests, an_operation_relinks_as_expected, 0, COUNT_OF(cases));
    tcase_add_test(tests, create_starts_at_the_root_and_then_takes_after_the_last);
    tcase_add_test(tests, a_junction_follows_its_recorded_path_or_else_the_straightest);
    tcase_add_test(tests, inserting_again_keeps_to_the_same_direction);
    tcase_add_test(tests, a_branch_has_a_way_out_and_keeps_it);
    tcase_add_test(tests, rules_follow_a_split_and_a_removal);
    tcase_add_test(tests, a_deleted_waypoint_leaves_no_reference_and_its_id_is_not_reused);
    tcase_add_test(tests, senseless_links_are_refused);
}
