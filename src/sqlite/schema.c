#include "src/sqlite/schema.h"

#include <endian.h>
#include <errno.h>

#include "src/base/bytes.h"

#define APPLICATION_ID 0x72716462 /* "rqdb" */
#define FORMAT 1
#define QUOTED(text) #text
#define TEXT_OF(number) QUOTED(number)

/*
 * `lists` and `hashes` keep their rowids because SQLite reads a whole row of an index to compare it, and their values
 * can be huge. This is written before the switch to WAL, so that the file's own header always says whose it is.
 */
static const char tables[] =
    "PRAGMA page_size = 4096;"
    "BEGIN IMMEDIATE;"
    "CREATE TABLE keys (id INTEGER PRIMARY KEY, name BLOB UNIQUE, type INTEGER, length INTEGER, first INTEGER);"
    "CREATE TABLE lists (key INTEGER, first INTEGER, last INTEGER, elements BLOB, UNIQUE (key, last));"
    "CREATE TABLE hashes (key INTEGER, field BLOB, value BLOB, UNIQUE (key, field));"
    "CREATE TABLE zsets (key INTEGER, member BLOB, score REAL, PRIMARY KEY (key, member)) WITHOUT ROWID;"
    "CREATE INDEX zsets_by_score ON zsets (key, score, member);"
    "PRAGMA application_id = " TEXT_OF(APPLICATION_ID) "; PRAGMA user_version = " TEXT_OF(FORMAT) "; COMMIT";

/* A commit does not sync: the calls that need it sync the log afterwards, when they no longer hold anyone up. */
static const char settings[] = "PRAGMA journal_mode = WAL;"
                               "PRAGMA synchronous = NORMAL;"
                               "PRAGMA journal_size_limit = 16777216;"
                               "PRAGMA secure_delete = OFF;"
                               "PRAGMA temp_store = MEMORY;"
                               "SELECT 1 FROM keys LIMIT 1"; /* opens the log */

bool rq_schema_fail(const char *path, int code, int system_errno, rq_error *error)
{
    switch (code) {
    case SQLITE_BUSY:
        return rq_error_set(error, RQ_ERROR_CONNECTION,
                            "The file store %s stayed locked for the whole timeout: look for a process that is "
                            "stopped, or has a transaction open on it",
                            path);
    case SQLITE_FULL:
        return rq_error_set(error, RQ_ERROR_SERVER, "Cannot write to the file store %s: the disk is full", path);
    case SQLITE_READONLY:
        return rq_error_set(error, RQ_ERROR_SERVER,
                            "The file store %s is read-only for this user, or its -wal or -shm file is", path);
    case SQLITE_NOTADB:
        return rq_error_set(error, RQ_ERROR_SERVER, "%s is not an rq file store: give rq a file of its own", path);
    case SQLITE_CORRUPT:
        return rq_error_set(error, RQ_ERROR_SERVER, "The file store %s is damaged: restore it from a backup", path);
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
        if (system_errno == ENOSPC || system_errno == EDQUOT || system_errno == EFBIG) {
            return rq_error_set(error, RQ_ERROR_SERVER,
                                "Cannot write to the file store %s: the disk or a quota is full (%s)", path,
                                strerror(system_errno));
        }
        return rq_error_set(error, RQ_ERROR_CONNECTION, "Cannot use the file store %s: %s", path,
                            system_errno ? strerror(system_errno) : sqlite3_errstr(code));
    default:
        return rq_error_set(error, RQ_ERROR_SERVER, "The file store %s failed: %s", path, sqlite3_errstr(code));
    }
}

static bool check_format(const char *path, int64_t format, rq_error *error)
{
    return format <= FORMAT ||
           rq_error_set(error, RQ_ERROR_SERVER,
                        "The file store %s is of format %lld, newer than this rq's format %d: upgrade rq", path,
                        (long long)format, FORMAT);
}

/* This reads through SQLite because closing a descriptor of our own would drop the locks of a PDO on the same file. */
bool rq_schema_recognize(const char *path, rq_error *error)
{
    enum { FORMAT_WORD = 15, APPLICATION_WORD = 17 };
    uint32_t header[APPLICATION_WORD + 1] = {0};
    sqlite3 *handle = NULL;
    sqlite3_file *file = NULL;
    int code = sqlite3_open_v2(path, &handle, SQLITE_OPEN_READWRITE, NULL);
    int system_errno = sqlite3_system_errno(handle);

    if (code == SQLITE_OK) {
        sqlite3_file_control(handle, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
        file->pMethods->xRead(file, header, sizeof header, 0);
        code = be32toh(header[APPLICATION_WORD]) == APPLICATION_ID ? SQLITE_OK : SQLITE_NOTADB;
    }
    sqlite3_close(handle);
    return code == SQLITE_OK ? check_format(path, be32toh(header[FORMAT_WORD]), error)
                             : rq_schema_fail(path, code, system_errno, error);
}

static int read_format(void *format, int count, char **values, char **names)
{
    *(int64_t *)format = rq_bytes_to_integer(rq_bytes_of(values[0]));
    return 0;
}

bool rq_schema_apply(sqlite3 *handle, const char *path, rq_error *error)
{
    int64_t format = 0;
    int code = sqlite3_exec(handle, "PRAGMA user_version", read_format, &format, NULL);

    if (!check_format(path, format, error)) {
        return false;
    }
    if (code == SQLITE_OK && format == 0) {
        code = sqlite3_exec(handle, tables, NULL, NULL, NULL);
    }
    if (code == SQLITE_OK) {
        code = sqlite3_exec(handle, settings, NULL, NULL, NULL);
    }
    return code == SQLITE_OK || rq_schema_fail(path, code, sqlite3_system_errno(handle), error);
}
