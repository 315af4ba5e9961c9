#include "src/sqlite/keyspace.h"

#include <errno.h>
#include <lauxlib.h>
#include <stdarg.h>

#include "src/base/clock.h"
#include "src/sqlite/key.h"

static void check(rq_keyspace *keyspace, int code)
{
    if (code != SQLITE_OK) {
        keyspace->failure = code;
        keyspace->failure_errno = errno;
        luaL_error(keyspace->lua, "%s", sqlite3_errstr(code));
    }
}

/* Statements are found by the address of their text. */
static sqlite3_stmt *prepare(rq_keyspace *keyspace, const char *sql)
{
    size_t slot = (uintptr_t)sql % RQ_KEYSPACE_STATEMENTS;

    while (keyspace->prepared[slot].sql && keyspace->prepared[slot].sql != sql) {
        slot = (slot + 1) % RQ_KEYSPACE_STATEMENTS;
    }
    if (!keyspace->prepared[slot].sql) {
        check(keyspace, sqlite3_prepare_v2(keyspace->handle, sql, -1, &keyspace->prepared[slot].statement, NULL));
        keyspace->prepared[slot].sql = sql;
    }
    return keyspace->prepared[slot].statement;
}

static sqlite3_stmt *bind(rq_keyspace *keyspace, const char *sql, const char *types, va_list values)
{
    sqlite3_stmt *statement = prepare(keyspace, sql);
    int code = SQLITE_OK;

    for (int i = 0; types[i] && code == SQLITE_OK; i++) {
        if (types[i] == 'i') {
            code = sqlite3_bind_int64(statement, i + 1, va_arg(values, int64_t));
        } else if (types[i] == 'd') {
            code = sqlite3_bind_double(statement, i + 1, va_arg(values, double));
        } else {
            rq_bytes bytes = va_arg(values, rq_bytes);
            code = sqlite3_bind_blob64(statement, i + 1, bytes.data ? bytes.data : "", bytes.size, SQLITE_STATIC);
        }
    }
    check(keyspace, code);
    return statement;
}

sqlite3_stmt *rq_sql_query(rq_keyspace *keyspace, const char *sql, const char *types, ...)
{
    va_list values;

    va_start(values, types);
    sqlite3_stmt *statement = bind(keyspace, sql, types, values);
    va_end(values);
    return statement;
}

bool rq_sql_next(rq_keyspace *keyspace, sqlite3_stmt *statement)
{
    if (sqlite3_step(statement) == SQLITE_ROW) {
        return true;
    }
    check(keyspace, sqlite3_reset(statement));
    return false;
}

int64_t rq_sql_change(rq_keyspace *keyspace, const char *sql, const char *types, ...)
{
    va_list values;

    va_start(values, types);
    sqlite3_stmt *statement = bind(keyspace, sql, types, values);
    va_end(values);
    rq_sql_next(keyspace, statement);
    return sqlite3_changes(keyspace->handle);
}

rq_bytes rq_sql_bytes(sqlite3_stmt *statement, int column)
{
    const char *data = sqlite3_column_blob(statement, column);

    return (rq_bytes){data ? data : "", (size_t)sqlite3_column_bytes(statement, column)};
}

void rq_keyspace_begin(rq_keyspace *keyspace, bool read_only)
{
    struct timespec now;

    keyspace->read_only = read_only;
    keyspace->failure = SQLITE_OK;
    keyspace->new_zsets.size = 0;
    for (size_t i = 0; i < RQ_KEYSPACE_KEYS; i++) {
        keyspace->keys[i].loaded = keyspace->keys[i].changed = false;
    }
    rq_sql_change(keyspace, read_only ? "BEGIN" : "BEGIN IMMEDIATE", "");
    clock_gettime(CLOCK_REALTIME, &now);
    keyspace->now_us = (now.tv_sec * RQ_SECOND_NS + now.tv_nsec) / RQ_MICROSECOND_NS;
}

void rq_keyspace_commit(rq_keyspace *keyspace)
{
    check(keyspace, keyspace->failure); /* a script may have caught it */
    if (!keyspace->read_only) {
        for (size_t i = 0; i < RQ_KEYSPACE_KEYS; i++) {
            rq_key_save(keyspace, &keyspace->keys[i]);
        }
        rq_key_sweep(keyspace);
    }
    rq_sql_change(keyspace, "COMMIT", "");
}

void rq_keyspace_roll_back(rq_keyspace *keyspace)
{
    for (size_t i = 0; i < RQ_KEYSPACE_STATEMENTS; i++) {
        sqlite3_reset(keyspace->prepared[i].statement);
    }
    sqlite3_exec(keyspace->handle, "ROLLBACK", NULL, NULL, NULL);
}

void rq_keyspace_detach(rq_keyspace *keyspace)
{
    for (size_t i = 0; i < RQ_KEYSPACE_STATEMENTS; i++) {
        sqlite3_finalize(keyspace->prepared[i].statement);
    }
    for (size_t i = 0; i < RQ_KEYSPACE_KEYS; i++) {
        rq_buffer_free(&keyspace->keys[i].name);
    }
    rq_buffer_free(&keyspace->scratch);
    rq_buffer_free(&keyspace->new_zsets);
    *keyspace = (rq_keyspace){.lua = keyspace->lua};
}
