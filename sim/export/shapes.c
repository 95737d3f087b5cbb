/* The layout's shapes as JSON, for games that make their own meshes. */
#include "export/shapes.h"

#include "support/error.h"
#include "support/number.h"

#include <waypoint/layout.h>

#define TOLERANCE 0.05 /* metres, as for the tracks */
#define DECIMALS 4     /* of a metre */

typedef struct shape_writer {
    json_writer *json;
    const wpt_frame *frame;
} shape_writer;

static const char *part_name(wpt_part part)
{
    static const char *const names[] = {"way",           "junction",  "median",    "shoulder",
                                        "centre_line",   "lane_line", "edge_line", "stop_line",
                                        "give_way_line", "zebra",     "arrow",     "hatching"};
    _Static_assert(WPT_PARTS_ALL == (1 << sizeof names / sizeof *names) - 1,
                   "each part has a name");
    size_t bit = 0;
    while ((unsigned)part >> bit > 1)
        bit++;
    return names[bit];
}

static bool write_shape(const wpt_layout_shape *shape, void *data)
{
    const shape_writer *writer = data;
    json_writer *json = writer->json;
    json_open(json, NULL, '{');
    json_string(json, "part", part_name(shape->part));
    json_string(json, "kind", wpt_kind_name(shape->kind));
    json_integer(json, "from", shape->from);
    json_integer(json, "to", shape->to);
    if (shape->width > 0)
        json_number(json, "width", shape->width * wpt_frame_units_per_metre(writer->frame));
    json_open(json, "points", '[');
    for (size_t i = 0; i < shape->point_count; i++) {
        wpt_point point = shape->points[i];
        point = (wpt_point){number_round(point.x, DECIMALS), number_round(point.y, DECIMALS),
                            number_round(point.z, DECIMALS)};
        json_point(json, NULL, wpt_frame_from_metres(writer->frame, point));
    }
    json_close(json, ']');
    json_close(json, '}');
    return true;
}

static wpt_status write_list(shape_writer *writer, wpt_layout *layout, const char *key,
                             uint32_t parts, wpt_error *error)
{
    wpt_layout_query query;
    wpt_layout_query_defaults(&query, sizeof query);
    query.tolerance = TOLERANCE;
    query.parts = parts;
    json_open(writer->json, key, '[');
    TRY(wpt_layout_shapes(layout, &query, write_shape, writer, error));
    json_close(writer->json, ']');
    return WPT_OK;
}

wpt_status write_layout_shapes(json_writer *json, const wpt_network *network,
                               const wpt_frame *frame, wpt_error *error)
{
    wpt_layout *layout;
    TRY(wpt_layout_new(network, &layout, error));
    shape_writer writer = {json, frame};
    wpt_status status =
        write_list(&writer, layout, "outlines", WPT_PARTS_ALL & ~WPT_PARTS_PAINT, error);
    if (status == WPT_OK)
        status = write_list(&writer, layout, "markings", WPT_PARTS_PAINT, error);
    wpt_layout_free(layout);
    return status;
}
