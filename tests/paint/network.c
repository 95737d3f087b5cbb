/* The painter, judged by the pixels that it leaves. */
#include "paint/picture.h"

static const vector origin = {0, 0};

#define ROAD_ALONG_X(z)                                                                            \
    "<waypoint id='1' x='-50' y='0' z='" z "'><neighbours>2</neighbours></waypoint>"               \
    "<waypoint id='2' x='50' y='0' z='" z "'><neighbours>1</neighbours></waypoint>"
#define CANAL_ALONG_Y(z)                                                                           \
    "<waypoint id='3' x='0' y='-50' z='" z                                                         \
    "'><neighbours>4</neighbours><kind>waterway</kind></waypoint>"                                 \
    "<waypoint id='4' x='0' y='50' z='" z "'><kind>waterway</kind></waypoint>"

static WpPaintOptions plain(void)
{
    WpPaintOptions options = wp_paint_defaults();
    options.marks = false;
    return options;
}

START_TEST(a_road_is_as_wide_as_it_says_in_both_themes)
{
    g_autoptr(wpt_network) network = load_network("", ROAD_ALONG_X("0"));
    WpPaintOptions options = plain();
    options.dark = _i == 1;
    const WpPalette *palette = wp_palette(options.dark);
    g_autoptr(Picture) picture = picture_of(network, origin, 20, &options);
    ASSERT_COLOUR(picture, 5, 3.4, palette->road);
    ASSERT_COLOUR(picture, 5, 3.65, palette->road_edge);
    ASSERT_COLOUR(picture, 5, -4, palette->background);
}
END_TEST

START_TEST(the_higher_way_is_painted_over_the_lower)
{
    g_autoptr(wpt_network) bridge = load_network("", ROAD_ALONG_X("5") CANAL_ALONG_Y("0"));
    g_autoptr(wpt_network) aqueduct = load_network("", ROAD_ALONG_X("0") CANAL_ALONG_Y("5"));
    const WpPaintOptions options = plain();
    g_autoptr(Picture) over = picture_of(bridge, origin, 10, &options);
    g_autoptr(Picture) under = picture_of(aqueduct, origin, 10, &options);
    ASSERT_COLOUR(over, 5, 3, wp_palette(false)->road);
    ASSERT_COLOUR(over, 2, 3.95, wp_palette(false)->parapet);
    ASSERT_COLOUR(under, 5, 3, wp_palette(false)->water);
}
END_TEST

START_TEST(a_hidden_height_range_shows_what_is_beneath)
{
    g_autoptr(wpt_network) network = load_network("", ROAD_ALONG_X("5") CANAL_ALONG_Y("0"));
    WpPaintOptions options = plain();
    options.hide_from = 3;
    options.hide_to = 10;
    g_autoptr(Picture) picture = picture_of(network, origin, 10, &options);
    ASSERT_COLOUR(picture, 5, 3, wp_palette(false)->water);
    ASSERT_COLOUR(picture, 15, 3, wp_palette(false)->background);
}
END_TEST

START_TEST(a_hidden_group_leaves_no_trace)
{
    g_autoptr(wpt_network) network = load_network("", ROAD_ALONG_X("0"));
    const int32_t id = wpt_network_group_id_at(network, 0);
    wpt_group group;
    wpt_error error;
    ck_assert(wpt_network_get_group(network, id, &group, sizeof group));
    group.hidden = true;
    ASSERT_OK(wpt_network_set_group(network, id, &group, &error), error);
    const WpPaintOptions options = wp_paint_defaults();
    g_autoptr(Picture) picture = picture_of(network, origin, 3, &options);
    g_autoptr(Picture) elsewhere = picture_of(network, (vector){9000, 0}, 3, &options);
    ck_assert_int_eq(picture_differences(picture, elsewhere, 0), 0);
}
END_TEST

static bool is_second(wpt_id id, void *data)
{
    return id == 2;
}

START_TEST(the_selection_is_at_full_strength_and_the_rest_at_half)
{
    g_autoptr(wpt_network) network = load_network("", ROAD_ALONG_X("0"));
    WpPaintOptions options = wp_paint_defaults();
    const WpPalette *palette = wp_palette(false);
    g_autoptr(Picture) rest = picture_of(network, (vector){50, 0}, 20, &options);
    options.selection.has_waypoint = is_second;
    g_autoptr(Picture) selected = picture_of(network, (vector){50, 0}, 20, &options);
    const WpColour ground = wp_colour_unpack(picture_at(rest, 51, 2));
    /* The disc, and the bar across the road. */
    for (int across = 0; across <= 3; across += 3) {
        ASSERT_COLOUR(selected, 50, across, palette->selection);
        ASSERT_COLOUR(rest, 50, across, wp_colour_mix(ground, palette->waypoint, 0.5));
    }
}
END_TEST

START_TEST(each_mark_looks_different)
{
    static const char *const marks[] = {"",
                                        "<stop/>",
                                        "<building/>",
                                        "<signal/>",
                                        "<link to='2' branch='true'/>",
                                        "<link to='2' lanes='2'/>"};
    const WpPaintOptions options = wp_paint_defaults();
    Picture *pictures[G_N_ELEMENTS(marks)];
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        g_autofree char *text = g_strdup_printf(
            "<waypoint id='1' x='0' y='0'><neighbours>2</neighbours>%s</waypoint><waypoint id='2' "
            "x='40' y='0'/>",
            marks[i]);
        g_autoptr(wpt_network) network = load_network("", text);
        pictures[i] = picture_of(network, origin, 6, &options);
        for (size_t k = 0; k < i; k++)
            ck_assert_int_gt(picture_differences(pictures[i], pictures[k], 20), 40);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
        picture_free(pictures[i]);
}
END_TEST

START_TEST(lanes_lie_on_the_driving_side)
{
    static const char *const sides[] = {"drive='right'", "drive='left'"};
    g_autoptr(wpt_network) network = load_network(
        sides[_i],
        "<waypoint id='1' x='-40' y='0'><neighbours>2</neighbours><width>9</width><link to='2' "
        "lanes='2'/></waypoint>"
        "<waypoint id='2' x='40' y='0'><neighbours>1</neighbours><width>9</width></waypoint>");
    const WpPaintOptions options = plain();
    g_autoptr(Picture) picture = picture_of(network, origin, 30, &options);
    /* The two eastbound lanes push the double line to the other side. */
    const double line = _i == 0 ? 1.5 : -1.5;
    ck_assert_int_gt(colour_distance(picture_at(picture, 5, line + 0.14),
                                     wp_colour_pack(wp_palette(false)->road)),
                     80);
    ASSERT_COLOUR(picture, 5, -line - 0.14, wp_palette(false)->road);
}
END_TEST

static void put_root_at_origin(wpt_network *network)
{
    const int32_t id = wpt_network_group_id_at(network, 0);
    wpt_group group;
    wpt_error error;
    ck_assert(wpt_network_get_group(network, id, &group, sizeof group));
    group.root = (wpt_point){0, 0, 0};
    ASSERT_OK(wpt_network_set_group(network, id, &group, &error), error);
}

START_TEST(a_scaled_file_with_y_down_looks_the_same)
{
    g_autoptr(wpt_network) metres = load_network(
        "", "<waypoint id='1' x='-10' y='0'><neighbours>2</neighbours></waypoint>"
            "<waypoint id='2' x='12' y='16'><neighbours>1</neighbours><stop/></waypoint>");
    g_autoptr(wpt_network) pixels = load_network(
        "scale='0.125' y-axis='down'",
        "<waypoint id='1' x='-80' y='0'><neighbours>2</neighbours></waypoint>"
        "<waypoint id='2' x='96' y='-128'><neighbours>1</neighbours><stop/></waypoint>");
    const WpPaintOptions options = wp_paint_defaults();
    put_root_at_origin(metres);
    put_root_at_origin(pixels);
    g_autoptr(Picture) first = picture_of(metres, origin, 8, &options);
    g_autoptr(Picture) second = picture_of(pixels, origin, 1, &options);
    ck_assert_int_eq(picture_differences(first, second, 2), 0);
}
END_TEST

START_TEST(a_footpath_through_a_road_is_a_zebra_crossing)
{
    g_autoptr(wpt_network) network = load_network(
        "",
        "<waypoint id='1' x='0' y='0'><neighbours>2,3,4,5</neighbours></waypoint>"
        "<waypoint id='2' x='40' y='0'><neighbours>1</neighbours></waypoint>"
        "<waypoint id='3' x='-40' y='0'><neighbours>1</neighbours></waypoint>"
        "<waypoint id='4' x='0' y='9'><neighbours>1</neighbours><kind>footpath</kind></waypoint>"
        "<waypoint id='5' x='0' y='-9'><neighbours>1</neighbours><kind>footpath</kind></waypoint>");
    const WpPaintOptions options = plain();
    g_autoptr(Picture) picture = picture_of(network, origin, 20, &options);
    int changes = 0;
    bool was_road = true;
    for (int step = 0; step < 68; step++) {
        const bool road = colour_distance(picture_at(picture, 0.5, 0.1 * step - 3.4),
                                          wp_colour_pack(wp_palette(false)->road)) < 40;
        changes += road != was_road;
        was_road = road;
    }
    ck_assert_int_ge(changes, 12);
    ASSERT_COLOUR(picture, 0.5, 6, wp_palette(false)->footpath);
}
END_TEST

START_TEST(a_link_of_a_thousand_kilometres_is_right_close_up)
{
    g_autoptr(wpt_network) network = load_network(
        "", "<waypoint id='1' x='-500000' y='-500000'><neighbours>2</neighbours></waypoint>"
            "<waypoint id='2' x='500000' y='500000'><neighbours>1</neighbours></waypoint>");
    const WpPaintOptions options = wp_paint_defaults();
    g_autoptr(Picture) picture = picture_of(network, origin, 50, &options);
    ASSERT_COLOUR(picture, -2.2, 2.2, wp_palette(false)->road);
    ASSERT_COLOUR(picture, -3, 3, wp_palette(false)->background);
}
END_TEST

START_TEST(obstacles_and_lone_waypoints_show)
{
    g_autoptr(wpt_network) network =
        load_network("", "<waypoint id='1' x='0' y='0'/><obstacle x='1000' y='0' radius='200'/>");
    const WpPaintOptions options = plain();
    g_autoptr(Picture) picture = picture_of(network, origin, 0.1, &options);
    ASSERT_COLOUR(picture, 1100, 0, wp_palette(false)->obstacle);
    ck_assert_int_gt(colour_distance(picture_at(picture, 0, 0), picture_at(picture, 0, 500)), 30);
}
END_TEST

TEST_SUITE(network)
{
    tcase_add_loop_test(tests, a_road_is_as_wide_as_it_says_in_both_themes, 0, 2);
    tcase_add_test(tests, the_higher_way_is_painted_over_the_lower);
    tcase_add_test(tests, a_hidden_height_range_shows_what_is_beneath);
    tcase_add_test(tests, a_hidden_group_leaves_no_trace);
    tcase_add_test(tests, the_selection_is_at_full_strength_and_the_rest_at_half);
    tcase_add_test(tests, each_mark_looks_different);
    tcase_add_loop_test(tests, lanes_lie_on_the_driving_side, 0, 2);
    tcase_add_test(tests, a_scaled_file_with_y_down_looks_the_same);
    tcase_add_test(tests, a_footpath_through_a_road_is_a_zebra_crossing);
    tcase_add_test(tests, a_link_of_a_thousand_kilometres_is_right_close_up);
    tcase_add_test(tests, obstacles_and_lone_waypoints_show);
}
