#include "src/php/client/builder.h"

#include "src/base/memory.h"
#include "src/php/Exception.h"

/* The most room that the length claimed by an array can take before its elements come. */
enum { MAX_RESERVED = 1 << 16 };

static bool starts_with(rq_bytes text, const char *start)
{
    return text.size >= strlen(start) && strncasecmp(text.data, start, strlen(start)) == 0;
}

/* Whether an error is about the server or the login rather than about one command. */
static bool is_fatal(rq_bytes text)
{
    static const char *const MILD[] = {"ERR",     "WRONGTYPE", "NOSCRIPT",   "BUSYGROUP",
                                       "NOGROUP", "NOQUORUM",  "NOGOODSLAVE"};

    for (size_t i = 0; i < RQ_COUNT(MILD); i++) {
        if (starts_with(text, MILD[i])) {
            return starts_with(text, "ERR AUTH");
        }
    }
    return true;
}

/* A server that knows no AUTH quotes its arguments. */
static rq_bytes without_password(rq_bytes text)
{
    static const char QUOTED[] = "ERR unknown command 'auth'";

    if (starts_with(text, QUOTED) || starts_with(text, "ERR unknown command `auth`")) {
        text.size = strlen(QUOTED);
    }
    return text;
}

static void note_error(rq_builder *builder, rq_bytes text)
{
    text = without_password(text);
    zend_string *message = zend_string_init(text.data, text.size, false);

    if (builder->error_count++ == 0) {
        builder->first_error = zend_string_copy(message);
    }
    if (!builder->fatal_error && is_fatal(text)) {
        builder->fatal_error = zend_string_copy(message);
    }
    zend_tmp_string_release(builder->session->last_error);
    builder->session->last_error = message;
}

static bool keeps_status(const rq_builder *builder, int depth)
{
    if (!builder->commands) {
        return false;
    }
    size_t index = builder->queued && depth > 0 ? zend_hash_num_elements(builder->open[0]) - (depth > 1) : 0;
    rq_shape shape = builder->commands[index < builder->queued ? index : 0].shape;

    return shape == RQ_SHAPE_TYPE || (shape == RQ_SHAPE_RAW && builder->session->literal_statuses);
}

static void make_other(rq_builder *builder, const rq_value *value, zval *made)
{
    bool is_nil_array = value->type == RQ_VALUE_NIL && value->number < 0;

    if (value->type == RQ_VALUE_INTEGER) {
        ZVAL_LONG(made, value->number);
    } else if (value->type == RQ_VALUE_ARRAY && value->number > 0) {
        array_init_size(made, RQ_MIN(value->number, MAX_RESERVED));
        zend_hash_real_init_packed(Z_ARR_P(made));
        builder->open[value->depth] = Z_ARR_P(made);
    } else if (is_nil_array && builder->session->null_arrays) {
        ZVAL_NULL(made);
    } else if (is_nil_array || value->type == RQ_VALUE_ARRAY) {
        ZVAL_EMPTY_ARRAY(made);
    } else if (value->type == RQ_VALUE_STATUS && keeps_status(builder, value->depth)) {
        ZVAL_STRINGL(made, value->text.data, value->text.size);
    } else {
        ZVAL_BOOL(made, value->type == RQ_VALUE_STATUS);
    }
    if (value->type == RQ_VALUE_ERROR) {
        note_error(builder, value->text);
    }
}

static void accept_value(rq_sink *sink, const rq_value *value)
{
    rq_builder *builder = (rq_builder *)sink;
    zval made = {0};

    if (value->type == RQ_VALUE_STRING) {
        ZVAL_STRINGL_FAST(&made, value->text.data, value->text.size);
    } else {
        make_other(builder, value, &made);
    }
    if (value->depth == 0) {
        builder->nil = value->type == RQ_VALUE_NIL;
        ZVAL_COPY_VALUE(builder->result, &made);
    } else {
        zend_hash_next_index_insert_new(builder->open[value->depth - 1], &made);
    }
}

static char *reserve_string(rq_sink *sink, size_t size)
{
    rq_builder *builder = (rq_builder *)sink;
    zend_string *string = zend_string_alloc(size, false);

    ZSTR_VAL(string)[size] = '\0';
    builder->nil = false;
    ZVAL_NEW_STR(builder->result, string);
    return ZSTR_VAL(string);
}

void rq_builder_init(rq_builder *builder, rq_session *session)
{
    *builder = (rq_builder){.sink = {accept_value, reserve_string}, .session = session};
}

bool rq_builder_read(rq_builder *builder, rq_connection *connection, int64_t deadline_ns, zval *result, rq_error *error)
{
    ZVAL_UNDEF(result);
    builder->result = result;
    if (rq_connection_read(connection, &builder->sink, deadline_ns, error)) {
        return true;
    }
    zval_ptr_dtor(result);
    ZVAL_UNDEF(result);
    return false;
}

void rq_builder_report(rq_builder *builder)
{
    zend_string *first = builder->first_error;
    rq_error error;

    if (builder->fatal_error) {
        rq_error_set(&error, RQ_ERROR_SERVER, "%s", ZSTR_VAL(builder->fatal_error));
        if (builder->fatal_error != first) {
            rq_error_set(&error, RQ_ERROR_SERVER, "%s The first error was: %s", error.message, ZSTR_VAL(first));
        }
        rq_exception_throw(&error);
    } else if (builder->error_count > 1) {
        php_error_docref(NULL, E_WARNING, "%zu errors, the first: %s", builder->error_count, ZSTR_VAL(first));
    } else if (first) {
        php_error_docref(NULL, E_WARNING, "%s", ZSTR_VAL(first));
    }
    rq_builder_free(builder);
}

void rq_builder_free(rq_builder *builder)
{
    zend_tmp_string_release(builder->first_error);
    zend_tmp_string_release(builder->fatal_error);
}
