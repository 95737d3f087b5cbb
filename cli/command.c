/* Messages, and the files that a subcommand works on. */
#include "command.h"

#include <glib/gstdio.h>
#include <stdio.h>

G_GNUC_PRINTF(1, 0) static void print_message(const char *format, va_list values)
{
    g_autofree char *message = g_strdup_vprintf(format, values);
    fprintf(stderr, "waypoint: %s\n", message);
}

void warn(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_message(format, values);
    va_end(values);
}

Answer fail(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_message(format, values);
    va_end(values);
    return ANSWER_FAILED;
}

void print_notes(const wpt_network *network)
{
    for (size_t i = 0; i < wpt_network_note_count(network); i++)
        warn("%s", wpt_network_note(network, i));
}

wpt_network *load_network(const char *path)
{
    wpt_network *network = NULL;
    wpt_error error;
    if (wpt_network_load(path, &network, &error) != WPT_OK) {
        warn("%s", error.message);
        return NULL;
    }
    print_notes(network);
    return network;
}

size_t built_in_type(wpt_kind kind)
{
    static const size_t types[] = {WPT_TYPE_CAR, WPT_TYPE_PEDESTRIAN, WPT_TYPE_BOAT};
    return types[kind];
}

bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, extension) == 0;
}

bool spares_input(const char *in, const char *out)
{
    GStatBuf one;
    GStatBuf other;
    if (g_stat(in, &one) != 0 || g_stat(out, &other) != 0 || one.st_dev != other.st_dev ||
        one.st_ino != other.st_ino)
        return true;
    warn(_("%s is also the input, which would be lost"), out);
    return false;
}
