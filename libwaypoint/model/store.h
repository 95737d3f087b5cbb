/* The inside of a network, and the changes to it that keep no history. */
#ifndef WAYPOINT_MODEL_STORE_H
#define WAYPOINT_MODEL_STORE_H

#include "model/allocator.h"
#include "model/history.h"
#include "model/id-map.h"
#include "model/node.h"
#include "model/record.h"
#include "support/error.h"

struct wpt_network {
    const wpt_allocator *allocator;
    ARRAY(node) nodes; /* the array and the map never shrink, so an undo needs no memory */
    id_map indices;
    size_t link_count;
    int64_t next_id;
    ARRAY(wpt_id) promised_ids; /* sorted: missing neighbours, which no new waypoint may become */
    record_table tables[SUBJECT_COUNT];
    history history;
    struct spatial_index *spatial; /* NULL until it is needed */
    bool may_have_pavements;       /* if not, no edit needs to look for them */
    uint64_t patches;              /* the number of the last one that was applied */

    /* What the load found. */
    ARRAY(char *) notes;
    bool core_only, was_packed;
    wpt_axes loaded_axes;
};

/* Imported and generated networks are numbered from 1 without gaps, and need no table. */
static inline size_t store_index(const wpt_network *network, wpt_id id)
{
    size_t usual = (size_t)id - 1;
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): with a count there are items */
    return usual < network->nodes.count && network->nodes.items[usual].id == id
               ? usual
               : id_map_get(&network->indices, id);
}

/* The pointer lasts until a waypoint is added or removed. */
static inline node *store_find(const wpt_network *network, wpt_id id)
{
    size_t index = store_index(network, id);
    return index == WPT_NO_INDEX ? NULL : &network->nodes.items[index];
}

/* Settings, scene, backdrop and export. */
static inline record *store_single(const wpt_network *network, wpt_subject subject)
{
    return network->tables[subject].rows.items[0];
}

static inline const wpt_settings *store_settings(const wpt_network *network)
{
    return &store_single(network, WPT_SUBJECT_SETTINGS)->as.settings;
}

wpt_status store_fail_no_waypoint(wpt_id id, wpt_error *error);
wpt_status store_fail_no_link(wpt_id from, wpt_id to, wpt_error *error);
wpt_status store_fail_neighbours(wpt_id id, wpt_error *error);

/* Room for one more waypoint. */
wpt_status store_make_room(wpt_network *network, wpt_error *error);

/* These pass ownership of a waypoint's lists in and out. Attaching needs room. */
node *store_attach(wpt_network *network, const node *waypoint);
node store_detach(wpt_network *network, wpt_id id);

/* Puts the waypoints in order of id. */
void store_sort(wpt_network *network);

/* A length or a speed in metres, in the file's units. */
double store_units(const wpt_network *network, double metres);

/* The values in effect. */
double store_width(const wpt_network *network, const node *waypoint);
double store_speed(const wpt_network *network, const node *waypoint);

/* Round a waypoint's disc, its links either way, and the discs at their other ends. */
wpt_rect store_area(const wpt_network *network, const node *waypoint);

/* Replaces all the records of one subject with another network's. False without memory. */
bool store_copy_table(wpt_network *network, const wpt_network *source, wpt_subject subject);

#endif
