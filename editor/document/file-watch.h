/* Notices when another program changes a document's file. */
#ifndef EDITOR_FILE_WATCH_H
#define EDITOR_FILE_WATCH_H

#include <gio/gio.h>
#include <stdbool.h>

typedef struct FileWatch FileWatch;

FileWatch *file_watch_new(void (*changed)(void *data), void *data);
void file_watch_free(FileWatch *self);

/* Watches the file from its present state on, or with NULL nothing. */
void file_watch_follow(FileWatch *self, const char *path);
/* Keeps quiet for the length of our own save. Following a file ends the pause too. */
void file_watch_pause(FileWatch *self, bool paused);
/* Takes the file to have changed if it was written after `time`, in seconds since 1970. */
void file_watch_look_back(FileWatch *self, gint64 time);
/* Whether the file exists and is not as it was at the last file_watch_follow(). */
bool file_watch_differs(FileWatch *self);

#endif
