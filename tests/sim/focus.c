/* The population round a focus. */
#include "libwaypoint/memory/shortage.h"
#include "sim/watch.h"

#include <stdlib.h>

static wpt_focus focus;

static void set_focus(double x, double y, double heading)
{
    focus.position = (wpt_point){x, y, 0};
    focus.heading = heading;
    OK(wpt_sim_set_foci(sim, NULL, &focus, 1, sizeof focus, &failure));
}

/* Blocks of 100 m, with a grid of paths through their middles that crosses every street. */
static void lay_walkable_grid(int side)
{
    lay_grid(side, 100);
    wpt_id first = side * side + 1;
    for (int i = 0; i < (side - 1) * (side - 1); i++) {
        int column = i % (side - 1), row = i / (side - 1);
        wpt_id id = point(50 + 100 * column, 50 + 100 * row);
        SET_WAYPOINT(id, WPT_FIELD_KIND, .kind = WPT_KIND_FOOTPATH);
        if (column > 0)
            two_way(id, id - 1);
        if (id - first >= side - 1)
            two_way(id, id - (side - 1));
    }
    wpt_focus_defaults(NULL, &focus, sizeof focus);
}

static size_t count_within(wpt_kind kind, wpt_point centre, double radius)
{
    size_t count = 0;
    for (size_t i = 0; i < pose_count; i++)
        count += poses[i].kind == kind && distance_between(poses[i].position, centre) < radius;
    return count;
}

static bool is_in_view(const wpt_pose *shown)
{
    const wpt_population *kind = shown->kind == WPT_KIND_ROAD ? &focus.cars : &focus.pedestrians;
    double x = shown->position.x - focus.position.x, y = shown->position.y - focus.position.y;
    double distance = hypot(x, y);
    return distance < kind->inner_radius ||
           (distance < kind->view_distance &&
            x * cos(focus.heading) + y * sin(focus.heading) > distance * cos(focus.view_angle / 2));
}

static const wpt_pose *find_pose(const wpt_pose *list, size_t count, wpt_agent_id id)
{
    while (count > 0 && list[count - 1].id != id)
        count--;
    if (count == 0)
        ck_abort_msg("an event names agent %u, who has no pose", (unsigned)id);
    return &list[count - 1];
}

/* Agents come and go, so the judge looks only for overlaps. The events must account for all. */
static void step_and_check_events(void)
{
    size_t before = pose_count, expected = pose_count;
    event_count = 0;
    wpt_sim_step(sim);
    look_afresh();
    for (const wpt_event *event = events; event < events + event_count; event++) {
        if (event->type == WPT_EVENT_SPAWNED) {
            const wpt_pose *shown = find_pose(poses, pose_count, event->agent);
            if (is_in_view(shown) || shown->speed < (shown->kind == WPT_KIND_ROAD ? 2 : 1))
                ck_abort_msg("agent %u appeared in view, or slowly", (unsigned)event->agent);
            expected++;
        } else if (event->type == WPT_EVENT_RETIRED) {
            if (is_in_view(find_pose(poses_before, before, event->agent)))
                ck_abort_msg("agent %u vanished in view", (unsigned)event->agent);
            expected--;
        }
    }
    ASSERT_BETWEEN(pose_count, expected, expected);
}

START_TEST(the_population_follows_a_player_unseen)
{
    lay_walkable_grid(14);
    START(.mode = (wpt_mode)_i, .step = 0.25);
    focus.cars.limit = 60;
    focus.pedestrians.limit = 30;
    focus.pedestrians.density = 60;
    set_focus(300, 600, 0);
    ck_assert_uint_eq(wpt_sim_fill_foci(sim), 90);
    look_afresh();
    size_t ahead = 0;
    for (int i = 0; i < 200; i++) {
        set_focus(300 + 14 * now(), 600, 0);
        step_and_check_events();
        ASSERT_BETWEEN(count_within(WPT_KIND_ROAD, focus.position, 275), 45, 60);
        ASSERT_BETWEEN(count_within(WPT_KIND_FOOTPATH, focus.position, 135), 18, 30);
        ASSERT_BETWEEN(pose_count - count_within(WPT_KIND_ROAD, focus.position, 275), 0, 30);
        ahead += count_within(WPT_KIND_ROAD, (wpt_point){focus.position.x + 80, 600}, 100);
    }
    /* That circle is a sixth of the whole. */
    ASSERT_BETWEEN(ahead / 200.0, 6, 15);
}

START_TEST(density_rank_and_groups_weigh_the_population)
{
    lay_nothing(WPT_KIND_ROAD);
    for (int street = 0; street < 4; street++)
        extend(point(-2000, 100 * street), 2000, 100 * street, true);
    SET_LINK(3, 4, WPT_LINK_RANK, .rank = 3);
    SET_LINK(4, 3, WPT_LINK_RANK, .rank = 3);
    for (wpt_id id = 5; id <= 7; id += 2) {
        wpt_group group;
        wpt_group_defaults(&group, sizeof group);
        group.name = id == 5 ? "Busy" : "Empty";
        group.density = id == 5 ? 2 : 0;
        OK(wpt_network_add_group(network, &group, &group.id, &failure));
        SET_WAYPOINT(id, WPT_FIELD_GROUP, .group = group.id);
        SET_WAYPOINT(id + 1, WPT_FIELD_GROUP, .group = group.id);
    }
    START(0);
    wpt_focus_defaults(NULL, &focus, sizeof focus);
    focus.cars = (wpt_population){.outer_radius = 3000, .density = 5, .limit = 1000};
    set_focus(0, 0, 0);
    wpt_sim_fill_foci(sim);
    look_afresh();
    ASSERT_BETWEEN(pose_count, 157, 160);
    double counts[4] = {0};
    for (size_t i = 0; i < pose_count; i++)
        counts[lround(poses[i].position.y / 100)]++;
    ASSERT_BETWEEN(counts[1] / counts[0], 2, 4.5);
    ASSERT_BETWEEN(counts[2] / counts[0], 1.3, 3);
    ASSERT_BETWEEN(counts[3], 0, 0);
    focus.cars.density = 1;
    focus.view_angle = 0;
    set_focus(0, 0, 0);
    wpt_sim_advance(sim, 2);
    ASSERT_BETWEEN(wpt_sim_agent_count(sim), 30, 39);
}

START_TEST(only_those_that_the_game_needs_stay_behind)
{
    lay_walkable_grid(10);
    add_order("bus", 1, true, (wpt_id[]){1, 12}, 2);
    START(.cars = 30);
    wpt_agent_id pinned = add_car(50, 0), lent = add_car(150, 0), loose = add_car(250, 0);
    OK(wpt_sim_set_pinned(sim, pinned, true, &failure));
    OK(wpt_sim_hand_over(sim, lent, NULL, NULL, 0, &failure));
    set_focus(5000, 5000, 0);
    wpt_sim_advance(sim, 1);
    look_afresh();
    ck_assert(pose_count == 3 && wpt_sim_is_pinned(sim, pinned));
    ck_assert_uint_eq(count_events(WPT_EVENT_RETIRED, loose, ANY), 1);
    OK(wpt_sim_set_pinned(sim, pinned, false, &failure));
    wpt_sim_advance(sim, 1);
    ck_assert_uint_eq(wpt_sim_agent_count(sim), 2);
    ck_assert_int_eq(wpt_sim_set_pinned(sim, loose, true, &failure), WPT_ERROR_NOT_FOUND);
    OK(wpt_sim_set_foci(sim, NULL, NULL, 0, sizeof focus, &failure));
    add_car(250, 0);
    wpt_sim_advance(sim, 1);
    ck_assert_uint_eq(wpt_sim_agent_count(sim), 3);
}

START_TEST(two_foci_each_keep_their_own_and_nobody_appears_in_a_body)
{
    lay_walkable_grid(12);
    START(WITH_BUSES);
    const wpt_frame frame = {WPT_AXES_UNREAL};
    wpt_focus foci[2];
    for (int i = 0; i < 2; i++) {
        wpt_focus_defaults(&frame, &foci[i], sizeof *foci);
        foci[i].position = (wpt_point){25000 + 60000 * i, 25000 + 60000 * i};
        foci[i].cars.limit = 20 + 20 * i;
    }
    foci[0].types = 1 << WPT_TYPE_BUS;
    wpt_body lorry_park = {{850, 850}, .length = 220, .width = 220, .height = 3};
    OK(wpt_sim_set_bodies(sim, &lorry_park, 1, sizeof lorry_park, &failure));
    OK(wpt_sim_set_foci(sim, &frame, foci, 2, sizeof *foci, &failure));
    wpt_sim_fill_foci(sim);
    look_afresh();
    ck_assert_uint_eq(count_within(WPT_KIND_ROAD, (wpt_point){250, 250}, 260), 20);
    ck_assert_uint_eq(count_within(WPT_KIND_ROAD, (wpt_point){850, 850}, 260), 40);
    for (const wpt_pose *shown = poses; shown < poses + pose_count; shown++) {
        ck_assert(fmax(fabs(shown->position.x - 850), fabs(shown->position.y - 850)) > 110);
        ck_assert(shown->kind != WPT_KIND_ROAD ||
                  (shown->type == WPT_TYPE_BUS) == (shown->position.x < 550));
    }
    wpt_focus read;
    ck_assert_uint_eq(wpt_sim_get_foci(sim, NULL, &read, 1, sizeof read), 2);
    ASSERT_BETWEEN(read.cars.outer_radius, 249.999, 250.001);
}

START_TEST(unsound_foci_are_refused)
{
    lay_walkable_grid(3);
    START(0);
    wpt_focus unsound[] = {focus, focus, focus, focus, focus, focus};
    unsound[0].position.x = NAN;
    unsound[1].view_angle = 90;
    unsound[2].cars.inner_radius = 300;
    unsound[3].pedestrians.density = -1;
    unsound[4].boats.limit = SIZE_MAX;
    unsound[5].types = 1 << WPT_TYPE_BUS;
    for (size_t i = 0; i < COUNT(unsound); i++)
        ck_assert_int_eq(wpt_sim_set_foci(sim, NULL, &unsound[i], 1, sizeof focus, &failure),
                         WPT_ERROR_ARGUMENT);
    ck_assert_int_eq(wpt_sim_set_foci(sim, NULL, unsound, WPT_MAX_FOCI + 1, sizeof focus, &failure),
                     WPT_ERROR_LIMIT);
}

static wpt_agent_id take_every_control(void)
{
    set_focus(300, 300, 1);
    wpt_sim_fill_foci(sim);
    look_afresh();
    wpt_agent_id lent = poses[0].id;
    OK(wpt_sim_set_pinned(sim, poses[1].id, true, &failure));
    OK(wpt_sim_hand_over(sim, lent, NULL, NULL, 0, &failure));
    OK(wpt_sim_set_link_limit(sim, 28, 29, 4, &failure));
    OK(wpt_sim_force_signal(sim, 28, WPT_PHASE_ALL_RED, &failure));
    OK(wpt_sim_set_catch_up_limit(sim, 20, &failure));
    return lent;
}

static uint64_t play_on(void)
{
    wpt_sim_advance(sim, 100);
    set_focus(450, 300, 2);
    wpt_sim_advance(sim, 10);
    return wpt_sim_hash(sim);
}

START_TEST(a_snapshot_keeps_all_that_the_game_has_set)
{
    lay_walkable_grid(8);
    add_signal(28);
    START(.mode = WPT_MODE_TRIPS);
    wpt_agent_id lent = take_every_control(), pinned = poses[1].id;
    wpt_sim_advance(sim, 12.3);
    size_t size = wpt_sim_save(sim, NULL, 0);
    void *snapshot = malloc(size);
    wpt_sim_save(sim, snapshot, size);
    wpt_point wreck = agent(lent).position;
    uint64_t expected = play_on();
    START(.threads = 2);
    OK(wpt_sim_restore(sim, snapshot, size, &failure));
    ck_assert(play_on() == expected);

    extend(1, -100, 0, true);
    START(0);
    OK(wpt_sim_restore_edited(sim, snapshot, size, &failure));
    ck_assert(wpt_sim_is_pinned(sim, pinned) && wpt_sim_get_foci(sim, NULL, NULL, 0, 0) == 1);
    ck_assert(agent(lent).state == WPT_STATE_HANDED_OVER);
    ASSERT_BETWEEN(distance_between(agent(lent).position, wreck), 0, 0);
    for (int i = 0; i < 20; i++) {
        wpt_light light;
        for (size_t k = 0; wpt_sim_get_light(sim, k, &light, sizeof light); k++)
            ASSERT_BETWEEN(light.colour, WPT_RED, WPT_RED);
        wpt_sim_advance(sim, 2);
    }
    free(snapshot);
}

static wpt_status move_focus(const void *unused)
{
    uint64_t before = wpt_sim_hash(sim);
    wpt_status status = wpt_sim_set_foci(sim, NULL, &focus, 1, sizeof focus, &failure);
    return status == WPT_OK || wpt_sim_hash(sim) == before ? status : WPT_ERROR_ARGUMENT;
}

START_TEST(only_setting_a_focus_allocates_and_that_may_fail)
{
    lay_walkable_grid(8);
    START(.mode = WPT_MODE_TRIPS);
    focus.position = (wpt_point){350, 350};
    focus.cars.density = focus.pedestrians.density = 300;
    starve(move_focus, NULL);
    shortage_begin(0);
    wpt_sim_advance(sim, 40);
    ck_assert(!shortage_end(WPT_OK));
    ck_assert_uint_gt(wpt_sim_agent_count(sim), 300);
}

TEST_SUITE(focus)
{
    tcase_add_loop_test(tests, the_population_follows_a_player_unseen, 0, 2);
    tcase_add_test(tests, density_rank_and_groups_weigh_the_population);
    tcase_add_test(tests, only_those_that_the_game_needs_stay_behind);
    tcase_add_test(tests, two_foci_each_keep_their_own_and_nobody_appears_in_a_body);
    tcase_add_test(tests, unsound_foci_are_refused);
    tcase_add_test(tests, a_snapshot_keeps_all_that_the_game_has_set);
    tcase_add_test(tests, only_setting_a_focus_allocates_and_that_may_fail);
}
