/* Reporting a failure in the libraries' way. */
#pragma once

#include <waypoint/base.h>

#include <glib/gi18n.h>

/* Returns from the calling function unless the status is WPT_OK. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        wpt_status try_status = (call);                                                            \
        if (try_status != WPT_OK)                                                                  \
            return try_status;                                                                     \
    } while (0)

/* Fills the error, and gives `status`. */
wpt_status export_fail(wpt_error *error, wpt_status status, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
