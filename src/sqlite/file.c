#include "src/sqlite/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/base/memory.h"
#include "src/sqlite/access.h"
#include "src/sqlite/schema.h"

enum {
    CHECKPOINT_PAGES = 2000,
    BRIEF_WAIT_MS = 100,

    /* The bytes that SQLite read-locks to say "in use": of the file, and of its -shm. */
    FILE_USE_START = 0x40000002,
    FILE_USE_LENGTH = 510,
    INDEX_USE_START = 128,
};

typedef struct {
    char text[PATH_MAX + sizeof "-lock"];
} file_name;

static file_name side_name(const char *path, const char *suffix)
{
    file_name name;

    (void)snprintf(name.text, sizeof name.text, "%s%s", path, suffix);
    return name;
}

static int open_side(const char *path, const char *suffix, const rq_access *access)
{
    int fd = open(side_name(path, suffix).text, O_RDWR | O_CLOEXEC | O_NOFOLLOW);

    if (fd >= 0 && access) {
        rq_access_grant(access, fd);
    }
    return fd;
}

static bool fail_on(const char *path, const char *suffix, rq_error *error)
{
    int reason = errno;

    return rq_schema_fail(side_name(path, suffix).text, SQLITE_CANTOPEN, reason, error);
}

/*
 * A process loses its POSIX locks, which SQLite's are, when it closes any descriptor of the file, as copy() does. The
 * next process to leave would then think itself the last, and remove the log. This lock belongs to its descriptor.
 */
static bool guard(int fd, off_t start, off_t length)
{
    struct flock lock = {.l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = start, .l_len = length};

    return fd >= 0 && fcntl(fd, F_OFD_SETLK, &lock) == 0;
}

static int note_log_size(void *file, sqlite3 *handle, const char *name, int pages)
{
    ((rq_file *)file)->log_pages = pages;
    return SQLITE_OK;
}

void rq_file_wait_until(rq_file *file, int64_t until_ns)
{
    int64_t left_ms = (until_ns - rq_clock_ns()) / RQ_MILLISECOND_NS;

    sqlite3_busy_timeout(file->handle, (int)RQ_CLAMP(left_ms, 1, INT_MAX));
}

static bool connect_to(rq_file *file, const char *path, int64_t until_ns, rq_error *error)
{
    int code = sqlite3_open_v2(path, &file->handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);

    if (code != SQLITE_OK) {
        return rq_schema_fail(path, code, sqlite3_system_errno(file->handle), error);
    }
    rq_file_wait_until(file, until_ns);
    sqlite3_wal_hook(file->handle, note_log_size, file);
    file->log_pages = file->log_pages_forced = 0;
    return rq_schema_apply(file->handle, path, error);
}

/* In a turn, so that nobody meets a half-made store, or a side file that is not yet the group's. */
static bool open_in_turn(rq_file *file, const char *path, const rq_access *access, int64_t until_ns, rq_error *error)
{
    if (stat(path, &file->identity) != 0) {
        /* Those of a deleted store may still be in use. */
        unlink(side_name(path, "-wal").text);
        unlink(side_name(path, "-shm").text);
        if (!rq_access_create(access, path) || stat(path, &file->identity) != 0) {
            return fail_on(path, "", error);
        }
    }
    if (!connect_to(file, path, until_ns, error)) {
        return false;
    }
    file->guard_fd = open_side(path, "", NULL);
    if (!guard(file->guard_fd, FILE_USE_START, FILE_USE_LENGTH)) {
        return fail_on(path, "", error);
    }
    file->index_guard_fd = open_side(path, "-shm", access);
    if (!guard(file->index_guard_fd, INDEX_USE_START, 1)) {
        return fail_on(path, "-shm", error);
    }
    file->log_fd = open_side(path, "-wal", access);
    return file->log_fd >= 0 || fail_on(path, "-wal", error);
}

static bool open_on_disk(rq_file *file, int64_t until_ns, rq_error *error)
{
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    char real[PATH_MAX]; /* with links followed, as SQLite names its own side files */
    rq_access access;
    bool has_content = false;

    if (strlen(file->path) + sizeof "-journal" > (size_t)system->mxPathname) {
        return rq_error_set(error, RQ_ERROR_VALUE, "The path of a file store must be under %d bytes",
                            system->mxPathname - (int)sizeof "-journal");
    }
    if (file->path[strlen(file->path) - 1] == '/') { /* SQLite would drop the slash, and make a file of that name */
        return rq_error_set(error, RQ_ERROR_SERVER, "Cannot open the file store %s: it is a folder; name a file in it",
                            file->path);
    }
    if ((system->xFullPathname(system, file->path, system->mxPathname, real) & 0xff) != SQLITE_OK) {
        (void)snprintf(real, sizeof real, "%s", file->path); /* the checks will say what is wrong with it */
    }
    if (!rq_access_check(real, &access, &has_content, error) || (has_content && !rq_schema_recognize(real, error))) {
        return false;
    }
    int fd = open_side(real, "-lock", &access);
    if (fd < 0 && errno == ENOENT && rq_access_create(&access, side_name(real, "-lock").text)) {
        fd = open_side(real, "-lock", &access);
    }
    if (fd < 0 || !rq_lobby_open(&file->lobby, fd)) {
        return fail_on(real, "-lock", error);
    }
    if (!rq_lobby_take_turn(&file->lobby, until_ns)) {
        return rq_schema_fail(real, SQLITE_BUSY, 0, error);
    }
    bool opened = open_in_turn(file, real, &access, until_ns, error);
    rq_lobby_end_turn(&file->lobby);
    return opened;
}

bool rq_file_open(rq_file *file, int64_t until_ns, rq_error *error)
{
    file->guard_fd = file->index_guard_fd = file->log_fd = -1;
    if (file->path ? open_on_disk(file, until_ns, error) : connect_to(file, ":memory:", until_ns, error)) {
        return true;
    }
    rq_file_close(file, false);
    return false;
}

void rq_file_close(rq_file *file, bool tidy)
{
    if (file->handle) {
        /* Without the guards we may be taken for gone, so nobody else may open or close until we are. */
        tidy = tidy && rq_lobby_take_turn(&file->lobby, rq_clock_ns() + BRIEF_WAIT_MS * RQ_MILLISECOND_NS);
        int fds[] = {file->guard_fd, file->index_guard_fd, file->log_fd};
        for (size_t i = 0; i < RQ_COUNT(fds); i++) {
            if (fds[i] >= 0) {
                close(fds[i]);
            }
        }
        sqlite3_db_config(file->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !tidy, NULL);
        sqlite3_close(file->handle);
        file->handle = NULL;
        if (tidy) {
            rq_lobby_end_turn(&file->lobby);
        }
    }
    rq_lobby_close(&file->lobby);
}

bool rq_file_is_stale(const rq_file *file)
{
    struct stat now;

    if (!file->path) {
        return false;
    }
    if (stat(file->path, &now) != 0) {
        return errno == ENOENT || errno == ENOTDIR;
    }
    return now.st_ino != file->identity.st_ino || now.st_dev != file->identity.st_dev;
}

/*
 * The log starts again only at a moment when nobody reads it, which overlapping readers could put off for ever. So a
 * log that has grown on waits for them, but briefly and seldom, since a backup may read for minutes.
 */
void rq_file_checkpoint(rq_file *file, bool urgently)
{
    int pages = file->log_pages;

    file->log_pages = 0;
    if (pages > 0 && pages < file->log_pages_forced) {
        file->log_pages_forced = 0;
    }
    if (urgently || pages >= file->log_pages_forced + 2 * CHECKPOINT_PAGES) {
        sqlite3_busy_timeout(file->handle, BRIEF_WAIT_MS);
        sqlite3_wal_checkpoint_v2(file->handle, NULL, SQLITE_CHECKPOINT_RESTART, NULL, NULL);
        file->log_pages_forced = pages;
    } else if (pages >= CHECKPOINT_PAGES) {
        sqlite3_wal_checkpoint_v2(file->handle, NULL, SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
    }
}
