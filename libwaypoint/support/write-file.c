/* Replaces a file so that, whatever happens, it is the old one or the new one and never a part. */
#include "support/draft.h"
#include "support/error.h"
#include "support/stream.h"

#include <errno.h>
#include <stdlib.h>

int draft_choose_name(wpt_draft *draft, size_t folder_length, long process, int attempt)
{
    text_buffer *name = &draft->name;
    text_truncate(name, 0);
    text_add_part(name, draft->target.text, folder_length);
    text_add(name, ".waypoint-");
    text_add_integer(name, process);
    text_add(name, "-");
    text_add_integer(name, attempt);
    text_add(name, ".tmp");
    return name->failed || draft->target.failed ? ENOMEM : 0;
}

static void free_draft(wpt_draft *draft)
{
    free(draft->path);
    text_free(&draft->target);
    text_free(&draft->name);
    free(draft);
}

wpt_status wpt_draft_open(const char *path, wpt_draft **draft, wpt_error *error)
{
    *draft = NULL;
    if (!path || !*path)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("No file was named"));
    wpt_draft *made = calloc(1, sizeof *made);
    if (!made)
        return FAIL_MEMORY(error);
    made->path = text_copy(path);
    text_add(&made->target, path);
    int cause = made->path && !made->target.failed ? draft_create(made) : ENOMEM;
    if (cause) {
        free_draft(made);
        return stream_write_failed(path, cause, error);
    }
    *draft = made;
    return WPT_OK;
}

wpt_status wpt_draft_write(wpt_draft *draft, const void *bytes, size_t length, wpt_error *error)
{
    if (!draft->cause)
        draft->cause = draft_append(draft, bytes, length);
    return draft->cause ? stream_write_failed(draft->path, draft->cause, error) : WPT_OK;
}

wpt_status wpt_draft_commit(wpt_draft *draft, wpt_error *error)
{
    int cause = draft_finish(draft, !draft->cause);
    cause = draft->cause ? draft->cause : cause;
    wpt_status status = cause ? stream_write_failed(draft->path, cause, error) : WPT_OK;
    free_draft(draft);
    return status;
}

void wpt_draft_discard(wpt_draft *draft)
{
    if (!draft)
        return;
    draft_finish(draft, false);
    free_draft(draft);
}

wpt_status wpt_write_file(const char *path, const void *bytes, size_t length, wpt_error *error)
{
    wpt_draft *draft;
    wpt_status status = wpt_draft_open(path, &draft, error);
    if (!draft)
        return status;
    wpt_draft_write(draft, bytes, length, NULL); /* the commit reports a failure */
    return wpt_draft_commit(draft, error);
}
