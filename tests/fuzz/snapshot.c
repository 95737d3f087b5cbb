/*
 * A snapshot is refused and changes nothing, or gives a simulation that runs. The input is a list
 * of changes to a sound snapshot, whose checksum is then made good so that they reach the checks
 * behind it.
 */
#include "base/archive.h"
#include "targets.h"

#include <string.h>

enum {
    CHECKSUM_SIZE = 8
};

#define WAYPOINT(id, x, y, neighbours, more)                                                       \
    "<waypoint id='" #id "' x='" #x "' y='" #y "'><neighbours>" neighbours "</neighbours>" more    \
    "</waypoint>"
#define FOOTPATH "<kind>footpath</kind>"
#define WATERWAY "<kind>waterway</kind>"

/* clang-format off */
static const char village[] =
    "<waypoints><agent-type name='car' count='6'/><agent-type name='pedestrian' count='4'/>"
    "<agent-type name='boat' count='1'/><order waypoints='2,4' loop='true'/>"
    "<obstacle x='41' y='12' radius='0.3'/>"
    WAYPOINT(1, 0, 0, "2,3,4,5", "<signal sensors='true'/><link to='3' lanes='2' width='14'/>")
    WAYPOINT(2, 40, 0, "1,6,7,8", "")
    WAYPOINT(3, 0, 80, "1,4,6", "<link to='1' lanes='2'/>")
    WAYPOINT(4, -60, 0, "1,3", "<stop wait='3'/>")
    WAYPOINT(5, 0, -40, "1", "<building wait='5'/>")
    WAYPOINT(6, 80, 0, "2,3", "")
    WAYPOINT(7, 40, 20, "2", FOOTPATH "<building wait='5'/>")
    WAYPOINT(8, 40, -20, "2", FOOTPATH)
    WAYPOINT(9, 0, -100, "10", WATERWAY)
    WAYPOINT(10, 150, -100, "9", WATERWAY)
    "</waypoints>";
/* clang-format on */

static struct {
    wpt_sim *sim, *edited;
    uint8_t *bytes;
    size_t size;
} scenes[SNAPSHOT_SCENES];

static wpt_sim *start_village(size_t index, bool is_edited)
{
    wpt_network *network;
    wpt_map *map;
    wpt_sim_options options;
    PROMISE(wpt_network_load_memory(village, strlen(village), NULL, &network, NULL) == WPT_OK);
    PROMISE(!is_edited || wpt_network_delete_waypoint(network, 5, NULL) == WPT_OK);
    PROMISE(wpt_map_bake(network, NULL, &map, NULL) == WPT_OK);
    wpt_sim_options_defaults(map, &options, sizeof options);
    options.mode = index % 2 ? WPT_MODE_TRIPS : WPT_MODE_WANDER;
    options.step = 0.25;
    wpt_sim *sim;
    PROMISE(wpt_sim_new(map, &options, &sim, NULL) == WPT_OK);
    wpt_map_free(map);
    wpt_network_free(network);
    return sim;
}

static void prepare_scene(size_t index)
{
    wpt_sim *sim = start_village(index, false);
    scenes[index].edited = start_village(index, true);
    const wpt_body player = {{60, -2, 0}, .radius = 1, .height = 2};
    PROMISE(wpt_sim_set_bodies(sim, &player, index / 2, sizeof player, NULL) == WPT_OK);
    PROMISE(wpt_sim_set_link_closed(sim, 3, 6, index / 2, NULL) == WPT_OK);
    for (size_t round = 0; round <= index; round++)
        fuzz_take_steps(sim);
    scenes[index].sim = sim;
    scenes[index].size = wpt_sim_save(sim, NULL, 0);
    scenes[index].bytes = malloc(scenes[index].size);
    PROMISE(scenes[index].bytes);
    wpt_sim_save(sim, scenes[index].bytes, scenes[index].size);
}

static void seal(uint8_t *snapshot, size_t size)
{
    if (size < CHECKSUM_SIZE)
        return;
    uint64_t checksum = archive_checksum(snapshot, size - CHECKSUM_SIZE);
    memcpy(snapshot + size - CHECKSUM_SIZE, &checksum, CHECKSUM_SIZE);
}

static void try_snapshot(wpt_sim *sim, const uint8_t *snapshot, size_t size)
{
    uint64_t before = wpt_sim_hash(sim);
    if (wpt_sim_restore_edited(sim, snapshot, size, NULL) == WPT_OK)
        fuzz_take_steps(sim);
    else
        PROMISE(wpt_sim_hash(sim) == before);
}

size_t fuzz_snapshot_words(size_t scene)
{
    if (!scenes[scene].sim)
        prepare_scene(scene);
    return scenes[scene].size / 4;
}

void fuzz_snapshot(const uint8_t *bytes, size_t length)
{
    size_t index = length > 0 ? bytes[0] % SNAPSHOT_SCENES : 0;
    size_t size = 4 * fuzz_snapshot_words(index);
    wpt_sim *sim = scenes[index].sim;
    uint8_t *snapshot = malloc(size);
    PROMISE(snapshot);
    memcpy(snapshot, scenes[index].bytes, size);
    seal(snapshot, size);
    PROMISE(wpt_sim_restore(sim, snapshot, size, NULL) == WPT_OK);
    PROMISE(wpt_sim_restore(sim, bytes, length, NULL) != WPT_OK);

    for (size_t at = 1; at + PATCH_SIZE <= length; at += PATCH_SIZE)
        size = fuzz_patch(snapshot, size, bytes + at);
    seal(snapshot, size);
    try_snapshot(length > 0 && bytes[0] & SNAPSHOT_ON_EDITED ? scenes[index].edited : sim, snapshot,
                 size);
    free(snapshot);
}

/* Here the input is the snapshot itself, and its case is one that release 1 saved in the village.
 */
void fuzz_version_1(const uint8_t *bytes, size_t length)
{
    static wpt_sim *sim;
    if (!sim)
        sim = start_village(0, false);
    uint8_t *snapshot = malloc(length + 1);
    PROMISE(snapshot);
    memcpy(snapshot, bytes, length);
    seal(snapshot, length);
    try_snapshot(sim, snapshot, length);
    free(snapshot);
}
