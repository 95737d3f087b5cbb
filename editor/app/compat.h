/* Everything that needs what GTK 4.10 deprecates, or that works round a fault in GTK. */
#ifndef EDITOR_COMPAT_H
#define EDITOR_COMPAT_H

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct FileRequest {
    const char *title;
    const char *filter_name;
    const char *const *suffixes; /* ends with NULL; NULL itself stands for images */
    const char *near;            /* a file whose folder to start in, or NULL */
    const char *new_name;        /* to suggest for a file to write; NULL asks for one to read */
} FileRequest;

typedef void (*FileChosen)(GtkWindow *parent, const char *path, void *data);

/* Calls `chosen` unless the designer cancels, and then `free_data`, which may be NULL. */
void compat_choose_file(GtkWindow *parent, const FileRequest *request, FileChosen chosen,
                        void *data, GDestroyNotify free_data);

/* A button with a property "rgba". */
GtkWidget *compat_colour_button_new(void);

/* Whether the widget's text is light, whichever theme or setting made it so. */
bool compat_is_dark(GtkWidget *widget);
void compat_add_style(const char *resource);

/* Keeps each menu within `menus` from lighting up a title of `bar` as it closes. */
void compat_guard_menus(GtkWidget *menus, GtkWidget *bar);

#endif
