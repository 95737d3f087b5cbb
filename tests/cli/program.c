/* Runs the built `waypoint` as a user would, and reads what it prints. */
#include "program.h"

#include <sys/wait.h>

static JsonObject *parse_object(const char *text)
{
    g_autoptr(JsonNode) root = text[0] == '{' ? json_from_string(text, NULL) : NULL;
    return root ? json_node_dup_object(root) : NULL;
}

const Outcome *run_arguments(const char *const *arguments)
{
    static Outcome outcome;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, test_build_path("waypoint"));
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) argv = g_strv_builder_end(builder);

    g_clear_pointer(&outcome.out, g_free);
    g_clear_pointer(&outcome.err, g_free);
    g_clear_pointer(&outcome.json, json_object_unref);
    int status;
    ck_assert(g_spawn_sync(NULL, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &outcome.out,
                           &outcome.err, &status, NULL));
    /* A sanitizer's report exits with 1, which is also an answer. */
    ck_assert_msg(WIFEXITED(status) && !strstr(outcome.err, "Sanitizer"), "%.3000s", outcome.err);
    outcome.status = WEXITSTATUS(status);
    outcome.json = parse_object(outcome.out);
    return &outcome;
}

const Outcome *succeeded(const Outcome *outcome)
{
    ck_assert_msg(outcome->status == 0, "exit %d: %.3000s", outcome->status, outcome->err);
    return outcome;
}

JsonObject *json_of(const Outcome *outcome)
{
    ck_assert_msg(succeeded(outcome)->json, "not a JSON object: %.3000s", outcome->out);
    return outcome->json;
}

void assert_refused(const Outcome *outcome, const char *part_of_message)
{
    ck_assert_int_eq(outcome->status, 2);
    ck_assert_str_eq(outcome->out, "");
    assert_contains(outcome->err, part_of_message);
}

void assert_contains(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part), "no “%s” in: %.3000s", part, text);
}

JsonObject *read_json_file(const char *path)
{
    JsonObject *object = parse_object(test_read_file(path, NULL));
    ck_assert_msg(object, "%s is not a JSON object", path);
    return object;
}

const char *write_grid(void)
{
    static const char *const neighbours[] = {"2,4",   "1,3,5", "2,6",   "1,5,7", "2,4,6,8",
                                             "3,5,9", "4,8",   "5,7,9", "6,8"};
    g_autoptr(GString) xml = g_string_new("<waypoints version='1'>\n");
    for (int i = 0; i < 9; i++)
        g_string_append_printf(xml,
                               "<waypoint id='%d' x='%d' y='%d'><neighbours>%s</neighbours>"
                               "<speed>10</speed>%s</waypoint>\n",
                               i + 1, i % 3 * 100, i / 3 * 100, neighbours[i],
                               i + 1 == 5 ? "<signal/>" : "");
    g_string_append(xml, "</waypoints>\n");
    return test_write_file("grid.xml", xml->str);
}
