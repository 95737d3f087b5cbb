/* Patches: the new states of what has changed, as log entries that a copy swaps in. */
#include "model/store.h"
#include "spatial/index.h"

#include <stdlib.h>
#include <string.h>
#include <waypoint/patch.h>

/* Below this, a patch is never given up for a whole copy. */
enum {
    FEW_CHANGES = 64
};

typedef struct id_set {
    id_map map;
    size_t count;
} id_set;

struct wpt_tracker {
    wpt_network *network;
    id_set changed[SUBJECT_COUNT];
    bool lost_track; /* so the next patch is the whole network */
    uint64_t patches;
};

struct wpt_patch {
    uint64_t number; /* from 1; 0 once it has been applied */
    wpt_network *whole;
    ARRAY(log_entry) entries;
    size_t counts[SUBJECT_COUNT];
    int64_t next_ids[SUBJECT_COUNT];
};

static void note_change(const wpt_change *change, void *data)
{
    wpt_tracker *tracker = data;
    if (tracker->lost_track || change->subject == WPT_SUBJECT_HISTORY)
        return;
    id_set *set = &tracker->changed[change->subject];
    if (id_map_get(&set->map, change->id) != WPT_NO_INDEX)
        return;
    tracker->lost_track = set->count > FEW_CHANGES + tracker->network->nodes.count / 2 ||
                          !id_map_reserve(&set->map, set->count + 1);
    if (!tracker->lost_track)
        id_map_set(&set->map, change->id, set->count++);
}

static void forget_changes(wpt_tracker *tracker)
{
    for (size_t subject = 0; subject < SUBJECT_COUNT; subject++)
        free(tracker->changed[subject].map.slots);
    memset(tracker->changed, 0, sizeof tracker->changed);
    tracker->lost_track = false;
}

wpt_status wpt_tracker_new(wpt_network *network, wpt_tracker **tracker, wpt_error *error)
{
    *tracker = NULL;
    wpt_tracker *made = malloc(sizeof *made);
    if (!made || wpt_network_add_listener(network, note_change, made, NULL) != WPT_OK) {
        free(made);
        return FAIL_MEMORY(error);
    }
    *made = (wpt_tracker){network, .lost_track = true};
    *tracker = made;
    return WPT_OK;
}

void wpt_tracker_free(wpt_tracker *tracker)
{
    if (!tracker)
        return;
    wpt_network_remove_listener(tracker->network, note_change, tracker);
    forget_changes(tracker);
    free(tracker);
}

static bool add_entry(wpt_patch *patch, const wpt_network *network, wpt_subject subject, int32_t id)
{
    if (!ARRAY_RESERVE(patch->entries, patch->entries.count + 1))
        return false;
    log_entry entry = {subject, id};
    if (subject == WPT_SUBJECT_WAYPOINT) {
        const node *waypoint = store_find(network, id);
        entry.absent = !waypoint;
        entry.waypoint = malloc(sizeof *entry.waypoint);
        if (!entry.waypoint || (waypoint && !node_copy(entry.waypoint, waypoint))) {
            free(entry.waypoint);
            return false;
        }
    } else {
        const record *item = record_find(&network->tables[subject], id);
        entry.item = item ? record_new(NULL, subject, id, &item->as, &item->foreign) : NULL;
        if (item && !entry.item)
            return false;
    }
    patch->entries.items[patch->entries.count++] = entry;
    return true;
}

static bool fill(wpt_patch *patch, const wpt_tracker *tracker)
{
    const wpt_network *network = tracker->network;
    if (tracker->lost_track)
        return wpt_network_copy(network, &patch->whole, NULL) == WPT_OK;
    for (wpt_subject subject = WPT_SUBJECT_WAYPOINT; subject < SUBJECT_COUNT; subject++) {
        const id_map *map = &tracker->changed[subject].map;
        for (size_t i = 0; i < map->size; i++)
            if (map->slots[i].id != WPT_NO_ID &&
                !add_entry(patch, network, subject, map->slots[i].id))
                return false;
        patch->counts[subject] = tracker->changed[subject].count;
        patch->next_ids[subject] = network->tables[subject].next_id;
    }
    patch->next_ids[WPT_SUBJECT_WAYPOINT] = network->next_id;
    return true;
}

wpt_status wpt_tracker_take_patch(wpt_tracker *tracker, wpt_patch **patch, wpt_error *error)
{
    *patch = NULL;
    wpt_patch *made = calloc(1, sizeof *made);
    if (!made || !fill(made, tracker)) {
        wpt_patch_free(made);
        return FAIL_MEMORY(error);
    }
    made->number = ++tracker->patches;
    forget_changes(tracker);
    *patch = made;
    return WPT_OK;
}

static bool swap_in(wpt_network *copy, wpt_patch *patch)
{
    size_t most = copy->nodes.count + patch->counts[WPT_SUBJECT_WAYPOINT];
    if (!ARRAY_RESERVE(copy->nodes, most) || !id_map_reserve(&copy->indices, most))
        return false;
    for (wpt_subject subject = WPT_SUBJECT_GROUP; subject < SUBJECT_COUNT; subject++) {
        record_table *table = &copy->tables[subject];
        if (!ARRAY_RESERVE(table->rows, table->rows.count + patch->counts[subject]))
            return false;
    }
    spatial_drop(copy);
    for (size_t i = 0; i < patch->entries.count; i++)
        log_swap(copy, &patch->entries.items[i]);
    for (wpt_subject subject = WPT_SUBJECT_GROUP; subject < SUBJECT_COUNT; subject++)
        copy->tables[subject].next_id = (int32_t)patch->next_ids[subject];
    copy->next_id = patch->next_ids[WPT_SUBJECT_WAYPOINT];
    return true;
}

static bool follows(const wpt_patch *patch, const wpt_network *copy)
{
    return copy && copy->patches + 1 == patch->number && wpt_network_revision(copy) == 0;
}

wpt_status wpt_patch_apply(wpt_patch *patch, wpt_network **copy, wpt_error *error)
{
    if (patch->whole) {
        wpt_network_free(*copy);
        *copy = patch->whole;
        patch->whole = NULL;
    } else if (!follows(patch, *copy)) {
        return FAIL(error, WPT_ERROR_ARGUMENT, _("The patch does not follow on from this copy"));
    } else if (!swap_in(*copy, patch)) {
        return FAIL_MEMORY(error);
    }
    (*copy)->patches = patch->number;
    patch->number = 0;
    return WPT_OK;
}

void wpt_patch_free(wpt_patch *patch)
{
    if (!patch)
        return;
    for (size_t i = 0; i < patch->entries.count; i++)
        log_entry_free(&patch->entries.items[i]);
    free(patch->entries.items);
    wpt_network_free(patch->whole);
    free(patch);
}
