/* Filling a wpt_error. */
#include "support/error.h"

#include "support/text.h"

#include <stdio.h>
#include <string.h>

/* So that a long path leaves room for the cause. */
enum {
    LONGEST_NAME = 240
};

void error_set_list(wpt_error *error, wpt_status status, const char *format, va_list arguments)
{
    if (!error)
        return;
    error->status = status;
    error->line = 0;
    if (vsnprintf(error->message, sizeof error->message, format, arguments) < 0)
        error->message[0] = '\0';
    text_mend(error->message);
}

void error_set(wpt_error *error, wpt_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error_set_list(error, status, format, arguments);
    va_end(arguments);
}

void error_locate(wpt_error *error, const char *name, int32_t line)
{
    if (!error)
        return;
    const wpt_error cause = *error;
    const char *cut = "";
    if (name && strlen(name) > LONGEST_NAME) {
        name += strlen(name) - LONGEST_NAME;
        cut = "...";
    }
    if (name && line > 0)
        error_set(error, cause.status, "%s%s:%d: %s", cut, name, (int)line, cause.message);
    else if (name)
        error_set(error, cause.status, "%s%s: %s", cut, name, cause.message);
    else if (line > 0)
        error_set(error, cause.status, _("Line %d: %s"), (int)line, cause.message);
    error->line = line;
}
