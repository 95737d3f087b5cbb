/* What the designer has picked: waypoints, links, an obstacle, an order or a group's root. */
#include "document/selection.h"

#include <string.h>

typedef enum Sort {
    SORT_WAYPOINTS,
    SORT_LINKS,
    SORT_OBSTACLE,
    SORT_ORDER,
    SORT_ROOT,
} Sort;

struct _Selection {
    GObject parent;
    Sort sort;
    GArray *items;       /* of wpt_id or SelectedLink, in the order of picking */
    GHashTable *members; /* the same items, as the gint64 keys of key_of() */
};

G_DEFINE_FINAL_TYPE(Selection, selection, G_TYPE_OBJECT)

static guint changed_signal;

static size_t item_size(Sort sort)
{
    return sort == SORT_LINKS ? sizeof(SelectedLink) : sizeof(wpt_id);
}

static gint64 key_of(Sort sort, const void *item)
{
    gint64 key = 0;
    memcpy(&key, item, item_size(sort));
    return key;
}

/* g_int64_hash() folds the halves together, and so would give all links of a road a few hashes. */
static guint hash_key(gconstpointer key)
{
    return (guint)((*(const guint64 *)key * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15)) >> 32);
}

static bool contains(Selection *self, Sort sort, const void *item)
{
    gint64 key = key_of(sort, item);
    return self->sort == sort && g_hash_table_contains(self->members, &key);
}

static void reset(Selection *self, Sort sort)
{
    self->sort = sort;
    g_clear_pointer(&self->items, g_array_unref);
    self->items = g_array_new(FALSE, FALSE, (guint)item_size(sort));
    g_hash_table_remove_all(self->members);
}

/* Drops from the list what is no longer a member, in one pass. */
static void compact(Selection *self)
{
    size_t size = item_size(self->sort);
    guint kept = 0;
    for (guint i = 0; i < self->items->len; i++) {
        const char *item = self->items->data + i * size;
        if (contains(self, self->sort, item))
            memmove(self->items->data + kept++ * size, item, size);
    }
    g_array_set_size(self->items, kept);
}

static void pick(Selection *self, Sort sort, const void *items, size_t count, SelectionMode mode)
{
    if (count == 0 && (mode != SELECTION_REPLACE || selection_is_empty(self)))
        return;
    size_t size = item_size(sort);
    g_autofree char *copy = g_memdup2(items, count * size); /* `items` may be our own list */
    if (mode == SELECTION_REPLACE || sort != self->sort)
        reset(self, sort);
    for (size_t i = 0; i < count; i++) {
        gint64 key = key_of(sort, copy + i * size);
        if (!g_hash_table_contains(self->members, &key)) {
            g_hash_table_add(self->members, g_memdup2(&key, sizeof key));
            g_array_append_vals(self->items, copy + i * size, 1);
        } else if (mode == SELECTION_TOGGLE) {
            g_hash_table_remove(self->members, &key);
        }
    }
    if (mode == SELECTION_TOGGLE)
        compact(self);
    g_signal_emit(self, changed_signal, 0);
}

static const void *list(Selection *self, Sort sort, size_t *count)
{
    *count = self->sort == sort ? self->items->len : 0;
    return self->items->data;
}

static wpt_id single(Selection *self, Sort sort)
{
    size_t count;
    const wpt_id *ids = list(self, sort, &count);
    return count == 1 ? ids[0] : WPT_NO_ID;
}

static void selection_finalize(GObject *object)
{
    Selection *self = EDITOR_SELECTION(object);
    g_array_unref(self->items);
    g_hash_table_unref(self->members);
    G_OBJECT_CLASS(selection_parent_class)->finalize(object);
}

static void selection_class_init(SelectionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = selection_finalize;
    changed_signal = g_signal_new("changed", EDITOR_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void selection_init(Selection *self)
{
    self->members = g_hash_table_new_full(hash_key, g_int64_equal, g_free, NULL);
    reset(self, SORT_WAYPOINTS);
}

Selection *selection_new(void)
{
    return g_object_new(EDITOR_TYPE_SELECTION, NULL);
}

void selection_clear(Selection *self)
{
    pick(self, SORT_WAYPOINTS, NULL, 0, SELECTION_REPLACE);
}

bool selection_is_empty(Selection *self)
{
    return self->items->len == 0;
}

void selection_pick_waypoints(Selection *self, const wpt_id *ids, size_t count, SelectionMode mode)
{
    pick(self, SORT_WAYPOINTS, ids, count, mode);
}

void selection_pick_waypoint(Selection *self, wpt_id id)
{
    pick(self, SORT_WAYPOINTS, &id, id != WPT_NO_ID, SELECTION_REPLACE);
}

bool selection_has_waypoint(Selection *self, wpt_id id)
{
    return contains(self, SORT_WAYPOINTS, &id);
}

const wpt_id *selection_get_waypoints(Selection *self, size_t *count)
{
    return list(self, SORT_WAYPOINTS, count);
}

wpt_id selection_get_single(Selection *self)
{
    return single(self, SORT_WAYPOINTS);
}

void selection_pick_links(Selection *self, const SelectedLink *links, size_t count,
                          SelectionMode mode)
{
    pick(self, SORT_LINKS, links, count, mode);
}

bool selection_has_link(Selection *self, wpt_id from, wpt_id to)
{
    return contains(self, SORT_LINKS, &(SelectedLink){from, to});
}

const SelectedLink *selection_get_links(Selection *self, size_t *count)
{
    return list(self, SORT_LINKS, count);
}

void selection_pick_obstacle(Selection *self, wpt_id obstacle)
{
    pick(self, SORT_OBSTACLE, &obstacle, 1, SELECTION_REPLACE);
}

wpt_id selection_get_obstacle(Selection *self)
{
    return single(self, SORT_OBSTACLE);
}

void selection_pick_order(Selection *self, wpt_id order)
{
    pick(self, SORT_ORDER, &order, 1, SELECTION_REPLACE);
}

wpt_id selection_get_order(Selection *self)
{
    return single(self, SORT_ORDER);
}

void selection_pick_root(Selection *self, wpt_id group)
{
    pick(self, SORT_ROOT, &group, 1, SELECTION_REPLACE);
}

wpt_id selection_get_root(Selection *self)
{
    return single(self, SORT_ROOT);
}
