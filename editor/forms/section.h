/* The widget that shows a lister's cells, and follows the document. */
#ifndef EDITOR_SECTION_H
#define EDITOR_SECTION_H

#include "forms/cells.h"

#include <gtk/gtk.h>

#define EDITOR_TYPE_SECTION (section_get_type())
G_DECLARE_FINAL_TYPE(Section, section, EDITOR, SECTION, GtkGrid)

/* `data` goes to the lister, and must outlive the widget's time on screen. */
GtkWidget *section_new(Document *document, CellLister lister, void *data);
/* For a change that the document knows nothing of. */
void section_queue_refresh(Section *self);

#endif
