/* Replacing a file whole on Windows. */
#include "support/draft.h"

#ifdef _WIN32
#include "support/stream.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static int last_error(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_EXISTS:
        return EEXIST;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    default:
        return EIO;
    }
}

/* Leaves `target` alone if there is no such file yet. */
static void follow_links(const char *path, text_buffer *target)
{
    enum {
        LONGEST = 2048
    };
    wchar_t final[LONGEST];
    char narrow[3 * LONGEST];
    wchar_t *wide = stream_wide_path(path);
    HANDLE file = wide
                      ? CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                    NULL, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, NULL)
                      : INVALID_HANDLE_VALUE;
    free(wide);
    if (file == INVALID_HANDLE_VALUE)
        return;
    DWORD length = GetFinalPathNameByHandleW(file, final, LONGEST, 0);
    CloseHandle(file);
    if (length > 0 && length < LONGEST &&
        WideCharToMultiByte(CP_UTF8, 0, final, -1, narrow, sizeof narrow, NULL, NULL) > 0) {
        text_truncate(target, 0);
        text_add(target, narrow);
    }
}

static int open_draft(wpt_draft *draft)
{
    wchar_t *wide = stream_wide_path(draft->name.text);
    if (!wide)
        return errno;
    HANDLE file =
        CreateFileW(wide, GENERIC_WRITE, 0, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    int cause = file == INVALID_HANDLE_VALUE ? last_error() : 0;
    draft->file = (intptr_t)file;
    free(wide);
    return cause;
}

int draft_create(wpt_draft *draft)
{
    follow_links(draft->path, &draft->target);
    size_t folder_length = draft->target.length;
    while (folder_length > 0 && !strchr("/\\:", draft->target.text[folder_length - 1]))
        folder_length--;
    int cause = EEXIST;
    for (int attempt = 0; cause == EEXIST && attempt < MOST_DRAFT_NAMES; attempt++) {
        cause = draft_choose_name(draft, folder_length, (long)GetCurrentProcessId(), attempt);
        cause = cause ? cause : open_draft(draft);
    }
    return cause;
}

int draft_append(wpt_draft *draft, const char *bytes, size_t length)
{
    for (DWORD count = 0; length > 0; bytes += count, length -= count)
        if (!WriteFile((HANDLE)draft->file, bytes, length < 1 << 30 ? (DWORD)length : 1 << 30,
                       &count, NULL))
            return last_error();
    return 0;
}

/* Unlike a move, ReplaceFile keeps the old file's access list. */
static int put_in_place(const wchar_t *draft, const wchar_t *target)
{
    BOOL done = GetFileAttributesW(target) == INVALID_FILE_ATTRIBUTES
                    ? MoveFileExW(draft, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)
                    : ReplaceFileW(target, draft, NULL, 0, NULL, NULL);
    /* The old file has gone by then, so the draft must not. */
    if (!done && GetLastError() == ERROR_UNABLE_TO_MOVE_REPLACEMENT)
        done = MoveFileExW(draft, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
    return done ? 0 : last_error();
}

int draft_finish(wpt_draft *draft, bool keep)
{
    int cause = keep && !FlushFileBuffers((HANDLE)draft->file) ? last_error() : 0;
    CloseHandle((HANDLE)draft->file);
    wchar_t *from = stream_wide_path(draft->name.text), *to = stream_wide_path(draft->target.text);
    if (keep && !cause)
        cause = from && to ? put_in_place(from, to) : errno;
    if (from && (cause || !keep))
        DeleteFileW(from);
    free(from);
    free(to);
    return cause;
}
#endif
