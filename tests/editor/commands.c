/* The commands: each undoes in one step, and does what its name says. */
#include "desk.h"

static void *answer_pair(void *answers)
{
    *(wpt_point *)answers = (wpt_point){30, 40, 0};
    return answers;
}

/* Selects something that the command will change, and gives its answers. */
static void *prepare(const Command *command)
{
    static const float shades[] = {0, 1, 0.5F, 1};
    const char *name = command->name;
    if (command->needs == NEEDS_ONE)
        SELECT(1);
    else
        SELECT(6, 1, 2, 5);
    if (g_str_equal(name, "reverse") || g_str_equal(name, "two-way"))
        run("one-way", NULL);
    if (g_str_equal(name, "detach") || g_str_equal(name, "remove-pavements")) {
        desk.options->road_type = g_intern_string("Street");
        run("apply-road-type", NULL);
    }
    desk.options->road_type =
        g_str_equal(name, "apply-road-type") ? g_intern_string("Avenue") : NULL;
    if (g_str_equal(name, "remove-group"))
        run("add-group", NULL);
    if (g_str_equal(name, "join-crossings")) {
        run("duplicate", NULL);
        selection_clear(desk.selection);
    }
    if (!command->questions)
        return NULL;
    void *answers = command_suggest(command, desk.document);
    if (g_str_equal(name, "move-by") || g_str_equal(name, "add-at"))
        return answer_pair(answers);
    if (g_str_equal(name, "rotate") || g_str_equal(name, "scale"))
        *(double *)answers = 2;
    if (g_str_equal(name, "drape"))
        ((DrapeAnswers *)answers)->map = (wpt_heightmap){shades, 2, 2, -300, 300, 300, -300};
    return answers;
}

/* Those left out only select, or have a test of their own that supplies their answers. */
static bool is_plain_edit(const Command *command)
{
    return !g_str_has_prefix(command->name, "select-") && !g_str_equal(command->name, "go-to") &&
           !g_str_equal(command->name, "remove-backdrop") &&
           (!command->internal || g_str_equal(command->name, "drape"));
}

START_TEST(every_edit_is_one_undo_step)
{
    const Command *command;
    for (size_t i = 0; (command = command_at(i)); i++) {
        if (!is_plain_edit(command))
            continue;
        load_crossroads();
        g_autofree void *answers = prepare(command);
        before_step();
        document_say(desk.document, "%s", command->name); /* for the failure's message */
        run(command->name, answers);
        assert_one_step();
    }
}

START_TEST(create_starts_at_the_root_and_goes_on_from_the_last)
{
    desk.options->kind = WPT_KIND_FOOTPATH;
    run("create", NULL);
    ASSERT_AT(selected(), 0, 0);
    selection_clear(desk.selection);
    desk.options->two_way = false;
    run("create", NULL);
    ck_assert_int_eq(selected(), 2);
    ck_assert(linked(1, 2) && !linked(2, 1));
    ck_assert_double_eq(query_waypoint(desk.document, 2).width, 3);
}

START_TEST(remove_takes_whatever_is_selected)
{
    load_crossroads();
    SELECT(2);
    run("remove", NULL);
    ck_assert(linked(1, 6) && selection_is_empty(desk.selection));
    click(0, 50);
    run("remove", NULL);
    ck_assert(!linked(1, 3) && !linked(3, 1) && selection_is_empty(desk.selection));
    ck_assert_uint_eq(waypoint_count(), 5);
}

START_TEST(a_refused_command_changes_nothing)
{
    wpt_error error;
    load_crossroads();
    SELECT(3, 4);
    before_step();
    ck_assert(!command_run(command_find("reverse"), desk.document, NULL, &error));
    ck_assert(!command_run(command_find("branch"), desk.document, NULL, &error));
    ck_assert(!command_run(command_find("paste"), desk.document, &(PasteAnswers){"<way"}, &error));
    assert_unchanged();
    ck_assert(!document_is_modified(desk.document));
}

START_TEST(a_roundabout_is_pasted_into_another_network)
{
    load_crossroads();
    SELECT(1);
    run("roundabout", &(double){WPT_DEFAULT});
    g_autoptr(GArray) ring = query_selected(desk.document);
    char *text;
    ck_assert_int_eq(wpt_network_copy_text(network(), ids_of(ring), ring->len, &text, NULL),
                     WPT_OK);
    load_crossroads();
    before_step();
    run("paste", &(PasteAnswers){text, true, {500, 400, 0}});
    wpt_free(text);
    g_autoptr(GArray) pasted = query_selected(desk.document);
    ck_assert_uint_eq(pasted->len, ring->len);
    ck_assert_double_eq_tol(wpt_network_centre(network(), ids_of(pasted), pasted->len).x, 500,
                            1e-3);
    assert_one_step();
}

START_TEST(selecting_commands_find_their_waypoints)
{
    load_crossroads();
    SELECT(3, 6);
    run("select-path", NULL);
    ck_assert_uint_eq(selected_count(), 4);
    run("select-inverse", NULL);
    ck_assert_uint_eq(selected_count(), 2);
    run("select-connected", NULL);
    ck_assert_uint_eq(selected_count(), 6);
    run("go-to", &(const char *){" 4 "});
    ck_assert_int_eq(selected(), 4);

    const Command *matching = command_find("select-matching");
    g_autofree void *match = command_suggest(matching, desk.document);
    ck_assert_int_eq(wpt_network_set_property(network(), 5, "zone", "docks", NULL), WPT_OK);
    field_write(&matching->questions->fields[0], match, (FieldValue){.text = "zone=dock"});
    run("select-matching", match);
    ck_assert_int_eq(selected(), 5);
}

START_TEST(top_is_up_the_screen_whichever_way_y_runs)
{
    load_text("<waypoints y-axis='down'><waypoint id='1' x='0' y='10'/>"
              "<waypoint id='2' x='50' y='90'/></waypoints>");
    SELECT(1, 2);
    run("align-top", NULL);
    ASSERT_AT(2, 50, 10);
}

START_TEST(agent_types_are_copied_and_removed)
{
    size_t index = WPT_TYPE_BUS;
    before_step();
    run("copy-agent-type", &index);
    ck_assert_uint_eq(index, WPT_BUILT_IN_TYPES);
    ck_assert_double_eq(query_agent_type(desk.document, index).length, 12);
    assert_one_step();
    run("remove-agent-type", &index);
    assert_one_step();
}

START_TEST(one_way_follows_the_path_and_not_the_ids)
{
    load_crossroads();
    wpt_id inserted;
    ck_assert_int_eq(wpt_network_split_link(network(), 1, 2, (wpt_point){50, 0}, &inserted, NULL),
                     WPT_OK);
    run("select-all", NULL);
    run("one-way", NULL);
    ck_assert(linked(4, 1) && linked(1, inserted) && linked(inserted, 2) && linked(2, 6));
    ck_assert(linked(3, 1) && linked(1, 5));
    ck_assert_uint_eq(wpt_network_link_count(network()), 6);
}

START_TEST(one_way_goes_on_as_a_part_of_the_street_already_runs)
{
    load_crossroads();
    ck_assert_int_eq(wpt_network_disconnect(network(), 2, 6, false, NULL), WPT_OK);
    SELECT(1, 2, 4, 6);
    run("one-way", NULL);
    ck_assert(!linked(4, 1) && !linked(1, 2) && linked(6, 2) && linked(1, 3) && linked(3, 1));
}

TEST_SUITE(commands)
{
    desk_add_fixture(tests);
    tcase_add_test(tests, every_edit_is_one_undo_step);
    tcase_add_test(tests, create_starts_at_the_root_and_goes_on_from_the_last);
    tcase_add_test(tests, remove_takes_whatever_is_selected);
    tcase_add_test(tests, a_refused_command_changes_nothing);
    tcase_add_test(tests, a_roundabout_is_pasted_into_another_network);
    tcase_add_test(tests, selecting_commands_find_their_waypoints);
    tcase_add_test(tests, top_is_up_the_screen_whichever_way_y_runs);
    tcase_add_test(tests, agent_types_are_copied_and_removed);
    tcase_add_test(tests, one_way_follows_the_path_and_not_the_ids);
    tcase_add_test(tests, one_way_goes_on_as_a_part_of_the_street_already_runs);
}
