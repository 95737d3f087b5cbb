/* Reading a subcommand's options and operands. GOption splits the words and prints the help. */
#include "options.h"

static size_t count_characters(const char *text, char character, char end)
{
    size_t count = 0;
    for (; *text != end && *text != '\0'; text++)
        count += *text == character;
    return count;
}

static bool parse_whole(const Option *option, const char *text)
{
    gint64 value;
    if (!g_ascii_string_to_signed(text, 10, (gint64)option->least, (gint64)option->most, &value,
                                  NULL)) {
        warn(_("--%s takes a whole number from %.0f to %.0f, not “%s”"), option->name,
             option->least, option->most, text);
        return false;
    }
    *(int64_t *)option->value = value;
    return true;
}

static bool parse_seed(const Option *option, const char *text)
{
    guint64 value;
    if (!g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &value, NULL)) {
        warn(_("--%s takes a whole number from 0, not “%s”"), option->name, text);
        return false;
    }
    *(Seed *)option->value = (Seed){.given = true, .value = value};
    return true;
}

static bool parse_numbers(const Option *option, const char *text)
{
    size_t fewest = count_characters(option->argument, ',', '[') + 1;
    size_t most = count_characters(option->argument, ',', '\0') + 1;
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    size_t count = g_strv_length(words);
    bool valid = count >= fewest && count <= most;
    for (size_t i = 0; valid && i < count; i++) {
        char *end;
        double value = g_ascii_strtod(words[i], &end);
        valid = end != words[i] && *end == '\0' && value >= option->least && value <= option->most;
        ((double *)option->value)[i] = value;
    }
    if (!valid && most == 1)
        warn(_("--%s takes a number from %.10g to %.10g, not “%s”"), option->name, option->least,
             option->most, text);
    else if (!valid)
        warn(_("--%s takes the numbers %s, each from %.10g to %.10g, not “%s”"), option->name,
             option->argument, option->least, option->most, text);
    return valid;
}

static bool parse_choice(const Option *option, const char *text)
{
    g_auto(GStrv) words = g_strsplit(option->argument, "|", -1);
    for (int i = 0; words[i]; i++) {
        if (g_str_equal(words[i], text)) {
            *(int *)option->value = i;
            return true;
        }
    }
    warn(_("--%s takes one of %s, not “%s”"), option->name, option->argument, text);
    return false;
}

static bool parse_value(const Option *option, const char *text)
{
    switch (option->type) {
    case OPTION_FLAG:
        *(bool *)option->value = true;
        return true;
    case OPTION_TEXT:
        *(const char **)option->value = g_intern_string(text);
        return true;
    case OPTION_WHOLE:
        return parse_whole(option, text);
    case OPTION_SEED:
        return parse_seed(option, text);
    case OPTION_NUMBERS:
        return parse_numbers(option, text);
    case OPTION_CHOICE:
        return parse_choice(option, text);
    case OPTION_LIST:
        break;
    }
    return false;
}

typedef struct {
    const Option *options;
    bool valid;
} Parsing;

static gboolean on_option(const char *name, const char *text, void *data, GError **error)
{
    Parsing *parsing = data;
    for (const Option *option = parsing->options; option->name; option++) {
        if (g_str_equal(option->name, name + strlen("--")))
            parsing->valid &= parse_value(option, text);
    }
    return TRUE;
}

static GOptionContext *new_context(const Command *command, Parsing *parsing)
{
    GOptionGroup *group = g_option_group_new(NULL, NULL, NULL, parsing, NULL);
    for (const Option *option = parsing->options; option->name; option++) {
        int flags = option->type == OPTION_FLAG ? G_OPTION_FLAG_NO_ARG : G_OPTION_FLAG_FILENAME;
        const GOptionEntry entries[] = {
            {option->name, 0, flags, G_OPTION_ARG_CALLBACK, on_option, _(option->help),
             option->argument},
            G_OPTION_ENTRY_NULL,
        };
        g_option_group_add_entries(group, entries);
    }
    GOptionContext *context = g_option_context_new(command->operands);
    g_option_context_set_summary(context, _(command->summary));
    g_option_context_set_main_group(context, group);
    return context;
}

static void flatten(GArray *flat, const Option *options)
{
    for (const Option *option = options; option->name; option++) {
        if (option->type == OPTION_LIST)
            flatten(flat, option->value);
        else
            g_array_append_vals(flat, option, 1);
    }
}

bool parse_options(const Command *command, const Option *options, int argc, char **argv)
{
    g_autofree char *name = g_strconcat("waypoint ", command->name, NULL);
    g_set_prgname(name);

    g_autoptr(GArray) flat = g_array_new(TRUE, FALSE, sizeof(Option));
    flatten(flat, options);
    Parsing parsing = {.options = &g_array_index(flat, Option, 0), .valid = true};
    g_autoptr(GOptionContext) context = new_context(command, &parsing);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error)) {
        warn(_("%s; see “%s --help”"), error->message, name);
        return false;
    }

    /* GOption leaves "--" in place when an operand after it starts with a dash. */
    int kept = 1;
    bool separated = false;
    for (int i = 1; i < argc; i++) {
        if (!separated && g_str_equal(argv[i], "--"))
            separated = true;
        else
            argv[kept++] = argv[i];
    }
    if ((size_t)kept != count_characters(command->operands, ' ', '\0') + 2) {
        warn(_("usage: %s [OPTION…] %s"), name, command->operands);
        return false;
    }
    return parsing.valid;
}

bool parse_waypoint(const wpt_network *network, const char *text, wpt_id *id)
{
    gint64 value;
    if (!g_ascii_string_to_signed(text, 10, 0, INT32_MAX, &value, NULL) ||
        !wpt_network_has_waypoint(network, (wpt_id)value)) {
        warn(_("there is no waypoint with the id “%s”"), text);
        return false;
    }
    *id = (wpt_id)value;
    return true;
}
