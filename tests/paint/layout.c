/* The picture shows the road layout: all of its shapes, and nothing else. */
#include "paint/layers/heights.h"
#include "paint/picture.h"
#include "paint/polygon.h"
#include "paint/scene/shapes.h"

#include "geometry/plane.h"

/* A signalled T whose stem bends, and whose top has a median, shoulders and a change of width. */
static const char junction[] =
    "<waypoint id='1' x='0' y='0'><neighbours>2,3,4</neighbours><width>16</width><signal/>"
    "<link to='2' median='2' shoulder='2'/></waypoint>"
    "<waypoint id='2' x='80' y='0'><neighbours>1</neighbours><width>16</width>"
    "<link to='1' median='2' shoulder='2'/></waypoint>"
    "<waypoint id='3' x='-80' y='0'><neighbours>1</neighbours></waypoint>"
    "<waypoint id='4' x='0' y='-22'><neighbours>1,5</neighbours></waypoint>"
    "<waypoint id='5' x='-30' y='-40'><neighbours>4</neighbours></waypoint>";

typedef struct {
    wpt_point at;
    bool inside;
    double edge_distance;
} Probe;

static bool probe_shape(const wpt_layout_shape *shape, void *data)
{
    Probe *probe = data;
    const wpt_point edge = wp_polygon_nearest(shape->points, shape->point_count, probe->at);
    probe->inside |= wp_polygon_holds(shape->points, shape->point_count, probe->at);
    probe->edge_distance = fmin(probe->edge_distance, plane_distance(edge, probe->at));
    return true;
}

static void visit_parts(wpt_layout *layout, uint32_t parts, wpt_layout_visitor visit, void *data)
{
    wpt_layout_query query;
    wpt_error error;
    wpt_layout_query_defaults(&query, sizeof query);
    query.parts = parts;
    ASSERT_OK(wpt_layout_shapes(layout, &query, visit, data, &error), error);
}

START_TEST(ground_is_painted_exactly_where_the_layout_has_a_surface)
{
    static const double zooms[] = {0.6, 1.5, 4};
    g_autoptr(wpt_network) network = load_network("", junction);
    g_autoptr(wpt_layout) layout = wp_layout_new(network);
    g_autoptr(Picture) picture = plain_picture_of(network, (vector){0, 0}, zooms[_i]);
    const uint32_t background = wp_colour_pack(wp_palette(false)->background);
    int inside = 0;
    for (int y = -48; y < 16; y += 2) {
        for (int x = -48; x < 48; x += 2) {
            Probe probe = {{x, y, 0}, false, INFINITY};
            visit_parts(layout, WPT_PARTS_SURFACE, probe_shape, &probe);
            if (probe.edge_distance < 0.3 + 2 / zooms[_i])
                continue;
            inside += probe.inside;
            if (probe.inside != (colour_distance(picture_at(picture, x, y), background) > 2))
                ck_abort_msg("the picture and the layout differ at %d, %d", x, y);
        }
    }
    ck_assert_int_gt(inside, 20);
}
END_TEST

static bool keep_middle(const wpt_layout_shape *shape, void *middle)
{
    wpt_point sum = {0, 0, 0};
    for (size_t i = 0; i < shape->point_count; i++)
        sum = point_along(sum, shape->points[i], 1.0 / (double)shape->point_count);
    *(wpt_point *)middle =
        shape->width > 0 ? point_between(shape->points[0], shape->points[1], 0.5) : sum;
    return true;
}

START_TEST(what_lies_on_a_road_stands_out_from_it)
{
    static const wpt_part parts[] = {WPT_PART_MEDIAN, WPT_PART_SHOULDER, WPT_PART_CENTRE_LINE,
                                     WPT_PART_EDGE_LINE, WPT_PART_STOP_LINE};
    g_autoptr(wpt_network) network = load_network("", junction);
    g_autoptr(wpt_layout) layout = wp_layout_new(network);
    wpt_point at = {NAN, NAN, NAN};
    visit_parts(layout, parts[_i], keep_middle, &at);
    g_autoptr(Picture) picture = plain_picture_of(network, point_in_plane(at), 40);
    const uint32_t colour = picture_at(picture, at.x, at.y);
    ck_assert_int_gt(colour_distance(colour, wp_colour_pack(wp_palette(false)->road)), 10);
    ck_assert_int_gt(colour_distance(colour, wp_colour_pack(wp_palette(false)->background)), 5);
}
END_TEST

START_TEST(only_a_narrow_gap_beside_a_pavement_is_filled)
{
    g_autoptr(wpt_network) network = load_network(
        "", "<waypoint id='1' x='-50' y='0'><neighbours>2</neighbours></waypoint>"
            "<waypoint id='2' x='50' y='0'/>"
            "<waypoint id='3' x='-50' "
            "y='5.5'><neighbours>4</neighbours><kind>footpath</kind><width>2</width></waypoint>"
            "<waypoint id='4' x='50' y='5.5'><kind>footpath</kind><width>2</width></waypoint>"
            "<waypoint id='5' x='-50' "
            "y='-7'><neighbours>6</neighbours><kind>footpath</kind><width>2</width></waypoint>"
            "<waypoint id='6' x='50' y='-7'><kind>footpath</kind><width>2</width></waypoint>");
    g_autoptr(Picture) picture = plain_picture_of(network, (vector){0, 0}, 20);
    for (int step = -90; step < 90; step++) {
        ASSERT_COLOUR(picture, 0.1 * step, 4.15, wp_palette(false)->road_edge);
        ASSERT_COLOUR(picture, 0.1 * step, -4.15, wp_palette(false)->background);
    }
}
END_TEST

/* Its links end, and its height passes that of a bridge, within the picture. */
START_TEST(a_road_up_a_hill_has_no_seams)
{
    static const char format[] =
        "<waypoint id='1' x='-30' y='0'><neighbours>2</neighbours></waypoint>"
        "<waypoint id='2' x='0' y='5' z='%d'><neighbours>3</neighbours></waypoint>"
        "<waypoint id='3' x='30' y='0' z='%d'/>";
    g_autofree char *level_text = g_strdup_printf(format, 0, 0);
    g_autofree char *hill_text = g_strdup_printf(format, 4, 8);
    g_autoptr(wpt_network) level = load_network("", level_text);
    g_autoptr(wpt_network) hill = load_network("", hill_text);
    g_autoptr(Picture) first = plain_picture_of(level, (vector){0, 0}, 8);
    g_autoptr(Picture) second = plain_picture_of(hill, (vector){0, 0}, 8);
    ck_assert_int_eq(picture_differences(first, second, 40), 0);
}
END_TEST

/* The middle road has a waypoint over the lowest, so its deck is made of two shapes. */
START_TEST(three_levels_stack_by_height_whatever_their_kinds)
{
    g_autoptr(wpt_network) network = load_network(
        "", "<waypoint id='1' x='-50' y='0' z='6'><neighbours>2</neighbours></waypoint>"
            "<waypoint id='2' x='5' y='0' z='6'><neighbours>3</neighbours></waypoint>"
            "<waypoint id='3' x='50' y='0' z='6'/>"
            "<waypoint id='4' x='0' y='-50'><neighbours>5</neighbours><width>20</width></waypoint>"
            "<waypoint id='5' x='0' y='50'><width>20</width></waypoint>"
            "<waypoint id='6' x='-40' y='-40' "
            "z='12'><neighbours>7</neighbours><kind>footpath</kind></waypoint>"
            "<waypoint id='7' x='40' y='40' z='12'><kind>footpath</kind></waypoint>");
    g_autoptr(Picture) picture = plain_picture_of(network, (vector){0, 0}, 12);
    const WpPalette *palette = wp_palette(false);
    ASSERT_COLOUR(picture, 0, 0, palette->footpath);
    ASSERT_COLOUR(picture, 3.9, 3.9, palette->footpath);
    ASSERT_COLOUR(picture, -7, 3.9, palette->parapet);
    for (int step = 0; step < 120; step++)
        ASSERT_COLOUR(picture, 4 + 0.1 * step, -2.5, palette->road);
}
END_TEST

START_TEST(shading_grows_lighter_with_height)
{
    g_autoptr(wpt_network) network =
        load_network("", "<waypoint id='1' x='-100' y='0' "
                         "z='-3'><neighbours>2</neighbours><width>30</width></waypoint>"
                         "<waypoint id='2' x='100' y='0' z='16.5'><width>30</width></waypoint>");
    WpPaintOptions options = wp_paint_defaults();
    options.marks = false;
    options.shading = wp_shading_for(network);
    ck_assert(options.shading.low == -3 && options.shading.high == 17);
    g_autoptr(Picture) picture = picture_of(network, (vector){0, 0}, _i ? 0.4 : 1.5, &options);
    uint32_t green = 0;
    for (int x = -90; x <= 40; x += 26) {
        uint32_t here = picture_at(picture, x, 5) >> 8 & 255;
        ck_assert_uint_gt(here, green);
        green = here;
    }
}

TEST_SUITE(layout)
{
    tcase_add_loop_test(tests, ground_is_painted_exactly_where_the_layout_has_a_surface, 0, 3);
    tcase_add_loop_test(tests, what_lies_on_a_road_stands_out_from_it, 0, 5);
    tcase_add_test(tests, only_a_narrow_gap_beside_a_pavement_is_filled);
    tcase_add_test(tests, a_road_up_a_hill_has_no_seams);
    tcase_add_test(tests, three_levels_stack_by_height_whatever_their_kinds);
    tcase_add_loop_test(tests, shading_grows_lighter_with_height, 0, 2);
}
