/* Translated messages, and filling a wpt_error. */
#ifndef WAYPOINT_SUPPORT_ERROR_H
#define WAYPOINT_SUPPORT_ERROR_H

#include <stdarg.h>
#include <waypoint/base.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

#if defined(ENABLE_NLS) && ENABLE_NLS
#include <libintl.h>
#define _(text) ((const char *)dgettext(GETTEXT_PACKAGE, text))
#define library_ngettext(one, many, count) dngettext(GETTEXT_PACKAGE, one, many, count)
#else
#define _(text) (text)
#define library_ngettext(one, many, count) ((count) == 1 ? (one) : (many))
#endif
#define N_(text) text

/* Returns from the calling function if `call` fails. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        wpt_status tried = (call);                                                                 \
        if (tried != WPT_OK)                                                                       \
            return tried;                                                                          \
    } while (0)

/* `error` may be NULL. A message that is too long is cut at the end of a character. */
void error_set(wpt_error *error, wpt_status status, const char *format, ...) PRINTF_LIKE(3, 4);
void error_set_list(wpt_error *error, wpt_status status, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

/* Puts "name:line: " before the message. `name` may be NULL and `line` 0. */
void error_locate(wpt_error *error, const char *name, int32_t line);

/* Fills the error and gives `status`. A macro, so that analysers see which status it gives. */
#define FAIL(error, status, ...) (error_set(error, status, __VA_ARGS__), (status))
#define FAIL_MEMORY(error) FAIL(error, WPT_ERROR_MEMORY, _("There is not enough memory"))

#endif
