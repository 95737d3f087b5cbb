/* Selecting, moving and redirecting what is already there. */
#include "libwaypoint/shape/sketch.h"

START_TEST(a_path_is_the_shortest_chain_either_way)
{
    sketch("0,0 50,5 100,0 50,80 300,0", "1-4-3 3>2>1");
    wpt_ids path;
    OK(wpt_network_find_path(network, 1, 3, &path, &error));
    ck_assert_uint_eq(path.count, 3);
    ck_assert(path.ids[0] == 1 && path.ids[1] == 2 && path.ids[2] == 3);
    wpt_free(path.ids);
    ck_assert_int_eq(wpt_network_find_path(network, 1, 5, &path, &error), WPT_ERROR_NOT_FOUND);
    ck_assert_uint_eq(path.count, 0);
    ck_assert_int_eq(wpt_network_find_path(network, 1, 9, &path, &error), WPT_ERROR_NOT_FOUND);
}

START_TEST(a_connected_part_spans_kinds_and_directions)
{
    sketch("0,0 50,0 f50,20 200,0 250,0", "2>1 2-3 4-5");
    wpt_ids part;
    OK(wpt_network_find_connected(network, IDS(1, 1), &part, &error));
    ck_assert_uint_eq(part.count, 3);
    wpt_link_ends *links;
    size_t count;
    OK(wpt_network_find_links(network, part.ids, part.count, &links, &count, &error));
    ck_assert_uint_eq(count, 2);
    wpt_free(links);
    wpt_free(part.ids);
}

START_TEST(rotation_is_anticlockwise_as_seen)
{
    bool y_down = _i;
    sketch("20,10,3 0,10", "1-2");
    set_convention(WPT_DRIVE_RIGHT, 1, y_down);
    remember_state();
    OK(wpt_network_rotate(network, IDS(1, 2, 1), wpt_network_centre(network, IDS(1, 2)), 90,
                          &error));
    ASSERT_AT(1, 10, y_down ? 0 : 20, 3);
    assert_one_step();
}

START_TEST(mirroring_and_spreading_keep_heights)
{
    sketch("10,20,5", "");
    wpt_point centre = {0, 5, 0};
    OK(wpt_network_mirror(network, IDS(1), centre, WPT_AXIS_X, &error));
    ASSERT_AT(1, -10, 20, 5);
    OK(wpt_network_mirror(network, IDS(1), centre, WPT_AXIS_Y, &error));
    ASSERT_AT(1, -10, -10, 5);
    OK(wpt_network_spread(network, IDS(1), centre, 2, &error));
    ASSERT_AT(1, -20, -25, 5);
}

START_TEST(a_refused_move_changes_nothing)
{
    sketch("1,1 1000,0", "1-2");
    remember_state();
    wpt_point origin = {0, 0, 0};
    ck_assert_int_ne(wpt_network_spread(network, IDS(1, 2), origin, 1e8, &error), WPT_OK);
    ck_assert_int_ne(wpt_network_spread(network, IDS(1, 2), origin, 0, &error), WPT_OK);
    ck_assert_int_ne(wpt_network_rotate(network, IDS(1, 2), origin, NAN, &error), WPT_OK);
    ck_assert_int_eq(wpt_network_rotate(network, IDS(1, 7), origin, 9, NULL), WPT_ERROR_NOT_FOUND);
    assert_unchanged();
}

START_TEST(aligning_uses_the_extremes)
{
    static const double wanted[] = {[WPT_ALIGN_LOWEST] = 0,
                                    [WPT_ALIGN_MIDDLE] = 45,
                                    [WPT_ALIGN_HIGHEST] = 90,
                                    [WPT_ALIGN_EVENLY] = 30};
    sketch("90,1 5,2 0,3 80,4", "");
    remember_state();
    OK(wpt_network_align(network, IDS(1, 2, 3, 4), WPT_AXIS_X, (wpt_alignment)_i, &error));
    ASSERT_AT(2, wanted[_i], 2, 0);
    assert_one_step();
}

START_TEST(draping_interpolates_the_heightmap)
{
    sketch("50,25,6 100,0 101,0,1", "");
    wpt_heightmap map = {(float[]){0, 10, 20, 30}, 2, 2, 0, 100, 100, 0};
    OK(wpt_network_drape(network, IDS(1, 2, 3), wpt_heightmap_height, &map, true, &error));
    ASSERT_AT(1, 50, 25, 26);
    ASSERT_AT(2, 100, 0, 30);
    ASSERT_AT(3, 101, 0, 1);
    OK(wpt_network_drape(network, IDS(1), wpt_heightmap_height, &map, false, &error));
    ASSERT_AT(1, 50, 25, 20);
}

static void set_lanes(wpt_id from, wpt_id to, int32_t lanes)
{
    wpt_link link = link_from(from, to);
    link.lanes = lanes;
    OK(wpt_network_set_link(network, from, to, &link, WPT_LINK_LANES, &error));
}

START_TEST(reversing_takes_the_overrides_along)
{
    sketch("0,0 50,0 100,0", "1>2-3");
    set_lanes(1, 2, 2);
    set_lanes(2, 3, 3);
    remember_state();
    OK(wpt_network_reverse_links(network, (wpt_link_ends[]){{1, 2}, {2, 3}, {3, 2}}, 3, &error));
    ck_assert(!wpt_network_has_link(network, 1, 2));
    ck_assert_int_eq(link_from(2, 1).lanes, 2);
    ck_assert_int_eq(link_from(3, 2).lanes, 3);
    ck_assert_int_eq(link_from(2, 3).lanes, 1);
    assert_one_step();
}

START_TEST(links_switch_between_one_way_and_two_way)
{
    sketch("0,0 50,0 100,0", "1>2");
    set_lanes(1, 2, 2);
    OK(wpt_network_set_two_way(network, &(wpt_link_ends){2, 1}, 1, true, &error));
    ck_assert_int_eq(link_from(2, 1).lanes, 2);
    OK(wpt_network_set_two_way(network, &(wpt_link_ends){2, 1}, 1, false, &error));
    ck_assert(!link_from(2, 1).two_way);
    ck_assert_int_eq(wpt_network_set_two_way(network, &(wpt_link_ends){2, 3}, 1, true, &error),
                     WPT_ERROR_NOT_FOUND);
}

TEST_SUITE(transform)
{
    tcase_add_test(tests, a_path_is_the_shortest_chain_either_way);
    tcase_add_test(tests, a_connected_part_spans_kinds_and_directions);
    tcase_add_loop_test(tests, rotation_is_anticlockwise_as_seen, 0, 2);
    tcase_add_test(tests, mirroring_and_spreading_keep_heights);
    tcase_add_test(tests, a_refused_move_changes_nothing);
    tcase_add_loop_test(tests, aligning_uses_the_extremes, 0, WPT_ALIGN_EVENLY + 1);
    tcase_add_test(tests, draping_interpolates_the_heightmap);
    tcase_add_test(tests, reversing_takes_the_overrides_along);
    tcase_add_test(tests, links_switch_between_one_way_and_two_way);
}
