/* What is written: canonical, complete, and the same in every locale. */
#include "helpers.h"

#include "support/number.h"

#include <locale.h>
#include <math.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

START_TEST(the_core_is_always_written)
{
    ck_assert_str_eq(saved(load_text("<waypoint id='1' x='100' y='100'/>")),
                     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                     "<waypoints version=\"1\" drive=\"right\" next-id=\"2\">\n"
                     "  <group id=\"0\" name=\"Main\" x=\"91\" y=\"91\"/>\n"
                     "  <waypoint id=\"1\" x=\"100\" y=\"100\">\n"
                     "    <neighbours></neighbours>\n"
                     "    <speed>13.9</speed>\n"
                     "    <rank>1</rank>\n"
                     "  </waypoint>\n"
                     "</waypoints>\n");
}
END_TEST

START_TEST(moving_a_waypoint_changes_only_its_line)
{
    wpt_network *network = load_fixture();
    char *expected = keep_text(strdup(fixture_text()));
    strstr(expected, "id=\"1\" x=\"-200\"")[strlen("id=\"1\" x=\"-")] = '9';
    OK(wpt_network_set_position(network, 1, (wpt_point){-900, 0, 0}, &failure));
    ck_assert_str_eq(saved(network), expected);
}
END_TEST

START_TEST(what_we_do_not_know_survives_anywhere)
{
    static const char *const parts[] = {"<!--a-->",
                                        "<?style b?>",
                                        "c=\"1 &amp; &#10;\"",
                                        "<!--d-->",
                                        "<e f=\"&quot;\">g<h/> <![CDATA[<i>]]><!--j--></e>",
                                        "k=\"\"",
                                        "<!--l-->",
                                        "m=\"1\"",
                                        "<!--n-->",
                                        "<o/>",
                                        "p=\"1\"",
                                        "<q/>",
                                        "stray &lt; text",
                                        "<property name=\"theirs\"/>",
                                        "r=\"1\"",
                                        "<s/>",
                                        "<group name=\"theirs\"/>",
                                        "<!--t-->",
                                        "<!--u-->"};
    wpt_network *network =
        load_text("<!--a--><?style b?><map c='1 &amp; &#10;'><!--d--><e f='\"'>g<h/> "
                  "<![CDATA[<i>]]><!--j--></e>"
                  "<waypoint id='1' x='0' y='0' k=''><!--l--><kind m='1'>ro<!--n-->ad<o/></kind>"
                  "<stop p='1'><q/></stop>stray &lt; text<property name='theirs'/></waypoint>"
                  "<obstacle x='0' y='0' radius='1' r='1'><s/></obstacle><group "
                  "name='theirs'/><!--t--></map><!--u-->");
    OK(wpt_network_branch(network, 1, NULL, &failure));
    const char *text = saved(network);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        ASSERT_HAS(text, parts[i]);
    ck_assert_str_eq(saved(load_text(text)), text);
}
END_TEST

START_TEST(names_stay_text_or_are_refused)
{
    wpt_network *network = sketch("1:");
    wpt_waypoint values = waypoint_of(network, 1);
    values.name = " <a b=\"c\">&amp; 'd' ]]> \t\r\n😀 ";
    OK(wpt_network_set_waypoint(network, 1, &values, WPT_FIELD_NAME, &failure));
    ck_assert_str_eq(waypoint_of(load_text(saved(network)), 1).name, values.name);
    ck_assert_int_eq(wpt_network_set_property(network, 1, "k", "\x01", NULL), WPT_ERROR_ARGUMENT);
    ck_assert_int_eq(wpt_network_set_property(network, 1, "\xE9", "v", NULL), WPT_ERROR_ARGUMENT);
}
END_TEST

START_TEST(numbers_are_short_and_exact)
{
    static const char *const canonical[] = {"0",          "-12.5",
                                            "0.001",      "13.9",
                                            "1000000000", "0.30000000000000004",
                                            "1e-300",     "123456789.12345679"};
    static const char *const not_numbers[] = {"",     "-",   ".",   "1e",   "1.2.3",
                                              "0x10", "inf", "1 2", "1e999"};
    char text[NUMBER_TEXT_SIZE];
    double value;
    for (size_t i = 0; i < COUNT_OF(canonical); i++) {
        ck_assert(number_read(canonical[i], strlen(canonical[i]), &value));
        number_write(value, text);
        ck_assert_str_eq(text, canonical[i]);
    }
    for (size_t i = 0; i < COUNT_OF(not_numbers); i++)
        ck_assert(!number_read(not_numbers[i], strlen(not_numbers[i]), &value));
    uint64_t state = 1;
    for (int i = 0; i < 50000; i++) {
        double number = random_below(&state, INT32_MAX) / (i % 2 ? -1000.0 : 7.0);
        number = ldexp(number, i % 3 ? 0 : (int)random_below(&state, 200) - 100);
        size_t length = number_write(number, text);
        if (!number_read(text, length, &value) || value != number || strtod(text, NULL) != number)
            ck_abort_msg("%.17g became %s", number, text);
    }
}
END_TEST

/* Builds a locale with a decimal comma, since a machine need not have one. */
static void use_decimal_comma(void)
{
    const char *source = test_write_file(
        "comma.txt", "LC_NUMERIC\ndecimal_point \"<U002C>\"\nthousands_sep \"<U002E>\"\n"
                     "grouping 3\nEND LC_NUMERIC\n");
    const char *const command[] = {
        "localedef", "--quiet", "-c", "-i", source, test_scratch_path("comma"), NULL};
    pid_t child;
    ck_assert_int_eq(posix_spawnp(&child, command[0], NULL, NULL, (char **)command, environ), 0);
    waitpid(child, NULL, 0);
    setenv("LOCPATH", test_scratch_path("."), 1);
    ck_assert_ptr_nonnull(setlocale(LC_NUMERIC, "comma"));
    ck_assert_str_eq(localeconv()->decimal_point, ",");
}

START_TEST(the_locale_changes_nothing)
{
    const char *awkward = "<waypoint id='1' x='0.30000000000000004' y='1234.5e-30'/>";
    const char *expected = saved(load_text(awkward));
    use_decimal_comma();
    ck_assert_str_eq(saved(load_fixture()), fixture_text());
    ck_assert_str_eq(saved(load_text(awkward)), expected);
}
END_TEST

TEST_SUITE(write)
{
    tcase_add_test(tests, the_core_is_always_written);
    tcase_add_test(tests, moving_a_waypoint_changes_only_its_line);
    tcase_add_test(tests, what_we_do_not_know_survives_anywhere);
    tcase_add_test(tests, names_stay_text_or_are_refused);
    tcase_add_test(tests, numbers_are_short_and_exact);
    tcase_add_test(tests, the_locale_changes_nothing);
}
