/* A list of facts, printed either as labelled lines for people or as the keys of a JSON object. */
#include "table.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    LABEL_COLUMNS = 32,
};

Table table_start(bool as_json)
{
    return (Table){.json = as_json ? json_start() : NULL};
}

void table_finish(Table *table)
{
    g_clear_pointer(&table->json, json_finish);
}

void table_line(const char *label, const char *value)
{
    int padding = MAX(1, LABEL_COLUMNS - (int)g_utf8_strlen(label, -1));
    if (*value)
        printf("%s%*s%s\n", label, padding, "", value);
}

void table_count(Table *table, const char *key, const char *label, uint64_t value)
{
    if (table->json) {
        json_put_whole(table->json, key, (int64_t)value);
        return;
    }
    g_autofree char *text = g_strdup_printf("%" PRIu64, value);
    table_line(label, text);
}

void table_number(Table *table, const char *key, const char *label, double value, int decimals)
{
    if (table->json) {
        json_put_number(table->json, key, value);
        return;
    }
    g_autofree char *text = decimals == TABLE_ANY_DECIMALS
                                ? g_strdup_printf("%.10g", value)
                                : g_strdup_printf("%.*f", decimals, value);
    table_line(label, text);
}

void table_text(Table *table, const char *key, const char *label, const char *value)
{
    if (table->json)
        json_put_text(table->json, key, value);
    else
        table_line(label, value);
}
