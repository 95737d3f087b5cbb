/* Games that earlier releases saved open whole, and go on. */
#include "saves/games.h"

#include "saves/saves.h"

#include <stdlib.h>
#include <string.h>

/* Metres by which later layouts may have moved a lane, a line or a kerb. */
#define LAYOUT_CHANGE 4.0

enum {
    KEPT_OF_VERSION_2 = 2 /* the first fixtures */
};

typedef struct report {
    uint64_t steps, trips;
    size_t count;
    wpt_agent agents[256];
} report;

static double next_number(const char **text)
{
    char *end;
    double value = strtod(*text, &end);
    *text = end;
    return value;
}

/* What the release that saved it said. */
static const report *read_report(const fixture *game, int version)
{
    static report said;
    const char *text = read_fixture(game, version, "txt", NULL);
    said.steps = (uint64_t)next_number(&text);
    said.trips = (uint64_t)next_number(&text);
    for (said.count = 0; text[1] != '\0'; said.count++) {
        double values[11];
        for (size_t i = 0; i < COUNT(values); i++)
            values[i] = next_number(&text);
        said.agents[said.count] = (wpt_agent){.id = (wpt_agent_id)values[0],
                                              .type = (size_t)values[1],
                                              .state = (wpt_state)values[2],
                                              .position = {values[3], values[4], values[5]},
                                              .heading = values[6],
                                              .speed = values[7],
                                              .destination = (wpt_id)values[8],
                                              .order = (int32_t)values[9],
                                              .trips = (uint32_t)values[10]};
    }
    return &said;
}

static bool is_hidden(const wpt_agent *one)
{
    return one->state == WPT_STATE_INSIDE || one->state == WPT_STATE_AWAY;
}

/* Returns whether nothing at all has changed for it. */
static bool assert_is_back(const wpt_agent *saved)
{
    wpt_agent found = agent(saved->id);
    double moved = distance_between(found.position, saved->position);
    bool is_reported = count_events(WPT_EVENT_DISPLACED, saved->id, ANY) > 0;
    if (found.type != saved->type || found.destination != saved->destination ||
        found.order != saved->order || found.trips != saved->trips ||
        (is_hidden(saved) ? found.state != saved->state
                          : moved > DISPLACEMENT + 0.01 && !is_reported) ||
        moved > LAYOUT_CHANGE || cos(found.heading - saved->heading) < 0.5)
        ck_abort_msg("agent %u is not as it was saved, and %.2f m from %.1f, %.1f",
                     (unsigned)saved->id, moved, saved->position.x, saved->position.y);
    return found.state == saved->state && fabs(found.speed - saved->speed) < 0.01;
}

static void assert_game_is_back(const fixture *game, int version)
{
    const report *said = read_report(game, version);
    ck_assert(wpt_sim_step_count(sim) == said->steps && wpt_sim_trip_count(sim) == said->trips);
    ck_assert_double_eq_tol(now(), game->seconds, 1e-6);
    ck_assert_uint_eq(pose_count, said->count);
    size_t at_speed = 0;
    for (size_t i = 0; i < said->count; i++) {
        ck_assert_uint_eq(poses[i].id, said->agents[i].id);
        at_speed += assert_is_back(&said->agents[i]);
    }
    /* A few may be too fast for a bend or a line that has moved. */
    ck_assert_uint_ge(at_speed, said->count * 9 / 10);
    ck_assert_uint_eq(sim->state->bodies.count, game->has_player ? 2 : 0);
    ck_assert_uint_eq(sim->state->controls.closed.count, game->has_player ? 2 : 0);
}

/* If this fails, a change to the bake needs a field in bake_rules that keeps release 1's result. */
START_TEST(the_rules_of_release_1_bake_what_it_did)
{
    const fixture *game = &fixtures[_i];
    uint64_t saved;
    wpt_map *current, *map;
    memcpy(&saved, read_fixture(game, 1, "save", NULL) + 8, sizeof saved);
    load_network(game);
    OK(wpt_map_bake(network, NULL, &current, &failure));
    OK(map_bake_again(current, started_types(network) | game->extra_types, &release_1_bake_rules,
                      &map, &failure));
    wpt_map_free(current);
    ck_assert_msg(map->fingerprint == saved, "release 1's bake of %s has changed", game->name);
    wpt_map_free(map);
}

START_TEST(version_1_is_read_as_release_1_reported_it)
{
    const fixture *game = &fixtures[_i];
    archive in = {.position = 8};
    in.source = (const uint8_t *)read_fixture(game, 1, "save", &in.size);
    in.size -= sizeof(uint64_t);
    load_network(game);
    wpt_map *map = bake(0);
    saved_game read = {0};
    ck_assert_int_eq(version_1_read(&read, in, map, false), WPT_OK);
    const wpt_agent *said = read_report(game, 1)->agents;
    for (int kind = 0; kind < KINDS; kind++) {
        for (size_t i = 0; i < read.populations[kind].agents.count; i++, said++) {
            const agent_record *record = &read.populations[kind].agents.items[i];
            if (record->id != said->id ||
                distance_between(record->position, said->position) > 0.003 ||
                fabs(record->position.z - said->position.z) > 0.002 ||
                cos(record->heading - said->heading) < 0.99999 ||
                fabs(record->speed - said->speed) > 0.001)
                ck_abort_msg("agent %u was read wrongly", (unsigned)said->id);
        }
    }
    saved_game_free(&read);
    wpt_map_free(map);
}

/* On the bake that the game asked for then, on one for no extra types and on one for all. */
START_TEST(a_kept_game_opens_whole_and_goes_on)
{
    const fixture *game = &fixtures[_i % FIXTURE_COUNT];
    const uint64_t extra_types[] = {game->extra_types, 0, UINT64_MAX};
    int version = 1 + _i / FIXTURE_COUNT;
    load_network(game);
    for (size_t i = 0; i < COUNT(extra_types); i++) {
        start_empty(extra_types[i]);
        open_fixture(game, version);
        assert_game_is_back(game, version);
        run(i == 0 ? 60 : 10);
    }
}

START_TEST(a_kept_game_opens_after_a_type_was_added)
{
    const fixture *game = &fixtures[1];
    load_network(game);
    add_slow_type(3);
    start_empty(0);
    open_fixture(game, 1 + _i);
    assert_game_is_back(game, 1 + _i);
}

START_TEST(version_1_needs_its_own_network_or_one_that_is_numbered_alike)
{
    const fixture *game = &fixtures[0];
    size_t size;
    const char *bytes = read_fixture(game, 1, "save", &size);
    load_network(game);
    SET_WAYPOINT(3, WPT_FIELD_X, .position.x = 440.01);
    start_empty(0);
    ck_assert_int_eq(wpt_sim_restore(sim, bytes, size, &failure), WPT_ERROR_ARGUMENT);
    OK(wpt_sim_restore_edited(sim, bytes, size, &failure));
    watch_restored();
    assert_game_is_back(game, 1);
    extend(3, 500, 0, true);
    start_empty(0);
    ck_assert_int_eq(wpt_sim_restore_edited(sim, bytes, size, &failure), WPT_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(failure.message, "save it again"));
}

TEST_SUITE(kept_games)
{
    tcase_add_loop_test(tests, the_rules_of_release_1_bake_what_it_did, 0, FIXTURE_COUNT);
    tcase_add_loop_test(tests, version_1_is_read_as_release_1_reported_it, 0, FIXTURE_COUNT);
    tcase_add_loop_test(tests, a_kept_game_opens_whole_and_goes_on, 0,
                        FIXTURE_COUNT + KEPT_OF_VERSION_2);
    tcase_add_loop_test(tests, a_kept_game_opens_after_a_type_was_added, 0, 2);
    tcase_add_test(tests, version_1_needs_its_own_network_or_one_that_is_numbered_alike);
}
