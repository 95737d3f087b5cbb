/* Routes, chances, agents, the heat map and the stress run. */
#include "preview/analysis/enquiry.h"
#include "preview/analysis/heat.h"
#include "preview/analysis/inspect.h"
#include "preview/analysis/stress.h"
#include "preview/rig.h"

#include <math.h>

enum {
    BOTTLENECK = 6
};

/* Streets where every car halts for half a minute at the junction (80, 80). */
static wpt_network *make_jam(void)
{
    wpt_network *network = make_streets(4, 50);
    wpt_waypoint stop;
    wpt_error error;
    wpt_waypoint_defaults(&stop, sizeof stop);
    stop.has_stop = true;
    stop.stop_wait = 30;
    ASSERT_OK(wpt_network_set_waypoint(network, BOTTLENECK, &stop, WPT_FIELD_STOP, &error), error);
    return network;
}

static void answer(Rig *rig, WpEnquiry *enquiry)
{
    wp_baker_demand(rig->baker, WP_DEMAND_ENQUIRY, true);
    rig_settle(rig);
    wp_enquiry_answer(enquiry, rig->network, wp_baker_get_bake(rig->baker));
}

START_TEST(two_waypoints_give_the_route_or_say_there_is_none)
{
    g_autoptr(Rig) rig = rig_new(load_network(
        "scale='0.5'",
        "<waypoint id='1' x='0' y='0'><neighbours>2</neighbours><speed>20</speed></waypoint>"
        "<waypoint id='2' x='200' y='0'><neighbours>3</neighbours><speed>20</speed></waypoint>"
        "<waypoint id='3' x='200' y='100'><speed>20</speed></waypoint>"));
    WpEnquiry enquiry = {0};
    wp_enquiry_ask(&enquiry, (wpt_id[]){1, 3}, 2);
    answer(rig, &enquiry);
    ck_assert_uint_eq(enquiry.route.waypoint_count, 3);
    ck_assert_double_eq_tol(enquiry.route.length, 150, 1e-3);
    ck_assert_double_eq_tol(enquiry.route.seconds, 15, 1e-3);
    wp_enquiry_ask(&enquiry, (wpt_id[]){3, 1}, 2);
    answer(rig, &enquiry);
    ck_assert(enquiry.answered);
    ck_assert_uint_eq(enquiry.route.waypoint_count, 0);
}
END_TEST

static double chance_of(const WpEnquiry *enquiry, wpt_id to)
{
    for (size_t i = 0; i < enquiry->chance_count; i++)
        if (enquiry->chances[i].to == to)
            return enquiry->chances[i].chance;
    return 0;
}

START_TEST(chances_follow_rank_and_where_the_agent_came_from)
{
    g_autoptr(Rig) rig = rig_new(make_streets(4, 0));
    wpt_waypoint important;
    wpt_error error;
    wpt_waypoint_defaults(&important, sizeof important);
    important.rank = 2;
    ASSERT_OK(wpt_network_set_waypoint(rig->network, 7, &important, WPT_FIELD_RANK, &error), error);
    WpEnquiry enquiry = {0};
    wp_enquiry_ask(&enquiry, (wpt_id[]){6}, 1);
    ck_assert(wp_enquiry_is_notable(&enquiry, rig->network));
    answer(rig, &enquiry);
    ck_assert_double_eq_tol(chance_of(&enquiry, 7), 0.4, 1e-6);
    enquiry.came_from = 5;
    answer(rig, &enquiry);
    ck_assert_double_eq_tol(chance_of(&enquiry, 7), 0.5, 1e-6);
    ck_assert_double_eq(chance_of(&enquiry, 5), 0);
}
END_TEST

START_TEST(an_agent_is_picked_where_it_is_painted)
{
    g_autoptr(Rig) rig = rig_new(make_streets(3, 1));
    rig_play(rig, 3);
    const wpt_point at = rig_agent(rig, 0).position;
    g_autoptr(Picture) picture = picture_new(rig->network, (vector){at.x + 5, at.y + 5}, 10);
    const WpPaintOptions options = wp_paint_defaults();
    cairo_t *cr = wp_image_begin(&picture->image);
    wp_paint_traffic(cr, rig->network, rig_sim(rig), &picture->camera, &options);
    cairo_destroy(cr);
    ck_assert_uint_eq(picture_at(picture, at.x, at.y) >> 24, 0xff);
    ck_assert_uint_eq(picture_at(picture, at.x + 5, at.y + 5), 0);
    ck_assert_uint_eq(wp_pick_agent(rig->player, rig->network, &picture->camera, &options,
                                    wp_camera_place(&picture->camera, at)),
                      0);
    ck_assert_uint_eq(
        wp_pick_agent(rig->player, rig->network, &picture->camera, &options, (vector){200, 200}),
        WPT_NO_AGENT);
}
END_TEST

START_TEST(an_agent_under_a_bridge_is_faint)
{
    g_autoptr(Rig) rig = rig_new(make_streets(3, 1));
    rig_play(rig, 3);
    const wpt_point at = rig_agent(rig, 0).position;
    wpt_waypoint end;
    wpt_id ids[2];
    wpt_error error;
    wpt_waypoint_defaults(&end, sizeof end);
    for (int i = 0; i < 2; i++) {
        end.position = (wpt_point){at.x + 60 * i - 30, at.y + 60 * i - 30, 6};
        ASSERT_OK(wpt_network_add_waypoint(rig->network, &end, &ids[i], &error), error);
    }
    ASSERT_OK(wpt_network_connect(rig->network, ids[0], ids[1], true, &error), error);
    g_autoptr(Picture) picture = picture_new(rig->network, (vector){at.x, at.y}, 10);
    const WpPaintOptions options = wp_paint_defaults();
    cairo_t *cr = wp_image_begin(&picture->image);
    wp_paint_traffic(cr, rig->network, rig_sim(rig), &picture->camera, &options);
    cairo_destroy(cr);
    ck_assert_double_eq_tol(picture_at(picture, at.x, at.y) >> 24, 0x40, 2);
}
END_TEST

START_TEST(an_agent_can_be_sent_moved_and_removed_for_good)
{
    g_autoptr(Rig) rig = rig_new(make_streets(4, 5));
    rig_play(rig, 1);
    ck_assert(wp_player_send(rig->player, 2, 16));
    ck_assert_int_eq(rig_agent(rig, 2).destination, 16);
    ck_assert(!wp_player_send(rig->player, 2, 999));
    ck_assert_ptr_nonnull(rig->message);
    ck_assert(wp_player_move(rig->player, 2, (wpt_point){120, 78, 0}));
    ck_assert_double_lt(
        hypot(rig_agent(rig, 2).position.x - 120, rig_agent(rig, 2).position.y - 78), 15);

    ck_assert(wp_player_remove(rig->player, 2));
    wpt_error error;
    ASSERT_OK(wpt_network_set_position(rig->network, 1, (wpt_point){-5, 0, 0}, &error), error);
    rig_settle(rig);
    ck_assert_ptr_null(wp_player_find_pose(rig->player, 2));
    ck_assert_uint_eq(wpt_sim_agent_count(rig_sim(rig)), 4);
}
END_TEST

START_TEST(the_chain_of_waiting_leads_to_the_cause)
{
    g_autoptr(Rig) rig = rig_new(make_jam());
    rig_play(rig, 150);
    size_t longest = 0;
    wpt_agent head = {0};
    for (wpt_agent_id id = 0; id < 50; id++) {
        wpt_agent_id chain[50];
        const size_t count = wp_wait_chain(rig_sim(rig), id, chain, 50);
        if (count > longest) {
            longest = count;
            head = rig_agent(rig, chain[count - 1]);
        }
    }
    ck_assert_uint_ge(longest, 4);
    ck_assert_double_lt(hypot(head.position.x - 80, head.position.y - 80), 25);
}
END_TEST

START_TEST(the_hottest_lane_leads_to_the_bottleneck)
{
    g_autoptr(Rig) rig = rig_new(make_jam());
    rig_play(rig, 150);
    WpHeat *heat = wp_heat_new();
    ck_assert(wp_heat_update(heat, rig_sim(rig), wp_player_get_bake(rig->player)));
    g_autoptr(GList) lanes = g_hash_table_get_values(wp_heat_get_lanes(heat));
    ck_assert_ptr_nonnull(lanes);
    const WpHotLane *hottest = lanes->data;
    for (const GList *item = lanes; item; item = item->next)
        if (((const WpHotLane *)item->data)->level > hottest->level)
            hottest = item->data;
    const wpt_point end = hottest->points[hottest->point_count - 1];
    ck_assert_double_lt(hypot(end.x - 80, end.y - 80), 25);
    g_autoptr(Picture) picture = picture_new(rig->network, (vector){end.x, end.y}, 4);
    wp_heat_paint(heat, &picture->image, &picture->camera);
    ASSERT_COLOUR(picture, (end.x + hottest->points[0].x) / 2, (end.y + hottest->points[0].y) / 2,
                  wp_colour_heat(hottest->level));
    wp_heat_free(heat);
}
END_TEST

START_TEST(a_stress_run_names_the_worst_junction)
{
    g_autoptr(Rig) rig = rig_new(make_jam());
    g_autoptr(WpStress) stress = wp_stress_new(rig->baker);
    wp_stress_start(stress, 900);
    while (wp_stress_is_running(stress))
        g_main_context_iteration(NULL, TRUE);
    const WpStressReport *report = wp_stress_get_report(stress);
    ck_assert_ptr_nonnull(report);
    ck_assert_int_eq(report->junctions[0].waypoint, BOTTLENECK);
    ck_assert_double_ge(report->longest_standstill, 26);
    ck_assert_ptr_null(wp_player_get_sim(rig->player));
}
END_TEST

START_TEST(a_cancelled_stress_run_ends_its_thread)
{
    g_autoptr(Rig) rig = rig_new(make_jam());
    WpStress *stress = wp_stress_new(rig->baker);
    wp_stress_start(stress, 1e9);
    rig_settle(rig);
    ck_assert(wp_stress_is_running(stress));
    wp_stress_cancel(stress);
    ck_assert(!wp_stress_is_running(stress));
    ck_assert_ptr_null(wp_stress_get_report(stress));

    /* The thread holds the last reference. */
    GWeakRef watch;
    g_weak_ref_init(&watch, stress);
    do {
        g_object_unref(stress);
        g_main_context_iteration(NULL, FALSE);
    } while ((stress = g_weak_ref_get(&watch)));
    g_weak_ref_clear(&watch);
}
END_TEST

static bool shows_traffic(Rig *rig, WpTrafficPainter *painter)
{
    const WpPaintOptions options = wp_paint_defaults();
    g_autoptr(Picture) blank = picture_new(rig->network, (vector){80, 80}, 2);
    g_autoptr(Picture) picture = picture_new(rig->network, (vector){80, 80}, 2);
    WpTrafficView view = {rig->network, &picture->camera, &options};
    wp_player_fill_view(rig->player, &view);
    wp_traffic_painter_paint(painter, &picture->image, &view);
    const WpCamera metric = wp_metric_camera(&picture->camera);
    const vector at = wp_camera_place(&metric, rig_agent(rig, 0).position);
    const bool shown = picture_differences(picture, blank, 0) > 0;
    ck_assert_int_eq(wp_pick_agent(rig->player, rig->network, &picture->camera, &options, at) !=
                         WPT_NO_AGENT,
                     shown);
    return shown;
}

START_TEST(a_hidden_group_hides_its_agents_and_lights)
{
    g_autoptr(Rig) rig = rig_new(make_jam());
    WpTrafficPainter *painter = wp_traffic_painter_new();
    rig_play(rig, 5);
    ck_assert(shows_traffic(rig, painter));
    wpt_error error;
    wpt_group group;
    wpt_network_get_group(rig->network, 0, &group, sizeof group);
    for (int round = 0; round < 2; round++) {
        group.hidden = !group.hidden;
        ASSERT_OK(wpt_network_set_group(rig->network, 0, &group, &error), error);
        ck_assert_int_eq(shows_traffic(rig, painter), !group.hidden);
    }
    wp_traffic_painter_free(painter);
}
END_TEST

TEST_SUITE(debugger)
{
    tcase_add_test(tests, two_waypoints_give_the_route_or_say_there_is_none);
    tcase_add_test(tests, chances_follow_rank_and_where_the_agent_came_from);
    tcase_add_test(tests, an_agent_is_picked_where_it_is_painted);
    tcase_add_test(tests, an_agent_under_a_bridge_is_faint);
    tcase_add_test(tests, an_agent_can_be_sent_moved_and_removed_for_good);
    tcase_add_test(tests, the_chain_of_waiting_leads_to_the_cause);
    tcase_add_test(tests, the_hottest_lane_leads_to_the_bottleneck);
    tcase_add_test(tests, a_stress_run_names_the_worst_junction);
    tcase_add_test(tests, a_cancelled_stress_run_ends_its_thread);
    tcase_add_test(tests, a_hidden_group_hides_its_agents_and_lights);
}
