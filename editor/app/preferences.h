/*
 * What the editor remembers between runs. It is a key file in the user's configuration folder,
 * read and written at each call so that editors that run side by side share it.
 */
#ifndef EDITOR_PREFERENCES_H
#define EDITOR_PREFERENCES_H

#include <gio/gio.h>

/* `fallback`, in GVariant's text form, also gives the type. The caller unrefs the result. */
GVariant *preferences_get(const char *key, const char *fallback);
/* Takes a floating value. */
void preferences_set(const char *key, GVariant *value);

/* A switch or a set of radio items, by the type of `fallback`, whose state is remembered. */
GAction *preferences_action_new(const char *name, const char *fallback);

/* Paths, the latest first. The caller frees them. */
GStrv preferences_get_recent(void);
void preferences_add_recent(const char *path);

/* The folder for drafts of unsaved work. The caller frees it. */
char *preferences_drafts_folder(void);

#endif
