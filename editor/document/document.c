/* One window's network, with its file, its selection and its undo steps. */
#include "document/document.h"

#include "document/fillers.h"

#include <glib/gi18n.h>

struct _Document {
    GObject parent;
    wpt_network *network;
    Mirror *mirror;
    Selection *selection;
    char *path;
    EditOptions options;
    int depth;           /* of open steps */
    bool may_have_lost;  /* something selected may be gone, hidden or locked */
    uint64_t settled_at; /* the network's revision at the last "settled" */
    guint catch_up_idle;
};

G_DEFINE_FINAL_TYPE(Document, document, G_TYPE_OBJECT)

enum {
    REPLACED,
    CHANGED,
    SETTLED,
    STATE_CHANGED,
    OPTIONS_CHANGED,
    MESSAGE,
    SIGNAL_COUNT,
};
static guint signals[SIGNAL_COUNT];

/* Like GLib itself, the editor gives up when memory runs out. The draft keeps the work. */
static void require(wpt_status status)
{
    if (status != WPT_OK)
        g_error("out of memory");
}

static void prune_waypoints(Document *self)
{
    size_t count;
    const wpt_id *ids = selection_get_waypoints(self->selection, &count);
    g_autoptr(GArray) lost = g_array_new(FALSE, FALSE, sizeof(wpt_id));
    for (size_t i = 0; i < count; i++)
        if (!document_can_edit(self, ids[i]))
            g_array_append_val(lost, ids[i]);
    selection_pick_waypoints(self->selection, (wpt_id *)lost->data, lost->len, SELECTION_TOGGLE);
}

static void prune_links(Document *self)
{
    size_t count;
    const SelectedLink *links = selection_get_links(self->selection, &count);
    g_autoptr(GArray) lost = g_array_new(FALSE, FALSE, sizeof(SelectedLink));
    for (size_t i = 0; i < count; i++)
        if (!wpt_network_has_link(self->network, links[i].from, links[i].to) ||
            !document_can_edit(self, links[i].from) || !document_can_edit(self, links[i].to))
            g_array_append_val(lost, links[i]);
    selection_pick_links(self->selection, (SelectedLink *)lost->data, lost->len, SELECTION_TOGGLE);
}

static void prune_obstacles(Document *self)
{
    size_t count;
    const int32_t *ids = selection_get_obstacles(self->selection, &count);
    g_autoptr(GArray) lost = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (size_t i = 0; i < count; i++)
        if (!document_can_edit_obstacle(self, ids[i]))
            g_array_append_val(lost, ids[i]);
    selection_pick_obstacles(self->selection, (int32_t *)lost->data, lost->len, SELECTION_TOGGLE);
}

static bool selected_item_is_gone(Document *self)
{
    wpt_order order;
    wpt_group group;
    wpt_id id = selection_get_order(self->selection);
    if (id != WPT_NO_ID)
        return !wpt_network_get_order(self->network, id, &order, sizeof order);
    id = selection_get_root(self->selection);
    return id != WPT_NO_ID && !wpt_network_get_group(self->network, id, &group, sizeof group);
}

static void prune_selection(Document *self)
{
    if (self->may_have_lost)
        prune_waypoints(self);
    self->may_have_lost = false;
    prune_links(self);
    prune_obstacles(self);
    if (selected_item_is_gone(self))
        selection_clear(self->selection);
}

static void settle(Document *self)
{
    g_clear_handle_id(&self->catch_up_idle, g_source_remove);
    if (self->depth > 0 || self->settled_at == wpt_network_revision(self->network))
        return;
    self->settled_at = wpt_network_revision(self->network);
    prune_selection(self);
    g_signal_emit(self, signals[CHANGED], 0);
    g_signal_emit(self, signals[SETTLED], 0);
    g_signal_emit(self, signals[STATE_CHANGED], 0);
}

static void catch_up(gpointer data)
{
    Document *self = data;
    self->catch_up_idle = 0;
    settle(self);
}

static void on_network_change(const wpt_change *change, void *data)
{
    Document *self = data;
    if (change->subject == WPT_SUBJECT_GROUP ||
        (change->subject == WPT_SUBJECT_WAYPOINT && !self->may_have_lost &&
         !document_can_edit(self, change->id)))
        self->may_have_lost = true;
    /* The preview stores its settings straight in the network. */
    if (self->depth == 0 && self->catch_up_idle == 0)
        self->catch_up_idle = g_idle_add_once(catch_up, self);
}

static void adopt(Document *self, wpt_network *network)
{
    self->network = network;
    self->mirror = mirror_new(network);
    self->depth = 0;
    self->settled_at = wpt_network_revision(network);
    require(wpt_network_add_listener(network, on_network_change, self, NULL));
}

static void document_finalize(GObject *object)
{
    Document *self = EDITOR_DOCUMENT(object);
    g_clear_handle_id(&self->catch_up_idle, g_source_remove);
    mirror_free(self->mirror);
    wpt_network_free(self->network);
    g_object_unref(self->selection);
    g_free(self->path);
    G_OBJECT_CLASS(document_parent_class)->finalize(object);
}

static void document_class_init(DocumentClass *class)
{
    static const char *const names[] = {"replaced",      "changed",         "settled",
                                        "state-changed", "options-changed", "message"};
    G_OBJECT_CLASS(class)->finalize = document_finalize;
    for (int i = 0; i < SIGNAL_COUNT; i++)
        signals[i] = g_signal_new(names[i], EDITOR_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, i == MESSAGE, G_TYPE_STRING);
}

static void document_init(Document *self)
{
    wpt_network *network = NULL;
    require(wpt_network_new(&network, NULL));
    adopt(self, network);
    self->selection = selection_new();
    self->options = (EditOptions){
        .two_way = true,
        .group = WPT_NO_ID,
        .snap_to_waypoints = true,
    };
}

Document *document_new(void)
{
    return g_object_new(EDITOR_TYPE_DOCUMENT, NULL);
}

wpt_network *document_get_network(Document *self)
{
    return self->network;
}

Mirror *document_get_mirror(Document *self)
{
    return self->mirror;
}

Selection *document_get_selection(Document *self)
{
    return self->selection;
}

const char *document_get_path(Document *self)
{
    return self->path;
}

bool document_is_modified(Document *self)
{
    return wpt_network_is_modified(self->network);
}

void document_set_path(Document *self, const char *path)
{
    char *absolute = path ? g_canonicalize_filename(path, NULL) : NULL;
    g_free(self->path);
    self->path = absolute;
}

/* Not a change that the designer made, so it is no undo step. Returns how many disagreed. */
static size_t reconcile_shapes(wpt_network *network)
{
    bool was_modified = wpt_network_is_modified(network);
    uint64_t revision = wpt_network_revision(network);
    size_t strays;
    wpt_network_reconcile_shapes(network, &strays, NULL);
    if (wpt_network_revision(network) != revision)
        wpt_network_keep_history(network, true);
    if (!was_modified)
        wpt_network_mark_saved(network);
    return strays;
}

void document_replace(Document *self, wpt_network *network, const char *path, bool modified)
{
    wpt_network *old = self->network;
    Mirror *old_mirror = self->mirror;
    selection_clear(self->selection);
    wpt_network_remove_listener(old, on_network_change, self);
    size_t strays = reconcile_shapes(network);
    if (modified)
        wpt_network_mark_modified(network);
    adopt(self, network);
    document_set_path(self, path);
    self->options.group = WPT_NO_ID;
    self->options.hide_heights = false;
    g_signal_emit(self, signals[REPLACED], 0);
    g_signal_emit(self, signals[OPTIONS_CHANGED], 0);
    g_signal_emit(self, signals[STATE_CHANGED], 0);
    mirror_free(old_mirror);
    wpt_network_free(old);
    if (strays > 0)
        document_say(
            self,
            ngettext(
                "%zu waypoint does not lie where its shape would put it. It stays where it is.",
                "%zu waypoints do not lie where their shapes would put them. They stay where they "
                "are.",
                strays),
            strays);
}

void document_mark_saved(Document *self, bool is_current)
{
    if (is_current)
        wpt_network_mark_saved(self->network);
    else
        wpt_network_mark_modified(self->network);
    g_signal_emit(self, signals[STATE_CHANGED], 0);
}

/* A file in a folder close by most likely moves with the network, as one project. */
char *document_shorten_path(const char *network_path, const char *absolute)
{
    static const char *const climbs[] = {".", "..", "../..", "../../.."};
    g_autofree char *start = network_path ? g_path_get_dirname(network_path) : NULL;
    g_autoptr(GFile) file = g_file_new_for_path(absolute);
    for (size_t i = 0; start && i < G_N_ELEMENTS(climbs); i++) {
        g_autoptr(GFile) folder = g_file_new_build_filename(start, climbs[i], NULL);
        g_autofree char *below = g_file_get_relative_path(folder, file);
        if (below && (i == 0 || g_file_has_parent(folder, NULL)))
            return g_build_filename(i > 0 ? climbs[i] : "", below, NULL);
    }
    return g_strdup(absolute);
}

char *document_resolve_path(Document *self, const char *stored)
{
    g_autofree char *folder = self->path ? g_path_get_dirname(self->path) : NULL;
    return g_canonicalize_filename(stored, folder);
}

EditOptions *document_get_options(Document *self)
{
    return &self->options;
}

void document_options_changed(Document *self)
{
    self->may_have_lost = true;
    prune_selection(self);
    g_signal_emit(self, signals[OPTIONS_CHANGED], 0);
}

int32_t document_get_group(Document *self)
{
    wpt_group group;
    if (wpt_network_get_group(self->network, self->options.group, &group, sizeof group))
        return group.id;
    return wpt_network_group_id_at(self->network, 0);
}

bool document_can_edit_group(Document *self, int32_t group)
{
    wpt_group found;
    return wpt_network_get_group(self->network, group, &found, sizeof found) && !found.hidden &&
           !found.locked;
}

static bool hides_height(Document *self, double z)
{
    return self->options.hide_heights && z >= self->options.hide_from && z <= self->options.hide_to;
}

bool document_can_edit(Document *self, wpt_id id)
{
    wpt_waypoint waypoint;
    return wpt_network_get_waypoint(self->network, id, &waypoint, sizeof waypoint) &&
           !hides_height(self, waypoint.position.z) &&
           document_can_edit_group(self, waypoint.group);
}

bool document_can_edit_obstacle(Document *self, int32_t id)
{
    wpt_obstacle obstacle;
    return wpt_network_get_obstacle(self->network, id, &obstacle, sizeof obstacle) &&
           !hides_height(self, obstacle.position.z);
}

void document_begin(Document *self, const char *label)
{
    require(wpt_network_begin(self->network, label, NULL));
    self->depth++;
}

void document_progress(Document *self)
{
    /* A failure shows when the step is closed. */
    fillers_update(self->network, self->selection, NULL);
    prune_selection(self);
    g_signal_emit(self, signals[CHANGED], 0);
}

bool document_end(Document *self, wpt_status status, const wpt_error *error)
{
    g_return_val_if_fail(self->depth > 0, false);
    wpt_error cause;
    if (status == WPT_OK && self->depth == 1) {
        status = fillers_update(self->network, self->selection, &cause);
        error = &cause;
    }
    wpt_network_end(self->network, status);
    self->depth--;
    if (status != WPT_OK && error)
        document_say(self, "%s", error->message);
    settle(self);
    return status == WPT_OK;
}

wpt_status document_refuse(wpt_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *error = (wpt_error){.status = WPT_ERROR_ARGUMENT};
    g_vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return error->status;
}

void document_undo(Document *self)
{
    if (wpt_network_undo(self->network))
        settle(self);
}

void document_redo(Document *self)
{
    if (wpt_network_redo(self->network))
        settle(self);
}

void document_say(Document *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_signal_emit(self, signals[MESSAGE], 0, valid);
}

/* What `stored` must become in a file at `path`, or NULL if it can stay. */
static char *rebase(Document *self, const char *stored, const char *path)
{
    if (!*stored)
        return NULL;
    g_autofree char *absolute = document_resolve_path(self, stored);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *from_there = g_canonicalize_filename(stored, folder);
    if (g_str_equal(absolute, from_there) && (self->path || !g_path_is_absolute(stored)))
        return NULL;
    return document_shorten_path(path, absolute);
}

wpt_status document_rebase_paths(Document *self, wpt_network *network, const char *path,
                                 wpt_error *error)
{
    wpt_backdrop backdrop;
    wpt_export_settings export;
    wpt_network_get_backdrop(network, &backdrop, sizeof backdrop);
    g_autofree char *image = rebase(self, backdrop.path, path);
    backdrop.path = image;
    wpt_status status = image ? wpt_network_set_backdrop(network, &backdrop, error) : WPT_OK;
    for (size_t i = 0; wpt_network_get_target(network, i, &export, sizeof export); i++) {
        g_autofree char *exported = rebase(self, export.path, path);
        export.path = exported;
        if (status == WPT_OK && exported)
            status = wpt_network_set_target(network, i, &export, error);
    }
    return status;
}
