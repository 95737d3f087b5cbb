/* A baked network with the scene to start on it. It never changes, so threads may share it. */
#pragma once

#include "paint/traffic/traffic.h"

typedef struct {
    wpt_map *map;
    wpt_scene scene;
    double scale;
    size_t type_count;
    wpt_agent_type types[WPT_MAX_AGENT_TYPES]; /* names are its own; counts include orders' */
    /* The network asks for no agents at all, so the counts were chosen to suit its size. */
    bool counts_chosen;
    /* Saving or freeing its traffic, or moving that to another bake, would hold up a frame. */
    bool large;
} WpBake;

/* Slow. `network` is a private copy, which this may change. NULL on failure. */
WpBake *wp_bake_new(wpt_network *network, wpt_error *error);
WpBake *wp_bake_ref(WpBake *bake);
void wp_bake_unref(WpBake *bake);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WpBake, wp_bake_unref)

/* Frees something that grows with the bake: on another thread, if that is large. */
void wp_bake_dispose_of(const WpBake *bake, void *thing, GDestroyNotify free_thing);

/* Slow. The scene as a game would start it, or else with as many agents as fit. NULL on failure. */
wpt_sim *wp_bake_start(const WpBake *bake, wpt_error *error);

/*
 * Adds or removes agents until each type has its count, less `removed[type]`, or no more fit.
 * New ones take the orders that lack agents. `removed` may be NULL.
 */
void wp_bake_populate(const WpBake *bake, wpt_sim *sim, const int32_t *removed);

/* Slow. The agents that the scene has for each kilometre of lane or path. */
double wp_bake_density(const WpBake *bake, wpt_kind kind);

/* Whether a simulation that began on `before` can go on with `after`. */
bool wp_bake_continues(const WpBake *before, const WpBake *after);
