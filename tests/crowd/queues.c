/* Crowds past the capacity of a place: queues, lanes, free corners and other ways. */
#include "crowd/people.h"
#include "crowd/rig.h"

#define ROAD WAYPOINT(1, -100, 0, "2", "") WAYPOINT(2, 100, 0, "1", "")

/* A pavement along the north of the road, with a crossing to the south from its waypoint 4. */
#define CORNER                                                                                     \
    ROAD FOOT(3, -60, 5.5, "4", WIDTH(2)) FOOT(4, 0, 5.5, "3,5,6", WIDTH(2))                       \
        FOOT(5, 60, 5.5, "4", WIDTH(2)) FOOT(6, 0, -40, "4", WIDTH(2))

static uint32_t count_within(const rig *scene, double x, double y, double range)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < scene->people->count; i++)
        count += hypot(scene->poses[i].position.x - x, scene->poses[i].position.y - y) < range;
    return count;
}

static unsigned arrivals_in(rig *scene, double seconds)
{
    unsigned before = scene->event_counts[WPT_EVENT_ARRIVED];
    rig_run(scene, seconds);
    return scene->event_counts[WPT_EVENT_ARRIVED] - before;
}

START_TEST(people_queue_along_the_pavement_and_leave_the_corner_free)
{
    rig *scene = rig_new(CORNER, WPT_MODE_WANDER);
    for (int i = 0; i < 40; i++)
        rig_add(scene, -8 - i, 5, 6);
    rig_run(scene, 40);
    ck_assert_uint_le(count_within(scene, 0, 5.5, 2), 9);
    for (uint32_t i = 0; i < 40; i++)
        if (scene->poses[i].position.x < -6)
            ck_assert(scene->poses[i].position.y < 5.5 && scene->poses[i].speed == 0);
    ck_assert_uint_lt(count_within(scene, 0, 5.5, 12), 35);
    ck_assert_int_eq(rig_agent(scene, 39).wait, WPT_WAIT_QUEUE);

    uint32_t passer = rig_add(scene, 59, 6, 3);
    rig_run(scene, 75);
    ck_assert_double_lt(scene->poses[passer].position.x, -10);
    scene->call->remove(scene->people, passer);
    scene->crossings[0].open = true;
    rig_run(scene, 110);
    ck_assert_uint_ge(rig_fewest_trips(scene), 1);
    rig_free(scene);
}
END_TEST

START_TEST(a_queue_for_a_kerb_keeps_to_one_file)
{
    rig *scene = rig_new(CORNER, WPT_MODE_WANDER);
    for (int i = 0; i < 45; i++)
        rig_add(scene, -8 - i, 4.8 + 0.5 * (i % 3), 6);
    rig_run(scene, 60);
    ck_assert_uint_le(count_within(scene, -15, 5.5, 10), 28);
    rig_free(scene);
}
END_TEST

START_TEST(nobody_steps_out_towards_a_full_refuge)
{
    rig *scene = rig_new(ROAD WAYPOINT(3, -100, 11, "4", "") WAYPOINT(4, 100, 11, "3", "")
                             FOOT(5, 0, -60, "6", "") FOOT(6, 0, 30, "5", ""),
                         WPT_MODE_WANDER);
    for (int i = 0; i < 50; i++)
        rig_add(scene, 0.8, -8 - i, 6);
    scene->crossings[0].open = true;
    rig_run(scene, 60);
    ck_assert_uint_le(scene->crossings[0].occupying, 1);
    ck_assert_uint_gt(scene->crossings[0].waiting, 0);
    uint32_t on_refuge = count_within(scene, 0, 5.5, 3);
    ck_assert(on_refuge >= 5 && on_refuge <= 12);
    scene->crossings[1].open = true;
    rig_run(scene, 130);
    ck_assert_uint_ge(rig_fewest_trips(scene), 1);
    rig_free(scene);
}
END_TEST

START_TEST(two_corners_do_not_fill_up_with_the_queue_for_each_other)
{
    rig *scene = rig_new(ROAD FOOT(3, -60, 5.5, "4", WIDTH(2)) FOOT(4, 0, 5.5, "3,5,7", WIDTH(2))
                             FOOT(5, 6.5, 5.5, "4,6,8", WIDTH(2)) FOOT(6, 66, 5.5, "5", WIDTH(2))
                                 FOOT(7, 0, -40, "4", WIDTH(2)) FOOT(8, 6.5, -40, "5", WIDTH(2)),
                         WPT_MODE_WANDER);
    for (int i = 0; i < 30; i++) {
        rig_add(scene, -6 - i, 5, 8);
        rig_add(scene, 12.5 + i, 6, 7);
    }
    rig_run(scene, 40);
    scene->crossings[0].open = scene->crossings[1].open = true;
    ck_assert_uint_ge(arrivals_in(scene, 150), 60);
    rig_free(scene);
}
END_TEST

/* A corner at waypoint 7, between the road and another. Crossing 0 is south of it, and 1 west. */
#define TWO_KERBS                                                                                  \
    ROAD WAYPOINT(3, -5.5, 100, "4", "") WAYPOINT(4, -5.5, -100, "3", "")                          \
        FOOT(5, 60, 5.5, "7", WIDTH(2)) FOOT(6, 0, -60, "7", WIDTH(2))                             \
            FOOT(7, 0, 5.5, "5,6,8", WIDTH(2)) FOOT(8, -60, 5.5, "7", WIDTH(2))

static walker *walker_in(const rig *scene, uint32_t slot)
{
    return &((crowd *)scene->people)->walkers[slot];
}

START_TEST(those_who_cross_to_a_corner_leave_places_for_its_pavement)
{
    rig *scene = rig_new(TWO_KERBS, WPT_MODE_WANDER);
    for (int i = 0; i < 30; i++)
        rig_add(scene, 0.8, -7 - i, 8);
    scene->crossings[0].open = true;
    rig_run(scene, 60);
    ck_assert_uint_ge(count_within(scene, 0, 5.5, 3), 7);
    uint32_t late = rig_add(scene, 12, 6, 8);
    rig_run(scene, 20);
    ck_assert_uint_eq(walker_in(scene, late)->stage, STAGE_WAITING);
    rig_free(scene);
}
END_TEST

START_TEST(the_longest_wait_gets_the_next_place)
{
    rig *scene = rig_new(CORNER, WPT_MODE_WANDER);
    for (int i = 0; i < 7; i++)
        rig_add(scene, -6 - i, 5, 6);
    uint32_t first = rig_add(scene, -14, 5, 6), second = rig_add(scene, 55, 6, 6);
    /* Both have earned as many places by now, and the loop varies who asks next. */
    rig_run(scene, 210 + _i / 10.0);
    ck_assert_uint_eq(walker_in(scene, first)->corner, NONE);
    scene->call->remove(scene->people, 0);
    for (int step = 0; step < 20; step++) {
        scene->call->step(scene->people);
        scene->surroundings.step_count++;
    }
    ck_assert_uint_ne(walker_in(scene, first)->corner, NONE);
    ck_assert_uint_eq(walker_in(scene, second)->corner, NONE);
    rig_free(scene);
}
END_TEST

START_TEST(a_crush_at_a_kerb_opens_up)
{
    rig *scene = rig_new(CORNER, WPT_MODE_WANDER);
    for (int i = 0; i < 4; i++)
        rig_add(scene, -4 - i, 5, 6);
    rig_run(scene, 15);
    double width = 2 * walker_in(scene, 0)->radius;
    for (uint32_t i = 0; i < 4; i++) {
        walker *person = walker_in(scene, i);
        person->position = (vector){-0.8 + (i % 2) * (width + 0.02), i < 2 ? 4.4 : 4.42 + width};
        person->wall_room = 0;
        crowd_publish((crowd *)scene->people, i);
    }
    rig_run(scene, 10);
    for (uint32_t i = 0; i < 4; i++)
        for (uint32_t j = 0; j < i; j++)
            ck_assert_double_gt(
                vector_distance(walker_in(scene, i)->position, walker_in(scene, j)->position),
                width + 0.08);
    rig_free(scene);
}
END_TEST

START_TEST(paths_that_overlap_at_a_kerb_share_one_corner)
{
    rig *scene = rig_new(ROAD FOOT(3, 0, 20, "4", "") FOOT(4, 0, -20, "3", "")
                             FOOT(5, 1, 20, "6", "") FOOT(6, 1, -20, "5", ""),
                         WPT_MODE_WANDER);
    uint32_t first = rig_add(scene, -0.5, 12, 4), second = rig_add(scene, 1.5, 12, 6);
    rig_run(scene, 15);
    ck_assert_uint_ne(walker_in(scene, first)->link, walker_in(scene, second)->link);
    ck_assert_uint_ne(walker_in(scene, first)->corner, NONE);
    ck_assert_uint_eq(walker_in(scene, first)->corner, walker_in(scene, second)->corner);
    rig_free(scene);
}
END_TEST

START_TEST(counterflow_forms_lanes)
{
    rig *scene = rig_new(STRAIGHT(3), WPT_MODE_WANDER);
    rig_spread(scene, 90);
    rig_run(scene, 60);
    unsigned all = 0, on_own_side = 0;
    double speeds = 0;
    for (uint32_t i = 0; i < 90; i++) {
        const wpt_pose *person = &scene->poses[i];
        if (fabs(person->position.x - 20) > 14)
            continue;
        all++;
        on_own_side += (fabsf(person->heading) < PI / 2) == (person->position.y < 0);
        speeds += person->speed;
    }
    ck_assert(all > 40 && on_own_side > all * 0.9);
    ck_assert_double_gt(speeds / all, 0.8);
    rig_free(scene);
}
END_TEST

START_TEST(people_go_round_a_long_queue)
{
    rig *scene =
        rig_new(ROAD FOOT(3, 0, -70, "4", "") FOOT(4, 0, -40, "3,5,6", "") FOOT(5, 0, 15, "4,7", "")
                    FOOT(6, 15, -40, "4,7", "") FOOT(7, 15, 15, "5,6", ""),
                WPT_MODE_WANDER);
    scene->crossings[1].open = true;
    for (int i = 0; i < 30; i++)
        rig_add(scene, 0.8, -7 - i * 0.9, 5);
    uint32_t early = rig_add(scene, 0.8, -45, 5);
    rig_run(scene, 20);
    uint32_t late = rig_add(scene, 0.8, -45, 5);
    rig_run(scene, 90);
    ck_assert_uint_eq(rig_agent(scene, early).trips, 0);
    ck_assert_uint_eq(rig_agent(scene, late).trips, 1);
    rig_free(scene);
}
END_TEST

static const struct {
    const char *elements;
    uint32_t at_capacity, past_it;
} bottlenecks[] = {
    /* A crossroads of narrow paths, a path that narrows, and a door. */
    {FOOT(1, 0, 0, "2,3,4,5", WIDTH(2)) FOOT(2, 25, 0, "1", WIDTH(2)) FOOT(3, -25, 0, "1", WIDTH(2))
         FOOT(4, 0, 25, "1", WIDTH(2)) FOOT(5, 0, -25, "1", WIDTH(2)),
     90, 180},
    {FOOT(1, -25, 0, "2", WIDTH(6)) FOOT(2, -6, 0, "1,3", WIDTH(6)) FOOT(3, 0, 0, "2,4", WIDTH(1))
         FOOT(4, 6, 0, "3,5", WIDTH(6)) FOOT(5, 25, 0, "4", WIDTH(6)),
     60, 180},
    {STRAIGHT(6) "<obstacle points='19,0.5 21,0.5 21,45 19,45'/>"
                 "<obstacle points='19,-0.5 21,-0.5 21,-45 19,-45'/>",
     25, 100},
};

static unsigned flow_through(const char *elements, uint32_t count)
{
    rig *scene = rig_new(elements, WPT_MODE_TRIPS);
    rig_spread(scene, count);
    rig_run(scene, 90);
    unsigned arrivals = arrivals_in(scene, 180);
    rig_free(scene);
    return arrivals;
}

START_TEST(past_its_capacity_a_place_passes_about_as_many)
{
    unsigned usual = flow_through(bottlenecks[_i].elements, bottlenecks[_i].at_capacity);
    ck_assert_uint_gt(usual, 50);
    ck_assert_uint_gt(flow_through(bottlenecks[_i].elements, bottlenecks[_i].past_it),
                      usual * 3 / 4);
}
END_TEST

#define PATH_THROUGH(halt)                                                                         \
    FOOT(1, -30, 0, "2", WIDTH(2))                                                                 \
    FOOT(2, 0, 0, "1,3", "<width>2</width>" halt) FOOT(3, 30, 0, "2", WIDTH(2))

START_TEST(a_crowd_halts_abreast_at_a_stop_or_a_light)
{
    static const char *const paths[] = {PATH_THROUGH("<stop wait='3'/>"),
                                        PATH_THROUGH("<signal/>")};
    ck_assert_uint_gt(flow_through(paths[_i], 100), flow_through(PATH_THROUGH(""), 100) * 4 / 5);
}
END_TEST

START_TEST(a_narrow_passage_is_used_one_way_at_a_time)
{
    rig *scene = rig_new(STRAIGHT(4) "<obstacle points='16,0.45 24,0.45 24,45 16,45'/>"
                                     "<obstacle points='16,-0.45 24,-0.45 24,-45 16,-45'/>",
                         WPT_MODE_TRIPS);
    for (int i = 0; i < 24; i++)
        rig_add(scene, i % 2 ? 1 + i / 3.0 : 39 - i / 3.0, i % 2 ? -1 : 1, i % 2 ? 2 : 1);
    for (int step = 0; step < 2400; step++) {
        rig_step(scene);
        unsigned ways = 0;
        for (uint32_t i = 0; i < 24; i++)
            if (fabs(scene->poses[i].position.x - 20) < 4)
                ways |= (unsigned)scene->poses[i].destination;
        if (ways == 3)
            ck_abort_msg("two meet in the passage after %.1f s", rig_time(scene));
    }
    ck_assert_uint_ge(rig_fewest_trips(scene), 2);
    rig_free(scene);
}
END_TEST

START_TEST(the_validator_notices_what_is_broken)
{
    rig *scene = rig_new(CORNER, WPT_MODE_WANDER);
    rig_add(scene, -5, 5, 6);
    rig_add(scene, -30, 5, 6);
    rig_run(scene, 10);
    crowd *people = (crowd *)scene->people;
    walker *second = &people->walkers[1];
    if (_i == 0) {
        scene->crossings[0].waiting = 0;
    } else if (_i == 1) {
        people->loads[people->walkers[0].corner].standing++;
    } else {
        second->position = _i == 2 ? people->walkers[0].position : (vector){-20, 3};
        if (_i < 4)
            crowd_publish(people, 1);
    }
    static const char *const words[] = {"crossing", "corner", "overlap", "carriageway", "grid"};
    const char *fault = scene->call->validate(scene->people);
    ck_assert_msg(fault && strstr(fault, words[_i]), "%s", fault ? fault : "no fault");
    rig_free(scene);
}
END_TEST

TEST_SUITE(queues)
{
    tcase_add_test(tests, people_queue_along_the_pavement_and_leave_the_corner_free);
    tcase_add_test(tests, a_queue_for_a_kerb_keeps_to_one_file);
    tcase_add_test(tests, nobody_steps_out_towards_a_full_refuge);
    tcase_add_test(tests, two_corners_do_not_fill_up_with_the_queue_for_each_other);
    tcase_add_test(tests, those_who_cross_to_a_corner_leave_places_for_its_pavement);
    tcase_add_loop_test(tests, the_longest_wait_gets_the_next_place, 0, 5);
    tcase_add_test(tests, a_crush_at_a_kerb_opens_up);
    tcase_add_test(tests, paths_that_overlap_at_a_kerb_share_one_corner);
    tcase_add_test(tests, counterflow_forms_lanes);
    tcase_add_test(tests, people_go_round_a_long_queue);
    tcase_add_loop_test(tests, past_its_capacity_a_place_passes_about_as_many, 0,
                        sizeof bottlenecks / sizeof *bottlenecks);
    tcase_add_loop_test(tests, a_crowd_halts_abreast_at_a_stop_or_a_light, 0, 2);
    tcase_add_test(tests, a_narrow_passage_is_used_one_way_at_a_time);
    tcase_add_loop_test(tests, the_validator_notices_what_is_broken, 0, 5);
}
