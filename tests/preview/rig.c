/* A network with a player on it. */
#include "preview/rig.h"

static void on_message(Rig *rig, const char *text)
{
    g_free(rig->message);
    rig->message = g_strdup(text);
}

Rig *rig_new(wpt_network *network)
{
    Rig *rig = g_new0(Rig, 1);
    rig->network = network;
    rig->baker = wp_baker_new();
    rig->player = wp_player_new(rig->baker);
    rig->mirror = mirror_new(network);
    wp_baker_follow(rig->baker, rig->mirror);
    g_signal_connect_swapped(rig->player, "message", G_CALLBACK(on_message), rig);
    return rig;
}

void rig_free(Rig *rig)
{
    wp_baker_follow(rig->baker, NULL);
    mirror_free(rig->mirror);
    g_object_unref(rig->player);
    g_object_unref(rig->baker);
    wpt_network_free(rig->network);
    g_free(rig->message);
    g_free(rig);
}

void rig_settle(Rig *rig)
{
    while (wp_player_is_busy(rig->player))
        g_main_context_iteration(NULL, TRUE);
}

void rig_play(Rig *rig, double seconds)
{
    wp_player_set_pace(rig->player, WP_PACE_PLAYING);
    rig_settle(rig);
    for (int tenth = 0; tenth < seconds * 10; tenth++) {
        wp_player_advance(rig->player, 0.1 / wp_player_get_speed(rig->player));
        rig_settle(rig);
    }
    wp_player_set_pace(rig->player, WP_PACE_PAUSED);
}

const wpt_sim *rig_sim(Rig *rig)
{
    const wpt_sim *sim = wp_player_get_sim(rig->player);
    ck_assert_msg(sim != NULL, "no traffic: %s", rig->message);
    return sim;
}

wpt_agent rig_agent(Rig *rig, wpt_agent_id id)
{
    wpt_agent agent;
    ck_assert(wpt_sim_get_agent(rig_sim(rig), id, &agent, sizeof agent));
    return agent;
}

void use_trips(wpt_network *network)
{
    wpt_scene scene;
    wpt_error error;
    wpt_network_get_scene(network, &scene, sizeof scene);
    scene.mode = WPT_MODE_TRIPS;
    ASSERT_OK(wpt_network_set_scene(network, &scene, &error), error);
}

wpt_network *make_large_town(int cars)
{
    wpt_network *network = make_streets(4, cars);
    wpt_error error;
    wpt_waypoint lone;
    wpt_waypoint_defaults(&lone, sizeof lone);
    for (int i = 0; i < 2000; i++) {
        lone.position = (wpt_point){20.0 * i, -1000, 0};
        ASSERT_OK(wpt_network_add_waypoint(network, &lone, NULL, &error), error);
    }
    return network;
}
