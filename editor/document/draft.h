/* Keeps a copy of unsaved work on disk, and finds the copies that a crash left behind. */
#ifndef EDITOR_DRAFT_H
#define EDITOR_DRAFT_H

#include "document/document.h"

/* A draft is a folder that is locked for as long as some editor holds it. */
typedef struct Draft Draft;

/* Takes hold of the newest draft in `home` that nobody holds, or gives NULL. */
Draft *draft_find_abandoned(const char *home);
/* The network file in the draft. */
const char *draft_get_file(const Draft *self);
/* The file that the work belongs to, or NULL if it had none. The caller frees it. */
char *draft_get_origin(const Draft *self);
/* When it was last written, in seconds since 1970. */
gint64 draft_get_time(const Draft *self);
/* Lets go of the draft, which stays on disk. */
void draft_release(Draft *self);
/* Deletes the draft, and lets go of it. */
void draft_discard(Draft *self);

typedef struct Autosave Autosave;

/* Keeps a draft in `home` whenever `document`, which must outlive it, has unsaved work. */
Autosave *autosave_new(Document *document, const char *home);
/* Deletes the present draft, and takes over a recovered one unless `draft` is NULL. */
void autosave_adopt(Autosave *self, Draft *draft);
/* Deletes the draft: the designer has saved the work or given it up. */
void autosave_free(Autosave *self);

#endif
