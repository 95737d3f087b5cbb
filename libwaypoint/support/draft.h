/* What each system supplies for replacing a file whole. Functions return 0 or an errno value. */
#ifndef WAYPOINT_SUPPORT_DRAFT_H
#define WAYPOINT_SUPPORT_DRAFT_H

#include "support/text.h"

#include <waypoint/file.h>

enum {
    MOST_DRAFT_NAMES = 1000
};

struct wpt_draft {
    char *path;         /* as it was given */
    text_buffer target; /* that file, past any links */
    text_buffer name;   /* of the draft; empty where the target itself is written, as a pipe is */
    intptr_t file;      /* the system's handle */
    int cause;          /* of the first write that failed */
};

/* Names the draft beside its target, as a rename works only within one file system. */
int draft_choose_name(wpt_draft *draft, size_t folder_length, long process, int attempt);

int draft_create(wpt_draft *draft);
int draft_append(wpt_draft *draft, const char *bytes, size_t length);

/* Closes the file, and puts it in the target's place or else deletes it. */
int draft_finish(wpt_draft *draft, bool keep);

#endif
