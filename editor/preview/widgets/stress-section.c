/* The panel's section on the stress run: its length, its progress and the worst junctions. */
#include "preview/widgets/parts.h"
#include "preview/widgets/sections.h"

typedef struct {
    WpPreviewUi *ui;
    GtkWidget *hours, *start, *cancel, *progress, *summary, *list;
    GtkWidget *junctions[WP_STRESS_JUNCTIONS];
} Section;

static char *describe_report(const WpStressReport *report)
{
    g_autofree char *length = wp_describe_duration(report->seconds);
    g_autofree char *standstill = wp_describe_duration(report->longest_standstill);
    return g_strdup_printf(
        _("Simulated: %s\nAgents: %lu\nTrips an hour: %.0f\nLongest standstill: %s\n\n%s"), length,
        (unsigned long)report->agents, (double)report->trips * 3600 / report->seconds, standstill,
        report->junction_count > 0 ? _("The worst junctions:")
                                   : _("No junction caused any delay."));
}

static char *describe_junction(const wpt_network *network, const WpStressJunction *junction)
{
    g_autofree char *name = wp_describe_waypoint(network, junction->waypoint);
    g_autofree char *all = wp_describe_duration(junction->delay);
    g_autofree char *each = wp_describe_duration(junction->mean_delay);
    return g_strdup_printf(_("%s\n%s lost in all, %s a vehicle"), name, all, each);
}

static void refresh(Section *section)
{
    const WpPreviewUi *ui = section->ui;
    const bool running = wp_stress_is_running(ui->stress);
    const WpStressReport *report = wp_stress_get_report(ui->stress);
    gtk_widget_set_visible(gtk_widget_get_parent(section->hours), !running);
    gtk_widget_set_visible(section->start, !running);
    gtk_widget_set_visible(section->cancel, running);
    gtk_widget_set_visible(section->progress, running);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(section->progress),
                                  wp_stress_get_progress(ui->stress));
    g_autofree char *summary = report ? describe_report(report) : NULL;
    wp_part_set_text(section->summary, summary);
    gtk_widget_set_visible(section->list, report && report->junction_count > 0);
    for (size_t i = 0; report && i < WP_STRESS_JUNCTIONS; i++) {
        g_autofree char *text = i < report->junction_count
                                    ? describe_junction(ui->network, &report->junctions[i])
                                    : NULL;
        wp_part_set_text(section->junctions[i], text);
        gtk_widget_set_visible(gtk_widget_get_parent(section->junctions[i]), text != NULL);
    }
}

static void on_junction_chosen(GtkListBox *list, GtkListBoxRow *row, Section *section)
{
    const WpStressReport *report = wp_stress_get_report(section->ui->stress);
    const wpt_id id =
        report ? report->junctions[gtk_list_box_row_get_index(row)].waypoint : WPT_NO_ID;
    if (wpt_network_has_waypoint(section->ui->network, id))
        g_signal_emit_by_name(section->ui, "show-waypoint", id);
}

static void on_hours_changed(GtkSpinButton *spin, Section *section)
{
    section->ui->stress_hours = gtk_spin_button_get_value(spin);
}

GtkWidget *wp_stress_section_new(WpPreviewUi *ui)
{
    Section *section = g_new0(Section, 1);
    section->ui = ui;
    GtkWidget *box = wp_part_section(_("Stress Run"));
    section->hours =
        wp_part_add_row(wp_part_add_grid(box), 0, _("Hours"), wp_part_spin(0.1, 240, 0.5));
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(section->hours), ui->stress_hours);
    g_signal_connect(section->hours, "value-changed", G_CALLBACK(on_hours_changed), section);
    /* It takes the place of the hours, so that it is in view when Run was. */
    section->progress =
        wp_part_add(box, g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, NULL));
    section->start = wp_part_add(
        box, wp_part_action(gtk_button_new_with_label(_("Run")), "preview.stress-run",
                            _("Simulate in the background, then list the worst junctions")));
    section->cancel =
        wp_part_add(box, wp_part_action(gtk_button_new_with_label(_("Cancel")),
                                        "preview.cancel-stress-run", _("Cancel the stress run")));

    section->summary = wp_part_add_text(box, NULL);
    section->list = wp_part_add(box, gtk_list_box_new());
    gtk_widget_add_css_class(section->list, "frame");
    gtk_list_box_set_show_separators(GTK_LIST_BOX(section->list), TRUE);
    for (size_t i = 0; i < WP_STRESS_JUNCTIONS; i++) {
        section->junctions[i] = wp_part_text();
        g_object_set(section->junctions[i], "margin-start", 6, "margin-top", 3, "margin-bottom", 3,
                     NULL);
        gtk_list_box_append(GTK_LIST_BOX(section->list), section->junctions[i]);
    }
    g_signal_connect(section->list, "row-activated", G_CALLBACK(on_junction_chosen), section);
    wp_part_bind(box, ui, section, G_CALLBACK(refresh));
    return box;
}
