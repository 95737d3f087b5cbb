/* The panel's section on the selection: the ways out of one waypoint, or the route between two. */
#include "preview/widgets/parts.h"
#include "preview/widgets/sections.h"

typedef struct {
    WpPreviewUi *ui;
    GtkWidget *box, *arrival, *answer;
    wpt_id at; /* the waypoint whose arrivals are listed */
    wpt_id arrivals[WPT_MAX_NEIGHBOURS];
    size_t arrival_count;
    bool updating;
} Section;

static char *describe_route(const WpPreviewUi *ui)
{
    const WpEnquiry *enquiry = &ui->enquiry;
    g_autofree char *from = wp_describe_waypoint(ui->network, enquiry->first);
    g_autofree char *to = wp_describe_waypoint(ui->network, enquiry->second);
    if (enquiry->route.waypoint_count == 0)
        return g_strdup_printf(_("There is no route from %s to %s."), from, to);
    g_autofree char *length = wp_describe_distance(enquiry->route.length);
    g_autofree char *duration = wp_describe_duration(enquiry->route.seconds);
    return g_strdup_printf(_("From %s to %s\nLength: %s\nAt the speed limits: %s"), from, to,
                           length, duration);
}

static char *describe_chances(const WpPreviewUi *ui)
{
    GString *text = g_string_new(ui->enquiry.chance_count == 0 ? _("There is no way out.") : "");
    for (size_t i = 0; i < ui->enquiry.chance_count; i++) {
        g_autofree char *share = wp_describe_share(ui->enquiry.chances[i].chance);
        g_autofree char *to = wp_describe_waypoint(ui->network, ui->enquiry.chances[i].to);
        g_string_append_printf(text, "%s%s\t%s", i > 0 ? "\n" : "", share, to);
    }
    return g_string_free(text, FALSE);
}

static char *describe_answer(const WpPreviewUi *ui)
{
    if (ui->enquiry.first == WPT_NO_ID)
        return g_strdup(_("Select a waypoint for the chance of each way out, or two for the route "
                          "between them."));
    if (wp_baker_get_failure(ui->baker))
        return g_strdup(wp_baker_get_failure(ui->baker));
    if (!ui->enquiry.answered)
        return g_strdup(_("Working it out…"));
    return ui->enquiry.second == WPT_NO_ID ? describe_chances(ui) : describe_route(ui);
}

static void list_arrivals(Section *section)
{
    const WpPreviewUi *ui = section->ui;
    const wpt_id *ids = NULL;
    const size_t count =
        MIN(wpt_network_incoming(ui->network, ui->enquiry.first, &ids), WPT_MAX_NEIGHBOURS);
    bool same = section->at == ui->enquiry.first && count == section->arrival_count;
    guint chosen = 0;
    for (guint i = 0; i < count; i++) {
        same = same && section->arrivals[i] == ids[i];
        section->arrivals[i] = ids[i];
        if (ids[i] == ui->enquiry.came_from)
            chosen = i + 1;
    }
    section->at = ui->enquiry.first;
    section->arrival_count = count;
    section->updating = true;
    if (!same) {
        g_autoptr(GtkStringList) names =
            gtk_string_list_new((const char *[]){_("Starting here"), NULL});
        for (size_t i = 0; i < count; i++)
            gtk_string_list_take(names, g_strdup_printf(_("Coming from waypoint %d"), ids[i]));
        gtk_drop_down_set_model(GTK_DROP_DOWN(section->arrival), G_LIST_MODEL(names));
    }
    gtk_drop_down_set_selected(GTK_DROP_DOWN(section->arrival), chosen);
    section->updating = false;
}

static void refresh(Section *section)
{
    const WpPreviewUi *ui = section->ui;
    const bool single = ui->enquiry.first != WPT_NO_ID && ui->enquiry.second == WPT_NO_ID;
    g_autofree char *answer = describe_answer(ui);
    wp_part_set_text(gtk_widget_get_first_child(section->box), single ? _("Ways Out") : _("Route"));
    wp_part_set_text(section->answer, answer);
    gtk_widget_set_visible(section->box,
                           ui->agent == WPT_NO_AGENT || ui->enquiry.first != WPT_NO_ID);
    gtk_widget_set_visible(section->arrival, single);
    if (single)
        list_arrivals(section);
}

static void on_arrival_chosen(GtkDropDown *chooser, GParamSpec *property, Section *section)
{
    const guint chosen = gtk_drop_down_get_selected(chooser);
    if (section->updating || chosen > section->arrival_count)
        return;
    section->ui->enquiry.came_from = chosen > 0 ? section->arrivals[chosen - 1] : WPT_NO_ID;
    wp_ui_answer_enquiry(section->ui);
}

GtkWidget *wp_ways_section_new(WpPreviewUi *ui)
{
    Section *section = g_new0(Section, 1);
    section->ui = ui;
    section->at = WPT_NO_ID;
    section->box = wp_part_section("");
    section->arrival = wp_part_add(section->box, gtk_drop_down_new(NULL, NULL));
    wp_part_describe(section->arrival,
                     _("Where the agent comes from. It does not turn back if it can go on."));
    g_signal_connect(section->arrival, "notify::selected", G_CALLBACK(on_arrival_chosen), section);
    section->answer = wp_part_add_text(section->box, NULL);
    wp_part_bind(section->box, ui, section, G_CALLBACK(refresh));
    return section->box;
}
