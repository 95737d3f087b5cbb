/*
 * Saved games. A snapshot of any version is read into a saved_game, and a running simulation is
 * recorded into one when it moves to another map. docs/saved-games.md describes the format.
 */
#ifndef SIM_SAVES_SAVES_H
#define SIM_SAVES_SAVES_H

#include "simulation/simulation.h"

#define SNAPSHOT_MARK 0x53545057U /* "WPTS" */
#define SNAPSHOT_VERSION 2

/* Types are matched by name, since removing one renumbers the rest. */
typedef struct saved_type {
    uint32_t kind;
    uint32_t name_length;
    const char *name; /* borrowed, and not terminated */
} saved_type;

/* It borrows from the snapshot or the map that it was made from. */
typedef struct saved_game {
    sim_state model; /* only the clock, the settings and the game's controls */
    saved_type types[WPT_MAX_AGENT_TYPES];
    uint32_t type_count;
    ARRAY(order_record) orders; /* in order of id */
    population_records populations[KINDS];
    ARRAY(wpt_agent_id) pinned;
    uint64_t network_fingerprint, bake_fingerprint;
    archive exact; /* the populations' own state; it has no source if there is none to trust */
} saved_game;

/* saved_game.c. Those that give a bool fail only for memory. */
void saved_game_start(saved_game *game, const wpt_allocator *allocator);
bool saved_game_record(saved_game *game, const sim_state *state);
bool saved_game_take_catalogue(saved_game *game, const catalogue *known);
void saved_game_free(saved_game *game);

order_record record_order(const catalogue *known, size_t index);

/* The index in `known` of the type with the same name and kind, or NONE. */
uint32_t saved_type_find(const saved_type *type, const catalogue *known);

/*
 * A state for `sim` on any map, with an event for each agent that it had to displace or remove. It
 * uses the records up. The caller frees `*made` whatever the status.
 */
wpt_status saved_game_reinstate(saved_game *game, wpt_sim *sim, wpt_map *map, sim_state **made);

/* The last stage of a restore: lists the agents, and takes on what the game has set for them. */
wpt_status saved_game_finish(const saved_game *game, sim_state *state);

/* format.c: the sections of version 2, which lie between its header and its checksum */
void sections_write(const sim_state *state, archive *out);
wpt_status sections_read(saved_game *game, archive *in);

/* fields.c: each passes the fields of one item, and is false if a number is not sound */
bool pass_clock(archive *item, sim_state *model);
void pass_order(archive *item, order_record *order);
bool pass_body(archive *item, wpt_body *body);
bool pass_limit(archive *item, link_limit *link);
bool pass_handed(archive *item, handed_vehicle *lent);
bool pass_focus(archive *item, wpt_focus *focus);
bool pass_agent(archive *item, wpt_kind kind, agent_record *agent);
bool pass_signal(archive *item, signal_record *signal);

/* exact.c */
void exact_state_write(const sim_state *state, archive *out);

/* WPT_ERROR_FORMAT if it is of no use on this map. The caller frees `*made` whatever the status. */
wpt_status exact_state_restore(const saved_game *game, wpt_sim *sim, wpt_map *map,
                               sim_state **made);

/*
 * version1/read.c. WPT_ERROR_ARGUMENT if it was saved on another network than that of `map`. With
 * `may_differ`, one will do whose lanes and junctions are numbered alike.
 */
wpt_status version_1_read(saved_game *game, archive in, const wpt_map *map, bool may_differ);

#endif
