#ifndef RQ_SQLITE_DATABASE_H
#define RQ_SQLITE_DATABASE_H

#include "src/base/backend.h"
#include "src/sqlite/lobby.h"

/*
 * A store as one process has it open. All its threads share that one connection, since POSIX locks are the process's
 * and only one could write at a time anyway. It connects on first use.
 */
typedef struct rq_database rq_database;

/* The database at an absolute path, or a new one in memory for NULL. The caller releases what either returns. */
rq_database *rq_database_acquire(const char *path, rq_error *error);
rq_database *rq_database_share(rq_database *database);
void rq_database_release(rq_database *database);

/* Runs a call as rq_interpreter_run() does, once it is this caller's turn. */
bool rq_database_run(rq_database *database, const rq_call *call, int64_t timeout_ns, rq_sink *sink, rq_error *error);

/* The database owns it. */
rq_lobby *rq_database_lobby(rq_database *database);

#endif
