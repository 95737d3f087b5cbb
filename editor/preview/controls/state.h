/* What the preview's controls and widgets share. */
#pragma once

#include "canvas/canvas.h"
#include "preview/analysis/enquiry.h"
#include "preview/analysis/heat.h"
#include "preview/analysis/inspect.h"
#include "preview/analysis/stress.h"

#include <glib/gi18n.h>

/* What the next click on the canvas does to the selected agent. */
typedef enum {
    WP_PENDING_NONE,
    WP_PENDING_SEND,
    WP_PENDING_MOVE,
} WpPending;

typedef struct _WpPreviewUi WpPreviewUi;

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
