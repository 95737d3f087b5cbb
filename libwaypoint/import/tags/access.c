/* Who may pass, and whom a turn restriction is for. */
#include "import/tags/parts.h"

#include <string.h>

bool access_is_denied(const char *value, const wpt_import_options *options)
{
    return value_is(value, "no agricultural forestry emergency military official bus psv") ||
           (!options->private_roads && value_is(value, "private permit residents"));
}

restriction_rule tags_restriction(const tag_set *tags)
{
    if (strncmp(tag_value(tags, "type"), "restriction", strlen("restriction")) != 0)
        return RULE_NOT_A_RESTRICTION;
    const char *rule = tag_first_of(
        tags, "restriction:motorcar restriction:motor_vehicle restriction:vehicle", "");
    if (!*rule &&
        tag_is(tags, "type",
               "restriction restriction:motorcar restriction:motor_vehicle restriction:vehicle"))
        rule = tag_value(tags, "restriction");
    bool is_part_time = *tag_first_of(tags, "day_on hour_on", "");
    if (tag_has(tags, "except", "motorcar car motor_vehicle vehicle") || is_part_time ||
        strstr(rule, "_on_red"))
        return RULE_NOT_FOR_CARS;
    if (strncmp(rule, "only_", strlen("only_")) == 0)
        return RULE_ONLY;
    return strncmp(rule, "no_", strlen("no_")) == 0 ? RULE_NO : RULE_NOT_FOR_CARS;
}
