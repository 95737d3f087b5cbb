/* Random runs of building operations and fixes, with memory running out at any point. */
#include "shortage.h"

static wpt_status fix_some_problem(wpt_network *network, uint64_t *dice)
{
    wpt_problems *problems;
    wpt_status status = wpt_network_check(network, &problems, &failure);
    if (status == WPT_OK)
        status = wpt_problems_fix(problems, random_below(dice, wpt_problems_count(problems) + 1),
                                  network, &failure);
    wpt_problems_free(problems);
    return status;
}

static wpt_point some_place(uint64_t *dice)
{
    double x = 10.0 * random_below(dice, 30);
    return (wpt_point){x, 10.0 * random_below(dice, 30), 0};
}

static wpt_status reshape(wpt_network *network, const wpt_ids *path, uint64_t *dice)
{
    wpt_id first = path->ids[0];
    wpt_link_ends link = {first, path->ids[path->count > 1]};
    wpt_point place = some_place(dice);
    bool choice = random_below(dice, 2);
    wpt_street_grid grid = {sizeof grid, place, 60, -70, 3, 2, 1, choice, true};
    switch (random_below(dice, 13)) {
    case 0:
        return wpt_network_stamp_grid(network, &grid, NULL, NULL, &failure);
    case 1:
        return wpt_network_lay_curve(network, first, place, some_place(dice), link.to, choice, NULL,
                                     &failure);
    case 2:
        return wpt_network_make_roundabout(network, first, WPT_DEFAULT, NULL, &failure);
    case 3:
        return wpt_network_add_pavements(network, path->ids, path->count, 2, choice, NULL,
                                         &failure);
    case 4:
        return wpt_network_raise_bridge(network, &first, 1, 0, 0, NULL, &failure);
    case 5:
        return wpt_network_merge(network, path->ids, path->count > 1 ? 2 : 1, place, &failure);
    case 6:
        return wpt_network_join_crossings(network, NULL, 0, NULL, &failure);
    case 7:
        return wpt_network_reverse_links(network, &link, 1, &failure);
    case 8:
        return wpt_network_set_two_way(network, &link, 1, choice, &failure);
    case 9:
        return wpt_network_rotate(network, path->ids, path->count, place, 30, &failure);
    case 10:
        return wpt_network_align(network, path->ids, path->count, WPT_AXIS_Y, WPT_ALIGN_EVENLY,
                                 &failure);
    default:
        return fix_some_problem(network, dice);
    }
}

static wpt_status reshape_somewhere(wpt_network *network, uint64_t *dice)
{
    size_t count = wpt_network_waypoint_count(network);
    wpt_id from = wpt_network_id_at(network, random_below(dice, count));
    wpt_id to = wpt_network_id_at(network, random_below(dice, count));
    wpt_ids path;
    wpt_status status = wpt_network_find_path(network, from, to, &path, &failure);
    if (status == WPT_ERROR_NOT_FOUND)
        status = wpt_network_find_connected(network, &from, 1, &path, &failure);
    if (status == WPT_OK)
        status = reshape(network, &path, dice);
    wpt_free(path.ids);
    return status;
}

/* To stay quick, it skips ever more of an operation's allocations, differently for each. */
START_TEST(an_operation_happens_whole_or_not_at_all)
{
    wpt_network *network = load_fixture();
    wpt_street_grid grid = {sizeof grid, {0, 0, 0}, 90, 90, 3, 3, 1, true, true};
    OK(wpt_network_stamp_grid(network, &grid, NULL, NULL, &failure));
    uint64_t dice = (uint64_t)_i;
    size_t successes = 0;
    for (size_t step = 0; step < 25; step++) {
        char *before = save_for_comparing(network);
        bool again = true;
        for (size_t allowed = step % 3; again; allowed += 1 + allowed / 6) {
            uint64_t same_dice = dice;
            shortage_begin(allowed);
            wpt_status status = reshape_somewhere(network, &same_dice);
            again = shortage_end(status) && status != WPT_OK;
            successes += status == WPT_OK;
            dice = again ? dice : same_dice;
            char *after = save_for_comparing(network);
            if (wpt_network_in_transaction(network) ||
                (status != WPT_OK && strcmp(before, after) != 0))
                ck_abort_msg("step %zu failed but left a change: %s", step, failure.message);
            wpt_free(after);
        }
        wpt_free(before);
        assert_consistent(network);
    }
    ck_assert_uint_gt(successes, 5);
    while (wpt_network_undo(network))
        continue;
    ck_assert_str_eq(keep_text(save_for_comparing(network)),
                     keep_text(save_for_comparing(load_fixture())));
}

TEST_SUITE(building)
{
    tcase_add_loop_test(tests, an_operation_happens_whole_or_not_at_all, 0, 6);
}
