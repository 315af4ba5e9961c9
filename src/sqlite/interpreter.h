#ifndef RQ_SQLITE_INTERPRETER_H
#define RQ_SQLITE_INTERPRETER_H

#include "src/base/backend.h"
#include "src/sqlite/keyspace.h"

/* Gives a keyspace the Lua state that runs scripts over it. The caller gives that to lua_close(). */
void rq_interpreter_start(rq_keyspace *keyspace);

/*
 * Runs a call as one transaction, which is rolled back if it raises an error. A call with no script is an HMGET of its
 * arguments. On failure, the keyspace's `failure` says whether the fault was SQLite's.
 */
bool rq_interpreter_run(rq_keyspace *keyspace, const rq_call *call, rq_sink *sink, rq_error *error);

#endif
