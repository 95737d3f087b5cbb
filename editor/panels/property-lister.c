/* Lists and edits the game's own key-value properties of the selected waypoints or links. */
#include "panels/listers.h"

#include <glib/gi18n.h>

/* A waypoint, whose `to` is WPT_NO_ID, or one direction of a link. False past the last. */
static bool get_owner(Document *document, size_t index, SelectedLink *owner)
{
    Selection *selection = document_get_selection(document);
    size_t count;
    const wpt_id *ids = selection_get_waypoints(selection, &count);
    const SelectedLink *links = count == 0 ? selection_get_links(selection, &count) : NULL;
    if (index < count)
        *owner = links ? links[index] : (SelectedLink){ids[index], WPT_NO_ID};
    return index < count;
}

static const char *key_of(wpt_network *network, SelectedLink owner, size_t index)
{
    return owner.to == WPT_NO_ID
               ? wpt_network_property_key(network, owner.from, index)
               : wpt_network_link_property_key(network, owner.from, owner.to, index);
}

static const char *value_of(wpt_network *network, SelectedLink owner, const char *key)
{
    return owner.to == WPT_NO_ID ? wpt_network_property(network, owner.from, key)
                                 : wpt_network_link_property(network, owner.from, owner.to, key);
}

/* Sets a property, or with NULL removes it. With `keep`, those that have it stay as they are. */
static wpt_status set_on_all(Document *document, const char *key, const char *value, bool keep,
                             wpt_error *error)
{
    wpt_network *network = document_get_network(document);
    wpt_status status = WPT_OK;
    SelectedLink owner;
    for (size_t i = 0; status == WPT_OK && get_owner(document, i, &owner); i++) {
        if (value_of(network, owner, key) ? keep : value == NULL)
            continue;
        status =
            owner.to == WPT_NO_ID
                ? wpt_network_set_property(network, owner.from, key, value, error)
                : wpt_network_set_link_property(network, owner.from, owner.to, key, value, error);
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
    SelectedLink owner;
    const char *value = get_owner(document, 0, &owner) ? value_of(network, owner, key) : NULL;
    for (size_t i = 1; value && get_owner(document, i, &owner); i++)
        if (g_strcmp0(value, value_of(network, owner, key)) != 0)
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
    SelectedLink owner;
    if (!get_owner(document, 0, &owner))
        return;
    cells->undo_label = _("Edit Property");
    cells_add_heading(cells, _("Properties for the game"));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0;
         g_hash_table_size(seen) < WPT_MAX_PROPERTIES && get_owner(document, i, &owner); i++) {
        const char *key;
        for (size_t index = 0; (key = key_of(network, owner, index)); index++)
            if (g_hash_table_add(seen, (gpointer)key))
                list_property(cells, document, key);
    }
    cells_add(cells, (Cell){CELL_ENTRY, "", _("Add a property"), .placeholder = _("Add key=value"),
                            .action = add_typed, .span = CELL_WHOLE_ROW});
}
