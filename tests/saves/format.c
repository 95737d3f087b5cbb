/* The format of version 2: what later releases may add to it, and what is refused. */
#include "saves/games.h"

#include "saves/exact.h"
#include "saves/saves.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct section {
    char tag[4];
    uint32_t item_size, count;
} section;

/* Gives where its items start. */
static size_t find_section(snapshot saved, const char *tag, section *found)
{
    size_t at = 8;
    for (;; at += sizeof *found + (size_t)found->item_size * found->count) {
        ck_assert_uint_lt(at + sizeof *found, saved.size);
        memcpy(found, saved.bytes + at, sizeof *found);
        if (memcmp(found->tag, tag, 4) == 0)
            return at + sizeof *found;
    }
}

static uint8_t *items_of(snapshot saved, const char *tag)
{
    section found;
    return saved.bytes + find_section(saved, tag, &found);
}

static snapshot play_and_save(const fixture *game)
{
    load_network(game);
    start_empty(game->extra_types);
    open_fixture(game, 1);
    run(10);
    return save();
}

START_TEST(the_edition_of_the_exact_state_is_up_to_date)
{
    uint64_t checksum = 0;
    for (size_t i = 0; i < FIXTURE_COUNT; i++) {
        section exact;
        snapshot saved = play_and_save(&fixtures[i]);
        size_t at = find_section(saved, "EXCT", &exact) + sizeof(uint64_t);
        size_t size = (size_t)exact.item_size * exact.count - sizeof(uint64_t);
        checksum = hash_mix(checksum, archive_checksum(saved.bytes + at, size));
        free(saved.bytes);
    }
    ck_assert_msg(checksum == EXACT_STATE_EDITION,
                  "the exact state has changed: run ./dev pin, for the edition 0x%016" PRIx64,
                  checksum);
}

/* As a later release might write it: with a new section, and a new field in each item. */
static snapshot extend_everything(snapshot saved)
{
    snapshot later = {calloc(3, saved.size), 8};
    ck_assert_ptr_nonnull(later.bytes);
    memcpy(later.bytes, saved.bytes, 8);
    memcpy(later.bytes + 8, &(section){{'N', 'E', 'W', '!'}, 8, 3}, sizeof(section));
    later.size += sizeof(section) + 24;
    for (size_t at = 8; at + sizeof(uint64_t) < saved.size;) {
        section header;
        memcpy(&header, saved.bytes + at, sizeof header);
        at += sizeof header;
        size_t old_size = header.item_size;
        header.item_size += 4;
        memcpy(later.bytes + later.size, &header, sizeof header);
        later.size += sizeof header;
        for (uint32_t i = 0; i < header.count;
             i++, at += old_size, later.size += header.item_size) {
            memset(later.bytes + later.size, 0xab, header.item_size);
            memcpy(later.bytes + later.size, saved.bytes + at, old_size);
        }
    }
    later.size += sizeof(uint64_t);
    seal(later);
    return later;
}

START_TEST(sections_and_fields_of_a_later_release_are_skipped)
{
    snapshot saved = play_and_save(&fixtures[1]);
    snapshot later = extend_everything(saved);
    static wpt_pose before[MOST_WATCHED];
    size_t count = pose_count;
    memcpy(before, poses, sizeof before);
    run(5);
    OK(wpt_sim_restore(sim, later.bytes, later.size, &failure));
    watch_restored();
    ck_assert_uint_eq(pose_count, count);
    for (size_t i = 0; i < count; i++)
        ck_assert(poses[i].id == before[i].id && poses[i].destination == before[i].destination &&
                  distance_between(poses[i].position, before[i].position) < 0.05);
    free(saved.bytes);
    free(later.bytes);
}

static bool saves_the_same(snapshot saved)
{
    snapshot again = save();
    bool is_same = again.size == saved.size && memcmp(again.bytes, saved.bytes, saved.size) == 0;
    free(again.bytes);
    return is_same;
}

START_TEST(the_exact_state_is_used_only_if_it_is_of_this_edition_and_agrees_with_the_records)
{
    snapshot saved = play_and_save(&fixtures[1]);
    OK(wpt_sim_restore(sim, saved.bytes, saved.size, &failure));
    ck_assert(saves_the_same(saved));

    items_of(saved, "EXCT")[0]++;
    seal(saved);
    OK(wpt_sim_restore(sim, saved.bytes, saved.size, &failure));
    items_of(saved, "EXCT")[0]--;
    seal(saved);
    ck_assert(!saves_the_same(saved));

    uint32_t trips = 777;
    memcpy(items_of(saved, "AGTR") + 64, &trips, sizeof trips);
    seal(saved);
    OK(wpt_sim_restore(sim, saved.bytes, saved.size, &failure));
    ck_assert_uint_eq(agent(poses[0].id).trips, trips);
    free(saved.bytes);
}

static const struct {
    const char *tag;
    ptrdiff_t offset;
    uint32_t word;
} damages[] = {
    {"AGTR", 0, 1},           /* an id that another has */
    {"AGTR", 0, 9999},        /* one that has not been given out */
    {"AGTR", 4, 63},          /* an unknown type */
    {"AGTR", 4, 2},           /* a pedestrian among the cars */
    {"AGTR", 16, 0x7ff80000}, /* a position that is no number */
    {"AGTF", 40, 0xbf800000}, /* a speed of -1 */
    {"AGTF", -4, 0x10000000}, /* more items than there are bytes */
    {"CLCK", 28, 0},          /* a step of no time */
    {"TYPE", 4, 0xffffff},    /* a name that runs past its section */
};

START_TEST(records_that_make_no_sense_are_refused)
{
    snapshot saved = play_and_save(&fixtures[1]);
    uint64_t hash = wpt_sim_hash(sim);
    for (size_t i = 0; i < COUNT(damages); i++) {
        uint8_t *place = items_of(saved, damages[i].tag) + damages[i].offset;
        uint32_t sound;
        memcpy(&sound, place, sizeof sound);
        memcpy(place, &damages[i].word, sizeof sound);
        seal(saved);
        ck_assert_msg(wpt_sim_restore_edited(sim, saved.bytes, saved.size, NULL) ==
                          WPT_ERROR_FORMAT,
                      "damage %zu went unnoticed", i);
        ck_assert_uint_eq(wpt_sim_hash(sim), hash);
        memcpy(place, &sound, sizeof sound);
    }
    free(saved.bytes);
}

TEST_SUITE(edition)
{
    tcase_add_test(tests, the_edition_of_the_exact_state_is_up_to_date);
}

TEST_SUITE(format)
{
    tcase_add_test(tests, sections_and_fields_of_a_later_release_are_skipped);
    tcase_add_test(
        tests, the_exact_state_is_used_only_if_it_is_of_this_edition_and_agrees_with_the_records);
    tcase_add_test(tests, records_that_make_no_sense_are_refused);
}
