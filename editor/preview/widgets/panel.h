/* The Traffic panel. */
#pragma once

#include "preview/controls/state.h"

GtkWidget *wp_panel_new(WpPreviewUi *ui);
void wp_panel_show_agent(WpPreviewUi *ui);
void wp_panel_scroll_to_stress(WpPreviewUi *ui);
