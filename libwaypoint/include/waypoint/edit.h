/* A designer's operations on paths, and the clipboard. Every `created` result may be NULL. */
#ifndef WAYPOINT_EDIT_H
#define WAYPOINT_EDIT_H

#include <waypoint/network.h>

WPT_BEGIN_DECLS

/*
 * The waypoints before and after `id` on its own path, or WPT_NO_ID: those recorded, or else the
 * straightest way through. These are the links that inserting and removing work on.
 */
WPT_API void wpt_network_own_path(const wpt_network *network, wpt_id id, wpt_id *previous,
                                  wpt_id *next);

/* The newest waypoint of a group, or WPT_NO_ID. */
WPT_API wpt_id wpt_network_last_in_group(const wpt_network *network, int32_t group);

/*
 * Extends the path from `from`, or if that is WPT_NO_ID from the last waypoint of `group`. The new
 * waypoint has that one's position, width, speed, rank, kind and group. A group's first starts at
 * its root with the defaults.
 */
WPT_API wpt_status wpt_network_create(wpt_network *network, wpt_id from, int32_t group,
                                      bool two_way, wpt_id *created, wpt_error *error);

/*
 * Puts a waypoint like `id`, at its position, into its own path. The links run as the one that
 * they replace did; `two_way` counts only at the end of a path, where there is none.
 */
WPT_API wpt_status wpt_network_insert_before(wpt_network *network, wpt_id id, bool two_way,
                                             wpt_id *created, wpt_error *error);
WPT_API wpt_status wpt_network_insert_after(wpt_network *network, wpt_id id, bool two_way,
                                            wpt_id *created, wpt_error *error);

/*
 * Joins a waypoint like `id`, at its position, to it as a branch. So that agents get out again,
 * the link is a branch both ways and the new waypoint's branch ratio is 1.
 */
WPT_API wpt_status wpt_network_branch(wpt_network *network, wpt_id id, wpt_id *created,
                                      wpt_error *error);

/* Joins the previous waypoint to the next, in the directions that ran through, and deletes `id`. */
WPT_API wpt_status wpt_network_remove(wpt_network *network, wpt_id id, wpt_error *error);

/* Removes them in turn, or without `mend` deletes them. Far quicker than a call for each. */
WPT_API wpt_status wpt_network_remove_each(wpt_network *network, const wpt_id *ids, size_t count,
                                           bool mend, wpt_error *error);

/* Connects two waypoints, as one path if `from` ends one and `to` starts one. */
WPT_API wpt_status wpt_network_join(wpt_network *network, wpt_id from, wpt_id to, bool two_way,
                                    wpt_error *error);

/* Puts a waypoint into the link between two, in each direction that it runs. Both halves keep its
 * values. */
WPT_API wpt_status wpt_network_split_link(wpt_network *network, wpt_id from, wpt_id to,
                                          wpt_point position, wpt_id *created, wpt_error *error);

/*
 * Writes these waypoints as the text of a network file, with the links, bans and plans among
 * them. Free `text` with wpt_free().
 */
WPT_API wpt_status wpt_network_copy_text(const wpt_network *network, const wpt_id *ids,
                                         size_t count, char **text, wpt_error *error);

/*
 * Adds the waypoints in the text of any network file to `group`, with fresh ids, moved by `offset`.
 * A text that declares its scale and y axis is converted to this network's. Free `created` with
 * wpt_free(); it is in the order of the old ids.
 */
WPT_API wpt_status wpt_network_paste_text(wpt_network *network, const char *text, int32_t group,
                                          wpt_point offset, wpt_id **created, size_t *count,
                                          wpt_error *error);

/* Waypoints and obstacles, by their ids. This struct does not grow. */
typedef struct wpt_items {
    wpt_id *waypoints;
    size_t waypoint_count;
    int32_t *obstacles;
    size_t obstacle_count;
} wpt_items;

/* As the two calls above, with obstacles too. Free both lists of `created` with wpt_free(). */
WPT_API wpt_status wpt_network_copy_items(const wpt_network *network, const wpt_items *items,
                                          char **text, wpt_error *error);
WPT_API wpt_status wpt_network_paste_items(wpt_network *network, const char *text, int32_t group,
                                           wpt_point offset, wpt_items *created, wpt_error *error);

/* Copies and pastes, without the cost of the text. */
WPT_API wpt_status wpt_network_duplicate(wpt_network *network, const wpt_items *items,
                                         int32_t group, wpt_point offset, wpt_items *created,
                                         wpt_error *error);

WPT_END_DECLS

#endif
