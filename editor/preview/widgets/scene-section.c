/* The panel's section on the scene that the network saves: numbers of agents, mode and seed. */
#include "preview/widgets/parts.h"
#include "preview/widgets/sections.h"

typedef struct {
    GtkWidget *count;
    int32_t shown; /* writing a spin button's value again would undo what is being typed */
} TypeRow;

typedef struct {
    WpPreviewUi *ui;
    GtkWidget *grid, *note, *mode, *local_share, *local_radius, *through_traffic, *seed;
    TypeRow rows[WPT_MAX_AGENT_TYPES];
    wpt_scene shown;
    bool updating;
} Section;

static void finish_edit(Section *section, wpt_status status, const wpt_error *error)
{
    if (status != WPT_OK)
        wp_ui_say(section->ui, error->message);
    wp_ui_refresh(section->ui);
}

static void on_count_changed(GtkSpinButton *spin, Section *section)
{
    wpt_network *network = section->ui->network;
    size_t index = 0;
    while (section->rows[index].count != GTK_WIDGET(spin))
        index++;
    wpt_agent_type type;
    wpt_error error;
    if (section->updating || !network ||
        !wpt_network_get_agent_type(network, index, &type, sizeof type))
        return;
    type.count = section->rows[index].shown = gtk_spin_button_get_value_as_int(spin);
    finish_edit(section, wpt_network_set_agent_type(network, index, &type, &error), &error);
}

/* Only the field that was touched is taken: the others' widgets may show a rounded value. */
static void change_scene(Section *section, GtkWidget *field)
{
    wpt_network *network = section->ui->network;
    if (section->updating || !network)
        return;
    wpt_scene scene;
    wpt_error error;
    wpt_network_get_scene(network, &scene, sizeof scene);
    if (field == section->mode)
        scene.mode = gtk_drop_down_get_selected(GTK_DROP_DOWN(field)) == 1 ? WPT_MODE_TRIPS
                                                                           : WPT_MODE_WANDER;
    else if (field == section->through_traffic)
        scene.through_traffic = gtk_check_button_get_active(GTK_CHECK_BUTTON(field));
    else if (field == section->local_share)
        scene.local_share = gtk_spin_button_get_value(GTK_SPIN_BUTTON(field)) / 100;
    else if (field == section->local_radius)
        scene.local_radius = gtk_spin_button_get_value(GTK_SPIN_BUTTON(field));
    else
        scene.seed = (uint64_t)gtk_spin_button_get_value(GTK_SPIN_BUTTON(field));
    finish_edit(section, wpt_network_set_scene(network, &scene, &error), &error);
}

static void on_mode_changed(GtkWidget *chooser, GParamSpec *property, Section *section)
{
    change_scene(section, chooser);
}

static void show_type(Section *section, size_t index, const wpt_agent_type *type)
{
    TypeRow *row = &section->rows[index];
    const char *name = wp_describe_type(type, index);
    if (!row->count) {
        *row = (TypeRow){
            wp_part_add_row(section->grid, (int)index, name, wp_part_spin(0, WPT_MAX_AGENTS, 1)),
            0};
        gtk_spin_button_set_increments(GTK_SPIN_BUTTON(row->count), 1, 100);
        g_signal_connect(row->count, "value-changed", G_CALLBACK(on_count_changed), section);
    }
    GtkLabel *caption = GTK_LABEL(gtk_grid_get_child_at(GTK_GRID(section->grid), 0, (int)index));
    g_autofree char *markup =
        g_markup_printf_escaped("<span color='#%06x'>●</span> %s", type->colour & 0xffffff, name);
    if (!g_str_equal(markup, gtk_label_get_label(caption)))
        gtk_label_set_markup(caption, markup);
    if (row->shown != type->count)
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(row->count), type->count);
    row->shown = type->count;
}

static void show_scene(Section *section)
{
    wpt_scene scene;
    wpt_network_get_scene(section->ui->network, &scene, sizeof scene);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(section->mode), scene.mode == WPT_MODE_TRIPS);
    if (scene.local_share != section->shown.local_share)
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(section->local_share), scene.local_share * 100);
    if (scene.local_radius != section->shown.local_radius)
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(section->local_radius), scene.local_radius);
    if (scene.seed != section->shown.seed)
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(section->seed), (double)scene.seed);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(section->through_traffic), scene.through_traffic);
    gtk_widget_set_visible(section->local_share, scene.mode == WPT_MODE_TRIPS);
    gtk_widget_set_visible(section->local_radius,
                           scene.mode == WPT_MODE_TRIPS && scene.local_share > 0);
    section->shown = scene;
}

static void refresh(Section *section)
{
    const wpt_network *network = section->ui->network;
    if (!network)
        return;
    section->updating = true;
    for (size_t i = 0; i < WPT_MAX_AGENT_TYPES; i++) {
        wpt_agent_type type;
        const bool exists = wpt_network_get_agent_type(network, i, &type, sizeof type);
        if (exists)
            show_type(section, i, &type);
        if (section->rows[i].count)
            gtk_widget_set_visible(section->rows[i].count, exists);
    }
    show_scene(section);
    section->updating = false;
    g_autofree char *note = wp_describe_population(section->ui->player);
    wp_part_set_text(section->note, note);
}

static GtkWidget *add_number(Section *section, int row, const char *caption, const char *tooltip,
                             GtkWidget *spin)
{
    gtk_widget_set_tooltip_text(spin, tooltip);
    g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(change_scene), section);
    return wp_part_add_row(section->grid, WPT_MAX_AGENT_TYPES + row, caption, spin);
}

GtkWidget *wp_scene_section_new(WpPreviewUi *ui)
{
    Section *section = g_new0(Section, 1);
    section->ui = ui;
    GtkWidget *box = wp_part_section(_("Agents"));
    section->grid = wp_part_add_grid(box);
    GtkWidget *mode =
        gtk_drop_down_new_from_strings((const char *[]){_("Wander"), _("Trips"), NULL});
    gtk_widget_set_tooltip_text(mode, _("Agents either wander by rank and branch ratio, or drive "
                                        "to one destination after another"));
    g_signal_connect(mode, "notify::selected", G_CALLBACK(on_mode_changed), section);
    section->mode = wp_part_add_row(section->grid, WPT_MAX_AGENT_TYPES, _("Mode"), mode);
    section->local_share =
        add_number(section, 1, _("Local trips (%)"), _("The share of trips that stay nearby"),
                   wp_part_spin(0, 100, 5));
    section->local_radius = add_number(section, 2, _("Within (m)"),
                                       _("How far a local trip may go"), wp_part_spin(1, 1e6, 50));
    GtkWidget *through = gtk_check_button_new();
    gtk_widget_set_tooltip_text(
        through, _("Trips may leave where a one-way road ends, and go on where one begins"));
    g_signal_connect_swapped(through, "toggled", G_CALLBACK(change_scene), section);
    section->through_traffic =
        wp_part_add_row(section->grid, WPT_MAX_AGENT_TYPES + 3, _("Through traffic"), through);
    section->seed = add_number(section, 4, _("Seed"),
                               _("The same seed gives the same traffic, here and in the game"),
                               wp_part_spin(0, 9e15, 1));
    section->note = wp_part_add_text(box, "dim-label");
    wp_part_bind(box, ui, section, G_CALLBACK(refresh));
    return box;
}
