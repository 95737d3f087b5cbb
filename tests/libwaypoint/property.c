/* What must hold after any run of edits. */
#include "helpers.h"

#include <math.h>

enum {
    SEEDS = 12,
    STEPS = 250
};

static void assert_saves_as(const wpt_network *network, const char *expected)
{
    char *text = save_for_comparing(network);
    if (!expected || strcmp(text, expected) != 0)
        ck_abort_msg("the file differs:\n%.1500s", text);
    wpt_free(text);
}

/* A few edits in a transaction, some of them in inner ones that are kept or cancelled. */
static void random_step(wpt_network *network, uint64_t *state)
{
    size_t depth = 1;
    OK(wpt_network_begin(network, "step", &failure));
    while (depth > 0) {
        uint32_t choice = random_below(state, 10);
        if (choice == 0) {
            OK(wpt_network_begin(network, "inner", &failure));
            depth++;
        } else if (choice <= 3) {
            wpt_network_end(network, choice == 1 ? WPT_ERROR_CANCELLED : WPT_OK);
            depth--;
        } else {
            random_edit(network, state);
        }
        assert_consistent(network);
    }
}

static void count_steps(const wpt_change *change, void *count)
{
    *(size_t *)count += change->subject == WPT_SUBJECT_HISTORY;
}

START_TEST(undo_and_redo_restore_the_bytes_of_every_step)
{
    wpt_network *network = load_fixture();
    uint64_t state = (uint64_t)_i;
    const char *states[STEPS + 1] = {keep_text(save_for_comparing(network))};
    size_t steps = 0;
    OK(wpt_network_add_listener(network, count_steps, &steps, &failure));
    for (size_t before = 0; steps < STEPS; before = steps) {
        if (random_below(&state, 3) == 0)
            random_step(network, &state);
        else
            random_edit(network, &state);
        assert_consistent(network);
        if (steps == before)
            assert_saves_as(network, states[steps]);
        else
            states[steps] = keep_text(save_for_comparing(network));
    }
    wpt_network_remove_listener(network, count_steps, &steps);
    while (wpt_network_undo(network)) {
        assert_consistent(network);
        assert_saves_as(network, states[--steps]);
    }
    ck_assert_uint_eq(steps, 0);
    ck_assert(!wpt_network_is_modified(network));
    while (wpt_network_redo(network))
        assert_saves_as(network, states[++steps]);
    ck_assert_uint_eq(steps, STEPS);
}
END_TEST

START_TEST(any_network_reopens_the_same_and_fits_the_schema)
{
    wpt_network *network = load_fixture();
    uint64_t state = 100 + (uint64_t)_i;
    for (int i = 0; i < STEPS * 2; i++) {
        random_edit(network, &state);
        if (i % 50 != 49)
            continue;
        const char *text = saved(network);
        wpt_network *again = load_text(text);
        ck_assert_uint_eq(wpt_network_note_count(again), 0);
        ck_assert(strcmp(saved(again), text) == 0);
        ck_assert(fits_schema(text));
    }
}
END_TEST

static bool add_waypoint(wpt_id id, void *sum)
{
    *(uint64_t *)sum += (uint64_t)(id + 1) * (uint64_t)(id + 7);
    return true;
}

static bool add_link(wpt_id from, wpt_id to, void *sum)
{
    return add_waypoint(from * 5000 + to, sum);
}

static bool box_meets(wpt_point a, wpt_point b, double width, wpt_rect area)
{
    return fmin(a.x, b.x) - width / 2 <= area.max_x && fmax(a.x, b.x) + width / 2 >= area.min_x &&
           fmin(a.y, b.y) - width / 2 <= area.max_y && fmax(a.y, b.y) + width / 2 >= area.min_y;
}

static void assert_search_is_right(wpt_network *network, wpt_rect area)
{
    uint64_t found = 0, expected = 0;
    double nearest = INFINITY;
    wpt_network_waypoints_in(network, area, add_waypoint, &found);
    wpt_network_links_in(network, area, add_link, &found);
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++) {
        wpt_waypoint at = waypoint_of(network, wpt_network_id_at(network, i));
        nearest = fmin(nearest, hypot(at.position.x - area.min_x, at.position.y - area.min_y));
        if (box_meets(at.position, at.position, at.width, area))
            add_waypoint(at.id, &expected);
        const wpt_id *ids;
        for (size_t k = wpt_network_neighbours(network, at.id, &ids); k-- > 0;) {
            wpt_link link = link_of(network, at.id, ids[k]);
            if ((!link.two_way || at.id < link.to) &&
                box_meets(at.position, wpt_network_position(network, link.to), link.width, area))
                add_link(at.id, link.to, &expected);
        }
    }
    ck_assert_uint_eq(found, expected);
    wpt_id id = wpt_network_nearest_waypoint(network, area.min_x, area.min_y, INFINITY, NULL, NULL);
    wpt_point at = wpt_network_position(network, id);
    ck_assert_double_eq_tol(hypot(at.x - area.min_x, at.y - area.min_y), nearest, 1e-9);
}

START_TEST(the_spatial_index_agrees_with_a_plain_search)
{
    wpt_network *network = load_fixture();
    uint64_t state = 200 + (uint64_t)_i;
    for (int i = 0; i < STEPS * 4; i++) {
        uint32_t choice = random_below(&state, 12);
        if (choice == 0 || choice == 1)
            wpt_network_undo(network);
        else if (choice == 2)
            wpt_network_redo(network);
        else
            random_step(network, &state);
        double x = random_below(&state, 800) - 400.0, y = random_below(&state, 800) - 400.0;
        double size = random_below(&state, 60);
        assert_search_is_right(network, (wpt_rect){x, y, x + size, y + size});
    }
}
END_TEST

START_TEST(patches_keep_a_copy_the_same)
{
    wpt_network *network = load_fixture(), *copy = NULL;
    wpt_tracker *tracker;
    uint64_t state = 300 + (uint64_t)_i;
    OK(wpt_tracker_new(network, &tracker, &failure));
    for (int i = 0; i < STEPS; i++) {
        /* Now and then so many edits that the tracker gives up listing them. */
        for (uint32_t left = i % 100 == 99 ? 300 : random_below(&state, 4); left > 0; left--)
            if (random_below(&state, 4) == 0)
                wpt_network_undo(network);
            else
                random_step(network, &state);
        wpt_patch *patch;
        OK(wpt_tracker_take_patch(tracker, &patch, &failure));
        OK(wpt_patch_apply(patch, &copy, &failure));
        wpt_patch_free(patch);
        assert_consistent(copy);
        ck_assert(strcmp(saved(copy), saved(network)) == 0);
    }
    wpt_tracker_free(tracker);
    wpt_network_free(copy);
}
END_TEST

START_TEST(an_edit_of_many_equals_the_slow_way)
{
    wpt_network *quick = load_fixture(), *slow;
    uint64_t state = 400 + (uint64_t)_i;
    for (int i = 0; i < STEPS; i++)
        random_edit(quick, &state);
    OK(wpt_network_copy(quick, &slow, &failure));
    keep_network(slow);
    wpt_id ids[STEPS];
    wpt_point places[STEPS];
    int32_t obstacle = wpt_network_obstacle_id_at(quick, 0);
    wpt_items items = {ids, 0, &obstacle, obstacle != WPT_NO_ID};
    for (size_t i = 0; i < wpt_network_waypoint_count(quick) && items.waypoint_count < STEPS;
         i += 2) {
        places[items.waypoint_count] = (wpt_point){random_below(&state, 99), (double)i, 0};
        ids[items.waypoint_count++] = wpt_network_id_at(quick, i);
    }
    char *text;
    OK(wpt_network_copy_items(slow, &items, &text, &failure));
    OK(wpt_network_paste_items(slow, keep_text(text), WPT_DEFAULT, places[0], NULL, &failure));
    OK(wpt_network_duplicate(quick, &items, WPT_DEFAULT, places[0], NULL, &failure));
    ck_assert(strcmp(saved(quick), saved(slow)) == 0);
    for (size_t i = 0; i < items.waypoint_count; i++)
        OK(wpt_network_set_position(slow, ids[i], places[i], &failure));
    OK(wpt_network_set_positions(quick, ids, places, items.waypoint_count, &failure));
    const char *moved = keep_text(save_for_comparing(slow));
    assert_saves_as(quick, moved);
    for (size_t i = 0; i < items.waypoint_count; i++)
        OK(wpt_network_remove(slow, ids[i], &failure));
    OK(wpt_network_remove_each(quick, ids, items.waypoint_count, true, &failure));
    ck_assert(strcmp(saved(quick), saved(slow)) == 0);
    assert_search_is_right(quick, (wpt_rect){0, 0, 60, 60});
    ck_assert(wpt_network_undo(quick));
    assert_saves_as(quick, moved);
    ids[items.waypoint_count - 1] = WPT_NO_ID;
    ck_assert_int_eq(wpt_network_remove_each(quick, ids, items.waypoint_count, true, NULL),
                     WPT_ERROR_NOT_FOUND);
    assert_saves_as(quick, moved);
    assert_search_is_right(quick, (wpt_rect){0, 0, 60, 60});
}
END_TEST

TEST_SUITE(property)
{
    tcase_add_loop_test(tests, undo_and_redo_restore_the_bytes_of_every_step, 0, SEEDS);
    tcase_add_loop_test(tests, any_network_reopens_the_same_and_fits_the_schema, 0, SEEDS);
    tcase_add_loop_test(tests, the_spatial_index_agrees_with_a_plain_search, 0, 3);
    tcase_add_loop_test(tests, patches_keep_a_copy_the_same, 0, 4);
    tcase_add_loop_test(tests, an_edit_of_many_equals_the_slow_way, 0, SEEDS);
}
