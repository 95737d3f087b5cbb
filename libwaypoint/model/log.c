/*
 * The log of old states. Each live thing has a stamp: the index of its latest entry in the open
 * log. A stamp counts only if that entry names the thing, so stamps never need clearing.
 */
#include "model/rect.h"
#include "model/store.h"
#include "spatial/index.h"

#include <stdlib.h>

#define NO_ENTRY UINT32_MAX

static uint32_t latest_entry(const history *past, wpt_subject subject, int32_t id, uint32_t stamp)
{
    bool counts = stamp < past->open.log.count && past->open.log.items[stamp].subject == subject &&
                  past->open.log.items[stamp].id == id;
    return counts ? stamp : NO_ENTRY;
}

static bool in_this_transaction(const history *past, uint32_t entry)
{
    return entry != NO_ENTRY &&
           entry >= past->transactions.items[past->transactions.count - 1].start;
}

static void restamp(wpt_network *network, const log_entry *entry, size_t index)
{
    if (entry->subject == WPT_SUBJECT_WAYPOINT) {
        node *waypoint = store_find(network, entry->id);
        if (waypoint)
            waypoint->stamp = (uint32_t)index;
        return;
    }
    record *item = record_find(&network->tables[entry->subject], entry->id);
    if (item)
        item->stamp = (uint32_t)index;
}

static wpt_rect live_area(const wpt_network *network, wpt_subject subject, int32_t id)
{
    if (network->history.off && network->history.listeners.count == 0)
        return RECT_EMPTY;
    const node *waypoint = subject == WPT_SUBJECT_WAYPOINT ? store_find(network, id) : NULL;
    if (waypoint)
        return store_area(network, waypoint);
    const record *item =
        subject == WPT_SUBJECT_OBSTACLE ? record_find(&network->tables[subject], id) : NULL;
    return item ? obstacle_bounds(&item->as.obstacle) : RECT_EMPTY;
}

/* Logs a waypoint's state, or with NULL that there is none. */
static bool log_node(wpt_network *network, wpt_id id, const node *waypoint, uint32_t earlier)
{
    history_step *open = &network->history.open;
    if (!ARRAY_RESERVE(open->log, open->log.count + 1))
        return false;
    node *old = malloc(sizeof *old);
    if (!old || (waypoint && !node_copy(old, waypoint))) {
        free(old);
        return false;
    }
    open->log.items[open->log.count++] =
        (log_entry){WPT_SUBJECT_WAYPOINT,
                    id,
                    earlier,
                    .absent = !waypoint,
                    .waypoint = old,
                    .area = live_area(network, WPT_SUBJECT_WAYPOINT, id)};
    return true;
}

node *edit_touch(wpt_network *network, wpt_id id)
{
    history *past = &network->history;
    node *waypoint = store_find(network, id);
    uint32_t entry = latest_entry(past, WPT_SUBJECT_WAYPOINT, id, waypoint->stamp);
    if (in_this_transaction(past, entry)) {
        past->open.log.items[entry].announced = past->open.log.items[entry].shaped = false;
        return waypoint;
    }
    if (!log_node(network, id, waypoint, entry))
        return NULL;
    waypoint->stamp = (uint32_t)past->open.log.count - 1;
    return waypoint;
}

static bool is_promised(const wpt_network *network, wpt_id id)
{
    return network->promised_ids.count > 0 &&
           bsearch(&id, network->promised_ids.items, network->promised_ids.count, sizeof id,
                   compare_int32);
}

wpt_status edit_add_node(wpt_network *network, node **added, wpt_error *error)
{
    while (network->next_id <= INT32_MAX && is_promised(network, (wpt_id)network->next_id))
        network->next_id++;
    if (network->next_id > INT32_MAX)
        return FAIL(error, WPT_ERROR_LIMIT, _("The highest possible waypoint id has been used"));
    TRY(store_make_room(network, error));
    node fresh;
    node_init(&fresh, (wpt_id)network->next_id, NULL);
    if (!log_node(network, fresh.id, NULL, NO_ENTRY))
        return FAIL_MEMORY(error);
    fresh.stamp = (uint32_t)network->history.open.log.count - 1;
    network->next_id++;
    *added = store_attach(network, &fresh);
    return WPT_OK;
}

bool edit_drop_node(wpt_network *network, wpt_id id)
{
    if (!edit_touch(network, id))
        return false;
    node gone = store_detach(network, id);
    node_free(&gone);
    return true;
}

bool edit_put_record(wpt_network *network, wpt_subject subject, int32_t id, const void *values,
                     const foreign_list *unknown)
{
    history *past = &network->history;
    record_table *table = &network->tables[subject];
    if (!ARRAY_RESERVE(past->open.log, past->open.log.count + 1) ||
        !ARRAY_RESERVE(table->rows, table->rows.count + 1))
        return false;
    record *item = values ? record_new(NULL, subject, id, values, unknown) : NULL;
    if (values && !item)
        return false;
    wpt_rect area = live_area(network, subject, id);
    record *old = record_swap(table, id, item);
    uint32_t entry = old ? latest_entry(past, subject, id, old->stamp) : NO_ENTRY;
    if (in_this_transaction(past, entry)) {
        record_free(subject, old);
        past->open.log.items[entry].announced = past->open.log.items[entry].shaped = false;
    } else {
        past->open.log.items[past->open.log.count] =
            (log_entry){subject, id, entry, .item = old, .area = area};
        entry = (uint32_t)past->open.log.count++;
    }
    if (item)
        item->stamp = entry;
    return true;
}

void log_entry_free(log_entry *entry)
{
    if (entry->subject != WPT_SUBJECT_WAYPOINT) {
        record_free(entry->subject, entry->item);
        return;
    }
    if (!entry->absent)
        node_free(entry->waypoint);
    free(entry->waypoint);
}

void log_swap(wpt_network *network, log_entry *entry)
{
    if (entry->subject != WPT_SUBJECT_WAYPOINT) {
        entry->item = record_swap(&network->tables[entry->subject], entry->id, entry->item);
        return;
    }
    node *live = store_find(network, entry->id);
    if (live && !entry->absent) {
        node logged = *entry->waypoint;
        network->link_count = network->link_count - live->out.count + logged.out.count;
        *entry->waypoint = *live;
        *live = logged;
    } else if (live) {
        *entry->waypoint = store_detach(network, entry->id);
    } else if (!entry->absent) {
        store_attach(network, entry->waypoint);
    }
    entry->absent = !live;
}

/* Hands the entries from `start` on to the outer transaction, which keeps only the oldest state. */
void log_merge(wpt_network *network, size_t start, size_t outer_start)
{
    history_step *open = &network->history.open;
    size_t kept = start;
    for (size_t i = start; i < open->log.count; i++) {
        log_entry entry = open->log.items[i];
        if (entry.earlier == NO_ENTRY || entry.earlier < outer_start) {
            restamp(network, &entry, kept);
            open->log.items[kept++] = entry;
            continue;
        }
        log_entry *oldest = &open->log.items[entry.earlier];
        oldest->shaped = entry.shaped;
        oldest->area = rect_union(oldest->area, entry.area);
        restamp(network, &entry, entry.earlier);
        log_entry_free(&entry);
    }
    open->log.count = kept;
}

void log_tell(const wpt_network *network, wpt_subject subject, int32_t id, wpt_rect area)
{
    const wpt_change change = {sizeof change, subject, id, area};
    for (size_t i = 0; i < network->history.listeners.count; i++)
        network->history.listeners.items[i].call(&change, network->history.listeners.items[i].data);
}

/* The index comes first, so that listeners may search it. */
void log_announce(wpt_network *network, log_entry *entries, size_t count, bool again)
{
    network->history.revision += count > 0;
    /* Each update files the neighbours too, so for this many a new index is cheaper. */
    if (count > 1000 + network->nodes.count / 4)
        spatial_drop(network);
    for (size_t i = 0; i < count; i++) {
        log_entry *entry = &entries[i];
        entry->announced = entry->announced && !again;
        if (entry->announced)
            continue;
        entry->area = rect_union(entry->area, live_area(network, entry->subject, entry->id));
        if (entry->subject == WPT_SUBJECT_WAYPOINT)
            spatial_update(network, entry->id);
        else if (entry->subject == WPT_SUBJECT_SETTINGS) /* default widths follow the scale */
            spatial_drop(network);
    }
    for (size_t i = 0; i < count; i++) {
        if (!entries[i].announced)
            log_tell(network, entries[i].subject, entries[i].id, entries[i].area);
        entries[i].announced = true;
    }
}
