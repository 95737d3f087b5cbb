/* Short ways to ask a document what tools, commands and panels all want to know. */
#ifndef EDITOR_QUERY_H
#define EDITOR_QUERY_H

#include "document/document.h"

/* These give the defaults if there is no such thing. */
wpt_waypoint query_waypoint(Document *document, wpt_id id);
wpt_link query_link(Document *document, wpt_id from, wpt_id to);
wpt_group query_group(Document *document, int32_t id);
wpt_obstacle query_obstacle(Document *document, int32_t id);
wpt_order query_order(Document *document, int32_t id);
wpt_agent_type query_agent_type(Document *document, size_t index);
wpt_settings query_settings(Document *document);
wpt_backdrop query_backdrop(Document *document);
wpt_point query_position(Document *document, wpt_id id);

/* Metres, in the file's units. */
double query_length(Document *document, double metres);

/* The selected waypoints, or the ends of the selected links, as a new array of wpt_id. */
GArray *query_selected(Document *document);
/* The waypoints of a group, as a new array of wpt_id. Costs a pass over the network. */
GArray *query_members(Document *document, int32_t group);
/* The waypoints linked to `id` either way, as a new array of wpt_id. */
GArray *query_arms(Document *document, wpt_id id);
wpt_rect query_obstacle_bounds(Document *document, int32_t id);
/* The obstacles that lie wholly in `area` and can be picked, as a new array of their ids. */
GArray *query_obstacles_within(Document *document, wpt_rect area);

/* A group's name to show, which is never empty. The caller frees it. */
char *query_group_name(Document *document, int32_t id);
/* The file's name to show. The caller frees it. */
char *query_title(Document *document);

static inline GArray *ids_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(wpt_id));
}

static inline wpt_id *ids_of(const GArray *ids)
{
    return (wpt_id *)ids->data;
}

/* The index of the first `id` in a list, or WPT_NO_INDEX. */
size_t ids_find(const wpt_id *ids, size_t count, wpt_id id);

#endif
