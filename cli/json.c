/* Shorthand over json-glib for the one object that a subcommand prints. */
#include "json.h"

#include <math.h>
#include <stdio.h>

JsonBuilder *json_start(void)
{
    return json_builder_begin_object(json_builder_new());
}

void json_finish(JsonBuilder *json)
{
    json_builder_end_object(json);
    g_autoptr(JsonNode) root = json_builder_get_root(json);
    g_autofree char *text = json_to_string(root, FALSE);
    puts(text);
    g_object_unref(json);
}

void json_put_whole(JsonBuilder *json, const char *key, int64_t value)
{
    json_builder_set_member_name(json, key);
    json_builder_add_int_value(json, value);
}

void json_put_number(JsonBuilder *json, const char *key, double value)
{
    json_builder_set_member_name(json, key);
    if (isfinite(value))
        json_builder_add_double_value(json, value);
    else
        json_builder_add_null_value(json);
}

void json_put_text(JsonBuilder *json, const char *key, const char *value)
{
    g_autofree char *valid = g_utf8_make_valid(value, -1);
    json_builder_set_member_name(json, key);
    json_builder_add_string_value(json, valid);
}

void json_put_ids(JsonBuilder *json, const char *key, const int32_t *ids, size_t count)
{
    json_open_list(json, key);
    for (size_t i = 0; i < count; i++)
        json_builder_add_int_value(json, ids[i]);
    json_builder_end_array(json);
}

void json_open_list(JsonBuilder *json, const char *key)
{
    json_builder_set_member_name(json, key);
    json_builder_begin_array(json);
}
