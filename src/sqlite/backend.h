#ifndef RQ_SQLITE_BACKEND_H
#define RQ_SQLITE_BACKEND_H

#include "src/base/backend.h"

/* The file store: the scripts run in this process, over a SQLite database. */
extern const rq_backend rq_sqlite_backend;

/* Of the SQLite library in use. */
const char *rq_sqlite_version(void);

#endif
