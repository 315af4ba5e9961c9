#include "src/php/client/session.h"

#include <ext/standard/file.h>

#include "src/base/memory.h"
#include "src/php/Exception.h"
#include "src/php/client/address.h"
#include "src/php/client/spares.h"

static bool parse(rq_url *url, const zend_string *text, rq_error *error)
{
    if (!rq_url_parse(url, rq_bytes_of_string(text), error)) {
        return false;
    }
    if (url->kind == RQ_URL_SQLITE) {
        rq_url_free(url);
        return rq_error_set(error, RQ_ERROR_VALUE,
                            "A sqlite: URL names no server: give it straight to Queue, Lock or SharedDeque");
    }
    return true;
}

static void forget_server(rq_session *session)
{
    if (session->connection && session->persistent_id) {
        rq_spare_keep(session->connection, session->url_text, session->persistent_id,
                      session->dirty || session->watch == RQ_WATCH_HELD);
    } else if (session->connection) {
        rq_spare_destroy(session->connection);
    }
    zend_tmp_string_release(session->url_text);
    zend_tmp_string_release(session->persistent_id);
    rq_url_free(&session->url);
    session->connection = NULL;
    session->url_text = session->persistent_id = NULL;
    session->url_changed = session->dirty = false;
    session->watch = session->watch == RQ_WATCH_NONE ? RQ_WATCH_NONE : RQ_WATCH_LOST;
}

bool rq_session_set_server(rq_session *session, zend_string *url, zend_string *persistent_id)
{
    rq_url parsed;
    rq_error error;

    if (!rq_session_is_free(session)) {
        return false;
    }
    if (!parse(&parsed, url, &error)) {
        rq_exception_throw(&error);
        return false;
    }
    forget_server(session);
    rq_batch_clear(&session->batch);
    session->url = parsed;
    session->url_text = zend_string_copy(url);
    session->persistent_id = persistent_id ? zend_string_copy(persistent_id) : NULL;
    session->read_timeout_ns = parsed.timeout_ns;
    return true;
}

bool rq_session_has_server(const rq_session *session)
{
    if (!session->url_text) {
        zend_throw_error(NULL,
                         "This object has no server yet: give one to its constructor, or to a Client's connect()");
    }
    return session->url_text != NULL;
}

zend_string *rq_session_get_url(const rq_session *session)
{
    if (!rq_session_has_server(session)) {
        return NULL;
    }
    return session->url_changed ? rq_address_with_login(session->url_text, &session->url)
                                : zend_string_copy(session->url_text);
}

void rq_session_set_read_timeout(rq_session *session, double seconds)
{
    double ns = (seconds == 0 ? (double)FG(default_socket_timeout) : seconds) * RQ_SECOND_NS;

    session->read_timeout_ns =
        ns > 0 && ns < (double)(RQ_NEVER / 4) ? RQ_MAX((int64_t)ns, RQ_MILLISECOND_NS) : RQ_NEVER;
}

HashTable *rq_session_dump(const rq_session *session, zend_object *object, int *is_temporary)
{
    zval dump;

    if (object->ce->__debugInfo) {
        return zend_std_get_debug_info(object, is_temporary);
    }
    *is_temporary = true;
    ZVAL_ARR(&dump, zend_array_dup(zend_std_get_properties(object)));
    if (session->url_text) {
        add_assoc_string(&dump, "url", session->url.shown);
    }
    return Z_ARR(dump);
}

bool rq_session_is_free(rq_session *session)
{
    if (session->interrupted) {
        zend_throw_error(NULL, "This Client is waiting for a reply, so a signal handler can only close() it: "
                               "send commands through another Client");
        return false;
    }
    if (session->sent) {
        session->sent = false;
        rq_batch_clear(&session->batch);
    }
    return true;
}

bool rq_session_connect(rq_session *session, rq_error *error)
{
    if (!session->connection) {
        session->connection = session->persistent_id ? rq_spare_take(session->url_text, session->persistent_id) : NULL;
    }
    if (!session->connection) {
        session->connection = rq_memory_zeroed(sizeof *session->connection);
    }
    if (!rq_connection_is_idle(session->connection)) {
        if (session->watch == RQ_WATCH_HELD) {
            session->watch = RQ_WATCH_LOST;
            return rq_error_set(error, RQ_ERROR_CONNECTION,
                                "The connection to %s was lost after watch(), so nothing more was sent: "
                                "start again from watch()",
                                session->url.shown);
        }
        session->dirty = session->url_changed;
        if (!rq_connection_open(session->connection, &session->url, error)) {
            return false;
        }
    }
    session->connection->timeout_ns =
        session->read_timeout_ns == RQ_NEVER ? session->url.timeout_ns : session->read_timeout_ns;
    return true;
}

void rq_session_disconnect(rq_session *session)
{
    if (session->connection) {
        rq_connection_close(session->connection);
    }
    if (session->watch == RQ_WATCH_HELD) {
        session->watch = RQ_WATCH_LOST;
    }
}

static void follow_login(rq_session *session, const rq_command *command)
{
    const rq_args *args = &session->batch.args;

    free(session->url.user);
    free(session->url.password);
    session->url.user = command->end - command->first > 2 ? rq_memory_copy(rq_args_at(args, command->end - 2)) : NULL;
    session->url.password = rq_memory_copy(rq_args_at(args, command->end - 1));
}

void rq_session_follow(rq_session *session, const rq_command *command)
{
    switch (command->effect) {
    case RQ_EFFECT_AUTH:
        follow_login(session, command);
        session->url_changed = session->dirty = true;
        break;
    case RQ_EFFECT_SELECT:
        session->url.database = (int)rq_bytes_to_integer(rq_args_at(&session->batch.args, command->end - 1));
        session->url_changed = session->dirty = true;
        break;
    case RQ_EFFECT_WATCH:
        session->watch = RQ_WATCH_HELD;
        break;
    case RQ_EFFECT_UNWATCH:
    case RQ_EFFECT_EXEC:
        session->watch = RQ_WATCH_NONE;
        break;
    case RQ_EFFECT_QUIT:
        rq_session_disconnect(session);
        break;
    case RQ_EFFECT_OTHER:
        session->dirty = true;
        break;
    default:
        break;
    }
}

void rq_session_free(rq_session *session)
{
    forget_server(session);
    rq_batch_free(&session->batch);
    zend_tmp_string_release(session->last_error);
}
