/* On a map whose pieces do not fit in the cache, each vehicle keeps a copy of the one it is on. */
#include "sim/watch.h"

#include "map/map.h"
#include "traffic/state/state.h"

#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 20,
    CARS = 64
};

/* No two of its junctions are alike, so they share no pieces. */
static void lay_crooked_grid(void)
{
    uint32_t seed = 1;
    lay_grid(SIDE, 70);
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            double x = column * 70.0 + draw(&seed, 15);
            double y = row * 70.0 + draw(&seed, 15);
            SET_WAYPOINT(1 + row * SIDE + column, WPT_FIELD_POSITION | WPT_FIELD_Z,
                         .position = {x, y, draw(&seed, 3)});
        }
    }
    wpt_map *map = bake(0);
    ck_assert_uint_gt(map->ways[0].pieces.count, CACHED_PIECES);
    wpt_map_free(map);
}

/* One agent's place comes from the map itself. */
static void assert_poses_are_the_agents(void)
{
    double worst = 0;
    for (size_t i = 0; i < pose_count; i++) {
        wpt_point at = agent(poses[i].id).position;
        worst = fmax(worst, distance_between(at, poses[i].position));
        worst = fmax(worst, fabs(at.z - poses[i].position.z));
    }
    ASSERT_BETWEEN(worst, 0, 1e-3);
}

START_TEST(poses_follow_the_pieces_through_a_restore)
{
    lay_crooked_grid();
    START(.cars = CARS);
    run(10);
    assert_poses_are_the_agents();
    wpt_pose saved[CARS];
    memcpy(saved, poses, sizeof saved);
    size_t size = wpt_sim_save(sim, NULL, 0);
    void *snapshot = malloc(size);
    ck_assert_uint_eq(wpt_sim_save(sim, snapshot, size), size);
    run(10);
    OK(wpt_sim_restore(sim, snapshot, size, &failure));
    free(snapshot);
    look_afresh();
    ck_assert_mem_eq(poses, saved, sizeof saved);
    run(10);
    assert_poses_are_the_agents();
}

TEST_SUITE(large_maps)
{
    tcase_add_test(tests, poses_follow_the_pieces_through_a_restore);
}
