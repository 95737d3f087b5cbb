/* The player as a road user: following, passing, giving way, contact, and a long erratic drive. */
#include "sim/watch.h"

#include <stdlib.h>

#define PLAYER 7

static void put_player(double x, double y, double heading, double speed)
{
    wpt_body car = {{x, y, 0},     speed * cos(heading), speed * sin(heading), .height = 1.5,
                    .length = 4.5, .width = 1.8,         .heading = heading,   .id = PLAYER};
    OK(wpt_sim_set_bodies(sim, &car, 1, sizeof car, &failure));
    allow_passing();
}

static size_t count_beyond(double x)
{
    size_t count = 0;
    for (size_t i = 0; i < pose_count; i++)
        count += poses_before[i].position.x < x && poses[i].position.x >= x;
    return count;
}

static bool anyone_shows(unsigned cue)
{
    for (size_t i = 0; i < pose_count; i++)
        if (poses[i].cues & cue)
            return true;
    return false;
}

/* With one, two and three lanes a way, on either side of the road. */
START_TEST(traffic_gets_past_a_parked_player)
{
    int lanes = 1 + _i % 3;
    double side = _i < 3 ? -1 : 1;
    lay_street(2, 700, true);
    set_lanes(1, 2, lanes);
    set_drive(side < 0 ? WPT_DRIVE_RIGHT : WPT_DRIVE_LEFT);
    START(0);
    put_player(400, side * (3.5 * lanes - HALF_LANE), 0, 0);
    OK(wpt_sim_add_agents(sim, WPT_TYPE_CAR, 8 * (size_t)lanes, NULL, &failure));
    look_afresh();
    size_t passed = 0;
    DURING(400)
    passed += count_beyond(410);
    ck_assert_uint_ge(passed, 2 * pose_count);
    ck_assert_uint_eq(count_events(WPT_EVENT_CONTACT, ANY, ANY), 0);
}

START_TEST(a_bus_gets_past_a_parked_player)
{
    lay_grid(2, 300);
    START(WITH_BUSES);
    wpt_agent_id bus = add_agent(WPT_TYPE_BUS, 40, -HALF_LANE);
    put_player(150, -HALF_LANE, 0, 0);
    RUN_UNTIL(agent(bus).position.x > 230, 40);
    ck_assert_double_eq_tol(agent(bus).position.y, -HALF_LANE, 0.01);
    ck_assert_uint_eq(count_events(WPT_EVENT_CONTACT, ANY, ANY), 0);
}

START_TEST(cars_get_past_a_player_parked_just_beyond_a_junction)
{
    lay_grid(3, 150);
    START(WITH_BUSES);
    put_player(168 + 4 * _i, 150 - HALF_LANE, 0, 0);
    for (int i = 0; i < 3; i++)
        send_to(add_car(40 + 20 * i, 150 - HALF_LANE), 6);
    RUN_UNTIL(agent(0).position.x > 200, 50);
    ck_assert_double_eq_tol(agent(0).position.y, 150 - HALF_LANE, 0.5);
}

START_TEST(cars_take_another_lane_when_the_player_stands_just_past_their_line)
{
    lay_crossroads(WPT_KIND_ROAD, 300);
    for (wpt_id arm = EAST; arm <= SOUTH; arm++)
        set_lanes(CENTRE, arm, 2);
    if (_i)
        add_signal(CENTRE);
    START(0);
    put_player(-5.5, -3 * HALF_LANE, 0, 0);
    /* They want the kerb lane, for their turn. */
    send_to(add_car(-60, -3 * HALF_LANE), SOUTH);
    run(30);
    for (int i = 0; i < 4; i++)
        send_to(add_car(-150 - 30 * i, -3 * HALF_LANE), SOUTH);
    size_t passed = 0;
    DURING(90)
    passed += count_beyond(-3);
    ck_assert_uint_ge(passed, 4);
    ck_assert_uint_eq(count_events(WPT_EVENT_CONTACT, ANY, ANY), 0);
}

START_TEST(a_car_gets_out_from_behind_a_player_who_stops)
{
    lay_street(2, 900, true);
    set_lanes(1, 2, 1 + _i);
    START(0);
    double y = -HALF_LANE * (1 + 2 * _i), x = 70, speed = 12;
    wpt_agent_id car = add_car(40, y);
    DURING(20)
    {
        speed = now() < 14 ? 12 : fmax(speed - 0.5, 0);
        put_player(x += speed / 10, y, 0, speed);
    }
    RUN_UNTIL(agent(car).position.x > x + 30, 20);
    ck_assert_uint_eq(count_events(WPT_EVENT_CONTACT, ANY, ANY), 0);
}

START_TEST(a_car_follows_the_player_through_junctions_without_slowing)
{
    lay_grid(4, 150);
    START(0);
    wpt_agent_id car = add_car(15, -HALF_LANE);
    send_to(car, 4);
    for (int i = 0; i < 330; i++) {
        put_player(35 + i, -HALF_LANE, 0, 10);
        step();
        if (i > 120) {
            ASSERT_BETWEEN(agent(car).speed, 8.5, 12);
            ASSERT_BETWEEN(35 + i - agent(car).position.x, 10, 32);
        }
    }
}

START_TEST(a_car_gives_way_to_the_player_as_rank_demands)
{
    bool has_priority = _i;
    lay_crossroads(WPT_KIND_ROAD, 300);
    SET_WAYPOINT(CENTRE, WPT_FIELD_RANK, .rank = 5);
    SET_WAYPOINT(has_priority ? SOUTH : WEST, WPT_FIELD_RANK, .rank = 5);
    SET_WAYPOINT(has_priority ? NORTH : EAST, WPT_FIELD_RANK, .rank = 5);
    START(0);
    wpt_agent_id car = approach(WPT_TYPE_CAR, SOUTH, 100, NORTH);
    double x = -125;
    while (agent(car).position.y < 0) {
        put_player(x += 1, -HALF_LANE, 0, 10);
        step_towards(30, "across", __LINE__);
    }
    ck_assert(has_priority ? x < -5 : x > 5);
}

START_TEST(a_contact_stops_a_car_and_is_told_once)
{
    lay_street(2, 900, false);
    START(0);
    wpt_agent_id car = add_car(20, 0), follower = add_car(10, 0);
    run(20);
    double speed = agent(car).speed;
    put_player(agent(car).position.x + 13, 0, M_PI / 2, 0);
    RUN_UNTIL(count_events(WPT_EVENT_CONTACT, car, ANY), 2);
    const wpt_event *contact = &events[event_count - 1];
    ck_assert_uint_eq(contact->body, PLAYER);
    ASSERT_BETWEEN(contact->speed, 1, speed);
    RUN_UNTIL(anyone_shows(WPT_CUE_HORN), 1);
    run(8);
    ck_assert(agent(car).speed == 0 && agent(follower).speed == 0);
    ck_assert_uint_eq(count_events(WPT_EVENT_CONTACT, ANY, ANY), 1);
    clear_bodies();
    RUN_UNTIL(agent(car).speed > 5, 10);
}

START_TEST(a_program_built_for_release_1_hears_of_no_contact)
{
    lay_street(2, 900, false);
    START(0);
    put_player(agent(add_car(20, 0)).position.x, 0, 0, 0);
    wpt_sim_step(sim);
    wpt_event told;
    ck_assert_uint_eq(wpt_sim_drain_events(sim, &told, 1, offsetof(wpt_event, speed)), 0);
}

START_TEST(drivers_honk_and_others_go_round_a_street_that_stays_blocked)
{
    lay_grid(4, 150);
    START(0);
    put_barrier(225, 0, 0, 0);
    add_car(170, -HALF_LANE);
    RUN_UNTIL(anyone_shows(WPT_CUE_HORN), 20);
    run(30);
    wpt_agent_id later = add_car(20, -HALF_LANE);
    send_to(later, 3);
    trail passed = follow(later, 3);
    ck_assert(trail_has(&passed, 6) && trail_has(&passed, 7));
}

typedef struct erratic_driver {
    double x, y, heading, speed, steering, throttle, until;
    uint32_t seed;
} erratic_driver;

/* It tails a car, parks on one's path, swerves across the town, or lands on somebody. */
static void drive_erratically(erratic_driver *self)
{
    if (now() >= self->until) {
        const wpt_pose *victim = &poses[draw(&self->seed, (uint32_t)pose_count)];
        double ahead = draw(&self->seed, 50) - 10.0;
        uint32_t mood = draw(&self->seed, 4);
        self->heading = victim->heading + (mood == 3 ? draw(&self->seed, 6) : 0);
        self->x = victim->position.x + ahead * cosf(victim->heading);
        self->y = victim->position.y + ahead * sinf(victim->heading) + draw(&self->seed, 3) * 0.7;
        self->speed = mood == 0 ? 0 : draw(&self->seed, 20);
        self->throttle = mood == 1 ? -(double)draw(&self->seed, 8) : 0;
        self->steering = mood == 3 ? draw(&self->seed, 9) * 0.01 - 0.04 : 0;
        self->until = now() + 1 + draw(&self->seed, mood < 2 ? 60 : 12);
    }
    self->speed = fmax(self->speed + self->throttle / 10, 0);
    self->heading += self->steering * self->speed / 10;
    self->x += cos(self->heading) * self->speed / 10;
    self->y += sin(self->heading) * self->speed / 10;
    put_player(self->x, self->y, remainder(self->heading, 2 * M_PI), self->speed);
}

static void command_at_random(uint32_t *seed, wpt_agent_id id)
{
    wpt_point near = agent(id).position;
    near.x += draw(seed, 200) - 100.0;
    switch (draw(seed, 8)) {
    case 0:
        OK(wpt_sim_set_held(sim, id, true, &failure));
        break;
    case 1:
        OK(wpt_sim_set_siren(sim, id, true, &failure));
        break;
    case 2:
        OK((draw(seed, 2) ? wpt_sim_chase : wpt_sim_flee)(sim, id, PLAYER, &failure));
        break;
    case 3:
    case 4:
        ck_assert_int_ne(wpt_sim_pull_over(sim, id, NULL, near, draw(seed, 40), &failure),
                         WPT_ERROR_ARGUMENT);
        break;
    default:
        OK(wpt_sim_set_held(sim, id, false, &failure));
        OK(wpt_sim_set_siren(sim, id, false, &failure));
    }
}

/* WAYPOINT_TEST_HOURS lets the player loose for longer. */
START_TEST(an_erratic_player_causes_no_overlap_and_leaves_no_jam)
{
    const char *hours = getenv("WAYPOINT_TEST_HOURS");
    erratic_driver player = {.seed = 77 + (uint32_t)_i};
    lay_town(4);
    START(.cars = 60, .buses = 4 * (_i % 2), .mode = WPT_MODE_TRIPS, .seed = 1 + (uint64_t)_i);
    DURING(hours ? strtod(hours, NULL) * 3600 : 600)
    {
        drive_erratically(&player);
        if (_i % 4 >= 2 && wpt_sim_step_count(sim) % 50 == 0)
            command_at_random(&player.seed, draw(&player.seed, 8));
        event_count = 0;
        if (wpt_sim_step_count(sim) % 1000 == 0)
            look_afresh(); /* while it is there, anybody may stand for long */
    }
    clear_bodies();
    for (wpt_agent_id id = 0; id < 8; id++) {
        OK(wpt_sim_set_held(sim, id, false, &failure));
        OK(wpt_sim_set_siren(sim, id, false, &failure));
        OK(wpt_sim_carry_on(sim, id, &failure));
    }
    uint32_t trips[64];
    for (size_t i = 0; i < pose_count; i++)
        trips[i] = agent(poses[i].id).trips;
    for (size_t i = 0; i < pose_count; i++)
        RUN_UNTIL(agent(poses[i].id).trips > trips[i], 900);
}

TEST_SUITE(player)
{
    tcase_add_loop_test(tests, traffic_gets_past_a_parked_player, 0, 6);
    tcase_add_test(tests, a_bus_gets_past_a_parked_player);
    tcase_add_loop_test(tests, cars_get_past_a_player_parked_just_beyond_a_junction, 0, 3);
    tcase_add_loop_test(tests, cars_take_another_lane_when_the_player_stands_just_past_their_line,
                        0, 2);
    tcase_add_loop_test(tests, a_car_gets_out_from_behind_a_player_who_stops, 0, 2);
    tcase_add_test(tests, a_car_follows_the_player_through_junctions_without_slowing);
    tcase_add_loop_test(tests, a_car_gives_way_to_the_player_as_rank_demands, 0, 2);
    tcase_add_test(tests, a_contact_stops_a_car_and_is_told_once);
    tcase_add_test(tests, a_program_built_for_release_1_hears_of_no_contact);
    tcase_add_test(tests, drivers_honk_and_others_go_round_a_street_that_stays_blocked);
    tcase_add_loop_test(tests, an_erratic_player_causes_no_overlap_and_leaves_no_jam, 0,
                        seed_count(4));
    /* This one ends with a parked car and one that is passing it, each in the other's way. */
    tcase_add_loop_test(tests, an_erratic_player_causes_no_overlap_and_leaves_no_jam, 23, 24);
}
