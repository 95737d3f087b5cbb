/* Filling a wpt_error. */
#include "failure.h"

wpt_status export_fail(wpt_error *error, wpt_status status, const char *format, ...)
{
    *error = (wpt_error){.status = status};
    va_list values;
    va_start(values, format);
    g_vsnprintf(error->message, sizeof error->message, format, values);
    va_end(values);
    return status;
}
