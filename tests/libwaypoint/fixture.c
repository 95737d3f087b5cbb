/* The file of format version 1 that every release must open, and its exports. */
#include "helpers.h"

START_TEST(it_is_canonical_and_valid)
{
    wpt_network *network = load_fixture();
    ck_assert_uint_eq(wpt_network_note_count(network), 0);
    ck_assert_str_eq(saved(network), fixture_text());
    ck_assert(fits_schema(fixture_text()));
    ck_assert(!fits_schema("<waypoints version='1'><waypoint id='1' x='0' y='0'/></waypoints>"));
    wpt_network *copy;
    OK(wpt_network_copy(network, &copy, &failure));
    ck_assert_str_eq(saved(keep_network(copy)), fixture_text());
}
END_TEST

START_TEST(its_waypoints_mean_what_they_say)
{
    const wpt_network *network = load_fixture();
    wpt_waypoint cross = waypoint_of(network, 0);
    ck_assert_str_eq(cross.name, "Cross <1>");
    ck_assert(cross.position.z == 1.5 && cross.width == 28 && cross.speed == 20 && cross.rank == 3);
    ck_assert(cross.branch_ratio == 0.25 && cross.previous == 1 && cross.next == 2);
    ck_assert_int_eq(wpt_network_find_named(network, "Cross <1>"), 0);
    ck_assert_str_eq(wpt_network_property(network, 0, "music"), "line one\nline two");
    ck_assert_str_eq(wpt_network_property(network, 0, "spawn"), "");
    ck_assert_ptr_null(wpt_network_property(network, 0, "other"));
    ck_assert(waypoint_of(network, 2).has_stop && waypoint_of(network, 2).stop_wait == 3);
    ck_assert(waypoint_of(network, 3).has_building && waypoint_of(network, 3).building_wait == 45);
    ck_assert(waypoint_of(network, 5).group == 3 && waypoint_of(network, 5).width == 6);
    ck_assert(waypoint_of(network, 20).kind == WPT_KIND_WATERWAY);
    ck_assert_double_eq(wpt_network_to_metres(network, wpt_network_position(network, 3)).y, -100);
}
END_TEST

START_TEST(its_links_and_junctions_mean_what_they_say)
{
    const wpt_network *network = load_fixture();
    wpt_link in = link_of(network, 1, 0), out = link_of(network, 0, 1);
    ck_assert(in.lanes == 2 && in.speed == 25 && in.rank == 4 && in.width == 26 && in.two_way);
    ck_assert(in.turns[0] == (WPT_TURN_LEFT | WPT_TURN_STRAIGHT) && in.turns[1] == WPT_TURN_RIGHT);
    ck_assert(out.lanes == 1 && out.speed == 20 && out.rank == 2 && out.width == 26);
    ck_assert(link_of(network, 0, 3).branch && link_of(network, 0, 3).closed_to == 0x12);
    ck_assert(link_of(network, 2, 5).kind == WPT_KIND_FOOTPATH);
    ck_assert(link_of(network, 4, 6).kind == WPT_KIND_FOOTPATH && !link_of(network, 4, 6).two_way);
    ck_assert(wpt_network_is_banned(network, 1, 0, 3) && !wpt_network_is_banned(network, 3, 0, 1));
    wpt_signal signal;
    wpt_phase phase;
    ck_assert(wpt_network_get_signal(network, 0, &signal, sizeof signal));
    ck_assert(signal.green == 25 && signal.red == 30 && signal.amber == 4 && signal.offset == 7);
    ck_assert(signal.clearance == 1.5 && signal.sensors && signal.turn_on_red);
    ck_assert(wpt_network_get_phase(network, 0, 0, &phase, sizeof phase));
    ck_assert(phase.green == 18 && phase.from_count == 2 && phase.from[1] == 2 &&
              !phase.pedestrians);
}
END_TEST

START_TEST(its_scene_means_what_it_says)
{
    const wpt_network *network = load_fixture();
    wpt_settings settings;
    wpt_network_get_settings(network, &settings, sizeof settings);
    ck_assert(settings.drive == WPT_DRIVE_LEFT && settings.scale == 0.5 && settings.y_down);
    ck_assert_str_eq(settings.credit, "© “Us” & <them>");
    wpt_scene scene;
    wpt_network_get_scene(network, &scene, sizeof scene);
    ck_assert(scene.mode == WPT_MODE_TRIPS && scene.seed == UINT64_MAX &&
              scene.local_share == 0.25);
    wpt_backdrop backdrop;
    wpt_network_get_backdrop(network, &backdrop, sizeof backdrop);
    ck_assert(backdrop.y == -30 && backdrop.rotation == 15 && backdrop.opacity == 0.75);
    wpt_export_settings remembered;
    wpt_network_get_export(network, &remembered, sizeof remembered);
    ck_assert(remembered.format == WPT_EXPORT_JSON && remembered.frame.origin.z == 3);
    wpt_agent_type type;
    ck_assert(wpt_network_get_agent_type(network, 4, &type, sizeof type));
    ck_assert(type.length == 9 && type.count == 1 && type.view_angle == 90 &&
              type.colour == 0xFF0000);
    wpt_group group;
    ck_assert(wpt_network_get_group(network, 3, &group, sizeof group));
    ck_assert(group.root.z == 7 && group.density == 2.5 && group.hidden && group.locked);
    wpt_obstacle polygon;
    ck_assert(wpt_network_get_obstacle(network, 1, &polygon, sizeof polygon));
    ck_assert(polygon.point_count == 3 && polygon.points[2].y == 70.5 && polygon.height == 4);
    wpt_order order;
    ck_assert(wpt_network_get_order(network, 0, &order, sizeof order));
    ck_assert(order.loop && order.waypoint_count == 3 && order.waypoints[1] == 2);
}
END_TEST

static const char *exported(const wpt_network *network, wpt_frame frame, int32_t kind,
                            bool core_only)
{
    wpt_export_settings settings;
    wpt_export_settings_defaults(&settings, sizeof settings);
    settings.frame = frame;
    settings.kind = kind;
    settings.core_only = core_only;
    char *text;
    OK(wpt_network_export_xml(network, &settings, &text, NULL, &failure));
    ck_assert(fits_schema(text));
    return keep_text(text);
}

/* Waypoint 21 lies 100 m east, 150 m south and 3 m down, and its limit is 4 m/s. */
static const struct {
    wpt_frame frame;
    const char *position, *speed;
} frames[] = {
    {{WPT_AXES_UNITY, 0, {1, 2, 3}}, "x=\"101\" y=\"-1\" z=\"-147\"", "<speed>4<"},
    {{WPT_AXES_UNREAL}, "x=\"-15000\" y=\"10000\" z=\"-300\"", "<speed>400<"},
    {{WPT_AXES_GODOT}, "x=\"100\" y=\"-3\" z=\"150\"", "<speed>4<"},
    {{WPT_AXES_SCREEN, 3}, "x=\"300\" y=\"450\" z=\"-9\"", "<speed>12<"},
    {{WPT_AXES_NATIVE, 0, {1, 2, 3}}, "x=\"201\" y=\"302\" z=\"-3\"", "<speed>8<"},
};

START_TEST(an_export_has_the_engines_numbers_and_reads_back)
{
    wpt_network *network = load_fixture();
    wpt_export_settings nothing;
    wpt_export_settings_defaults(&nothing, sizeof nothing);
    const char *text = exported(network, frames[_i].frame, WPT_DEFAULT, false);
    ASSERT_HAS(strstr(text, "id=\"21\""), frames[_i].position);
    ASSERT_HAS(strstr(text, "id=\"21\""), frames[_i].speed);
    wpt_network *back = load_text(text);
    ck_assert_int_eq(wpt_network_loaded_axes(back), frames[_i].frame.axes);
    OK(wpt_network_set_export(network, &nothing, &failure));
    ck_assert_str_eq(saved(back), saved(network));
}
END_TEST

START_TEST(an_export_can_keep_only_the_core_or_one_kind)
{
    const wpt_network *network = load_fixture();
    const char *core = exported(network, (wpt_frame){0}, WPT_DEFAULT, true);
    ASSERT_HAS(core, "  <waypoint id=\"0\" x=\"0\" y=\"0\">\n    <neighbours>2,1,3,4</neighbours>\n"
                     "    <speed>20</speed>\n    <rank>3</rank>\n  </waypoint>\n");
    ASSERT_HAS(core, "credit=");
    ASSERT_LACKS(core, "game:");
    ASSERT_LACKS(core, "<group");
    ASSERT_HAS(exported(network, (wpt_frame){WPT_AXES_UNITY}, WPT_DEFAULT, true),
               "id=\"1\" x=\"-100\" y=\"0\" z=\"0\">");
    wpt_network *paths = load_text(exported(network, (wpt_frame){0}, WPT_KIND_FOOTPATH, false));
    ck_assert_str_eq(links_of(paths), "2:5 4:6 5:2 6:");
    ck_assert(waypoint_of(paths, 2).kind == WPT_KIND_FOOTPATH && link_of(paths, 2, 5).width == 6);
    ck_assert_uint_eq(wpt_network_order_count(paths), 0);
}
END_TEST

START_TEST(yaw_follows_the_engine)
{
    const double north = 1.5707963267948966;
    ck_assert_double_eq_tol(wpt_frame_yaw(&(wpt_frame){WPT_AXES_UNITY}, 0), 90, 1e-9);
    ck_assert_double_eq_tol(wpt_frame_yaw(&(wpt_frame){WPT_AXES_UNREAL}, north), 0, 1e-9);
    ck_assert_double_eq_tol(wpt_frame_yaw(&(wpt_frame){WPT_AXES_GODOT}, 0), -90, 1e-9);
    ck_assert_double_eq_tol(wpt_frame_yaw(&(wpt_frame){WPT_AXES_SCREEN}, north), -90, 1e-9);
}
END_TEST

TEST_SUITE(fixture)
{
    tcase_add_test(tests, it_is_canonical_and_valid);
    tcase_add_test(tests, its_waypoints_mean_what_they_say);
    tcase_add_test(tests, its_links_and_junctions_mean_what_they_say);
    tcase_add_test(tests, its_scene_means_what_it_says);
    tcase_add_loop_test(tests, an_export_has_the_engines_numbers_and_reads_back, 0,
                        COUNT_OF(frames));
    tcase_add_test(tests, an_export_can_keep_only_the_core_or_one_kind);
    tcase_add_test(tests, yaw_follows_the_engine);
}
