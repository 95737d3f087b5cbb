/* Draws a junction's lane connections, signs and handles; or the turns of one of its phases. */
#include "paint/glyphs.h"
#include "tools/junction/handles.h"

static const WpColour white = {1, 1, 1};

typedef struct Ink {
    WpColour colour;
    double width, alpha;
    bool is_dashed;
} Ink;

static void draw_turn(const Sketch *sketch, const wpt_point points[TURN_POINTS], Ink ink)
{
    static const double dashes[] = {8, 7};
    cairo_t *cr = sketch->cr;
    vector at = {0, 0}, before = at;
    cairo_save(cr);
    cairo_new_path(cr);
    for (int i = 0; i < TURN_POINTS; i++) {
        before = at;
        at = wp_camera_place(sketch->camera, points[i]);
        cairo_line_to(cr, at.x, at.y);
    }
    wp_set_colour(cr, ink.colour, ink.alpha);
    cairo_set_line_width(cr, ink.width);
    cairo_set_dash(cr, dashes, ink.is_dashed ? G_N_ELEMENTS(dashes) : 0, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, dashes, 0, 0);
    wp_glyph_chevron(cr, at, vector_unit(vector_subtract(at, before)), 4 + 2 * ink.width);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_phase(Document *document, const wpt_intersection *junction, const Sketch *sketch,
                       size_t phase, JunctionHandle hovered)
{
    const WpPalette *palette = sketch->palette;
    const Ink inks[] = {[GREEN_NONE] = {white, 1.25, 0.55},
                        [GREEN_PROTECTED] = {palette->signal_green, 4, 1},
                        [GREEN_PERMITTED] = {palette->signal_green, 3, 1, true},
                        [GREEN_CONFLICTING] = {palette->signal_red, 4, 1}};
    for (GreenKind kind = GREEN_NONE; kind <= GREEN_CONFLICTING; kind++) {
        for (size_t i = 0; i < junction->turn_count; i++) {
            wpt_point points[TURN_POINTS];
            if (junction_green(document, junction, i, phase) != kind ||
                !junction_trace_turn(document, junction, i, points))
                continue;
            if (hovered.part == PART_TURN && hovered.index == i)
                draw_turn(sketch, points, (Ink){white, inks[kind].width + 3, 0.9});
            draw_turn(sketch, points, inks[kind]);
        }
    }
}

static void draw_connections(Document *document, const wpt_intersection *junction,
                             const Sketch *sketch, JunctionHandle lane)
{
    bool has_focus = lane.part == PART_LANE_IN;
    const Ink inks[] = {{white, 1.25, has_focus ? 0.3 : 0.75},
                        {sketch->palette->signal_amber, 3, 1}};
    for (size_t i = 0; i < 2 * junction->turn_count; i++) {
        const wpt_turning *turn = &junction->turns[i % junction->turn_count];
        bool is_on_top = i >= junction->turn_count;
        for (int from = 0; from < WPT_MAX_LANES; from++) {
            if (is_on_top != (has_focus && lane.index == turn->approach && lane.lane == from))
                continue;
            for (int to = -1; (to = g_bit_nth_lsf(turn->lanes[from], to)) >= 0;) {
                wpt_point points[TURN_POINTS];
                junction_trace(document, junction, turn, from, to, points);
                draw_turn(sketch, points, inks[is_on_top]);
            }
        }
    }
}

/* The signs of the road: a diamond goes first, a triangle gives way, and an octagon halts. */
static void draw_sign(const Sketch *sketch, vector at, wpt_control control)
{
    cairo_t *cr = sketch->cr;
    const WpPalette *palette = sketch->palette;
    if (control == WPT_CONTROL_GIVE_WAY) {
        wp_glyph_polygon(cr, at, 12, 3, G_PI / 2);
        wp_glyph_fill_with_rim(cr, palette->stop, white, 1);
        wp_glyph_polygon(cr, at, 6, 3, G_PI / 2);
    } else if (control == WPT_CONTROL_STOP) {
        wp_glyph_polygon(cr, at, 10, 8, G_PI / 8);
        wp_glyph_fill_with_rim(cr, palette->stop, white, 1);
        cairo_rectangle(cr, at.x - 5, at.y - 1.5, 10, 3);
    } else {
        wp_glyph_polygon(cr, at, 10, 4, 0);
        wp_glyph_fill_with_rim(cr, palette->signal_amber, palette->text, 1);
    }
    wp_set_colour(cr, white, 1);
    cairo_fill(cr);
}

static void draw_handle(const wpt_intersection *junction, const Sketch *sketch,
                        JunctionHandle handle)
{
    cairo_t *cr = sketch->cr;
    vector at = wp_camera_place(sketch->camera, handle.at);
    cairo_new_path(cr);
    if (handle.part == PART_SIGN) {
        draw_sign(sketch, at, junction->approaches[handle.index].control);
        return;
    }
    bool is_out = handle.part == PART_LANE_OUT;
    WpColour colour =
        handle.part == PART_POCKET ? sketch->palette->hint : sketch->palette->selection;
    wp_glyph_disc(cr, at, handle.part == PART_POCKET ? 7 : 5);
    wp_glyph_fill_with_rim(cr, is_out ? white : colour, is_out ? colour : white, 1);
    if (handle.part != PART_POCKET)
        return;
    cairo_rectangle(cr, at.x - 4, at.y - 1, 8, 2);
    cairo_rectangle(cr, at.x - 1, at.y - 4, 2, 8);
    wp_set_colour(cr, white, 1);
    cairo_fill(cr);
}

void junction_sketch(Document *document, const wpt_intersection *junction, const Sketch *sketch,
                     JunctionHandle lane, JunctionHandle hovered)
{
    size_t phase = junction_shown_phase(document, junction);
    if (phase != WPT_NO_INDEX) {
        draw_phase(document, junction, sketch, phase, hovered);
        return;
    }
    double pixel = 1 / sketch->camera->zoom;
    draw_connections(document, junction, sketch, lane);
    g_autoptr(GArray) handles = junction_handles(document, junction, pixel);
    for (guint i = 0; i < handles->len; i++)
        draw_handle(junction, sketch, g_array_index(handles, JunctionHandle, i));
    if (hovered.part != PART_NONE)
        sketch_ring(sketch, hovered.at, (hovered.part == PART_SIGN ? 14 : 10) * pixel,
                    sketch->palette->hint);
}
