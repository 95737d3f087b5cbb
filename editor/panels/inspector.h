/* The panel that edits whatever is selected. */
#ifndef EDITOR_INSPECTOR_H
#define EDITOR_INSPECTOR_H

#include "document/document.h"

#include <gtk/gtk.h>

GtkWidget *inspector_new(Document *document);

#endif
