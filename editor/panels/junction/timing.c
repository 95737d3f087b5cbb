/* Lays out and paints the timing diagram, and acts on clicks in it. */
#include "panels/junction/timing.h"

#include "paint/text.h"

#include <glib/gi18n.h>
#include <math.h>

/* Pixels. */
#define NAMES_WIDTH 64.0
#define HEADING_HEIGHT 22
#define ROW_HEIGHT 15
#define BAR_HEIGHT 10.0
#define AXIS_HEIGHT 18

static bool has_vehicles(const wpt_intersection *junction, size_t phase)
{
    for (size_t i = 0; i < junction->turn_count; i++)
        if (junction->turns[i].phases >> phase & 1)
            return true;
    return false;
}

/* Seconds into the cycle. With `phase_count` it is the length of the cycle. */
static double phase_start(const wpt_intersection *junction, size_t phase)
{
    double seconds = 0;
    for (size_t i = 0; i < phase; i++)
        seconds += junction->greens[i] + junction->clearance +
                   (has_vehicles(junction, i) ? junction->amber : 0);
    return seconds;
}

static double place_of(const wpt_intersection *junction, double width, double seconds)
{
    return NAMES_WIDTH +
           (width - NAMES_WIDTH) * seconds / phase_start(junction, junction->phase_count);
}

/* The turn in a row. Banned ones have none, and `turn_count` stands for the pedestrians. */
static size_t turn_in_row(const wpt_intersection *junction, size_t row)
{
    for (size_t i = 0; i < junction->turn_count; i++)
        if (!junction->turns[i].is_banned && row-- == 0)
            return i;
    return row == 0 ? junction->turn_count : WPT_NO_INDEX;
}

static size_t count_rows(const wpt_intersection *junction)
{
    size_t rows = 1;
    for (size_t i = 0; i < junction->turn_count; i++)
        rows += !junction->turns[i].is_banned;
    return rows;
}

int timing_height(const wpt_intersection *junction)
{
    return HEADING_HEIGHT + (int)count_rows(junction) * ROW_HEIGHT + AXIS_HEIGHT;
}

typedef struct Diagram {
    cairo_t *cr;
    const WpPalette *palette;
    Document *document;
    const wpt_intersection *junction;
    double width;
} Diagram;

static void trace_bar(const Diagram *diagram, double from, double to, double middle, double height)
{
    double left = round(place_of(diagram->junction, diagram->width, from));
    cairo_rectangle(diagram->cr, left, middle - height / 2,
                    round(place_of(diagram->junction, diagram->width, to)) - left, height);
}

static void fill_bar(const Diagram *diagram, double from, double to, double middle, double height,
                     WpColour colour)
{
    trace_bar(diagram, from, to, middle, height);
    wp_set_colour(diagram->cr, colour, 1);
    cairo_fill(diagram->cr);
}

/* Stripes, so that the kinds of green differ in more than colour. */
static void hatch_bar(const Diagram *diagram, double from, double to, double middle,
                      WpColour colour)
{
    cairo_t *cr = diagram->cr;
    cairo_save(cr);
    trace_bar(diagram, from, to, middle, BAR_HEIGHT);
    cairo_clip(cr);
    for (int x = 0; x < diagram->width; x += 7) {
        cairo_move_to(cr, x, middle + BAR_HEIGHT);
        cairo_rel_line_to(cr, 2 * BAR_HEIGHT, -2 * BAR_HEIGHT);
    }
    wp_set_colour(cr, colour, 1);
    cairo_set_line_width(cr, 2.5);
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* A green that goes on in the next phase has no amber. */
static void paint_green(const Diagram *diagram, size_t turn, size_t phase, double middle)
{
    const wpt_intersection *junction = diagram->junction;
    const WpPalette *palette = diagram->palette;
    GreenKind kind = junction_green(diagram->document, junction, turn, phase);
    if (kind == GREEN_NONE)
        return;
    bool goes_on = junction->turns[turn].phases >> (phase + 1) % junction->phase_count & 1;
    double from = phase_start(junction, phase);
    double to = goes_on ? phase_start(junction, phase + 1) : from + junction->greens[phase];
    fill_bar(diagram, from, to, middle, BAR_HEIGHT, palette->signal_green);
    if (kind != GREEN_PROTECTED)
        hatch_bar(diagram, from, to, middle,
                  kind == GREEN_PERMITTED ? palette->background : palette->error);
    if (!goes_on)
        fill_bar(diagram, to, to + junction->amber, middle, BAR_HEIGHT, palette->signal_amber);
}

static char *name_turn(const wpt_intersection *junction, size_t index)
{
    if (index == junction->turn_count)
        return g_strdup(C_("signal", "Walk"));
    const wpt_leg *exit = &junction->exits[junction->turns[index].exit];
    return g_strdup_printf("%s → %s",
                           junction_bearing(&junction->approaches[junction->turns[index].approach]),
                           compass_point(exit->direction_x, exit->direction_y));
}

static void paint_row(const Diagram *diagram, size_t row)
{
    const wpt_intersection *junction = diagram->junction;
    size_t turn = turn_in_row(junction, row);
    double middle = HEADING_HEIGHT + (double)row * ROW_HEIGHT + floor(ROW_HEIGHT / 2.0);
    g_autofree char *name = name_turn(junction, turn);
    wp_text_label(diagram->cr, diagram->palette, (vector){3, middle}, name, 1);
    fill_bar(diagram, 0, phase_start(junction, junction->phase_count), middle, 2,
             diagram->palette->signal_red);
    for (size_t phase = 0; phase < junction->phase_count; phase++) {
        double from = phase_start(junction, phase);
        if (turn < junction->turn_count)
            paint_green(diagram, turn, phase, middle);
        else if (junction->pedestrian_phases >> phase & 1)
            fill_bar(diagram, from, from + junction->greens[phase], middle, BAR_HEIGHT,
                     diagram->palette->signal_green);
    }
}

static void paint_column(const Diagram *diagram, size_t phase)
{
    const wpt_intersection *junction = diagram->junction;
    const WpPalette *palette = diagram->palette;
    double from = phase_start(junction, phase), to = phase_start(junction, phase + 1);
    double height = timing_height(junction) - AXIS_HEIGHT;
    bool is_shown = phase == junction_shown_phase(diagram->document, junction);
    trace_bar(diagram, from, to, height / 2, height);
    wp_set_colour(diagram->cr, is_shown ? palette->selection : palette->text,
                  is_shown    ? 0.25
                  : phase % 2 ? 0.09
                              : 0.03);
    cairo_fill(diagram->cr);
    g_autofree char *number = g_strdup_printf("%zu", phase + 1);
    wp_text_tag(diagram->cr, is_shown ? palette->selection : palette->road,
                (vector){place_of(junction, diagram->width, (from + to) / 2), HEADING_HEIGHT / 2.0},
                number);
}

void timing_paint(cairo_t *cr, const WpPalette *palette, Document *document,
                  const wpt_intersection *junction, double width)
{
    const Diagram diagram = {cr, palette, document, junction, width};
    wp_set_colour(cr, palette->background, 1);
    cairo_paint(cr);
    for (size_t phase = 0; phase < junction->phase_count; phase++)
        paint_column(&diagram, phase);
    for (size_t row = 0; row < count_rows(junction); row++)
        paint_row(&diagram, row);
    g_autofree char *cycle =
        g_strdup_printf(_("One cycle: %.0f s"), phase_start(junction, junction->phase_count));
    wp_text_label(cr, palette, (vector){NAMES_WIDTH, timing_height(junction) - AXIS_HEIGHT / 2.0},
                  cycle, 0.8);
}

static void toggle(Document *document, wpt_intersection *junction, size_t turn, size_t phase)
{
    wpt_error error;
    wpt_status status;
    document_begin(document, _("Edit Signal"));
    if (turn < junction->turn_count) {
        status = junction_toggle_green(document, junction, turn, phase, &error);
    } else {
        junction_drop_stand_ins(junction, phase + 1);
        junction->pedestrian_phases ^= UINT64_C(1) << phase;
        status = wpt_network_set_plan(document_get_network(document), junction, &error);
    }
    document_end(document, status, &error);
}

void timing_click(Document *document, double width, double x, double y)
{
    g_autoptr(wpt_intersection) junction = junction_selected(document);
    if (!junction || junction->phase_count == 0 || x < NAMES_WIDTH)
        return;
    size_t phase = 0;
    while (phase + 1 < junction->phase_count &&
           x >= place_of(junction, width, phase_start(junction, phase + 1)))
        phase++;
    if (y < HEADING_HEIGHT) {
        EditOptions *options = document_get_options(document);
        options->phase_number = options->phase_number == phase + 1 ? 0 : phase + 1;
        document_options_changed(document);
        return;
    }
    size_t turn = turn_in_row(junction, (size_t)((y - HEADING_HEIGHT) / ROW_HEIGHT));
    /* Taking a turn out of the phase that stands in for its green would only make another. */
    bool stands_in = junction->own_phase_count > 0 && phase >= junction->own_phase_count &&
                     turn < junction->turn_count && junction->turns[turn].phases >> phase & 1;
    if (turn != WPT_NO_INDEX && !stands_in)
        toggle(document, junction, turn, phase);
}
