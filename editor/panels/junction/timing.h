/* A junction's timing diagram: a row for each turn, across one cycle. */
#ifndef EDITOR_TIMING_H
#define EDITOR_TIMING_H

#include "document/junction.h"
#include "paint/palette.h"

#include <gtk/gtk.h>

/* Shows the selected junction's, and takes no room without one. */
GtkWidget *timing_view_new(Document *document);

/* These need no display. Sizes are in pixels. */
int timing_height(const wpt_intersection *junction);
void timing_paint(cairo_t *cr, const WpPalette *palette, Document *document,
                  const wpt_intersection *junction, double width);

/* In a row, it gives or takes away a green. In the heading, it shows that phase on the canvas. */
void timing_click(Document *document, double width, double x, double y);

#endif
