/* What all test programs share: main(), a way to list tests, and files to work with. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <check.h>
#include <stddef.h>

/*
 * Ends a file of tests. A program runs the suites of all its files; CK_RUN_SUITE=name picks one.
 *
 *     TEST_SUITE(history)
 *     {
 *         tcase_add_test(tests, undo_restores_the_file);
 *     }
 */
#define TEST_SUITE(name)                                                                           \
    static void add_##name##_tests(TCase *tests);                                                  \
    __attribute__((constructor)) static void register_##name##_tests(void)                         \
    {                                                                                              \
        test_register_suite(#name, add_##name##_tests);                                            \
    }                                                                                              \
    static void add_##name##_tests(TCase *tests)

void test_register_suite(const char *name, void (*add_tests)(TCase *tests));

/* Fails the test with the message in `error`, a wpt_error, unless `call` returns WPT_OK. */
#define ASSERT_OK(call, error) ck_assert_msg((call) == WPT_OK, "%s: %s", #call, (error).message)

/* The strings that these return last until the test ends. They fail the test on any error. */
const char *test_source_path(const char *relative);
const char *test_build_path(const char *relative);
/* A path in a folder that is this test's alone, and is removed after it. */
const char *test_scratch_path(const char *name);
/* Writes `text` to test_scratch_path(name), and returns that path. */
const char *test_write_file(const char *name, const char *text);
/* The file's bytes with a NUL after them. `length` may be NULL. */
const char *test_read_file(const char *path, size_t *length);

/* For main(): around the whole run, and after each test. */
void test_files_begin(void);
void test_files_end(void);
void test_files_release(void);

#endif
