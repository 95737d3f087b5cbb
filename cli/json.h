/* Shorthand over json-glib for the one object that a subcommand prints. */
#pragma once

#include <json-glib/json-glib.h>
#include <stdint.h>

/* A builder with the outer object open. */
JsonBuilder *json_start(void);
/* Closes the outer object, prints it on standard output, and frees the builder. */
void json_finish(JsonBuilder *json);

void json_put_whole(JsonBuilder *json, const char *key, int64_t value);
/* What is not finite becomes null. */
void json_put_number(JsonBuilder *json, const char *key, double value);
void json_put_text(JsonBuilder *json, const char *key, const char *value);
void json_put_ids(JsonBuilder *json, const char *key, const int32_t *ids, size_t count);
/* Close it with json_builder_end_array(). */
void json_open_list(JsonBuilder *json, const char *key);
