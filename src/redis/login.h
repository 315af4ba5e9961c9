#ifndef RQ_LOGIN_H
#define RQ_LOGIN_H

#include "src/base/reply.h"
#include "src/redis/connection.h"

/* Each of these leaves the connection closed if it fails, and never fails with RQ_ERROR_UNANSWERED. */

/* Authenticates and selects the database on a connection that was just dialled. */
bool rq_login(rq_connection *connection, const char *user, const char *password, int database, rq_error *error);

/* Dials one of the URL's servers, not a sentinel, and logs in. */
bool rq_login_at(rq_connection *connection, const rq_url *url, const rq_address *address, rq_error *error);

/* Sends a command that changes nothing. If the server denies or lacks it, that is no failure: see reader.refusal. */
bool rq_login_ask(rq_connection *connection, size_t count, const char *const *words, rq_sink *sink, rq_error *error);

#endif
