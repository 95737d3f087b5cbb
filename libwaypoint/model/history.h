/*
 * How edits are recorded. An edit begins, touches each thing before it changes it, and ends. A
 * touch logs the thing's old state; undo, redo and cancel swap logged states with the live ones.
 */
#ifndef WAYPOINT_MODEL_HISTORY_H
#define WAYPOINT_MODEL_HISTORY_H

#include "model/node.h"
#include "model/record.h"

typedef struct log_entry {
    wpt_subject subject;
    int32_t id;
    uint32_t earlier; /* the same thing's entry in an outer transaction, or UINT32_MAX */
    bool announced;
    bool shaped; /* the shapes have been laid again since it last changed */
    bool absent; /* the waypoint does not exist in this state, and `waypoint` is spare room */
    union {
        node *waypoint;
        record *item; /* NULL if it does not exist in this state */
    };
    wpt_rect area;
} log_entry;

typedef struct history_step {
    char *label;
    ARRAY(log_entry) log;
} history_step;

typedef struct transaction {
    size_t start; /* in the open step's log */
    int64_t next_id;
    size_t edits; /* that are open in it; 0 if it is the caller's own */
} transaction;

typedef struct subscriber {
    wpt_listener call;
    void *data;
} subscriber;

typedef struct history {
    ARRAY(history_step) steps;
    size_t done;  /* the steps from here on have been undone */
    size_t saved; /* what `done` was at the saved mark, or WPT_NO_INDEX if it cannot be again */
    bool off;
    history_step open;
    ARRAY(transaction) transactions;
    ARRAY(subscriber) listeners;
    uint64_t revision;
} history;

void history_free(history *past);

/*
 * `label` is not yet translated. Ending takes the edit back unless `status` is WPT_OK.
 * An edit within an edit is part of it, and so costs no second copy of what both touch. The outer
 * one must fail if the inner does, and until it ends the spatial index lags behind.
 */
wpt_status edit_begin(wpt_network *network, const char *label, wpt_error *error);
wpt_status edit_end(wpt_network *network, wpt_status status);

/* For edits that can only fail for want of memory. */
wpt_status edit_end_allocating(wpt_network *network, bool allocated, wpt_error *error);

/* The waypoint, which must exist, ready to be changed. NULL without memory. */
node *edit_touch(wpt_network *network, wpt_id id);

/* A default waypoint with a fresh id. */
wpt_status edit_add_node(wpt_network *network, node **added, wpt_error *error);

/* The waypoint must have no links left. False without memory. */
bool edit_drop_node(wpt_network *network, wpt_id id);

/* Sets a record to a copy of `values` and `unknown`; NULL values remove it. False without memory.
 */
bool edit_put_record(wpt_network *network, wpt_subject subject, int32_t id, const void *values,
                     const foreign_list *unknown);

/* Between the log and the rest of the history. */
void log_entry_free(log_entry *entry);
void log_swap(wpt_network *network, log_entry *entry);
void log_merge(wpt_network *network, size_t start, size_t outer_start);
void log_announce(wpt_network *network, log_entry *entries, size_t count, bool again);
void log_tell(const wpt_network *network, wpt_subject subject, int32_t id, wpt_rect area);

#endif
