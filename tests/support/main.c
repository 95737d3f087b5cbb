/* The main() of every test program: runs the suites that TEST_SUITE registered. */
#include "support.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_SUITES = 128,
    TIMEOUT_SECONDS = 180, /* only to end a hang: no test measures time */
};

static struct {
    const char *name;
    void (*add_tests)(TCase *tests);
} suites[MOST_SUITES];
static int suite_count;

void test_register_suite(const char *name, void (*add_tests)(TCase *tests))
{
    if (suite_count == MOST_SUITES) {
        fputs("too many suites in one program\n", stderr);
        abort();
    }
    suites[suite_count].name = name;
    suites[suite_count].add_tests = add_tests;
    suite_count++;
}

int main(void)
{
    SRunner *runner = srunner_create(NULL);
    for (int i = 0; i < suite_count; i++) {
        Suite *suite = suite_create(suites[i].name);
        TCase *tests = tcase_create(suites[i].name);
        tcase_set_timeout(tests, TIMEOUT_SECONDS);
        tcase_add_checked_fixture(tests, NULL, test_files_release);
        suites[i].add_tests(tests);
        suite_add_tcase(suite, tests);
        srunner_add_suite(runner, suite);
    }

    test_files_begin();
    srunner_run_all(runner, CK_ENV);
    test_files_end();

    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
