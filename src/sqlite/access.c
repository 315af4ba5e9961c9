#include "src/sqlite/access.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A new store is open to the group that can write to its folder, unless that folder is everyone's, like /tmp. */
static rq_access access_in(const struct stat *folder)
{
    bool is_public = (folder->st_mode & S_ISVTX) && (folder->st_mode & S_IWOTH);

    if (is_public) {
        return (rq_access){geteuid(), getegid(), 0600};
    }
    return (rq_access){folder->st_uid, folder->st_gid, folder->st_mode & S_IWGRP ? 0660 : 0600};
}

static bool check_folder(const char *path, rq_access *access, rq_error *error)
{
    char copy[PATH_MAX];
    struct stat status;

    (void)snprintf(copy, sizeof copy, "%s", path);
    const char *folder = dirname(copy);
    if (stat(folder, &status) != 0 ? errno == ENOENT || errno == ENOTDIR : !S_ISDIR(status.st_mode)) {
        return rq_error_set(error, RQ_ERROR_CONNECTION, "Cannot open the file store %s: the folder %s does not exist",
                            path, folder);
    }
    if (faccessat(AT_FDCWD, folder, W_OK | X_OK, AT_EACCESS) != 0) {
        return rq_error_set(error, RQ_ERROR_SERVER,
                            "Cannot open the file store %s: its folder is read-only or closed to user %d (%s)", path,
                            (int)geteuid(), strerror(errno));
    }
    *access = access_in(&status);
    return true;
}

bool rq_access_check(const char *path, rq_access *access, bool *has_content, rq_error *error)
{
    struct stat status;

    if (!check_folder(path, access, error)) {
        return false;
    }
    if (stat(path, &status) != 0) {
        *has_content = false;
        return true;
    }
    *has_content = status.st_size > 0;
    if (!S_ISREG(status.st_mode)) {
        return rq_error_set(error, RQ_ERROR_SERVER, "Cannot open the file store %s: it is %s", path,
                            S_ISDIR(status.st_mode) ? "a folder; name a file in it" : "not a regular file");
    }
    /* The mode is asked too, so that root respects a file that was made read-only. */
    if (!(status.st_mode & 0222) || faccessat(AT_FDCWD, path, R_OK | W_OK, AT_EACCESS) != 0) {
        return rq_error_set(error, RQ_ERROR_SERVER,
                            "Cannot open the file store %s: it is read-only or closed to user %d (owner %d, group %d, "
                            "mode %04o)",
                            path, (int)geteuid(), (int)status.st_uid, (int)status.st_gid, status.st_mode & 0777);
    }
    *access = (rq_access){status.st_uid, status.st_gid, status.st_mode & 0666};
    return true;
}

void rq_access_grant(const rq_access *access, int fd)
{
    struct stat status;

    if (fstat(fd, &status) != 0) {
        return;
    }
    uid_t owner = geteuid() == 0 ? access->owner : status.st_uid;
    mode_t mode = access->mode;
    if ((status.st_uid != owner || status.st_gid != access->group) && fchown(fd, owner, access->group) != 0 &&
        status.st_gid != access->group) {
        mode &= ~(mode_t)S_IRWXG; /* they were meant for another group */
    }
    if ((status.st_mode & 0777) != mode) {
        fchmod(fd, mode);
    }
}

bool rq_access_create(const rq_access *access, const char *path)
{
    char draft[PATH_MAX];

    (void)snprintf(draft, sizeof draft, "%s.XXXXXX", path);
    int fd = mkostemp(draft, O_CLOEXEC);
    if (fd < 0) {
        return false;
    }
    rq_access_grant(access, fd);
    close(fd);
    bool made = link(draft, path) == 0 || errno == EEXIST;
    int reason = errno;
    unlink(draft);
    errno = reason;
    return made;
}
