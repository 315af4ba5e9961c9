/*
 * Subscriptions have a connection of their own, which lasts as long as the outermost subscribe(). So the client's other
 * one stays usable, and is never left subscribed. `callbacks` says what is wanted; other messages are passed over.
 */

#include "src/base/memory.h"
#include "src/php/Exception.h"
#include "src/php/client/builder.h"
#include "src/php/client/exchange.h"
#include "src/php/client/object.h"
#include "src/php/client/spares.h"

typedef struct {
    char mark; /* begins its keys in `callbacks` */
    const char *subscribe, *unsubscribe, *message;
} kind;

static const kind KINDS[] = {
    {'c', "SUBSCRIBE", "UNSUBSCRIBE", "message"},
    {'p', "PSUBSCRIBE", "PUNSUBSCRIBE", "pmessage"},
    {'s', "SSUBSCRIBE", "SUNSUBSCRIBE", "smessage"},
};

enum { CHANNELS, PATTERNS, SHARDS, MAX_PARTS = 4 };

static bool is_wanted(const rq_client *client)
{
    return Z_TYPE(client->callbacks) == IS_ARRAY && zend_hash_num_elements(Z_ARR(client->callbacks)) > 0;
}

void rq_subscription_stop(rq_client *client)
{
    zval callbacks = client->callbacks;

    ZVAL_UNDEF(&client->callbacks);
    zval_ptr_dtor(&callbacks);
}

void rq_subscription_free(rq_client *client)
{
    if (client->listener) {
        rq_spare_destroy(client->listener);
        client->listener = NULL;
    }
    rq_subscription_stop(client);
}

static zend_string *make_key(const kind *kind, rq_bytes prefix, const zend_string *name)
{
    return zend_string_concat3(&kind->mark, 1, prefix.data ? prefix.data : "", prefix.size, ZSTR_VAL(name),
                               ZSTR_LEN(name));
}

static rq_bytes channel_of(const zend_string *key)
{
    return (rq_bytes){ZSTR_VAL(key) + 1, ZSTR_LEN(key) - 1};
}

/* The keys for some names, each with `value`. The caller owns them; NULL if it threw. */
static HashTable *make_keys(const rq_client *client, const kind *kind, HashTable *names, zval *value)
{
    HashTable *keys = zend_new_array(0);
    zval *name;

    ZEND_HASH_FOREACH_VAL (names, name) {
        ZVAL_DEREF(name);
        if (Z_TYPE_P(name) != IS_STRING && Z_TYPE_P(name) != IS_LONG) {
            zend_argument_type_error(1, "must hold only strings, %s given", zend_zval_type_name(name));
            zend_array_destroy(keys);
            return NULL;
        }
        zend_string *text = zval_get_string(name);
        zend_string *key = make_key(kind, rq_bytes_of_string(client->prefix), text);
        if (zend_hash_add(keys, key, value)) {
            Z_TRY_ADDREF_P(value);
        }
        zend_string_release(key);
        zend_string_release(text);
    }
    ZEND_HASH_FOREACH_END();
    return keys;
}

static bool send_keys(rq_client *client, const char *verb, HashTable *keys, rq_error *error)
{
    zend_string *key;

    rq_connection_begin(client->listener, 1 + zend_hash_num_elements(keys));
    rq_connection_add(client->listener, rq_bytes_of(verb));
    ZEND_HASH_FOREACH_STR_KEY(keys, key)
    {
        rq_connection_add(client->listener, channel_of(key));
    }
    ZEND_HASH_FOREACH_END();
    return rq_connection_flush(client->listener, error);
}

static zval *find_callback(const rq_client *client, const zval *parts, uint32_t count)
{
    if (count < 3 || Z_TYPE(parts[0]) != IS_STRING || Z_TYPE(parts[1]) != IS_STRING) {
        return NULL;
    }
    for (size_t i = 0; i < RQ_COUNT(KINDS); i++) {
        if (strcmp(Z_STRVAL(parts[0]), KINDS[i].message) == 0) {
            zend_string *key = make_key(&KINDS[i], (rq_bytes){0}, Z_STR(parts[1]));
            zval *callback = zend_hash_find(Z_ARR(client->callbacks), key);
            zend_string_release(key);
            return callback;
        }
    }
    return NULL;
}

/* The callback gets the parts of the message, with the client in place of the first. */
static void deliver(rq_client *client, HashTable *message)
{
    zval parts[MAX_PARTS];
    uint32_t count = RQ_MIN(zend_hash_num_elements(message), MAX_PARTS);
    zval callback;
    zval ignored;

    for (uint32_t i = 0; i < count; i++) {
        ZVAL_COPY_VALUE(&parts[i], zend_hash_index_find(message, i));
    }
    zval *found = find_callback(client, parts, count);
    if (found) {
        ZVAL_COPY(&callback, found); /* it may unsubscribe itself */
        ZVAL_OBJ(&parts[0], &client->std);
        call_user_function(NULL, NULL, &callback, &ignored, count, parts);
        zval_ptr_dtor(&ignored);
        zval_ptr_dtor(&callback);
    }
}

static bool receive(rq_client *client, rq_error *error)
{
    rq_builder builder;
    zval message;

    rq_builder_init(&builder, &client->session);
    bool received =
        rq_builder_read(&builder, client->listener, rq_connection_deadline(client->listener), &message, error) &&
        (!builder.first_error || rq_error_set(error, RQ_ERROR_SERVER, "%s", ZSTR_VAL(builder.first_error)));
    rq_builder_free(&builder);
    if (received && Z_TYPE(message) == IS_ARRAY) {
        deliver(client, Z_ARR(message));
    }
    zval_ptr_dtor(&message);
    return received;
}

/* Half a timeout of silence gets a PING, so only a connection that is really gone stays silent for a whole one. */
static bool listen_until_unwanted(rq_client *client, rq_error *error)
{
    rq_connection *listener = client->listener;
    int64_t until_ns = 0;
    bool pinged = false;
    bool interrupted;

    listener->harmless = true;
    while (is_wanted(client) && !EG(exception)) {
        until_ns = until_ns ? until_ns : rq_clock_ns() + listener->timeout_ns / 2;
        rq_io outcome = rq_exchange_await(listener, until_ns, &interrupted, error);

        if (outcome == RQ_IO_INTERRUPTED) {
            continue;
        }
        if (outcome == RQ_IO_LATE && pinged) {
            return rq_error_set(error, RQ_ERROR_CONNECTION, "%s has gone silent, so the subscription has ended",
                                listener->peer);
        }
        until_ns = 0;
        pinged = outcome == RQ_IO_LATE;
        if (pinged) {
            rq_connection_queue_words(listener, 1, (const char *[]){"PING"});
        }
        if (outcome == RQ_IO_FAILED || !(pinged ? rq_connection_flush(listener, error) : receive(client, error))) {
            return false;
        }
    }
    return true;
}

/* Takes over `keys`. The callbacks that they replace are released last, since that can run any PHP. */
static bool add(rq_client *client, const kind *kind, HashTable *keys, rq_error *error)
{
    bool sent = send_keys(client, kind->subscribe, keys, error);
    zval former = client->callbacks;

    if (Z_TYPE(former) == IS_ARRAY) {
        zend_hash_merge(keys, Z_ARR(former), zval_add_ref, false);
    }
    ZVAL_ARR(&client->callbacks, keys);
    zval_ptr_dtor(&former);
    return sent;
}

static void subscribe(INTERNAL_FUNCTION_PARAMETERS, const kind *kind)
{
    rq_client *client = RQ_THIS(rq_client);
    HashTable *names;
    zend_fcall_info callback;
    zend_fcall_info_cache cache;
    rq_error error;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "hf", &names, &callback, &cache) == FAILURE ||
        !rq_session_has_server(&client->session)) {
        RETURN_THROWS();
    }
    if (zend_hash_num_elements(names) == 0) {
        zend_argument_value_error(1, "must not be empty");
        RETURN_THROWS();
    }
    HashTable *keys = make_keys(client, kind, names, &callback.function_name);
    if (!keys) {
        RETURN_THROWS();
    }
    if (client->listener) {
        RETVAL_BOOL(add(client, kind, keys, &error));
    } else {
        client->listener = rq_memory_zeroed(sizeof *client->listener);
        if (rq_connection_open(client->listener, &client->session.url, &error)) {
            RETVAL_BOOL(add(client, kind, keys, &error) && listen_until_unwanted(client, &error));
        } else {
            zend_array_destroy(keys);
        }
        rq_subscription_free(client);
    }
    if (Z_TYPE_P(return_value) != IS_TRUE && !EG(exception)) {
        rq_exception_throw(&error);
    }
}

static HashTable *copy_keys(const rq_client *client, const kind *kind)
{
    HashTable *keys = zend_new_array(0);
    zend_string *key;

    if (!is_wanted(client)) {
        return keys;
    }
    ZEND_HASH_FOREACH_STR_KEY(Z_ARR(client->callbacks), key)
    {
        if (ZSTR_VAL(key)[0] == kind->mark) {
            zend_hash_add_empty_element(keys, key);
        }
    }
    ZEND_HASH_FOREACH_END();
    return keys;
}

static void unsubscribe(INTERNAL_FUNCTION_PARAMETERS, const kind *kind)
{
    rq_client *client = RQ_THIS(rq_client);
    HashTable *names = NULL;
    zend_string *key;
    rq_error error;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|h", &names) == FAILURE) {
        RETURN_THROWS();
    }
    HashTable *keys = names && zend_hash_num_elements(names) > 0
                          ? make_keys(client, kind, names, &EG(uninitialized_zval))
                          : copy_keys(client, kind);
    if (!keys) {
        RETURN_THROWS();
    }
    if (client->listener && zend_hash_num_elements(keys) > 0) {
        send_keys(client, kind->unsubscribe, keys, &error); /* a failure ends the loop, if it is to go on */
    }
    array_init(return_value);
    ZEND_HASH_FOREACH_STR_KEY(keys, key)
    {
        bool removed = is_wanted(client) && zend_hash_del(Z_ARR(client->callbacks), key) == SUCCESS;
        add_assoc_bool_ex(return_value, channel_of(key).data, channel_of(key).size, removed);
    }
    ZEND_HASH_FOREACH_END();
    zend_array_destroy(keys);
}

/* clang-format off */
ZEND_METHOD(Rq_Client, subscribe) { subscribe(execute_data, return_value, &KINDS[CHANNELS]); }
ZEND_METHOD(Rq_Client, psubscribe) { subscribe(execute_data, return_value, &KINDS[PATTERNS]); }
ZEND_METHOD(Rq_Client, ssubscribe) { subscribe(execute_data, return_value, &KINDS[SHARDS]); }
ZEND_METHOD(Rq_Client, unsubscribe) { unsubscribe(execute_data, return_value, &KINDS[CHANNELS]); }
ZEND_METHOD(Rq_Client, punsubscribe) { unsubscribe(execute_data, return_value, &KINDS[PATTERNS]); }
ZEND_METHOD(Rq_Client, sunsubscribe) { unsubscribe(execute_data, return_value, &KINDS[SHARDS]); }
