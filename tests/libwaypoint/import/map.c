/* Writing small OpenStreetMap files in metres, and importing them. */
#include "libwaypoint/import/map.h"

#include "support/text.h"

#include <stdio.h>
#include <stdlib.h>

/* At 60 degrees north. */
static const double METRES_PER_LATITUDE = 111412.3;
static const double METRES_PER_LONGITUDE = 55800.0;

char *summary;

static text_buffer xml;
static wpt_point places[64];
static int last_id;

#define ADD(...)                                                                                   \
    do {                                                                                           \
        char formatted[256];                                                                       \
        snprintf(formatted, sizeof formatted, __VA_ARGS__);                                        \
        map_add(formatted);                                                                        \
    } while (0)

void map_add(const char *text)
{
    text_add(&xml, text);
}

static void add_tags(const char *tags)
{
    while (*tags) {
        int key = (int)strcspn(tags, "=");
        int whole = (int)strcspn(tags, ",");
        ADD("<tag k=\"%.*s\" v=\"%.*s\"/>", key, tags, whole - key - 1, tags + key + 1);
        tags += whole + (tags[whole] == ',');
    }
}

void map_tag_node(int id, const char *tags)
{
    ADD("<node id='%d' lat='%.8f' lon='%.8f'>", id, 60 + places[id].y / METRES_PER_LATITUDE,
        10 + places[id].x / METRES_PER_LONGITUDE);
    add_tags(tags);
    map_add("</node>\n");
}

void map_begin(const char *nodes)
{
    text_truncate(&xml, 0);
    last_id = 0;
    map_add("<?xml version='1.0' encoding='UTF-8'?>\n<osm version='0.6'>\n");
    for (int id = 1; *nodes; id++) {
        char *rest;
        places[id].x = strtod(nodes, &rest);
        places[id].y = strtod(rest + 1, &rest);
        nodes = rest;
        map_tag_node(id, "");
    }
}

void map_way(const char *nodes, const char *tags)
{
    ADD("<way id='%d'>", ++last_id);
    while (*nodes) {
        char *rest;
        ADD("<nd ref='%lld'/>", strtoll(nodes, &rest, 10));
        nodes = rest;
    }
    add_tags(tags);
    map_add("</way>\n");
}

void map_restriction(int from, const char *via_type, int via, int to, const char *tags)
{
    ADD("<relation id='%d'><member type='way' ref='%d' role='from'/>"
        "<member type='%s' ref='%d' role='via'/><member type='way' ref='%d' role='to'/>",
        ++last_id, from, via_type, via, to);
    add_tags("type=restriction");
    add_tags(tags);
    map_add("</relation>\n");
}

const char *map_text(void)
{
    map_add("</osm>\n");
    return xml.text;
}

void import_text(const char *text, const wpt_import_options *options)
{
    wpt_network *imported;
    wpt_free(summary);
    OK(wpt_import_osm_memory(text, strlen(text), "test.osm", options, &imported, &summary, &error));
    use_network(imported);
}

void assert_summary_has(const char *line)
{
    ck_assert_msg(strstr(summary, line), "no \"%s\" in\n%s", line, summary);
}
