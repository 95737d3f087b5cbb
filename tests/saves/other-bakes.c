/* A game that is restored on another bake, of the same network or of an edited one. */
#include "saves/games.h"

#include <stdlib.h>
#include <string.h>

static wpt_agent kept[MOST_WATCHED];
static size_t kept_count;

static snapshot save_and_keep_agents(void)
{
    for (kept_count = 0; kept_count < pose_count; kept_count++)
        kept[kept_count] = agent(poses[kept_count].id);
    return save();
}

static void assert_carries_on(const wpt_agent *saved)
{
    wpt_agent found = agent(saved->id);
    double moved = distance_between(found.position, saved->position);
    if (moved > 0.05 || fabs(found.speed - saved->speed) > 0.01 ||
        cos(found.heading - saved->heading) < 0.999 || found.state != saved->state ||
        found.type != saved->type || found.destination != saved->destination ||
        found.order != saved->order || found.trips != saved->trips)
        ck_abort_msg("agent %u at %.1f, %.1f moved by %.2f m at %.1f s; speed %.2f, was %.2f; "
                     "state %d, was %d",
                     (unsigned)saved->id, saved->position.x, saved->position.y, moved, now(),
                     found.speed, saved->speed, (int)found.state, (int)saved->state);
}

/* Each round has one more type that nobody uses, or one fewer, so the exact state never serves. */
START_TEST(another_bake_of_the_network_disturbs_nobody)
{
    const fixture *game = &fixtures[_i];
    load_network(game);
    start_empty(game->extra_types);
    open_fixture(game, 1);
    wpt_agent_type type;
    size_t unused;
    wpt_agent_type_defaults(&type, sizeof type, WPT_KIND_FOOTPATH);
    type.name = "unused";
    OK(wpt_network_add_agent_type(network, &type, &unused, &failure));
    for (int round = 0; round < seed_count(30); round++) {
        run(1 + round % 7 * 0.6);
        snapshot saved = save_and_keep_agents();
        double time = now();
        start_empty(game->extra_types | (uint64_t)(round % 2) << unused);
        OK(wpt_sim_restore(sim, saved.bytes, saved.size, &failure));
        watch_restored();
        ck_assert(now() == time && pose_count == kept_count);
        for (size_t i = 0; i < kept_count; i++)
            assert_carries_on(&kept[i]);
        ck_assert_uint_eq(event_count, 0);
        free(saved.bytes);
    }
}

START_TEST(a_bake_for_buses_keeps_every_car_where_it_was)
{
    const fixture *game = &fixtures[0];
    load_network(game);
    start_empty(0);
    open_fixture(game, 1);
    for (int round = 0; round < seed_count(20); round++) {
        run(5.3);
        snapshot saved = save_and_keep_agents();
        start_empty(round % 2 ? 0 : 1 << WPT_TYPE_BUS);
        OK(wpt_sim_restore(sim, saved.bytes, saved.size, &failure));
        watch_restored();
        ck_assert_uint_eq(pose_count, kept_count);
        for (size_t i = 0; i < kept_count; i++)
            assert_carries_on(&kept[i]);
        free(saved.bytes);
    }
}

START_TEST(waits_and_lights_go_on_where_they_were)
{
    lay_street(4, 100, true);
    SET_WAYPOINT(2, WPT_FIELD_STOP, .has_stop = true, .stop_wait = 10);
    SET_WAYPOINT(3, WPT_FIELD_BUILDING, .has_building = true, .building_wait = 20);
    START(0);
    wpt_agent_id car = add_car(50, -HALF_LANE);
    const wpt_state states[] = {WPT_STATE_STOPPED, WPT_STATE_INSIDE};
    for (size_t i = 0; i < COUNT(states); i++) {
        RUN_UNTIL(agent(car).state == states[i], 60);
        double began = now();
        run(6);
        rebake();
        RUN_UNTIL(agent(car).state != states[i], 60);
        ck_assert_double_eq_tol(now() - began, 10.0 * (double)(i + 1), 0.7);
    }
    lay_town(4);
    START(.cars = 20);
    for (int round = 0; round < 10; round++) {
        wpt_light before[64], after[64];
        run(23);
        size_t count = wpt_sim_read_lights(sim, before, COUNT(before), sizeof *before);
        rebake();
        ck_assert_uint_eq(wpt_sim_read_lights(sim, after, COUNT(after), sizeof *after), count);
        for (size_t i = 0; i < count; i++)
            ck_assert_int_eq(after[i].colour, before[i].colour);
    }
}

START_TEST(an_edited_network_needs_the_call_that_reports_who_was_displaced)
{
    lay_street(3, 100, true);
    START(0);
    wpt_agent_id stays = add_car(50, -HALF_LANE), goes = add_car(160, -HALF_LANE);
    run(2);
    snapshot saved = save_and_keep_agents();
    OK(wpt_network_delete_waypoint(network, 3, &failure));
    int32_t order = add_order("car", 1, true, (wpt_id[]){1, 2}, 2);
    start_empty(0);
    ck_assert_int_eq(wpt_sim_restore(sim, saved.bytes, saved.size, &failure), WPT_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(failure.message, "wpt_sim_restore_edited"));
    OK(wpt_sim_restore_edited(sim, saved.bytes, saved.size, &failure));
    watch_restored();
    ck_assert(event_count == 1 && count_events(WPT_EVENT_DISPLACED, goes, ANY) == 1);
    ck_assert_double_eq_tol(events[0].time, 2, 1e-6);
    ck_assert_double_eq_tol(agent(stays).position.x, kept[0].position.x, 0.01);
    ck_assert_int_eq(agent(stays).order, order);
    run(30);
    free(saved.bytes);
}

START_TEST(types_are_known_by_name)
{
    lay_street(3, 100, true);
    wpt_agent_type van;
    size_t gone = add_slow_type(3), kept_type;
    wpt_agent_type_defaults(&van, sizeof van, WPT_KIND_ROAD);
    van.name = "van";
    OK(wpt_network_add_agent_type(network, &van, &kept_type, &failure));
    START(.extra_types = UINT64_MAX);
    wpt_agent_id tractor = add_agent(gone, 30, 0), delivery = add_agent(kept_type, 130, 0);
    snapshot saved = save();
    OK(wpt_network_remove_agent_type(network, gone, &failure));
    start_empty(0);
    ck_assert_int_eq(wpt_sim_restore(sim, saved.bytes, saved.size, &failure), WPT_ERROR_ARGUMENT);
    OK(wpt_sim_restore_edited(sim, saved.bytes, saved.size, &failure));
    watch_restored();
    ck_assert(pose_count == 1 && count_events(WPT_EVENT_REMOVED, tractor, ANY) == 1);
    ck_assert_uint_eq(agent(delivery).type, kept_type - 1);
    ck_assert(wpt_map_has_type(wpt_sim_map(sim), kept_type - 1));
    free(saved.bytes);
}

/* Every lane, line and turn moves by up to some metres, as a new layout might move them. */
START_TEST(a_network_that_has_shifted_everywhere_loses_nobody)
{
    const fixture *game = &fixtures[_i];
    uint32_t seed = (uint32_t)_i;
    load_network(game);
    start_empty(game->extra_types);
    open_fixture(game, 1);
    for (int round = 0; round < seed_count(8); round++) {
        snapshot saved = save_and_keep_agents();
        load_network(game);
        for (size_t i = 0; i < wpt_network_waypoint_count(network); i++) {
            wpt_id id = wpt_network_id_at(network, i);
            wpt_point at = wpt_network_position(network, id);
            at.x += draw(&seed, 200) / 100.0 - 1;
            at.y += draw(&seed, 200) / 100.0 - 1;
            SET_WAYPOINT(id, WPT_FIELD_POSITION, .position = at);
        }
        start_empty(game->extra_types);
        OK(wpt_sim_restore_edited(sim, saved.bytes, saved.size, &failure));
        watch_restored();
        ck_assert_uint_eq(pose_count, kept_count);
        size_t near = 0;
        for (size_t i = 0; i < kept_count; i++)
            near += distance_between(poses[i].position, kept[i].position) < 4;
        ck_assert_uint_ge(near, kept_count * 9 / 10);
        run(12);
        free(saved.bytes);
    }
}

TEST_SUITE(other_bakes)
{
    tcase_add_loop_test(tests, another_bake_of_the_network_disturbs_nobody, 0, FIXTURE_COUNT);
    tcase_add_test(tests, a_bake_for_buses_keeps_every_car_where_it_was);
    tcase_add_test(tests, waits_and_lights_go_on_where_they_were);
    tcase_add_test(tests, an_edited_network_needs_the_call_that_reports_who_was_displaced);
    tcase_add_test(tests, types_are_known_by_name);
    tcase_add_loop_test(tests, a_network_that_has_shifted_everywhere_loses_nobody, 0,
                        FIXTURE_COUNT);
}
