#ifndef RQ_SQLITE_SCHEMA_H
#define RQ_SQLITE_SCHEMA_H

#include <sqlite3.h>

#include "src/base/error.h"

/* Whether a file that is not empty is rq's and of this format. It takes no lock, and changes and creates nothing. */
bool rq_schema_recognize(const char *path, rq_error *error);

/* Sets a new connection up, and makes the tables if there are none. The caller has the turn. */
bool rq_schema_apply(sqlite3 *handle, const char *path, rq_error *error);

/* Says what one of SQLite's codes means for the store, with the errno that came with it. Returns false. */
bool rq_schema_fail(const char *path, int code, int system_errno, rq_error *error);

#endif
