/* Runs each fuzz target on its cases: the seeds, and all that the fuzzer has ever found. */
#include "support/array.h"
#include "support/support.h"
#include "targets.h"

#include <glob.h>
#include <string.h>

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

/*
 * A saved case names a word of a snapshot by its place, which moves whenever the state grows. So
 * what the fuzzer finds there is kept as a value, and tried in every word.
 */
static const uint32_t harmful_words[] = {
    0xffffffff, /* not a number, and no index */
    0x7f7fffff, /* the greatest float, and an index past everything */
    0xff7fffff, /* the least float */
    0,
};

START_TEST(no_single_word_of_a_snapshot_breaks_a_promise)
{
    uint8_t scene = (uint8_t)(_i % SNAPSHOT_SCENES);
    uint32_t value = harmful_words[_i / SNAPSHOT_SCENES];
    uint8_t input[8] = {scene | ((_i + _i / SNAPSHOT_SCENES) % 2 ? SNAPSHOT_ON_EDITED : 0)};
    for (int byte = 0; byte < 4; byte++)
        input[4 + byte] = (uint8_t)(value >> 8 * byte);
    for (size_t word = 0; word < fuzz_snapshot_words(scene); word++) {
        input[1] = (uint8_t)word;
        input[2] = (uint8_t)(word >> 8);
        fuzz_snapshot(input, sizeof input);
    }
}
END_TEST

/* Reading one costs a bake, so each word gets only one of the values. */
START_TEST(no_single_word_of_version_1_breaks_a_promise)
{
    size_t size;
    const char *sound =
        test_read_file(test_source_path("tests/fuzz/cases/version-1/village"), &size);
    uint8_t *damaged = malloc(size);
    ck_assert_ptr_nonnull(damaged);
    for (size_t word = 0; word < size / 4; word++) {
        memcpy(damaged, sound, size);
        memcpy(damaged + 4 * word, &harmful_words[word % 3], 4);
        fuzz_version_1(damaged, size);
    }
    free(damaged);
}
END_TEST

/* Only some words, for time. FUZZ_STRIDE=1 tries them all. */
START_TEST(no_single_word_of_a_packed_bake_breaks_a_promise)
{
    const char *asked = getenv("FUZZ_STRIDE");
    size_t stride = asked ? strtoul(asked, NULL, 10) : 97;
    uint8_t input[8] = {(uint8_t)_i};
    memcpy(input + 4, &harmful_words[_i], 4);
    for (size_t word = (size_t)_i % stride; word < fuzz_packed_bake_words(); word += stride) {
        input[1] = (uint8_t)word;
        input[2] = (uint8_t)(word >> 8);
        fuzz_packed_bake(input, sizeof input);
    }
}
END_TEST

TEST_SUITE(replay)
{
    int count = 0;
    while (fuzz_targets[count].name)
        count++;
    tcase_add_loop_test(tests, the_cases_of_a_target_break_no_promise, 0, count);
    tcase_add_loop_test(tests, no_single_word_of_a_packed_bake_breaks_a_promise, 0,
                        COUNT_OF(harmful_words));
    tcase_add_test(tests, no_single_word_of_version_1_breaks_a_promise);
    tcase_add_loop_test(tests, no_single_word_of_a_snapshot_breaks_a_promise, 0,
                        COUNT_OF(harmful_words) * SNAPSHOT_SCENES);
}
