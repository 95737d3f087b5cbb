/* Lists and edits the game's own key-value properties of the selected waypoints. */
#include "panels/listers.h"

#include <glib/gi18n.h>

/* Sets a property, or with NULL removes it. With `keep`, those that have it stay as they are. */
static wpt_status set_on_all(Document *document, const char *key, const char *value, bool keep,
                             wpt_error *error)
{
    wpt_network *network = document_get_network(document);
    size_t count;
    const wpt_id *ids = selection_get_waypoints(document_get_selection(document), &count);
    wpt_status status = WPT_OK;
    for (size_t i = 0; status == WPT_OK && i < count; i++) {
        bool has_it = wpt_network_property(network, ids[i], key) != NULL;
        if (has_it ? !keep : value != NULL)
            status = wpt_network_set_property(network, ids[i], key, value, error);
    }
    return status;
}

static wpt_status set_value(Document *document, const Cell *cell, wpt_error *error)
{
    return set_on_all(document, cell->key, cell->text, false, error);
}

static wpt_status remove_key(Document *document, const Cell *cell, wpt_error *error)
{
    return set_on_all(document, cell->key, NULL, false, error);
}

static wpt_status add_typed(Document *document, const Cell *cell, wpt_error *error)
{
    g_auto(GStrv) parts = g_strsplit(cell->text, "=", 2);
    if (!parts[0])
        return WPT_OK;
    return set_on_all(document, g_strstrip(parts[0]), parts[1] ? g_strstrip(parts[1]) : "",
                      !parts[1], error);
}

static void list_property(Cells *cells, Document *document, const char *key)
{
    wpt_network *network = document_get_network(document);
    size_t count;
    const wpt_id *ids = selection_get_waypoints(document_get_selection(document), &count);
    const char *value = wpt_network_property(network, ids[0], key);
    for (size_t i = 1; value && i < count; i++)
        if (g_strcmp0(value, wpt_network_property(network, ids[i], key)) != 0)
            value = NULL;
    cells_add(cells, (Cell){CELL_NOTE, key});
    cells_add(cells,
              (Cell){CELL_ENTRY, value ? value : "", key, .placeholder = value ? NULL : _("Mixed"),
                     .action = set_value, .key = key});
    cells_add(cells, (Cell){CELL_BUTTON, NULL, _("Remove this property"), "list-remove-symbolic",
                            .action = remove_key, .key = key});
    cells_end_row(cells);
}

void list_properties(Cells *cells, Document *document, void *data)
{
    wpt_network *network = document_get_network(document);
    size_t count;
    const wpt_id *ids = selection_get_waypoints(document_get_selection(document), &count);
    if (count == 0)
        return;
    cells->undo_label = _("Edit Property");
    cells_add_heading(cells, _("Properties for the game"));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < count && g_hash_table_size(seen) < WPT_MAX_PROPERTIES; i++) {
        for (size_t index = 0; index < wpt_network_property_count(network, ids[i]); index++) {
            const char *key = wpt_network_property_key(network, ids[i], index);
            if (g_hash_table_add(seen, (gpointer)key))
                list_property(cells, document, key);
        }
    }
    cells_add(cells, (Cell){CELL_ENTRY, "", _("Add a property"), .placeholder = _("Add key=value"),
                            .action = add_typed, .span = CELL_WHOLE_ROW});
}
