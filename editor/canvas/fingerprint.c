/* Hashes a scene's shapes and decks into the cells of a tile. */
#include "canvas/fingerprint.h"

#include <string.h>

static guint64 mix(guint64 hash, double value)
{
    guint64 bits = 0;
    memcpy(&bits, &value, sizeof bits);
    hash = (hash ^ bits) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    return hash ^ (hash >> 29);
}

static guint64 hash_outline(const WpScene *scene, const WpOutline *outline)
{
    const wpt_point *points = wp_scene_points(scene, outline);
    guint64 hash = 1;
    for (guint i = 0; i < outline->count; i++)
        hash = mix(mix(mix(hash, points[i].x), points[i].y), points[i].z);
    return hash;
}

static guint64 hash_shape(const WpScene *scene, const WpSceneShape *shape)
{
    return mix(mix(hash_outline(scene, &shape->outline), shape->width),
               2 * shape->material + shape->selected);
}

/* Hashes are summed, since the layout gives its shapes in no set order. */
static void add_to_cells(WpFingerprint *fingerprint, const WpScene *scene, WpRect bounds,
                         guint64 hash)
{
    const WpRect part =
        wp_rect_intersection(wp_rect_grow(bounds, wp_scene_fringe(scene)), scene->area);
    if (wp_rect_is_empty(part))
        return;
    for (int row = (int)part.min_y / WP_CELL_SIZE; row * WP_CELL_SIZE < part.max_y; row++)
        for (int column = (int)part.min_x / WP_CELL_SIZE; column * WP_CELL_SIZE < part.max_x;
             column++)
            fingerprint->cells[row][column] += hash;
}

static WpFingerprint take_fingerprint(const WpScene *scene)
{
    WpFingerprint fingerprint = {0};
    for (guint i = 0; i < scene->shapes->len; i++) {
        const WpSceneShape *shape = wp_scene_shape(scene, i);
        add_to_cells(&fingerprint, scene, shape->outline.bounds, hash_shape(scene, shape));
    }
    for (guint i = 0; i < scene->decks->len; i++) {
        const WpSceneDeck *deck = wp_scene_deck(scene, i);
        add_to_cells(&fingerprint, scene, deck->window.bounds, hash_outline(scene, &deck->overlap));
    }
    return fingerprint;
}

WpRect wp_fingerprint_update(WpFingerprint *fingerprint, const WpScene *scene)
{
    const WpFingerprint now = take_fingerprint(scene);
    const WpRect area = scene->area;
    WpRect changed = wp_rect_empty();
    for (int y = (int)area.min_y; y < area.max_y; y += WP_CELL_SIZE) {
        for (int x = (int)area.min_x; x < area.max_x; x += WP_CELL_SIZE) {
            guint64 *cell = &fingerprint->cells[y / WP_CELL_SIZE][x / WP_CELL_SIZE];
            const guint64 hash = now.cells[y / WP_CELL_SIZE][x / WP_CELL_SIZE];
            if (*cell != hash)
                changed =
                    wp_rect_union(changed, (WpRect){x, y, x + WP_CELL_SIZE, y + WP_CELL_SIZE});
            *cell = hash;
        }
    }
    return changed;
}
