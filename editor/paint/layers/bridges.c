/* Bridges: each deck's shadow, its parapets, and its level of the ground painted again. */
#include "paint/layers/layers.h"

/* In one stroke, so that those of neighbouring decks do not add up. */
static void draw_shadows(cairo_t *cr, const WpScene *scene)
{
    for (guint i = 0; i < scene->decks->len; i++)
        if (wp_may_show(scene, wp_scene_deck(scene, i)->window.bounds))
            wp_trace_outline(cr, scene, &wp_scene_deck(scene, i)->overlap);
    wp_set_colour(cr, scene->palette->shadow, 0.16);
    cairo_set_line_width(cr, 3.4 * scene->metre);
    cairo_stroke(cr);
}

static void draw_deck(cairo_t *cr, const WpScene *scene, const WpSceneDeck *deck)
{
    cairo_save(cr);
    /* A soft edge would let the parapet's stroke show through the road there. */
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    wp_trace_outline(cr, scene, &deck->window);
    cairo_clip(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_DEFAULT);
    wp_set_colour(cr, scene->palette->parapet, 1);
    cairo_set_line_width(cr, 2 * (wp_kerb_width(scene) + fmax(0.3 * scene->metre, 0.7)));
    for (guint i = 0; i < deck->shapes->len; i++) {
        const WpSceneShape *shape = deck->shapes->pdata[i];
        if (wp_shape_is_surface(shape))
            wp_trace_outline(cr, scene, &shape->outline);
    }
    cairo_stroke(cr);
    wp_draw_ground(cr, scene, deck->shapes);
    cairo_restore(cr);
}

void wp_draw_bridges(cairo_t *cr, const WpScene *scene)
{
    draw_shadows(cr, scene);
    for (guint i = 0; i < scene->decks->len; i++)
        if (wp_may_show(scene, wp_scene_deck(scene, i)->window.bounds))
            draw_deck(cr, scene, wp_scene_deck(scene, i));
}
