/* Exports in each engine's convention, as JSON and as XML that reads back. */
#include "libwaypoint/shape/sketch.h"
#include "support/array.h"

static wpt_export_settings settings;

static void prepare(const char *points, const char *links)
{
    sketch(points, links);
    wpt_export_settings_defaults(&settings, sizeof settings);
    settings.format = WPT_EXPORT_JSON;
}

static const char *exported(void)
{
    const char *path = test_scratch_path("out");
    OK(wpt_network_export(network, &settings, path, &error));
    return test_read_file(path, NULL);
}

static void assert_holds(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part), "no %s in %.2000s", part, text);
}

static const struct {
    wpt_frame frame;
    const char *position, *width;
} frames[] = {
    {{WPT_AXES_NATIVE}, "\"x\": 10, \"y\": -20, \"z\": 30,", "\"width\": 14,"},
    {{WPT_AXES_UNITY}, "\"x\": 5, \"y\": 15, \"z\": 10,", "\"width\": 7,"},
    {{WPT_AXES_UNREAL}, "\"x\": 1000, \"y\": 500, \"z\": 1500,", "\"width\": 700,"},
    {{WPT_AXES_GODOT}, "\"x\": 5, \"y\": 15, \"z\": -10,", "\"width\": 7,"},
    {{WPT_AXES_SCREEN, 4, {100, 200, 0}}, "\"x\": 120, \"y\": 160, \"z\": 60,", "\"width\": 28,"},
};

START_TEST(json_follows_the_engines_convention)
{
    prepare("10,-20,30 90,0", "1-2");
    set_convention(WPT_DRIVE_LEFT, 0.5, true);
    settings.frame = frames[_i].frame;
    const char *text = exported();
    assert_holds(text, frames[_i].position);
    assert_holds(text, frames[_i].width);
    assert_holds(text, wpt_axes_name(settings.frame.axes));
    assert_holds(text, "\"drive\": \"left\"");
}

START_TEST(xml_reads_back_to_the_same_network)
{
    wpt_network *read;
    prepare("", "");
    OK(wpt_network_load(test_source_path("data/samples/town.xml"), &read, &error));
    use_network(read);
    remember_state();
    settings.format = WPT_EXPORT_XML;
    settings.frame = frames[_i].frame;
    load_text(exported());
    assert_unchanged();
}

START_TEST(json_holds_the_rules_and_keeps_text_as_text)
{
    prepare("0,0 30,40 90,0", "1>2-3");
    wpt_waypoint named = waypoint(2);
    named.name = "\"Fish\" \\ <Chips>\né";
    named.has_stop = named.has_signal = true;
    OK(wpt_network_set_waypoint(network, 2, &named, WPT_FIELD_ALL, &error));
    OK(wpt_network_set_property(network, 2, "a\"b", "c", &error));
    OK(wpt_network_set_banned(network, 1, 2, 3, true, &error));
    const char *text = exported();
    assert_holds(text, "\"name\": \"\\\"Fish\\\" \\\\ <Chips>\\u000aé\"");
    assert_holds(text, "\"properties\": {\"a\\\"b\": \"c\"}");
    assert_holds(text, "\"stop\": {\"wait\": 2, \"from\": [1, 3]}, \"signal\": {");
    assert_holds(text, "\"bans\": [{\"from\": 1, \"to\": 3}]");
    assert_holds(text, "{\"from\": 1, \"to\": 2, \"kind\": \"road\", \"length\": 50,");
}

START_TEST(json_can_keep_one_kind_and_the_core_fields)
{
    prepare("0,0 50,0 f50,20", "1-2-3");
    settings.kind = WPT_KIND_ROAD;
    settings.core_only = true;
    ck_assert_str_eq(exported(), "{\n"
                                 "  \"version\": 1,\n"
                                 "  \"drive\": \"right\",\n"
                                 "  \"axes\": \"native\",\n"
                                 "  \"y_axis\": \"up\",\n"
                                 "  \"units_per_metre\": 1,\n"
                                 "  \"origin\": [\n    0,\n    0,\n    0\n  ],\n"
                                 "  \"waypoints\": [\n"
                                 "    {\"id\": 1, \"x\": 0, \"y\": 0, \"z\": 0, "
                                 "\"neighbours\": [2], \"speed\": 13.9, \"rank\": 1},\n"
                                 "    {\"id\": 2, \"x\": 50, \"y\": 0, \"z\": 0, "
                                 "\"neighbours\": [1], \"speed\": 13.9, \"rank\": 1}\n"
                                 "  ]\n}\n");
}

START_TEST(a_refused_export_leaves_the_old_file)
{
    prepare("0,0", "");
    const char *path = test_write_file("old.json", "old");
    settings.frame.origin.x = NAN;
    ck_assert_int_eq(wpt_network_export(network, &settings, path, &error), WPT_ERROR_ARGUMENT);
    settings.frame.origin.x = 0;
    settings.format = WPT_EXPORT_BAKED;
    ck_assert_int_eq(wpt_network_export(network, &settings, path, &error), WPT_ERROR_ARGUMENT);
    ck_assert_str_eq(test_read_file(path, NULL), "old");
}

static const char *target_path(size_t index)
{
    wpt_export_settings target;
    return wpt_network_get_target(network, index, &target, sizeof target) ? target.path : "none";
}

START_TEST(several_targets_are_saved_and_are_not_exported)
{
    prepare("0,0", "");
    ck_assert_int_eq(wpt_network_set_target(network, 0, &settings, &error), WPT_ERROR_ARGUMENT);
    static const char *const paths[] = {"a.json", "b.json", "c.json"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        settings.path = paths[i];
        settings.on_save = i == 1;
        OK(wpt_network_set_target(network, i, &settings, &error));
    }
    ck_assert_int_eq(wpt_network_set_target(network, 4, &settings, &error), WPT_ERROR_NOT_FOUND);
    settings.format = WPT_EXPORT_XML;
    ck_assert_ptr_null(strstr(exported(), "<export"));

    OK(wpt_network_remove_target(network, 0, &error));
    wpt_network_get_export(network, &settings, sizeof settings);
    ck_assert_str_eq(settings.path, "b.json");
    ck_assert(wpt_network_undo(network));
    ck_assert_str_eq(target_path(0), "a.json");
    ck_assert(wpt_network_redo(network));

    const char *saved = test_scratch_path("saved.xml");
    OK(wpt_network_save(network, saved, &error));
    wpt_network_free(network);
    OK(wpt_network_load(saved, &network, &error));
    ck_assert_uint_eq(wpt_network_target_count(network), 2);
    ck_assert_str_eq(target_path(1), "c.json");
    wpt_network_get_export(network, &settings, sizeof settings);
    ck_assert(settings.on_save);
}

TEST_SUITE(export)
{
    tcase_add_test(tests, several_targets_are_saved_and_are_not_exported);
    tcase_add_loop_test(tests, json_follows_the_engines_convention, 0, COUNT_OF(frames));
    tcase_add_loop_test(tests, xml_reads_back_to_the_same_network, 0, COUNT_OF(frames));
    tcase_add_test(tests, json_holds_the_rules_and_keeps_text_as_text);
    tcase_add_test(tests, json_can_keep_one_kind_and_the_core_fields);
    tcase_add_test(tests, a_refused_export_leaves_the_old_file);
}
