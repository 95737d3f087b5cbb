/*
 * Any run of edits keeps recipes and waypoints in agreement, and undoes to the same bytes.
 * RECIPE_SEEDS=100-999 tries other runs.
 */
#include "helpers.h"

#include "geometry/plane.h"

enum {
    SEEDS = 24,
    STEPS = 40
};

typedef struct dice {
    wpt_network *network;
    uint64_t state;
    wpt_id id, neighbour; /* a road's waypoint, and one that it leads to */
    wpt_id any;
    wpt_ids path; /* from `id`, along the roads */
    wpt_point nudge;
} dice;

static uint32_t roll(dice *d, size_t limit)
{
    return random_below(&d->state, limit);
}

static wpt_id any_waypoint(dice *d)
{
    return wpt_network_id_at(d->network, roll(d, wpt_network_waypoint_count(d->network)));
}

static wpt_id road_neighbour(dice *d, wpt_id id, wpt_id not_this)
{
    const wpt_id *ids;
    size_t count = wpt_network_neighbours(d->network, id, &ids), first = roll(d, count);
    for (size_t i = 0; i < count; i++) {
        wpt_id other = ids[(first + i) % count];
        if (other != not_this && link_of(d->network, id, other).kind == WPT_KIND_ROAD)
            return other;
    }
    return WPT_NO_ID;
}

static void cast(dice *d, wpt_id *room, size_t most)
{
    d->any = any_waypoint(d);
    d->neighbour = WPT_NO_ID;
    for (int i = 0; i < 20 && d->neighbour == WPT_NO_ID; i++) {
        d->id = any_waypoint(d);
        d->neighbour = road_neighbour(d, d->id, WPT_NO_ID);
    }
    d->path = (wpt_ids){room, 0};
    size_t wanted = 2 + roll(d, most - 1);
    for (wpt_id at = d->id, behind = WPT_NO_ID; at != WPT_NO_ID && d->path.count < wanted;) {
        room[d->path.count++] = at;
        wpt_id next = road_neighbour(d, at, behind);
        behind = at;
        at = next;
    }
    d->nudge.x = roll(d, 6000) / 100.0 - 30;
    d->nudge.y = roll(d, 6000) / 100.0 - 30;
    d->nudge.z = roll(d, 4) == 0 ? roll(d, 5) : 0;
}

static wpt_point nudged(const dice *d, wpt_id id, double times)
{
    return point_along(wpt_network_position(d->network, id), d->nudge, times);
}

static wpt_status draw_curve(dice *d)
{
    wpt_waypoint values;
    wpt_waypoint_defaults(&values, sizeof values);
    values.position = nudged(d, d->id, 4);
    wpt_status status = wpt_network_add_waypoint(d->network, &values, &values.id, &failure);
    if (status == WPT_OK)
        status = wpt_network_join(d->network, d->id, values.id, true, &failure);
    return status ? status : wpt_network_extend_curve(d->network, d->id, values.id, &failure);
}

static wpt_status change_recipe(dice *d)
{
    wpt_network *network = d->network;
    wpt_recipe recipe;
    int32_t id = wpt_network_recipe_id_at(network, roll(d, wpt_network_recipe_count(network)));
    if (!wpt_network_get_recipe(network, id, &recipe, sizeof recipe))
        return WPT_ERROR_NOT_FOUND;
    wpt_id knot = recipe.points[roll(d, 2) * (recipe.point_count - 1)].id;
    wpt_point handle = nudged(d, knot, 1);
    if (recipe.kind == WPT_RECIPE_CURVE)
        return wpt_network_set_handle(network, id, knot, roll(d, 2), &handle, &failure);
    if (roll(d, 3) == 0)
        return wpt_network_set_roundabout_lanes(network, id, 1 + (int32_t)roll(d, 2), &failure);
    return wpt_network_set_roundabout(network, id, point_along(recipe.centre, d->nudge, 0.5),
                                      10 + roll(d, 20), &failure);
}

static wpt_status use_type(dice *d)
{
    wpt_road_type type;
    wpt_road_type_preset(d->network, roll(d, 11), &type, sizeof type);
    int32_t id = wpt_network_find_road_type(d->network, type.name);
    if (id == WPT_NO_ID) {
        OK(wpt_network_add_road_type(d->network, &type, &id, &failure));
    } else if (roll(d, 2)) {
        type.lanes = 1 + (int32_t)roll(d, 3);
        type.pavement = roll(d, 3);
        return wpt_network_set_road_type(d->network, id, &type, &failure);
    }
    wpt_link_ends links[16];
    for (size_t i = 1; i < d->path.count; i++)
        links[i - 1] = (wpt_link_ends){d->path.ids[i - 1], d->path.ids[i]};
    return wpt_network_apply_road_type(d->network, id, links, d->path.count - 1, &failure);
}

static wpt_status paste_part(dice *d)
{
    wpt_ids part;
    char *text;
    OK(wpt_network_find_connected(d->network, &d->id, 1, &part, &failure));
    size_t count = part.count > 150 || roll(d, 2) ? roll(d, part.count) % 150 + 1 : part.count;
    OK(wpt_network_copy_text(d->network, part.ids, count, &text, &failure));
    wpt_status status = wpt_network_paste_text(d->network, text, WPT_DEFAULT,
                                               (wpt_point){900, 0, 0}, NULL, NULL, &failure);
    wpt_free(text);
    wpt_free(part.ids);
    return status;
}

static wpt_status edit_shapes(dice *d)
{
    wpt_network *network = d->network;
    const wpt_id *ids = d->path.ids;
    size_t count = d->path.count;
    switch (roll(d, 12)) {
    case 0:
        return wpt_network_smooth(network, ids, count, &failure);
    case 1:
        return draw_curve(d);
    case 2:
        return wpt_network_make_roundabout(network, d->id, WPT_DEFAULT, NULL, &failure);
    case 3:
        return wpt_network_add_pavements(network, ids, count, 2 + roll(d, 2), roll(d, 4), NULL,
                                         &failure);
    case 4:
        return roll(d, 2) ? wpt_network_remove_pavements(network, &d->any, 1, &failure)
                          : wpt_network_detach(network, ids, count, &failure);
    case 5:
        return wpt_network_lay_parallel(network, ids, count, 25, roll(d, 2), NULL, &failure);
    case 6:
        return roll(d, 2) ? wpt_network_set_crossing(network, d->id, roll(d, 2), &failure)
                          : wpt_network_adopt_pavements(network, ids, count, &failure);
    case 7:
        return paste_part(d);
    case 8:
    case 9:
        return use_type(d);
    default:
        return change_recipe(d);
    }
}

static wpt_status edit_roads(dice *d)
{
    wpt_network *network = d->network;
    const wpt_id *ids = d->path.ids;
    size_t count = d->path.count;
    wpt_point here = wpt_network_position(network, d->id);
    wpt_link link;
    wpt_link_defaults(&link, sizeof link);
    link.lanes = 1 + (int32_t)roll(d, 3);
    const wpt_link_ends ends = {d->id, d->neighbour};
    switch (roll(d, 13)) {
    case 0:
        return wpt_network_set_position(network, d->any, nudged(d, d->any, 0.1), &failure);
    case 1:
        return wpt_network_split_link(
            network, d->id, d->neighbour,
            point_between(here, wpt_network_position(network, d->neighbour), 0.4), NULL, &failure);
    case 2:
        return wpt_network_remove(network, d->id, &failure);
    case 3:
        return wpt_network_merge(network, ids + count - 2 * (count > 1), 2 * (count > 1), here,
                                 &failure);
    case 4:
        return wpt_network_set_cross_section(network, d->id, d->neighbour, &link, WPT_LINK_LANES,
                                             &failure);
    case 5:
        return wpt_network_rotate(network, ids, count, here, roll(d, 40), &failure);
    case 6:
        return wpt_network_raise_bridge(network, ids, count, 0, 0, NULL, &failure);
    case 7:
        return wpt_network_join_crossings(network, NULL, 0, NULL, &failure);
    case 8:
        return wpt_network_set_property(network, d->any, "key", "value", &failure);
    case 9:
        return wpt_network_reverse_links(network, &ends, 1, &failure);
    default:
        return wpt_network_set_position(network, d->id, nudged(d, d->id, 1), &failure);
    }
}

static wpt_network *paved_district(void)
{
    wpt_network *network;
    wpt_street_grid grid;
    wpt_ids all;
    OK(wpt_network_new(&network, &failure));
    wpt_street_grid_defaults(&grid, sizeof grid);
    grid.columns = grid.rows = 3;
    grid.spacing_x = grid.spacing_y = 150;
    OK(wpt_network_stamp_grid(network, &grid, NULL, &all, &failure));
    OK(wpt_network_add_pavements(network, all.ids, all.count, WPT_DEFAULT, true, NULL, &failure));
    OK(wpt_network_smooth(network, (wpt_id[]){2, 1, 4}, 3, &failure));
    OK(wpt_network_make_roundabout(network, 5, WPT_DEFAULT, NULL, &failure));
    wpt_free(all.ids);
    wpt_network_keep_history(network, true);
    return keep_network(network);
}

static size_t count_with_properties(const wpt_network *network)
{
    size_t count = 0;
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++)
        count += wpt_network_property_count(network, wpt_network_id_at(network, i)) > 0;
    return count;
}

static void assert_recipe_is_laid(const wpt_network *network, const wpt_recipe *recipe)
{
    bool is_ring = recipe->kind == WPT_RECIPE_ROUNDABOUT;
    for (size_t i = 0; i < recipe->point_count; i++) {
        wpt_id id = recipe->points[i].id, next = recipe->points[(i + 1) % recipe->point_count].id;
        if (is_ring)
            ck_assert_double_eq_tol(
                plane_distance(waypoint_of(network, id).position, recipe->centre), recipe->radius,
                0.05);
        if (!wpt_network_has_link(network, id, next))
            ck_assert(!is_ring &&
                      (i + 1 == recipe->point_count || wpt_network_has_link(network, next, id)));
    }
}

/* Names the first line that differs, as the texts are too long for a message. */
static void assert_saves_as(const wpt_network *network, const char *expected, const char *what)
{
    char *text = save_for_comparing(network);
    size_t at = 0, start = 0;
    for (; text[at] && text[at] == expected[at]; at++)
        start = strncmp(text + at, "<waypoint ", 10) == 0 || strncmp(text + at, "<curve", 6) == 0
                    ? at
                    : start;
    ck_assert_msg(text[at] == expected[at], "%s:\n%.400s\ninstead of\n%.400s", what, text + start,
                  expected + start);
    free(text);
}

/* The saved file, read afresh and laid again from its recipes alone, is the same. */
static void assert_in_agreement(const wpt_network *network, const char *text)
{
    wpt_recipe recipe;
    for (size_t i = 0; wpt_network_get_recipe(network, wpt_network_recipe_id_at(network, i),
                                              &recipe, sizeof recipe);
         i++)
        assert_recipe_is_laid(network, &recipe);
    wpt_network *loaded;
    size_t strays;
    char *file;
    OK(wpt_network_save_memory(network, &file, NULL, &failure));
    OK(wpt_network_load_memory(file, strlen(file), NULL, &loaded, &failure));
    OK(wpt_network_reconcile_shapes(loaded, &strays, &failure));
    assert_saves_as(loaded, text, "once reconciled");
    ck_assert_uint_eq(strays, 0);
    OK(wpt_network_update_all_shapes(loaded, &failure));
    assert_saves_as(loaded, text, "laid again");
    wpt_network_free(loaded);
    wpt_free(file);
}

START_TEST(any_run_of_edits_agrees_and_undoes)
{
    dice d = {paved_district(), (uint64_t)_i + 1};
    char *states[STEPS + 1] = {save_for_comparing(d.network)};
    size_t steps = 0;
    for (int i = 0; i < STEPS; i++) {
        wpt_id room[12];
        cast(&d, room, COUNT_OF(room));
        uint64_t revision = wpt_network_revision(d.network);
        OK(wpt_network_begin(d.network, "edit", &failure));
        uint32_t sort = d.neighbour == WPT_NO_ID ? 0 : roll(&d, 5);
        wpt_status status = sort == 0  ? random_edit(d.network, &d.state)
                            : sort < 3 ? edit_shapes(&d)
                                       : edit_roads(&d);
        size_t kept = count_with_properties(d.network);
        if (status == WPT_OK)
            OK(wpt_network_update_shapes(d.network, &failure));
        ck_assert_uint_eq(count_with_properties(d.network), kept);
        wpt_network_end(d.network, status);
        if (status != WPT_OK || wpt_network_revision(d.network) == revision) {
            assert_saves_as(d.network, states[steps], "after a refusal");
            continue;
        }
        states[++steps] = save_for_comparing(d.network);
        assert_in_agreement(d.network, states[steps]);
    }
    assert_consistent(d.network);
    ck_assert_uint_gt(steps, STEPS / 3);
    for (size_t i = steps; i > 0; i--) {
        ck_assert(wpt_network_undo(d.network));
        assert_saves_as(d.network, states[i - 1], "undone");
    }
    while (wpt_network_redo(d.network))
        continue;
    assert_saves_as(d.network, states[steps], "redone");
    for (size_t i = 0; i <= steps; i++)
        free(states[i]);
}

START_TEST(recipes_fit_the_schema_and_survive_an_export)
{
    dice d = {paved_district(), 7};
    wpt_id room[4];
    cast(&d, room, COUNT_OF(room));
    OK(use_type(&d));
    OK(wpt_network_set_handle(d.network, 0, 2, true, &(wpt_point){100, -20, 0}, &failure));
    ck_assert(fits_schema(saved(d.network)));
    wpt_export_settings settings;
    wpt_export_settings_defaults(&settings, sizeof settings);
    settings.frame.axes = (wpt_axes)_i;
    settings.frame.origin.x = 50;
    char *text;
    OK(wpt_network_export_xml(d.network, &settings, &text, NULL, &failure));
    assert_saves_as(load_text(keep_text(text)), keep_text(save_for_comparing(d.network)),
                    "exported");
}

START_TEST(the_sample_agrees_with_its_recipes)
{
    const wpt_network *district =
        load_text(test_read_file(test_source_path("data/samples/district.xml"), NULL));
    ck_assert_uint_eq(wpt_network_recipe_count(district), 4);
    assert_in_agreement(district, keep_text(save_for_comparing(district)));
}

TEST_SUITE(recipes)
{
    int first = 0, last = SEEDS - 1;
    char *range = getenv("RECIPE_SEEDS");
    if (range) {
        first = last = (int)strtol(range, &range, 10);
        if (*range == '-')
            last = (int)strtol(range + 1, NULL, 10);
    }
    tcase_add_loop_test(tests, any_run_of_edits_agrees_and_undoes, first, last + 1);
    /* Each of these makes a curve that doubles back on itself. */
    static const int cusps[] = {448, 737, 797, 814};
    for (size_t i = 0; !range && i < COUNT_OF(cusps); i++)
        tcase_add_loop_test(tests, any_run_of_edits_agrees_and_undoes, cusps[i], cusps[i] + 1);
    tcase_add_test(tests, the_sample_agrees_with_its_recipes);
    tcase_add_loop_test(tests, recipes_fit_the_schema_and_survive_an_export, WPT_AXES_UNITY,
                        WPT_AXES_SCREEN + 1);
}
