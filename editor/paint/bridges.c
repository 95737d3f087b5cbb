/*
 * Bridges. The surfaces are painted flat; wherever a way passes over another, that stretch is then
 * painted again as a deck. So a road that merely climbs a hill has no seams.
 */
#include "paint/layers.h"

#include "paint/glyphs.h"

typedef struct {
    const WpSceneWay *way;
    WpSpan span;
    double height; /* metres */
} Deck;

static double height_at(const WpSceneWay *way, double share)
{
    return way->ends[0].height + (way->ends[1].height - way->ends[0].height) * share;
}

/* Adds the stretch of `upper` that lies over `lower`, if there is one. */
static void find_deck(const WpScene *scene, const WpSceneWay *upper, const WpSceneWay *lower,
                      GArray *decks)
{
    /* Seen from the lower way, what it covers is an upright box. */
    const vector start = vector_subtract(upper->ends[0].at, lower->ends[0].at);
    const vector local_start = {vector_dot(lower->direction, start),
                                vector_cross(lower->direction, start)};
    const vector local_direction = {vector_dot(lower->direction, upper->direction),
                                    vector_cross(lower->direction, upper->direction)};
    const double side =
        lower->half_width + upper->half_width * fabs(local_direction.x) + scene->metre;
    const double tip =
        upper->half_width * fabs(local_direction.y) + lower->half_width * fabs(local_direction.x);
    const WpSpan span = wp_layout_clip(local_start, local_direction, upper->length,
                                       (WpRect){-tip, -side, lower->length + tip, side});
    if (span.from >= span.to)
        return;
    const double middle = (span.from + span.to) / 2;
    const vector point = vector_along(upper->ends[0].at, upper->direction, middle);
    const double below =
        height_at(lower, segment_nearest(lower->ends[0].at, lower->ends[1].at, point));
    const WpSpan visible = wp_way_visible(scene, upper);
    const Deck deck = {upper,
                       {fmax(span.from, visible.from), fmin(span.to, visible.to)},
                       height_at(upper, middle / upper->length)};
    if (deck.height - below >= WP_CLEARANCE - 1e-6 && deck.span.from < deck.span.to)
        g_array_append_val(decks, deck);
}

static bool are_joined(const WpSceneWay *a, const WpSceneWay *b)
{
    return a->ends[0].node == b->ends[0].node || a->ends[0].node == b->ends[1].node ||
           a->ends[1].node == b->ends[0].node || a->ends[1].node == b->ends[1].node;
}

static int compare_heights(const void *first, const void *second)
{
    const Deck *a = first;
    const Deck *b = second;
    return (a->height > b->height) - (a->height < b->height);
}

static GArray *find_decks(const WpScene *scene)
{
    GArray *decks = g_array_new(FALSE, FALSE, sizeof(Deck));
    double lowest = INFINITY;
    for (guint i = 0; i < scene->ways->len; i++) {
        const WpSceneEnd *ends = wp_scene_way(scene, i)->ends;
        lowest = fmin(lowest, fmin(ends[0].height, ends[1].height));
    }
    /* Thousands of ways piled on one spot would otherwise make millions of decks. */
    const guint most_decks = 16 * scene->ways->len;
    for (guint i = 0; i < scene->ways->len && decks->len < most_decks; i++) {
        const WpSceneWay *upper = wp_scene_way(scene, i);
        const double ceiling =
            MAX(upper->ends[0].height, upper->ends[1].height) - WP_CLEARANCE + 1e-6;
        for (guint k = 0; k < scene->ways->len && ceiling >= lowest; k++) {
            const WpSceneWay *lower = wp_scene_way(scene, k);
            if (MIN(lower->ends[0].height, lower->ends[1].height) <= ceiling &&
                !are_joined(upper, lower))
                find_deck(scene, upper, lower, decks);
        }
    }
    g_array_sort(decks, compare_heights);
    return decks;
}

/* Adds the deck, `outset` wider on each side, with a round joint where it reaches a waypoint. */
static void trace_deck(cairo_t *cr, const Deck *deck, double outset, double overrun)
{
    const WpSceneWay *way = deck->way;
    const double half_width = way->half_width + outset;
    const double from = fmax(deck->span.from - overrun, 0);
    const double to = fmin(deck->span.to + overrun, way->length);
    wp_glyph_band(cr, vector_along(way->ends[0].at, way->direction, from),
                  vector_along(way->ends[0].at, way->direction, to), half_width);
    if (from <= 0)
        wp_glyph_disc(cr, way->ends[0].at, half_width);
    if (to >= way->length)
        wp_glyph_disc(cr, way->ends[1].at, half_width);
}

static void fill_decks(cairo_t *cr, const Deck *decks, guint count, double outset)
{
    for (guint i = 0; i < count; i++)
        trace_deck(cr, &decks[i], outset, 0);
    cairo_fill(cr);
}

/* Decks of one level are painted together, so that one's parapet does not cut across the next. */
static void draw_level(cairo_t *cr, const WpScene *scene, const Deck *decks, guint count)
{
    const double parapet = fmax(0.4 * scene->metre, 0.9);
    wp_set_colour(cr, scene->palette->shadow, 0.12);
    fill_decks(cr, decks, count, parapet + 1.1 * scene->metre);
    fill_decks(cr, decks, count, parapet + 0.5 * scene->metre);
    wp_set_colour(cr, scene->palette->parapet, 1);
    fill_decks(cr, decks, count, parapet);

    /* The surface runs on past the parapet, over the rim that a round joint leaves. */
    const double overrun = parapet + 1.2 * scene->metre;
    for (guint i = 0; i < count; i++) {
        wp_set_colour(cr, wp_surface_colour(scene->palette, decks[i].way->kind), 1);
        trace_deck(cr, &decks[i], 0, overrun + decks[i].way->half_width);
        cairo_fill(cr);
    }
    cairo_save(cr);
    for (guint i = 0; i < count; i++)
        trace_deck(cr, &decks[i], 0, overrun + decks[i].way->half_width);
    cairo_clip(cr);
    for (guint i = 0; i < scene->ways->len; i++) {
        const WpSceneWay *way = wp_scene_way(scene, i);
        bool on_level = false;
        for (guint k = 0; k < count && !on_level; k++)
            on_level = are_joined(way, decks[k].way);
        if (on_level)
            wp_draw_markings(cr, scene, way);
    }
    cairo_restore(cr);
}

void wp_draw_bridges(cairo_t *cr, const WpScene *scene)
{
    g_autoptr(GArray) decks = find_decks(scene);
    for (guint first = 0; first < decks->len;) {
        const Deck *level = &g_array_index(decks, Deck, first);
        guint count = 1;
        while (first + count < decks->len &&
               level[count].height - level->height < WP_CLEARANCE - 1e-6)
            count++;
        draw_level(cr, scene, level, count);
        first += count;
    }
}
