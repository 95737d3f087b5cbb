/* The bytes of a packed map: old ones open, damaged ones are refused, and stale bakes are made
 * anew. */
#include "base/random.h"
#include "packed/container.h"
#include "packed/edition.h"
#include "packed/maps.h"
#include "packed/packer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static container parts_of(packed file)
{
    container parts;
    OK(container_open(&parts, file.bytes, file.length, &failure));
    return parts;
}

/* With a checksum that holds. */
static packed sealed(container parts)
{
    void *bytes;
    size_t length;
    OK(container_write(&parts, &bytes, &length, &failure));
    return (packed){bytes, length};
}

static void assert_refused(const void *bytes, size_t length, wpt_status expected, const char *cause)
{
    wpt_map *map;
    ck_assert_int_eq(wpt_map_load_memory(bytes, length, "bad.wpmap", NULL, &map, &failure),
                     expected);
    ck_assert_ptr_null(map);
    ck_assert_msg(strstr(failure.message, "bad.wpmap") && strstr(failure.message, cause), "%s",
                  failure.message);
}

#ifdef PACKER_CLEARS_PADDING
START_TEST(the_edition_of_the_bake_is_up_to_date)
{
    uint64_t checksum = 0;
    for (size_t i = 0; i < network_count(); i++) {
        packed file = pack_file(network_path(i));
        container parts = parts_of(file);
        checksum = hash_mix(checksum, archive_checksum((const uint64_t *)parts.bake + 1,
                                                       parts.bake_length - sizeof(uint64_t)));
        wpt_free(file.bytes);
    }
    ck_assert_msg(checksum == BAKE_EDITION,
                  "the bake has changed: run ./dev pin, for the edition 0x%016" PRIx64, checksum);
}
#endif

/* Never write this fixture again: it stands for the files that games have shipped. */
START_TEST(version_1_opens_whole)
{
    wpt_map *loaded, *baked;
    OK(wpt_map_load(test_source_path("tests/packed/version1.wpmap"), NULL, &loaded, &failure));
    const wpt_network *network = wpt_map_network(loaded);
    ck_assert_uint_eq(wpt_network_waypoint_count(network), 13);
    ck_assert_uint_eq(wpt_network_link_count(network), 24);
    ck_assert_int_eq(wpt_network_find_named(network, "Café \"A&B\" <1>"), 1);
    ck_assert_str_eq(wpt_network_property(network, 1, "note"), "two\nlines\tand a tab");
    ck_assert_uint_eq(wpt_map_starting_count(loaded, WPT_TYPE_BUS), 1);
    OK(wpt_map_bake(network, NULL, &baked, &failure));
    ck_assert_uint_eq(hash_of_run(loaded), hash_of_run(baked));
    wpt_map_free(baked);
    wpt_map_free(loaded);
}

START_TEST(a_bake_of_another_edition_or_layout_or_none_is_made_again)
{
    packed file = pack_file(VILLAGE);
    wpt_map *sound = load_packed(file, NULL);
    container parts = parts_of(file);
    uint32_t *words = (uint32_t *)parts.bake;
    if (_i == 0)
        words[0]++; /* the edition */
    else if (_i == 1)
        words[12] += 8; /* the size of a road */
    else
        parts.bake_length = _i == 2 ? 0 : parts.bake_length / 2;
    packed changed = sealed(parts);
    wpt_map *map = load_packed(changed, NULL);
    ck_assert(!wpt_map_was_prebaked(map));
    ck_assert_uint_eq(hash_of_run(map), hash_of_run(sound));
    wpt_map_free(map);
    wpt_map_free(sound);
    wpt_free(changed.bytes);
    wpt_free(file.bytes);
}

START_TEST(a_changed_bit_or_a_lost_end_is_refused_anywhere)
{
    packed file = pack_file(VILLAGE);
    for (size_t at = 10; at < file.length; at += at < 64 || at + 200 > file.length ? 1 : 101) {
        file.bytes[at] ^= (uint8_t)(1 << at % 8);
        assert_refused(file.bytes, file.length, WPT_ERROR_FORMAT, "damaged");
        file.bytes[at] ^= (uint8_t)(1 << at % 8);
        assert_refused(file.bytes, at, WPT_ERROR_FORMAT, "truncated");
    }
    wpt_network *network;
    ck_assert_int_eq(wpt_network_load_memory(file.bytes, file.length - 1, NULL, &network, &failure),
                     WPT_ERROR_FORMAT);
    wpt_free(file.bytes);
}

START_TEST(each_mishap_is_named)
{
    static const char xml[] = "<waypoints/>";
    static const char pointer[] = "version https://git-lfs.github.com/spec/v1\n";
    wpt_map *map;
    assert_refused(NULL, 0, WPT_ERROR_FORMAT, "empty");
    assert_refused(xml, sizeof xml, WPT_ERROR_FORMAT, "waypoint convert");
    assert_refused(pointer, sizeof pointer, WPT_ERROR_FORMAT, "git lfs pull");
    ck_assert_int_eq(wpt_map_load(test_scratch_path("absent"), NULL, &map, &failure), WPT_ERROR_IO);

    packed file = pack_file(VILLAGE);
    file.bytes[8] = WPT_PACKED_VERSION + 1;
    assert_refused(file.bytes, file.length, WPT_ERROR_VERSION, "newer release");
    memmove(file.bytes + 6, file.bytes + 7, file.length - 7);
    assert_refused(file.bytes, file.length - 1, WPT_ERROR_FORMAT, "line ends");
    wpt_free(file.bytes);
}

#define DECLARED "<?xml version=\"1.0\" encoding=\"UTF-8\"?>"

static const char *const never_written[] = {
    "<waypoints/>",
    DECLARED,
    DECLARED "<waypoints>",
    DECLARED "<waypoints",
    DECLARED "<waypoints></other>",
    DECLARED "</waypoints>",
    DECLARED "<waypoints/><waypoints/>",
    DECLARED "<waypoints drive='left'/>",
    DECLARED "<waypoints credit=\"&copy;\"/>",
    DECLARED "<waypoints a\"b=\"c\"/>",
    DECLARED "<waypoints><!-- </waypoints>",
    DECLARED "<!DOCTYPE waypoints><waypoints/>",
};

START_TEST(text_that_we_would_not_have_written_is_refused)
{
    packed file = sealed((container){never_written[_i], strlen(never_written[_i])});
    assert_refused(file.bytes, file.length, WPT_ERROR_FORMAT, "damaged");
    wpt_free(file.bytes);
}

TEST_SUITE(edition)
{
#ifdef PACKER_CLEARS_PADDING
    tcase_add_test(tests, the_edition_of_the_bake_is_up_to_date);
#endif
}

TEST_SUITE(format)
{
    tcase_add_test(tests, version_1_opens_whole);
    tcase_add_loop_test(tests, a_bake_of_another_edition_or_layout_or_none_is_made_again, 0, 4);
    tcase_add_test(tests, a_changed_bit_or_a_lost_end_is_refused_anywhere);
    tcase_add_test(tests, each_mishap_is_named);
    tcase_add_loop_test(tests, text_that_we_would_not_have_written_is_refused, 0,
                        COUNT_OF(never_written));
}
