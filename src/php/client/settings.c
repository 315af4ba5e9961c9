/* Client's options, and what it tells about its connection. */

#include "src/php/client/draft.h"

/* phpredis's numbers, as in Client.stub.php. */
enum {
    OPT_SERIALIZER = 1,
    OPT_PREFIX = 2,
    OPT_READ_TIMEOUT = 3,
    OPT_SCAN = 4,
    OPT_COMPRESSION = 7,
    OPT_REPLY_LITERAL = 8,
    OPT_NULL_MULTIBULK_AS_NULL = 10,
};
enum { SCAN_NORETRY, SCAN_RETRY, SCAN_PREFIX, SCAN_NOPREFIX };

static double to_seconds(int64_t ns)
{
    return ns == RQ_NEVER ? -1 : (double)ns / RQ_SECOND_NS;
}

static void set_prefix(rq_client *client, zval *value)
{
    zend_string *prefix = zval_get_string(value);

    zend_tmp_string_release(client->prefix);
    client->prefix = ZSTR_LEN(prefix) > 0 ? zend_string_copy(prefix) : NULL;
    zend_string_release(prefix);
}

static bool set_scan(rq_client *client, zend_long value)
{
    if (value == SCAN_NORETRY || value == SCAN_RETRY) {
        client->scan_retry = value == SCAN_RETRY;
    } else if (value == SCAN_PREFIX || value == SCAN_NOPREFIX) {
        client->scan_prefix = value == SCAN_PREFIX;
    }
    return value >= SCAN_NORETRY && value <= SCAN_NOPREFIX;
}

ZEND_METHOD(Rq_Client, setOption)
{
    rq_client *client = RQ_THIS(rq_client);
    zend_long option;
    zval *value;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "lz", &option, &value) == FAILURE) {
        RETURN_THROWS();
    }
    if (Z_TYPE_P(value) > IS_STRING) {
        zend_argument_type_error(2, "must be a string, a number or a bool, %s given", zend_zval_type_name(value));
        RETURN_THROWS();
    }
    RETVAL_TRUE;
    switch (option) {
    case OPT_SERIALIZER:
    case OPT_COMPRESSION:
        if (zend_is_true(value)) {
            zend_value_error("Rq\\Client has no serializer and no compression: encode values before passing them");
        }
        break;
    case OPT_PREFIX:
        set_prefix(client, value);
        break;
    case OPT_READ_TIMEOUT:
        if (rq_session_has_server(&client->session)) {
            rq_session_set_read_timeout(&client->session, zval_get_double(value));
        }
        break;
    case OPT_SCAN:
        RETURN_BOOL(set_scan(client, zval_get_long(value)));
    case OPT_REPLY_LITERAL:
        client->session.literal_statuses = zend_is_true(value);
        break;
    case OPT_NULL_MULTIBULK_AS_NULL:
        client->session.null_arrays = zend_is_true(value);
        break;
    default:
        RETURN_FALSE;
    }
}

static void set_string_or_null(zval *result, zend_string *string)
{
    if (string) {
        ZVAL_STR_COPY(result, string);
    }
}

ZEND_METHOD(Rq_Client, getOption)
{
    const rq_client *client = RQ_THIS(rq_client);
    zend_long option;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "l", &option) == FAILURE) {
        RETURN_THROWS();
    }
    switch (option) {
    case OPT_SERIALIZER:
    case OPT_COMPRESSION:
        RETURN_LONG(0);
    case OPT_PREFIX:
        set_string_or_null(return_value, client->prefix);
        break;
    case OPT_READ_TIMEOUT:
        RETURN_DOUBLE(to_seconds(client->session.read_timeout_ns));
    case OPT_SCAN:
        RETURN_LONG((client->scan_retry ? SCAN_RETRY : 0) | (client->scan_prefix ? SCAN_PREFIX : 0));
    case OPT_REPLY_LITERAL:
        RETURN_LONG(client->session.literal_statuses);
    case OPT_NULL_MULTIBULK_AS_NULL:
        RETURN_LONG(client->session.null_arrays);
    default:
        RETURN_FALSE;
    }
}

ZEND_METHOD(Rq_Client, _prefix)
{
    zend_string *key;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &key) == FAILURE) {
        RETURN_THROWS();
    }
    const zend_string *prefix = RQ_THIS(rq_client)->prefix ? RQ_THIS(rq_client)->prefix : ZSTR_EMPTY_ALLOC();
    RETURN_STR(zend_string_concat2(ZSTR_VAL(prefix), ZSTR_LEN(prefix), ZSTR_VAL(key), ZSTR_LEN(key)));
}

ZEND_METHOD(Rq_Client, _pack)
{
    if (rq_draft_check(execute_data)) {
        RETURN_STR(zval_get_string(ZEND_CALL_ARG(execute_data, 1)));
    }
}

/* The session of a method that has no parameters. NULL if it threw. */
static rq_session *get_session(zend_execute_data *execute_data, bool needs_server)
{
    rq_session *session = &RQ_THIS(rq_client)->session;

    return zend_parse_parameters_none() == SUCCESS && (!needs_server || rq_session_has_server(session)) ? session
                                                                                                        : NULL;
}

ZEND_METHOD(Rq_Client, isConnected)
{
    const rq_session *session = get_session(execute_data, false);

    RETURN_BOOL(session && session->connection && rq_connection_is_open(session->connection));
}

ZEND_METHOD(Rq_Client, getHost)
{
    const rq_session *session = get_session(execute_data, true);

    RETURN_STRING(session ? session->url.addresses[0].host : "");
}

ZEND_METHOD(Rq_Client, getPort)
{
    const rq_session *session = get_session(execute_data, true);

    RETURN_LONG(session && session->url.addresses[0].port ? session->url.addresses[0].port : -1);
}

ZEND_METHOD(Rq_Client, getDBNum)
{
    const rq_session *session = get_session(execute_data, false);

    RETURN_LONG(session ? session->url.database : 0);
}

ZEND_METHOD(Rq_Client, getAuth)
{
    const rq_session *session = get_session(execute_data, false);

    if (session && session->url.password && session->url.user) {
        array_init(return_value);
        add_next_index_string(return_value, session->url.user);
        add_next_index_string(return_value, session->url.password);
    } else if (session && session->url.password) {
        RETURN_STRING(session->url.password);
    }
}

ZEND_METHOD(Rq_Client, getTimeout)
{
    const rq_session *session = get_session(execute_data, false);

    RETURN_DOUBLE(session ? to_seconds(session->url.timeout_ns) : 0);
}

ZEND_METHOD(Rq_Client, getReadTimeout)
{
    const rq_session *session = get_session(execute_data, false);

    RETURN_DOUBLE(session ? to_seconds(session->read_timeout_ns) : 0);
}

ZEND_METHOD(Rq_Client, getPersistentID)
{
    const rq_session *session = get_session(execute_data, false);

    if (session && session->persistent_id && ZSTR_LEN(session->persistent_id) > 0) {
        RETURN_STR_COPY(session->persistent_id);
    }
}

ZEND_METHOD(Rq_Client, getLastError)
{
    const rq_session *session = get_session(execute_data, false);

    set_string_or_null(return_value, session ? session->last_error : NULL);
}

ZEND_METHOD(Rq_Client, clearLastError)
{
    rq_session *session = get_session(execute_data, false);

    if (session) {
        zend_tmp_string_release(session->last_error);
        session->last_error = NULL;
    }
    RETURN_TRUE;
}
