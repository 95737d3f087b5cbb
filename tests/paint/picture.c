/* Small networks, pictures of them, and a look at single pixels. */
#include "paint/picture.h"

#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 400
};

wpt_network *load_network(const char *attributes, const char *waypoints)
{
    g_autofree char *text = g_strdup_printf("<waypoints %s>%s</waypoints>", attributes, waypoints);
    wpt_network *network = NULL;
    wpt_error error;
    ASSERT_OK(wpt_network_load_memory(text, strlen(text), NULL, &network, &error), error);
    return network;
}

void set_cars(wpt_network *network, int count)
{
    wpt_agent_type car;
    wpt_error error;
    ck_assert(wpt_network_get_agent_type(network, WPT_TYPE_CAR, &car, sizeof car));
    car.count = count;
    ASSERT_OK(wpt_network_set_agent_type(network, WPT_TYPE_CAR, &car, &error), error);
}

wpt_network *make_streets(int side, int cars)
{
    wpt_network *network = NULL;
    wpt_error error;
    wpt_waypoint waypoint;
    wpt_waypoint_defaults(&waypoint, sizeof waypoint);
    ASSERT_OK(wpt_network_new(&network, &error), error);
    for (wpt_id id = 1; id <= side * side; id++) {
        const div_t place = div(id - 1, side);
        waypoint.position = (wpt_point){80.0 * place.rem, 80.0 * place.quot, 0};
        ASSERT_OK(wpt_network_add_waypoint(network, &waypoint, NULL, &error), error);
        if (place.rem > 0)
            ASSERT_OK(wpt_network_connect(network, id - 1, id, true, &error), error);
        if (place.quot > 0)
            ASSERT_OK(wpt_network_connect(network, id - side, id, true, &error), error);
    }
    set_cars(network, cars);
    return network;
}

Picture *picture_new(const wpt_network *network, vector centre, double zoom)
{
    Picture *picture = g_new(Picture, 1);
    picture->image = (WpImage){g_new0(uint32_t, (size_t)SIDE * SIDE), SIDE, SIDE, 1};
    picture->camera = (WpCamera){centre, zoom, SIDE, SIDE, 1, false};
    if (network)
        wp_paint_adopt_settings(&picture->camera, network);
    return picture;
}

Picture *picture_of(wpt_network *network, vector centre, double zoom, const WpPaintOptions *options)
{
    Picture *picture = picture_new(network, centre, zoom);
    cairo_t *cr = wp_image_begin(&picture->image);
    wp_paint_network(cr, network, &picture->camera, options);
    ck_assert_int_eq(cairo_status(cr), CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    return picture;
}

Picture *plain_picture_of(wpt_network *network, vector centre, double zoom)
{
    WpPaintOptions options = wp_paint_defaults();
    options.marks = false;
    return picture_of(network, centre, zoom, &options);
}

void picture_free(Picture *picture)
{
    g_free(picture->image.pixels);
    g_free(picture);
}

uint32_t picture_at(const Picture *picture, double x, double y)
{
    const vector at = wp_camera_to_screen(&picture->camera, (vector){x, y});
    ck_assert(at.x >= 0 && at.x < SIDE && at.y >= 0 && at.y < SIDE);
    return picture->image.pixels[(int)at.y * SIDE + (int)at.x];
}

int colour_distance(uint32_t a, uint32_t b)
{
    int distance = 0;
    for (int shift = 0; shift < 24; shift += 8)
        distance = MAX(distance, abs((int)((a >> shift) & 0xff) - (int)((b >> shift) & 0xff)));
    return distance;
}

int picture_differences(const Picture *a, const Picture *b, int tolerance)
{
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        count += colour_distance(a->image.pixels[i], b->image.pixels[i]) > tolerance;
    return count;
}
