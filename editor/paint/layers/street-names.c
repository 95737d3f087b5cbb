/* The name of a street, along each of its links that is long enough to hold it. */
#include "paint/layers/layers.h"
#include "paint/text.h"

static const double end_room = 14; /* pixels left clear at each end of the link */

void wp_draw_street_names(cairo_t *cr, const WpScene *scene)
{
    for (guint i = 0; i < scene->links->len; i++) {
        const WpSceneLink *link = wp_scene_link(scene, i);
        const vector middle = wp_link_point(link, link->length / 2);
        if (!link->street ||
            !wp_rect_holds(wp_rect_grow(scene->area, WP_LABEL_WIDTH / 2.0 + end_room), middle))
            continue;
        const double upright = link->direction.x < 0 ? -1 : 1;
        cairo_save(cr);
        cairo_translate(cr, middle.x, middle.y);
        cairo_rotate(cr, atan2(upright * link->direction.y, upright * link->direction.x));
        wp_text_centred(cr, scene->palette, link->street, link->length - 2 * end_room);
        cairo_restore(cr);
    }
}
