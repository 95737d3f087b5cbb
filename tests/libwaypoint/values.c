/* Changing values, groups and agent types; the clipboard; structs of other releases. */
#include "helpers.h"

START_TEST(a_change_of_kind_takes_default_values_along)
{
    wpt_network *network =
        load_text("<waypoint id='1' x='0' y='0'><speed>13.9</speed><width>9</width></waypoint>");
    const wpt_waypoint footpath = {sizeof footpath, .kind = WPT_KIND_FOOTPATH};
    OK(wpt_network_set_waypoint(network, 1, &footpath, WPT_FIELD_KIND, &failure));
    ck_assert(waypoint_of(network, 1).speed == 1.4 && waypoint_of(network, 1).width == 9);
    ck_assert_uint_eq(waypoint_of(network, 1).own, WPT_FIELD_WIDTH);
}
END_TEST

START_TEST(both_directions_share_a_width_but_not_lanes)
{
    wpt_network *network = sketch("1:2 2:1");
    const wpt_link wide = {sizeof wide, .width = 14, .lanes = 2};
    OK(wpt_network_set_link(network, 1, 2, &wide, WPT_LINK_WIDTH | WPT_LINK_LANES, &failure));
    ck_assert(link_of(network, 2, 1).width == 14 && link_of(network, 2, 1).lanes == 1);
    OK(wpt_network_reset_link(network, 2, 1, WPT_LINK_ALL, &failure));
    ck_assert(link_of(network, 1, 2).width == 7 && link_of(network, 1, 2).lanes == 2);
}
END_TEST

START_TEST(a_median_and_shoulders_last_through_edits)
{
    wpt_network *network = sketch("1:2 2:1");
    const char *plain = saved(network);
    wpt_link divided = {sizeof divided, .median = 2, .shoulder = 0.5};
    const uint32_t both = WPT_LINK_MEDIAN | WPT_LINK_SHOULDER;
    OK(wpt_network_set_link(network, 1, 2, &(wpt_link){sizeof divided}, both, &failure));
    ck_assert_str_eq(saved(network), plain);
    OK(wpt_network_set_link(network, 1, 2, &divided, both, &failure));
    ck_assert(fits_schema(saved(network)));
    ck_assert(link_of(load_text(saved(network)), 2, 1).shoulder == 0.5);

    wpt_id middle;
    OK(wpt_network_split_link(network, 1, 2, (wpt_point){15, 0, 0}, &middle, &failure));
    ck_assert(link_of(network, middle, 1).median == 2 && link_of(network, middle, 2).median == 2);
    OK(wpt_network_set_two_way(network, &(wpt_link_ends){2, middle}, 1, false, &failure));
    OK(wpt_network_reverse_links(network, &(wpt_link_ends){2, middle}, 1, &failure));
    ck_assert(link_of(network, middle, 2).shoulder == 0.5);

    wpt_link older = {offsetof(wpt_link, median), .lanes = 2};
    OK(wpt_network_set_link(network, 1, middle, &older, both | WPT_LINK_LANES, &failure));
    ck_assert(link_of(network, 1, middle).median == 2);
}
END_TEST

START_TEST(an_older_file_keeps_its_own_use_of_a_new_name)
{
    wpt_network *network = load_text(
        "<waypoint id='1' x='0' y='0'><neighbours>2</neighbours>"
        "<link to='2' shoulder='soft' median='-1'/></waypoint><waypoint id='2' x='9' y='0'/>");
    ck_assert_uint_eq(wpt_network_note_count(network), 2);
    ck_assert_uint_eq(link_of(network, 1, 2).own, 0);
    ASSERT_HAS(saved(network), "<link to=\"2\" shoulder=\"soft\" median=\"-1\"/>");
    const wpt_link hard = {sizeof hard, .shoulder = 1};
    OK(wpt_network_set_link(network, 1, 2, &hard, WPT_LINK_SHOULDER, &failure));
    ASSERT_HAS(saved(network), "<link to=\"2\" shoulder=\"1\" median=\"-1\"/>");
}
END_TEST

START_TEST(a_group_moves_its_own_waypoints_and_hands_them_on)
{
    wpt_network *network = load_fixture();
    OK(wpt_network_move_group(network, 3, (wpt_point){5.1, 6, 7}, &failure));
    ck_assert(wpt_network_position(network, 5).x == 200.1 &&
              wpt_network_position(network, 2).x == 200);
    OK(wpt_network_remove_group(network, 0, &failure));
    ck_assert_int_eq(waypoint_of(network, 2).group, 3);
    ck_assert_int_eq(wpt_network_remove_group(network, 3, NULL), WPT_ERROR_ARGUMENT);
}
END_TEST

START_TEST(links_and_orders_follow_their_agent_types)
{
    wpt_network *network = load_fixture();
    wpt_agent_type type;
    size_t van;
    wpt_agent_type_defaults(&type, sizeof type, WPT_KIND_ROAD);
    ck_assert_int_eq(wpt_network_add_agent_type(network, &type, NULL, NULL), WPT_ERROR_ARGUMENT);
    type.name = "ladder";
    OK(wpt_network_set_agent_type(network, 4, &type, &failure));
    ASSERT_HAS(saved(network), "closed=\"bus,ladder\"");
    ASSERT_HAS(saved(network), "type=\"ladder\"");
    type.name = "van";
    OK(wpt_network_add_agent_type(network, &type, &van, &failure));
    const wpt_link closed = {sizeof closed, .closed_to = UINT64_C(1) << van};
    OK(wpt_network_set_link(network, 0, 4, &closed, WPT_LINK_CLOSED, &failure));
    OK(wpt_network_remove_agent_type(network, 4, &failure));
    ASSERT_HAS(saved(network), "closed=\"bus\"");
    ASSERT_HAS(saved(network), "closed=\"van\"");
    ASSERT_HAS(saved(network), "type=\"car\" count=\"0\"");
    ck_assert_int_eq(wpt_network_remove_agent_type(network, WPT_TYPE_BUS, NULL),
                     WPT_ERROR_ARGUMENT);
}
END_TEST

START_TEST(a_type_in_a_file_starts_from_its_name_or_kind)
{
    const wpt_network *network =
        load_text("<waypoints><agent-type name='bus' count='2'/><agent-type name='dog' "
                  "kind='footpath'/></waypoints>");
    wpt_agent_type bus, dog;
    ck_assert(wpt_network_get_agent_type(network, WPT_TYPE_BUS, &bus, sizeof bus));
    ck_assert(wpt_network_get_agent_type(network, WPT_BUILT_IN_TYPES, &dog, sizeof dog));
    ck_assert(bus.length == 12 && bus.count == 2 && dog.length == 0.5);
}
END_TEST

START_TEST(a_paste_keeps_what_is_within_the_selection)
{
    const wpt_id selection[] = {3, 0, 1};
    char *text;
    OK(wpt_network_copy_text(load_fixture(), selection, 3, &text, &failure));
    wpt_network *network = sketch("7:");
    wpt_id *created;
    size_t count;
    OK(wpt_network_paste_text(network, keep_text(text), WPT_DEFAULT, (wpt_point){1, 0, 0}, &created,
                              &count, &failure));
    ck_assert(count == 3 && created[0] == 8 && created[2] == 10);
    wpt_free(created);
    ck_assert_str_eq(links_of(network), "7: 8:9,10 9:8 10:8");
    ck_assert(wpt_network_position(network, 10).x == 1 &&
              wpt_network_position(network, 10).y == -100);
    ck_assert(link_of(network, 9, 8).width == 13 && waypoint_of(network, 9).next == 8);
    ASSERT_HAS(saved(network), "<ban from=\"9\" to=\"10\" game:sign=\"yes\"/>");
    ASSERT_HAS(saved(network), "<phase green=\"18\" from=\"9\"/>");
    ASSERT_HAS(saved(network), "closed=\"bus,fire engine\" game:surface=\"gravel\"");
    ASSERT_HAS(saved(network), "xmlns:game=");
    assert_consistent(network);
    ck_assert(wpt_network_undo(network) && !wpt_network_is_modified(network));
    ck_assert_int_eq(wpt_network_paste_text(network, "hello", 0, (wpt_point){0}, NULL, NULL, NULL),
                     WPT_ERROR_FORMAT);
}
END_TEST

START_TEST(structs_of_older_and_newer_programs_work)
{
    wpt_network *network = sketch("1:");
    wpt_waypoint older = {.rank = -7};
    wpt_waypoint_defaults(&older, offsetof(wpt_waypoint, name));
    ck_assert(older.rank == -7 && older.name == NULL);
    wpt_id id;
    OK(wpt_network_add_waypoint(network, &older, &id, &failure));
    struct {
        wpt_waypoint known;
        double later;
    } newer = {.later = 5};
    ck_assert(wpt_network_get_waypoint(network, id, &newer.known, sizeof newer));
    ck_assert(newer.known.rank == 1 && newer.later == 0);
    ck_assert_int_eq(wpt_network_add_waypoint(network, &(wpt_waypoint){0}, &id, NULL),
                     WPT_ERROR_ARGUMENT);
}
END_TEST

TEST_SUITE(values)
{
    tcase_add_test(tests, a_change_of_kind_takes_default_values_along);
    tcase_add_test(tests, both_directions_share_a_width_but_not_lanes);
    tcase_add_test(tests, a_median_and_shoulders_last_through_edits);
    tcase_add_test(tests, an_older_file_keeps_its_own_use_of_a_new_name);
    tcase_add_test(tests, a_group_moves_its_own_waypoints_and_hands_them_on);
    tcase_add_test(tests, links_and_orders_follow_their_agent_types);
    tcase_add_test(tests, a_type_in_a_file_starts_from_its_name_or_kind);
    tcase_add_test(tests, a_paste_keeps_what_is_within_the_selection);
    tcase_add_test(tests, structs_of_older_and_newer_programs_work);
}
