/* What the preview's actions, bar and panel share. Nothing outside this folder includes it. */
#pragma once

#include "preview/enquiry.h"
#include "preview/heat.h"
#include "preview/inspect.h"
#include "preview/preview-ui.h"
#include "preview/stress.h"

#include <glib/gi18n.h>

/* What the next click on the canvas does to the selected agent. */
typedef enum {
    WP_PENDING_NONE,
    WP_PENDING_SEND,
    WP_PENDING_MOVE,
} WpPending;

/* The signal "refresh" () tells widgets to show this anew: at each change, and often in play. */
struct _WpPreviewUi {
    GObject parent;
    WpCanvas *canvas;
    wpt_network *network;
    WpBaker *baker;
    WpPlayer *player;
    WpStress *stress;
    WpHeat *heat; /* NULL while the heat map is off */
    WpTrafficPainter *painter;
    WpEnquiry enquiry;

    wpt_agent_id agent;  /* the selected one, or WPT_NO_AGENT */
    GArray *agent_route; /* of wpt_id */
    WpPending pending;
    bool following;
    bool holds_press; /* the press under way was ours, so its motion and release are too */

    bool driving;             /* as the canvas last heard */
    GtkEventController *keys; /* on the window, while driving */
    unsigned int held_keys;
    vector camera_lead; /* metres ahead of the car, */
    double lead_time;   /* as of this moment */

    double stress_hours;
    double speed_factor;
    char *speed_unit;

    GSimpleActionGroup *actions;
    GMenuModel *menu;
    GtkWidget *bar, *panel;
    guint tick, refresh_timer;
    gint64 last_frame;
};

/* ui-state.c, which calls none of the files below. */
void wp_ui_refresh(WpPreviewUi *ui);
void wp_ui_refresh_soon(WpPreviewUi *ui);
/* Whether each frame of the canvas advances the player. */
void wp_ui_set_ticking(WpPreviewUi *ui, bool ticking);
void wp_ui_say(WpPreviewUi *ui, const char *text);
void wp_ui_select_agent(WpPreviewUi *ui, wpt_agent_id agent);
void wp_ui_centre_on_agent(WpPreviewUi *ui);
void wp_ui_answer_enquiry(WpPreviewUi *ui);
/* A point of the canvas, at the height of the way under it. */
wpt_point wp_ui_place_in_metres(WpPreviewUi *ui, vector world);

/* ui-drive.c */
void wp_ui_toggle_drive(WpPreviewUi *ui);
/* After the player has moved or changed. */
void wp_ui_follow_drive(WpPreviewUi *ui);
void wp_ui_give_back_keys(WpPreviewUi *ui);

/* ui-canvas.c */
void wp_ui_attach_to_canvas(WpPreviewUi *ui);

/* ui-actions.c */
GSimpleActionGroup *wp_ui_actions_new(WpPreviewUi *ui);
void wp_ui_update_actions(WpPreviewUi *ui);
GMenuModel *wp_ui_menu_new(void);
/* The speeds on offer, slowest first. */
const double *wp_ui_speeds(guint *count, guint *current, WpPlayer *player);

/* widgets/ */
GtkWidget *wp_bar_new(WpPreviewUi *ui);
GtkWidget *wp_panel_new(WpPreviewUi *ui);
void wp_panel_show_agent(WpPreviewUi *ui);
void wp_panel_scroll_to_stress(WpPreviewUi *ui);
