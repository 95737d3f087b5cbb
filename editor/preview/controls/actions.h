/* The preview's actions and its menu. */
#pragma once

#include "preview/controls/state.h"

GSimpleActionGroup *wp_ui_actions_new(WpPreviewUi *ui);
void wp_ui_update_actions(WpPreviewUi *ui);
GMenuModel *wp_ui_menu_new(void);
/* The speeds on offer, slowest first. */
const double *wp_ui_speeds(guint *count, guint *current, WpPlayer *player);
