/* Lays the tiles out in the view, with those of another zoom where some are not yet painted. */
#include "canvas/tile-sheet.h"

/* A stand-in is stretched or shrunk by at most this. */
static const double most_stretch = 40;

/* Adds the painted tiles of other zooms that lie in the view. */
static void list_stand_ins(WpTiles *tiles, const WpCamera *view, GPtrArray *stand_ins)
{
    GHashTableIter iterator;
    void *data = NULL;
    g_hash_table_iter_init(&iterator, tiles->all);
    while (g_hash_table_iter_next(&iterator, &data, NULL)) {
        const Tile *tile = data;
        const double stretch = view->zoom / tile->key.zoom;
        if (tile->painted && stretch != 1 && stretch < most_stretch && stretch > 1 / most_stretch &&
            wp_rect_overlaps(tile_place(tile, view), (WpRect){0, 0, view->width, view->height}))
            g_ptr_array_add(stand_ins, data);
    }
}

/* The zoom whose tiles cover most of `gap`; of those that cover it all, the nearest. */
static double choose_stand_in(const GPtrArray *stand_ins, const WpCamera *view, WpRect gap)
{
    double best_zoom = 0;
    double best_score = 0;
    double cover = 0;
    for (guint i = 0; i < stand_ins->len; i++) {
        const Tile *tile = stand_ins->pdata[i];
        const WpRect part = wp_rect_intersection(tile_place(tile, view), gap);
        if (!wp_rect_is_empty(part))
            cover += (part.max_x - part.min_x) * (part.max_y - part.min_y);
        if (i + 1 < stand_ins->len && ((Tile *)stand_ins->pdata[i + 1])->key.zoom == tile->key.zoom)
            continue;
        const double score = cover * (1 - 0.05 * fabs(log2(view->zoom / tile->key.zoom)));
        if (score > best_score) {
            best_score = score;
            best_zoom = tile->key.zoom;
        }
        cover = 0;
    }
    return best_zoom;
}

static int compare_zooms(const void *first, const void *second)
{
    const double a = (*(Tile *const *)first)->key.zoom;
    const double b = (*(Tile *const *)second)->key.zoom;
    return (a > b) - (a < b);
}

void wp_tiles_show(WpTiles *tiles, const WpCamera *camera, WpTileVisitor visit, void *data)
{
    g_autoptr(GPtrArray) stand_ins = g_ptr_array_new();
    list_stand_ins(tiles, camera, stand_ins);
    g_ptr_array_sort(stand_ins, compare_zooms);
    for (guint i = 0; i < tiles->wanted->len; i++) {
        const Tile *tile = tiles->wanted->pdata[i];
        const WpRect place = tile_place(tile, camera);
        const WpRect gap =
            wp_rect_intersection(place, (WpRect){0, 0, camera->width, camera->height});
        if (wp_rect_is_empty(gap))
            continue;
        if (tile->texture)
            visit(tile->texture, place, place, data);
        if (tile->painted)
            continue;
        const double zoom = choose_stand_in(stand_ins, camera, gap);
        for (guint k = 0; k < stand_ins->len; k++) {
            const Tile *other = stand_ins->pdata[k];
            if (other->key.zoom == zoom && other->texture &&
                wp_rect_overlaps(tile_place(other, camera), gap))
                visit(other->texture, tile_place(other, camera), gap, data);
        }
    }
}
