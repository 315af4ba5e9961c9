#include "src/php/client/draft.h"
#include "src/php/client/exchange.h"
#include "src/php/client/shapes.h"
#include "src/worker/interrupt.h"

/* The iterator is argument number `at`, after the key if there is one. */
static void write_scan(rq_draft *draft, const rq_client *client, uint32_t at, zval *cursor)
{
    zval *pattern = rq_draft_optional(draft, at + 1);
    zval *type = rq_draft_optional(draft, at + 3);

    draft->prefix = client->prefix;
    rq_write_pattern(draft, at > 0 ? "k" : "");
    if (Z_TYPE_P(cursor) == IS_LONG || (Z_TYPE_P(cursor) == IS_STRING && Z_STRLEN_P(cursor) > 0)) {
        rq_write_value(draft, cursor);
    } else {
        rq_args_add_integer(draft->args, 0);
    }
    if (pattern && Z_STRLEN_P(pattern) > 0) {
        rq_args_add_text(draft->args, "MATCH");
        (client->scan_prefix ? rq_write_key : rq_write_value)(draft, pattern);
    } else if (client->scan_prefix && at == 0) {
        zval all;
        ZVAL_CHAR(&all, '*');
        rq_args_add_text(draft->args, "MATCH");
        rq_write_key(draft, &all);
    }
    if (draft->count > at + 2 && Z_LVAL(draft->values[at + 2]) > 0) {
        rq_args_add_text(draft->args, "COUNT");
        rq_write_value(draft, &draft->values[at + 2]);
    }
    if (type) {
        rq_args_add_text(draft->args, "TYPE");
        rq_write_value(draft, type);
    }
}

/* A cursor has 64 bits and no sign, so one that is too large for an int stays a string. */
static void set_iterator(zval *iterator, zend_string *cursor)
{
    zend_long number;

    if (is_numeric_string(ZSTR_VAL(cursor), ZSTR_LEN(cursor), &number, NULL, false) == IS_LONG) {
        ZEND_TRY_ASSIGN_REF_LONG(iterator, number);
    } else {
        ZEND_TRY_ASSIGN_REF_STR(iterator, zend_string_copy(cursor));
    }
}

static void take_page(zval *reply, zval *iterator, rq_shape shape, zval *return_value)
{
    bool is_array = Z_TYPE_P(reply) == IS_ARRAY;
    zval *cursor = is_array ? zend_hash_index_find(Z_ARR_P(reply), 0) : NULL;
    zval *page = is_array ? zend_hash_index_find(Z_ARR_P(reply), 1) : NULL;

    if (cursor && page && Z_TYPE_P(cursor) == IS_STRING && Z_TYPE_P(page) == IS_ARRAY) {
        rq_shape_apply(page, &(rq_command){.shape = shape}, NULL);
        RETVAL_COPY(page);
        set_iterator(iterator, Z_STR_P(cursor));
    } else {
        /* A loop that only looks at the iterator must end too. */
        ZEND_TRY_ASSIGN_REF_LONG(iterator, 0);
    }
}

static void scan_once(INTERNAL_FUNCTION_PARAMETERS, const char *verb, uint32_t at, rq_shape shape)
{
    rq_client *client = RQ_THIS(rq_client);
    rq_draft draft;
    zval reply;

    RETVAL_FALSE;
    if (!rq_draft_begin(&draft, &client->session, execute_data, rq_bytes_of(verb), RQ_SHAPE_PLAIN)) {
        return;
    }
    if (client->in_multi || client->in_pipeline) {
        zend_throw_error(NULL, "A scan cannot be part of multi() or pipeline(), since it must set its iterator");
        return;
    }
    zval *cursor = Z_REFVAL(draft.values[at]);
    if (Z_TYPE_P(cursor) == IS_LONG && Z_LVAL_P(cursor) == 0) {
        return;
    }
    write_scan(&draft, client, at, cursor);
    if (rq_draft_end(&draft)) {
        rq_exchange_run(&client->session, false, &reply);
        if (!EG(exception)) {
            take_page(&reply, &draft.values[at], shape, return_value);
        }
        zval_ptr_dtor(&reply);
    }
}

static void scan(INTERNAL_FUNCTION_PARAMETERS, const char *verb, uint32_t at, rq_shape shape)
{
    do {
        scan_once(execute_data, return_value, verb, at, shape);
    } while (RQ_THIS(rq_client)->scan_retry && Z_TYPE_P(return_value) == IS_ARRAY &&
             zend_hash_num_elements(Z_ARR_P(return_value)) == 0 && zend_is_true(ZEND_CALL_ARG(execute_data, at + 1)) &&
             rq_interrupt_run());
}

ZEND_METHOD(Rq_Client, scan)
{
    scan(execute_data, return_value, "SCAN", 0, RQ_SHAPE_PLAIN);
}

ZEND_METHOD(Rq_Client, hscan)
{
    scan(execute_data, return_value, "HSCAN", 1, RQ_SHAPE_MAP);
}

ZEND_METHOD(Rq_Client, sscan)
{
    scan(execute_data, return_value, "SSCAN", 1, RQ_SHAPE_PLAIN);
}

ZEND_METHOD(Rq_Client, zscan)
{
    scan(execute_data, return_value, "ZSCAN", 1, RQ_SHAPE_SCORES);
}
