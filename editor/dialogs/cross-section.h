/* A picture of a road type: a short stretch of its road, from above. */
#ifndef EDITOR_CROSS_SECTION_H
#define EDITOR_CROSS_SECTION_H

#include "document/document.h"

#include <gtk/gtk.h>

/* It follows the document. A NULL `name` stands for the options' `shown_road_type`. */
GtkWidget *cross_section_new(Document *document, const char *name, int width, int height);

#endif
