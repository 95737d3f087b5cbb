/* The document's export targets: remembering them, and writing several. Needs no display. */
#ifndef EDITOR_TARGETS_H
#define EDITOR_TARGETS_H

#include "document/document.h"

/* The defaults, with "" for a path, if there is no such target. */
wpt_export_settings targets_get(const wpt_network *network, size_t index);

/* Adds a target for an absolute path, or changes the one that has it. */
wpt_status targets_remember(Document *document, wpt_export_settings settings, const char *path,
                            wpt_error *error);

/* The packed map at `path` and the mesh beside it, both to be written on every save. */
wpt_status targets_remember_godot(Document *document, const char *path, wpt_error *error);

typedef enum TargetChoice {
    TARGETS_ALL,
    TARGETS_ON_SAVE,
    TARGETS_AT_PATH,
} TargetChoice;

/* Some targets as they are now, which any thread may write. */
typedef struct TargetBatch TargetBatch;

/* NULL if none is chosen. `path` is for TARGETS_AT_PATH. */
TargetBatch *target_batch_new(Document *document, TargetChoice choice, const char *path);
void target_batch_free(void *batch);

/* One that fails does not stop the others, and the error is the first. `progress` may be NULL. */
wpt_status target_batch_write(const TargetBatch *batch, const wpt_network *network,
                              wpt_import_progress progress, void *data, wpt_error *error);

/* Such as "town.glb, town.wpmap". The caller frees it. */
char *target_batch_names(const TargetBatch *batch);

#endif
