/* What the designer has picked: waypoints and obstacles, links, an order or a group's root. */
#include "document/selection.h"

#include <string.h>

typedef enum Sort {
    SORT_WAYPOINTS,
    SORT_OBSTACLES,
    SORT_LINKS,
    SORT_ORDER,
    SORT_ROOT,
    SORT_COUNT,
} Sort;

typedef struct List {
    GArray *items;       /* of wpt_id or SelectedLink, in the order of picking */
    GHashTable *members; /* the same items: an id is its own key, and a link is pointed to */
} List;

struct _Selection {
    GObject parent;
    List lists[SORT_COUNT];
};

G_DEFINE_FINAL_TYPE(Selection, selection, G_TYPE_OBJECT)

static guint changed_signal;

static size_t item_size(Sort sort)
{
    return sort == SORT_LINKS ? sizeof(SelectedLink) : sizeof(wpt_id);
}

static gconstpointer key_of(Sort sort, const void *item)
{
    return sort == SORT_LINKS ? item : GINT_TO_POINTER(*(const wpt_id *)item);
}

static guint hash_link(gconstpointer key)
{
    const SelectedLink *link = key;
    return (guint)link->from * 0x9e3779b9U + (guint)link->to;
}

static gboolean links_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(SelectedLink)) == 0;
}

static bool contains(Selection *self, Sort sort, const void *item)
{
    return g_hash_table_contains(self->lists[sort].members, key_of(sort, item));
}

static bool go_together(Sort a, Sort b)
{
    return a == b || (a <= SORT_OBSTACLES && b <= SORT_OBSTACLES);
}

/* Drops from the list what is no longer a member, in one pass. */
static void compact(Selection *self, Sort sort)
{
    GArray *items = self->lists[sort].items;
    size_t size = item_size(sort);
    guint kept = 0;
    for (guint i = 0; i < items->len; i++) {
        const char *item = items->data + i * size;
        if (contains(self, sort, item))
            memmove(items->data + kept++ * size, item, size);
    }
    g_array_set_size(items, kept);
}

static void pick(Selection *self, Sort sort, const void *items, size_t count, SelectionMode mode)
{
    if (count == 0 && (mode != SELECTION_REPLACE || selection_is_empty(self)))
        return;
    size_t size = item_size(sort);
    g_autofree char *copy = g_memdup2(items, count * size); /* `items` may be our own list */
    for (Sort other = 0; other < SORT_COUNT; other++) {
        if (mode == SELECTION_REPLACE || !go_together(sort, other)) {
            g_array_set_size(self->lists[other].items, 0);
            g_hash_table_remove_all(self->lists[other].members);
        }
    }
    List *list = &self->lists[sort];
    for (const char *item = copy; count > 0; count--, item += size) {
        if (!contains(self, sort, item)) {
            g_hash_table_add(list->members, sort == SORT_LINKS ? g_memdup2(item, size)
                                                               : (gpointer)key_of(sort, item));
            g_array_append_vals(list->items, item, 1);
        } else if (mode == SELECTION_TOGGLE) {
            g_hash_table_remove(list->members, key_of(sort, item));
        }
    }
    if (mode == SELECTION_TOGGLE)
        compact(self, sort);
    g_signal_emit(self, changed_signal, 0);
}

static const void *list(Selection *self, Sort sort, size_t *count)
{
    *count = self->lists[sort].items->len;
    return self->lists[sort].items->data;
}

static size_t count_all(Selection *self)
{
    size_t count = 0;
    for (Sort sort = 0; sort < SORT_COUNT; sort++)
        count += self->lists[sort].items->len;
    return count;
}

static wpt_id single(Selection *self, Sort sort)
{
    size_t count;
    const wpt_id *ids = list(self, sort, &count);
    return count == 1 && count_all(self) == 1 ? ids[0] : WPT_NO_ID;
}

static void selection_finalize(GObject *object)
{
    Selection *self = EDITOR_SELECTION(object);
    for (Sort sort = 0; sort < SORT_COUNT; sort++) {
        g_array_unref(self->lists[sort].items);
        g_hash_table_unref(self->lists[sort].members);
    }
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
    for (Sort sort = 0; sort < SORT_COUNT; sort++)
        self->lists[sort] =
            (List){g_array_new(FALSE, FALSE, (guint)item_size(sort)),
                   sort == SORT_LINKS ? g_hash_table_new_full(hash_link, links_equal, g_free, NULL)
                                      : g_hash_table_new(NULL, NULL)};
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
    return count_all(self) == 0;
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

void selection_pick_obstacles(Selection *self, const int32_t *ids, size_t count, SelectionMode mode)
{
    pick(self, SORT_OBSTACLES, ids, count, mode);
}

bool selection_has_obstacle(Selection *self, int32_t id)
{
    return contains(self, SORT_OBSTACLES, &id);
}

const int32_t *selection_get_obstacles(Selection *self, size_t *count)
{
    return list(self, SORT_OBSTACLES, count);
}

wpt_id selection_get_obstacle(Selection *self)
{
    return single(self, SORT_OBSTACLES);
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
