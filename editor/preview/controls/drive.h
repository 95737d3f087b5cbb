/* Drive on the canvas: the arrow keys, and a camera that follows the car. */
#pragma once

#include "preview/controls/state.h"

void wp_ui_toggle_drive(WpPreviewUi *ui);
/* After the player has moved or changed. */
void wp_ui_follow_drive(WpPreviewUi *ui);
void wp_ui_give_back_keys(WpPreviewUi *ui);
