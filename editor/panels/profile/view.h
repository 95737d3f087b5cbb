/* The strip under the canvas that shows the selected path's profile, to be dragged. */
#ifndef EDITOR_PROFILE_VIEW_H
#define EDITOR_PROFILE_VIEW_H

#include "canvas/canvas.h"
#include "document/document.h"

/* It takes the canvas's colours, and rings there the waypoint that the pointer is on. */
GtkWidget *profile_view_new(Document *document, WpCanvas *canvas);

#endif
