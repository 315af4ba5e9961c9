#ifndef RQ_SQLITE_ACCESS_H
#define RQ_SQLITE_ACCESS_H

#include <sys/stat.h>

#include "src/base/error.h"

/* Who may use a store. Its side files follow the main file, so that whoever can open that can open them all. */
typedef struct {
    uid_t owner;
    gid_t group;
    mode_t mode;
} rq_access;

/* Checks that this user can keep a store at an absolute path, and finds who else may. Sets whether it has any bytes. */
bool rq_access_check(const char *path, rq_access *access, bool *has_content, rq_error *error);

/* Gives an open file that access, as far as this user is allowed to. */
void rq_access_grant(const rq_access *access, int fd);

/* Makes an empty file unless there is one. Nobody sees it before it has that access. False with errno. */
bool rq_access_create(const rq_access *access, const char *path);

#endif
