/* The inspector's sheets and the side bar's lists. */
#include "desk.h"

#include "forms/sheet.h"
#include "panels/listers.h"
#include "panels/problems.h"
#include "panels/profile/chart.h"

static const Field *find_field(const Sheet *sheet, const char *label)
{
    const Field *field = sheet->fields;
    while (field->label && !g_str_equal(field->label, label))
        field++;
    ck_assert_ptr_nonnull(field->label);
    return field;
}

static bool type_in(const Sheet *sheet, const char *label, const char *text)
{
    const Field *field = find_field(sheet, label);
    FieldValue value;
    wpt_error error;
    return field_parse(field, desk.document, text, &value, &error) == WPT_OK &&
           sheet_apply(sheet, desk.document, SHEET_ALL, field, value);
}

static FieldSummary summary_of(const Sheet *sheet, const char *label)
{
    g_autofree FieldSummary *summaries = sheet_summarise(sheet, desk.document, SHEET_ALL);
    return summaries[find_field(sheet, label) - sheet->fields];
}

static FieldValue another_value(const Field *field, FieldValue old)
{
    if (field->type == FIELD_TEXT)
        return (FieldValue){.text = "<b>Fish & \"chips\"</b>"};
    if (field->type == FIELD_SWITCH || field->type == FIELD_CHOICE)
        return (FieldValue){.number = old.number == 0};
    if (field->single) /* the next waypoint */
        return (FieldValue){.number = 3};
    if (field->type == FIELD_PERCENT || field->maximum == 1)
        return (FieldValue){.number = 0.25};
    return (FieldValue){.number = old.number < 0 ? 5 : old.number + 1};
}

static void edit_every_field(const Sheet *sheet, size_t index)
{
    for (size_t i = 0; sheet->fields[i].label; i++) {
        const Field *field = &sheet->fields[i];
        g_autofree FieldSummary *before = sheet_summarise(sheet, desk.document, index);
        FieldValue value = another_value(field, before[i].value);
        before_step();
        document_say(desk.document, "%s", field->label); /* for the failure's message */
        ck_assert_msg(sheet_apply(sheet, desk.document, index, field, value), "%s", desk.message);
        assert_one_step();
        g_autofree FieldSummary *after = sheet_summarise(sheet, desk.document, index);
        ck_assert_msg(field_values_equal(after[i].value, value), "%s", field->label);
        if (sheet == &link_sheet && field->tag == WPT_LINK_KIND) /* only a road has every field */
            ck_assert(sheet_apply(sheet, desk.document, index, field, before[i].value));
    }
}

START_TEST(every_field_is_stored_and_undoes)
{
    load_crossroads();
    click(0, -50);
    edit_every_field(&link_sheet, SHEET_ALL);
    run("add-group", NULL);
    edit_every_field(&group_sheet, SHEET_ALL);
    SELECT(1);
    edit_every_field(&waypoint_sheet, SHEET_ALL);
    edit_every_field(&signal_sheet, SHEET_ALL);
    run("add-order", NULL);
    edit_every_field(&order_sheet, SHEET_ALL);
    toolbox_choose(desk.toolbox, "obstacle");
    drag(50, 50, 60, 50);
    edit_every_field(&obstacle_sheet, SHEET_ALL);
    size_t type = WPT_TYPE_CAR;
    run("copy-agent-type", &type);
    edit_every_field(&agent_type_sheet, type);
    wpt_backdrop backdrop = query_backdrop(desk.document);
    backdrop.path = "map.png";
    run("set-backdrop", &backdrop);
    edit_every_field(&backdrop_sheet, SHEET_ALL);
    run("remove-backdrop", NULL);
    assert_one_step();
    edit_every_field(&settings_sheet, SHEET_ALL);
}

START_TEST(many_are_edited_at_once_and_show_mixed_values)
{
    load_crossroads();
    SELECT(2, 4);
    ck_assert(summary_of(&waypoint_sheet, "X").mixed);
    ck_assert(!summary_of(&waypoint_sheet, "Y").mixed);
    before_step();
    ck_assert(type_in(&waypoint_sheet, "Y", "12.5"));
    ASSERT_AT(2, 100, 12.5);
    ASSERT_AT(4, -100, 12.5);
    assert_one_step();
}

START_TEST(speeds_are_typed_in_the_chosen_unit)
{
    static const double expected[] = {100, 160.9344, 36}; /* pixels a second */
    load_text("<waypoints scale='0.1'><waypoint id='1' x='0' y='0'/></waypoints>");
    SELECT(1);
    desk.options->speed_unit = (SpeedUnit)_i;
    ck_assert(type_in(&waypoint_sheet, "Speed limit", "36"));
    ck_assert_double_eq_tol(query_waypoint(desk.document, 1).speed, expected[_i], 1e-9);
    g_autofree char *shown = field_format(find_field(&waypoint_sheet, "Speed limit"), desk.document,
                                          summary_of(&waypoint_sheet, "Speed limit").value);
    ck_assert_str_eq(shown, "36");
}

START_TEST(nonsense_is_refused)
{
    static const char *const widths[] = {"wide", "nan", "1e999", "-1", "0", "7 m"};
    load_crossroads();
    SELECT(1, 2);
    before_step();
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++)
        ck_assert_msg(!type_in(&waypoint_sheet, "Width", widths[i]), "%s", widths[i]);
    ck_assert(!type_in(&waypoint_sheet, "Rank", "1.5"));
    ck_assert(!type_in(&waypoint_sheet, "X", ""));
    assert_unchanged();
}

START_TEST(an_emptied_override_goes_back_to_the_ends)
{
    load_crossroads();
    click(50, 0);
    before_step();
    ck_assert(summary_of(&link_sheet, "Width").inherited);
    ck_assert(type_in(&link_sheet, "Width", "14"));
    ck_assert(!summary_of(&link_sheet, "Width").inherited);
    ck_assert(type_in(&link_sheet, "Width", ""));
    assert_unchanged();
}

/* Works the first cell with that text or tooltip as a designer would, and checks that it undoes. */
static void work(CellLister lister, void *data, const char *name, const char *typed)
{
    g_autoptr(Cells) cells = cells_list(lister, desk.document, data);
    for (guint i = 0; i < cells->list->len; i++) {
        Cell cell = g_array_index(cells->list, Cell, i);
        if (!cell.action || (g_strcmp0(cell.text, name) != 0 && g_strcmp0(cell.tooltip, name) != 0))
            continue;
        cell.active = !cell.active;
        cell.text = typed;
        before_step();
        ck_assert_msg(cells_act(cells, desk.document, &cell), "%s", desk.message);
        assert_one_step();
        return;
    }
    ck_abort_msg("there is no %s", name);
}

START_TEST(a_junction_s_links_turns_and_stops_are_edited)
{
    load_crossroads();
    SELECT(1);
    work(list_turns, NULL, "From E (2) to S (5)", NULL);
    ck_assert(wpt_network_is_banned(network(), 2, 1, 5));
    ck_assert(type_in(&waypoint_sheet, "Stop", "1"));
    work(list_stop_approaches, NULL, "N (3)", NULL);
    ck_assert_uint_eq(wpt_network_stop_from(network(), 1, NULL), 3);
    work(list_neighbours, NULL, "Out", NULL);
    ck_assert(!linked(1, 2) && linked(2, 1));
    work(list_neighbours, NULL, "Link to id", "6");
    ck_assert(linked(1, 6));
}

START_TEST(a_signal_s_phases_are_edited)
{
    wpt_phase phase;
    load_crossroads();
    SELECT(1);
    ck_assert(type_in(&waypoint_sheet, "Signal", "1"));
    work(list_phases, NULL, "Set Phases by Hand", NULL);
    ck_assert_uint_eq(wpt_network_phase_count(network(), 1), 2);
    work(list_phases, NULL, "Seconds of green", "35");
    work(list_phases, NULL, "Green from E (2)", NULL);
    work(list_phases, NULL, "Green for pedestrians", NULL);
    ck_assert(wpt_network_get_phase(network(), 1, 0, &phase, sizeof phase));
    ck_assert(phase.green == 35 && phase.from_count == 1 && phase.from[0] == 4 &&
              phase.pedestrians);
    work(list_phases, NULL, "Add Phase", NULL);
    work(list_phases, NULL, "Remove this phase", NULL);
    ck_assert(wpt_network_get_phase(network(), 1, 0, &phase, sizeof phase));
    ck_assert(phase.from_count == 2 && phase.from[0] == 3);
}

START_TEST(properties_are_edited_on_many)
{
    load_crossroads();
    SELECT(1, 2);
    work(list_properties, NULL, "Add a property", "zone = a=b");
    ck_assert_str_eq(wpt_network_property(network(), 2, "zone"), "a=b");
    work(list_properties, NULL, "zone", "<docks>");
    ck_assert_str_eq(wpt_network_property(network(), 1, "zone"), "<docks>");
    work(list_properties, NULL, "Remove this property", NULL);
    ck_assert_uint_eq(wpt_network_property_count(network(), 1), 0);
}

START_TEST(a_link_s_lanes_and_access_are_edited)
{
    load_crossroads();
    desk.control = true;
    click(50, 2);
    ck_assert(type_in(&link_sheet, "Lanes", "2"));
    work(list_turn_lanes, NULL, "For turning right", NULL);
    work(list_access, NULL, "Bus", NULL);
    work(list_directions, NULL, "Two-way", NULL);
    wpt_link link = query_link(desk.document, 2, 1);
    ck_assert(link.turns[0] == WPT_TURN_RIGHT && link.closed_to == 1 << WPT_TYPE_BUS);
    ck_assert(!link.two_way);
}

START_TEST(groups_and_orders_are_edited)
{
    load_crossroads();
    toolbox_choose(desk.toolbox, "order");
    click(100, 0);
    click(0, 100);
    work(list_order_stops, NULL, "Visit earlier", NULL);
    work(list_order_stops, NULL, "Do not visit", NULL);
    ck_assert_int_eq(query_order(desk.document, selection_get_order(desk.selection)).waypoints[0],
                     2);
    work(list_orders, NULL, "Remove this order", NULL);
    SELECT(1);
    work(list_groups, NULL, "Lock", NULL);
    ck_assert(selection_is_empty(desk.selection));
    work(list_groups, NULL, "Unlock", NULL);
    work(list_groups, NULL, "Hide", NULL);
    ck_assert(!document_can_edit(desk.document, 1));
}

static Problems *problems;
static wpt_point shown_place;

static void ignore(void *data)
{
}

static void show(wpt_point place, void *data)
{
    shown_place = place;
}

static bool has_problems(void)
{
    return problems_get(problems) && wpt_problems_count(problems_get(problems)) > 0;
}

static bool has_no_problems(void)
{
    return problems_get(problems) && !has_problems();
}

START_TEST(a_problem_is_found_shown_and_fixed)
{
    problems = problems_new(desk.document, (ProblemsListener){ignore, show});
    load_crossroads();
    toolbox_choose(desk.toolbox, "draw");
    click(50, 60);
    click(50, -60);
    wait_until(has_problems);
    g_autoptr(Cells) cells = cells_list(list_problems, desk.document, problems);
    for (guint i = 0; i < cells->list->len && shown_place.x != 50; i++)
        if (g_array_index(cells->list, Cell, i).type == CELL_ITEM)
            cells_act(cells, desk.document, &g_array_index(cells->list, Cell, i));
    ck_assert(shown_place.x == 50 && selected_count() > 0);
    work(list_problems, problems, "Fix", NULL);
    wait_until(has_no_problems);
    problems_free(problems);
}

static guint count_items(const Cells *cells)
{
    guint count = 0;
    for (guint i = 0; i < cells->list->len; i++)
        count += g_array_index(cells->list, Cell, i).type == CELL_ITEM;
    return count;
}

START_TEST(problems_are_filtered_by_kind_and_fixed_together)
{
    problems = problems_new(desk.document, (ProblemsListener){ignore, show});
    load_text("<waypoints><waypoint id='1' x='0' y='0'><neighbours>2</neighbours></waypoint>"
              "<waypoint id='2' x='50' y='0'/><waypoint id='3' x='0' y='50'/>"
              "<waypoint id='4' x='50' y='50'/></waypoints>");
    wait_until(has_problems);
    g_autoptr(Cells) all = cells_list(list_problems, desk.document, problems);
    ck_assert_uint_eq(count_items(all), 2 + 3);
    const Cell *kind = &g_array_index(all->list, Cell, 2);
    ck_assert_str_eq(kind->text, "Unreachable parts (2)");
    cells_act(all, desk.document, kind);
    g_autoptr(Cells) some = cells_list(list_problems, desk.document, problems);
    ck_assert_uint_eq(count_items(some), 1 + 2);
    work(list_problems, problems, "Fix All", NULL);
    ck_assert_uint_eq(waypoint_count(), 2);
    problems_free(problems);
}

START_TEST(the_grid_s_spacing_is_saved)
{
    ck_assert(type_in(&options_sheet, "Grid spacing", "16"));
    g_autofree char *text = saved_text();
    load_text(text);
    ck_assert_double_eq(summary_of(&options_sheet, "Grid spacing").value.number, 16);
}

START_TEST(the_profile_shows_gradients_and_clearances_and_is_lifted)
{
    load_text("<waypoints><waypoint id='1' x='0' y='0'><neighbours>3</neighbours></waypoint>"
              "<waypoint id='3' x='50' y='0' z='4'><neighbours>2</neighbours></waypoint>"
              "<waypoint id='2' x='100' y='0'/>"
              "<waypoint id='4' x='50' y='-9'><neighbours>5</neighbours></waypoint>"
              "<waypoint id='5' x='50' y='9'/></waypoints>");
    SELECT(2);
    g_autoptr(GArray) path = profile_choose_path(desk.document);
    g_autoptr(Profile) low = profile_measure(desk.document, path);
    ck_assert(low->stations->len == 3 && low->overpasses->len == 1);
    ck_assert_double_eq_tol(profile_gradient(low, 1), -0.08, 1e-9);
    const Overpass *road = &g_array_index(low->overpasses, Overpass, 0);
    ck_assert(road->distance == 50 && road->clearance == 4 && road->is_low);

    Chart chart = chart_fit(low, desk.document, (vector){800, 170}, 0, 100);
    ChartPart crest = chart_pick(&chart, low, chart_place(&chart, 50, 4));
    ck_assert(crest.exists && crest.first == 1 && crest.last == 1);
    ck_assert_int_eq(profile_lift(low, desk.document, 1, 1, 2, 100, NULL), WPT_OK);
    g_autoptr(Profile) high = profile_measure(desk.document, path);
    ck_assert(profile_station(high, 0)->height == 1 && profile_station(high, 1)->height == 6);
    ck_assert(!g_array_index(high->overpasses, Overpass, 0).is_low);
}

START_TEST(a_curve_eases_up_to_a_lifted_waypoint_and_stays_selected)
{
    load_text("<waypoints><waypoint id='1' x='0' y='0'><neighbours>2</neighbours></waypoint>"
              "<waypoint id='2' x='150' y='60'><neighbours>3</neighbours></waypoint>"
              "<waypoint id='3' x='300' y='0'/></waypoints>");
    document_begin(desk.document, "Smooth");
    ck_assert(document_end(desk.document,
                           wpt_network_smooth(network(), (wpt_id[]){1, 2, 3}, 3, NULL), NULL));
    SELECT(1);
    g_autoptr(GArray) path = profile_choose_path(desk.document);
    select_ids(ids_of(path), path->len);
    g_autoptr(Profile) flat = profile_measure(desk.document, path);
    document_begin(desk.document, "Lift");
    for (int rise = 1; rise <= 8; rise++) {
        ck_assert_int_eq(profile_lift(flat, desk.document, 2, 2, rise, 0, NULL), WPT_OK);
        document_progress(desk.document);
    }
    ck_assert(document_end(desk.document, WPT_OK, NULL));

    ck_assert_uint_gt(waypoint_count(), path->len);
    ck_assert_uint_eq(selected_count(), waypoint_count());
    ck_assert_double_eq(query_position(desk.document, ids_of(path)[2]).z, 8);
    ck_assert_double_gt(query_position(desk.document, ids_of(path)[1]).z, 1);
}

TEST_SUITE(panels)
{
    desk_add_fixture(tests);
    tcase_add_test(tests, every_field_is_stored_and_undoes);
    tcase_add_test(tests, many_are_edited_at_once_and_show_mixed_values);
    tcase_add_loop_test(tests, speeds_are_typed_in_the_chosen_unit, 0, 3);
    tcase_add_test(tests, nonsense_is_refused);
    tcase_add_test(tests, an_emptied_override_goes_back_to_the_ends);
    tcase_add_test(tests, a_junction_s_links_turns_and_stops_are_edited);
    tcase_add_test(tests, a_signal_s_phases_are_edited);
    tcase_add_test(tests, properties_are_edited_on_many);
    tcase_add_test(tests, a_link_s_lanes_and_access_are_edited);
    tcase_add_test(tests, groups_and_orders_are_edited);
    tcase_add_test(tests, a_problem_is_found_shown_and_fixed);
    tcase_add_test(tests, problems_are_filtered_by_kind_and_fixed_together);
    tcase_add_test(tests, the_grid_s_spacing_is_saved);
    tcase_add_test(tests, the_profile_shows_gradients_and_clearances_and_is_lifted);
    tcase_add_test(tests, a_curve_eases_up_to_a_lifted_waypoint_and_stays_selected);
}
