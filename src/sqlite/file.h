#ifndef RQ_SQLITE_FILE_H
#define RQ_SQLITE_FILE_H

#include <sqlite3.h>
#include <sys/stat.h>

#include "src/base/error.h"
#include "src/sqlite/lobby.h"

/* A connection to a store's file, and what keeps it safe. It owns all that it holds. */
typedef struct {
    char *path;      /* absolute, or NULL for a store in memory */
    sqlite3 *handle; /* NULL while it is closed */
    rq_lobby lobby;
    struct stat identity;
    int guard_fd, index_guard_fd, log_fd; /* or -1 */
    int log_pages;                        /* if this turn wrote to the log, else 0 */
    int log_pages_forced;                 /* when a checkpoint last waited for readers */
} rq_file;

/* Creates the store if there is none. */
bool rq_file_open(rq_file *file, int64_t until_ns, rq_error *error);

/* With `tidy`, the last process to close moves the log into the file and removes it. No statement may be left. */
void rq_file_close(rq_file *file, bool tidy);

/* Whether the open file was deleted or replaced, so that nobody else would see what is written to it. */
bool rq_file_is_stale(const rq_file *file);

/* Sets how long SQLite waits for a program that takes no turns, such as its own shell. */
void rq_file_wait_until(rq_file *file, int64_t until_ns);

/* Keeps the log short. Call it at the end of each turn; `urgently` if the disk was full. */
void rq_file_checkpoint(rq_file *file, bool urgently);

#endif
