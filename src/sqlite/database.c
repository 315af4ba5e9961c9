#include "src/sqlite/database.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

#include "src/base/clock.h"
#include "src/base/fork.h"
#include "src/base/memory.h"
#include "src/sqlite/file.h"
#include "src/sqlite/interpreter.h"
#include "src/sqlite/schema.h"

struct rq_database {
    rq_database *next;
    int users;
    pthread_cond_t served;
    unsigned tickets, serving; /* threads go in order, so that a busy one cannot starve the keeper */
    rq_file file;
    rq_keyspace keyspace;
};

/* Guards the list and the fields above `file`. It is only taken inside the fork gate. */
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static rq_database *databases;

static void disconnect(rq_database *database, bool tidy)
{
    rq_keyspace_detach(&database->keyspace);
    rq_file_close(&database->file, tidy);
}

/* A child would inherit SQLite's belief that it has the file's locks, but not the locks. */
static void close_files(rq_fork_watcher *watcher)
{
    for (rq_database *database = databases; database; database = database->next) {
        if (database->file.path) {
            disconnect(database, false);
        }
    }
}

static rq_fork_watcher fork_watcher = {.before = close_files};

static void lock(void)
{
    rq_fork_hold();
    pthread_mutex_lock(&mutex);
}

static void unlock(void)
{
    pthread_mutex_unlock(&mutex);
    rq_fork_allow();
}

static rq_database *create(const char *path, rq_error *error)
{
    rq_database *database = rq_memory_zeroed(sizeof *database);

    if (!rq_lobby_start(&database->file.lobby)) {
        rq_error_set(error, RQ_ERROR_SYSTEM, "Cannot map memory for a file store: %s", strerror(errno));
        free(database);
        return NULL;
    }
    database->file.path = path ? rq_memory_copy(rq_bytes_of(path)) : NULL;
    pthread_cond_init(&database->served, NULL);
    rq_interpreter_start(&database->keyspace);
    database->next = databases;
    databases = database;
    return database;
}

rq_database *rq_database_acquire(const char *path, rq_error *error)
{
    rq_fork_watch(&fork_watcher);
    lock();
    rq_database *database = path ? databases : NULL;
    while (database && !(database->file.path && strcmp(database->file.path, path) == 0)) {
        database = database->next;
    }
    database = database ? database : create(path, error);
    if (database) {
        database->users++;
    }
    unlock();
    return database;
}

rq_database *rq_database_share(rq_database *database)
{
    lock();
    database->users++;
    unlock();
    return database;
}

void rq_database_release(rq_database *database)
{
    lock();
    if (--database->users == 0) {
        rq_database **link = &databases;
        while (*link != database) {
            link = &(*link)->next;
        }
        *link = database->next;
        disconnect(database, true);
        lua_close(database->keyspace.lua);
        rq_lobby_free(&database->file.lobby);
        pthread_cond_destroy(&database->served);
        free(database->file.path);
        free(database);
    }
    unlock();
}

rq_lobby *rq_database_lobby(rq_database *database)
{
    return &database->file.lobby;
}

static void enter(rq_database *database)
{
    lock();
    for (unsigned ticket = database->tickets++; ticket != database->serving;) {
        pthread_cond_wait(&database->served, &mutex);
    }
    pthread_mutex_unlock(&mutex);
}

static void leave(rq_database *database)
{
    pthread_mutex_lock(&mutex);
    database->serving++;
    pthread_cond_broadcast(&database->served);
    unlock();
}

static bool connect_if_needed(rq_database *database, int64_t until_ns, rq_error *error)
{
    if (database->file.handle && rq_file_is_stale(&database->file)) {
        disconnect(database, false);
    }
    if (!database->file.handle && !rq_file_open(&database->file, until_ns, error)) {
        return false;
    }
    database->keyspace.handle = database->file.handle;
    return true;
}

static bool transact(rq_database *database, const rq_call *call, int64_t until_ns, rq_sink *sink, rq_error *error)
{
    rq_keyspace *keyspace = &database->keyspace;
    rq_file *file = &database->file;
    const char *path = file->path ? file->path : ":memory:";

    if (!call->read_only && !rq_lobby_take_turn(&file->lobby, until_ns)) {
        return rq_schema_fail(path, SQLITE_BUSY, 0, error);
    }
    rq_file_wait_until(file, until_ns);
    bool done = rq_interpreter_run(keyspace, call, sink, error);
    if (!call->read_only) {
        rq_file_checkpoint(file, keyspace->failure == SQLITE_FULL || keyspace->failure == SQLITE_IOERR);
        rq_lobby_end_turn(&file->lobby);
    }
    if (keyspace->failure) {
        return rq_schema_fail(path, keyspace->failure, keyspace->failure_errno, error);
    }
    const uint32_t *markers = (const void *)keyspace->new_zsets.data;
    for (size_t i = 0; i < keyspace->new_zsets.size / sizeof *markers; i++) {
        rq_lobby_ring(&file->lobby, markers[i]);
    }
    return done;
}

/*
 * The sync comes after the turn, so that writers share syncs and nobody else waits for the disk. If the log has been
 * started again meanwhile, the checkpoint that allowed it has synced the commit.
 */
bool rq_database_run(rq_database *database, const rq_call *call, int64_t timeout_ns, rq_sink *sink, rq_error *error)
{
    int64_t now_ns = rq_clock_ns();
    int64_t until_ns = now_ns + RQ_MIN(timeout_ns, RQ_NEVER - now_ns);

    enter(database);
    bool done = connect_if_needed(database, until_ns, error) && transact(database, call, until_ns, sink, error);
    bool syncs = done && call->durable && database->file.path;
    int log_fd = syncs ? fcntl(database->file.log_fd, F_DUPFD_CLOEXEC, 0) : -1; /* another thread may close the file */
    leave(database);

    if (syncs && (log_fd < 0 || fdatasync(log_fd) != 0)) {
        done = rq_error_set(error, RQ_ERROR_UNANSWERED, "Cannot sync the file store %s (%s), so the outcome is unknown",
                            database->file.path, strerror(errno));
    }
    if (log_fd >= 0) {
        close(log_fd);
    }
    return done;
}
