/* The dismissible bars above the canvas. */
#ifndef EDITOR_NOTICES_H
#define EDITOR_NOTICES_H

#include <gtk/gtk.h>
#include <stdbool.h>

/* A list of these ends with one that has no label. */
typedef struct NoticeButton {
    const char *label; /* translated */
    const char *action;
} NoticeButton;

/* Shows plain text in `box`, in place of any notice of the same name. `buttons` may be NULL. */
void notices_show(GtkWidget *box, const char *name, const char *text, const NoticeButton *buttons);
void notices_hide(GtkWidget *box, const char *name);
bool notices_has(GtkWidget *box, const char *name);

#endif
