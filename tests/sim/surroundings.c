/* Places with the same surroundings share their layout, and no others do. */
#include "sim/watch.h"

#include "map/map.h"
#include "roads/bake/surroundings.h"

enum {
    SIDE = 14,
    ODD_ONE = 1 + 8 * SIDE + 8, /* several places like it come before it */
    ODDITIES = 16,
};

static void add_oddity(int which)
{
    wpt_id id = ODD_ONE;
    switch (which) {
    case 1:
        SET_WAYPOINT(id, WPT_FIELD_X, .position = {8 * 200 + 30, 0, 0});
        break;
    case 2:
        SET_WAYPOINT(id, WPT_FIELD_Z, .position = {0, 0, 6});
        break;
    case 3:
        SET_WAYPOINT(id, WPT_FIELD_WIDTH, .width = 5);
        break;
    case 4:
        SET_WAYPOINT(id, WPT_FIELD_STOP, .has_stop = true);
        break;
    case 5:
        add_signal(id);
        break;
    case 6:
        set_lanes(id, id + 1, 2);
        break;
    case 7:
        SET_LINK(id, id + 1, WPT_LINK_SPEED, .speed = 6);
        break;
    case 8:
        SET_LINK(id, id + 1, WPT_LINK_RANK, .rank = 4);
        break;
    case 9:
        SET_LINK(id, id + 1, WPT_LINK_WIDTH, .width = 11);
        break;
    case 10:
        SET_LINK(id, id + 1, WPT_LINK_MEDIAN, .median = 1.5);
        break;
    case 11:
        SET_LINK(id, id + 1, WPT_LINK_SHOULDER, .shoulder = 0.8);
        break;
    case 12:
        OK(wpt_network_disconnect(network, id, id + 1, false, &failure));
        break;
    case 13:
        OK(wpt_network_set_banned(network, id - 1, id, id + SIDE, true, &failure));
        break;
    case 14:
        SET_WAYPOINT(extend(id, 1620, 1620, true), WPT_FIELD_KIND, .kind = WPT_KIND_FOOTPATH);
        break;
    case 15:
        SET_WAYPOINT(id, WPT_FIELD_BUILDING, .has_building = true);
        break;
    default:
        break;
    }
}

/* A shoulder too narrow to move a lane is enough for the bake to lay out every place by itself. */
static void make_each_place_unlike(void)
{
    for (wpt_id id = 1; id <= SIDE * SIDE; id++) {
        wpt_link link;
        if (wpt_network_get_link(network, id, id - 1, &link, sizeof link) && link.shoulder == 0)
            SET_LINK(id, id - 1, WPT_LINK_SHOULDER, .shoulder = 1e-9);
    }
}

static bool are_alike(const wpt_map *map, wpt_id one, wpt_id other)
{
    const link_graph *graph = &map->graphs[WPT_KIND_ROAD];
    uint64_t hashes[SIDE * SIDE + 1];
    ck_assert(graph->point_count <= COUNT(hashes) &&
              hash_surroundings(graph, map->network, hashes));
    uint64_t first = hashes[graph_find_point(graph, one)];
    uint64_t second = hashes[graph_find_point(graph, other)];
    return first != 0 && first == second;
}

static double distance_between_tracks(const roads *one, const roads *other, size_t index)
{
    const track *a = &one->tracks.items[index], *b = &other->tracks.items[index];
    double worst = a->flags == b->flags ? fabs(to_metres(a->length - b->length)) : INFINITY;
    for (fixed along = 0; along < a->length; along += a->length / 3 + 1) {
        pose first = track_pose(one, a, along), second = track_pose(other, b, along);
        worst = fmax(worst, vector_distance(first.at, second.at) + fabs(first.z - second.z));
    }
    return fmax(worst, fabsf(track_limit(one, a) - track_limit(other, b)));
}

START_TEST(sharing_the_layout_moves_no_track)
{
    lay_grid(SIDE, 200);
    add_oddity(_i);
    wpt_map *shared = bake(0);
    make_each_place_unlike();
    wpt_map *apart = bake(0);
    ck_assert(are_alike(shared, 1 + 4 * SIDE + 4, 1 + 4 * SIDE + 5));
    ck_assert(!are_alike(apart, 1 + 4 * SIDE + 4, 1 + 4 * SIDE + 5));
    ck_assert_uint_eq(shared->ways[0].tracks.count, apart->ways[0].tracks.count);
    double worst = 0;
    for (size_t i = 0; i < shared->ways[0].tracks.count; i++)
        worst = fmax(worst, distance_between_tracks(&shared->ways[0], &apart->ways[0], i));
    ck_assert_double_lt(worst, 0.005);
    wpt_map_free(shared);
    wpt_map_free(apart);
}

START_TEST(places_whose_links_do_not_span_the_reach_are_like_no_other)
{
    lay_street(60, _i ? 20 : 60, true);
    wpt_map *map = bake(0);
    ck_assert(are_alike(map, 30, 31) == !_i);
    wpt_map_free(map);
}

TEST_SUITE(surroundings)
{
    tcase_add_loop_test(tests, sharing_the_layout_moves_no_track, 0, ODDITIES);
    tcase_add_loop_test(tests, places_whose_links_do_not_span_the_reach_are_like_no_other, 0, 2);
}
