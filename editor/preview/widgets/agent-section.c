/* The panel's section on the selected agent. */
#include "preview/widgets/parts.h"
#include "preview/widgets/sections.h"

enum {
    ROUTE_IDS_SHOWN = 8
};

typedef struct {
    WpPreviewUi *ui;
    GtkWidget *box, *state, *speed, *reason, *blocker, *destination, *route, *order, *trips;
} Section;

static char *describe_route(const GArray *route)
{
    GString *text = g_string_new(route->len > 0 ? "" : "—");
    for (guint i = 0; i < MIN(route->len, ROUTE_IDS_SHOWN); i++)
        g_string_append_printf(text, i > 0 ? " › %d" : "%d", g_array_index(route, wpt_id, i));
    if (route->len > ROUTE_IDS_SHOWN)
        g_string_append(text, " …");
    return g_string_free(text, FALSE);
}

static void show_wait(Section *section, const wpt_agent *agent)
{
    const char *reason = wp_describe_wait(agent->wait);
    g_autofree char *blocker = wp_describe_agent(section->ui->player, agent->waits_for);
    wp_part_set_text(section->reason, reason ? reason : "—");
    gtk_button_set_label(GTK_BUTTON(section->blocker), *blocker ? blocker : _("Nobody"));
}

static void refresh(Section *section)
{
    WpPreviewUi *ui = section->ui;
    const wpt_sim *sim = wp_player_get_sim(ui->player);
    wpt_agent agent;
    gtk_widget_set_visible(section->box, ui->agent != WPT_NO_AGENT);
    if (!sim || !wpt_sim_get_agent(sim, ui->agent, &agent, sizeof agent))
        return;
    wpt_order order = {0};
    wpt_network_get_order(ui->network, agent.order, &order, sizeof order);
    g_autofree char *title = wp_describe_agent(ui->player, agent.id);
    g_autofree char *speed =
        g_strdup_printf("%.1f %s", agent.speed * ui->speed_factor, ui->speed_unit);
    g_autofree char *destination = wp_describe_waypoint(ui->network, agent.destination);
    g_autofree char *route = describe_route(ui->agent_route);
    g_autofree char *trips = g_strdup_printf("%u", agent.trips);
    wp_part_set_text(gtk_widget_get_first_child(section->box), title);
    wp_part_set_text(section->state, wp_describe_state(agent.state));
    wp_part_set_text(section->speed, speed);
    wp_part_set_text(section->destination,
                     agent.destination == WPT_NO_ID ? _("None: it wanders") : destination);
    wp_part_set_text(section->route, route);
    wp_part_set_text(section->order, order.name);
    wp_part_set_text(section->trips, trips);
    show_wait(section, &agent);
}

static GtkWidget *make_buttons(void)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4,
                                   "column-homogeneous", TRUE, NULL);
    GtkWidget *buttons[] = {
        wp_part_action(gtk_toggle_button_new_with_label(_("Follow")), "preview.follow",
                       _("Follow the agent with the camera")),
        wp_part_action(gtk_button_new_with_label(_("Send…")), "preview.send-agent",
                       _("Send the agent to a waypoint")),
        wp_part_action(gtk_button_new_with_label(_("Move…")), "preview.move-agent",
                       _("Put the agent somewhere else")),
        wp_part_action(gtk_button_new_with_label(_("Remove")), "preview.remove-agent",
                       _("Take the agent out of this run")),
    };
    for (int i = 0; i < (int)G_N_ELEMENTS(buttons); i++)
        gtk_grid_attach(GTK_GRID(grid), buttons[i], i % 2, i / 2, 1, 1);
    return grid;
}

GtkWidget *wp_agent_section_new(WpPreviewUi *ui)
{
    Section *section = g_new0(Section, 1);
    section->ui = ui;
    section->box = wp_part_section("");
    /* Above the text, whose height changes as the agent goes. */
    wp_part_add(section->box, make_buttons());
    GtkWidget *grid = wp_part_add_grid(section->box);
    GtkWidget *blocker =
        wp_part_action(gtk_button_new(), "preview.select-blocker", _("Go to whom it waits for"));
    section->state = wp_part_add_row(grid, 0, _("State"), wp_part_text());
    section->speed = wp_part_add_row(grid, 1, _("Speed"), wp_part_text());
    section->blocker = wp_part_add_row(grid, 2, _("Waits for"), blocker);
    section->reason = wp_part_add_row(grid, 3, _("Because"), wp_part_text());
    section->destination = wp_part_add_row(grid, 4, _("Destination"), wp_part_text());
    section->route = wp_part_add_row(grid, 5, _("Route"), wp_part_text());
    section->order = wp_part_add_row(grid, 6, _("Order"), wp_part_text());
    section->trips = wp_part_add_row(grid, 7, _("Trips"), wp_part_text());
    wp_part_bind(section->box, ui, section, G_CALLBACK(refresh));
    return section->box;
}
