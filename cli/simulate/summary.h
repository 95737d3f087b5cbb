/* What a run measured, and printing it. */
#pragma once

#include "standstill.h"
#include "timings.h"

#include <glib.h>

typedef struct {
    GArray *trips_per_hour; /* of uint64_t; the last hour may be a part of one */
    uint32_t fewest_trips;  /* by one agent */
    Standstill standstill;
    Timings steps;
    double load_seconds, bake_seconds, start_seconds;
    wpt_point unit; /* the file's x and y units, in metres east and north */
} Measures;

void print_summary(const wpt_sim *sim, const Measures *measures, bool as_json);
