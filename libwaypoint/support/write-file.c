/* Replaces a file so that, whatever happens, it is the old one or the new one and never a part. */
#include "support/error.h"
#include "support/stream.h"
#include "support/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <waypoint/file.h>

/* Functions here return 0 or an errno value. */

enum {
    MOST_TRIES = 1000
};

/* Beside the file, as a rename works only within one file system. */
static void name_draft(text_buffer *draft, const char *path, size_t folder_length, long process,
                       int attempt)
{
    text_truncate(draft, 0);
    text_add_part(draft, path, folder_length);
    text_add(draft, ".waypoint-");
    text_add_integer(draft, process);
    text_add(draft, "-");
    text_add_integer(draft, attempt);
    text_add(draft, ".tmp");
}

#ifdef _WIN32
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

static int write_and_move(const wchar_t *draft, const wchar_t *path, const char *bytes,
                          size_t length)
{
    HANDLE file =
        CreateFileW(draft, GENERIC_WRITE, 0, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return last_error();
    BOOL written = TRUE;
    for (DWORD count = 0; written && length > 0; bytes += count, length -= count)
        written = WriteFile(file, bytes, length < 1 << 30 ? (DWORD)length : 1 << 30, &count, NULL);
    int cause = written && FlushFileBuffers(file) ? 0 : last_error();
    CloseHandle(file);
    if (!cause && !MoveFileExW(draft, path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        cause = last_error();
    if (cause)
        DeleteFileW(draft);
    return cause;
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

static int write_file(const char *path, text_buffer *target, text_buffer *draft, const char *bytes,
                      size_t length)
{
    follow_links(path, target);
    size_t folder_length = target->length;
    while (folder_length > 0 && !strchr("/\\:", target->text[folder_length - 1]))
        folder_length--;
    int cause = EEXIST;
    for (int attempt = 0; cause == EEXIST && attempt < MOST_TRIES; attempt++) {
        name_draft(draft, target->text, folder_length, (long)GetCurrentProcessId(), attempt);
        if (target->failed || draft->failed)
            return ENOMEM;
        wchar_t *from = stream_wide_path(draft->text), *to = stream_wide_path(target->text);
        cause = from && to ? write_and_move(from, to, bytes, length) : errno;
        free(from);
        free(to);
    }
    return cause;
}

#else
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_LINKS = 40,
    LONGEST_LINK = 4096
};

static size_t folder_length_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static int follow_links(text_buffer *path)
{
    for (int i = 0; i < MOST_LINKS && !path->failed; i++) {
        char target[LONGEST_LINK];
        ssize_t length = readlink(path->text, target, sizeof target);
        if (length <= 0)
            return 0;
        if ((size_t)length == sizeof target)
            return ENAMETOOLONG;
        text_truncate(path, target[0] == '/' ? 0 : folder_length_of(path->text));
        text_add_part(path, target, (size_t)length);
    }
    return path->failed ? ENOMEM : ELOOP;
}

static int write_and_close(int file, const char *bytes, size_t length, bool to_disk)
{
    int cause = 0;
    while (length > 0 && !cause) {
        ssize_t count = write(file, bytes, length);
        if (count < 0 && errno != EINTR)
            cause = errno;
        bytes += count > 0 ? count : 0;
        length -= count > 0 ? (size_t)count : 0;
    }
    if (!cause && to_disk && fsync(file) != 0 && errno != EINVAL)
        cause = errno;
    return close(file) != 0 && !cause ? errno : cause;
}

static int open_draft(const char *path, text_buffer *draft, const struct stat *old, int *file)
{
    for (int attempt = 0; attempt < MOST_TRIES; attempt++) {
        name_draft(draft, path, folder_length_of(path), getpid(), attempt);
        if (draft->failed)
            return ENOMEM;
        *file = open(draft->text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : 0666);
        if (*file < 0 && errno == EEXIST)
            continue;
        if (*file < 0)
            return errno;
        /* Only root may keep the owner, but a member may keep the group. */
        if (old && fchown(*file, old->st_uid, old->st_gid) != 0)
            (void)!fchown(*file, (uid_t)-1, old->st_gid);
        if (old)
            fchmod(*file, old->st_mode & 0777);
        return 0;
    }
    return EEXIST;
}

/* Makes the rename itself last. The file is whole either way, so a failure is no error. */
static void sync_folder(text_buffer *path)
{
    text_truncate(path, folder_length_of(path->text));
    int folder = open(path->length > 0 ? path->text : ".", O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        return;
    fsync(folder);
    close(folder);
}

static int write_file(const char *path, text_buffer *target, text_buffer *draft, const char *bytes,
                      size_t length)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    int file = -1;
    if (exists && !S_ISREG(old.st_mode)) { /* a pipe or a device must not be replaced */
        file = open(path, O_WRONLY | O_CLOEXEC);
        return file < 0 ? errno : write_and_close(file, bytes, length, false);
    }
    if (exists && access(path, W_OK) != 0) /* a rename would get round a read-only file */
        return errno;
    int cause = follow_links(target);
    if (!cause)
        cause = open_draft(target->text, draft, exists ? &old : NULL, &file);
    if (cause)
        return cause;
    cause = write_and_close(file, bytes, length, true);
    if (!cause && rename(draft->text, target->text) != 0)
        cause = errno;
    if (cause)
        unlink(draft->text);
    else
        sync_folder(target);
    return cause;
}
#endif

wpt_status wpt_write_file(const char *path, const void *bytes, size_t length, wpt_error *error)
{
    if (!path || !*path)
        return FAIL(error, WPT_ERROR_ARGUMENT, _("No file was named"));
    text_buffer target = {0}, draft = {0};
    text_add(&target, path);
    int cause = target.failed ? ENOMEM : write_file(path, &target, &draft, bytes, length);
    free(target.text);
    free(draft.text);
    return cause ? stream_write_failed(path, cause, error) : WPT_OK;
}
