/*
 * Keeps what matters of a map. To cut out a box in memory that depends on the box alone, it keeps
 * only the nodes near it, and only the ways and relations that name one of those.
 */
#include "import/sink.h"

#include "import/earth.h"
#include "support/error.h"
#include "support/sized.h"

#include <string.h>

/* Metres round the box. A way whose next node lies farther out stops short of the edge. */
static const double MARGIN = 1500;

static bool wants_place(const wpt_osm_sink *sink, wpt_point place)
{
    return !sink->is_cutting ||
           (!sink->is_second_reading && box_is_near(sink->options->box, place, MARGIN));
}

static wpt_status add_node(wpt_osm_sink *sink, osm_node node, wpt_error *error)
{
    if (!wants_place(sink, node_place(&node)))
        return WPT_OK;
    if (sink->map->nodes.count >= WPT_MAX_MAP_NODES)
        return FAIL(error, WPT_ERROR_LIMIT,
                    _("The map has more than %d nodes; cut out a smaller area"), WPT_MAX_MAP_NODES);
    sink->has_late_nodes |= sink->has_had_ways;
    return ARRAY_PUSH(sink->map->nodes, node) ? WPT_OK : FAIL_MEMORY(error);
}

wpt_status sink_add_place(wpt_osm_sink *sink, int64_t id, wpt_point place, wpt_error *error)
{
    return add_node(sink, (osm_node){{.id = id}, place.y, place.x}, error);
}

/* Makes the nodes ready to be searched, once they have all come. */
static void begin_ways(wpt_osm_sink *sink)
{
    if (sink->is_cutting && !sink->has_had_ways) {
        osm_sort(sink->map->nodes.items, sink->map->nodes.count, sizeof(osm_node));
        sink->has_had_ways = true;
    }
}

static bool wants_node(const wpt_osm_sink *sink, int64_t id)
{
    return !sink->is_cutting || (!sink->has_late_nodes && osm_find_node(sink->map, id));
}

static bool wants_way(wpt_osm_sink *sink, int64_t id)
{
    osm_map *map = sink->map;
    if (sink->is_cutting && !sink->are_ways_sorted) {
        osm_sort(map->ways.items, map->ways.count, sizeof(osm_way));
        osm_sort(map->outlines.items, map->outlines.count, sizeof(osm_outline));
        sink->are_ways_sorted = true;
    }
    return !sink->is_cutting || osm_find_way(map, id) || osm_find_outline(map, id);
}

void sink_open(wpt_osm_sink *sink, wpt_osm_type type, int64_t id, int32_t version, bool deleted)
{
    if (type != WPT_OSM_NODE)
        begin_ways(sink);
    sink->type = type;
    sink->identity = (osm_identity){id, version, sink->identity.order + 1, deleted};
    sink->first_reference = sink->map->references.count;
    tags_clear(&sink->tags);
    if (type == WPT_OSM_RELATION) {
        sink->restriction = (osm_restriction){.identity = sink->identity};
        sink->outer_ways.count = 0;
    }
}

static bool has_role(const wpt_osm_member *member, const char *role)
{
    return member->role.text &&
           text_equal_ignoring_case(member->role.text, member->role.length, role);
}

wpt_status sink_add_member(wpt_osm_sink *sink, const wpt_osm_member *member, wpt_error *error)
{
    if (sink->type == WPT_OSM_WAY)
        return ARRAY_PUSH(sink->map->references, member->id) ? WPT_OK : FAIL_MEMORY(error);
    osm_restriction *restriction = &sink->restriction;
    bool is_way = member->type == WPT_OSM_WAY;
    osm_members *members = NULL;
    if (has_role(member, "via"))
        members = is_way ? &restriction->via_ways : &restriction->via_nodes;
    else if (is_way && has_role(member, "from"))
        members = &restriction->from;
    else if (is_way && has_role(member, "to"))
        members = &restriction->to;
    else if (is_way && has_role(member, "outer"))
        members = &sink->outer_ways;
    if (members && members->count < MOST_MEMBERS)
        members->ids[members->count++] = member->id;
    return WPT_OK;
}

/* Gives the offset of the open way's name. The ways of one street often follow each other. */
static uint32_t keep_name(wpt_osm_sink *sink)
{
    osm_map *map = sink->map;
    const char *name = sink->tags.name;
    uint32_t last = map->ways.count > 0 ? map->ways.items[map->ways.count - 1].name : 0;
    if (!*name || !text_is_storable(name) || map->names.failed ||
        map->names.length > UINT32_MAX / 2)
        return 0;
    if (strcmp(map->names.text + last, name) == 0)
        return last;
    uint32_t offset = (uint32_t)map->names.length;
    text_add_part(&map->names, name, strlen(name) + 1);
    return map->names.failed ? 0 : offset;
}

static bool close_way(wpt_osm_sink *sink)
{
    osm_map *map = sink->map;
    size_t first = sink->first_reference, count = map->references.count - first;
    bool is_wanted = !sink->is_cutting;
    for (size_t i = 0; !is_wanted && i < count; i++)
        is_wanted = wants_node(sink, map->references.items[first + i]);
    sink->are_ways_sorted &= !is_wanted;
    osm_way way = {sink->identity, first, count};
    if (is_wanted &&
        (tags_way_profile(&sink->tags, sink->options, &way.profile) || way.identity.deleted)) {
        way.name = way.profile.left_out == NOT_LEFT_OUT ? keep_name(sink) : 0;
        return ARRAY_PUSH(map->ways, way);
    }
    if (is_wanted && sink->options->buildings && count > 3 &&
        map->references.items[first] == map->references.items[first + count - 1])
        return ARRAY_PUSH(map->outlines, (osm_outline){sink->identity, first, count,
                                                       tags_building_height(&sink->tags)});
    map->references.count = first;
    return true;
}

static bool close_relation(wpt_osm_sink *sink)
{
    osm_restriction *restriction = &sink->restriction;
    double height =
        sink->options->buildings && !sink->identity.deleted ? tags_building_height(&sink->tags) : 0;
    for (size_t i = 0; height > 0 && i < sink->outer_ways.count; i++)
        if (wants_way(sink, sink->outer_ways.ids[i]) &&
            !ARRAY_PUSH(sink->map->walls, (osm_wall){sink->outer_ways.ids[i], height}))
            return false;
    restriction->rule = tags_restriction(&sink->tags);
    if (restriction->rule == RULE_NOT_A_RESTRICTION && !sink->identity.deleted)
        return true;
    bool is_wanted = restriction->via_nodes.count > 0
                         ? wants_node(sink, restriction->via_nodes.ids[0])
                         : wants_way(sink, restriction->from.ids[0]);
    return !is_wanted || ARRAY_PUSH(sink->map->restrictions, *restriction);
}

wpt_status sink_close(wpt_osm_sink *sink, wpt_point place, wpt_error *error)
{
    if (sink->type == WPT_OSM_NODE)
        return add_node(sink,
                        (osm_node){sink->identity, place.y, place.x,
                                   tags_node_marks(&sink->tags, sink->options)},
                        error);
    bool is_stored = sink->type == WPT_OSM_WAY ? close_way(sink) : close_relation(sink);
    return is_stored ? WPT_OK : FAIL_MEMORY(error);
}

/* Most of a country lies outside the box, and its tags need not be looked at. */
static bool may_matter(wpt_osm_sink *sink, const wpt_osm_object *object)
{
    if (object->type == WPT_OSM_NODE)
        return wants_place(sink, (wpt_point){object->longitude, object->latitude, 0});
    begin_ways(sink);
    for (size_t i = 0; object->type == WPT_OSM_WAY && i < object->member_count; i++)
        if (wants_node(sink, object->members[i].id))
            return true;
    return object->type == WPT_OSM_RELATION;
}

wpt_status wpt_osm_add(wpt_osm_sink *sink, const wpt_osm_object *object, wpt_error *error)
{
    wpt_osm_object given = {0};
    TRY(sized_take(&given, sizeof given, object, error));
    if (given.type == WPT_OSM_NODE && !(fabs(given.latitude) <= 90 && fabs(given.longitude) <= 180))
        return FAIL(error, WPT_ERROR_FORMAT, _("Node %.0f lies nowhere on Earth"),
                    (double)given.id);
    if (!may_matter(sink, &given))
        return WPT_OK;
    sink_open(sink, given.type, given.id, 0, false);
    for (const wpt_osm_tag *tag = given.tags; given.tag_count > 0; tag++, given.tag_count--)
        if (tag->key.length > 0 && tag->value.length > 0)
            tags_add(&sink->tags, tag->key.text, tag->key.length, tag->value.text,
                     tag->value.length);
    for (size_t i = 0; given.type != WPT_OSM_NODE && i < given.member_count; i++)
        TRY(sink_add_member(sink, &given.members[i], error));
    return sink_close(sink, (wpt_point){given.longitude, given.latitude, 0}, error);
}

/* JOSM lists the bounds of each download that went into the file. */
void wpt_osm_add_bounds(wpt_osm_sink *sink, wpt_map_box bounds)
{
    osm_map *map = sink->map;
    const wpt_map_box old = map->has_bounds ? map->bounds : bounds;
    if (!box_is_valid(bounds))
        return;
    map->bounds = (wpt_map_box){fmin(old.west, bounds.west), fmin(old.south, bounds.south),
                                fmax(old.east, bounds.east), fmax(old.north, bounds.north)};
    map->has_bounds = true;
}

wpt_status wpt_osm_report(wpt_osm_sink *sink, double fraction_read, wpt_error *error)
{
    sink->progress = fmax(sink->progress, fmin(fraction_read, 1));
    return report_progress(sink->options, READING_SHARE * sink->progress, error);
}

wpt_status sink_fill(wpt_osm_sink *sink, wpt_osm_reader read, void *data, wpt_error *error)
{
    osm_map *map = sink->map;
    sink->is_cutting = box_is_given(sink->options->box);
    text_add_part(&map->names, "", 1);
    TRY(read(sink, data, error));
    if (sink->has_late_nodes) {
        map->ways.count = map->outlines.count = map->walls.count = 0;
        map->references.count = map->restrictions.count = map->server_errors = 0;
        sink->has_late_nodes = sink->has_had_ways = false;
        sink->is_second_reading = true;
        TRY(read(sink, data, error));
    }
    return map->names.failed ? FAIL_MEMORY(error) : WPT_OK;
}
