/* Undo, redo, transactions, and word of what has changed. */
#ifndef WAYPOINT_HISTORY_H
#define WAYPOINT_HISTORY_H

#include <waypoint/network.h>

WPT_BEGIN_DECLS

/*
 * All edits between a begin and its commit are one step, which holds each waypoint once however
 * often it changed. Transactions nest, and the outermost label names the step. A transaction
 * with no edits leaves no step. Only a begin that succeeded is to be ended.
 */
WPT_API wpt_status wpt_network_begin(wpt_network *network, const char *label, wpt_error *error);
WPT_API void wpt_network_commit(wpt_network *network);

/* Ends the innermost transaction and takes back its edits. */
WPT_API void wpt_network_cancel(wpt_network *network);

/* Commits if `status` is WPT_OK and cancels otherwise. Returns `status`. */
WPT_API wpt_status wpt_network_end(wpt_network *network, wpt_status status);
WPT_API bool wpt_network_in_transaction(const wpt_network *network);

/* False if there is nothing to do, or within a transaction. They cannot run out of memory. */
WPT_API bool wpt_network_undo(wpt_network *network);
WPT_API bool wpt_network_redo(wpt_network *network);

/* The label of the step that an undo or a redo would take, or NULL if it would do nothing. */
WPT_API const char *wpt_network_undo_label(const wpt_network *network);
WPT_API const char *wpt_network_redo_label(const wpt_network *network);

/* Forgets all steps, and says whether to keep later ones. Transactions work either way. */
WPT_API void wpt_network_keep_history(wpt_network *network, bool keep);

/* Whether the network differs from when it was made, loaded or last marked. Saving marks nothing.
 */
WPT_API bool wpt_network_is_modified(const wpt_network *network);
WPT_API void wpt_network_mark_saved(wpt_network *network);
WPT_API void wpt_network_mark_modified(wpt_network *network); /* as for recovered work */

/* Grows with every change, undo and redo. */
WPT_API uint64_t wpt_network_revision(const wpt_network *network);

/* Later releases may add values. */
typedef enum wpt_subject {
    WPT_SUBJECT_WAYPOINT, /* added, changed or gone; a link's change names its ends */
    WPT_SUBJECT_GROUP,
    WPT_SUBJECT_OBSTACLE,
    WPT_SUBJECT_AGENT_TYPE,
    WPT_SUBJECT_ORDER,
    WPT_SUBJECT_SETTINGS,
    WPT_SUBJECT_SCENE,
    WPT_SUBJECT_BACKDROP,
    WPT_SUBJECT_EXPORT,
    WPT_SUBJECT_HISTORY, /* a step was made, undone or redone, or the saved mark moved */
    WPT_SUBJECT_RECIPE,  /* a curve or a roundabout */
    WPT_SUBJECT_ROAD_TYPE,
} wpt_subject;

typedef struct wpt_change {
    size_t size;
    wpt_subject subject;
    int32_t id;    /* the subject's id or index, where it has one */
    wpt_rect area; /* round a waypoint with its links, or an obstacle, before and after; or empty */
} wpt_change;

/*
 * Called for each thing that changed, perhaps more than once, as each edit, cancel, undo or redo
 * ends: also within a transaction. It may read the network, but not edit it or its listeners.
 */
typedef void (*wpt_listener)(const wpt_change *change, void *data);

WPT_API wpt_status wpt_network_add_listener(wpt_network *network, wpt_listener listener, void *data,
                                            wpt_error *error);
WPT_API void wpt_network_remove_listener(wpt_network *network, wpt_listener listener, void *data);

WPT_END_DECLS

#endif
