/* The dialogs whose changes take effect at once, each as an undo step. */
#ifndef EDITOR_SETTINGS_H
#define EDITOR_SETTINGS_H

#include "dialogs/dialog.h"
#include "forms/cells.h"

#include <gtk/gtk.h>

/* Adds a Close button, and shows the document's messages in the dialog. */
void settings_present(Dialog *dialog, Document *document);

void settings_show_network(GtkWindow *parent, Document *document);
void settings_show_view(GtkWindow *parent, Document *document);
void settings_show_backdrop(GtkWindow *parent, Document *document);
void settings_show_agent_types(GtkWindow *parent, Document *document);

/* The lister gets the dialog as its data. */
void settings_show_list(GtkWindow *parent, Document *document, const char *title,
                        CellLister lister);

#endif
