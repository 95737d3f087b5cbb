/* Puts figures into an image quickly, with as much detail as their size can show. */
#include "paint/traffic/figures.h"

#include <glib.h>
#include <string.h>

enum {
    MOST_SPRITES = 2048
};

/* Lengths in pixels, from which a figure is a block, a sprite, and drawn afresh. */
static const double least_block = 2.5;
static const double least_sprite = 9;
static const double least_car_sprite = 14; /* smaller, its windows would make it a dark smudge */
static const double least_drawn = 90;
/* People are shown up to twice their size until this many pixels to a metre. */
static const double life_size_zoom = 15;

/* Compared as bytes, so it has no padding. */
typedef struct {
    float length, width; /* metres */
    int32_t detail;      /* the sprite has two to this power pixels a metre */
    int32_t kind, pose;
    uint32_t colour;
} SpriteKey;

typedef struct {
    SpriteKey key;
    WpImage image;
} Sprite;

struct WpSprites {
    GHashTable *all; /* of Sprite, which it owns */
};

static guint hash_key(const void *data)
{
    const SpriteKey *key = data;
    return key->colour * 31 + (guint)key->detail * 7919 + (guint)key->pose;
}

static gboolean keys_equal(const void *first, const void *second)
{
    return memcmp(first, second, sizeof(SpriteKey)) == 0;
}

static void free_sprite(void *data)
{
    Sprite *sprite = data;
    g_free(sprite->image.pixels);
    g_free(sprite);
}

WpSprites *wp_sprites_new(void)
{
    WpSprites *sprites = g_new(WpSprites, 1);
    sprites->all = g_hash_table_new_full(hash_key, keys_equal, free_sprite, NULL);
    return sprites;
}

void wp_sprites_free(WpSprites *sprites)
{
    g_hash_table_unref(sprites->all);
    g_free(sprites);
}

static Sprite *make_sprite(const SpriteKey *key, const WpFigure *figure)
{
    const double metre = ldexp(1, key->detail);
    const double room = figure->kind == WPT_KIND_WATERWAY ? 2 : 1.05; /* for a boat's wake */
    const double glow = figure->cues ? 2 * WP_FIGURE_GLOW : 0;
    const int width = (int)((figure->length * room + glow) * metre) + 5;
    const int height = (int)((figure->width * room + glow) * metre) + 5;
    Sprite *sprite = g_new(Sprite, 1);
    *sprite = (Sprite){*key, {g_new0(uint32_t, (size_t)width * (size_t)height), width, height, 1}};
    WpFigure model = *figure;
    model.at = (vector){width / 2.0, height / 2.0};
    model.forward = (vector){1, 0};
    cairo_t *cr = wp_image_begin(&sprite->image);
    wp_figure_draw(cr, &model, metre);
    cairo_destroy(cr);
    return sprite;
}

/* What else, beside its size and colour, tells one picture of a figure from another. */
static int32_t pose_of(const WpFigure *figure)
{
    if (figure->kind == WPT_KIND_FOOTPATH)
        return (int32_t)lround(figure->stride * 3);
    return figure->kind == WPT_KIND_ROAD ? (int32_t)figure->cues : figure->moving;
}

static void stamp_sprite(WpSprites *sprites, const WpImage *image, const WpFigure *figure,
                         double metre)
{
    const SpriteKey key = {(float)figure->length,
                           (float)figure->width,
                           (int32_t)ceil(log2(metre * image->scale) + 0.2),
                           (int32_t)figure->kind,
                           pose_of(figure),
                           figure->colour};
    Sprite *sprite = g_hash_table_lookup(sprites->all, &key);
    if (!sprite) {
        if (g_hash_table_size(sprites->all) >= MOST_SPRITES)
            g_hash_table_remove_all(sprites->all);
        sprite = make_sprite(&key, figure);
        g_hash_table_add(sprites->all, sprite);
    }
    wp_stamp_sprite(image, &sprite->image, figure->at, figure->forward, ldexp(metre, -key.detail));
}

void wp_sprites_stamp(WpSprites *sprites, const WpImage *image, cairo_t *cr, const WpFigure *figure,
                      double metre)
{
    const double length = figure->length * metre;
    const double width = figure->width * metre;
    const bool walks = figure->kind == WPT_KIND_FOOTPATH;
    if (MAX(length, width) >= least_drawn)
        wp_figure_draw(cr, figure, metre);
    else if (walks && length >= 3)
        stamp_sprite(sprites, image, figure, MAX(metre, MIN(2 * metre, life_size_zoom)));
    else if (length >= (figure->kind == WPT_KIND_ROAD ? least_car_sprite : least_sprite))
        stamp_sprite(sprites, image, figure, metre);
    else if (length >= least_block && !walks)
        wp_stamp_box(image, figure->at, figure->forward, length, MAX(width, 2.2), figure->colour);
    else
        wp_stamp_dot(image, figure->at, walks ? MIN(1.2 + 0.6 * metre, 3.5) : 2.5, figure->colour);
}
