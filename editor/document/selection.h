/* What the designer has picked: waypoints and obstacles, links, an order or a group's root. */
#ifndef EDITOR_SELECTION_H
#define EDITOR_SELECTION_H

#include <glib-object.h>
#include <waypoint/base.h>

/* One direction of a link. */
typedef struct SelectedLink {
    wpt_id from, to;
} SelectedLink;

typedef enum SelectionMode {
    SELECTION_REPLACE,
    SELECTION_ADD,
    SELECTION_TOGGLE,
} SelectionMode;

/*
 * A selection holds one sort of thing at a time: picking another sort drops what it held.
 * Only waypoints and obstacles go together.
 * Signal "changed" (no arguments) follows each call that alters it.
 */
#define EDITOR_TYPE_SELECTION (selection_get_type())
G_DECLARE_FINAL_TYPE(Selection, selection, EDITOR, SELECTION, GObject)

Selection *selection_new(void);
void selection_clear(Selection *self);
bool selection_is_empty(Selection *self);

/* Lists are in the order of picking, and valid until the next change. Look-ups take O(1). */
void selection_pick_waypoints(Selection *self, const wpt_id *ids, size_t count, SelectionMode mode);
void selection_pick_waypoint(Selection *self, wpt_id id);
bool selection_has_waypoint(Selection *self, wpt_id id);
const wpt_id *selection_get_waypoints(Selection *self, size_t *count);
/* The selected waypoint if it is all that is selected, or else WPT_NO_ID. */
wpt_id selection_get_single(Selection *self);

void selection_pick_links(Selection *self, const SelectedLink *links, size_t count,
                          SelectionMode mode);
bool selection_has_link(Selection *self, wpt_id from, wpt_id to);
const SelectedLink *selection_get_links(Selection *self, size_t *count);

void selection_pick_obstacles(Selection *self, const int32_t *ids, size_t count,
                              SelectionMode mode);
bool selection_has_obstacle(Selection *self, int32_t id);
const int32_t *selection_get_obstacles(Selection *self, size_t *count);
/* The selected obstacle if it is all that is selected, or else WPT_NO_ID. */
wpt_id selection_get_obstacle(Selection *self);

/* One order, or one group's root marker. The getters give WPT_NO_ID for none. */
void selection_pick_order(Selection *self, wpt_id order);
wpt_id selection_get_order(Selection *self);
void selection_pick_root(Selection *self, wpt_id group);
wpt_id selection_get_root(Selection *self);

#endif
