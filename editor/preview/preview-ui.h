/* All that a window needs to offer the traffic preview: its actions and its two widgets. */
#pragma once

#include "canvas/canvas.h"
#include "document/mirror.h"

#define WP_TYPE_PREVIEW_UI (wp_preview_ui_get_type())
G_DECLARE_FINAL_TYPE(WpPreviewUi, wp_preview_ui, WP, PREVIEW_UI, GObject)

/*
 * Draws the traffic on `canvas`. Signals:
 *   void "status" (WpPreviewUi *, const char *text)  a line for the status bar
 *   void "show-waypoint" (WpPreviewUi *, int id)     the user asks to select and see a waypoint
 *   void "show-panel" (WpPreviewUi *)                the panel has something new to show
 */
WpPreviewUi *wp_preview_ui_new(WpCanvas *canvas);

/*
 * Borrows the mirror (or NULL) until the next call. The preview follows the changes to its network,
 * and stores its own settings in it as ordinary undoable edits.
 */
void wp_preview_ui_follow(WpPreviewUi *self, Mirror *mirror);

/*
 * To be inserted in the window as "preview": play (a toggle), step, reset, faster, slower,
 * fast-forward (a toggle), drive (a toggle), heat-map (a toggle), follow (a toggle),
 * select-blocker, send-agent, move-agent, siren (a toggle), remove-agent, stress-run and
 * cancel-stress-run.
 */
GActionGroup *wp_preview_ui_get_actions(WpPreviewUi *self);
/* Those actions with their labels, for the menu bar. */
GMenuModel *wp_preview_ui_get_menu(WpPreviewUi *self);

/* A strip for under the canvas: play, step, reset, speed, clock and timeline. */
GtkWidget *wp_preview_ui_get_bar(WpPreviewUi *self);
/* A scrolling page for the side bar: numbers of agents, the selected agent, plot and stress run. */
GtkWidget *wp_preview_ui_get_panel(WpPreviewUi *self);

/*
 * The selected waypoints, in the order picked. One shows the chance of each way out, two show the
 * route between them. Only the first two ids are read.
 */
void wp_preview_ui_set_selection(WpPreviewUi *self, const wpt_id *ids, size_t count, int32_t order);

/*
 * Offer each pointer event here before the tools. True means that the preview took it: a pending
 * Send or Move, or, if `may_pick` (the select tool is active), a click on an agent.
 */
bool wp_preview_ui_pointer(WpPreviewUi *self, const WpCanvasEvent *event, bool may_pick);
/* Backs out one level (a pending Send or Move, the selected agent, a drive). False if there is
 * none. */
bool wp_preview_ui_escape(WpPreviewUi *self);

/* How the panel shows speeds: metres a second times `factor`, followed by `unit`. */
void wp_preview_ui_set_speed_unit(WpPreviewUi *self, double factor, const char *unit);
