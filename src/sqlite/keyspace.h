#ifndef RQ_SQLITE_KEYSPACE_H
#define RQ_SQLITE_KEYSPACE_H

#include <lua.h>
#include <sqlite3.h>

#include "src/base/buffer.h"

/* Stored in the file. */
typedef enum {
    RQ_KEY_LIST = 1,
    RQ_KEY_HASH = 2,
    RQ_KEY_ZSET = 3,
} rq_key_type;

/* A row of the table `keys`, as the running transaction has left it. */
typedef struct {
    rq_buffer name;
    bool loaded, changed;
    int64_t id; /* 0, like all below, while the key does not exist */
    rq_key_type type;
    int64_t length;
    int64_t first; /* the position of a list's first element */
} rq_key;

enum {
    RQ_KEYSPACE_STATEMENTS = 127, /* over twice as many as there are */
    RQ_KEYSPACE_KEYS = 61,
};

/*
 * Redis' data types in the tables of one connection. The functions that take one run under lua_cpcall(), and fail by
 * raising a Lua error.
 */
typedef struct {
    sqlite3 *handle; /* borrowed */
    lua_State *lua;  /* borrowed */
    struct {
        const char *sql;
        sqlite3_stmt *statement;
    } prepared[RQ_KEYSPACE_STATEMENTS];
    rq_key keys[RQ_KEYSPACE_KEYS]; /* by the hash of their names; written back on eviction and at the commit */
    rq_buffer scratch;
    int64_t next_sweep_ns;

    /* Of the running transaction: */
    bool read_only;
    int64_t now_us;
    rq_buffer new_zsets; /* of uint32_t: the hashes of their names, since any may be a marker */
    int failure;         /* SQLite's code, if the error was SQLite's */
    int failure_errno;
} rq_keyspace;

/*
 * Binds a statement, which the keyspace owns. `sql` is a literal. `types` has a letter for each value: i for int64_t,
 * d for double, b for rq_bytes, which must stay valid while rows are read.
 */
sqlite3_stmt *rq_sql_query(rq_keyspace *keyspace, const char *sql, const char *types, ...);

/* Moves to the next row, if there is one. A caller that stops before the end calls sqlite3_reset(). */
bool rq_sql_next(rq_keyspace *keyspace, sqlite3_stmt *statement);

/* Runs a statement without rows, and returns how many it changed. */
int64_t rq_sql_change(rq_keyspace *keyspace, const char *sql, const char *types, ...);

/* Valid until the statement moves. */
rq_bytes rq_sql_bytes(sqlite3_stmt *statement, int column);

void rq_keyspace_begin(rq_keyspace *keyspace, bool read_only);
void rq_keyspace_commit(rq_keyspace *keyspace);

/* These two raise nothing. The second lets go of the handle, so that it can be closed. */
void rq_keyspace_roll_back(rq_keyspace *keyspace);
void rq_keyspace_detach(rq_keyspace *keyspace);

#endif
