/* Lists road types, and gives them to roads. */
#include "document/road-types.h"

#include "document/query.h"
#include "document/shapes.h"

#include <glib/gi18n.h>

static bool find_preset(Document *document, const char *name, wpt_road_type *type)
{
    for (size_t i = 0; wpt_road_type_preset(document_get_network(document), i, type, sizeof *type);
         i++)
        if (g_strcmp0(type->name, name) == 0)
            return true;
    return false;
}

bool road_types_find(Document *document, const char *name, wpt_road_type *type)
{
    wpt_network *network = document_get_network(document);
    return wpt_network_get_road_type(network, wpt_network_find_road_type(network, name), type,
                                     sizeof *type) ||
           find_preset(document, name, type);
}

GArray *road_types_list(Document *document)
{
    wpt_network *network = document_get_network(document);
    GArray *types = g_array_new(FALSE, FALSE, sizeof(wpt_road_type));
    wpt_road_type type, preset;
    for (size_t i = 0; wpt_road_type_preset(network, i, &preset, sizeof preset); i++)
        if (road_types_find(document, preset.name, &type))
            g_array_append_val(types, type);
    for (size_t i = 0; wpt_network_get_road_type(network, wpt_network_road_type_id_at(network, i),
                                                 &type, sizeof type);
         i++)
        if (!find_preset(document, type.name, &preset))
            g_array_append_val(types, type);
    return types;
}

const char *road_types_title(Document *document, const char *name)
{
    wpt_road_type preset;
    return find_preset(document, name, &preset) ? _(preset.name) : name;
}

wpt_status road_types_realise(Document *document, const char *name, int32_t *id, wpt_error *error)
{
    wpt_road_type type;
    if (!road_types_find(document, name, &type))
        return document_refuse(error, _("Choose a road type first."));
    *id = type.id;
    return type.id > 0
               ? WPT_OK
               : wpt_network_add_road_type(document_get_network(document), &type, id, error);
}

static wpt_status forget_types(Document *document, wpt_error *error)
{
    g_autoptr(GArray) roads = shapes_some_selected_roads(document, SIZE_MAX);
    wpt_status status = WPT_OK;
    for (guint i = 0; status == WPT_OK && i < roads->len; i++) {
        wpt_link_ends link = g_array_index(roads, wpt_link_ends, i);
        status = wpt_network_reset_link(document_get_network(document), link.from, link.to,
                                        WPT_LINK_ROAD_TYPE, error);
    }
    return status;
}

wpt_status road_types_apply(Document *document, const char *name, wpt_error *error)
{
    wpt_network *network = document_get_network(document);
    wpt_road_type type = {0};
    if (!name)
        return forget_types(document, error);
    wpt_status status = road_types_realise(document, name, &type.id, error);
    g_autoptr(GArray) roads = shapes_selected_roads(document);
    if (status == WPT_OK && roads->len == 0)
        return document_refuse(error, _("No road is selected."));
    if (status == WPT_OK)
        status = wpt_network_apply_road_type(network, type.id, (wpt_link_ends *)roads->data,
                                             roads->len, error);
    return status;
}

/* The typed or paved road at `id` that a new one takes after, apart from that to `other`. */
static bool find_model(Document *document, wpt_id id, wpt_id other, wpt_link *model)
{
    g_autoptr(GArray) arms = query_arms(document, id);
    for (guint i = 0; i < arms->len; i++) {
        wpt_id arm = ids_of(arms)[i];
        *model = wpt_network_has_link(document_get_network(document), id, arm)
                     ? query_link(document, id, arm)
                     : query_link(document, arm, id);
        if (arm != other && model->kind == WPT_KIND_ROAD &&
            (model->road_type || model->pavement > 0))
            return true;
    }
    return false;
}

static bool find_type(Document *document, wpt_id anchor, wpt_id other, wpt_road_type *type)
{
    wpt_link model;
    return road_types_find(document, document_get_options(document)->road_type, type) ||
           (find_model(document, anchor, other, &model) &&
            wpt_network_get_road_type(document_get_network(document), model.road_type, type,
                                      sizeof *type));
}

bool road_types_for_drawing(Document *document, wpt_id anchor, wpt_road_type *type)
{
    return document_get_options(document)->kind == WPT_KIND_ROAD &&
           find_type(document, anchor, WPT_NO_ID, type);
}

wpt_status road_types_draw(Document *document, wpt_id anchor, wpt_link_ends link, wpt_error *error)
{
    wpt_network *network = document_get_network(document);
    wpt_link drawn = query_link(document, link.from, link.to), model;
    wpt_id other = anchor == link.from ? link.to : link.from;
    wpt_road_type type;
    if (drawn.kind != WPT_KIND_ROAD)
        return WPT_OK;
    /* A branch needs its way back. */
    if (find_type(document, anchor, other, &type) && !(drawn.branch && type.oncoming_lanes == 0)) {
        wpt_status status = road_types_realise(document, type.name, &type.id, error);
        return status != WPT_OK ? status
                                : wpt_network_apply_road_type(network, type.id, &link, 1, error);
    }
    if (!find_model(document, anchor, other, &model))
        return WPT_OK;
    return wpt_network_set_link(network, link.from, link.to, &model, WPT_LINK_PAVEMENT, error);
}
