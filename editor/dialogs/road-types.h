/* Choosing the road type to draw with, and editing the types. */
#ifndef EDITOR_ROAD_TYPES_DIALOG_H
#define EDITOR_ROAD_TYPES_DIALOG_H

#include "document/document.h"

#include <gtk/gtk.h>

/* A GtkMenuButton that names the type, and lists all with their pictures. */
GtkWidget *road_types_chooser_new(Document *document);

void road_types_show(GtkWindow *parent, Document *document);

#endif
