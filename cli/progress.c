/* A line on standard error that shows how far long work has come. */
#include "progress.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

enum {
    INTERVAL_MICROSECONDS = 250000,
};

Progress progress_start(void)
{
    int64_t now = g_get_monotonic_time();
    return (Progress){
        .on_terminal = isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0,
        .started = now,
        .due = now + INTERVAL_MICROSECONDS,
    };
}

bool progress_is_due(const Progress *progress)
{
    return progress->on_terminal && g_get_monotonic_time() >= progress->due;
}

void progress_show(Progress *progress, double fraction, const char *detail)
{
    int64_t now = g_get_monotonic_time();
    double spent = (double)(now - progress->started) / G_USEC_PER_SEC;
    double left = spent * (1 - fraction) / MAX(fraction, 1e-9);
    /* Translators: a percentage, what is being done, and the seconds left. */
    g_autofree char *line =
        g_strdup_printf(_("%3.0f%%  %s, %.0f s left"), 100 * fraction, detail, left);
    fprintf(stderr, CLEAR_LINE "%s", line);
    progress->shown = true;
    progress->due = now + INTERVAL_MICROSECONDS;
}

void progress_finish(Progress *progress)
{
    if (progress->shown)
        fputs(CLEAR_LINE, stderr);
    progress->shown = false;
}
