/* SSDB speaks the Redis protocol too, so both servers get the same commands but for popping several and clearing. */

#include "src/php/Ssdb.h"

#include "src/php/Client.h"

#include <Zend/zend_attributes.h>

#include "src/base/memory.h"
#include "src/php/Ssdb_arginfo.h"
#include "src/php/client/draft.h"
#include "src/php/client/exchange.h"

typedef struct {
    rq_session session;
    zend_string *queue_prefix, *hash_prefix; /* NULL on SSDB, which keeps the two kinds apart itself */
    zend_object std;
} rq_ssdb;

typedef enum {
    QUEUE,
    HASH,
} container;

/* SsdbResponse's properties. */
enum { CMD, CODE, DATA, MESSAGE };

enum { MAX_POPS_AT_ONCE = 100 };

static zend_class_entry *response_class;
static zend_object_handlers handlers;

static zend_object *create(zend_class_entry *class)
{
    rq_ssdb *ssdb = zend_object_alloc(sizeof(rq_ssdb), class);

    zend_object_std_init(&ssdb->std, class);
    ssdb->std.handlers = &handlers;
    return &ssdb->std;
}

static void destroy(zend_object *object)
{
    rq_ssdb *ssdb = RQ_OBJECT(rq_ssdb, object);

    rq_session_free(&ssdb->session);
    zend_tmp_string_release(ssdb->queue_prefix);
    zend_tmp_string_release(ssdb->hash_prefix);
    zend_object_std_dtor(object);
}

static HashTable *get_debug_info(zend_object *object, int *is_temporary)
{
    return rq_session_dump(&RQ_OBJECT(rq_ssdb, object)->session, object, is_temporary);
}

ZEND_METHOD(Rq_Ssdb, __construct)
{
    rq_ssdb *ssdb = RQ_THIS(rq_ssdb);
    zend_object *client;
    zend_string *url;

    ZEND_PARSE_PARAMETERS_START(1, 1)
        Z_PARAM_OBJ_OF_CLASS_OR_STR(client, rq_client_class, url)
    ZEND_PARSE_PARAMETERS_END();

    if (ssdb->session.url_text) {
        zend_throw_error(NULL, "This Rq\\Ssdb is already constructed");
        RETURN_THROWS();
    }
    url = client ? rq_client_get_url(client) : zend_string_copy(url);
    if (url && rq_session_set_server(&ssdb->session, url, NULL) && ssdb->session.url.kind != RQ_URL_SSDB) {
        ssdb->queue_prefix = zend_strpprintf(0, "%sssdb:queue:", ssdb->session.url.prefix);
        ssdb->hash_prefix = zend_strpprintf(0, "%sssdb:hash:", ssdb->session.url.prefix);
    }
    zend_tmp_string_release(url);
}

/* Takes over `data`. */
static void respond(INTERNAL_FUNCTION_PARAMETERS, const char *code, zval *data)
{
    zend_string *message = RQ_THIS(rq_ssdb)->session.last_error;

    object_init_ex(return_value, response_class);
    zval *properties = Z_OBJ_P(return_value)->properties_table;
    ZVAL_STR_COPY(&properties[CMD], EX(func)->common.function_name);
    ZVAL_STRING(&properties[CODE], code);
    ZVAL_NULL(&properties[DATA]);
    ZVAL_NULL(&properties[MESSAGE]);
    if (strcmp(code, "ok") == 0) {
        ZVAL_COPY(&properties[DATA], data);
    } else if (strcmp(code, "error") == 0 && message) {
        ZVAL_STR_COPY(&properties[MESSAGE], message);
    }
    zval_ptr_dtor(data);
}

/* Begins a command with the key of the container that the first argument names. */
static bool begin(rq_draft *draft, zend_execute_data *execute_data, container kind, const char *verb, rq_shape shape)
{
    rq_ssdb *ssdb = RQ_THIS(rq_ssdb);

    if (!rq_draft_begin(draft, &ssdb->session, execute_data, rq_bytes_of(verb), shape)) {
        return false;
    }
    draft->prefix = kind == QUEUE ? ssdb->queue_prefix : ssdb->hash_prefix;
    rq_write_key(draft, draft->values);
    draft->values++;
    draft->count--;
    return true;
}

/* Adds a command that has only the key. It cannot fail once the arguments have been checked. */
static void add(zend_execute_data *execute_data, container kind, const char *verb)
{
    rq_draft draft;

    if (begin(&draft, execute_data, kind, verb, RQ_SHAPE_PLAIN)) {
        rq_draft_end(&draft);
    }
}

static int compare_keys(Bucket *a, Bucket *b)
{
    zend_string *first = a->key ? zend_string_copy(a->key) : zend_long_to_str((zend_long)a->h);
    zend_string *second = b->key ? zend_string_copy(b->key) : zend_long_to_str((zend_long)b->h);
    int order = zend_binary_strcmp(ZSTR_VAL(first), ZSTR_LEN(first), ZSTR_VAL(second), ZSTR_LEN(second));

    zend_string_release(first);
    zend_string_release(second);
    return order;
}

/* `last` is NULL, or the argument that ends the command when the caller gave none for it. */
static void run(INTERNAL_FUNCTION_PARAMETERS, container kind, const char *verb, const char *pattern, const char *last,
                rq_shape shape)
{
    rq_draft draft;
    zval data;

    if (!begin(&draft, execute_data, kind, verb, shape)) {
        return;
    }
    rq_write_pattern(&draft, pattern);
    if (last && (draft.count < strlen(pattern) || !*pattern)) {
        rq_args_add_text(draft.args, last);
    }
    if (!rq_draft_end(&draft)) {
        if (!EG(exception)) {
            zend_value_error("Rq\\Ssdb::%s(): An array of items must not be empty", get_active_function_name());
        }
        return;
    }
    bool answered = rq_exchange_run(draft.session, false, &data);
    if (shape == RQ_SHAPE_MAP && Z_TYPE(data) == IS_ARRAY && zend_hash_num_elements(Z_ARR(data)) > 1) {
        zend_hash_sort(Z_ARR(data), compare_keys, false);
    }
    bool is_missing = Z_TYPE(data) == IS_FALSE && shape != RQ_SHAPE_BOOL;
    respond(execute_data, return_value, !answered ? "error" : is_missing ? "not_found" : "ok", &data);
}

/* Given a count, SSDB pops that many and returns only the first. So they are popped one by one, in pipelines. */
static bool pop_singly(zend_execute_data *execute_data, const char *verb, zend_long size, zval *items)
{
    zend_long asked = 0;
    bool answered = true;
    zval replies;
    zval *reply;

    array_init(items);
    while (answered && asked < size && asked == zend_hash_num_elements(Z_ARR_P(items))) {
        for (int i = 0; i < MAX_POPS_AT_ONCE && asked < size; i++, asked++) {
            add(execute_data, QUEUE, verb);
        }
        answered = rq_exchange_run(&RQ_THIS(rq_ssdb)->session, true, &replies);
        ZEND_HASH_FOREACH_VAL (Z_ARR(replies), reply) {
            if (Z_TYPE_P(reply) == IS_STRING) {
                add_next_index_str(items, zend_string_copy(Z_STR_P(reply)));
            }
        }
        ZEND_HASH_FOREACH_END();
        zval_ptr_dtor(&replies);
    }
    if (answered || zend_hash_num_elements(Z_ARR_P(items)) == 0) {
        return answered;
    }
    /* These are gone from the server, and an exception would take them from the caller too. */
    if (!rq_connection_is_open(RQ_THIS(rq_ssdb)->session.connection)) {
        zend_clear_exception();
        php_error_docref(NULL, E_WARNING, "The connection failed after these items, so more may have been removed");
    }
    return true;
}

static void pop(INTERNAL_FUNCTION_PARAMETERS, const char *verb)
{
    const rq_session *session = &RQ_THIS(rq_ssdb)->session;
    zval items;

    if (!rq_draft_check(execute_data) || !rq_session_has_server(session)) {
        return;
    }
    zend_long size = ZEND_NUM_ARGS() > 1 ? Z_LVAL_P(ZEND_CALL_ARG(execute_data, 2)) : 1;
    if (size < 1) {
        zend_argument_value_error(2, "must be at least 1");
    } else if (size == 1 || session->url.kind != RQ_URL_SSDB) {
        run(execute_data, return_value, QUEUE, verb, size == 1 ? "" : "n", NULL, RQ_SHAPE_PLAIN);
    } else {
        respond(execute_data, return_value, pop_singly(execute_data, verb, size, &items) ? "ok" : "error", &items);
    }
}

/* Either way the reply is an array that begins with the count. */
static void clear(INTERNAL_FUNCTION_PARAMETERS, container kind)
{
    rq_session *session = &RQ_THIS(rq_ssdb)->session;
    zval reply;
    zval count;

    if (!rq_draft_check(execute_data) || !rq_session_has_server(session) || !rq_session_is_free(session)) {
        return;
    }
    if (session->url.kind == RQ_URL_SSDB) {
        add(execute_data, kind, kind == QUEUE ? "qclear" : "hclear");
    } else {
        rq_batch_add_verb(&session->batch, "MULTI", RQ_EFFECT_MULTI);
        add(execute_data, kind, kind == QUEUE ? "LLEN" : "HLEN");
        add(execute_data, kind, "UNLINK");
        rq_batch_add_verb(&session->batch, "EXEC", RQ_EFFECT_EXEC);
    }
    bool answered = rq_exchange_run(session, false, &reply);
    zval *first = Z_TYPE(reply) == IS_ARRAY ? zend_hash_index_find(Z_ARR(reply), 0) : NULL;
    ZVAL_LONG(&count, zval_get_long(first ? first : &reply));
    zval_ptr_dtor(&reply);
    respond(execute_data, return_value, answered ? "ok" : "error", &count);
}

static void compare_code(INTERNAL_FUNCTION_PARAMETERS, const char *wanted)
{
    const zval *code = OBJ_PROP_NUM(Z_OBJ_P(ZEND_THIS), CODE);

    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_BOOL(Z_TYPE_P(code) == IS_STRING && strcmp(Z_STRVAL_P(code), wanted) == 0);
}

void rq_ssdb_register(void)
{
    register_class_Rq_Ssdb()->create_object = create;
    response_class = register_class_Rq_SsdbResponse();
    handlers = std_object_handlers;
    handlers.offset = offsetof(rq_ssdb, std);
    handlers.free_obj = destroy;
    handlers.clone_obj = NULL;
    handlers.get_debug_info = get_debug_info;
    handlers.compare = zend_objects_not_comparable;
}

/* clang-format off */
#define METHOD(name, function, ...) ZEND_METHOD(Rq_Ssdb, name) { function(execute_data, return_value, __VA_ARGS__); }

METHOD(qpush, run, QUEUE, "RPUSH", "a*", NULL, RQ_SHAPE_PLAIN)
METHOD(qpush_front, run, QUEUE, "LPUSH", "a*", NULL, RQ_SHAPE_PLAIN)
METHOD(qpop, pop, "LPOP")
METHOD(qpop_back, pop, "RPOP")
METHOD(qfront, run, QUEUE, "LINDEX", "", "0", RQ_SHAPE_PLAIN)
METHOD(qback, run, QUEUE, "LINDEX", "", "-1", RQ_SHAPE_PLAIN)
METHOD(qget, run, QUEUE, "LINDEX", "n", NULL, RQ_SHAPE_PLAIN)
METHOD(qsize, run, QUEUE, "LLEN", "", NULL, RQ_SHAPE_PLAIN)
METHOD(qslice, run, QUEUE, "LRANGE", "nn", NULL, RQ_SHAPE_PLAIN)
METHOD(qclear, clear, QUEUE)
METHOD(hset, run, HASH, "HSET", "vv", NULL, RQ_SHAPE_PLAIN)
METHOD(hget, run, HASH, "HGET", "v", NULL, RQ_SHAPE_PLAIN)
METHOD(hdel, run, HASH, "HDEL", "v", NULL, RQ_SHAPE_PLAIN)
METHOD(hexists, run, HASH, "HEXISTS", "v", NULL, RQ_SHAPE_BOOL)
METHOD(hsize, run, HASH, "HLEN", "", NULL, RQ_SHAPE_PLAIN)
METHOD(hgetall, run, HASH, "HGETALL", "", NULL, RQ_SHAPE_MAP)
METHOD(hincr, run, HASH, "HINCRBY", "vn", "1", RQ_SHAPE_PLAIN)
METHOD(hclear, clear, HASH)

ZEND_METHOD(Rq_SsdbResponse, __construct) {}
ZEND_METHOD(Rq_SsdbResponse, ok) { compare_code(execute_data, return_value, "ok"); }
ZEND_METHOD(Rq_SsdbResponse, not_found) { compare_code(execute_data, return_value, "not_found"); }
