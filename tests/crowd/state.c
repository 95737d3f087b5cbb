/* The same results on any number of threads and after a restore, and carrying on after an edit. */
#include "crowd/rig.h"

#include <stdlib.h>

#define BUSY                                                                                       \
    WAYPOINT(1, -100, 0, "2", "")                                                                  \
    WAYPOINT(2, 0, 0, "1,3,4,5", "")                                                               \
    WAYPOINT(3, 100, 0, "2", "")                                                                   \
    FOOT(4, 0, -15, "2,7", "<stop/>")                                                              \
    FOOT(5, 0, 15, "2,6", "")                                                                      \
    FOOT(6, 30, 15, "5", "<building/>")                                                            \
    FOOT(7, 30, -15, "4", "") "<obstacle x='15' y='15' radius='1.1'/>"

static void run_with_signal(rig *scene, int steps)
{
    for (int i = 0; i < steps; i++) {
        scene->crossings[0].open = scene->surroundings.step_count % 300 < 120;
        rig_step(scene);
    }
}

static rig *busy_scene(void)
{
    rig *scene = rig_new(BUSY, WPT_MODE_TRIPS);
    rig_spread(scene, 50);
    run_with_signal(scene, 350);
    return scene;
}

static archive save(const rig *scene)
{
    archive state = {0};
    scene->call->archive(scene->people, &state);
    state = (archive){.target = malloc(state.position), .size = state.position};
    scene->call->archive(scene->people, &state);
    return state;
}

static wpt_status restore(rig *scene, const uint8_t *bytes, size_t size)
{
    scene->call->free(scene->people);
    scene->people = crowd_new(scene->map, &scene->surroundings);
    archive state = {.source = bytes, .size = size};
    return scene->call->archive(scene->people, &state);
}

START_TEST(threads_do_not_change_the_result)
{
    rig *one = busy_scene(), *three = busy_scene();
    wpt_error error;
    jobs_stop(&three->jobs);
    ASSERT_OK(jobs_start(&three->jobs, 3, NULL, NULL, &error), error);
    run_with_signal(one, 300);
    run_with_signal(three, 300);
    ck_assert(rig_hash(one) == rig_hash(three));
    rig_step(one);
    ck_assert(rig_hash(one) != rig_hash(three));
    rig_free(one);
    rig_free(three);
}
END_TEST

START_TEST(a_restored_crowd_goes_on_identically)
{
    rig *scene = busy_scene(), *copy = rig_new(BUSY, WPT_MODE_TRIPS);
    scene->call->remove(scene->people, 49);
    scene->call->remove(scene->people, 7);
    scene->call->set_closed(scene->people, 4, 7, true);
    for (int round = 0; round < 20; round++) {
        archive saved = save(scene);
        copy->surroundings.step_count = scene->surroundings.step_count;
        ck_assert_int_eq(restore(copy, saved.target, saved.size), WPT_OK);
        ck_assert_uint_eq(copy->crossings[0].occupying, scene->crossings[0].occupying);
        run_with_signal(scene, 61);
        run_with_signal(copy, 61);
        ck_assert(rig_hash(scene) == rig_hash(copy));
        free(saved.target);
    }
    rig_free(scene);
    rig_free(copy);
}
END_TEST

START_TEST(a_damaged_state_is_refused_or_safe_to_step)
{
    rig *scene = busy_scene();
    archive saved = save(scene);
    ck_assert_int_eq(restore(scene, saved.target, saved.size - 4), WPT_ERROR_FORMAT);
    int refused = 0;
    for (size_t at = 0; at < 1200; at++) {
        uint8_t bit = (uint8_t)(at % 4 == 3 ? 0x40 : 1 << at / 4 % 3);
        saved.target[at] ^= bit;
        wpt_status status = restore(scene, saved.target, saved.size);
        refused += status != WPT_OK;
        for (int i = 0; i < 12 && status == WPT_OK; i++, scene->surroundings.step_count++)
            scene->call->step(scene->people);
        saved.target[at] ^= bit;
    }
    ck_assert_int_gt(refused, 100);
    free(saved.target);
    rig_free(scene);
}
END_TEST

static rig *carry_over(const rig *scene, wpt_network *edited)
{
    agent_record agents[RIG_MOST_PEOPLE];
    population_records records = {.agents = {.items = agents, .count = scene->people->count}};
    for (uint32_t slot = 0; slot < scene->people->count; slot++)
        scene->call->record(scene->people, slot, &agents[slot]);
    rig *next = rig_on(edited, WPT_MODE_TRIPS);
    next->surroundings.step_count = scene->surroundings.step_count;
    ck_assert(next->call->reinstate(next->people, &records));
    next->call->read_poses(next->people, 1, 0, next->people->slot_count, next->poses);
    return next;
}

START_TEST(an_edit_moves_only_those_whom_it_touches)
{
    rig *scene = busy_scene();
    rig *next = carry_over(scene, rig_network(BUSY "<obstacle x='15' y='-15' radius='5'/>"));
    unsigned moved = 0;
    ck_assert_uint_eq(next->people->count, 50);
    for (int i = 0; i < 50; i++) {
        const wpt_pose *before = &scene->poses[i], *after = &next->poses[i];
        /* A centimetre of overlap counts as rounding. */
        bool covered = hypot(before->position.x - 15, before->position.y + 15) < 5.24;
        ck_assert(after->id == before->id && after->destination == before->destination);
        if (before->state != WPT_STATE_INSIDE)
            ck_assert(covered != (after->position.x == before->position.x));
        moved += covered && hypot(after->position.x - before->position.x,
                                  after->position.y - before->position.y) > DISPLACEMENT;
    }
    ck_assert_uint_eq(next->crossings[0].occupying, scene->crossings[0].occupying);
    run_with_signal(next, 1500);
    ck_assert(moved > 0 && next->event_counts[WPT_EVENT_DISPLACED] == moved);
    ck_assert_uint_ge(rig_fewest_trips(next), 1);
    rig_free(next);

    next = carry_over(scene, rig_network(""));
    rig_step(next);
    ck_assert(next->people->count == 0 && next->event_counts[WPT_EVENT_REMOVED] == 50);
    rig_free(next);
    rig_free(scene);
}
END_TEST

TEST_SUITE(state)
{
    tcase_add_test(tests, threads_do_not_change_the_result);
    tcase_add_test(tests, a_restored_crowd_goes_on_identically);
    tcase_add_test(tests, a_damaged_state_is_refused_or_safe_to_step);
    tcase_add_test(tests, an_edit_moves_only_those_whom_it_touches);
}
