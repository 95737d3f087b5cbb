/* Transactions, the saved mark and listeners. */
#include "helpers.h"

#include "model/store.h"

static void move(wpt_network *network, wpt_id id, double y)
{
    OK(wpt_network_set_position(network, id, (wpt_point){10.0 * id, y, 0}, &failure));
}

START_TEST(a_drag_is_one_small_step)
{
    wpt_network *network = sketch("1:2 2:");
    OK(wpt_network_begin(network, "Drag", &failure));
    for (int y = 1; y <= 100; y++)
        move(network, 1, y);
    ck_assert(!wpt_network_undo(network));
    wpt_network_commit(network);
    ck_assert_uint_eq(network->history.steps.items[0].log.count, 1);
    ck_assert_str_eq(wpt_network_undo_label(network), "Drag");
    ck_assert(wpt_network_undo(network) && wpt_network_position(network, 1).y == 0);
    ck_assert_ptr_null(wpt_network_undo_label(network));
    ck_assert(wpt_network_redo(network) && wpt_network_position(network, 1).y == 100);
}
END_TEST

START_TEST(a_cancel_takes_back_only_its_own_edits_and_spares_the_redo)
{
    wpt_network *network = sketch("1:");
    move(network, 1, 9);
    wpt_network_undo(network);
    OK(wpt_network_begin(network, "outer", &failure));
    move(network, 1, 1);
    OK(wpt_network_begin(network, "inner", &failure));
    move(network, 1, 2);
    wpt_network_cancel(network);
    ck_assert(wpt_network_position(network, 1).y == 1);
    wpt_network_cancel(network);
    ck_assert(wpt_network_position(network, 1).y == 0 && !wpt_network_is_modified(network));
    ck_assert_str_eq(wpt_network_redo_label(network), "Move");
}
END_TEST

START_TEST(the_saved_mark_follows_undo_and_redo)
{
    wpt_network *network = sketch("1:");
    move(network, 1, 0);
    ck_assert(!wpt_network_is_modified(network));
    move(network, 1, 1);
    wpt_network_mark_saved(network);
    ck_assert(wpt_network_undo(network) && wpt_network_is_modified(network));
    ck_assert(wpt_network_redo(network) && !wpt_network_is_modified(network));
    wpt_network_undo(network);
    move(network, 1, 2);
    ck_assert(wpt_network_is_modified(network) && !wpt_network_redo(network));
}
END_TEST

START_TEST(without_history_edits_count_but_do_not_undo)
{
    wpt_network *network = sketch("1:");
    wpt_network_keep_history(network, false);
    move(network, 1, 1);
    ck_assert(wpt_network_is_modified(network) && !wpt_network_undo(network));
    OK(wpt_network_begin(network, NULL, &failure));
    move(network, 1, 2);
    wpt_network_cancel(network);
    ck_assert(wpt_network_position(network, 1).y == 1);
}
END_TEST

static void keep_change(const wpt_change *change, void *latest)
{
    if (change->subject == WPT_SUBJECT_WAYPOINT)
        *(wpt_change *)latest = *change;
}

START_TEST(a_listener_hears_of_the_old_place_and_the_new_with_their_links)
{
    wpt_network *network = sketch("1:2 2:3 3:4 4:");
    wpt_change latest = {0};
    OK(wpt_network_add_listener(network, keep_change, &latest, &failure));
    move(network, 2, 50);
    for (int round = 0; round < 2; round++) {
        ck_assert_int_eq(latest.id, 2);
        ck_assert(latest.area.min_x == 6.5 && latest.area.max_x == 33.5);
        ck_assert(latest.area.min_y == -3.5 && latest.area.max_y == 53.5);
        latest.id = WPT_NO_ID;
        wpt_network_undo(network);
    }
    wpt_network_remove_listener(network, keep_change, &latest);
    uint64_t revision = wpt_network_revision(network);
    wpt_network_redo(network);
    ck_assert(latest.id == WPT_NO_ID && wpt_network_revision(network) > revision);
}
END_TEST

START_TEST(patches_apply_in_place_once_and_in_order)
{
    wpt_network *network = sketch("1:2 2:1,3 3:"), *copy = NULL;
    wpt_tracker *tracker;
    wpt_patch *patches[4];
    OK(wpt_tracker_new(network, &tracker, &failure));
    for (int i = 0; i < 4; i++) {
        OK(wpt_network_set_position(network, 2, (wpt_point){i, 5, 0}, &failure));
        OK(wpt_tracker_take_patch(tracker, &patches[i], &failure));
    }
    wpt_tracker_free(tracker);
    ck_assert_int_eq(wpt_patch_apply(patches[1], &copy, NULL), WPT_ERROR_ARGUMENT);
    OK(wpt_patch_apply(patches[0], &copy, &failure));
    const wpt_network *first = keep_network(copy);
    ck_assert_int_eq(wpt_patch_apply(patches[2], &copy, NULL), WPT_ERROR_ARGUMENT);
    OK(wpt_patch_apply(patches[1], &copy, &failure));
    ck_assert_int_eq(wpt_patch_apply(patches[1], &copy, NULL), WPT_ERROR_ARGUMENT);
    OK(wpt_patch_apply(patches[2], &copy, &failure));
    ck_assert_ptr_eq(copy, first);
    ck_assert_double_eq(wpt_network_position(copy, 2).x, 2);
    OK(wpt_network_delete_waypoint(copy, 3, &failure));
    ck_assert_int_eq(wpt_patch_apply(patches[3], &copy, NULL), WPT_ERROR_ARGUMENT);
    for (int i = 0; i < 4; i++)
        wpt_patch_free(patches[i]);
}
END_TEST

TEST_SUITE(history)
{
    tcase_add_test(tests, a_drag_is_one_small_step);
    tcase_add_test(tests, a_cancel_takes_back_only_its_own_edits_and_spares_the_redo);
    tcase_add_test(tests, the_saved_mark_follows_undo_and_redo);
    tcase_add_test(tests, without_history_edits_count_but_do_not_undo);
    tcase_add_test(tests, a_listener_hears_of_the_old_place_and_the_new_with_their_links);
    tcase_add_test(tests, patches_apply_in_place_once_and_in_order);
}
