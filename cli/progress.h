/* A line on standard error that shows how far long work has come. Only a terminal gets it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool on_terminal;
    bool shown;
    int64_t started, due; /* microseconds */
} Progress;

Progress progress_start(void);

/* Whether it is time for progress_show(), which is a few times a second. */
bool progress_is_due(const Progress *progress);
void progress_show(Progress *progress, double fraction, const char *detail);

/* Takes the line away. */
void progress_finish(Progress *progress);
