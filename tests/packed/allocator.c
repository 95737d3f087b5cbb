/* With a game's allocator, the runtime takes all its memory from there, and gives it all back. */
#include "packed/maps.h"
#include "support/array.h"

#include <stdlib.h>
#include <string.h>

static size_t direct_calls;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap sets these names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void __real_free(void *memory);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);
void __wrap_free(void *memory);

/* A place for a debugger to stop. */
__attribute__((noinline)) static void note_direct_call(void)
{
    direct_calls++;
}

void *__wrap_malloc(size_t size)
{
    note_direct_call();
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    note_direct_call();
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    note_direct_call();
    return __real_realloc(memory, size);
}

void __wrap_free(void *memory)
{
    if (memory)
        note_direct_call();
    __real_free(memory);
}
/* NOLINTEND(bugprone-reserved-identifier) */

typedef struct pool {
    size_t live, made;
    size_t fails_at;  /* the allocation that fails, counted from 1; or 0 */
    size_t strangers; /* blocks that it was given back, and never gave */
} pool;

/* Each block starts with its pool. */
enum {
    PREFIX = 16
};

static void *take(void *context, size_t size)
{
    pool *from = context;
    char *block = ++from->made == from->fails_at ? NULL : __real_malloc(PREFIX + size);
    if (!block)
        return NULL;
    from->live++;
    memcpy(block, &context, sizeof context);
    return memset(block + PREFIX, 0xa5, size);
}

static void give_back(void *context, void *memory)
{
    pool *to = context;
    char *block = (char *)memory - PREFIX;
    if (memcmp(block, &context, sizeof context) != 0) {
        to->strangers++;
        return;
    }
    to->live--;
    __real_free(block);
}

/* The struct is on the stack, since the map must keep its own copy. */
static wpt_status load_into(pool *memory, packed file, bool bake_again, wpt_map **map)
{
    const wpt_allocator allocator = {take, give_back, memory};
    wpt_map_load_options options = {sizeof options, &allocator, .bake_again = bake_again};
    return wpt_map_load_memory(file.bytes, file.length, NULL, &options, map, &failure);
}

static void assert_all_given_back(const pool *memory)
{
    ck_assert_uint_gt(memory->made, 0);
    ck_assert_uint_eq(memory->live, 0);
    ck_assert_uint_eq(memory->strangers, 0);
}

/* Whether the calls succeed depends on the network, and is not the point. */
static void use_every_list(wpt_sim *sim)
{
    const wpt_map *map = wpt_sim_map(sim);
    const wpt_network *network = wpt_map_network(map);
    const wpt_body player = {{5, 5, 0}, .radius = 1, .height = 2};
    wpt_focus focus;
    wpt_focus_defaults(NULL, &focus, sizeof focus);
    wpt_sim_set_bodies(sim, &player, 1, sizeof player, NULL);
    for (size_t type = 0; type < WPT_BUILT_IN_TYPES; type++)
        wpt_sim_add_agents(sim, type, 3, NULL, NULL);
    wpt_sim_give_orders(sim, 0);
    wpt_sim_set_siren(sim, 0, true, NULL);
    wpt_sim_pull_over(sim, 1, NULL, player.position, 5, NULL);
    wpt_sim_set_pinned(sim, 1, true, NULL);
    wpt_sim_hand_over(sim, 2, NULL, NULL, 0, NULL);
    wpt_sim_set_foci(sim, NULL, &focus, 1, sizeof focus, NULL);
    wpt_sim_fill_foci(sim);
    for (size_t i = 0; i < 4 && i < wpt_network_waypoint_count(network); i++) {
        wpt_id id = wpt_network_id_at(network, i);
        const wpt_id *next;
        wpt_sim_force_signal(sim, id, 0, NULL);
        if (wpt_network_neighbours(network, id, &next) == 0)
            continue;
        wpt_sim_set_link_limit(sim, id, next[0], 5, NULL);
        wpt_sim_set_link_closed(sim, id, next[0], i == 0, NULL);
        wpt_sim_set_destination(sim, (wpt_agent_id)i, next[0], NULL);
    }
    wpt_sim_advance(sim, 3);
}

static uint8_t snapshot[1 << 20];

static wpt_status play(wpt_map *first, wpt_map *second)
{
    const wpt_network *network = wpt_map_network(first);
    wpt_sim_options options;
    wpt_sim *sim;
    wpt_route route = {0};
    wpt_sim_options_defaults(first, &options, sizeof options);
    options.threads = 2;
    options.empty = true;
    options.mode = WPT_MODE_TRIPS;
    wpt_status status = wpt_sim_new(first, &options, &sim, &failure);
    if (status != WPT_OK)
        return status;
    use_every_list(sim);
    wpt_map_route(first, WPT_TYPE_CAR, wpt_network_id_at(network, 0), wpt_network_id_at(network, 1),
                  &route, sizeof route, NULL);
    wpt_route_free(&route);
    wpt_map_order_route(first, wpt_network_order_id_at(network, 0), &route, sizeof route, NULL);
    size_t size = wpt_sim_save(sim, snapshot, sizeof snapshot);
    status = wpt_sim_restore(sim, snapshot, size, &failure);
    if (status == WPT_OK)
        status = wpt_sim_set_map(sim, second, &failure);
    if (status == WPT_OK)
        status = wpt_sim_restore_edited(sim, snapshot, size, &failure);
    wpt_sim_free(sim);
    wpt_route_free(&route);
    return status;
}

static const char *const networks[] = {VILLAGE, "tests/packed/designed.xml",
                                       "tests/libwaypoint/format-1.xml",
                                       "data/samples/waterfront.xml"};

START_TEST(nothing_is_taken_from_the_c_library)
{
    packed file = pack_file(networks[_i]);
    packed other = pack_file(VILLAGE);
    pool pools[3] = {{0}};
    wpt_map *maps[3];
    size_t before = direct_calls;
    bool has_played = load_into(&pools[0], file, false, &maps[0]) == WPT_OK &&
                      load_into(&pools[1], file, true, &maps[1]) == WPT_OK &&
                      load_into(&pools[2], other, false, &maps[2]) == WPT_OK &&
                      play(maps[0], maps[1]) == WPT_OK && play(maps[1], maps[2]) == WPT_OK;
    for (int i = 0; has_played && i < 3; i++)
        wpt_map_free(maps[i]);
    size_t calls = direct_calls - before;
    ck_assert_msg(has_played, "%s", failure.message);
    ck_assert_msg(calls == 0, "%zu calls went past the allocator", calls);
    for (int i = 0; i < 3; i++)
        assert_all_given_back(&pools[i]);
    wpt_free(file.bytes);
    wpt_free(other.bytes);
}

/* That bakes again, by release 1's rules. */
START_TEST(nor_for_a_game_that_release_1_saved)
{
    size_t size;
    const char *saved = test_read_file(test_source_path("tests/saves/version1/hills.save"), &size);
    packed file = pack_file("tests/saves/networks/hills.xml");
    pool memory = {0};
    wpt_map *map;
    wpt_sim *sim;
    OK(load_into(&memory, file, false, &map));
    OK(wpt_sim_new(map, NULL, &sim, &failure));
    size_t before = direct_calls;
    wpt_map_free(map);
    wpt_status status = wpt_sim_restore(sim, saved, size, &failure);
    wpt_sim_free(sim);
    size_t calls = direct_calls - before;
    OK(status);
    ck_assert_uint_eq(calls, 0);
    assert_all_given_back(&memory);
    wpt_free(file.bytes);
}

START_TEST(each_allocation_of_a_load_may_fail)
{
    packed file = pack_file(VILLAGE);
    wpt_status status = WPT_ERROR_MEMORY;
    for (size_t nth = 1; status != WPT_OK; nth++) {
        pool memory = {.fails_at = nth};
        wpt_map *map;
        status = load_into(&memory, file, false, &map);
        ck_assert_msg(status == WPT_OK ? memory.made < nth : status == WPT_ERROR_MEMORY && !map,
                      "allocation %zu: %s", nth, failure.message);
        wpt_map_free(map);
        assert_all_given_back(&memory);
    }
    wpt_free(file.bytes);
}

START_TEST(a_route_outlives_its_map_and_a_copy_of_the_network_takes_edits)
{
    packed file = pack_file(VILLAGE);
    pool memory = {0};
    wpt_map *map;
    wpt_network *copy;
    wpt_route route;
    OK(load_into(&memory, file, false, &map));
    OK(wpt_map_route(map, WPT_TYPE_CAR, 1, 6, &route, sizeof route, &failure));
    OK(wpt_network_copy(wpt_map_network(map), &copy, &failure));
    ck_assert_int_eq(wpt_network_delete_waypoint((wpt_network *)wpt_map_network(map), 1, NULL),
                     WPT_ERROR_ARGUMENT);
    wpt_map_free(map);
    ck_assert_uint_eq(memory.live, 1);
    wpt_route_free(&route);
    assert_all_given_back(&memory);
    OK(wpt_network_delete_waypoint(copy, 1, &failure));
    wpt_network_free(copy);

    wpt_map_load_options half = {sizeof half, &(wpt_allocator){take}};
    ck_assert_int_eq(wpt_map_load_memory(file.bytes, file.length, NULL, &half, &map, NULL),
                     WPT_ERROR_ARGUMENT);
    wpt_free(file.bytes);
}

typedef struct entry {
    int32_t key, place;
} entry;

START_TEST(sorting_is_stable_and_allocates_nothing)
{
    static entry entries[20000];
    static const size_t counts[] = {0, 1, 2, 3, 511, 1025, COUNT_OF(entries)};
    size_t count = counts[_i];
    uint32_t seed = 1;
    for (size_t i = 0; i < count; i++) {
        seed = seed * 1664525 + 1013904223;
        entries[i] = (entry){(int32_t)(seed >> 16) % 300, (int32_t)i};
    }
    size_t before = direct_calls;
    array_sort(entries, count, sizeof *entries, compare_int32);
    bool is_in_order = direct_calls == before;
    for (const entry *at = entries + 1; at < entries + count; at++)
        is_in_order &= at[-1].key < at->key || (at[-1].key == at->key && at[-1].place < at->place);
    ck_assert(is_in_order);
}

TEST_SUITE(allocator)
{
    tcase_add_loop_test(tests, nothing_is_taken_from_the_c_library, 0, COUNT_OF(networks));
    tcase_add_test(tests, nor_for_a_game_that_release_1_saved);
    tcase_add_test(tests, each_allocation_of_a_load_may_fail);
    tcase_add_test(tests, a_route_outlives_its_map_and_a_copy_of_the_network_takes_edits);
    tcase_add_loop_test(tests, sorting_is_stable_and_allocates_nothing, 0, 7);
}
