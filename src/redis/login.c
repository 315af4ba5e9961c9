#include "src/redis/login.h"

#include <stdio.h>

#include "src/base/memory.h"
#include "src/redis/refusal.h"

static bool exchange(rq_connection *connection, size_t count, const char *const *words, rq_sink *sink, rq_error *error)
{
    bool first = connection->answered_ns == 0 && !connection->stream.tls;

    connection->harmless = true;
    rq_connection_queue_words(connection, count, words);
    if (rq_connection_flush(connection, error) &&
        rq_connection_read(connection, sink, rq_connection_deadline(connection), error)) {
        connection->harmless = false;
        return true;
    }
    return rq_error_set(error, RQ_ERROR_CONNECTION, "%s%s", error->message,
                        first ? ". It may be down or not Redis, or want TLS (rediss://)" : "");
}

static bool refuse(rq_connection *connection, rq_error *error)
{
    rq_refusal_explain(connection, error);
    rq_connection_close(connection);
    return false;
}

bool rq_login_ask(rq_connection *connection, size_t count, const char *const *words, rq_sink *sink, rq_error *error)
{
    if (!exchange(connection, count, words, sink, error)) {
        return false;
    }
    rq_refusal refusal = rq_refusal_of(connection);
    return refusal == RQ_REFUSAL_NONE || refusal == RQ_REFUSAL_OTHER || refuse(connection, error);
}

static bool authenticate(rq_connection *connection, const char *user, const char *password, rq_error *error)
{
    const char *words[] = {"AUTH", user ? user : password, password ? password : ""};

    if (!rq_login_ask(connection, user ? 3 : 2, words, NULL, error)) {
        return false;
    }
    if (rq_refusal_of(connection) == RQ_REFUSAL_NONE) {
        return true;
    }
    /* Not in the server's words: one that lacks AUTH quotes its arguments. */
    bool unwanted = strstr(connection->reader.refusal, "without any password") != NULL;
    rq_connection_close(connection);
    return rq_error_set(error, RQ_ERROR_SERVER, "The server at %s %s", connection->peer,
                        unwanted ? "has no password set, but the URL gives one"
                                 : "refused the user name or the password");
}

static bool select_database(rq_connection *connection, int database, rq_error *error)
{
    char digits[12];

    (void)snprintf(digits, sizeof digits, "%d", database);
    if (!rq_login_ask(connection, 2, (const char *[]){"SELECT", digits}, NULL, error)) {
        return false;
    }
    if (rq_refusal_of(connection) == RQ_REFUSAL_NONE) {
        return true;
    }
    refuse(connection, error);
    return rq_error_set(error, RQ_ERROR_SERVER, "Cannot use database %d. %s", database, error->message);
}

bool rq_login(rq_connection *connection, const char *user, const char *password, int database, rq_error *error)
{
    return ((!user && !password) || authenticate(connection, user, password, error)) &&
           (database == 0 || select_database(connection, database, error));
}

bool rq_login_at(rq_connection *connection, const rq_url *url, const rq_address *address, rq_error *error)
{
    /* Where another server may take this one's place, the caller tries again, and asks in between. */
    int64_t patience_ns = connection->lookout ? RQ_MIN(url->timeout_ns, RQ_SECOND_NS) : url->timeout_ns;

    return rq_connection_dial(connection, url, address, patience_ns, error) &&
           rq_login(connection, url->user, url->password, url->database, error);
}
