/* A save that fails, in whatever way, leaves the old file whole. */
#include "helpers.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <errno.h>
#include <sys/xattr.h>
#endif

enum {
    NOBODY = 65534,
    UNPREPARED = 99
};

static size_t files_in_scratch(void)
{
    DIR *folder = opendir(test_scratch_path("."));
    size_t count = 0;
    while (folder && readdir(folder))
        count++;
    if (folder)
        closedir(folder);
    return count - 2;
}

static void die(int signal_number)
{
    (void)signal_number;
    raise(SIGKILL);
}

/* A limit on file size makes a write fail part way, as a full disk does. */
static bool fill_disk(void)
{
    signal(SIGXFSZ, SIG_IGN);
    return setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, 1000}) == 0;
}

static bool die_while_writing(void)
{
    return fill_disk() && signal(SIGXFSZ, die) != SIG_ERR;
}

/* Permissions do not bind root. */
static bool lock(mode_t folder, mode_t file)
{
    return chmod("town.xml", file) == 0 && chmod(".", folder) == 0 &&
           (getuid() != 0 || setuid(NOBODY) == 0);
}

static bool lock_folder(void)
{
    return lock(0555, 0666);
}

static bool lock_file(void)
{
    return lock(0777, 0444);
}

/* Saves over an old file in a process of its own, and returns how that ended. */
static int save_after(bool (*mishap)(void))
{
    const wpt_network *network = load_fixture();
    const char *path = test_write_file("town.xml", "old"), *folder = test_scratch_path(".");
    pid_t child = fork();
    if (child == 0)
        _exit(chdir(folder) == 0 && mishap() ? (int)wpt_network_save(network, "town.xml", NULL)
                                             : UNPREPARED);
    int ending;
    ck_assert_int_eq(waitpid(child, &ending, 0), child);
    chmod(folder, 0700);
    ck_assert_str_eq(test_read_file(path, NULL), "old");
    return ending;
}

START_TEST(a_refused_save_leaves_the_old_file_and_nothing_else)
{
    bool (*const mishaps[])(void) = {fill_disk, lock_folder, lock_file};
    int ending = save_after(mishaps[_i]);
    ck_assert(WIFEXITED(ending));
    ck_assert_int_eq(WEXITSTATUS(ending), WPT_ERROR_IO);
    ck_assert_uint_eq(files_in_scratch(), 1);
}
END_TEST

START_TEST(a_kill_in_mid_save_leaves_the_old_file)
{
    int ending = save_after(die_while_writing);
    ck_assert(WIFSIGNALED(ending) && WTERMSIG(ending) == SIGKILL);
    OK(wpt_network_save(load_fixture(), test_scratch_path("town.xml"), &failure));
}
END_TEST

START_TEST(a_symlink_stays_and_its_target_keeps_its_mode)
{
    const char *target = test_scratch_path("real.xml"), *link = test_scratch_path("link.xml");
    ck_assert_int_eq(symlink("real.xml", link), 0);
    OK(wpt_network_save(sketch("1:"), link, &failure));
    ck_assert_int_eq(chmod(target, 0640), 0);
    OK(wpt_network_save(load_fixture(), link, &failure));
    struct stat about;
    ck_assert(lstat(link, &about) == 0 && S_ISLNK(about.st_mode));
    ck_assert(stat(target, &about) == 0 && (about.st_mode & 0777) == 0640);
    ck_assert_str_eq(test_read_file(target, NULL), fixture_text());
    ck_assert_uint_eq(files_in_scratch(), 2);
}
END_TEST

START_TEST(a_pipe_is_written_to_and_not_replaced)
{
    const char *path = test_scratch_path("pipe");
    char received[8] = "";
    ck_assert_int_eq(mkfifo(path, 0600), 0);
    int end = open(path, O_RDONLY | O_NONBLOCK);
    OK(wpt_write_file(path, "bytes", 5, &failure));
    ck_assert_int_eq(read(end, received, sizeof received), 5);
    close(end);
}
END_TEST

START_TEST(a_bad_path_is_named_with_its_cause)
{
    const char *loop = test_scratch_path("loop");
    ck_assert_int_eq(symlink("loop", loop), 0);
    ck_assert_int_eq(wpt_write_file(loop, "", 0, NULL), WPT_ERROR_IO);
    ck_assert_int_eq(wpt_write_file(test_scratch_path("no/a.xml"), "", 0, &failure), WPT_ERROR_IO);
    ASSERT_HAS(failure.message, "no/a.xml: Cannot write the file: No such file");
}
END_TEST

START_TEST(a_discarded_draft_leaves_the_old_file)
{
    const char *path = test_write_file("kept.txt", "old");
    wpt_draft *draft;
    OK(wpt_draft_open(path, &draft, &failure));
    OK(wpt_draft_write(draft, "new", 3, &failure));
    wpt_draft_discard(draft);
    ck_assert_str_eq(test_read_file(path, NULL), "old");
    ck_assert_uint_eq(files_in_scratch(), 1);
}
END_TEST

#ifdef __linux__
/* As Linux stores a list in which user 1234 may write, and the file's group only read. */
static const unsigned char access_list[] = {
    2,   0,   0,   0,   1,  0, 6, 0, 255, 255, 255, 255, 2,  0, 6, 0, 210, 4,   0,   0,  4, 0, 4, 0,
    255, 255, 255, 255, 16, 0, 6, 0, 255, 255, 255, 255, 32, 0, 0, 0, 255, 255, 255, 255};

/* First the file has the list. Then only its folder has, for new files to inherit. */
START_TEST(a_save_neither_drops_an_access_list_nor_adds_one)
{
    const char *path = test_write_file("shared.xml", "");
    if (setxattr(_i ? test_scratch_path(".") : path,
                 _i ? "system.posix_acl_default" : "system.posix_acl_access", access_list,
                 sizeof access_list, 0) != 0) {
        ck_assert_int_eq(errno, ENOTSUP); /* this file system has no such lists */
        return;
    }
    OK(wpt_network_save(sketch("1:"), path, &failure));
    unsigned char kept[sizeof access_list];
    ssize_t length = getxattr(path, "system.posix_acl_access", kept, sizeof kept);
    ck_assert_int_eq(length, _i ? -1 : (ssize_t)sizeof kept);
    ck_assert(_i || memcmp(kept, access_list, sizeof kept) == 0);
}
END_TEST
#endif

TEST_SUITE(save)
{
    tcase_add_loop_test(tests, a_refused_save_leaves_the_old_file_and_nothing_else, 0, 3);
    tcase_add_test(tests, a_kill_in_mid_save_leaves_the_old_file);
    tcase_add_test(tests, a_symlink_stays_and_its_target_keeps_its_mode);
    tcase_add_test(tests, a_pipe_is_written_to_and_not_replaced);
    tcase_add_test(tests, a_bad_path_is_named_with_its_cause);
    tcase_add_test(tests, a_discarded_draft_leaves_the_old_file);
#ifdef __linux__
    tcase_add_loop_test(tests, a_save_neither_drops_an_access_list_nor_adds_one, 0, 2);
#endif
}
