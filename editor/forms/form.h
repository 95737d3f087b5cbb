/* The widget that shows a table of fields. */
#ifndef EDITOR_FORM_H
#define EDITOR_FORM_H

#include "forms/sheet.h"

#include <gtk/gtk.h>

#define EDITOR_TYPE_FORM (form_get_type())
G_DECLARE_FINAL_TYPE(Form, form, EDITOR, FORM, GtkGrid)

/* Edits the document at once, and follows it. It starts with SHEET_ALL. */
GtkWidget *form_new(Document *document, const Sheet *sheet);
void form_set_index(Form *self, size_t index);

/* Edits a struct that outlives it. Any text that it stores there is the form's. */
GtkWidget *form_new_for_record(Document *document, const Field *fields, void *record);
/* Takes in what has been typed. False if one of the fields holds what it cannot take. */
bool form_finish(Form *self, wpt_error *error);

#endif
