/* Runs the built `waypoint` as a user would, and reads what it prints. */
#pragma once

#include "support/support.h"

#include <json-glib/json-glib.h>
#include <stdbool.h>

/* All of it lasts until the next run. */
typedef struct {
    int status;
    char *out, *err;
    JsonObject *json; /* NULL unless the output is one JSON object */
} Outcome;

const Outcome *run_arguments(const char *const *arguments);
#define WAYPOINT(...) run_arguments((const char *const[]){__VA_ARGS__, NULL})

/* These fail the test unless the run ended so. */
const Outcome *succeeded(const Outcome *outcome);
JsonObject *json_of(const Outcome *outcome);
void assert_refused(const Outcome *outcome, const char *part_of_message);

void assert_contains(const char *text, const char *part);

/* The caller unrefs it. */
JsonObject *read_json_file(const char *path);

/*
 * Two-way streets 100 m apart, with a signal at 5.   7 8 9
 *                                                    4 5 6
 *                                                    1 2 3
 */
const char *write_grid(void);
