/* Replacing a file whole on a POSIX system, and keeping who may read and write it. */
#include "support/draft.h"

#ifndef _WIN32
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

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

#ifdef __linux__
static const char ACCESS_LIST[] = "system.posix_acl_access";

/*
 * Where a file has an access list, its group's bits are only the list's mask, and alone they would
 * give the group too much. So the list must come along; other attributes do where they may.
 */
static int copy_attributes(const char *old, int file)
{
    char *names = malloc(XATTR_LIST_MAX + XATTR_SIZE_MAX);
    if (!names)
        return ENOMEM;
    char *value = names + XATTR_LIST_MAX;
    ssize_t length = listxattr(old, names, XATTR_LIST_MAX);
    int cause = 0;
    fremovexattr(file, ACCESS_LIST); /* one that it has inherited from the folder */
    for (ssize_t at = 0; !cause && at < length; at += (ssize_t)strlen(names + at) + 1) {
        const char *name = names + at;
        if (strncmp(name, "security.", strlen("security.")) == 0 &&
            strcmp(name, "security.selinux") != 0)
            continue; /* capabilities and signatures belong to the old contents */
        ssize_t size = getxattr(old, name, value, XATTR_SIZE_MAX);
        if ((size < 0 || fsetxattr(file, name, value, (size_t)size, 0) != 0) &&
            strcmp(name, ACCESS_LIST) == 0)
            cause = errno;
    }
    free(names);
    return cause;
}
#else
static int copy_attributes(const char *old, int file)
{
    (void)old, (void)file;
    return 0;
}
#endif

/* Only root may keep the owner, but a member may keep the group. Another group gains nothing. */
static int copy_permissions(const char *path, const struct stat *old, int file)
{
    mode_t mode = old->st_mode & 0777;
    if (fchown(file, old->st_uid, old->st_gid) != 0 && fchown(file, (uid_t)-1, old->st_gid) != 0)
        mode &= ~(mode_t)S_IRWXG | (mode & S_IRWXO) << 3;
    int cause = copy_attributes(path, file);
    if (!cause)
        fchmod(file, mode);
    return cause;
}

static int open_draft(wpt_draft *draft, mode_t mode)
{
    int cause = EEXIST;
    for (int attempt = 0; cause == EEXIST && attempt < MOST_DRAFT_NAMES; attempt++) {
        cause = draft_choose_name(draft, folder_length_of(draft->target.text), getpid(), attempt);
        if (cause)
            break;
        draft->file = open(draft->name.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        cause = draft->file < 0 ? errno : 0;
    }
    return cause;
}

int draft_create(wpt_draft *draft)
{
    struct stat old;
    bool exists = stat(draft->path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) { /* a pipe or a device must not be replaced */
        draft->file = open(draft->path, O_WRONLY | O_CLOEXEC);
        return draft->file < 0 ? errno : 0;
    }
    if (exists && access(draft->path, W_OK) != 0) /* a rename would get round a read-only file */
        return errno;
    int cause = follow_links(&draft->target);
    if (!cause)
        cause = open_draft(draft, exists ? 0600 : 0666);
    if (cause || !exists)
        return cause;
    cause = copy_permissions(draft->target.text, &old, (int)draft->file);
    if (cause)
        draft_finish(draft, false);
    return cause;
}

int draft_append(wpt_draft *draft, const char *bytes, size_t length)
{
    while (length > 0) {
        ssize_t count = write((int)draft->file, bytes, length);
        if (count < 0 && errno != EINTR)
            return errno;
        bytes += count > 0 ? count : 0;
        length -= count > 0 ? (size_t)count : 0;
    }
    return 0;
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

int draft_finish(wpt_draft *draft, bool keep)
{
    bool is_beside = draft->name.length > 0;
    int cause = keep && is_beside && fsync((int)draft->file) != 0 && errno != EINVAL ? errno : 0;
    if (close((int)draft->file) != 0 && !cause)
        cause = errno;
    if (!is_beside)
        return cause;
    if (keep && !cause && rename(draft->name.text, draft->target.text) != 0)
        cause = errno;
    if (cause || !keep)
        unlink(draft->name.text);
    else
        sync_folder(&draft->target);
    return cause;
}
#endif
