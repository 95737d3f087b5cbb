/* The preview on the canvas: its layer, its overlay, and clicks on agents. */
#pragma once

#include "preview/controls/state.h"

void wp_ui_attach_to_canvas(WpPreviewUi *ui);
/* Each says whether the preview took the event. */
bool wp_ui_pointer(WpPreviewUi *ui, const WpCanvasEvent *event, bool may_pick);
bool wp_ui_escape(WpPreviewUi *ui);
