/* Making networks for tests, and checking them. */
#include "helpers.h"

#include "support/text.h"

#include <libxml/parser.h>
#include <libxml/xmlschemas.h>

wpt_error failure;

/* Each test is a process, so what is kept here only has to stay reachable. */
static ARRAY(void *) kept;

/* Check records every assertion that passes, which is too slow for these loops. */
#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg("%s", #condition);                                                        \
    } while (0)

void assert_has(const char *text, const char *part, bool expected)
{
    ck_assert_msg((strstr(text, part) != NULL) == expected, "%s “%s” in: %.2000s",
                  expected ? "no" : "unwanted", part, text);
}

wpt_network *keep_network(wpt_network *network)
{
    REQUIRE(ARRAY_PUSH(kept, network));
    return network;
}

char *keep_text(char *text)
{
    REQUIRE(text && ARRAY_PUSH(kept, text));
    return text;
}

wpt_network *load_text(const char *text)
{
    wpt_network *network;
    OK(wpt_network_load_memory(text, strlen(text), "test.xml", &network, &failure));
    return keep_network(network);
}

const char *fixture_text(void)
{
    return test_read_file(test_source_path("tests/libwaypoint/format-1.xml"), NULL);
}

wpt_network *load_fixture(void)
{
    return load_text(fixture_text());
}

wpt_network *sketch(const char *description)
{
    text_buffer xml = {0};
    text_add(&xml, "<waypoints>");
    for (const char *at = description; *at; at += strspn(at, " ")) {
        char *colon;
        long id = strtol(at, &colon, 10);
        size_t length = strcspn(colon + 1, " ");
        text_add(&xml, "<waypoint y='0' id='");
        text_add_integer(&xml, id);
        text_add(&xml, "' x='");
        text_add_integer(&xml, 10 * id);
        text_add(&xml, "'><neighbours>");
        text_add_part(&xml, colon + 1, length);
        text_add(&xml, "</neighbours></waypoint>");
        at = colon + 1 + length;
    }
    text_add(&xml, "</waypoints>");
    return load_text(keep_text(xml.text));
}

const char *links_of(const wpt_network *network)
{
    wpt_network *sorted;
    OK(wpt_network_copy(network, &sorted, &failure));
    text_buffer text = {0};
    text_add(&text, "");
    for (size_t i = 0; i < wpt_network_waypoint_count(sorted); i++) {
        const wpt_id *ids;
        size_t count = wpt_network_neighbours(sorted, wpt_network_id_at(sorted, i), &ids);
        text_add(&text, i > 0 ? " " : "");
        text_add_integer(&text, wpt_network_id_at(sorted, i));
        text_add(&text, ":");
        for (size_t k = 0; k < count; k++) {
            text_add(&text, k > 0 ? "," : "");
            text_add_integer(&text, ids[k]);
        }
    }
    wpt_network_free(sorted);
    return keep_text(text.text);
}

const char *saved(const wpt_network *network)
{
    char *text;
    OK(wpt_network_save_memory(network, &text, NULL, &failure));
    return keep_text(text);
}

char *save_for_comparing(const wpt_network *network)
{
    char *text;
    REQUIRE(wpt_network_save_memory(network, &text, NULL, NULL) == WPT_OK);
    char *start = strstr(text, " next-id=\"");
    const char *end = strchr(start + strlen(" next-id=\""), '"') + 1;
    memmove(start, end, strlen(end) + 1);
    return text;
}

wpt_waypoint waypoint_of(const wpt_network *network, wpt_id id)
{
    wpt_waypoint waypoint;
    REQUIRE(wpt_network_get_waypoint(network, id, &waypoint, sizeof waypoint));
    return waypoint;
}

wpt_link link_of(const wpt_network *network, wpt_id from, wpt_id to)
{
    wpt_link link;
    REQUIRE(wpt_network_get_link(network, from, to, &link, sizeof link));
    return link;
}

static void check_approaches(const wpt_network *network, wpt_id id, const wpt_id *from,
                             size_t count)
{
    for (size_t i = 0; i < count; i++)
        REQUIRE(wpt_network_has_link(network, from[i], id) && (i == 0 || from[i - 1] < from[i]));
}

static void check_rules(const wpt_network *network, wpt_id id)
{
    const wpt_id *from;
    size_t count = wpt_network_stop_from(network, id, &from);
    check_approaches(network, id, from, count);
    wpt_phase phase;
    for (size_t i = 0; wpt_network_get_phase(network, id, i, &phase, sizeof phase); i++)
        check_approaches(network, id, phase.from, phase.from_count);
    const wpt_ban *bans;
    for (size_t i = wpt_network_bans(network, id, &bans); i-- > 0;)
        REQUIRE(wpt_network_has_link(network, bans[i].from, id) &&
                wpt_network_has_link(network, id, bans[i].to));
}

static void check_path(const wpt_network *network, const wpt_waypoint *waypoint)
{
    wpt_id id = waypoint->id, next = waypoint->next;
    if (waypoint->previous != WPT_NO_ID)
        REQUIRE(waypoint_of(network, waypoint->previous).next == id && waypoint->previous != next);
    if (next != WPT_NO_ID)
        REQUIRE(
            waypoint_of(network, next).previous == id &&
            (wpt_network_has_link(network, id, next) || wpt_network_has_link(network, next, id)));
}

void assert_consistent(const wpt_network *network)
{
    size_t links_out = 0, links_in = 0;
    for (size_t i = 0; i < wpt_network_waypoint_count(network); i++) {
        wpt_waypoint waypoint = waypoint_of(network, wpt_network_id_at(network, i));
        wpt_group group;
        const wpt_id *ids;
        REQUIRE(wpt_network_index_of(network, waypoint.id) == i);
        REQUIRE(wpt_network_get_group(network, waypoint.group, &group, sizeof group));
        for (size_t k = wpt_network_neighbours(network, waypoint.id, &ids); k-- > 0; links_out++)
            REQUIRE(ids[k] != waypoint.id && wpt_network_has_waypoint(network, ids[k]));
        size_t count = wpt_network_incoming(network, waypoint.id, &ids);
        check_approaches(network, waypoint.id, ids, count);
        links_in += count;
        check_path(network, &waypoint);
        check_rules(network, waypoint.id);
    }
    REQUIRE(links_out == links_in && links_out == wpt_network_link_count(network));
    wpt_order order;
    for (size_t i = 0;
         wpt_network_get_order(network, wpt_network_order_id_at(network, i), &order, sizeof order);
         i++) {
        REQUIRE(wpt_network_find_agent_type(network, order.agent_type) != WPT_NO_INDEX);
        for (size_t k = 0; k < order.waypoint_count; k++)
            REQUIRE(wpt_network_has_waypoint(network, order.waypoints[k]));
    }
}

bool fits_schema(const char *text)
{
    xmlSchemaParserCtxtPtr parser = xmlSchemaNewParserCtxt(test_source_path("data/waypoint.xsd"));
    xmlSchemaPtr schema = xmlSchemaParse(parser);
    xmlDocPtr document = xmlReadMemory(text, (int)strlen(text), "test.xml", NULL, XML_PARSE_NONET);
    REQUIRE(schema && document);
    xmlSchemaValidCtxtPtr validator = xmlSchemaNewValidCtxt(schema);
    bool valid = xmlSchemaValidateDoc(validator, document) == 0;
    xmlSchemaFreeValidCtxt(validator);
    xmlFreeDoc(document);
    xmlSchemaFree(schema);
    xmlSchemaFreeParserCtxt(parser);
    return valid;
}
