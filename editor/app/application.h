/* The program as a whole: its command line, its theme, and its windows. */
#ifndef EDITOR_APPLICATION_H
#define EDITOR_APPLICATION_H

#include <gtk/gtk.h>

GtkApplication *application_new(void);

#endif
