/* The strip under the canvas. */
#pragma once

#include "preview/controls/state.h"

GtkWidget *wp_bar_new(WpPreviewUi *ui);
