/* `waypoint`: picks a subcommand and runs it. */
#include "command.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>

static const Command commands[] = {
    {"info", "FILE", N_("Say what a network holds"), run_info},
    {"check", "FILE", N_("List a network’s errors and warnings"), run_check},
    {"convert", "IN OUT", N_("Import a map, export for a game, or tidy a file"), run_convert},
    {"route", "FILE FROM TO", N_("Find the quickest route between two waypoints"), run_route},
    {"render", "FILE OUT", N_("Draw a network as PNG or SVG"), run_render},
    {"simulate", "FILE", N_("Run traffic on a network, and sum it up"), run_simulate},
};

static void print_help(FILE *out)
{
    fprintf(out, "%s\n\n", _("Usage: waypoint COMMAND [OPTION…] OPERAND…"));
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(out, "  %-9s %-14s %s\n", commands[i].name, commands[i].operands,
                _(commands[i].summary));
    fprintf(out, "\n%s\n",
            _("“waypoint COMMAND --help” lists a command’s options, and “waypoint --version”\n"
              "prints the version. The exit status is 0 on success, 1 when the answer is no, and\n"
              "2 on bad usage or a file that cannot be read or written."));
}

static Answer dispatch(int argc, char **argv)
{
    if (argc < 2) {
        print_help(stderr);
        return ANSWER_FAILED;
    }
    const char *word = argv[1];
    if (g_str_equal(word, "--help") || g_str_equal(word, "-h") || g_str_equal(word, "help")) {
        print_help(stdout);
        return ANSWER_YES;
    }
    if (g_str_equal(word, "--version")) {
        puts("waypoint " PACKAGE_VERSION);
        return ANSWER_YES;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(word, commands[i].name))
            return commands[i].run(&commands[i], argc - 1, argv + 1);
    }
    return fail(_("“%s” is not a command; see “waypoint --help”"), word);
}

/* GLib would turn all but ASCII into question marks in the C locale. Our output is UTF-8. */
static void print_unconverted(const char *text)
{
    fputs(text, stdout);
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    setlocale(LC_NUMERIC, "C"); /* what we print can be given back to us as an option */
    bindtextdomain(GETTEXT_PACKAGE, LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    g_set_print_handler(print_unconverted);

    Answer answer = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        answer = fail(_("cannot write the results: %s"), g_strerror(errno));
    return (int)answer;
}
