/* The panel that edits whatever is selected: a page of forms and sections for each sort. */
#include "panels/inspector.h"

#include "document/junction.h"
#include "document/query.h"
#include "forms/form.h"
#include "forms/section.h"
#include "panels/junction/timing.h"
#include "panels/listers.h"

#include <glib/gi18n.h>

typedef enum PageName {
    PAGE_NETWORK,
    PAGE_WAYPOINTS,
    PAGE_LINKS,
    PAGE_OBSTACLE,
    PAGE_GROUP,
    PAGE_ORDER,
    PAGE_JUNCTION,
    PAGE_COUNT,
} PageName;

/* One of these. */
typedef struct Part {
    const Sheet *sheet;
    CellLister lister;
    GtkWidget *(*widget_new)(Document *document);
} Part;

#define MOST_PARTS 12

static const Part pages[PAGE_COUNT][MOST_PARTS] = {
    [PAGE_WAYPOINTS] = {{.lister = list_shape},
                        {&ring_sheet},
                        {&road_sheet},
                        {&waypoint_sheet},
                        {.lister = list_turns},
                        {.lister = list_stop_approaches},
                        {.lister = list_stop_users},
                        {.lister = list_signal_heading},
                        {&signal_sheet},
                        {.lister = list_phases},
                        {.lister = list_neighbours},
                        {.lister = list_properties}},
    [PAGE_LINKS] = {{.lister = list_shape},
                    {&ring_sheet},
                    {&road_sheet},
                    {.lister = list_directions},
                    {&link_sheet},
                    {.lister = list_turn_lanes},
                    {.lister = list_access},
                    {.lister = list_properties}},
    [PAGE_JUNCTION] = {{.lister = list_junction},
                       {.widget_new = timing_view_new},
                       {.lister = list_plan_advice},
                       {.lister = list_phases},
                       {.lister = list_signal_heading},
                       {&signal_sheet}},
    [PAGE_OBSTACLE] = {{&obstacle_sheet}},
    [PAGE_GROUP] = {{&group_sheet}},
    [PAGE_ORDER] = {{&order_sheet}, {.lister = list_order_stops}},
};

static PageName page_for(Document *document)
{
    Selection *selection = document_get_selection(document);
    g_autoptr(wpt_intersection) junction =
        document_get_options(document)->edits_junction ? junction_selected(document) : NULL;
    if (junction)
        return PAGE_JUNCTION;
    size_t waypoints, links, obstacles;
    selection_get_obstacles(selection, &obstacles);
    selection_get_waypoints(selection, &waypoints);
    selection_get_links(selection, &links);
    if (waypoints > 0 || links > 0)
        return links > 0 ? PAGE_LINKS : PAGE_WAYPOINTS;
    if (obstacles > 0)
        return PAGE_OBSTACLE;
    if (selection_get_root(selection) != WPT_NO_ID)
        return PAGE_GROUP;
    return selection_get_order(selection) != WPT_NO_ID ? PAGE_ORDER : PAGE_NETWORK;
}

static const char *name_links(Cells *cells, Selection *selection)
{
    size_t count, pairs = 0;
    const SelectedLink *links = selection_get_links(selection, &count);
    for (size_t i = 0; i < count; i++)
        if (links[i].from < links[i].to ||
            !selection_has_link(selection, links[i].to, links[i].from))
            pairs++;
    if (pairs > 1)
        return cells_printf(cells, ngettext("%zu link", "%zu links", pairs), pairs);
    return cells_printf(cells, count == 1 ? _("Link %d → %d") : _("Link %d ↔ %d"), links->from,
                        links->to);
}

static const char *count_waypoints(Cells *cells, size_t count)
{
    return cells_printf(cells, ngettext("%zu waypoint", "%zu waypoints", count), count);
}

static const char *count_obstacles(Cells *cells, size_t count)
{
    return cells_printf(cells, ngettext("%zu obstacle", "%zu obstacles", count), count);
}

static void list_junction_title(Cells *cells, Document *document)
{
    g_autoptr(wpt_intersection) junction = junction_selected(document);
    cells_add_heading(cells, cells_printf(cells, _("Junction %d"), junction->id));
    if (junction->waypoint_count > 1)
        cells_add_note(cells, count_waypoints(cells, junction->waypoint_count));
}

static void list_title(Cells *cells, Document *document, void *data)
{
    Selection *selection = document_get_selection(document);
    size_t count, obstacles;
    selection_get_obstacles(selection, &obstacles);
    const wpt_id *ids = selection_get_waypoints(selection, &count);
    switch (page_for(document)) {
    case PAGE_WAYPOINTS:
        cells_add_heading(cells, count == 1 ? cells_printf(cells, _("Waypoint %d"), ids[0])
                                            : count_waypoints(cells, count));
        if (obstacles > 0)
            cells_add_note(cells, count_obstacles(cells, obstacles));
        break;
    case PAGE_LINKS:
        cells_add_heading(cells, name_links(cells, selection));
        break;
    case PAGE_OBSTACLE:
        cells_add_heading(cells,
                          obstacles == 1 ? _("Obstacle") : count_obstacles(cells, obstacles));
        break;
    case PAGE_JUNCTION:
        list_junction_title(cells, document);
        break;
    case PAGE_GROUP:
        cells_add_heading(cells, _("Group"));
        break;
    case PAGE_ORDER:
        cells_add_heading(cells, _("Order"));
        break;
    default:
        count = wpt_network_waypoint_count(document_get_network(document));
        cells_add_heading(cells, count_waypoints(cells, count));
        cells_add_note(cells, _("Select a waypoint, a link or an obstacle to edit it here."));
        if (*query_settings(document).credit)
            cells_add_note(cells, query_settings(document).credit);
    }
}

static void show_page(GtkWidget *inspector)
{
    PageName shown = page_for(g_object_get_data(G_OBJECT(inspector), "document"));
    GtkWidget *page = gtk_widget_get_first_child(inspector); /* the title */
    for (PageName name = 0; (page = gtk_widget_get_next_sibling(page)); name++)
        gtk_widget_set_visible(page, name == shown);
}

GtkWidget *inspector_new(Document *document)
{
    GtkWidget *inspector = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_widget_add_css_class(inspector, "inspector");
    gtk_box_append(GTK_BOX(inspector), section_new(document, list_title, NULL));
    for (PageName name = 0; name < PAGE_COUNT; name++) {
        GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
        for (const Part *part = pages[name];
             part < pages[name] + MOST_PARTS && (part->sheet || part->lister || part->widget_new);
             part++)
            gtk_box_append(GTK_BOX(page), part->sheet    ? form_new(document, part->sheet)
                                          : part->lister ? section_new(document, part->lister, NULL)
                                                         : part->widget_new(document));
        gtk_box_append(GTK_BOX(inspector), page);
    }
    g_object_set_data_full(G_OBJECT(inspector), "document", g_object_ref(document), g_object_unref);
    g_signal_connect_object(document_get_selection(document), "changed", G_CALLBACK(show_page),
                            inspector, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "options-changed", G_CALLBACK(show_page), inspector,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "settled", G_CALLBACK(show_page), inspector,
                            G_CONNECT_SWAPPED);
    show_page(inspector);
    return inspector;
}
