/* Runs each fuzz target on its cases: the seeds, and all that the fuzzer has ever found. */
#include "support/support.h"
#include "targets.h"

#include <glob.h>

START_TEST(the_cases_of_a_target_break_no_promise)
{
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/%s/*", test_source_path("tests/fuzz/cases"),
             fuzz_targets[_i].name);
    glob_t cases;
    ck_assert_msg(glob(pattern, 0, NULL, &cases) == 0, "nothing matches %s", pattern);
    for (size_t i = 0; i < cases.gl_pathc; i++) {
        size_t length;
        const char *bytes = test_read_file(cases.gl_pathv[i], &length);
        fuzz_targets[_i].run((const uint8_t *)bytes, length);
    }
    globfree(&cases);
}
END_TEST

TEST_SUITE(replay)
{
    int count = 0;
    while (fuzz_targets[count].name)
        count++;
    tcase_add_loop_test(tests, the_cases_of_a_target_break_no_promise, 0, count);
}
