/* Paths and scratch files for tests. */
#include "support.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct kept_text {
    struct kept_text *next;
    char text[];
} kept_text;

static kept_text *kept;
static char run_folder[1024];
static const char *test_folder;

static char *keep(size_t size)
{
    kept_text *entry = calloc(1, sizeof *entry + size);
    if (!entry)
        abort();
    entry->next = kept;
    kept = entry;
    return entry->text;
}

static char *join(const char *folder, const char *name)
{
    size_t size = strlen(folder) + strlen(name) + 2;
    char *path = keep(size);
    snprintf(path, size, "%s/%s", folder, name);
    return path;
}

const char *test_source_path(const char *relative)
{
    return join(SOURCE_FOLDER, relative);
}

const char *test_build_path(const char *relative)
{
    return join(BUILD_FOLDER, relative);
}

const char *test_scratch_path(const char *name)
{
    if (!test_folder) {
        char *pattern = join(run_folder, "XXXXXX");
        ck_assert_ptr_nonnull(mkdtemp(pattern));
        test_folder = pattern;
    }
    return join(test_folder, name);
}

const char *test_write_file(const char *name, const char *text)
{
    const char *path = test_scratch_path(name);
    FILE *file = fopen(path, "wb");
    ck_assert_msg(file, "cannot write %s", path);
    ck_assert_int_ge(fputs(text, file), 0);
    ck_assert_int_eq(fclose(file), 0);
    return path;
}

const char *test_read_file(const char *path, size_t *length)
{
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file, "cannot read %s", path);
    struct stat status;
    ck_assert_int_eq(fstat(fileno(file), &status), 0);
    size_t size = (size_t)status.st_size;
    char *text = keep(size + 1);
    ck_assert_uint_eq(fread(text, 1, size, file), size);
    fclose(file);
    if (length)
        *length = size;
    return text;
}

void test_files_release(void)
{
    test_folder = NULL;
    while (kept) {
        kept_text *next = kept->next;
        free(kept);
        kept = next;
    }
}

void test_files_begin(void)
{
    const char *parent = getenv("TMPDIR");
    snprintf(run_folder, sizeof run_folder, "%s/waypoint-test-XXXXXX", parent ? parent : "/tmp");
    if (!mkdtemp(run_folder)) {
        perror(run_folder);
        exit(EXIT_FAILURE);
    }
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    remove(path);
    return 0;
}

void test_files_end(void)
{
    nftw(run_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
