/* A small window with some content and a row of buttons. All its texts are plain and translated. */
#ifndef EDITOR_DIALOG_H
#define EDITOR_DIALOG_H

#include "commands/command.h"

#include <gtk/gtk.h>

#define EDITOR_TYPE_DIALOG (dialog_get_type())
G_DECLARE_FINAL_TYPE(Dialog, dialog, EDITOR, DIALOG, GtkWindow)

/* Returns whether the dialog should close. */
typedef bool (*DialogAction)(Dialog *dialog, void *data);

typedef enum ButtonRole {
    BUTTON_PLAIN,
    BUTTON_DEFAULT,
    BUTTON_DESTRUCTIVE,
} ButtonRole;

/* Modal. Escape closes it. Show it with gtk_window_present(). */
Dialog *dialog_new(GtkWindow *parent, const char *title);
void dialog_add(Dialog *self, GtkWidget *widget);
/* `heading` may be NULL. */
void dialog_add_text(Dialog *self, const char *heading, const char *text);
/* A NULL action only closes the dialog. */
GtkWidget *dialog_add_button(Dialog *self, const char *label, ButtonRole role, DialogAction action);
/* What the actions get. It is freed with the dialog. */
void dialog_set_data(Dialog *self, void *data, GDestroyNotify free_data);
void dialog_show_error(Dialog *self, const char *text);

/* Shows a message with a Close button. */
void dialog_tell(GtkWindow *parent, const char *heading, const char *text);

/* Returns false, and fills `error`, to have the questions asked again. */
typedef bool (*DialogAccept)(GtkWindow *parent, void *answers, void *data, wpt_error *error);

/* Asks the questions, starting from a copy of `answers`. `free_data` may be NULL. */
void dialog_ask(GtkWindow *parent, Document *document, const char *title,
                const Questions *questions, const void *answers, DialogAccept accept, void *data,
                GDestroyNotify free_data);

#endif
