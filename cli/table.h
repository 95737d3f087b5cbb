/* A list of facts, printed either as labelled lines for people or as the keys of a JSON object. */
#pragma once

#include "json.h"

#include <stdbool.h>

#define TABLE_ANY_DECIMALS (-1)

typedef struct {
    JsonBuilder *json; /* NULL when the table is for people */
} Table;

Table table_start(bool as_json);
void table_finish(Table *table);

/* For people only. An empty value is left out. */
void table_line(const char *label, const char *value);

void table_count(Table *table, const char *key, const char *label, uint64_t value);
/* `decimals` rounds it for people only. */
void table_number(Table *table, const char *key, const char *label, double value, int decimals);
void table_text(Table *table, const char *key, const char *label, const char *value);
