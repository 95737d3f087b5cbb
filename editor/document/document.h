/* One window's network, with its file, its selection and its undo steps. Needs no display. */
#ifndef EDITOR_DOCUMENT_H
#define EDITOR_DOCUMENT_H

#include "document/mirror.h"
#include "document/selection.h"

#include <gio/gio.h>
#include <waypoint/waypoint.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(wpt_network, wpt_network_free)

typedef enum SpeedUnit {
    SPEED_IN_KILOMETRES,
    SPEED_IN_MILES,
    SPEED_IN_FILE_UNITS,
} SpeedUnit;

/* How the designer works. None of it is saved with the network. Lengths are in file units. */
typedef struct EditOptions {
    wpt_kind kind; /* of what is drawn */
    bool two_way;  /* of new links */
    int32_t group; /* where new waypoints go; see document_get_group() */
    /* Interned names, or NULL: the type to draw with, and the one that its dialog shows. */
    const char *road_type, *shown_road_type;
    bool snap_to_grid, snap_to_angle, snap_to_waypoints;
    bool hide_heights;
    double hide_from, hide_to;
    SpeedUnit speed_unit;
    bool edits_junction; /* the junction tool is chosen */
    size_t phase_number; /* from 1: the phase that it shows on the canvas; 0 for the lanes */
} EditOptions;

/*
 * A window keeps one document for life. Signals, all on the main thread:
 *
 *   "replaced" ()            New, Open or Reload put another network in. The old one is freed
 *                            after the handlers have run.
 *   "changed" ()             The network was edited: after each edit, undo and redo, and after each
 *                            motion of a drag. The library's change notification has the details.
 *   "settled" ()             An undo step is complete: follows "changed", but not in mid-drag.
 *   "state-changed" ()       The file's name, or whether there is unsaved work, may have changed.
 *   "options-changed" ()     See document_options_changed().
 *   "message" (const char *) Plain text for the designer, such as why an edit was refused.
 */
#define EDITOR_TYPE_DOCUMENT (document_get_type())
G_DECLARE_FINAL_TYPE(Document, document, EDITOR, DOCUMENT, GObject)

Document *document_new(void);

/* Borrowed, never NULL. Edit the network only between document_begin() and document_end(). */
wpt_network *document_get_network(Document *self);
/* Borrowed until the network is replaced. */
Mirror *document_get_mirror(Document *self);
/* Borrowed, and the same for the document's life. It never holds what has been removed. */
Selection *document_get_selection(Document *self);
/* The file's path, or NULL if it has none yet. */
const char *document_get_path(Document *self);
bool document_is_modified(Document *self);

/* Takes the network. `path` may be NULL; `modified` marks it as unsaved work. */
void document_replace(Document *self, wpt_network *network, const char *path, bool modified);

void document_set_path(Document *self, const char *path);
/* Records a save. Unless `is_current`, the network has been edited since it was copied for that. */
void document_mark_saved(Document *self, bool is_current);

/* A path as the network stores it, relative to its file, and back. The caller frees both. */
char *document_shorten_path(const char *network_path, const char *absolute);
char *document_resolve_path(Document *self, const char *stored);
/* Makes the paths in `network`, this one or a copy, right for a file at `path`. */
wpt_status document_rebase_paths(Document *self, wpt_network *network, const char *path,
                                 wpt_error *error);

/* Borrowed for the document's life. Call document_options_changed() after writing to it. */
EditOptions *document_get_options(Document *self);
void document_options_changed(Document *self);
/* The group that new waypoints join. It always exists. */
int32_t document_get_group(Document *self);

/* Whether the waypoint exists and can be picked: not hidden, and not locked. */
bool document_can_edit(Document *self, wpt_id id);
bool document_can_edit_obstacle(Document *self, int32_t id);
bool document_can_edit_group(Document *self, int32_t group);

/* Opens an undo step with a translated label, such as "Move". Steps nest into the outermost. */
void document_begin(Document *self, const char *label);
/* Lays shapes again and shows the edits so far, while a step stays open, as during a drag. */
void document_progress(Document *self);
/*
 * Closes the step, with the shapes that it touched laid again. Unless `status` is WPT_OK its edits
 * are taken back, and the message of `error`, which may be NULL, is shown. Returns whether the
 * edits were kept.
 */
bool document_end(Document *self, wpt_status status, const wpt_error *error);

/* Fills `error` with a reason for the designer, and returns its status. */
wpt_status document_refuse(wpt_error *error, const char *format, ...) G_GNUC_PRINTF(2, 3);

void document_undo(Document *self);
void document_redo(Document *self);

/* Emits "message". */
void document_say(Document *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
